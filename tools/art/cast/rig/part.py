"""The inked pieces that a figure is stacked from, and how a stack becomes a picture."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from PIL import Image

from tools.art.kit import Box, Canvas, Colour, Style, Svg, clip, mix, place
from tools.art.kit.pixels import rasterise

INK = "#2e1a2c"
CREAM = "#fff6e4"
# A warm shadow keeps skin alive; the room's light cools it later.
DAYLIGHT = Style(sun=(-1500, -2000), shadow="#8c5890")


@dataclass(frozen=True)
class Part:
    """Shapes shaded as one solid: `form` wide on its dark side, casting a shadow `drop` long."""

    svg: Svg
    form: float = 3
    drop: float = 1.6
    depth: float = 0.55
    mottle: float = 0.022


Figure = list[Part]


def flat(svg: Svg) -> Part:
    """Markings that lie on the part below, with no shading of their own."""
    return Part(svg, form=0, drop=0, mottle=0)


def skin(svg: Svg, form: float = 4) -> Part:
    """A smooth, lightly shaded part: brush marks on a face look like dirt."""
    return Part(svg, form=form, depth=0.3, mottle=0.006)


def moved(
    parts: Iterable[Part], x: float = 0, y: float = 0, scale: float = 1, angle: float = 0
) -> Figure:
    return [
        replace(
            part,
            svg=place(part.svg, x, y, scale, angle),
            form=part.form * scale,
            drop=part.drop * scale,
        )
        for part in parts
    ]


def darker(colour: Colour, amount: float = 0.3) -> Colour:
    return mix(colour, "#3a1c44", amount)


def lighter(colour: Colour, amount: float = 0.3) -> Colour:
    return mix(colour, "#fff2c8", amount)


def contour(shapes: Svg, colour: Colour, width: float = 1.05) -> Svg:
    """The line that shows around `shapes` once they are drawn over it, heavier underneath."""
    ink = mix(colour, "#341428", 0.72)
    return (
        f'<g transform="translate(0 .25)" stroke="{ink}" stroke-width="{width * 2}" '
        f'stroke-linejoin="round">{shapes}</g>'
    )


def inked(shapes: Svg, colour: Colour, markings: Svg = "", width: float = 1.05) -> Svg:
    """Shapes with one outline around them all, and `markings` kept inside it."""
    return contour(shapes, colour, width) + shapes + (clip(shapes, markings) if markings else "")


def render(figure: Figure, box: Box) -> Image.Image:
    canvas = Canvas(box, DAYLIGHT)
    for part in figure:
        canvas.paint(
            part.svg,
            form=part.form,
            drop=part.drop,
            mottle=part.mottle,
            wobble=0,
            form_strength=part.depth,
            drop_strength=0.5,
        )
    colour = canvas.straight_colour()
    # Parts shade each other, but their shadows must not hang in the air around the figure.
    height, width = canvas.alpha.shape
    whole = "".join(part.svg for part in figure)
    canvas.alpha = rasterise(whole, box.x, box.y, width, height, canvas.oversample)[..., 3]
    return canvas.image(colour)
