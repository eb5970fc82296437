"""Reads the `sprites` section, and finds the pictures of anyone who is not in it."""

from pathlib import Path

from msgspec.structs import replace

from pointclick.loading import values
from pointclick.loading.context import Context
from pointclick.loading.nodes import Listing, Node, Text
from pointclick.loading.sections import Entry
from pointclick.story.ids import fold
from pointclick.story.media import Animation, Costume, Point, Sound, Sprite
from pointclick.story.problems import fault

_DEFAULT_FPS = 8


class Wardrobe:
    def __init__(self, entries: list[Entry], context: Context) -> None:
        self._context = context
        self.costumes: dict[str, Costume] = {}
        for entry in entries:
            self.costumes[fold(entry.name.value)] = Costume()
            with context.report.carrying_on():
                self.costumes[fold(entry.name.value)] = self._described(entry)

    def of(self, name: Text) -> Costume:
        """With no entry in `sprites`, assets/sprites/ID.png is one still picture."""
        if fold(name.value) in self.costumes:
            return self.costumes[fold(name.value)]
        sheet = self._painted("sprites", name)
        sprite = None
        if sheet:
            width, height = self._context.folder.picture_size(sheet, name.source)
            sprite = Sprite(sheet, (width, height), {"idle": _still((width / 2, height))})
        return self._with_moods(sprite, self._painted("portraits", name), name)

    def named(self, node: Node) -> Costume:
        name = values.text(node)
        if self.of(name) == Costume():
            self._context.names.resolve(name, "sprite")
        return self.of(name)

    def _with_moods(self, sprite: Sprite | None, portrait: Path | None, name: Text) -> Costume:
        """Beside ada.png, ada.happy.png is her portrait in that mood."""
        moods, folder = {}, self._context.folder
        for path in folder.beside(portrait) if portrait else ():
            owner, _, mood = path.stem.rpartition(".")
            is_theirs = path.with_name(f"{owner}{path.suffix}") == portrait if owner else False
            if is_theirs and self._context.picture_if_painted(folder.name(path), name.source):
                moods[fold(mood)] = path
        return Costume(sprite, portrait, moods)

    def _painted(self, shelf: str, name: Text) -> Path | None:
        return self._context.picture_if_painted(f"assets/{shelf}/{name.value}.png", name.source)

    def _described(self, entry: Entry) -> Costume:
        context, source = self._context, entry.name.source
        fields = context.fields(entry.body)
        sheet = context.picture(
            fields.node("image") or Text(f"assets/sprites/{entry.name.value}.png", source)
        )
        size = context.folder.picture_size(sheet, source)
        width, height = map(int, fields.get("frame", values.pair, size))
        if not (0 < width <= size[0] and 0 < height <= size[1]):
            raise fault(source, f"its `frame` must fit its picture, which is {size[0]}×{size[1]}")
        feet = fields.get("feet", values.pair, (width / 2, height))
        hand = fields.get("hand", values.pair, None)
        grid = size[0] // width, size[1] // height
        animations = {}
        for name, body in fields.get("animations", context.fields, ()):
            with context.report.carrying_on():
                if animation := self._animation(name, body, feet, hand, grid):
                    animations[fold(name.value)] = animation
        sprite = Sprite(
            sheet,
            (width, height),
            animations or {"idle": replace(_still(feet), hands=(hand,) if hand else ())},
            fields.get("speed", values.positive, None),
            fields.get("stride", values.positive, None),
            fields.get("shadow", values.truth, True),
        )
        portrait = fields.get("portrait", context.picture, None)
        fields.refuse_others()
        return self._with_moods(
            sprite, portrait or self._painted("portraits", entry.name), entry.name
        )

    def _animation(
        self, name: Text, body: Node, feet: Point, hand: Point | None, grid: tuple[int, int]
    ) -> Animation | None:
        fields = self._context.fields(body)
        columns = fields.get("frames", _columns, (0,))
        count, row = len(columns), fields.get("row", values.natural, 0)
        wraps = fields.get("wrap", values.truth, False)
        animation = Animation(
            cells=tuple((n % grid[0], row + n // grid[0]) if wraps else (n, row) for n in columns),
            fps=fields.get("fps", values.positive, _DEFAULT_FPS),
            feet=fields.get("feet", values.pair, feet),
            hands=fields.get(
                "hand", lambda node: _hands(node, count), (hand,) * count if hand else ()
            ),
            sounds=fields.get("sounds", lambda node: self._sounds(node, count), {}),
            loops=fields.get("loop", values.truth, True),
        )
        fields.refuse_others()
        if not animation.cells:
            self._context.report.warn(name.source, f"the animation `{name.value}` has no frames")
            return None
        if any(across >= grid[0] or down >= grid[1] for across, down in animation.cells):
            raise fault(
                name.source,
                f"the animation `{name.value}` runs off its sheet, "
                f"which has {grid[0]} columns and {grid[1]} rows, counted from 0",
            )
        return animation

    def _sounds(self, node: Node, frames: int) -> dict[int, Sound]:
        return {
            values.whole(frame, 0, max(0, frames - 1)): self._context.sound(name)
            for frame, name in values.table(node).entries
        }


def _hands(node: Node, frames: int) -> tuple[Point, ...]:
    """One point, or one for each frame."""
    points = values.listing(node)
    if not (points and isinstance(points[0], Listing)):
        return (values.pair(node),) * frames
    if len(points) != frames:
        raise fault(node.source, f"`hand` has {len(points)} points, for {frames} frames")
    return tuple(map(values.pair, points))


def _still(feet: Point) -> Animation:
    return Animation(cells=((0, 0),), fps=_DEFAULT_FPS, feet=feet)


def _columns(node: Node) -> tuple[int, ...]:
    """A count of frames, or a list of columns."""
    if isinstance(node, Listing):
        return tuple(map(values.natural, node.entries))
    return tuple(range(values.natural(node)))
