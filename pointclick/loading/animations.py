"""Reads a sprite: from its entry in `sprites`, from Aseprite's JSON, or from both."""

from pathlib import Path

from msgspec.structs import replace

from pointclick.loading import values
from pointclick.loading.aseprite import AsepriteSheet
from pointclick.loading.context import Context
from pointclick.loading.fields import Fields
from pointclick.loading.names import did_you_mean
from pointclick.loading.nodes import Listing, Node, Text
from pointclick.story.ids import fold
from pointclick.story.media import Animation, Cell, Point, Sprite
from pointclick.story.problems import GameError, Source, fault

_DEFAULT_FPS = 8


class SpriteReader:
    """With no JSON and no `frame`, the picture is one still cell."""

    def __init__(self, sheet: Path, fields: Fields, source: Source, context: Context) -> None:
        self._sheet, self._fields, self._source, self._context = sheet, fields, source, context
        self._size = context.folder.picture_size(sheet, source)
        self._feet = fields.get("feet", values.pair, None)
        self._hand = fields.get("hand", values.pair, None)

    def read(self) -> Sprite:
        fields = self._fields
        export = None if fields.node("frame") else self._export()
        return replace(
            self._exported(export) if export else self._gridded(),
            speed=fields.get("speed", values.positive, None),
            stride=fields.get("stride", values.positive, None),
            shadow=fields.get("shadow", values.truth, True),
        )

    def _export(self) -> AsepriteSheet | None:
        """A JSON that cannot be used is only a warning, since the picture may stand without it."""
        folder = self._context.folder
        try:
            file = folder.optional(folder.name(self._sheet.with_suffix(".json")))
            return AsepriteSheet(folder, file, self._size) if file else None
        except GameError as error:
            for problem in error.problems:
                self._context.report.warn(problem.source, problem.detail)
            return None

    def _exported(self, export: AsepriteSheet) -> Sprite:
        written = {}
        for name, body in self._fields.get("animations", self._context.fields, ()):
            written[fold(name.value)] = body
            if fold(name.value) not in export.tags:
                mend = did_you_mean(name.value, export.tags)
                self._context.report.error(
                    name.source, f"its sheet has no tag `{name.value}`{mend}"
                )
        animations = {}
        for tag in export.tags:
            fields = self._context.fields(*([written[tag]] if tag in written else []))
            hands = self._hands(fields, len(export.frames_of(tag)))
            feet = fields.get("feet", values.pair, self._feet)
            animations[tag] = self._adjusted(export.animation(tag, feet, hands), fields)
        height = (self._feet or export.feet_in(0))[1] / export.density
        return Sprite(self._sheet, animations, height, export.density)

    def _gridded(self) -> Sprite:
        size, fields = self._size, self._fields
        width, height = map(int, fields.get("frame", values.pair, size))
        if not (0 < width <= size[0] and 0 < height <= size[1]):
            message = f"its `frame` must fit its picture, which is {size[0]}×{size[1]}"
            raise fault(self._source, message)
        cell = Cell((0, 0, width, height), self._feet or (width / 2, height), self._hand)
        animations = {}
        for name, body in fields.get("animations", self._context.fields, ()):
            with self._context.report.carrying_on():
                if animation := self._row(name, self._context.fields(body), cell):
                    animations[fold(name.value)] = animation
        animations = animations or {"idle": Animation((cell,), (1 / _DEFAULT_FPS,))}
        return Sprite(self._sheet, animations, next(iter(animations.values())).cells[0].feet[1])

    def _row(self, name: Text, fields: Fields, first: Cell) -> Animation | None:
        _, _, width, height = first.area
        across, down = self._size[0] // width, self._size[1] // height
        columns, row = fields.get("frames", _columns, (0,)), fields.get("row", values.natural, 0)
        wraps = fields.get("wrap", values.truth, False)
        places = [(n % across, row + n // across) if wraps else (n, row) for n in columns]
        feet, hands = fields.get("feet", values.pair, first.feet), self._hands(fields, len(places))
        cells = tuple(
            Cell((x * width, y * height, width, height), feet, hands[n] if hands else None)
            for n, (x, y) in enumerate(places)
        )
        animation = self._adjusted(Animation(cells, _evenly(len(cells), _DEFAULT_FPS)), fields)
        if not cells:
            self._context.report.warn(name.source, f"the animation `{name.value}` has no frames")
            return None
        if any(x >= across or y >= down for x, y in places):
            raise fault(
                name.source,
                f"the animation `{name.value}` runs off its sheet, "
                f"which has {across} columns and {down} rows, counted from 0",
            )
        return animation

    def _adjusted(self, animation: Animation, fields: Fields) -> Animation:
        count, fps = len(animation.cells), fields.get("fps", values.positive, None)
        sounds = fields.get(
            "sounds",
            lambda node: {
                values.whole(frame, 0, max(0, count - 1)): self._context.sound(name)
                for frame, name in values.table(node).entries
            },
            None,
        )
        loops = fields.get("loop", values.truth, animation.loops)
        fields.refuse_others()
        ends = _evenly(count, fps) if fps else animation.ends
        return Animation(animation.cells, ends, sounds or {}, loops)

    def _hands(self, fields: Fields, frames: int) -> tuple[Point, ...]:
        """One for each frame, or none."""

        def read(node: Node) -> tuple[Point, ...]:
            points = values.listing(node)
            if not (points and isinstance(points[0], Listing)):
                return (values.pair(node),) * frames
            if len(points) != frames:
                raise fault(node.source, f"`hand` has {len(points)} points, for {frames} frames")
            return tuple(map(values.pair, points))

        return fields.get("hand", read, (self._hand,) * frames if self._hand else ())


def _evenly(frames: int, fps: float) -> tuple[float, ...]:
    return tuple((n + 1) / fps for n in range(frames))


def _columns(node: Node) -> tuple[int, ...]:
    """A count of frames, or a list of columns."""
    if isinstance(node, Listing):
        return tuple(map(values.natural, node.entries))
    return tuple(range(values.natural(node)))
