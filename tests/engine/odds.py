"""Checks a count of lucky throws against its odds."""

import math

TRIALS = 1500


def assert_odds(hits, odds, trials=TRIALS):
    """Within four standard errors."""
    assert abs(hits / trials - odds) <= 4 * math.sqrt(odds * (1 - odds) / trials)
