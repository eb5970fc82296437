"""Lines in and lines out."""

import io
import json
import os
import re
import shutil
import signal
import sys
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

BOLD, DIM, GREEN, YELLOW, MAGENTA, CYAN = "1", "2", "32", "33", "1;35", "36"

_WIDEST = 100
# A game's text must not be able to steer the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class Console:
    def __init__(self, as_json: bool) -> None:
        if isinstance(sys.stdin, io.TextIOWrapper):
            encoding = None if sys.stdin.isatty() else "utf-8-sig"
            sys.stdin.reconfigure(encoding=encoding, errors="replace", newline=None)
        if sys.platform == "win32" and sys.stdout.isatty():
            from colorama import just_fix_windows_console

            just_fix_windows_console()
        self._on_terminal = sys.stdout.isatty()
        self.is_live = self._on_terminal and sys.stdin.isatty() and not as_json
        self._is_coloured = (
            self._on_terminal
            and not os.environ.get("NO_COLOR")
            and os.environ.get("TERM") != "dumb"
        )

    def lines(self) -> Iterator[str]:
        while True:
            try:
                with _heeding_signals():
                    line = input("> " if self.is_live else "")
            except (EOFError, OSError):
                # A terminal that has been closed gives an error, not an end.
                return
            yield line

    def say(self, text: str, style: str = "") -> None:
        if self._on_terminal:
            width = min(_WIDEST, shutil.get_terminal_size().columns)
            text = "\n".join(textwrap.fill(line, width) for line in text.split("\n"))
        self.draw(text, style)

    def draw(self, text: str, style: str) -> None:
        """Unwrapped."""
        if text := _CONTROL.sub("", text):
            print(f"\x1b[{style}m{text}\x1b[0m" if self._is_coloured and style else text)

    def announce(self, title: str) -> None:
        middle = f"*   {title}   *"
        self.draw("\n".join(["*" * len(middle), middle, "*" * len(middle), ""]), MAGENTA)

    def offer(self, choices: list[str]) -> None:
        for number, choice in enumerate(choices, start=1):
            self.say(f"  {number}. {choice}", YELLOW)
        print(flush=True)


@contextmanager
def _heeding_signals() -> Iterator[None]:
    """One that comes just as the prompt appears goes unnoticed until another breaks the wait."""
    if sys.platform == "win32" or not sys.stdin.isatty():
        yield
        return
    signal.signal(signal.SIGALRM, lambda *_: None)
    signal.setitimer(signal.ITIMER_REAL, 1, 1)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def print_json(record: msgspec.Struct) -> None:
    print(json.dumps(msgspec.to_builtins(record)), flush=True)
