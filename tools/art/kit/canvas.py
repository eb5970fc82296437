"""A canvas that turns flat SVG shapes into gouache."""

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from PIL import Image

from tools.art.kit.colour import STENCIL, Colour, rgb
from tools.art.kit.geometry import Box, Point
from tools.art.kit.pixels import (
    MOTTLE,
    TOOTH,
    WOBBLE,
    Noise,
    Pixels,
    blur,
    noise_tile,
    rasterise,
    shift,
    smoothstep,
    warp_coarsely,
    warp_smoothly,
)
from tools.art.kit.shapes import Svg, ellipse

Region = tuple[slice, slice]
EVERYWHERE: Region = (slice(None), slice(None))
# Pixels to a unit: a room of 1280 by 720 units fills a screen of 1920 by 1080.
DENSITY = 1.5
# A piece's bounds are found from a rendering this many times smaller.
PROBE_STEP = 4
# The tone assumed to lie behind a transparent canvas, when a shadow falls there.
BACKDROP_TONE = 0.4


@dataclass(frozen=True)
class Style:
    """Where the light comes from, and the colours of lit edges and of shadows."""

    sun: Point = (-2000, -2000)
    rim: Colour = "#ffd98a"
    shadow: Colour = "#4a4a86"


class Haze(NamedTuple):
    """Air in front of a piece, from `top_amount` at y = `top` to `bottom_amount` at `bottom`."""

    colour: Colour
    top: float
    bottom: float
    top_amount: float
    bottom_amount: float


