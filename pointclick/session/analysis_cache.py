"""Finished analyses, kept in the user's cache folder under a hash of the rules that they are of."""

import hashlib
import os
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

import platformdirs

from pointclick import analysis
from pointclick.analysis.budget import SECONDS
from pointclick.analysis.model.essence import Essence
from pointclick.engine_files import PACKAGE
from pointclick.session.files import replace_whole, sweep_drafts

MOST_KEPT = 20
STORED = PACKAGE / "analyses"
"""A built game brings its own."""

_SEAL_BYTES = 32


def cache_folder() -> Path:
    chosen = os.environ.get("POINTCLICK_CACHE")
    return Path(chosen) if chosen else platformdirs.user_cache_path("pointclick", appauthor=False)


def key_of(essence: Essence) -> str:
    return hashlib.sha256(_code_digest() + essence.fingerprint().encode()).hexdigest()[:40]


def kept_or_made(key: str, make: Callable[[], bytes]) -> bytes:
    """Of several processes that want it, one makes it while the others wait."""
    path = cache_folder() / f"{key}.analysis"
    if data := _read(STORED / path.name) or _read(path):
        return data
    from filelock import FileLock

    with ExitStack() as turn:
        # A cache that cannot be written, or a maker that is stuck, costs only time.
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            turn.enter_context(FileLock(path.with_suffix(".lock"), timeout=2 * SECONDS))
        if data := _read(path):
            return data
        data = make()
        with suppress(OSError):
            store(key, data, path.parent)
            _prune(path.parent)
        return data


def store(key: str, data: bytes, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    replace_whole(path := folder / f"{key}.analysis", _seal(path, data) + data)


def _read(path: Path) -> bytes | None:
    with suppress(OSError):
        whole = path.read_bytes()
        if whole[:_SEAL_BYTES] == _seal(path, data := whole[_SEAL_BYTES:]):
            with suppress(OSError):
                path.touch()
            return data
    return None


def _seal(path: Path, data: bytes) -> bytes:
    """It fits neither a damaged file nor one that was made for other rules."""
    return hashlib.sha256(path.name.encode() + data).digest()


def _prune(folder: Path) -> None:
    sweep_drafts(folder)
    by_last_use = sorted(folder.glob("*.analysis"), key=lambda each: -each.stat().st_mtime)
    for path in by_last_use[MOST_KEPT:]:
        path.unlink()
        path.with_suffix(".lock").unlink(missing_ok=True)


@cache
def _code_digest() -> bytes:
    """Another release may lay the same rules out otherwise."""
    sources = sorted(Path(analysis.__path__[0]).rglob("*.py"))
    return hashlib.sha256(
        b"".join([version("oxidd").encode(), *map(Path.read_bytes, sources)])
    ).digest()
