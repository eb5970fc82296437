"""The files that pages may ask for. A request names a token, never a path."""

import hashlib
from collections.abc import Iterator
from pathlib import Path

from flask import url_for
from msgspec import Struct
from msgspec.structs import astuple

from pointclick.engine_files import PACKAGE, SOUNDS
from pointclick.loading.sounds import SOUND_SUFFIXES
from pointclick.story.media import Cell
from pointclick.story.problems import Source

_MEDIA = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", *SOUND_SUFFIXES)


class Media:
    """A token is the same on every worker, and changes with its file's size."""

    def __init__(self, game: Path) -> None:
        self._roots = game, PACKAGE
        self._tokens: dict[Path, str] = {}
        self.files: dict[str, Path] = {}
        self.offer([*SOUNDS.iterdir()])

    def offer(self, *records: object) -> None:
        """Every picture and sound that they name."""
        for file in {*_files_in(records)} - self._tokens.keys():
            if file.suffix.lower() in _MEDIA:
                name = next(
                    (file.relative_to(e) for e in self._roots if file.is_relative_to(e)), file
                )
                version = f"{name.as_posix()} {file.stat().st_size}".encode(errors="replace")
                token = hashlib.sha256(version).hexdigest()[:16] + file.suffix.lower()
                self._tokens[file], self.files[token] = token, file

    def token(self, file: Path) -> str:
        return self._tokens.get(file, "")

    def url(self, file: Path) -> str:
        return url_for("art.file", token=self.token(file))


def _files_in(records: object) -> Iterator[Path]:
    waiting, seen = [records], set[int]()
    while waiting:
        match each := waiting.pop():
            case str() | int() | float() | None | Cell() | Source():
                pass
            case Path():
                yield each
            case Struct() if id(each) not in seen:
                seen.add(id(each))
                waiting += astuple(each)
            case dict():
                waiting += each.values()
            case tuple() | list():
                waiting += each