class Canvas:
    """A transparent window, `box`, onto a picture. Shapes use the picture's coordinates.

    It is painted with `oversample` samples to a unit, and finished with `density` pixels to one.
    """

    def __init__(
        self,
        box: Box,
        style: Style | None = None,
        oversample: float = DENSITY,
        density: float = DENSITY,
    ) -> None:
        self.box = box
        self.style = style or Style()
        self.oversample = oversample
        self.density = density
        height, width = round(box.height * oversample), round(box.width * oversample)
        # `colour` and `emission` (the share that ignores the light map) are premultiplied.
        self.colour: Pixels = np.zeros((height, width, 3), np.float32)
        self.alpha: Pixels = np.zeros((height, width), np.float32)
        self.emission: Pixels = np.zeros((height, width), np.float32)
        self.xs: Pixels = (box.x + np.arange(width) / oversample).astype(np.float32)[None, :]
        self.ys: Pixels = (box.y + np.arange(height) / oversample).astype(np.float32)[:, None]
        self._pieces = 0

    def paint(
        self,
        svg: Svg,
        *,
        form: float = 0,
        rim: float = 0,
        drop: float = 0,
        mottle: float = 0.035,
        wobble: float = 0.45,
        haze: Haze | None = None,
        sun: Point | None = None,
        rim_colour: Colour | None = None,
        form_strength: float = 0.62,
        drop_strength: float = 0.55,
        glowing: bool = False,
    ) -> None:
        """Paint shapes as one piece.

        `form` is the width of its shaded side, `rim` of its lit edge, and `drop` of the shadow
        it casts; `wobble` is how ragged its edge is. A `glowing` piece ignores the light map.
        """
        rendered = self._render(svg, 8 + drop * 4 + form, wobble)
        if rendered is None:
            return
        colour, cover, region = rendered
        tooth = self.noise(TOOTH, region)
        away_x, away_y = self._away_from(sun or self.style.sun, region)
        shadow = rgb(self.style.shadow)

        def moved(softness: float, right: float, down: float) -> Pixels:
            zoom = self.oversample
            return shift(blur(cover, softness * zoom), right * zoom, down * zoom)

        # Each piece reads its own part of the noise, or one stain would run across them all.
        self._pieces += 1
        stain = self.noise(MOTTLE, region, offset=self._pieces * 37)
        colour = colour * (1 + mottle * (stain + 0.35 * tooth))[..., None]
        if form:
            edge = 1 - moved(form * 0.55, -away_x * form, -away_y * form)
            amount = _dry_brush(edge, tooth, 0.15, 0.8) * form_strength
            colour *= 1 - amount + amount * shadow
        if rim:
            edge = 1 - moved(rim * 0.45, away_x * rim, away_y * rim)
            light = rgb(rim_colour or self.style.rim) * rgb("#b8a98a")
            colour += (1 - colour) * _dry_brush(edge, tooth, 0.35, 0.85) * light
        if haze:
            depth = (self.ys[region[0]] - haze.top) / (haze.bottom - haze.top) + 0.035 * tooth
            air = np.interp(depth, (0, 1), (haze.top_amount, haze.bottom_amount))
            colour += (rgb(haze.colour) - colour) * air[..., None]
        if drop:
            cast = moved(drop * 0.7, away_x * drop * 0.6, drop * 0.8)
            self._multiply(region, cast * drop_strength, shadow * 0.8)
        self.colour[region] += (colour - self.colour[region]) * cover[..., None]
        self.alpha[region] += (1 - self.alpha[region]) * cover
        self.emission[region] += (glowing - self.emission[region]) * cover

    def wash(
        self,
        svg: Svg,
        *,
        softness: float = 6,
        strength: float = 0.5,
        mode: Literal["multiply", "screen", "dodge"] = "multiply",
        colour: Colour | None = None,
        grain: float = 0.12,
    ) -> None:
        """Lay a blurred glaze: a shadow (multiply), a mist (screen) or a sunny patch (dodge).

        Only the outline of `svg` matters. The colour defaults to the style's shadow.
        """
        rendered = self._render(svg, softness * 3 + 4, 0.8)
        if rendered is None:
            return
        _, cover, region = rendered
        cover = blur(cover, softness * self.oversample)
        speckle = grain * self.noise(TOOTH, region) * np.minimum(cover * 3, 1) * (1.1 - cover)
        amount = np.clip(cover + speckle, 0, 1) * strength
        tint = rgb(colour or self.style.shadow)
        if mode == "multiply":
            self._multiply(region, amount, tint)
        elif mode == "screen":
            self._screen(region, amount, tint)
        else:
            self.colour[region] *= 1 + amount[..., None] * tint

    def shade(
        self,
        x: float,
        y: float,
        rx: float,
        ry: float,
        *,
        softness: float = 4,
        strength: float = 0.8,
        colour: Colour | None = None,
    ) -> None:
        """Wash in an oval of shadow, such as lies under anything standing on the ground."""
        self.wash(
            ellipse(x, y, rx, ry, STENCIL), softness=softness, strength=strength, colour=colour
        )

    def glow(
        self, x: float, y: float, radius: float, colour: Colour, strength: float, squash: float = 1
    ) -> None:
        """Add a round halo. It fades out at about twice `radius`: leave it that much room."""
        amount = falloff(self.xs - x, (self.ys - y) / squash, radius) * strength
        self._screen(EVERYWHERE, amount, rgb(colour))

    def noise(self, noise: Noise, region: Region = EVERYWHERE, offset: int = 0) -> Pixels:
        """Noise fixed to the picture's coordinates, so that all its canvases agree."""
        tile = noise_tile(noise, self.oversample)
        rows = np.arange(self.alpha.shape[0])[region[0]] + round(self.box.y * self.oversample)
        columns = np.arange(self.alpha.shape[1])[region[1]] + round(self.box.x * self.oversample)
        return tile[(rows + offset) % len(tile)][:, (columns + offset) % len(tile)]

    def straight_colour(self) -> Pixels:
        """The colours with their alpha divided out."""
        return np.clip(self.colour / np.maximum(self.alpha, 1e-4)[..., None], 0, 1)

    def image(self, colour: Pixels | None = None) -> Image.Image:
        """The canvas as RGBA at its final size, optionally with other (straight) colours."""
        channels = np.dstack([self.straight_colour() if colour is None else colour, self.alpha])
        picture = Image.fromarray(np.rint(np.clip(channels, 0, 1) * 255).astype(np.uint8))
        size = round(self.box.width * self.density), round(self.box.height * self.density)
        return picture.resize(size, Image.Resampling.LANCZOS)

    def _render(
        self, svg: Svg, margin: float, wobble: float
    ) -> tuple[Pixels, Pixels, Region] | None:
        """The colour, coverage and place of some shapes; None if they miss the canvas."""
        box, zoom = self.box, self.oversample
        probe_size = math.ceil(box.width / PROBE_STEP), math.ceil(box.height / PROBE_STEP)
        rows, columns = np.nonzero(
            rasterise(svg, box.x, box.y, *probe_size, 1 / PROBE_STEP)[..., 3]
        )
        if not rows.size:
            return None
        top, left = (max(0, int((at.min() * PROBE_STEP - margin) * zoom)) for at in (rows, columns))
        bottom, right = (
            min(limit, int(((at.max() + 1) * PROBE_STEP + margin) * zoom))
            for at, limit in zip((rows, columns), self.alpha.shape, strict=True)
        )
        width, height = right - left, bottom - top
        region = (slice(top, bottom), slice(left, right))
        pixels = rasterise(svg, box.x + left / zoom, box.y + top / zoom, width, height, zoom)
        if wobble:
            down = self.noise(WOBBLE, region) * wobble * zoom
            across = self.noise(WOBBLE, region, offset=411) * wobble * zoom
            # Whole samples leave steps in an edge, which only scaling down would hide.
            warp = warp_coarsely if zoom > self.density else warp_smoothly
            pixels = warp(pixels, across, down)
        return pixels[..., :3], pixels[..., 3], region

    def _away_from(self, sun: Point, region: Region) -> Point:
        across = float(self.xs[0, region[1]].mean()) - sun[0]
        down = float(self.ys[region[0]].mean()) - sun[1]
        distance = math.hypot(across, down) + 1e-6
        # Light always comes a little from above: a piece lit from below looks wrong.
        return across / distance, max(down / distance, 0.45)

    def _multiply(self, region: Region, amount: Pixels, tint: Pixels) -> None:
        self.colour[region] *= 1 - amount[..., None] * (1 - tint)
        # Bare canvas has nothing to darken, so it takes a dark film that does the same job.
        film = (1 - self.alpha[region]) * amount
        self.colour[region] += film[..., None] * (tint - tint.min()) * BACKDROP_TONE
        self.alpha[region] += film * (1 - tint.min())

    def _screen(self, region: Region, amount: Pixels, tint: Pixels) -> None:
        self.colour[region] += (1 - np.clip(self.colour[region], 0, 1)) * amount[..., None] * tint
        film = (1 - self.alpha[region]) * amount * tint.max()
        self.alpha[region] += film
        self.emission[region] += film


def falloff(across: Pixels, down: Pixels, radius: float) -> Pixels:
    """A bell: 1 at no distance, about a third at `radius`."""
    bell: Pixels = np.exp(-((across / radius) ** 2)) * np.exp(-((down / radius) ** 2))
    return bell


def _dry_brush(edge: Pixels, tooth: Pixels, low: float, high: float) -> Pixels:
    """Break a smooth gradient up on the paper's tooth."""
    return smoothstep(edge + 0.11 * tooth * np.minimum(1, edge * 5), low, high)[..., None]
