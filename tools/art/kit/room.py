"""A room: the pictures it is made of, and the one light and grade that they share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from tools.art.kit.canvas import DENSITY, Canvas, Style
from tools.art.kit.colour import Colour, rgb
from tools.art.kit.export import save_jpeg, save_png
from tools.art.kit.geometry import Box
from tools.art.kit.lighting import Grade, Lighting

Painter = Callable[[Canvas], None]
# The light picture has one pixel per map tile.
LIGHT_CELL = 16


class Cutout(NamedTuple):
    """A prop or an item, saved as `NAME.png`. The room's map must place it at `box`."""

    name: str
    box: Box
    paint: Painter


class Loop(NamedTuple):
    """A moving cut-out, saved as `NAME_0.png` onwards. `paint` takes a phase from 0 up to 1.

    Turn `indexed` off if palettes make it band, or shimmer from frame to frame.
    """

    name: str
    box: Box
    frames: int
    paint: Callable[[Canvas, float], None]
    indexed: bool = True


class Tint(NamedTuple):
    """How people take the room's light: lifted to `darkest` at least, then times `colour`."""

    darkest: float
    colour: Colour = "#ffffff"


@dataclass(frozen=True)
class Room:
    """`background` is painted in order, from the back; `foreground` is drawn over people."""

    name: str
    background: Sequence[Painter]
    foreground: Painter | None = None
    cutouts: Sequence[Cutout] = ()
    loops: Sequence[Loop] = ()
    style: Style = field(default_factory=Style)
    lighting: Lighting = field(default_factory=Lighting)
    grade: Grade = field(default_factory=Grade)
    tint: Tint | None = None
    size: tuple[int, int] = (1280, 720)
    density: float = DENSITY

    def build(self, assets: Path) -> None:
        """Paint every picture into `assets/rooms/NAME/`."""
        folder, whole = assets / "rooms" / self.name, Box(0, 0, *self.size)
        save_jpeg(self.picture(whole, self.background), folder / "background.jpg")
        if self.foreground:
            save_png(self.picture(whole, [self.foreground]), folder / "foreground.png")
        self.save_cutouts(self.cutouts, assets)
        for loop in self.loops:
            for frame in range(loop.frames):
                canvas = Canvas(loop.box, self.style, density=self.density)
                loop.paint(canvas, frame / loop.frames)
                path = folder / f"{loop.name}_{frame}.png"
                save_png(self._finish(canvas), path, indexed=loop.indexed)
        if self.tint:
            save_png(self._light(self.tint), folder / "light.png")

    def save_cutouts(self, cutouts: Iterable[Cutout], assets: Path) -> None:
        """Paint these in its light and into its folder, whether or not it lists them."""
        for name, box, paint in cutouts:
            save_png(self.picture(box, [paint]), assets / "rooms" / self.name / f"{name}.png")

    def picture(self, box: Box, painters: Sequence[Painter]) -> Image.Image:
        """What `painters` put in `box`, lit and graded."""
        canvas = Canvas(box, self.style, density=self.density)
        for paint in painters:
            paint(canvas)
        return self._finish(canvas)

    def without_grain(self) -> "Room":
        """For performers: grain does not show on what moves, and it packs badly."""
        return replace(self, grade=replace(self.grade, grain=0))

    def _finish(self, canvas: Canvas) -> Image.Image:
        return canvas.image(self.grade.apply(self.lighting.apply(canvas), canvas, self.size))

    def _light(self, tint: Tint) -> Image.Image:
        xs, ys = (np.arange(LIGHT_CELL / 2, extent, LIGHT_CELL) for extent in self.size)
        light = np.clip(self.lighting.light_map(xs[None, :], ys[:, None]), 0, 1)
        lifted = (tint.darkest + (1 - tint.darkest) * light) * rgb(tint.colour)
        return Image.fromarray(np.rint(lifted * 255).astype(np.uint8))
