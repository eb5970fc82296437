"""A Tiled map with its groups flattened, and its tilesets and templates resolved."""

from pathlib import Path

from msgspec import Struct

from pointclick.loading.nodes import Table
from pointclick.story.fittings import Lettering
from pointclick.story.layout import Box, Outline, Stamp
from pointclick.story.media import Colour, Point
from pointclick.story.problems import Source


class MapObject(Struct, frozen=True):
    """`outline` is in map pixels. It is not `closed` for a point or a line."""

    id: int
    name: str
    class_name: str
    outline: Outline
    closed: bool
    stamp: Stamp | None
    properties: Table
    source: Source
    lettering: Lettering | None
    is_visible: bool

    @property
    def is_note(self) -> bool:
        return self.lettering is not None


class MapLayer(Struct, frozen=True):
    """`properties` holds those of the groups around the layer, and then its own.

    Hiding something in Tiled hides its pictures. Its shapes are still there.
    """

    name: str
    class_name: str
    stamps: tuple[Stamp, ...]
    objects: tuple[MapObject, ...]
    properties: tuple[Table, ...]
    parallax: Point
    repeat: tuple[bool, bool]


class MapFile(Struct, frozen=True):
    path: Path
    box: Box
    colour: Colour | None
    parallax_origin: Point
    layers: tuple[MapLayer, ...]
    properties: Table
