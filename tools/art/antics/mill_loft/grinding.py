"""Pulling the cord, and what it does to the sack and to the children."""

import re
from dataclasses import replace
from functools import partial

from tools.art.cast import corinne, everett
from tools.art.cast.rig.likeness import paint_figure_within
from tools.art.cast.rig.part import INK, Figure, Part, moved
from tools.art.cast.rig.pose import Arm, Eyes, Face, Pose, View
from tools.art.cast.rig.puppet import Puppet
from tools.art.kit import (
    STENCIL,
    Act,
    Box,
    Performer,
    Point,
    Svg,
    blob,
    line,
    mix,
    place,
    rectangle,
    ring,
)
from tools.art.pieces.basics import both_sides, strokes
from tools.art.pieces.millwork import FLOUR, HESSIAN, wheat_ear
from tools.art.pieces.slapstick import billow, dashes
from tools.art.rooms.mill_loft import machinery
from tools.art.rooms.mill_loft.clutter import FLOUR_SHADE

# Pupils and eyelids are all that the flour misses.
UNDUSTED = (INK, "#1e1020")


def _sack() -> Performer:
    def swollen(girth: float) -> Svg:
        """It is drawn 50 across the middle, and blown up from there."""
        cloth = blob(
            "-9,-44! -20,-58! 0,-54 20,-58! 9,-44! 40,-26 51,8 42,36"
            " 48,50! 0,48 -48,50! -42,36 -51,8 -40,-26",
            HESSIAN,
        )
        cloth += strokes(
            ("-6,-42 -22,-28", "6,-42 20,-30", "-44,46 -32,36", "44,46 32,36"), "#a88458", 1.4
        )
        cloth += line("-11,-44 0,-42 11,-44", "#7c4434", 3) + place(
            wheat_ear("#a8503c"), 0, 24, 1.2
        )
        leaks = both_sides(place(billow(8, FLOUR, FLOUR_SHADE), 52, girth / 2 - 48)) + dashes(
            58, FLOUR, range(10, 360, 45)
        )
        return place(cloth + (leaks if girth > 60 else ""), 0, 98 - girth, girth / 50)

    drawings = [swollen(girth) for girth in (44, 62, 84, 92)]
    return machinery.SACK.performer(
        [Act("swell", drawings, "0000 1011 1 2122 3232323", 9)], Box(950, 350, 244, 260)
    )


def _stones() -> Performer:
    def whirl(turn: int) -> Svg:
        streaks = "".join(
            ring(0, y, rx, rx * 0.24, FLOUR, 4, dashes=f"{50 + 30 * turn} {70 - 20 * turn}")
            for y, rx in ((0, 56), (0, 86), (26, 106))
        )
        return streaks + "".join(
            place(billow(16 + 8 * turn, FLOUR, FLOUR_SHADE, seed=turn + x), x, 34 - 12 * turn)
            for x in (-104, 104)
        )

    return Performer(
        "whirling_stones",
        (922, 382),
        [Act("grind", [whirl(0), whirl(1)], fps=12)],
        Box(780, 350, 284, 100),
    )


def _dusted(figure: Figure) -> Figure:
    def whiten(colour: re.Match[str]) -> str:
        return colour[0] if colour[0] in UNDUSTED else mix(colour[0], FLOUR, 0.84)

    heap = blob("-30,-208! -12,-226 0,-240 14,-224 30,-208! 0,-204", FLOUR)
    heap += blob("-56,4! -30,-14 0,-26 30,-14 56,4! 0,10", FLOUR)
    parts = [replace(part, svg=re.sub('(?<=")#[0-9a-f]{6}', whiten, part.svg)) for part in figure]
    return [*parts, Part(heap, 5, depth=0.3)]


def _snowman(name: str, puppet: Puppet, at: Point) -> Performer:
    box, stiff = Box(round(at[0]) - 90, 360, 180, 270), Arm(56, 8, "open")
    looks: tuple[Eyes, ...] = ("wide", "shut")
    poses = (Pose(View.FRONT, (stiff, stiff), face=Face(each, "oh", 3)) for each in looks)
    drawings = [
        partial(
            paint_figure_within,
            figure=moved(_dusted(puppet.figure(pose)), *at, 0.95),
            window=rectangle(*box, STENCIL),
        )
        for pose in poses
    ]
    return Performer(name, at, [Act("blink", drawings, "00000 1 0 1 000", 7)], box)


def performers() -> list[Performer]:
    return [
        machinery.CORD.performer(
            [Act("pulled", [machinery.cord(272)], fps=9)], Box(1130, 148, 80, 360)
        ),
        _sack(),
        _stones(),
        _snowman("floured_everett", everett.PUPPET, (700, 612)),
        _snowman("floured_corinne", corinne.PUPPET, (850, 612)),
    ]
