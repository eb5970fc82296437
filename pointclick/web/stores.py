"""Where visits are kept: what any store must do, and the one that uses files."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

import msgspec
from filelock import FileLock

from pointclick.session.files import decode, file_name, replace_whole, sweep_drafts
from pointclick.web.visit import Visit

_LOCK_SECONDS = 10


class StoreError(Exception):
    """The store cannot be reached just now."""


class Store(Protocol):
    """Each method may raise a StoreError, and `get` a SaveError for what it cannot make out."""

    def secret(self) -> str:
        """The key that cookies are signed with, made once and shared by every worker."""

    def get(self, visitor: str) -> Visit | None: ...

    def put(self, visitor: str, visit: Visit) -> bool:
        """Keeps it only if it follows the turn that is stored, and says whether it did."""


class FileStore:
    def __init__(self, home: Path, game: str) -> None:
        self._folder = home / "web" / file_name(game)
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
            return self._read(path)

    def put(self, visitor: str, visit: Visit) -> bool:
        with self._locked(visitor) as path:
            stored = self._read(path)
            if follows := visit.turn == (stored.turn if stored else 0) + 1:
                replace_whole(path, msgspec.json.encode(visit))
            return follows

    def _read(self, path: Path) -> Visit | None:
        return decode(path.read_bytes(), Visit, self._game) if path.exists() else None

    def _path(self, name: str) -> Path:
        return self._folder / name / "kept.json"

    @contextmanager
    def _locked(self, name: str) -> Iterator[Path]:
        path = self._path(name)
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.parent.mkdir(exist_ok=True)
            with FileLock(path.with_name("lock"), timeout=_LOCK_SECONDS):
                sweep_drafts(path.parent)
                yield path
        except OSError as error:
            raise StoreError from error
