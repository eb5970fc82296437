"""Slow work, done beside whatever must stay responsive."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import TIMEOUT_MAX, Thread
from typing import Generic, TypeVar

from pointclick.session import play_log

T = TypeVar("T")


class Background(Generic[T]):
    """`work` runs on a thread. `then` gets its result on the thread that calls `deliver`."""

    def __init__(self, work: Callable[[], T], then: Callable[[T], object] = lambda _: None) -> None:
        self._result: Future[T] = Future()
        self._then = then
        # An executor's threads would hold up quitting until their work was done.
        self._thread = Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    @property
    def is_done(self) -> bool:
        return self._result.done()

    @property
    def result(self) -> T:
        """Raises whatever `work` raised."""
        return self._result.result()

    def wait(self, seconds: float | None = None) -> bool:
        self._thread.join(seconds and min(seconds, TIMEOUT_MAX))
        return self.is_done

    def deliver(self) -> None:
        self._then(self.result)

    def _run(self, work: Callable[[], T]) -> None:
        try:
            self._result.set_result(work())
        except Exception as error:
            play_log.note_error()
            self._result.set_exception(error)
