"""Finds and opens a game's files, none of which may lie outside its folder."""

import os
import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import imagesize

from pointclick.loading import limits
from pointclick.loading.names import did_you_mean
from pointclick.loading.nodes import Text
from pointclick.story.problems import Source, fault

_DEEPEST_PATH = 200
_SIZED_SVG = re.compile(
    rb"<svg(?=[^>]*\swidth=.[\d.]+[a-z]*[\"'])(?=[^>]*\sheight=.[\d.]+[a-z]*[\"'])"
)


def _loose(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


class Folder:
    """Notes each file that the game uses, most with a mention.

    `strays` are those that should be used by something, with what to say if they are not.
    """

    def __init__(self, root: Path, confined: bool = True) -> None:
        self.root = root.resolve()
        self.texts: set[Path] = set()
        self.pictures: dict[Path, Source] = {}
        self.sounds: dict[Path, Source] = {}
        self.fonts: dict[Path, Source] = {}
        self.strays: dict[Path, tuple[Source, str]] = {}
        self._confined = confined
        self._listings: dict[Path, dict[str, list[str]]] = {}
        self._located: dict[str, Path | None] = {str(self.root): self.root}
        self._found: dict[tuple[str, tuple[Path, ...]], Path] = {}
        self._inside: set[Path] = set()
        self._sizes: dict[Path, tuple[int, int]] = {}

    @property
    def used(self) -> set[Path]:
        return {*self.texts, *self.pictures, *self.sounds, *self.fonts}

    def name(self, path: Path) -> str:
        return Path(os.path.relpath(path, self.root)).as_posix()

    def optional(self, relative: str) -> Path | None:
        """A file that is used if it is there, such as `maps/ID.tmx`, in any letter case."""
        path = self._locate(self.root, relative)
        if path is not None and path not in self._inside:
            self.confine(path, Source(self.name(path)))
        return path

    def beside(self, path: Path) -> list[Path]:
        """Everything in its folder."""
        return [
            path.parent / name for names in self._listing(path.parent).values() for name in names
        ]

    def within(self, relative: str, suffix: str) -> list[Path]:
        """The files of that kind in a folder, if it is there."""
        directory = self.optional(relative)
        files = sorted(directory.iterdir()) if directory and directory.is_dir() else []
        return [each for each in files if each.suffix.lower() == suffix and each.name[0] != "."]

    def maps(self) -> list[Path]:
        return self.within("maps", ".tmx")

    def required(self, mention: Text, *bases: Path) -> Path:
        """The file that an author named, from the first of `bases` that has it."""
        if (key := (mention.value, bases)) not in self._found:
            self._found[key] = self._required(mention, bases, Path.is_file)
        return self._found[key]

    def required_folder(self, mention: Text, *bases: Path) -> Path:
        return self._required(mention, bases, Path.is_dir)

    def head(self, path: Path) -> bytes:
        """Enough to tell what kind of file it is."""
        with suppress(OSError), path.open("rb") as file:
            return file.read(4)
        return b""

    def _required(
        self, mention: Text, bases: tuple[Path, ...], will_do: Callable[[Path], bool]
    ) -> Path:
        relative = mention.value.replace("\\", "/")
        if "\0" in relative or (self._confined and re.match(r"/|[A-Za-z]:", relative)):
            raise self._outside(mention.value, mention.source)
        for base in bases:
            path = self._locate(base, relative)
            if path is not None and will_do(path):
                self.confine(path, mention.source)
                typed = unicodedata.normalize("NFC", os.path.normpath(base / relative))
                if typed != unicodedata.normalize("NFC", str(path)):
                    raise fault(
                        mention.source,
                        f"the letter case of `{mention.value}` differs from the file's, "
                        f"which fails on Linux; the file is `{self.name(path)}`",
                    )
                return path
        wanted = Path(os.path.normpath(bases[0] / relative))
        if self._confined and not wanted.is_relative_to(self.root):
            raise self._outside(mention.value, mention.source)
        mend = did_you_mean(wanted.name, self._listing(wanted.parent))
        raise fault(mention.source, f"cannot find `{self.name(wanted)}`{mend}")

    def confine(self, path: Path, source: Source) -> None:
        if self._confined and path not in self._inside:
            if not Path(os.path.realpath(path)).is_relative_to(self.root):
                raise self._outside(self.name(path), source)
            self._inside.add(path)

    def read(self, path: Path, limit: int) -> bytes:
        source = Source(self.name(path))
        self.confine(path, source)
        self.texts.add(path)
        if not path.is_file():
            raise fault(source, "this is not a file")
        try:
            if path.stat().st_size > limit:
                raise fault(
                    source, f"this file is larger than the limit of {limit // 1_000_000} MB"
                )
            return path.read_bytes()
        except OSError as error:
            raise fault(source, f"cannot read this file: {error.strerror}") from None

    def picture_size(self, path: Path, source: Source) -> tuple[int, int]:
        """Reads only the header, so a huge picture is refused before it costs memory."""
        if path not in self._sizes:
            try:
                with path.open("rb") as file:
                    width, height = imagesize.get(file, exif_rotation=False)
            except (OSError, ValueError):
                width = height = 0
            if path.suffix.lower() == ".svg" and not _SIZED_SVG.search(
                self.read(path, limits.MAP_BYTES)
            ):
                mend = "give its <svg> a width and a height in pixels, or export it as PNG"
                raise fault(source, f"the picture `{self.name(path)}` has no size; {mend}")
            if min(width, height) <= 0:
                raise fault(
                    source, f"cannot read the picture `{self.name(path)}`; save it as PNG or JPEG"
                )
            check_size(f"the picture `{self.name(path)}`", width, height, source)
            self._sizes[path] = (width, height)
            self.pictures[path] = source
        return self._sizes[path]

    def _locate(self, base: Path, relative: str) -> Path | None:
        """The file's real spelling, found alike on systems that mind letter case and not."""
        wanted = os.path.normpath(os.path.join(base, relative))  # noqa: PTH118, for speed
        return self._spelt(wanted)

    def _spelt(self, wanted: str) -> Path | None:
        if wanted not in self._located:
            above, name = os.path.split(wanted)
            if wanted.count(os.sep) > _DEEPEST_PATH:
                return None
            if not name:
                return None if self._confined else Path(wanted)
            folder = self._spelt(above)
            spellings = self._listing(folder).get(_loose(name)) if folder else None
            spelt = spellings and (name if name in spellings else spellings[0])
            self._located[wanted] = folder / spelt if folder and spelt else None
        return self._located[wanted]

    def _listing(self, folder: Path) -> dict[str, list[str]]:
        if folder not in self._listings:
            listing = self._listings[folder] = {}
            try:
                names = sorted(child.name for child in folder.iterdir())
            except (OSError, ValueError):
                names = []
            for name in names:
                listing.setdefault(_loose(name), []).append(name)
        return self._listings[folder]

    @staticmethod
    def _outside(path: str, source: Source) -> Exception:
        return fault(
            source, f"`{path}` is outside the game folder; copy it in, and give a relative path"
        )


def text_of(data: bytes, file: str) -> str:
    try:
        return data.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise fault(Source(file, line), "this file is not UTF-8; save it again as UTF-8") from None


def check_size(what: str, width: float, height: float, source: Source) -> None:
    if max(width, height) > limits.PICTURE_SIDE or width * height > limits.PICTURE_PIXELS:
        raise fault(
            source,
            f"{what} is {width:.0f}×{height:.0f} pixels; the limit is {limits.PICTURE_SIDE:,} "
            f"a side and {limits.PICTURE_PIXELS:,} in all",
        )
