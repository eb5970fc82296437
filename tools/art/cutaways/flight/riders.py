"""The passengers, and the two small wings that are doing all the work."""

import math
from dataclasses import replace

from tools.art.cast import corinne, everett
from tools.art.cast.rig.likeness import paint_figure
from tools.art.cast.rig.part import Figure, flat, moved
from tools.art.cast.rig.pose import Arm, Face, Foot, Pose, View
from tools.art.cast.rig.puppet import Puppet
from tools.art.cast.smoulder import body
from tools.art.cutaways.flight import dragon
from tools.art.kit import Box, Canvas, Point
from tools.art.pieces.basics import strokes

# It has the same foot as the dragon's.
BOX = Box(1340, 140, 580, 520)
SIZE = 0.8
ASTRIDE = (Foot(26, 22, -10), Foot(30, 34, -14))


def _seated(puppet: Puppet, pose: Pose, seat: Point) -> Figure:
    hips = puppet.skeleton.hip_height
    figure = moved(puppet.figure(replace(pose, feet=ASTRIDE)), 0, hips)
    return dragon.aloft(moved(figure, *seat, SIZE))


def paint(canvas: Canvas, phase: float) -> None:
    beat, gust = math.cos(math.tau * phase), math.sin(math.tau * phase)
    wings = moved(moved(body.wings(1.5 * beat - 0.2), 50, 165), -172, -112, 1.25, -14)
    blur = strokes(
        ("-246,-200 -264,-170 -264,-140", "-264,-204 -280,-172"), "#ffffff", 2.5, 0.4 + 0.4 * gust
    )
    no_hands = Pose(
        View.SIDE,
        (
            Arm(-128 - 8 * gust, -20, "open", length=1.2),
            Arm(128 + 8 * gust, 16, "open", length=1.25),
        ),
        face=Face("happy", "laugh", brows=3),
        lean=-4,
        tilt=-8,
        sway=-0.6 + 0.4 * beat,
        flounce=1 + 0.5 * gust,
    )
    holding_on = Pose(
        View.SIDE,
        (Arm(64, 16, "fist", length=1.1), Arm(70, 14, "fist")),
        face=Face("wide", "gasp", brows=4, worry=4),
        lean=4,
        sway=-0.6 - 0.4 * beat,
        flounce=0.6 - 0.5 * gust,
    )
    figure = [
        *dragon.aloft([*wings, flat(blur)]),
        *_seated(everett.PUPPET, holding_on, (-120, -174)),
        *_seated(corinne.PUPPET, no_hands, (-42, -190)),
    ]
    paint_figure(canvas, figure)


def paint_royal(puppet: Puppet, canvas: Canvas) -> None:
    onward = Pose(
        View.SIDE,
        (Arm(-20, 62), Arm(112, 8, "point", length=1.25)),
        face=Face("starry", "laugh", brows=3),
        lean=3,
        tilt=-6,
        flounce=1.4,
    )
    paint_figure(canvas, _seated(puppet, onward, (42, -170)))
