"""Draws a layout's picture layers."""

import math
from collections.abc import Callable

from pygame import SRCALPHA, Rect, Surface

from pointclick.render.motes import draw_motes
from pointclick.render.pictures import Pictures, canvas, packed, zoomed
from pointclick.stage.camera import Camera
from pointclick.story.conditions import Condition
from pointclick.story.layout import Layer, Layout, Picture, Stamp
from pointclick.story.media import Point

NIGHT = (15, 26, 44)

_Holds = Callable[[Condition], bool]


def picture_at(stamp: Stamp, seconds: float) -> Picture:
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


def top_left(surface: Surface, centre: Point) -> tuple[int, int]:
    return math.floor(centre[0] - surface.width / 2 + 0.5), math.floor(
        centre[1] - surface.height / 2 + 0.5
    )


class Scenery:
    """Its `camera` may be moved, but not zoomed."""

    def __init__(self, layout: Layout, camera: Camera) -> None:
        self._layout = layout
        self.camera = camera
        self.pictures = Pictures()
        self._surfaces: dict[tuple[object, ...], Surface] = {}
        self._placed: dict[tuple[int, int], tuple[Surface, Rect]] = {}
        self._flattened: dict[int, list[Stamp | tuple[Surface, Point]]] = {}

    @property
    def frame(self) -> Rect:
        """The part of the screen that the map covers."""
        left, top, width, height = self._layout.box
        x, y = self.camera.to_screen((left, top))
        right, bottom = self.camera.to_screen((left + width, top + height))
        return Rect(x, y, right - x, bottom - y)

    def warm_up(self) -> None:
        """Reads every picture now, and not in the frame that first shows it."""
        layout = self._layout
        parts = (part for layer in (*layout.behind, *layout.ahead) for part in self._parts(layer))
        scenery = [
            *(each for each in parts if isinstance(each, Stamp)),
            *(p.stamp for p in layout.props),
        ]
        things = [shape.stamp for shape in layout.shapes if shape.stamp]
        for stamps, is_scenery in ((scenery, True), (things, False)):
            for stamp in stamps:
                for frame in stamp.frames:
                    self._surface(stamp, frame.picture, self.camera.zoom, is_scenery)

    def placed(self, stamp: Stamp, seconds: float, is_scenery: bool = True) -> tuple[Surface, Rect]:
        """A stamp's surface at this moment, and its place on the screen. Scenery is only drawn."""
        zoom, picture = self.camera.zoom, picture_at(stamp, seconds)
        if (key := (id(stamp), id(picture))) not in self._placed:
            surface = self._surface(stamp, picture, zoom, is_scenery)
            corner = top_left(surface, (stamp.centre[0] * zoom, stamp.centre[1] * zoom))
            self._placed[key] = surface, Rect(corner, surface.size)
        surface, place = self._placed[key]
        return surface, place.move(self.camera.origin)

    def draw_behind(self, screen: Surface, seconds: float, holds: _Holds) -> None:
        if not self._is_covered(screen, holds):
            screen.fill(NIGHT)
            if self._layout.colour:
                screen.fill(self._layout.colour[:3], self.frame.clip(screen.get_rect()))
        self._draw_layers(screen, self._layout.behind, seconds, holds)

    def draw_ahead(self, screen: Surface, seconds: float, holds: _Holds) -> None:
        for motes in self._layout.motes:
            if holds(motes.when):
                draw_motes(screen, motes, self.camera, seconds)
        self._draw_layers(screen, self._layout.ahead, seconds, holds)

    def draw_empty(self, screen: Surface, seconds: float, holds: _Holds) -> None:
        """The whole picture, with nobody in it."""
        self.draw_behind(screen, seconds, holds)
        for prop in sorted(self._layout.props, key=lambda prop: (prop.baseline, prop.id)):
            if holds(prop.when):
                screen.blit(*self.placed(prop.stamp, seconds))
        self.draw_ahead(screen, seconds, holds)

    def _is_covered(self, screen: Surface, holds: _Holds) -> bool:
        """Whether the first layer hides all of the screen."""
        for layer in self._layout.behind[:1]:
            if holds(layer.when) and len(layer.stamps) == 1 and not layer.is_grid:
                surface, place = self.placed(layer.stamps[0], 0)
                shown = place.move(self._parallax_shift(layer)).clip(self.frame)
                return not surface.get_flags() & SRCALPHA and shown.contains(screen.get_rect())
        return False

    def _draw_layers(
        self, screen: Surface, layers: tuple[Layer, ...], seconds: float, holds: _Holds
    ) -> None:
        screen.set_clip(self.frame)
        for layer in filter(lambda layer: holds(layer.when), layers):
            shift = self._parallax_shift(layer)
            for part in self._parts(layer):
                if isinstance(part, Stamp):
                    surface, place = self.placed(part, seconds)
                else:
                    surface, place = part[0], Rect(self.camera.to_screen(part[1]), part[0].size)
                blit_repeating(screen, surface, place.move(shift), layer.repeat)
        screen.set_clip(None)

    def _parallax_shift(self, layer: Layer) -> tuple[int, int]:
        """As in Tiled, a layer is unshifted while the parallax origin is mid-screen."""
        camera, origin = self.camera, self._layout.parallax_origin
        x, y = (
            round((camera.centre[i] - origin[i]) * (1 - layer.parallax[i]) * camera.zoom)
            for i in (0, 1)
        )
        return x, y

    def _parts(self, layer: Layer) -> list[Stamp | tuple[Surface, Point]]:
        """A layer of many tiles becomes one surface: quicker to draw, and seamless when zoomed."""
        if id(layer) not in self._flattened:
            still = [stamp for stamp in layer.stamps if len(stamp.frames) == 1]
            moving = [stamp for stamp in layer.stamps if len(stamp.frames) > 1]
            flatten = layer.is_grid and still
            self._flattened[id(layer)] = (
                [self._flatten(still), *moving] if flatten else [*layer.stamps]
            )
        return self._flattened[id(layer)]

    def _flatten(self, stamps: list[Stamp]) -> tuple[Surface, Point]:
        surfaces = [self._surface(stamp, stamp.frames[0].picture, 1) for stamp in stamps]
        places = [
            Rect(top_left(s, stamp.centre), s.size)
            for s, stamp in zip(surfaces, stamps, strict=True)
        ]
        box = Rect(self._layout.box)
        extent = places[0].unionall(places).clip(box.inflate(box.width, box.height))
        sheet = canvas(extent.size)
        sheet.blits(
            [
                (s, place.move(-extent.x, -extent.y))
                for s, place in zip(surfaces, places, strict=True)
            ]
        )
        return zoomed(sheet, self.camera.zoom), extent.topleft

    def _surface(self, stamp: Stamp, picture: Picture, zoom: float, pack: bool = False) -> Surface:
        key = (picture, stamp.size, stamp.rotation, stamp.flips, stamp.tint, zoom, pack)
        if key not in self._surfaces:
            surface = self.pictures.stamped(stamp, picture, zoom)
            self._surfaces[key] = packed(surface) if pack else surface
        return self._surfaces[key]


def blit_repeating(
    screen: Surface, surface: Surface, place: Rect, repeat: tuple[bool, bool], blend: int = 0
) -> None:
    def starts(axis: int) -> range:
        start, step = place[axis], place.size[axis]
        if not repeat[axis]:
            return range(start, start + 1)
        return range(start % step - step, screen.size[axis], step)

    screen.fblits(((surface, (x, y)) for x in starts(0) for y in starts(1)), blend)
