"""A picture in the palette, with shapes to draw on it and dithered light to throw over it."""

from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw

from .glyphs import GLYPHS
from .palette import BLACK, CLEAR, LETTERS, RGB, SHADES

Field = NDArray[np.float64]
Mask = NDArray[np.bool_]

_BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16
# Only this much of each band of light is dithered; the rest stays flat, as a pixel artist's does.
_DITHERED_SHARE = 0.45


def _points(written: str) -> list[int]:
    return [int(number) for number in written.replace(",", " ").split()]


class Canvas:
    """Lists of points are written as Tiled writes them: "0,0 10,4 3,9"."""

    def __init__(self, width: int = 320, height: int = 180, colour: int = CLEAR) -> None:
        self.width, self.height = width, height
        self.image = Image.new("L", (width, height), colour)
        self._pen = ImageDraw.Draw(self.image)
        self.ys, self.xs = np.indices((height, width)).astype(np.float64)
        self._threshold = _BAYER[self.ys.astype(int) % 4, self.xs.astype(int) % 4]

    @property
    def colours(self) -> NDArray[np.int64]:
        return np.array(self.image, dtype=np.int64)

    def fill(self, where: Mask, colour: int | NDArray[np.int64]) -> None:
        self.image.paste(Image.fromarray(np.where(where, colour, self.colours).astype(np.uint8)))

    def box(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self._pen.rectangle((x, y, x + width - 1, y + height - 1), colour)

    def dot(self, x: int, y: int, colour: int) -> None:
        self._pen.point((x, y), colour)

    def oval(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self._pen.ellipse((x, y, x + width - 1, y + height - 1), colour)

    def shape(self, points: str, colour: int) -> None:
        self._pen.polygon(_points(points), colour)

    def line(self, points: str, colour: int, width: int = 1) -> None:
        self._pen.line(_points(points), colour, width, joint="curve")

    def slab(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        """A box that catches the light on its top and right edges."""
        self.box(x, y, width, height, colour - 1)
        self.box(x + 1, y, width - 1, height - 1, colour + 1)
        self.box(x + 1, y + 1, width - 2, height - 2, colour)

    def arch(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self.oval(x, y, width, width, colour)
        self.box(x, y + width // 2, width, height - width // 2, colour)

    def ball(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        """An oval, rounded by light from the upper right."""
        ball = Canvas(width, height)
        ball.oval(0, 0, width, height, colour)
        ball.light(
            1.2 - 2.1 * ball.distance(width * 0.62, height * 0.25, width * 0.8, height * 0.8)
        )
        self.paste(ball, x, y)

    def stamp(self, art: str, x: int, y: int) -> None:
        """Draws rows of the palette's letters, in which a full stop is see-through."""
        for down, row in enumerate(art.split()):
            for across, letter in enumerate(row):
                if letter != ".":
                    self.dot(x + across, y + down, LETTERS[letter])

    def write(self, words: str, middle: int, y: int, colour: int) -> None:
        glyphs = [GLYPHS[letter].split() for letter in words]
        x = middle - sum(len(rows[0]) + 1 for rows in glyphs) // 2
        for rows in glyphs:
            for down, row in enumerate(rows):
                for across in (at for at, mark in enumerate(row) if mark == "#"):
                    self.dot(x + across, y + down, colour)
            x += len(rows[0]) + 1

    def paste(self, other: "Canvas", x: int = 0, y: int = 0) -> None:
        self.image.paste(other.image, (x, y), Image.fromarray(other.colours != CLEAR))

    def area(self, points: str) -> Mask:
        stencil = Canvas(self.width, self.height)
        stencil.shape(points, BLACK)
        return np.not_equal(stencil.colours, CLEAR)

    def distance(self, x: float, y: float, across: float, down: float) -> Field:
        """How far each pixel is from a point, where 1 is on an oval with those radii."""
        return np.asarray(np.hypot((self.xs - x) / across, (self.ys - y) / down))

    def light(self, shades: ArrayLike) -> None:
        """Moves each pixel up or down its ramp, dithering between whole shades."""
        colours = self.colours
        dither = (self._threshold - 0.5) * _DITHERED_SHARE
        steps = np.floor(np.asarray(shades) + 0.5 + dither).astype(int)
        shade = colours % SHADES
        self.fill(colours != CLEAR, colours - shade + np.clip(shade + steps, 0, SHADES - 1))

    def tint(self, strength: Field, ramp: int) -> None:
        """Moves pixels to another ramp, all of them where the strength reaches 1."""
        colours = self.colours
        self.fill((strength > self._threshold) & (colours != CLEAR), ramp + colours % SHADES)

    def glow(self, x: int, y: int, across: int, down: int, shades: float) -> None:
        """A pool of light, or of shadow if the shades are negative."""
        self.light(shades * np.clip(1 - self.distance(x, y, across, down), 0, 1))

    def outlined(self, colour: int = BLACK) -> "Canvas":
        solid = np.pad(self.colours != CLEAR, 1)
        beside = solid[:-2, 1:-1] | solid[2:, 1:-1] | solid[1:-1, :-2] | solid[1:-1, 2:]
        self.fill(beside & ~solid[1:-1, 1:-1], colour)
        return self

    def enlarged(self, times: int) -> "Canvas":
        large = Canvas(self.width * times, self.height * times)
        large.image.paste(self.image.resize(large.image.size, Image.Resampling.NEAREST))
        return large

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        indexed = self.image.copy()
        indexed.putpalette(RGB)
        indexed.save(path, optimize=True, transparency=CLEAR)


def strip(frames: list[Canvas]) -> Canvas:
    """Frames side by side, as the tileset of an animated tile."""
    sheet = Canvas(frames[0].width * len(frames), frames[0].height)
    for index, frame in enumerate(frames):
        sheet.paste(frame, index * frame.width)
    return sheet
