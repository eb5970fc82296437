"""Whether a loop joins without a click."""

import numpy as np

from tools.sound.synth import Wave


def seam(wave: Wave, rate: int) -> float:
    """The kink where a loop joins, over the worst within 50 ms of it: above 1 may click."""
    reach = round(0.05 * rate)
    kinks = np.abs(np.diff(np.concatenate([wave[-reach:], wave[:reach]]), 2, axis=0)).max(axis=1)
    join = slice(reach - 2, reach)
    return float(kinks[join].max() / np.delete(kinks, join).max())
