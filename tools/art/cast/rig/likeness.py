"""Painting one of the cast into scenery."""

from dataclasses import replace

from tools.art.cast.rig.part import Figure
from tools.art.kit import Canvas, Svg, clip, place


def facing_left(figure: Figure) -> Figure:
    return [replace(part, svg=place(part.svg, mirror=True)) for part in figure]


def paint_figure(canvas: Canvas, figure: Figure, shadow: float = 0, mottle: float = 0.015) -> None:
    """`shadow` is the softness of one that lies evenly all round it. `mottle` is the least."""
    if shadow:
        canvas.wash("".join(part.svg for part in figure), softness=shadow, strength=1)
    for part in figure:
        canvas.paint(
            part.svg,
            form=part.form,
            drop=part.drop,
            mottle=max(part.mottle, mottle) if mottle else 0,
            wobble=0.15,
            form_strength=part.depth,
            drop_strength=0.45,
        )


def paint_figure_within(canvas: Canvas, figure: Figure, window: Svg) -> None:
    """Only what lies inside `window` is painted, with crisp edges and lighter shading."""
    for part in figure:
        canvas.paint(
            clip(window, part.svg),
            form=part.form,
            drop=part.drop,
            mottle=part.mottle,
            wobble=0,
            form_strength=part.depth * 0.7,
            drop_strength=0.4,
        )
