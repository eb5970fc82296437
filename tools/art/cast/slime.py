"""A lime jelly that got out of its mould, and has never managed to digest the boot."""

import math
from dataclasses import dataclass, replace

from tools.art.cast.rig.face import EyeStyle, blush, eyes, mouth
from tools.art.cast.rig.feelings import bonk, drop, hearts, white_flag
from tools.art.cast.rig.monster import AWED, STARTLED, Acts, Beat, Monster, Tempo, Wish
from tools.art.cast.rig.motion import Bend
from tools.art.cast.rig.part import CREAM, Figure, Part, darker, flat, inked, moved
from tools.art.cast.rig.pose import Face
from tools.art.cast.rig.sheets import Medallion
from tools.art.cast.rig.trimmings import frond
from tools.art.kit import (
    Cell,
    Clip,
    Point,
    Svg,
    blob,
    ellipse,
    fade,
    gradient,
    limb,
    line,
    place,
    ring,
)

LIME = ("#dcf86c", "#98dc3c", "#44b04c")
DEEP = "#2c8c48"
GLEAM = "#fbffd8"
BOOT = "#d83c30"
CHERRY = "#e02848"
EYES = EyeStyle(10.5, 12, "#2c8c6c", brow="#2c7440", iris=0.72, brow_width=3, brow_gap=4)
HEIGHT = 104
BALL = 76
MOULD = (
    "0,-104 15,-100! 28,-101 39,-91 43,-74! 53,-66 59,-44 62,-20 73,-9 71,0 52,2 38,5 18,3 -2,6"
    " -24,3 -44,5 -60,1 -73,-1 -73,-10 -62,-20 -59,-44 -53,-66 -43,-74! -39,-91 -28,-101 -15,-100!"
)
FLUTES = (
    "-15,-100,2.6 -19,-88,2.4 -20,-73,.4",
    "15,-100,2.6 18,-92,2 19,-84,.4",
    "-43,-74,2.6 -32,-72,2.4 -20,-73,1.6 -10,-72,.3",
    "-35,-71,2.4 -42,-46,3 -45,-12,.4",
    "-62,-20,2.4 -48,-12,2.4 -26,-11,.3",
    "62,-20,2.4 52,-13,2 38,-11,.3",
)
SHINE = (
    "-33,-80,2 -30,-90,5.4 -23,-94,2",
    "-54,-34,1 -52,-50,5 -46,-63,3",
    "-9,-94,1 -1,-98,4 7,-97,1",
)
BUBBLES = ((44, -8, 3.4), (-8, -40, 2.6), (50, -30, 2.2), (-48, -6, 2.4), (8, -4, 3), (-4, -62, 2))


@dataclass(frozen=True)
class Swell(Bend):
    """At a `fullness` of 1 he is a ball."""

    fullness: float = 0

    def point(self, x: float, y: float) -> Point:
        down = y + self.height / 2
        stretch = BALL / max(BALL * 0.62, math.hypot(x, down))
        round_x, round_y = super().point(x * stretch, down * stretch - BALL)
        x, y = super().point(x, y)
        return x + (round_x - x) * self.fullness, y + (round_y - y) * self.fullness


def _boot() -> Svg:
    rubber = blob("-12,-19! 7,-19! 7,-1 18,3 22,10 21,15! -12,15! -11,0", BOOT)
    trim = line("-13,14 23,14", "#5c2c38", 5) + line("-13,-16 8,-16", CREAM, 5)
    trim += "".join(ellipse(x, y, 2, 2, CREAM) for x, y in ((-5, -6), (2, 0), (-5, 5), (12, 7)))
    return inked(rubber, BOOT, trim)


def _cherry() -> Svg:
    stalk = line("0,-12 2,-21 9,-28", "#6c5428", 2) + inked(frond(7, -26, 13, -165, DEEP), DEEP)
    return stalk + inked(ellipse(0, -6, 9.5, 9, CHERRY), CHERRY, ellipse(-3, -9, 3, 2, CREAM, 0.9))


def _features(face: Face) -> Svg:
    grin = place(mouth(face.mouth, teeth=False), 2, 23, 1.8)
    tooth = inked(blob("5,19! 12,18.4! 11.6,25 6,25.4", CREAM), DEEP, width=0.6)
    return (
        blush(-24, 16, 9, "#ff9060")
        + blush(28, 13, 7, "#ff9060")
        + eyes(EYES, face, (-13, 0), (15, -2), turn=0.6)
        + grin
        + (tooth if face.mouth in ("eh", "ah", "ee", "laugh") else "")
    )


