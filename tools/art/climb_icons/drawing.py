"""A drawing is layers of shapes around the origin. Painting scales it to fill its icon."""

import numpy as np
from PIL import Image

from tools.art.icons.finish import OUTLINE, SIZE, blank_icon, solid, sparkle
from tools.art.interface.ink import outline
from tools.art.kit import Box, Canvas, Style, Svg, place, rgb

Glint = tuple[float, float, float]

ICON_SPAN = 113
SILHOUETTE_SPAN = 100
SILHOUETTE_COLOUR = "#8a5c3c"
SILHOUETTE_OPACITY = 0.34
# No drawing strays further than this from its origin.
REACH = 130


class Drawing:
    """Each layer is shaded as one solid. `glints` are in the finished icon's units.

    `inked` draws a line between layers, for those too alike in colour to be told apart.
    """

    def __init__(
        self, *layers: Svg, tilt: float = 0, glints: tuple[Glint, ...] = (), inked: bool = False
    ) -> None:
        self.layers = [place(layer, angle=tilt) for layer in layers]
        self.glints = glints
        self.inked = inked

    def fitted(self, span: float) -> list[Svg]:
        """The layers, centred in the icon and `span` units across at their widest."""
        trial = Canvas(Box(0, 0, 2 * REACH, 2 * REACH), Style(), oversample=1)
        trial.paint(place("".join(self.layers), REACH, REACH), wobble=0)
        covered = np.argwhere(trial.alpha > 0.3) - REACH
        first, last = covered.min(axis=0), covered.max(axis=0) + 1
        scale = span / (last - first).max()
        y, x = SIZE / 2 - scale * (first + last) / 2
        return [place(layer, x, y, scale) for layer in self.layers]


def _ink_around(canvas: Canvas, layer: Svg) -> None:
    stencil = blank_icon()
    stencil.paint(layer, wobble=0)
    outline(stencil, 1.8)
    ink = rgb(OUTLINE) * canvas.alpha[..., None]
    canvas.colour += (ink - canvas.colour) * stencil.alpha[..., None]


def paint_icon(drawing: Drawing) -> Image.Image:
    canvas = blank_icon()
    bare = blank_icon()
    for depth, layer in enumerate(drawing.fitted(ICON_SPAN)):
        if depth and drawing.inked:
            _ink_around(canvas, layer)
        solid(canvas, layer, drop=2 if depth else 0)
        solid(bare, layer)
    # Layers shade each other, but a shadow that missed them would blur the outline.
    canvas.colour = canvas.straight_colour() * bare.alpha[..., None]
    canvas.alpha = bare.alpha
    if drawing.glints:
        sparkle(canvas, *drawing.glints)
    outline(canvas, 2.2, OUTLINE)
    return canvas.image()


def paint_silhouette(drawing: Drawing) -> Image.Image:
    canvas = blank_icon()
    canvas.paint("".join(drawing.fitted(SILHOUETTE_SPAN)), wobble=0)
    cover = canvas.image().getchannel("A")
    picture = Image.new("RGBA", cover.size, SILHOUETTE_COLOUR)
    picture.putalpha(cover.point(lambda alpha: round(alpha * SILHOUETTE_OPACITY)))
    return picture
