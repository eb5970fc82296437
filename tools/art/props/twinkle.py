"""A glint that flares, turns and scatters."""

from pathlib import Path

from tools.art.cast.rig.limbs import along
from tools.art.kit import Cell, Svg, place, star
from tools.art.props.glimmer import halo, save_effect

CELL = Cell(96, 96, feet=(48, 48))
SIZES = (0.15, 0.5, 1, 0.88, 0.66, 0.46, 0.28, 0.12, 0)


def _glint(radius: float) -> Svg:
    # The amber edge keeps it visible against a pale sky.
    return star(0, 0, radius, "#f8b030", waist=0.22) + star(
        0, 0, radius * 0.84, "#ffffff", waist=0.17
    )


def _frame(frame: int) -> Svg:
    size = SIZES[frame]
    cross = place(_glint(22 * size), angle=45) + _glint(44 * size)
    svg = halo(0, 0, 40 * size, "#fff0a0") + place(cross, angle=frame * 7 - 14)
    if frame > 2:
        for turn in (25, 105, 160, 235, 310):
            svg += place(_glint(14 - 1.3 * frame), *along((0, 0), turn, 14 + 3.4 * frame))
    return svg


def build(assets: Path) -> None:
    save_effect(assets, "twinkle", CELL, [_frame(frame) for frame in range(len(SIZES))], fps=15)
