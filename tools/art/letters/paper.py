"""The sheet itself, still creased from being a bird."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from tools.art.cast.paper_bird import PAPER, UNDERSIDE, WAX
from tools.art.kit import Box, Canvas, Jitter, Point, Svg, blob, clip, line, mix, polygon, ring
from tools.art.kit.pixels import GRAIN, TOOTH, rasterise, smoothstep
from tools.art.letters.crayon import oval

# Each is the end of a fold, so the edge kinks there.
EDGE = (
    *((142, 104), (392, 108), (640, 96), (890, 104), (1134, 92), (1132, 402)),
    *((1146, 702), (890, 702), (640, 710), (390, 702), (136, 708), (146, 402)),
)
MIDDLE = (640, 402)
CROSS_FOLDS = ((11, 2), (2, 5), (5, 8), (8, 11))


def letter(screen: Box, drawing: Svg) -> Image.Image:
    canvas = Canvas(screen)
    canvas.paint(polygon(EDGE, PAPER), drop=14, mottle=0.012, wobble=0.5)
    rub_on(canvas, drawing)
    crease(canvas, EDGE, MIDDLE)
    canvas.paint(blob(oval(1094, 590, 36, 36, bumps=7), WAX), form=6, rim=2, drop=3)
    crown = polygon("1080,600 1077,580 1087,588 1094,576 1101,588 1111,580 1108,600", "#f47c6c")
    canvas.paint(ring(1094, 590, 25, 25, "#982438", 2.5) + crown, drop=1, wobble=0.1)
    return canvas.image()


def rub_on(canvas: Canvas, drawing: Svg) -> None:
    """Wax catches only on the paper's tooth."""
    height, width = canvas.alpha.shape
    wax = rasterise(drawing, canvas.box.x, canvas.box.y, width, height, canvas.oversample)
    tooth = 0.6 * canvas.noise(TOOTH) + 0.6 * canvas.noise(GRAIN)
    caught = wax[..., 3] * (0.3 + 0.7 * smoothstep(tooth, -1.5, 0.2))
    canvas.colour *= 1 - caught[..., None] * np.clip(1 - wax[..., :3], 0, 1)


def crease(canvas: Canvas, edge: Sequence[Point], middle: Point, depth: float = 1) -> None:
    """`edge` is twelve points, laid out as `EDGE` is. `depth` scales the shading of the folds."""
    jitter = Jitter("creases")
    corners = [edge[index] for index in (0, 2, 4, 5, 6, 8, 10, 11)]
    for index, corner in enumerate(corners):
        facet = polygon([middle, corner, corners[index - 1]], PAPER)
        strength = depth * (jitter.uniform(0.14, 0.26) if index % 2 else 0.03)
        canvas.wash(facet, softness=0.8, strength=strength, colour=UNDERSIDE, grain=0.03)
    folds = [(middle, corner) for corner in corners]
    folds += [(edge[start], edge[end]) for start, end in CROSS_FOLDS]
    valleys = "".join(
        line(fold, mix(UNDERSIDE, "#6c5070", 0.3), 1.4, 0.3 * depth) for fold in folds
    )
    ridges = "".join(line(np.add(fold, (1.5, 1.5)), "#ffffff", 1.4, 0.4) for fold in folds)
    canvas.paint(clip(polygon(edge, PAPER), valleys + ridges), mottle=0, wobble=0.3)
