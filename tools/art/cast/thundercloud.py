"""A storm cloud who got out of the wrong side of the sky."""

import math
from dataclasses import replace

from tools.art.cast.rig.face import EyeStyle, blush, eyes, mouth
from tools.art.cast.rig.feelings import STARLIGHT, WATER, bonk, drop, hearts, white_flag
from tools.art.cast.rig.monster import Acts, Beat, Minion
from tools.art.cast.rig.part import CREAM, Figure, Part, flat, inked, lighter, moved
from tools.art.cast.rig.pose import Face
from tools.art.kit import Cell, Colour, Point, Svg, blob, ellipse, line, mix, place, polygon, star

STORM = "#7c80b4"
FURY = "#645c9c"
DRAINED = "#b8c0dc"
AMBER = "#f09828"
RAINBOW = ("#f06068", "#f8a848", STARLIGHT, "#78c868", "#60a8e8")
EYES = EyeStyle(12, 12.6, "#f8c030", brow=STORM, iris=0.6, brow_width=0, brow_gap=0)
HOVER = -150
BILLOWS = (
    (-36, -38, 28), (2, -52, 32), (40, -36, 26), (-62, -8, 25), (64, -6, 23), (-50, 22, 24),
    (50, 24, 23), (-18, 34, 24), (18, 35, 23),
)  # fmt: skip
TUFT = "".join(
    ellipse(x, y, r, r * 0.8, "#e8ecf8")
    for x, y, r in ((-11, 1, 5), (-3, -1, 7), (6, 0, 7), (13, 1, 5))
)


def _puff(x: float, y: float, radius: float, colour: Colour) -> Svg:
    sheen = ellipse(
        x - radius * 0.2, y - radius * 0.25, radius * 0.7, radius * 0.62, lighter(colour, 0.2)
    )
    return sheen + ellipse(x, y + radius * 0.05, radius * 0.74, radius * 0.66, colour)


def _billows(colour: Colour) -> Part:
    mass = ellipse(0, 0, 62, 44, colour) + "".join(
        ellipse(x, y, r, r, colour) for x, y, r in BILLOWS
    )
    curls = "".join(_puff(*puff, colour) for puff in BILLOWS[:6])
    return Part(inked(mass, colour, curls, 1.3), form=13)


def _scowl(face: Face, colour: Colour) -> Figure:
    if face.mouth in ("wry", "ee"):
        lips = blob("-20,8! -14,-4 0,-8 14,-5 21,7! 0,5", CREAM)
        gaps = "".join(line([(x, -9), (x, 9)], STORM, 1.2) for x in (-10, -2, 6, 13))
        lips = inked(lips, FURY, gaps + line("-18,3 0,-1 19,2", STORM, 1.2), 1.3)
    else:
        lips = place(mouth(face.mouth), 0, -2, 2.4)
    brows = "".join(
        place(
            inked(TUFT, STORM),
            x,
            -30 - 2 * face.brows,
            angle=face.worry * side * 5,
            mirror=side > 0,
        )
        for x, side in ((-7, -1), (33, 1))
    )
    features = (
        blush(-24, 10, 12) + blush(50, 8, 9) + eyes(EYES, face, (-6, -13), (32, -14), turn=0.5)
    )
    nose = inked(ellipse(16, 2, 10, 8, lighter(colour, 0.15)), colour)
    return [flat(features + place(lips, 14, 25)), Part(nose + brows, form=2)]


def _bolt(shoulder: Point, angle: float, length: float = 1, *, mirror: bool = False) -> Part:
    """An arm, which points right at angle 0 and ends in a crackling hand."""
    zigzag = [(0, -2), (40, -22), (35, -3), (62, -10), (60, 2), (19, 20), (24, 0), (0, 4)]
    arm = polygon([(x * length, y) for x, y in zigzag], STARLIGHT)
    arm += star(66 * length, -5, 19, STARLIGHT, tips=6, waist=0.48)
    core = line(
        [(x * length, y) for x, y in ((10, -2), (32, -11), (32, -11), (27, 8), (27, 8), (64, -5))],
        CREAM,
        2.6,
    )
    bolt = inked(arm, AMBER, core + ellipse(66 * length, -5, 5, 5, CREAM))
    return flat(place(bolt, *shoulder, angle=-angle if mirror else angle, mirror=mirror))


