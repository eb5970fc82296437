"""Indexed colour, which takes a third of the bytes. Pillow's own RGBA palettes band badly."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy.cluster.vq import vq

# Rows of red, green and blue times alpha, so that no entry is spent on what hardly shows.
Colours = NDArray[np.float32]

PALETTE_SIZES = (63, 95, 127, 175, 255)
# A root mean square distance between colours, in levels out of 255, that the grain hides.
UNSEEN_ERROR = 3.2
# Alpha is weighted up, because a ragged shadow shows more than a wrong shade.
WEIGHTS = np.array((1, 1, 1, 2), np.float32)
SAMPLE = 16_000
REFINEMENTS = 10


def index_colours(picture: Image.Image) -> Image.Image:
    """An RGBA picture with the smallest palette that does it justice. Index 0 is clear."""
    pixels = np.array(picture)
    visible = pixels[..., 3] > 0
    if not visible.any():
        return picture
    packed, places, counts = np.unique(
        pixels[visible].view(np.uint32).ravel(), return_inverse=True, return_counts=True
    )
    colours = _weighed(packed.view(np.uint8).reshape(-1, 4))
    # Damped, so that a small bright flame holds its own against a wide faint glow.
    importance = (np.sqrt(counts) * colours[:, 3]).astype(np.float32)
    for size in PALETTE_SIZES:
        palette = colours if len(colours) <= size else _fit(colours, importance, size)
        nearest, errors = vq(colours, palette)
        if np.average(errors**2, weights=importance) <= UNSEEN_ERROR**2:
            break

    indices = np.zeros(visible.shape, np.uint8)
    indices[visible] = nearest[places] + 1
    indexed = Image.fromarray(indices)
    indexed.putpalette(bytes(4) + _entries(palette), "RGBA")
    return indexed


def in_colours_of(model: Image.Image, picture: Image.Image) -> Image.Image:
    """An RGBA picture, redone in only the colours that `model` has."""
    palette = np.unique(np.array(model.convert("RGBA")).reshape(-1, 4), axis=0)
    pixels = np.array(picture)
    nearest, _ = vq(_weighed(pixels.reshape(-1, 4)), _weighed(palette))
    return Image.fromarray(palette[nearest].reshape(pixels.shape))


def _weighed(rows: NDArray[np.uint8]) -> Colours:
    colours = rows.astype(np.float32)
    colours[:, :3] *= colours[:, 3:] / 255
    colours *= WEIGHTS
    return colours


def _fit(colours: Colours, importance: NDArray[np.float32], size: int) -> Colours:
    """K-means, seeded each time with the colour that is worst served so far."""
    chosen = np.random.default_rng(0).permutation(len(colours))[:SAMPLE]
    sample, weights = colours[chosen], importance[chosen] ** 0.75
    palette = np.empty((size, 4), np.float32)
    misses = np.full(len(sample), 1e6, np.float32)
    for entry in range(size):
        palette[entry] = sample[np.argmax(misses * weights**0.5)]
        misses = np.minimum(misses, ((sample - palette[entry]) ** 2).sum(axis=1))
    for _ in range(REFINEMENTS):
        nearest, _ = vq(sample, palette)
        totals = np.bincount(nearest, weights, size)
        sums = np.stack([np.bincount(nearest, weights * band, size) for band in sample.T], axis=1)
        used = totals > 0
        palette[used] = sums[used] / totals[used, None]
    return palette


def _entries(palette: Colours) -> bytes:
    entries = palette / WEIGHTS
    entries[:, :3] *= 255 / entries[:, 3:]
    # What was solid must stay so, though its entry is shared with a few edge pixels.
    entries[entries[:, 3] > 250, 3] = 255
    return bytes(np.rint(entries.clip(0, 255)).astype(np.uint8))
