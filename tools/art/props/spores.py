"""A soft puff of spores, which billows out and thins to specks."""

from pathlib import Path

from tools.art.cast.rig.limbs import along
from tools.art.kit import Cell, Jitter, Svg, ellipse, fade
from tools.art.props.glimmer import halo, save_effect

CELL = Cell(220, 150, feet=(110, 110))
FRAMES = 10


def _frame(age: float) -> Svg:
    jitter = Jitter("spores")
    spread = 1 - (1 - age) ** 4
    shadows = lights = specks = ""
    for turn in range(84, 280, 9):
        x, y = along((0, 0), turn + jitter.spread(8), jitter.uniform(26, 86) * spread)
        y, size = y * 0.7 - 14 * age, jitter.vary(14, 0.45) * min(0.5 + 2 * age, 1.7 * (1.08 - age))
        shadows += halo(x, y, size * 1.7, "#e0c8f0")
        lights += ellipse(
            x - size * 0.14, y - size * 0.18, size * 0.82, size * 0.72, "#fff4dc", 0.6
        )
    for _ in range(26):
        x, y = along((0, 0), jitter.uniform(75, 285), jitter.uniform(45, 102) * spread)
        y, size = y * 0.8 - 16 * age, jitter.uniform(1.2, 2.6)
        specks += halo(x, y, size * 3, "#ffe8a0", 0.6) + ellipse(x, y, size, size, "#fffbe8")
    return fade(shadows + lights, 0.9 * (1 - age**1.6)) + fade(specks, min(1, 3 * (1 - age)))


def build(assets: Path) -> None:
    save_effect(assets, "spores", CELL, [_frame((n + 0.6) / FRAMES) for n in range(FRAMES)], fps=14)