def _drizzle(beat: Beat, x: float, top: float) -> Figure:
    drops = ""
    for column in range(-2, 3):
        for rank in range(2):
            age = ((beat.phase + rank) / 2 + column * 0.37) % 1
            drops += drop(x + 21 * column - 8 * age, top * (1 - age) - 8 * age, 1.1, 6)
    puddle = blob("-64,0 -40,-7 30,-7 60,-1 40,6 -30,7", WATER)
    ripple = line([(-30 + 8 * beat.wave(), 0), (-10 + 8 * beat.wave(), 0)], CREAM, 2)
    return [flat(inked(puddle, WATER, ripple) + drops)]


def _cloud(
    beat: Beat, arms: tuple[float, float], colour: Colour = STORM, reach: float = 1
) -> Figure:
    return [
        _billows(colour),
        _bolt((-70, 18), arms[0], mirror=True),
        _bolt((80, 4), arms[1], reach),
        *_scowl(beat.face, colour),
    ]


def idle(beat: Beat) -> Figure:
    """It shakes a fist at the world."""
    cloud = _cloud(beat, (50 + 5 * beat.wave(), -38 + 9 * beat.wave(0.25)))
    return _drizzle(beat, 0, -100) + moved(cloud, 0, HOVER + 4 * beat.wave())


def attack(beat: Beat) -> Figure:
    """It swells and darkens, then lets fly."""
    arms = (beat.lunge(-60, 62, -20), beat.lunge(-76, -44, 8))
    cloud = _cloud(beat, arms, mix(STORM, FURY, round(abs(beat.effort))), 1 + 0.7 * beat.strike)
    x, y = beat.lunge(-8, 0, 18), HOVER + beat.lunge(-14, 0, 10)
    return _drizzle(beat, x, -100) + moved(
        cloud, x, y, 1 + 0.1 * beat.wind_up, beat.lunge(-8, 0, 8)
    )


def hurt(beat: Beat) -> Figure:
    reel = beat.effort
    cloud = _cloud(beat, (62 - 110 * reel, -44 + 70 * reel))
    away = 88 + 34 * beat.phase
    wisps = "".join(
        place(inked(TUFT, STORM), away * math.cos(turn), away * math.sin(turn), 0.5 + reel)
        for turn in (-2.3, -1.3, 2.2)
    )
    figure = moved([*cloud, flat(wisps)], -10 * reel, HOVER, 1 - 0.12 * reel, -14 * reel)
    return _drizzle(beat, 0, -100) + figure + bonk(beat, 54, -170)


def sulk(beat: Beat) -> Figure:
    """It has rained itself small and pale."""
    weepy = replace(beat, face=replace(beat.face, mouth="oh"))
    cloud = moved(_cloud(weepy, (76, 10), DRAINED), 0, -96, 0.72)
    flag = moved(white_flag(beat), 104, -86, angle=6 + 10 * beat.wave())
    return _drizzle(beat, 0, -66) + flag + cloud


def cheer(beat: Beat) -> Figure:
    """A rainbow slips out before it can stop it."""
    arch = [math.pi * step / 10 for step in range(11)]
    rainbow = "".join(
        line(
            [
                ((80 - 7 * band) * math.cos(turn), -30 - (98 - 7 * band) * math.sin(turn))
                for turn in arch
            ],
            colour,
            7.6,
        )
        for band, colour in enumerate(RAINBOW)
    )
    cloud = _cloud(beat, (-40 + 20 * beat.wave(), -40 - 20 * beat.wave()))
    figure = moved([flat(rainbow), *cloud], 0, HOVER + 22 - 16 * beat.hop)
    return figure + hearts(beat, (-96, -216), (98, -216))


MINION = Minion(
    "thundercloud",
    Cell(394, 289, feet=(166, 278)),
    Face(mouth="wry", worry=-4),
    Acts(idle, attack, hurt, sulk, cheer),
    idle_fps=8,
)
build = MINION.build
