"""A quill and thin watercolour. White stands for bare paper."""

import math

import numpy as np

from tools.art.kit import Canvas, Colour, Jitter, Points, Svg, ellipse, limb, polygon, spline
from tools.art.kit.pixels import MOTTLE, TOOTH, rasterise

BARE = "#ffffff"
INK = "#3c3470"
RED, BRASS, SKY, SKIN, GREEN = "#e86458", "#f8c444", "#b4d8ff", "#fcd0b0", "#70bca0"


def quill(points: Points, width: float = 2.2, colour: Colour = INK) -> Svg:
    """A line that swells and thins as the nib is pressed."""
    path = spline(points, closed=False, steps=4)
    travelled = np.cumsum(np.hypot(*np.diff(path, axis=0, prepend=path[:1]).T))
    start = Jitter("nib", *path[0]).uniform(0, math.tau)
    pressed = np.column_stack([path, width * (1 + 0.28 * np.sin(start + travelled / 11))]).tolist()
    tips = "".join(
        ellipse(x, y, nib / 2, nib / 2, colour) for x, y, nib in (pressed[0], pressed[-1])
    )
    return limb(pressed, colour) + tips


def tinted(points: Points, colour: Colour, width: float = 2.2) -> Svg:
    """Outlined and washed with colour. It hides what is behind it."""
    edge = spline(points, steps=4)
    return polygon(edge, colour) + quill(np.vstack([edge, edge[:1]]), width)


def round_tinted(x: float, y: float, rx: float, ry: float, colour: Colour, width: float = 2) -> Svg:
    turns = [math.tau * step / 8 for step in range(8)]
    return tinted([(x + rx * math.cos(at), y + ry * math.sin(at)) for at in turns], colour, width)


def blot(x: float, y: float, radius: float) -> Svg:
    """Lumpy and not spiky, lest it be taken for the sun or the star of the bells."""
    jitter, svg = Jitter("blot", x, y), ellipse(x, y, radius * 1.1, radius * 0.85, INK)
    for across, down, size in (
        (-0.95, 0.35, 0.5),
        (-0.5, -0.55, 0.45),
        (0.55, -0.5, 0.52),
        (1.1, 0.4, 0.36),
        (0.2, 0.65, 0.42),
        (-1.5, 0.55, 0.22),
        (1.5, -0.6, 0.12),
        (-1.3, -0.6, 0.09),
        (0.9, 1.05, 0.1),
    ):
        lobe = radius * jitter.vary(size)
        svg += ellipse(x + radius * across, y + radius * down, lobe * 1.1, lobe, INK)
    return svg


def soak(canvas: Canvas, drawing: Svg) -> None:
    """Ink darkens the paper unevenly, and lets its stains show through."""
    height, width = canvas.alpha.shape
    ink = rasterise(drawing, canvas.box.x, canvas.box.y, width, height, canvas.oversample)
    flow = 0.92 + 0.035 * canvas.noise(TOOTH) + 0.04 * canvas.noise(MOTTLE, offset=200)
    taken = ink[..., 3] * np.clip(flow, 0, 1)
    canvas.colour *= 1 - taken[..., None] * (1 - ink[..., :3])
