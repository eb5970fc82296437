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


if __name__ == "__main__":
    run()
