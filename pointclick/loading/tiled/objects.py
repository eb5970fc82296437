"""A map's objects, merged with their templates and tiles, as outlines and stamps."""

import math

from pointclick.loading.folder import Folder, check_size
from pointclick.loading.tiled.decoding import Geometry, read_geometry, turned
from pointclick.loading.tiled.properties import read_properties
from pointclick.loading.tiled.records import MapObject
from pointclick.loading.tiled.style import Style
from pointclick.loading.tiled.tilesets import Tile, Tilesets, linked_file
from pointclick.loading.tiled.xml_file import Element, read_xml
from pointclick.story.fittings import Lettering
from pointclick.story.layout import Outline, Stamp, corners
from pointclick.story.media import Point
from pointclick.story.problems import Source, fault

_SHAPES = ("polygon", "polyline", "ellipse", "capsule", "point", "text")
_QUARTER_STEPS = 10
_ALIGNMENTS = {"center": 0.5, "right": 1, "bottom": 1}
_LARGEST_LETTERS = 500


class ObjectReader:
    def __init__(self, folder: Folder, tilesets: Tilesets) -> None:
        self._folder = folder
        self._tilesets = tilesets
        self._templates: dict[str, tuple[Element, Tilesets]] = {}

    def read(self, element: Element, style: Style) -> MapObject:
        template, tilesets = self._template(element)
        owners = [element] if template is None else [element, template]
        attributes = {key: value for owner in owners[::-1] for key, value in owner.items()}
        name = attributes.get("name", "").strip()
        part = f"object {element.get('id', '')}" + (f" `{name}`" if name else "")
        source = Source(element.source.file, element.source.line, part)
        shape = next(
            (child for owner in owners for child in owner.children("*") if child.tag in _SHAPES),
            None,
        )
        geometry = read_geometry(attributes, shape, source)

        tile = stamp = None
        is_visible = attributes.get("visible") != "0" and style.visible
        if geometry.cell:
            tile = (self._tilesets if element.get("gid") else tilesets).tile(
                geometry.cell.gid, source
            )
            size = geometry.size[0] or tile.size[0], geometry.size[1] or tile.size[1]
            check_size("it", *size, source)
            outline = _placed(_tile_outline(tile, size), geometry, style)
            opacity = next((owner.number("opacity") for owner in owners if owner.get("opacity")), 1)
            if is_visible:
                centre = _middle(outline[0], outline[2])
                stamp = Stamp(
                    tile.frames,
                    centre,
                    fitted(tile, size),
                    geometry.rotation,
                    geometry.cell.flips,
                    style.tint(opacity),
                )
        else:
            outline = _placed(_shape_outline(shape, geometry), geometry, style)

        if tile and tile.element is not None:
            owners.append(tile.element)
        return MapObject(
            id=element.whole("id"),
            name=name,
            class_name=next(filter(None, (owner.class_name for owner in owners)), ""),
            outline=outline,
            closed=len(outline) > 2
            and (
                shape is None or shape.tag != "polyline" or math.dist(outline[0], outline[-1]) < 1
            ),
            stamp=stamp,
            properties=read_properties(*owners[::-1], part=part),
            source=source,
            lettering=_lettering(shape) if shape is not None and shape.tag == "text" else None,
            is_visible=is_visible,
        )

    def _template(self, element: Element) -> tuple[Element | None, Tilesets]:
        link = element.mention("template")
        if not link.value:
            return None, self._tilesets
        if link.value not in self._templates:
            root = read_xml(self._folder, linked_file(self._folder, link), "template")
            template = root.child("object")
            if template is None:
                raise fault(root.source, "this template holds no object")
            self._templates[link.value] = (template, Tilesets(self._folder, root))
        return self._templates[link.value]


def fitted(tile: Tile, room: Point) -> Point:
    """The size at which a tile is drawn, given that much room."""
    if not tile.keeps_aspect:
        return room
    scale = min(room[0] / tile.size[0], room[1] / tile.size[1])
    return tile.size[0] * scale, tile.size[1] * scale


def _lettering(text: Element) -> Lettering:
    return Lettering(
        text.text or "",
        min(_LARGEST_LETTERS, max(1, text.number("pixelsize", 16))),
        text.colour("color") or (0, 0, 0, 255),
        is_bold=text.get("bold") == "1",
        wraps=text.get("wrap") == "1",
        across=_ALIGNMENTS.get(text.get("halign", ""), 0),
        down=_ALIGNMENTS.get(text.get("valign", ""), 0),
    )


def _middle(a: Point, b: Point) -> Point:
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2


def _placed(outline: Outline, geometry: Geometry, style: Style) -> Outline:
    left, top = geometry.origin[0] + style.offset[0], geometry.origin[1] + style.offset[1]
    return tuple((left + x, top + y) for x, y in turned(outline, geometry.rotation))


def _tile_outline(tile: Tile, size: Point) -> Outline:
    width, height = size
    left = (tile.offset[0] / tile.size[0] - tile.anchor[0]) * width
    top = (tile.offset[1] / tile.size[1] - tile.anchor[1]) * height
    return corners((left, top, width, height))


def _shape_outline(shape: Element | None, geometry: Geometry) -> Outline:
    width, height = geometry.size
    tag = "rectangle" if shape is None else shape.tag
    if geometry.points:
        return geometry.points
    if tag == "point" or not (width or height):
        return ((0, 0),)
    if tag == "ellipse":
        return _rounded(width, height, width / 2, height / 2)
    if tag == "capsule":
        return _rounded(width, height, min(width, height) / 2, min(width, height) / 2)
    return corners((0, 0, width, height))


def _rounded(width: float, height: float, across: float, down: float) -> Outline:
    """A box whose corners are quarter ellipses with these radii."""
    centres = [
        (width - across, height - down),
        (across, height - down),
        (across, down),
        (width - across, down),
    ]
    points = []
    for quarter, (x, y) in enumerate(centres):
        for step in range(_QUARTER_STEPS + 1):
            angle = (quarter + step / _QUARTER_STEPS) * math.pi / 2
            points.append(
                (round(x + across * math.cos(angle), 3), round(y + down * math.sin(angle), 3))
            )
    return tuple(dict.fromkeys(points))
