"""A bumblebee of the Queen's Musketeers, whose rapier is the one he was born with."""

import math
from dataclasses import replace

from tools.art.cast.rig.face import EyeStyle, blush, eyes, mouth
from tools.art.cast.rig.feelings import bonk, dizzy, hearts
from tools.art.cast.rig.monster import Acts, Beat, Minion
from tools.art.cast.rig.part import CREAM, Figure, Part, flat, inked, moved, skin
from tools.art.cast.rig.pose import Face
from tools.art.kit import Cell, Point, Svg, blob, ellipse, limb, line, place, polygon, star

POLLEN = "#fcd040"
SOOT = "#483450"
HONEY = "#ec9420"
WAX = "#fff0b0"
BLUE = "#3c64c0"
PLUME = "#ec5060"
WING = "#d0ecf8"
STEEL = "#dce4f0"
EYES = EyeStyle(7, 8.4, BLUE, brow=SOOT, iris=0.68, brow_width=2.6, brow_gap=2.4)
# He is drawn around the middle of his body, which hovers this far up.
ALTITUDE = 92


def _fuzz(radius: float, tufts: int) -> Svg:
    return star(0, 0, radius, POLLEN, tips=tufts, waist=0.92)


def _wings(flap: float) -> Part:
    veins = line("0,0 -2,-28 2,-52", BLUE, 0.9, 0.5) + line("-1,-20 8,-36", BLUE, 0.9, 0.5)
    wing = inked(blob("0,0! -14,-28 -12,-54 4,-60 16,-42 11,-18", WING), BLUE, veins, 0.8)
    pair = place(wing, 0, 0, 0.8, flap - 94) + place(wing, angle=flap * 1.2 - 52)
    return skin(place(pair, -28, -22), 3)


def _body() -> Figure:
    stripes = "".join(line([(-50, y - 22), (-16, y), (40, y + 2)], SOOT, 11) for y in (10, 33))
    cells = "".join(
        place(star(0, 0, 6.6, HONEY, tips=3, waist=1), column * 13 + row % 2 * 6.5, row * 11.4)
        for row in range(-4, 2)
        for column in range(-2, 4)
    )
    plate = blob("-14,-40! -20,-16 -10,6 16,16! 42,4 47,-16 34,-38!", WAX)
    shine = limb("26,-26,1 36,-14,4 35,-2,1", CREAM, 0.8)
    rim = line("-20,-16 -10,6 16,16! 42,4 47,-16", WAX, 5)
    return [
        Part(inked(_fuzz(47, 30), HONEY, stripes), form=8, depth=0.45),
        Part(inked(plate, HONEY, cells + shine + rim), form=4, depth=0.35),
    ]


def _sting(bent: float) -> Part:
    """It points right from the origin, unless it has been `bent`."""
    blade = [
        (12, 0, 5),
        (40, 0, 4.2),
        (62 - 8 * bent, -12 * bent, 3),
        (92 - 26 * bent, 14 * bent, 0.6),
    ]
    root = inked(blob("-16,-12 10,-4! 10,4! -16,12", SOOT), SOOT)
    guard = inked(
        limb("7,-16,3.4 7,16,3.4", HONEY) + blob("9,-11! 18,-7 21,0 18,7 9,11!", HONEY),
        HONEY,
        line("13,-6 16,-2", WAX, 2),
    )
    return Part(root + inked(limb(blade, STEEL), BLUE, width=0.8) + guard, form=1.4)


def _hat(sway: float) -> Part:
    feather = blob(
        [(-6, -12), (-14, -32), (-38, -36 + sway), (-60, -20 + sway)]
        + [
            (x, y + sway)
            for x, y in (
                (-62, -2),
                (-53, -12),
                (-48, -5),
                (-42, -17),
                (-34, -11),
                (-29, -20),
                (-20, -12),
            )
            for _ in range(2)
        ],
        PLUME,
    )
    feelers = "".join(
        line([(x, -16), (x + 4, -34), (x + 14 + sway, -39)], SOOT, 2.2)
        + ellipse(x + 15 + sway, -38, 3.8, 3.8, SOOT)
        for x in (2, 14)
    )
    crown = inked(
        blob("-20,0! -18,-18 2,-25 19,-18 22,0!", BLUE), BLUE, line("-20,-7 2,-6 22,-8", WAX, 4)
    )
    brim = inked(
        blob("-44,4! -22,-4 10,-5 32,-10 46,-18! 40,-2 12,5 -18,7", BLUE),
        BLUE,
        line("-44,4 -18,7 12,5 40,-2 46,-18", WAX, 3),
    )
    quill = line([(-8, -14), (-20, -28), (-40, -28 + sway), (-56, -14 + sway)], CREAM, 1.1)
    return Part(feelers + crown + inked(feather, PLUME, quill) + brim)


