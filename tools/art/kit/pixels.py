"""Rasterising, and the array operations that paint effects are made of."""

import io
from functools import cache
from typing import Any

import numpy as np
import resvg_py
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from tools.art.kit.shapes import Svg

Pixels = NDArray[np.floating[Any]]

# A noise is a sum of (weight, grain width, grain height) layers, sized in units.
Noise = tuple[tuple[float, float, float], ...]
GRAIN: Noise = ((1, 1.1, 1.1),)
TOOTH: Noise = ((0.62, 1.1, 1.1), (0.45, 2.2, 3.5), (0.3, 5, 14))
MOTTLE: Noise = ((0.6, 45, 30), (0.45, 14, 9), (0.3, 3, 12))
WOBBLE: Noise = ((0.6, 9, 9), (0.4, 2.5, 2.5))
NOISE_TILE = 1024


def rasterise(svg: Svg, x: float, y: float, width: int, height: int, zoom: float) -> Pixels:
    """Straight RGBA, `width` by `height` samples at `zoom` samples a unit, from (x, y)."""
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{x} {y} {width / zoom} {height / zoom}">{svg}</svg>'
    )
    png = resvg_py.svg_to_bytes(svg_string=document, skip_system_fonts=True)
    picture = Image.open(io.BytesIO(bytes(png))).convert("RGBA")
    return np.asarray(picture, np.float32) / np.float32(255)


def blur(plane: Pixels, sigma: float) -> Pixels:
    if sigma < 2.5:
        plane = ndimage.gaussian_filter(plane, sigma, mode="nearest")
    else:
        # Three box blurs look Gaussian, and cost the same at any radius.
        for _ in range(3):
            plane = ndimage.uniform_filter(plane, int(sigma) * 2 + 1, mode="nearest")
    return plane


def shift(plane: Pixels, right: float, down: float) -> Pixels:
    """Move a plane, repeating its edge."""
    height, width = plane.shape
    rows = np.clip(np.arange(height) - round(down), 0, height - 1)
    columns = np.clip(np.arange(width) - round(right), 0, width - 1)
    return plane[rows][:, columns]


def warp_coarsely(pixels: Pixels, across: Pixels, down: Pixels) -> Pixels:
    """Fetch each pixel from the whole one nearest to where its offsets point."""
    height, width = down.shape
    rows = np.clip(np.rint(np.arange(height)[:, None] + down), 0, height - 1)
    columns = np.clip(np.rint(np.arange(width) + across), 0, width - 1)
    return pixels[rows.astype(np.intp), columns.astype(np.intp)]


def warp_smoothly(pixels: Pixels, across: Pixels, down: Pixels) -> Pixels:
    """Blend each straight RGBA pixel from the four around where its offsets point."""
    height, width = down.shape
    ys = np.clip(np.arange(height, dtype=np.float32)[:, None] + down, 0, height - 1.001)
    xs = np.clip(np.arange(width, dtype=np.float32) + across, 0, width - 1.001)
    corner = ys.astype(np.intp) * width + xs.astype(np.intp)
    flat = np.ascontiguousarray(pixels).reshape(-1, 4)
    warped: Pixels = flat.take(corner, axis=0)
    # Most of a piece is flat colour or empty, and needs no blending.
    # Seen as one complex number, a pixel's four floats are compared at once.
    whole = flat.view(np.complex128).ravel()
    first = whole.take(corner)
    mixed = np.zeros(down.shape, bool)
    for step in (1, width, width + 1):
        mixed |= whole.take(corner + step, mode="clip") != first
    right, low, corner = xs[mixed] % 1, ys[mixed] % 1, corner[mixed]
    blend = np.zeros((corner.size, 4), np.float32)
    for step, share in (
        (0, (1 - right) * (1 - low)),
        (1, right * (1 - low)),
        (width, (1 - right) * low),
        (width + 1, right * low),
    ):
        neighbour = flat.take(corner + step, axis=0, mode="clip")
        cover = neighbour[:, 3] * share
        neighbour[:, 3] = 1
        blend += neighbour * cover[:, None]
    blend[:, :3] /= np.maximum(blend[:, 3:], 1e-6)
    warped[mixed] = blend
    return warped


def smoothstep(values: Pixels, low: float, high: float) -> Pixels:
    t = np.clip((values - low) / (high - low), 0, 1)
    eased: Pixels = t * t * (3 - 2 * t)
    return eased


@cache
def noise_tile(noise: Noise, oversample: float) -> Pixels:
    """A seamless square of noise."""
    generator = np.random.default_rng(3)
    tile = np.zeros((NOISE_TILE, NOISE_TILE), np.float32)
    for weight, width, height in noise:
        white = np.fft.rfft2(generator.standard_normal(tile.shape))
        sigma = (height * oversample * 0.42, width * oversample * 0.42)
        layer = np.fft.irfft2(ndimage.fourier_gaussian(white, sigma, NOISE_TILE))
        tile += weight * layer / layer.std()
    return tile
