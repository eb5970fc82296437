"""Indexed colour for a page. The usual palette would break so much pale paper into blotches."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy.cluster.vq import kmeans2, vq

from tools.art.kit.export import as_saved

PAPER_SHADES, INKS = 32, 223
# Paper is at least this red, green, blue and opaque.
DARKEST_PAPER = (228, 200, 150, 255)
SAMPLE = 12_000


def index_page(page: Image.Image) -> Image.Image:
    """An RGBA picture, with a share of its palette kept for the paper. Index 0 is clear."""
    pixels = np.array(as_saved(page, indexed=False))
    is_paper = (pixels >= DARKEST_PAPER).all(axis=2)
    is_ink = ~is_paper & (pixels[..., 3] > 0)
    indices, palette = np.zeros(is_paper.shape, np.uint8), bytes(4)
    for part, size in ((is_paper, PAPER_SHADES), (is_ink, INKS)):
        colours = pixels[part].astype(np.float32)
        entries = _commonest(colours, size)
        indices[part] = vq(colours, entries)[0] + len(palette) // 4
        palette += bytes(np.rint(entries).astype(np.uint8))
    indexed = Image.fromarray(indices)
    indexed.putpalette(palette, "RGBA")
    return indexed


def _commonest(colours: NDArray[np.float32], size: int) -> NDArray[np.float32]:
    sample = np.random.default_rng(0).choice(colours, SAMPLE)
    entries: NDArray[np.float32] = kmeans2(sample, size, minit="++", seed=0)[0]
    # What was solid must stay so, though its entry is shared with a few edge pixels.
    entries[entries[:, 3] > 250, 3] = 255
    return entries
