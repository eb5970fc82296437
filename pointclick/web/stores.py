"""Where visits are kept: what any store must do, and the one that uses files."""

import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from pathlib import Path
from typing import Protocol

import msgspec
from filelock import FileLock

from pointclick.session.files import Versioned, decode, file_name, replace_whole, sweep_drafts
from pointclick.web.visit import Visit

IDLE_VISITS_LAST = timedelta(days=1)

_LOCK_SECONDS = 10


class StoreError(Exception):
    """The store cannot be reached just now."""


class Store(Protocol):
    """Each method may raise a StoreError, and `get` a SaveError for what it cannot make out."""

    def secret(self) -> str:
        """The key that cookies are signed with, made once and shared by every worker."""

    def get(self, visitor: str) -> Visit | None: ...

    def put(self, visitor: str, visit: Visit) -> bool:
        """Keeps it only if it follows the turn that is stored, and says whether it did.

        One that `is_idle` may be forgotten after `IDLE_VISITS_LAST`.
        """


class _Turn(Versioned, frozen=True):
    turn: int


class FileStore:
    def __init__(self, home: Path, game: str) -> None:
        self._folder = home / "web" / file_name(game)
        self._idle = self._folder / "idle"
        self._game = game

    def secret(self) -> str:
        with self._locked("secret") as path:
            if not path.exists():
                replace_whole(path, msgspec.json.encode(secrets.token_hex(32)))
            return path.read_text(encoding="utf-8")

    def get(self, visitor: str) -> Visit | None:
        """Under the lock, since Windows refuses to replace a file that is being read."""
        if not os.path.lexists(self._path(visitor)):
            return None
        with self._locked(visitor) as path:
            data = path.read_bytes() if path.exists() else None
        return None if data is None else decode(data, Visit, self._game)

    def put(self, visitor: str, visit: Visit) -> bool:
        with self._locked(visitor) as path:
            turn = decode(path.read_bytes(), _Turn, self._game).turn if path.exists() else 0
            if follows := visit.turn == turn + 1:
                self._mark(visitor, visit.is_idle)
                sweep_drafts(path.parent)
                replace_whole(path, msgspec.json.encode(visit))
        if visit.turn == 1:
            self._forget_the_idle()
        return follows

    def _mark(self, visitor: str, is_idle: bool) -> None:
        if is_idle:
            self._idle.mkdir(exist_ok=True)
            (self._idle / visitor).touch()
        else:
            (self._idle / visitor).unlink(missing_ok=True)

    def _forget_the_idle(self) -> None:
        """The marks say who they are, so that no game need be read to find them."""

        def has_lapsed(mark: Path) -> bool:
            return time.time() - mark.stat().st_mtime > IDLE_VISITS_LAST.total_seconds()

        # Another worker may be doing the same.
        with suppress(OSError, StoreError):
            for mark in filter(has_lapsed, [*self._idle.iterdir()]):
                with self._locked(mark.name) as path:
                    if not has_lapsed(mark):
                        continue
                    mark.unlink()
                    path.unlink(missing_ok=True)
                    sweep_drafts(path.parent)
                path.with_name("lock").unlink(missing_ok=True)
                path.parent.rmdir()

    def _path(self, name: str) -> Path:
        return self._folder / name / "kept.json"

    @contextmanager
    def _locked(self, name: str) -> Iterator[Path]:
        path = self._path(name)
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.parent.mkdir(exist_ok=True)
            with FileLock(path.with_name("lock"), timeout=_LOCK_SECONDS):
                yield path
        except OSError as error:
            raise StoreError from error
