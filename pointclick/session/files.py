"""A player's files: plain JSON, replaced whole or not at all."""

import hashlib
import os
import re
import secrets
import unicodedata
from codecs import BOM_UTF8
from contextlib import suppress
from pathlib import Path
from typing import Generic, Literal, TypeVar

import msgspec
import platformdirs
from msgspec import Struct

FORMAT = 2
LARGEST_SAVE = 16_000_000

_MOST_SPARES = 20
_MOST_DRAFTS = 5


class Versioned(Struct, frozen=True):
    format: int
    game: str


class _Version(Struct):
    format: int


T = TypeVar("T", bound=Versioned)
S = TypeVar("S", bound=Struct)


class SaveError(Exception):
    """`kind` picks the message in the language file, and `why` is the system's own reason."""

    def __init__(
        self,
        kind: Literal[
            "missing", "damaged", "newer", "foreign", "unreadable", "unwritable", "taken"
        ],
        why: str | None = None,
    ) -> None:
        self.kind = kind
        self.why = why or ""


def user_home() -> Path:
    chosen = os.environ.get("POINTCLICK_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("pointclick", appauthor=False)


def file_name(name: str) -> str:
    """Safe on every system whatever was typed, and the same in any letter case or spacing."""
    plain = " ".join(unicodedata.normalize("NFKD", name).casefold().split())
    readable = "-".join(re.findall("[a-z0-9]+", plain.encode("ascii", "ignore").decode()))
    return f"{readable[:40] or 'x'}-{hashlib.sha256(plain.encode()).hexdigest()[:8]}"


def earlier_copy(path: Path) -> Path:
    return path.parent / "earlier" / path.name


def replace_keeping_earlier(path: Path, data: bytes) -> None:
    """What was there becomes the earlier copy."""
    with suppress(FileNotFoundError):
        replace_whole(earlier_copy(path), path.read_bytes())
    replace_whole(path, data)


def replace_whole(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    for drafts_left in reversed(range(_MOST_DRAFTS)):
        draft = path.with_name(f".{secrets.token_hex(8)}.draft")
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
            return
        except FileNotFoundError:
            # Another copy of the game has just started, and swept the draft away.
            if not drafts_left:
                raise
        finally:
            draft.unlink(missing_ok=True)


def sweep_drafts(folder: Path, deep: bool = False) -> None:
    """A process that is killed while writing leaves its draft behind."""
    with suppress(OSError):
        for draft in (folder.rglob if deep else folder.glob)(".*.draft"):
            with suppress(OSError):
                draft.unlink()


def sweep_home(home: Path) -> None:
    """All but the browser's games, which are swept as they are written."""
    sweep_drafts(home)
    for part in ("earlier", "saves", "tower"):
        sweep_drafts(home / part, deep=True)


def decode(data: bytes, shape: type[T], game: str) -> T:
    text = data.removeprefix(BOM_UTF8)
    record = _decoded(text, shape)
    if (version := record or _decoded(text, _Version)) and version.format > FORMAT:
        raise SaveError("newer")
    if record is None:
        raise SaveError("damaged")
    if file_name(record.game) != file_name(game):
        raise SaveError("foreign")
    return record


def _decoded(text: bytes, shape: type[S]) -> S | None:
    with suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return msgspec.json.decode(text, type=shape)
    return None


class RecordStore(Generic[T]):
    """One game's records of one shape, by name. Every failure is a SaveError.

    A file that cannot be read stays as it is, and NAME.2.json takes over from it for good.
    """

    def __init__(self, folder: Path, shape: type[T], game: str) -> None:
        self.folder = folder
        self._shape = shape
        self._game = game

    def read(self, name: str, earlier: bool = False) -> T:
        paths = [earlier_copy(each) if earlier else each for each in self._paths(name)]
        return self.read_file(paths[_last_present(paths)])

    def write(self, name: str, record: T) -> None:
        paths = self._paths(name)
        index = _last_present(paths)
        try:
            self.read_file(paths[index])
        except SaveError as error:
            index += error.kind != "missing"
        try:
            text = msgspec.json.format(msgspec.json.encode(record))
            replace_keeping_earlier(paths[min(index, len(paths) - 1)], text)
        except OSError as error:
            raise SaveError("unwritable", error.strerror) from error

    def delete(self, name: str) -> None:
        """It becomes the earlier copy."""
        paths = self._paths(name)
        path = paths[_last_present(paths)]
        try:
            earlier_copy(path).parent.mkdir(exist_ok=True)
            path.replace(earlier_copy(path))
        except OSError as error:
            raise SaveError("unwritable", error.strerror) from error

    def files(self, earlier: bool = False) -> list[Path]:
        with suppress(OSError):
            return sorted(self.folder.glob("earlier/*.json" if earlier else "*.json"))
        return []

    def read_file(self, path: Path) -> T:
        try:
            if path.stat().st_size > LARGEST_SAVE:
                raise SaveError("damaged")
            return decode(path.read_bytes(), self._shape, self._game)
        except (FileNotFoundError, NotADirectoryError) as error:
            raise SaveError("missing") from error
        except OSError as error:
            raise SaveError("unreadable", error.strerror) from error

    def _paths(self, name: str) -> list[Path]:
        stem = file_name(name)
        spares = (f"{stem}.{number}.json" for number in range(2, _MOST_SPARES + 1))
        return [self.folder / each for each in (f"{stem}.json", *spares)]


def _last_present(paths: list[Path]) -> int:
    """Or 0, if none is."""
    return max((n for n, path in enumerate(paths) if os.path.lexists(path)), default=0)
