"""`python -m tools.bench.playthrough FILE` gives the peak memory of a walkthrough, on Linux."""

import argparse
import resource
from pathlib import Path

from pointclick.shipped_game import SHIPPED_GAME
from pointclick.story.layout import SCREEN
from pointclick.testing import Playtest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("walkthrough", type=Path, help="what `pointclick solve` prints")
    parser.add_argument("--size", nargs=2, type=int, default=SCREEN, metavar=("W", "H"))
    arguments = parser.parse_args()
    lines = arguments.walkthrough.read_text(encoding="utf-8").splitlines()
    window = Playtest(SHIPPED_GAME, size=arguments.size)
    window.type(*lines)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"ending: {window.ending}; peak memory: {peak:.0f} MiB")


if __name__ == "__main__":
    main()
