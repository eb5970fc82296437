"""The program, as `pointclick` or `python -m pointclick`."""

import os
import sys
import threading
from collections.abc import Sequence
from typing import NoReturn

from pointclick.cli import main


def run(argv: Sequence[str] | None = None) -> NoReturn:
    try:
        status = main(argv)
    except SystemExit as stop:
        if not isinstance(stop.code, int):
            raise
        status = stop.code
    if threading.active_count() == 1:
        sys.exit(status)
    # Python crashes if it shuts down while a thread, such as the hints', is in native code.
    try:
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
    finally:
        os._exit(status)


def run_built(game: str | os.PathLike[str]) -> NoReturn:
    """As a built game's program does: in the window, or with `text` in the terminal."""
    command, *options = sys.argv[1:] if sys.argv[1:2] == ["text"] else ["play", *sys.argv[1:]]
    run([command, os.fspath(game), *options])


if __name__ == "__main__":
    run()
