"""Draws a layout's picture layers."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from pygame import SRCALPHA, Rect, Surface

from pointclick.render.lens import Lens, lens_of
from pointclick.render.motes import draw_motes
from pointclick.render.painter import Painter
from pointclick.render.stamps import Part, Stamps, blit_repeating
from pointclick.stage.camera import Camera
from pointclick.story.conditions import Condition
from pointclick.story.layout import Layer, Layout, Stamp

_READERS = 3

_Holds = Callable[[Condition], bool]


class Scenery:
    def __init__(self, layout: Layout, camera: Camera, painter: Painter) -> None:
        self._layout = layout
        self._camera = camera
        self.lens = lens_of(camera, painter)
        self._stamps = Stamps(self.lens, layout.box)

    def aim(self, camera: Camera, painter: Painter) -> Lens:
        """Its pictures are read again only if the window's size has changed."""
        if camera is not self._camera or painter.scale != self.lens.scale:
            was, self._camera, self.lens = self.lens, camera, lens_of(camera, painter)
            if was.camera.zoom != self.lens.camera.zoom:
                self._stamps = Stamps(self.lens, self._layout.box)
        return self.lens

    def warm_up(self) -> None:
        """Reads every picture now, and not in the frame that first shows it."""
        layout, stamps = self._layout, self._stamps
        parts = (part for layer in (*layout.behind, *layout.ahead) for part in stamps.parts(layer))
        for stamp in (each for each in parts if isinstance(each, Stamp)):
            stamps.read(stamp, is_scenery=True)
        for prop in layout.props:
            stamps.read(prop.stamp, is_scenery=not prop.follower)
        for shape in layout.shapes:
            if shape.stamp:
                stamps.read(shape.stamp, is_scenery=False)

    def hurry_first_frame(self) -> None:
        """Reads its layers side by side, for when nothing else needs the processor."""
        layers = (*self._layout.behind, *self._layout.ahead)
        stamps = [each for layer in layers if not layer.is_grid for each in layer.stamps]
        stamps += (prop.stamp for prop in self._layout.props)
        with ThreadPoolExecutor(_READERS) as readers:
            list(readers.map(lambda stamp: self.placed(stamp, 0), stamps))

    def placed(self, part: Part, seconds: float, is_scenery: bool = True) -> tuple[Surface, Rect]:
        """Its surface at this moment, and its place in pixels. Scenery is only drawn."""
        surface, place = (
            self._stamps.at(part, seconds, is_scenery) if isinstance(part, Stamp) else part
        )
        return surface, place.move(self.lens.camera.origin)

    def draw_behind(
        self, painter: Painter, seconds: float, holds: _Holds, floats: bool = False
    ) -> None:
        """If it `floats`, what was drawn before shows around it and through it."""
        screen = painter.surface
        if not self._is_covered(screen, holds):
            if not floats:
                screen.fill(painter.colours.fade)
            if self._layout.colour:
                screen.fill(self._layout.colour[:3], self._frame.clip(screen.get_rect()))
        self._draw_layers(screen, self._layout.behind, seconds, holds)

    def draw_ahead(self, painter: Painter, seconds: float, holds: _Holds) -> None:
        for motes in self._layout.motes:
            if holds(motes.when):
                draw_motes(painter.surface, motes, self.lens, seconds)
        self._draw_layers(painter.surface, self._layout.ahead, seconds, holds)

    def draw_empty(self, painter: Painter, seconds: float, holds: _Holds) -> None:
        """The whole picture, with nobody in it."""
        self.aim(self._camera, painter)
        self.draw_behind(painter, seconds, holds)
        for prop in sorted(self._layout.props, key=lambda prop: (prop.baseline, prop.id)):
            if holds(prop.when):
                painter.surface.blit(*self.placed(prop.stamp, seconds))
        self.draw_ahead(painter, seconds, holds)

    def is_a_cut_out(self, holds: _Holds) -> bool:
        """Whether its first picture has an outline of its own, as a letter does."""
        layout = self._layout
        first = [each.stamps[0] for each in layout.behind if holds(each.when) and not each.is_grid]
        is_see_through = first and self.placed(first[0], 0)[0].get_flags() & SRCALPHA
        return layout.painted and not layout.colour and bool(is_see_through or not layout.behind)

    @property
    def _frame(self) -> Rect:
        return Rect(self.lens.camera.frame)

    def _is_covered(self, screen: Surface, holds: _Holds) -> bool:
        """Whether the first layer hides all of the screen."""
        for layer in self._layout.behind[:1]:
            if holds(layer.when) and len(layer.stamps) == 1 and not layer.is_grid:
                surface, place = self.placed(layer.stamps[0], 0)
                shown = place.move(self._parallax_shift(layer)).clip(self._frame)
                return not surface.get_flags() & SRCALPHA and shown.contains(screen.get_rect())
        return False

    def _draw_layers(
        self, screen: Surface, layers: tuple[Layer, ...], seconds: float, holds: _Holds
    ) -> None:
        screen.set_clip(self._frame)
        for layer in filter(lambda layer: holds(layer.when), layers):
            shift = self._parallax_shift(layer)
            for part in self._stamps.parts(layer):
                surface, place = self.placed(part, seconds)
                blit_repeating(screen, surface, place.move(shift), layer.repeat)
        screen.set_clip(None)

    def _parallax_shift(self, layer: Layer) -> tuple[int, int]:
        """As in Tiled, a layer is unshifted while the parallax origin is mid-screen."""
        camera, origin = self.lens.camera, self._layout.parallax_origin
        x, y = (
            round((camera.centre[i] - origin[i]) * (1 - layer.parallax[i]) * camera.zoom)
            for i in (0, 1)
        )
        return x, y