def _jelly(beat: Beat, bend: Bend) -> Figure:
    body = gradient(bend.points(MOULD), LIME, bend.point(-10, -HEIGHT), bend.point(10, 6))
    within = blob(bend.points("-44,-8 -10,-22 40,-18 54,-6 0,-1"), LIME[0], 0.55)
    # The boot lags behind the jelly around it.
    x, y = bend.point(-28, -36 + 4 * beat.wave(0.3))
    within += fade(place(_boot(), x, y, 0.95, -20 + 12 * beat.wave(0.4)), 0.74)
    for x, y, size in BUBBLES:
        within += ring(*bend.point(x, y - 8 - 3 * beat.wave(x / 40)), size, size, GLEAM, 1, 0.8)
    within += "".join(limb(bend.points(flute), DEEP, 0.4) for flute in FLUTES)
    within += "".join(limb(bend.points(shine), GLEAM, 0.9) for shine in SHINE)
    tilt = bend.lean * 0.3
    face = place(_features(beat.face), *bend.point(22, -58), 1, tilt, squash=bend.squash**0.3)
    cherry = place(_cherry(), *bend.point(0, -HEIGHT), angle=2 * tilt + 14 * beat.wave(0.3))
    return [
        Part(inked(body, darker(DEEP, 0.1), within), form=8, depth=0.28, mottle=0.008),
        flat(face),
        Part(cherry, form=2),
    ]


def _splashes(beat: Beat, x: float, y: float) -> Figure:
    age = beat.phase + 0.2
    flung = (
        drop(x + across * age, y - up * age + 70 * age**2, 1.7 - age, across, LIME[1])
        for across, up in ((-70, 90), (-25, 120), (40, 105))
    )
    return [flat("".join(flung))]


def idle(beat: Beat) -> Figure:
    squash = 1 + 0.05 * beat.wave() + 0.08 * beat.effort
    return _jelly(beat, Bend(HEIGHT, squash, 6 * beat.wave(0.25), 3 * beat.wave(0.5)))


def attack(beat: Beat) -> Figure:
    bend = Bend(HEIGHT, beat.lunge(0.66, 1, 1.2), beat.lunge(-28, 0, 54), beat.lunge(-8, 0, 8))
    return moved(_jelly(beat, bend), beat.lunge(-8, 0, 46), -16 * beat.strike**2)


def hurt(beat: Beat) -> Figure:
    quiver = beat.wave(-0.25, cycles=2)
    bend = Bend(
        HEIGHT, 1 - 0.2 * beat.effort * quiver, -24 * beat.effort * quiver, -20 * beat.effort
    )
    return _jelly(beat, bend) + _splashes(beat, -14, -90) + bonk(beat, 46, -76)


def sulk(beat: Beat) -> Figure:
    puddle = blob("-112,-2 -84,-12 0,-14 86,-12 114,-3 92,6 50,7 16,12 -36,8 -78,8", LIME[1])
    gloss = line("-100,-3 -90,-6", GLEAM, 2.4) + line("84,2 100,-1", GLEAM, 2.4)
    return [
        *moved(white_flag(beat), -46, -30, angle=-14 + 9 * beat.wave()),
        Part(inked(puddle, DEEP, gloss), depth=0.3),
        *_jelly(beat, Bend(HEIGHT, 0.62 + 0.025 * beat.wave(), lean=6)),
        flat(drop(8, -24 + 16 * beat.phase, 0.6 + beat.phase / 2)),
    ]


def cheer(beat: Beat) -> Figure:
    bend = Bend(
        HEIGHT, 0.74 + 0.42 * beat.hop + 0.1 * beat.wave(), 9 * beat.wave(), -4 * beat.wave()
    )
    return moved(_jelly(beat, bend), y=-30 * beat.hop**2) + hearts(beat, (-74, -96), (76, -104))


def bubble(beat: Beat) -> Figure:
    """Thin enough to see through, with a family of small bubbles."""
    skin, *rest = _jelly(beat, Swell(HEIGHT, 1 + 0.05 * beat.wave(), fullness=1))
    sheen = line("-60,-96 -46,-124 -20,-140", "#ffffff", 6) + line("62,-50 48,-26", "#f8b0f0", 5)
    small = "".join(
        ring(x, y - 14 * beat.wave(x / 50), size, size, GLEAM, 2)
        for x, y, size in ((-92, -120, 9), (96, -136, 7), (-86, -30, 6), (94, -40, 10))
    )
    return [replace(skin, svg=fade(skin.svg, 0.8)), flat(sheen + small), *rest]


def deeds() -> list[Clip[Figure]]:
    """Three puffs, and he sags a little after each."""
    puffs = (
        (0.3, 1.08, STARTLED),
        (0.25, 0.9, STARTLED),
        (0.65, 1.08, Face("screwed", "wry")),
        (0.6, 0.9, AWED),
        (1, 1.08, AWED),
    )
    swelling = [
        _jelly(Beat(face), Swell(HEIGHT, squash, fullness=fullness))
        for fullness, squash, face in puffs
    ]
    return [Clip("inflate_right", swelling, 5, (0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4))]


MONSTER = Monster(
    "slime",
    Cell(250, 220, feet=(118, 202)),
    Medallion("#f4b890", (4, -74), 1.25),
    Face(brows=1),
    Acts(idle, attack, hurt, sulk, cheer),
    Wish(deeds, bubble),
    Tempo(idle=9, talk=8, sulk=6, cheer=11),
)
build = MONSTER.build
