"""InputDevice single layers and objects to pytmx, in the plain forms that it reads right.

Given a whole map, pytmx reorders layers, ignores groups and templates, and raises on properties
that Tiled allows. This is the only module that imports it.
"""

import base64
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree import ElementTree

import pytmx
from msgspec import Struct
from pytmx.pytmx import Point as TmxPoint
from pytmx.pytmx import decode_gid, rotate

from pointclick.loading import limits
from pointclick.loading.tiled.xml_file import Element
from pointclick.story.layout import Flips, Outline
from pointclick.story.media import Point
from pointclick.story.problems import Source, fault

# Tiled keeps one more flag, for hexagonal maps, above a tile's number.
_NUMBER_BITS = 0x0FFFFFFF


class Cell(Struct, frozen=True):
    gid: int
    flips: Flips


class Geometry(Struct, frozen=True):
    """An object before it is turned. `points` are those of a polygon or line, from its origin."""

    origin: Point
    size: Point
    rotation: float
    points: Outline
    cell: Cell | None


def read_cells(
    block: Element, data: Element, size: tuple[int, int]
) -> Iterator[tuple[int, int, Cell]]:
    """The column, row and tile of each filled cell in a layer's `data`, or in one chunk of it."""
    width, height = size
    with _damage_at(block.source):
        layer = ElementTree.Element("layer", width=str(width), height=str(height))
        layer.append(_plain_data(block, data, width * height))
        registry = pytmx.TiledMap(invert_y=False)
        rows = pytmx.TiledTileLayer(registry, layer).data
    if sum(map(len, rows)) != width * height:
        raise fault(
            block.source,
            f"this layer should hold {width}×{height} tiles; save the map again from Tiled",
        )
    cells = {own: _cell(gid, flags) for gid, uses in registry.gidmap.items() for own, flags in uses}
    for row, own_gids in enumerate(rows):
        yield from ((column, row, cells[own]) for column, own in enumerate(own_gids) if own)


def read_geometry(attributes: dict[str, str], shape: Element | None, source: Source) -> Geometry:
    kept = ("width", "height", "rotation")
    element = ElementTree.Element(
        "object", {key: attributes[key] for key in kept if key in attributes}
    )
    element.extend([] if shape is None else [shape])
    with _damage_at(source):
        parsed = pytmx.TiledObject(None, element, {})
        origin = float(attributes.get("x", 0)), float(attributes.get("y", 0))
        points = tuple((point.x, point.y) for point in getattr(parsed, "points", ()))
        gid = int(attributes.get("gid", 0))
    numbers = [
        *origin,
        parsed.width,
        parsed.height,
        parsed.rotation,
        *(n for point in points for n in point),
    ]
    if not all(abs(number) <= limits.LARGEST_NUMBER for number in numbers):
        raise fault(source, f"it reaches past the limit of {limits.LARGEST_NUMBER:,} pixels")
    if len(points) > limits.SHAPE_POINTS:
        raise fault(source, f"it has more than the limit of {limits.SHAPE_POINTS:,} points")
    cell = _cell(*decode_gid(gid)) if gid else None
    return Geometry(origin, (parsed.width, parsed.height), parsed.rotation, points, cell)


def turned(outline: Outline, degrees: float) -> Outline:
    """Turns points clockwise about (0, 0)."""
    points = rotate([TmxPoint(*point) for point in outline], TmxPoint(0, 0), degrees)
    return tuple(points)


def _cell(gid: int, flags: tuple[bool, bool, bool]) -> Cell:
    return Cell(gid & _NUMBER_BITS, Flips(*map(bool, flags)))


def _plain_data(block: Element, data: Element, cells: int) -> ElementTree.Element:
    plain = ElementTree.Element("data", encoding=data.get("encoding") or "csv")
    plain.text = block.text or ""
    if not data.get("encoding"):
        plain.text = ",".join(tile.get("gid", "0") for tile in block.children("tile"))
    elif (compression := data.get("compression")) in ("zlib", "gzip"):
        # Inflated here, where it can stop at the size that the layer claims.
        inflater = zlib.decompressobj(wbits=zlib.MAX_WBITS | 32)
        raw = inflater.decompress(base64.b64decode(plain.text), 4 * (cells + 1))
        plain.text = base64.b64encode(raw).decode()
    elif compression:
        raise fault(
            data.source,
            f"{compression} compression cannot be read; in Tiled, "
            "set Map > Map Properties > Tile Layer Format to CSV",
        )
    return plain


@contextmanager
def _damage_at(source: Source) -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, AttributeError, struct.error, zlib.error) as error:
        raise fault(
            source, f"this part of the map is damaged ({error}); save it again from Tiled"
        ) from None
