"""Reads the JSON that Aseprite exports beside a sprite sheet."""

import re
from bisect import bisect
from itertools import accumulate
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field

from pointclick.loading import limits
from pointclick.loading.folder import Folder, text_of
from pointclick.story.ids import fold
from pointclick.story.media import Animation, Cell, Point
from pointclick.story.problems import Source, fault

_Count = Annotated[int, Meta(ge=0, le=limits.LARGEST_NUMBER)]
_Number = Annotated[int, Meta(ge=-limits.LARGEST_NUMBER, le=limits.LARGEST_NUMBER)]
_LAYER_IN_NAME = re.compile(r"\((.+)\)")


class _Box(Struct, frozen=True):
    x: _Number = 0
    y: _Number = 0
    w: _Count = 0
    h: _Count = 0


class _Frame(Struct, frozen=True):
    area: _Box = field(name="frame")
    kept: _Box | None = field(name="spriteSourceSize", default=None)
    untrimmed: _Box | None = field(name="sourceSize", default=None)
    duration: _Count = 100
    rotated: bool = False
    filename: str = ""


class _Tag(Struct, frozen=True):
    name: str
    first: _Count = field(name="from")
    last: _Count = field(name="to")
    direction: Literal["forward", "reverse", "pingpong", "pingpong_reverse"] = "forward"
    repeat: _Count = 0


class _Key(Struct, frozen=True):
    frame: _Count
    bounds: _Box
    pivot: _Box | None = None


class _Slice(Struct, frozen=True):
    name: str
    keys: list[_Key] = []


class _About(Struct, frozen=True):
    tags: list[_Tag] = field(name="frameTags", default_factory=list)
    slices: list[_Slice] = []
    scale: Annotated[float, Meta(ge=0.1, le=16)] = 1


class _Export(Struct, frozen=True):
    frames: list[_Frame] | dict[str, _Frame]
    meta: _About = _About()


class AsepriteSheet:
    """Its points are in the pixels of an untrimmed frame."""

    def __init__(self, folder: Folder, file: Path, picture_size: tuple[int, int]) -> None:
        self._source = Source(folder.name(file))
        text = text_of(folder.read(file, limits.SHEET_BYTES), self._source.file)
        try:
            # Aseprite writes some numbers as text.
            export = msgspec.json.decode(text, type=_Export, strict=False)
        except (msgspec.MsgspecError, RecursionError) as error:
            raise self._fault(f"this is not a sheet as Aseprite exports it ({error})") from None
        listed = export.frames
        self._frames = [*listed.values()] if isinstance(listed, dict) else listed
        self._check(picture_size, [*listed] if isinstance(listed, dict) else [])
        self._slices = {
            fold(each.name): sorted(each.keys, key=lambda key: key.frame)
            for each in export.meta.slices
        }
        self.density = export.meta.scale
        self.tags = self._tags(export.meta.tags or [_Tag("idle", 0, len(self._frames) - 1)])

    def feet_in(self, number: int) -> Point:
        whole = self._frames[number].untrimmed or self._frames[number].area
        return self._point("feet", number, down=1) or (whole.w / 2, whole.h)

    def frames_of(self, name: str) -> list[int]:
        """In the order that they are played."""
        tag = self.tags[name]
        there = [*range(tag.first, tag.last + 1)][:: -1 if "reverse" in tag.direction else 1]
        if "pingpong" not in tag.direction:
            return there * max(1, tag.repeat)
        if not tag.repeat:
            return there + there[-2:0:-1]
        # Each way counts as one repeat, and the frame that it turns on is shown once.
        ways = (there[1:], there[-2::-1])
        return there[:1] + [each for way in range(tag.repeat) for each in ways[way % 2]]

    def animation(self, name: str, feet: Point | None, hands: tuple[Point, ...]) -> Animation:
        """`feet` and `hands`, if given, stand in for the slices of those names."""
        numbers = self.frames_of(name)
        cells = (
            self._cell(number, feet or self.feet_in(number), hands[n] if hands else None)
            for n, number in enumerate(numbers)
        )
        ends = accumulate(max(1, self._frames[number].duration) for number in numbers)
        return Animation(
            tuple(cells), tuple(each / 1000 for each in ends), loops=not self.tags[name].repeat
        )

    def _cell(self, number: int, feet: Point, hand: Point | None) -> Cell:
        area = self._frames[number].area
        kept = self._frames[number].kept or _Box(0, 0, area.w, area.h)
        # With Inner Padding, a frame's area is larger all round than what was kept of it.
        left, top = kept.x - (area.w - kept.w) // 2, kept.y - (area.h - kept.h) // 2
        hand = hand or self._point("hand", number, down=0.5)
        return Cell(
            (area.x, area.y, area.w, area.h),
            (feet[0] - left, feet[1] - top),
            hand and (hand[0] - left, hand[1] - top),
        )

    def _point(self, name: str, number: int, down: float) -> Point | None:
        """A slice's pivot, or else a point that far down its middle."""
        keys = self._slices.get(name, [])
        if not (count := bisect(keys, number, key=lambda key: key.frame)):
            return None
        box, pivot = keys[count - 1].bounds, keys[count - 1].pivot
        across, below = (pivot.x, pivot.y) if pivot else (box.w / 2, box.h * down)
        return box.x + across, box.y + below

    def _check(self, picture_size: tuple[int, int], names: list[str]) -> None:
        if not self._frames:
            raise self._fault("this sheet has no frames")
        if any(each.rotated for each in self._frames):
            raise self._fault("a frame is rotated; export it again without rotation")
        for area in (each.area for each in self._frames):
            width, height = picture_size
            if not (0 <= area.x <= width - area.w and 0 <= area.y <= height - area.h):
                raise self._fault(
                    f"a frame runs off the picture, which is {width}×{height}; export both again"
                )
        named = map(_LAYER_IN_NAME.search, names or [each.filename for each in self._frames])
        if len({each[1] for each in named if each}) > 1:
            raise self._fault("its layers are apart; export it again without Split Layers")

    def _tags(self, tags: list[_Tag]) -> dict[str, _Tag]:
        named: dict[str, _Tag] = {}
        for tag in tags:
            if not tag.first <= tag.last < len(self._frames):
                raise self._fault(
                    f"the tag `{tag.name}` runs past the last frame; "
                    "export all frames, without Ignore Empty"
                )
            if named.setdefault(fold(tag.name.replace("-", "_")), tag) is not tag:
                raise self._fault(f"two tags are called `{tag.name}`; rename one")
        if sum((t.last - t.first + 1) * max(1, t.repeat) for t in tags) > limits.SHEET_FRAMES:
            raise self._fault(
                f"its tags play more than the limit of {limits.SHEET_FRAMES:,} frames"
            )
        return named

    def _fault(self, message: str) -> Exception:
        return fault(self._source, message)
