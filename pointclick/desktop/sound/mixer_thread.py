"""Any call to the mixer waits while a sound is being decoded, so all are made on one thread."""

import logging
import sched
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import ClassVar

import pygame

VOICE_CHANNEL = 0

_RATE, _BUFFER = 44_100, 1024
_CHANNELS = 32

_log = logging.getLogger(__name__)


class MixerThread:
    """A process has one mixer, so a new thread silences the last. With no device it is idle."""

    _running: ClassVar[list["MixerThread"]] = []

    def __init__(self) -> None:
        self._stop_running()
        self._calls = sched.scheduler()
        self._woken = threading.Event()
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._is_open = _open_mixer()
        if self._is_open:
            self._running.append(self)
            # The thread must stop before the mixer does.
            pygame.register_quit(self._stop_running)
            self._thread.start()

    def call(self, call: Callable[[], object], after: float = 0) -> None:
        """In order, once that many seconds of real time have passed."""
        if self._is_open:
            self._calls.enter(after, 0, self._attempt, (call,))
            self._woken.set()

    @classmethod
    def _stop_running(cls) -> None:
        while cls._running:
            last = cls._running.pop()
            last._is_open = False
            last._woken.set()
            last._thread.join()

    def _serve(self) -> None:
        while self._is_open:
            self._woken.wait(self._calls.run(blocking=False))
            self._woken.clear()

    def _attempt(self, call: Callable[[], object]) -> None:
        # A program's own tests may shut the mixer at any moment.
        with suppress(pygame.error):
            if self._is_open:
                call()


@contextmanager
def passing_over(file: Path) -> Iterator[None]:
    """A file that has been damaged or removed since loading is logged, and stays silent."""
    try:
        yield
    except (pygame.error, OSError) as error:
        _log.warning("%s: cannot read this sound: %s", file, error)


def in_whole_buffers(seconds: float) -> float:
    """The mixer starts a sound only between buffers, so any two start such a time apart."""
    return round(seconds * _RATE / _BUFFER) * _BUFFER / _RATE


def _open_mixer() -> bool:
    try:
        pygame.mixer.init(frequency=_RATE, buffer=_BUFFER)
    except (pygame.error, NotImplementedError):
        return False
    pygame.mixer.stop()
    pygame.mixer.music.stop()
    pygame.mixer.set_num_channels(_CHANNELS)
    pygame.mixer.set_reserved(VOICE_CHANNEL + 1)
    return True
