"""The program inside a bundle. It plays the game that lies beside it; `text` uses the terminal."""

import sys
from pathlib import Path

from pointclick.__main__ import run_built

if __name__ == "__main__":
    if sys.argv[1:2] == ["-m"]:
        # A bundle is its own Python, so this is how the game starts its analysis for hints.
        from pointclick.session import analyst

        sys.exit(analyst.main(*sys.argv[3:]))
    run_built(Path(__file__).with_name("game"))
