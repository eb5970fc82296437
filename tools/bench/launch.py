"""`python -m tools.bench.launch` times how soon New game is answered. It needs X and xdotool."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 7
NEW_GAME = "640", "347"


def seconds_until_play(home: Path) -> float:
    """The click is made as soon as there is a window, and waits its turn."""
    started, log = time.perf_counter(), home / "logs" / "pointclick.log"
    environment = os.environ | {"POINTCLICK_HOME": str(home), "SDL_AUDIODRIVER": "dummy"}
    with subprocess.Popen([sys.executable, "-m", "pointclick"], env=environment) as game:
        try:
            search = ["xdotool", "search", "--onlyvisible", "--pid", str(game.pid)]
            while not (window := subprocess.run(search, capture_output=True, text=True).stdout):
                time.sleep(0.05)
            click = ["mousemove", "--window", window.split()[0], *NEW_GAME, "click", "1"]
            subprocess.run(["xdotool", *click], check=True)
            while game.poll() is None and not (log.exists() and b"Jumped" in log.read_bytes()):
                time.sleep(0.01)
            return time.perf_counter() - started
        finally:
            game.kill()


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    times = []
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as home:
            times.append(seconds_until_play(Path(home)))
    print(f"New game is answered after {statistics.median(times):.2f} s")


if __name__ == "__main__":
    main()
