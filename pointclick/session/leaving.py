"""Saves the game however its process is asked to stop."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import FrameType

from pointclick.session.session import Session

# Windows has no SIGHUP, and nothing else has SIGBREAK.
_STOPS = [
    each for each in signal.Signals if each.name in ("SIGINT", "SIGHUP", "SIGTERM", "SIGBREAK")
]
_STOPPED_BY = 128


@contextmanager
def saving_on_leaving(session: Session) -> Iterator[None]:
    """Meanwhile, closing the terminal unwinds the program, as Ctrl+C does."""
    is_leaving = False

    def stop(number: int, _: FrameType | None) -> None:
        """A second signal, as a closing terminal often sends, must not cut the save short."""
        nonlocal is_leaving
        if not is_leaving:
            is_leaving = True
            raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(_STOPPED_BY + number)

    is_heard = threading.current_thread() is threading.main_thread()
    # One that is ignored already, as under nohup, stays so.
    heeded = (each for each in _STOPS if is_heard and signal.getsignal(each) != signal.SIG_IGN)
    handlers = {each: signal.signal(each, stop) for each in heeded}
    try:
        yield
    finally:
        is_leaving = True
        failures = session.autosave()
        for each, handler in handlers.items():
            signal.signal(each, handler or signal.SIG_DFL)
        # The terminal may be gone.
        with suppress(OSError):
            for failure in failures:
                print(failure.text, file=sys.stderr)
