"""Watches a game's files, and brings each saved change into the running game."""

import math
from contextlib import suppress
from pathlib import Path

from pointclick.desktop.shell import Shell
from pointclick.inspection import inspect_game
from pointclick.story.problems import Problem

_POLL_SECONDS = 0.2

_Stamps = dict[Path, tuple[int, int]]


class Reloader:
    """While `problems` holds an error, the last good version plays on. `news` is what changed."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._root = shell.session.story.folder
        self._used: set[Path] = set()
        self._seen = self._good = self._stamps()
        self._since_poll = 0.0
        self.news = ""
        self.news_age = math.inf
        inspection = inspect_game(self._root, known_good=self._good)
        self.problems: list[Problem] = inspection.problems
        self._watch(inspection.files)

    def update(self, seconds: float) -> None:
        self._since_poll += seconds
        self.news_age += seconds
        if self._since_poll >= _POLL_SECONDS:
            self._since_poll = 0
            if (stamps := self._stamps()) != self._seen:
                self._seen = stamps
                self._reload()

    def _reload(self) -> None:
        unchanged = {path for path, _ in self._seen.items() & self._good.items()}
        self.news = ", ".join(sorted(path.name for path in self._seen.keys() - unchanged)[:3])
        self.news_age = 0
        inspection = inspect_game(self._root, unchanged, self._shell.session.language.code)
        self.problems = inspection.problems
        self._watch(inspection.files)
        if inspection.story:
            self._good = self._seen
            self._shell.adopt(inspection.story)

    def _watch(self, files: set[Path]) -> None:
        self._used |= files
        self._seen = self._stamps() | self._seen

    def _stamps(self) -> _Stamps:
        """Whole folders are watched too, since a new or missing file may be what mends a fault."""
        paths, stamps = set(self._used), {}
        for directory in ("scenes", "maps", "assets"):
            with suppress(OSError):
                paths.update((self._root / directory).rglob("*.*"))
        for path in paths:
            # Tiled rewrites its session file whenever the view moves.
            if path.suffix != ".tiled-session" and not path.name.startswith("."):
                with suppress(OSError):
                    status = path.stat()
                    stamps[path] = status.st_mtime_ns, status.st_size
        return stamps