def _head(face: Face, sway: float, doff: float) -> Figure:
    wilt = 9 if face.mouth == "wry" else 0
    half = limb(
        [
            (0, 0, 3),
            (8, 2, 6),
            (17, wilt / 2, 3.6),
            (21, wilt * 1.6 - 7, 2),
            (17, wilt * 2.4 - 10, 0.8),
        ],
        SOOT,
    )
    whiskers = (
        place(half, 12, 9) + place(half, 12, 9, mirror=True) + blob("6,25! 17,25! 13,38!", SOOT)
    )
    nose = inked(ellipse(13, 5, 5.4, 4.4, HONEY), HONEY, width=0.7)
    features = eyes(EYES, face, (0, -6), (20, -7), 0.7) + place(mouth(face.mouth), 11, 17, 1.05)
    return [
        skin(inked(ellipse(0, 0, 31, 28, POLLEN), HONEY, blush(-14, 10, 8)), 5),
        flat(features + whiskers + nose),
        *moved([_hat(sway)], -2, -23 - doff, angle=-8 - doff),
    ]


def _arm(shoulder: Point, elbow: Point, hand: Point) -> Part:
    heading = math.degrees(math.atan2(hand[1] - elbow[1], hand[0] - elbow[0]))
    gauntlet = (
        polygon("-9,-7 0,-4 0,4 -9,7", CREAM)
        + ellipse(5, 0, 7, 6, CREAM)
        + ellipse(4, -6, 2.6, 4, CREAM)
    )
    arm = inked(limb([(*shoulder, 7), (*elbow, 6), (*hand, 5)], SOOT), SOOT)
    puff = inked(ellipse(*shoulder, 9, 8, BLUE), BLUE)
    return skin(arm + puff + place(inked(gauntlet, SOOT, width=0.8), *hand, angle=heading), 2)


def _boot(x: float, y: float, angle: float) -> Part:
    leather = blob("-5,14! 5,14! 5,22 15,25 15,30! -5,30!", BLUE)
    cuff = inked(blob("-9,9! 9,9! 6,17! -6,17!", WAX), HONEY)
    return Part(
        place(line("0,-6 0,12", SOOT, 6) + inked(leather, BLUE) + cuff, x, y, angle=angle), form=2
    )


def _mirrored(figure: Figure) -> Figure:
    return [replace(part, svg=place(part.svg, mirror=True)) for part in figure]


def _bee(
    face: Face,
    flap: float,
    *,
    turned: bool = False,
    aim: float = -12,
    flourish: float = 0,
    doff: float = 0,
    bent: float = 0,
    kick: float = 20,
) -> Figure:
    """`aim` turns the sting, `flourish` raises his arms and `kick` swings his boots back.

    When he has `turned` his sting on you, he still watches you over his shoulder.
    """
    body = [
        _wings(flap),
        _arm((36, -24), (54, -18 - 12 * flourish), (66, -26 - 26 * flourish)),
        _boot(14, 40, kick - 10),
        *moved([_sting(bent)], -46, 18, 0.85, 180 - aim),
        *_body(),
        _boot(-8, 42, kick + 8),
        _arm((-18, -24), (-44, -10 - 18 * flourish), (-32 - 26 * flourish, 2 - 50 * flourish)),
    ]
    head = moved(_head(face, flap / 6, doff), -18 if turned else 14, -54)
    return (_mirrored(body) if turned else body) + head


def idle(beat: Beat) -> Figure:
    figure = _bee(beat.face, 14 * beat.wave(0.25, 2), aim=-12 + 5 * beat.wave(0.25))
    return moved(figure, y=4 * beat.wave() - ALTITUDE)


def attack(beat: Beat) -> Figure:
    figure = _bee(
        beat.face,
        16 * beat.effort,
        turned=beat.strike > 0,
        aim=beat.lunge(-30, -12, 18),
        doff=3 * beat.strike,
    )
    return moved(
        figure,
        beat.lunge(-18, 0, 40),
        beat.lunge(-8, 0, 0) - ALTITUDE,
        angle=beat.lunge(20, 0, -20),
    )


def hurt(beat: Beat) -> Figure:
    reel = beat.effort
    figure = _bee(
        beat.face, -20 * reel, flourish=reel, doff=12 * reel, bent=0.6 * reel, kick=-30 * reel
    )
    return moved(figure, -10 * reel, -ALTITUDE, angle=-20 * reel) + bonk(beat, 40, -150)


def sulk(beat: Beat) -> Figure:
    figure = _bee(beat.face, -34 + 4 * beat.wave(), aim=4, flourish=-0.3, doff=-4, bent=1, kick=-82)
    return moved(figure, y=-52, angle=1.5 * beat.wave()) + dizzy(beat, 14, -172)


def cheer(beat: Beat) -> Figure:
    figure = _bee(
        beat.face,
        14 * beat.wave(0.25, 2),
        aim=-20,
        flourish=1,
        doff=10 * beat.hop,
        kick=20 + 24 * beat.wave(),
    )
    return moved(figure, y=-ALTITUDE - 10 * beat.hop, angle=8 * beat.wave()) + hearts(
        beat, (92, -170)
    )


MINION = Minion(
    "bee",
    Cell(299, 247, feet=(128, 240)),
    Face(brows=1, worry=-2.5),
    Acts(idle, attack, hurt, sulk, cheer),
    idle_fps=12,
    loops_between_blinks=4,
)
build = MINION.build
