"""The swarm, which pours out of the jar and winds up around the moon."""

import math
from pathlib import Path

from tools.art.kit import Cell, Jitter, Point, Svg, ellipse, fade, place, star
from tools.art.props.firefly import firefly
from tools.art.props.glimmer import halo, save_effect

CELL = Cell(440, 440, feet=(206, 384))
FRAMES = 28
SWARM = 24
# From the jar's mouth.
MOON = (13, -223)
# The share of the animation for which each one flies. The rest is its wait in the jar.
FLIGHT = 0.66


def _path(index: int, age: float) -> Point:
    """All start on one widening spiral, and drift apart until they ring the moon."""
    jitter = Jitter("swarm", index)
    turn = math.tau * (1.7 * age**0.85 + (index * 0.382 % 1 - 0.5) * age**1.8)
    radius = jitter.vary(160, 0.2) * age**0.8
    climb = 1 - max(0, 1 - age) ** 1.7
    # The turns tip towards the viewer, so that the last one is nearly a circle.
    tip = 0.2 + 0.5 * age**2
    stray = min(1, 6 * age)
    x = MOON[0] * climb + radius * math.sin(turn) + jitter.spread(14) * stray
    return x, MOON[1] * climb + radius * tip * math.cos(turn) + jitter.spread(12) * stray


def _flier(index: int, frame: int) -> Svg:
    age = ((frame + 1) / FRAMES - (1 - FLIGHT) * index / SWARM) / FLIGHT
    if not 0 < age < 1:
        return ""
    size = Jitter("size", index).uniform(0.55, 1) * min(1, 0.5 + 4 * age, 0.3 + 4 * (1 - age))
    trail = "".join(
        ellipse(*_path(index, age - step * 0.007), 2.2 - step / 4, 2.2 - step / 4, "#ffe870", 0.7)
        for step in range(2, 7)
        if age > step * 0.007
    )
    x, y = _path(index, age)
    leftwards = _path(index, age + 0.01)[0] < x
    svg = trail + place(firefly((frame + index) / 3), x, y, size, mirror=leftwards)
    if age > 0.9:
        # Each ends as a star.
        return fade(svg, (1 - age) * 10) + star(x, y, 4 + 110 * (1 - age), "#fff4b0", waist=0.22)
    return svg


def _frame(frame: int) -> Svg:
    # The child holds an empty jar, so the light that drains from it is drawn here.
    light = halo(0, 19, 42, "#ffe860") + ellipse(0, 22, 13, 13, "#ffe050", 0.7)
    for index in range(3):
        light += place(firefly(frame / 3), 6 * math.sin(frame + index * 2), 13 + 8 * index, 0.5)
    lamp = fade(light, max(0, min(1, (13 - frame) / 6)))
    return lamp + "".join(_flier(index, frame) for index in range(SWARM))


def build(assets: Path) -> None:
    save_effect(assets, "fireflies", CELL, [_frame(frame) for frame in range(FRAMES)], fps=10)
