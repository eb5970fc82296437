"""The letter from the castle, folded into a bird and still wearing its red seal."""

import math
from pathlib import Path
from typing import NamedTuple

from tools.art.cast.rig.feelings import drop
from tools.art.cast.rig.moods import Mood, save_mood_portraits
from tools.art.cast.rig.motion import tumbled
from tools.art.cast.rig.part import CREAM, INK, Figure, Part, darker, flat, inked, lighter, moved
from tools.art.cast.rig.sheets import Medallion, save_portrait, save_sheet
from tools.art.kit import (
    Cell,
    Clip,
    Colour,
    Jitter,
    Points,
    Svg,
    ellipse,
    line,
    place,
    polygon,
    ring,
)

PAPER = "#fff4d8"
FOLD = "#ecd4a8"
UNDERSIDE = "#cfb094"
HANDWRITING = "#4c4c94"
WAX = "#d03438"
# The bird is drawn around the middle of its body, this far above its lowest point.
KEEL = 17
FLAP_FRAMES = 8
CELL = Cell(120, 130, feet=(60, 100))
MEDALLION = Medallion("#7c8cd0", (1, -28), 2)


class Air(NamedTuple):
    """How a mood shows: its `eye` when open, the tilt of its head, and how high its wings go."""

    name: str
    eye: Svg
    nod: float = 0
    lift: float = 0.75
    gape: float = 0


BEADY = ellipse(2, -2, 2, 2.4, INK) + ellipse(1.4, -2.9, 0.75, 0.75, CREAM)
SAUCER = inked(ellipse(1.5, -2.6, 4, 4.4, "#ffffff"), INK, ellipse(2.4, -2.4, 1.3, 1.5, INK), 0.4)
CALM = Air("calm", BEADY)
AIRS = (
    Air("happy", line("-.8,-1 1.8,-4 4.4,-1", INK, 1.2), nod=-16, lift=0.95, gape=0.6),
    Air(
        "worried", BEADY + line("-2,-4.6 1,-5.6 3.6,-8", INK, 1.1) + drop(-9, -9, 0.7, -30), 10, 0.3
    ),
    Air("amazed", SAUCER + line("-2,-10 1,-12 4,-11", INK, 1), nod=-8, lift=1, gape=0.9),
)


def _facet(corners: Points, colour: Colour, markings: Svg = "") -> Svg:
    return inked(polygon(corners, colour), UNDERSIDE, markings, width=0.6)


def _handwriting(left: float, top: float, width: float, lines: int) -> Svg:
    script = ""
    for row in range(lines):
        jitter, x, y = Jitter("handwriting", left, row), left, top + row * 5
        while x < left + width:
            letters = jitter.randint(5, 9)
            word = [(x + at * 1.1, y - at % 2 * jitter.uniform(0.8, 2.6)) for at in range(letters)]
            script += line(word, HANDWRITING, 0.6, 0.85)
            x += letters * 1.1 + 2
    return script


def _wing(lift: float, *, near: bool) -> Part:
    """`lift` runs from 1, straight up, to -1. The writing is on the side seen while it is up."""
    tip, wrist = (-21, -4 - 40 * lift), (5, -4 - 26 * lift)
    if not near:
        tip, wrist = (-6, tip[1] - 3), (13, wrist[1] - 2)
    bright, dull = (PAPER, FOLD) if near else (FOLD, UNDERSIDE)
    script = place(_handwriting(-20, -32, 30, 7), 0, -4, squash=lift) if near else ""
    return Part(
        _facet([(-14, -3), tip, (8, -4)], bright, script)
        + _facet([(8, -4), tip, wrist], dull if lift > 0 else bright),
        form=0,
        drop=1.2,
    )


def _seal(x: float, y: float) -> Part:
    turns = (math.tau * step / 9 for step in range(9))
    wax = "".join(ellipse(4.2 * math.cos(at), 4.2 * math.sin(at), 2.2, 2.2, WAX) for at in turns)
    crown = polygon("-2.4,1.8 -2.8,-1.8 -1.2,0 0,-2.4 1.2,0 2.8,-1.8 2.4,1.8", lighter(WAX, 0.55))
    stamp = ring(0, 0, 4.2, 4.2, darker(WAX), 0.7) + crown
    return Part(place(inked(wax + ellipse(0, 0, 4, 4, WAX), WAX, stamp, 0.5), x, y), 1, drop=0.8)


