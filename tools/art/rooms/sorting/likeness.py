"""Painting one of the cast into scenery."""

from dataclasses import replace

from tools.art.cast.rig.part import Figure
from tools.art.kit import Canvas, Svg, clip, place


def facing_left(figure: Figure) -> Figure:
    return [replace(part, svg=place(part.svg, mirror=True)) for part in figure]


def paint_figure(canvas: Canvas, figure: Figure, window: Svg) -> None:
    """Only what lies inside `window` is painted."""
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
