"""A map's pictures and tiles as surfaces, at one zoom."""

import math
from collections import defaultdict
from itertools import product
from typing import TypeAlias

from pygame import Rect, Surface

from pointclick.render.lens import Lens
from pointclick.render.pictures import Pictures, canvas, packed
from pointclick.story.layout import Box, Layer, Picture, Stamp
from pointclick.story.media import Point

Part: TypeAlias = Stamp | tuple[Surface, Rect]

_BUCKET = 128


class Stamps:
    """Places are in pixels, from the map's origin."""

    def __init__(self, lens: Lens, box: Box) -> None:
        self._lens, self._zoom = lens, lens.camera.zoom
        self._box = Rect([round(each * self._zoom) for each in box])
        self._pictures = Pictures()
        self._surfaces: dict[tuple[object, ...], Surface] = {}
        self._placed: dict[tuple[int, int, bool], tuple[Surface, Rect]] = {}
        self._parts: dict[int, list[Part]] = {}

    def read(self, stamp: Stamp, is_scenery: bool) -> None:
        for frame in stamp.frames:
            self._place(stamp, frame.picture, is_scenery)

    def at(self, stamp: Stamp, seconds: float, is_scenery: bool) -> tuple[Surface, Rect]:
        picture = _picture_at(stamp, seconds)
        if (key := (id(stamp), id(picture), is_scenery)) not in self._placed:
            self._placed[key] = self._place(stamp, picture, is_scenery)
        return self._placed[key]

    def parts(self, layer: Layer) -> list[Part]:
        """In drawing order."""
        if id(layer) not in self._parts:
            self._parts[id(layer)] = self._flattened(layer) if layer.is_grid else [*layer.stamps]
        return self._parts[id(layer)]

    def _flattened(self, layer: Layer) -> list[Part]:
        """Still tiles become one surface, but for those that must be drawn over a moving one."""
        flat, apart = [], list[Part]()
        taken: defaultdict[tuple[int, ...], list[Rect]] = defaultdict(list)
        for stamp in layer.stamps:
            surface, place = self._place(stamp, stamp.frames[0].picture, pack=False)
            near = [taken[each] for each in _buckets(place)] if apart or stamp.frames[1:] else []
            if stamp.frames[1:] or any(place.collidelist(each) >= 0 for each in near):
                apart.append(stamp)
                for each in near:
                    each.append(place)
            else:
                flat.append((surface, place))
        if not flat:
            return apart
        places = [place for _, place in flat]
        extent = places[0].unionall(places).clip(self._box.inflate(self._box.size))
        sheet = canvas(extent.size)
        sheet.blits((surface, place.move(-extent.x, -extent.y)) for surface, place in flat)
        return [(packed(sheet), extent), *apart]

    def _place(self, stamp: Stamp, picture: Picture, pack: bool) -> tuple[Surface, Rect]:
        """Each edge is rounded by itself, so that tiles that touch in the map touch here."""
        zoom, (x, y), (width, height) = self._zoom, stamp.centre, stamp.size
        left, top = _rounded((x - width / 2) * zoom), _rounded((y - height / 2) * zoom)
        size = _rounded((x + width / 2) * zoom) - left, _rounded((y + height / 2) * zoom) - top
        if (
            key := (picture, size, stamp.rotation, stamp.flips, stamp.tint, pack)
        ) not in self._surfaces:
            is_hard = self._lens.is_hard_at(max(size) / max(1, *picture.area[2:]))
            surface = self._pictures.stamped(stamp, picture, size, is_hard)
            self._surfaces[key] = packed(surface) if pack else surface
        surface = self._surfaces[key]
        corner = top_left(surface, (x * zoom, y * zoom)) if stamp.rotation else (left, top)
        return surface, Rect(corner, surface.size)


def top_left(surface: Surface, centre: Point) -> tuple[int, int]:
    return _rounded(centre[0] - surface.width / 2), _rounded(centre[1] - surface.height / 2)


def blit_repeating(
    screen: Surface, surface: Surface, place: Rect, repeat: tuple[bool, bool], blend: int = 0
) -> None:
    def starts(axis: int) -> range:
        start, step = place[axis], place.size[axis]
        if not repeat[axis]:
            return range(start, start + 1)
        return range(start % step - step, screen.size[axis], step)

    if any(repeat):
        screen.fblits(((surface, (x, y)) for x in starts(0) for y in starts(1)), blend)
    else:
        screen.blit(surface, place, special_flags=blend)


def _picture_at(stamp: Stamp, seconds: float) -> Picture:
    if len(stamp.frames) == 1:
        return stamp.frames[0].picture
    durations = [frame.milliseconds for frame in stamp.frames]
    # As in Tiled, an animation stops for good on a frame with no duration.
    into = seconds * 1000 % sum(durations) if all(durations) else seconds * 1000
    for frame in stamp.frames:
        into -= frame.milliseconds
        if into < 0 or not frame.milliseconds:
            return frame.picture
    return stamp.frames[0].picture


def _rounded(value: float) -> int:
    """A half always goes up, even one that arithmetic has left a hair short."""
    return math.floor(value + 0.500001)


def _buckets(place: Rect) -> list[tuple[int, ...]]:
    spans = (range(place[i] // _BUCKET, place.bottomright[i] // _BUCKET + 1) for i in (0, 1))
    return [*product(*spans)]