def _head(gape: float, nod: float, eye: Svg, *, blinking: bool) -> Figure:
    jaw = place(_facet("0,-1 10,1.5 -1,3.6", UNDERSIDE), 6, 0, angle=34 * gape)
    skull = _facet("-7,-2 -1,-9 7,-6 8,3 -1,7", PAPER)
    beak = place(_facet("0,-5 13,2.4 0,2", "#f4c070"), 6.5, -1, angle=-12 * gape)
    if blinking:
        eye = line("0,-2 2,-.8 4,-2", INK, 0.9)
    cheek = ellipse(0, 2.4, 2.4, 1.5, WAX, 0.25)
    return moved([Part(jaw + skull + beak, form=0, drop=0.8), flat(cheek + eye)], 20, -19, 1, nod)


def bird(
    lift: float,
    *,
    tail: float = 0,
    nod: float = 0,
    gape: float = 0,
    blinking: bool = False,
    air: Air = CALM,
) -> Figure:
    """The bird with its keel on the origin."""
    fan = _facet("4,-2 -22,-18 -19,-6 2,7", FOLD) + _facet("4,2 -19,-6 -25,-1 4,9", PAPER)
    body = (
        _facet("-17,-3 8,-5 2,17 -12,8", FOLD, _handwriting(-16, 3, 20, 3))
        + _facet("6,-4 14,-22 24,-14 21,3 2,17", PAPER)
        + _facet("24,-14 21,3 2,17 17,0", FOLD)
    )
    parts = [
        _wing(lift, near=False),
        Part(place(fan, -13, -1, angle=tail), form=0, drop=0),
        Part(body, form=2, depth=0.25, drop=1),
        _seal(13, 2),
        *_head(gape, nod + air.nod, air.eye, blinking=blinking),
        _wing(lift, near=True),
    ]
    return moved(parts, y=-KEEL)


def _flapping(pitch: float, bob: float, air: Air = CALM, gape: float = 0) -> list[Figure]:
    frames = []
    for frame in range(FLAP_FRAMES):
        turn = math.tau * frame / FLAP_FRAMES
        figure = bird(
            0.08 + 0.88 * math.cos(turn),
            tail=9 * math.sin(turn),
            nod=-pitch * 0.7,
            gape=gape,
            air=air,
        )
        # The body rises on the downstroke.
        frames.append(moved(figure, -pitch * 0.3, bob * (math.cos(turn - 0.8) - 1), angle=pitch))
    return frames


def _feeling(air: Air) -> Mood[Figure]:
    faces = ((air.gape, False), (air.gape, True), (1, False), (0.3, False))
    return Mood(
        air.name, [bird(air.lift, gape=gape, blinking=shut, air=air) for gape, shut in faces]
    )


def _looping_the_loop() -> list[Figure]:
    return [
        tumbled(bird(0.5, air=AIRS[0]), (0, -KEEL), -turn, y=-0.1 * (180 - abs(turn - 180)))
        for turn in range(45, 360, 45)
    ]


def build(assets: Path) -> None:
    perched = [bird(0.7), bird(0.7, blinking=True), bird(0.85, tail=14, nod=-12), bird(0.6, nod=14)]
    talking = [bird(0.75, gape=gape, nod=-8 * gape) for gape in (0.45, 1, 0.7)]
    film = [
        Clip("idle_right", _flapping(-8, 3), fps=14),
        Clip("walk_right", _flapping(14, 2)),
        Clip("perch", perched, 6, (0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 2, 3, 0, 0, 0, 0, 0, 0)),
        Clip("perch_talk", talking, 9, (0, 1, 2, 0, 2, 1)),
        Clip("fidget_right", _looping_the_loop(), fps=12),
        *(Clip(f"{air.name}_right", _flapping(-8, 3, air, air.gape)[::2], fps=8) for air in AIRS),
    ]
    save_sheet(assets, "paper_bird", CELL, film)
    faces = [bird(0.75), bird(0.75, blinking=True), *talking]
    save_portrait(assets, "paper_bird", MEDALLION, faces)
    save_mood_portraits(assets, "paper_bird", MEDALLION, [*map(_feeling, AIRS)])
