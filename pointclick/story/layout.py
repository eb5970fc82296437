"""A room as its map lays it out: pictures, floor and the shapes of things. No rule reads these."""

from pathlib import Path
from typing import Literal, TypeAlias

from msgspec import Struct

from pointclick.story.conditions import ALWAYS, Condition
from pointclick.story.fittings import Dial, Follower, Lettering, Slider
from pointclick.story.ids import fold
from pointclick.story.media import WHITE, Colour, Point, Sound
from pointclick.story.problems import Source
from pointclick.story.verbs import Facing

Outline: TypeAlias = tuple[Point, ...]
Box: TypeAlias = tuple[float, float, float, float]
"""Left, top, width and height."""

SCREEN = (1280, 720)
CLEAR_OF_INTERFACE = (110, 640)
"""The heights on the screen between the speech panel and the bag."""


_MOST_ZOOM = 8
_NEARLY_ONE = 0.05


def zoom_for(box: Box) -> float:
    """A map fills the screen's height, and scrolls if it is wider. A tall one scrolls down."""
    _, _, width, height = box
    zoom = SCREEN[1] / height
    if height > width:
        zoom = min(SCREEN[0] / width, max(1, zoom))
    return 1 if abs(zoom - 1) < _NEARLY_ONE else min(zoom, _MOST_ZOOM)


def bounds(outline: Outline) -> Box:
    xs, ys = zip(*outline, strict=True)
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def corners(box: Box) -> Outline:
    left, top, width, height = box
    return (left, top), (left + width, top), (left + width, top + height), (left, top + height)


def centre(outline: Outline) -> Point:
    left, top, width, height = bounds(outline)
    return left + width / 2, top + height / 2


def encloses(outline: Outline, point: Point) -> bool:
    x, y = point
    edges = zip(outline, (*outline[1:], outline[0]), strict=True)
    crossings = (
        (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
        for (ax, ay), (bx, by) in edges
    )
    return sum(crossings) % 2 == 1


def foot(outline: Outline) -> Point:
    """The middle of a shape's lowest edge."""
    left, top, width, height = bounds(outline)
    return left + width / 2, top + height


class Picture(Struct, frozen=True):
    """A file, or the part of it in `area`. Pixels of the `key` colour are see-through."""

    file: Path
    area: tuple[int, int, int, int]
    key: Colour | None = None


class Frame(Struct, frozen=True):
    picture: Picture
    milliseconds: int = 0


class Flips(Struct, frozen=True):
    horizontal: bool = False
    vertical: bool = False
    diagonal: bool = False


class Stamp(Struct, frozen=True):
    """A picture, still or animated, stretched to a size and turned clockwise about its centre."""

    frames: tuple[Frame, ...]
    centre: Point
    size: tuple[float, float]
    rotation: float = 0
    flips: Flips = Flips()
    tint: Colour = WHITE


class Layer(Struct, frozen=True):
    """Stamps in drawing order. At a `parallax` of 0 they stay put as the room scrolls."""

    stamps: tuple[Stamp, ...]
    when: Condition = ALWAYS
    parallax: tuple[float, float] = (1, 1)
    repeat: tuple[bool, bool] = (False, False)
    is_grid: bool = False


class Prop(Struct, frozen=True):
    """A picture that hides whoever stands above its baseline. `number` is its id in Tiled."""

    id: str
    stamp: Stamp
    baseline: float
    when: Condition = ALWAYS
    name: str = ""
    foot: Point = (0, 0)
    number: int = 0
    follower: Follower | None = None


class Patch(Struct, frozen=True):
    """A piece of floor, or a hole in it."""

    outline: Outline
    source: Source
    when: Condition = ALWAYS
    steps: Sound | None = None


class Shape(Struct, frozen=True):
    """Where a thing or an item is. `level` is the number of its Tiled layer.

    An `npc` walks round and round the points of its `patrol`.
    """

    id: str
    kind: Literal["hotspot", "npc", "door", "item"]
    outline: Outline
    baseline: float
    level: int
    source: Source
    stamp: Stamp | None = None
    stand: Point | None = None
    facing: Facing = Facing.DOWN
    pose: str = "idle"
    scale: float | None = None
    patrol: Outline = ()
    number: int = 0
    follower: Follower | None = None
    control: Dial | Slider | None = None
    when: Condition = ALWAYS
    """For someone in a picture. In a room, it is their thing that comes and goes."""


class Inscription(Struct, frozen=True):
    """Words in a box. They show, hide and move with the object whose number is `host`."""

    lettering: Lettering
    centre: Point
    size: tuple[float, float]
    rotation: float
    baseline: float
    when: Condition = ALWAYS
    host: int | None = None


class Spawn(Struct, frozen=True):
    point: Point
    facing: Facing | None = None


class Motes(Struct, frozen=True):
    """Glowing specks that drift about a box."""

    box: Box
    colour: Colour
    count: int
    when: Condition = ALWAYS


class Depth(Struct, frozen=True):
    """How large people are at two heights of the map."""

    far_y: float = 0
    far_scale: float = 1
    near_y: float = 1
    near_scale: float = 1

    def scale_at(self, y: float) -> float:
        nearness = min(1, max(0, (y - self.far_y) / (self.near_y - self.far_y)))
        return self.far_scale + nearness * (self.near_scale - self.far_scale)


class Layout(Struct, frozen=True):
    """People and props are drawn between the layers `behind` and `ahead`."""

    file: Path | None = None
    box: Box = (0, 0, *SCREEN)
    colour: Colour | None = None
    behind: tuple[Layer, ...] = ()
    props: tuple[Prop, ...] = ()
    ahead: tuple[Layer, ...] = ()
    floors: tuple[Patch, ...] = ()
    blocks: tuple[Patch, ...] = ()
    shapes: tuple[Shape, ...] = ()
    spawns: dict[str, Spawn] = {}
    marks: dict[str, Point] = {}
    motes: tuple[Motes, ...] = ()
    depth: Depth = Depth()
    parallax_origin: Point = (0, 0)
    light: Path | None = None
    steps: Sound | None = None
    source: Source | None = None
    close_up: bool = False
    inscriptions: tuple[Inscription, ...] = ()

    @property
    def unit(self) -> float:
        """Map pixels to one of the screen's. Default distances are in the screen's."""
        return 1 / zoom_for(self.box)

    @property
    def painted(self) -> bool:
        return bool(self.behind or self.props or self.ahead)

    def names(self, id: str) -> bool:
        """Whether it has a mark, a shape or a prop that a script knows by that id."""
        return (
            id in self.marks
            or any(shape.id == id for shape in self.shapes)
            or any(prop.name == fold(id) for prop in self.props)
        )
