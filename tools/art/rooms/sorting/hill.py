"""The windy hill, the letters that it has carried off, Hopkins, and a homeless pigeon."""

import math
from dataclasses import replace

from tools.art.cast import hopkins
from tools.art.cast.rig.likeness import facing_left, paint_figure_within
from tools.art.cast.rig.part import inked, moved
from tools.art.cast.rig.pose import Face
from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Jitter,
    blob,
    ellipse,
    gradient,
    limb,
    line,
    place,
    polygon,
    ramp,
    rectangle,
    ring,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, slab, strokes
from tools.art.pieces.critters import eyes
from tools.art.pieces.plants import flower_patch, tuft
from tools.art.pieces.sky import cloud_bank
from tools.art.pieces.solid import paint_solid
from tools.art.rooms.crossroads.post import PAPERS, envelope

GRASS = ("#3f7a4a", "#8db04c", "#c8d468")
LETTER_BOX = Box(1000, 10, 120, 100)


def paint_land(canvas: Canvas) -> None:
    sky = gradient("-9,-9! 1130,-9! 1130,610! -9,610!", ("#60a8e0", "#d8f0f0"), (0, 0), (0, 440))
    canvas.paint(sky, mottle=0.02)
    for x, y, width in ((110, 56, 280), (850, 44, 300), (1090, 170, 220), (0, 280, 160)):
        canvas.paint(cloud_bank(x, y, width, "#fffaf0", "#c8d4ec"))
    canvas.paint(blob("-9,380! 300,350 800,400 1130,370! 1130,610! -9,610!", "#80b498"))
    canvas.paint(blob("-9,470! 500,410 1130,450! 1130,610! -9,610!", GRASS[1]), rim=3, mottle=0.07)
    gusts = ("190,30 280,16 360,24 384,12 368,4 360,12", "610,18 680,8 750,18")
    canvas.paint(strokes(gusts, CREAM, 2.6, 0.8))
    for x, y, angle, paper in ((250, 26, -20, 1), (420, 18, 24, 3), (700, 22, -12, 0)):
        canvas.paint(place(envelope(PAPERS[paper]), x, y, 1, angle), wobble=0.1)


def paint_grass(canvas: Canvas) -> None:
    jitter = Jitter("windswept")
    grass = "".join(
        place(
            tuft(0, 0, jitter.uniform(16, 32), ramp(GRASS, jitter.random())),
            jitter.uniform(0, 1120),
            jitter.uniform(566, 610),
            angle=jitter.uniform(20, 42),
        )
        for _ in range(190)
    )
    canvas.paint(grass + flower_patch(50, 580, 40, CREAM) + flower_patch(1040, 570, 60, "#ffe060"))


def paint_hopkins(canvas: Canvas) -> None:
    """He is watching the time."""
    face = Face("wide", "oh", brows=2, worry=4, gaze=(1, 0.5))
    pose = replace(hopkins.REST, face=face, flounce=1, lean=0, tilt=-4)
    figure = moved(facing_left(hopkins.PUPPET.figure(pose)), 1082, 490, 1.36)
    paint_figure_within(canvas, figure, rectangle(990, 0, 130, 500, STENCIL))


def paint_pigeon(canvas: Canvas) -> None:
    """She has packed, since her holes are full of parcels."""
    grey = "#a8b0d0"
    body = blob("-48,-34! -20,-38 -2,-46 0,-66 14,-74 28,-64 29,-44 30,-26 12,-12 -16,-16", grey)
    collar = line("0,-48 14,-44 30,-47", "#50b898", 6) + line("0,-42 14,-38 30,-41", "#a870c0", 5)
    svg = strokes(("0,-14 0,0! 9,0", "12,-14 13,0! 22,0"), "#e87070", 3) + inked(body, grey, collar)
    svg += inked(blob("8,-34 -4,-20 -34,-28! -10,-37", "#8088b0"), grey)
    svg += eyes(17, -62, 5.6, 0.2) + line("5,-70 17,-65! 29,-70", INK, 2.6)
    svg += inked(polygon("22,-57 38,-52 22,-50", "#f8b050"), BRASS)
    case = ring(66, -34, 9, 7, "#54302e", 3) + inked(slab(42, -32, 48, 31, "#b87040"), "#b87040")
    case += strokes(("51,-33 51,0", "81,-33 81,0"), "#54302e", 3) + ellipse(66, -17, 8, 6, CREAM)
    paint_solid(canvas, svg + case, 330, 592, 1, 50)


def paint_walking_parcel(canvas: Canvas) -> None:
    """It is delivering itself."""
    leg = "#f8a040"
    legs = limb("-10,-24,6 -18,-12,4 -30,-10,4", leg) + limb("10,-24,6 20,-12,4 22,-2,4", leg)
    legs += polygon("18,-6 42,-6 36,1 18,2", leg) + polygon("-28,-14 -28,4 -40,-2", leg)
    box = inked(slab(-32, -66, 64, 42, "#e0b078"), "#e0b078")
    box += strokes(("-33,-36 33,-36", "-14,-67 -14,-23"), CREAM, 2.6)
    box += ellipse(13, -52, 17, 10, INK) + eyes(13, -52, 6, 0.9)
    paint_solid(canvas, inked(legs, leg) + place(box, angle=5), 700, 590, 1, 36)


def paint_loose_letter(canvas: Canvas, phase: float) -> None:
    turn = math.tau * phase
    x, y = 1062 + 22 * math.cos(turn), 58 + 18 * math.sin(turn)
    letter = place(envelope(PAPERS[1]), x, y, 1.2, 30 * math.sin(turn + 1))
    canvas.paint(letter, form=2, wobble=0)
