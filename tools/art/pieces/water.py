"""Still and slow water: reflections, ripples and moving glints."""

import math

import numpy as np

from tools.art.kit import Box, Canvas, Colour, Jitter, Ramp, Svg, blob, ramp
from tools.art.kit.pixels import Noise

# Long, flat grains: the shape of small waves seen from the bank.
SWELL: Noise = ((1, 46, 2.6), (0.5, 16, 1.5))


def reflect(canvas: Canvas, surface: Svg, waterline: float, strength: float) -> None:
    """Mirror what is already painted above `waterline` into the shape `surface`."""
    stencil = Canvas(canvas.box, oversample=canvas.oversample, density=canvas.density)
    stencil.paint(surface)
    height, width = canvas.alpha.shape
    swell = canvas.noise(SWELL) * canvas.oversample
    choppiness = np.clip(1.5 + (canvas.ys - waterline) / 40, 1, 4)
    rows = (2 * waterline - canvas.ys - canvas.box.y) * canvas.oversample + swell
    columns = np.arange(width) + swell * choppiness
    mirrored = canvas.colour[
        np.clip(rows, 0, height - 1).astype(np.intp), np.clip(columns, 0, width - 1).astype(np.intp)
    ]
    amount = stencil.alpha * strength * (canvas.ys > waterline)
    canvas.colour += (mirrored - canvas.colour) * amount[..., None]


def wavelet(x: float, y: float, length: float, colour: Colour, opacity: float = 1) -> Svg:
    """One flat brush stroke, pointed at both ends."""
    half, depth = length / 2, 0.5 + length * 0.026
    left, right = (x - half, y), (x + half, y)
    outline = [left, left, (x - half * 0.2, y - depth), right, right, (x + half * 0.2, y + depth)]
    return blob(outline, colour, opacity)


def ripples(area: Box, colours: Ramp, count: int, length: float, phase: float | None = None) -> Svg:
    """Wavelets, longer towards the viewer. Given a `phase`, each swells, drifts and fades."""
    jitter = Jitter("ripples", *area)
    svg = ""
    for _ in range(count):
        nearness, colour = jitter.random(), ramp(colours, jitter.random())
        x = area.x + area.width * jitter.triangular()
        size = jitter.vary(length, 0.5) * (0.5 + nearness * 0.7)
        age = 0.5 if phase is None else (phase + jitter.random()) % 1
        swell = math.sin(math.pi * age)
        y = area.y + area.height * nearness
        svg += wavelet(x + (age - 0.5) * 14, y, size * (0.4 + 0.6 * swell), colour, 0.8 * swell)
    return svg
