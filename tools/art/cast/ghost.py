"""A shy ghost, who could find only the spare room's flowery sheet and a pair of bedsocks."""

import math
from dataclasses import replace

from tools.art.cast.rig.face import EyeStyle, blush, eyes, mouth
from tools.art.cast.rig.feelings import WATER, bonk, hearts, tears
from tools.art.cast.rig.monster import AWED, ROARING, STARTLED, Acts, Beat, Monster, Tempo, Wish
from tools.art.cast.rig.motion import Bend
from tools.art.cast.rig.part import CREAM, Figure, Part, contour, flat, inked, moved
from tools.art.cast.rig.pose import Face
from tools.art.cast.rig.sheets import Medallion
from tools.art.kit import (
    Cell,
    Clip,
    Colour,
    Point,
    Svg,
    blob,
    ellipse,
    gradient,
    leaf,
    limb,
    line,
    place,
    spline,
)
from tools.art.pieces.basics import around

LINEN = ("#fffdf6", "#eef4fc", "#bcd8f0")
CREASE = "#8c94cc"
ROSE = "#f484a4"
CORNFLOWER = "#80a4ec"
BUTTERCUP = "#f8c850"
STEM = "#7cbc8c"
PEG = "#dca060"
EYES = EyeStyle(9.5, 13, "#5868c0", brow=CREASE, iris=0.86, brow_width=2.4, brow_gap=5)
HEIGHT = 168
HOVER = 38
DRAPE = "-57,-32 -49,-72 -47,-112 -38,-148 -16,-166 12,-167 36,-152 47,-120 48,-76 53,-34"
FOLDS = ("-30,-76,.3 -35,-40,3 -40,2,6", "-2,-52,.3 -4,-24,3 -4,6,5", "30,-62,.3 33,-30,3 34,4,5")
FLOWERS = (
    (-26, -140, ROSE), (-38, -108, CORNFLOWER), (2, -158, BUTTERCUP), (-44, -56, BUTTERCUP),
    (-20, -44, ROSE), (12, -54, CORNFLOWER), (42, -46, ROSE), (-48, -24, CORNFLOWER),
    (-16, -18, BUTTERCUP), (16, -24, ROSE), (48, -20, BUTTERCUP), (-28, -78, ROSE),
)  # fmt: skip


def _flower(x: float, y: float, colour: Colour) -> Svg:
    sprig = leaf(0, 0, 13, 30, STEM) + leaf(0, 0, 12, 170, STEM)
    sprig += around(ellipse(0, -4.2, 3, 3.6, colour), 5)
    return place(sprig + ellipse(0, 0, 2.1, 2.1, CREAM), x, y, angle=sum(colour.encode()) * 7)


def _sheet(beat: Beat, bend: Bend, plain: bool) -> Part:
    hem = [
        (x - 3 * beat.wave(0.2), -4 + 5 * math.sin(x / 6.4 + math.tau * beat.phase))
        for x in range(62, -71, -11)
    ]
    hem = [bend.point(*at) for at in hem]
    outline = [*bend.points(DRAPE), hem[0], *hem, hem[-1]]
    cloth = gradient(outline, LINEN, bend.point(0, -HEIGHT), (0, 0))
    pattern = "".join(limb(bend.points(fold), CREASE, 0.3) for fold in FOLDS)
    if not plain:
        pattern += "".join(_flower(*bend.point(x, y), colour) for x, y, colour in FLOWERS)
        pattern += line([(x, y - 3) for x, y in hem], ROSE, 2.4)
    scallops = "".join(ellipse(x, y + 1, 4, 4, CREAM) for x, y in spline(hem, closed=False)[::4])
    lace = "" if plain else inked(scallops, CREASE, width=0.8)
    return Part(lace + inked(cloth, CREASE, pattern), form=11, depth=0.3, mottle=0.012)


def _arm(bend: Bend, shoulder: Point, hand: Point) -> Part:
    (x, y), (u, v) = bend.point(*shoulder), bend.point(*hand)
    elbow = ((x + u) / 2, (y + v) / 2 + 6)
    mitten = limb([(x, y, 25), (*elbow, 22), (u, v, 14)], LINEN[1]) + ellipse(
        u, v, 7.4, 7.4, LINEN[1]
    )
    # The outline starts away from the shoulder, so that the arm is a fold of the same sheet.
    seam = limb(
        [(x * 0.8 + elbow[0] * 0.2, y * 0.8 + elbow[1] * 0.2, 22), (*elbow, 22), (u, v, 14)],
        LINEN[1],
    )
    outline = contour(seam + ellipse(u, v, 7.4, 7.4, LINEN[1]), CREASE)
    root = ellipse(x, y, 12, 12, LINEN[1])
    return Part(outline + mitten + root, form=0, drop=0, mottle=0.012)


def _socks(swing: float) -> Part:
    wool = blob("-6,-14! 6,-14! 6,10 16,14 16,23 -2,23 -7,16", BUTTERCUP)
    stripes = "".join(line([(-8, y), (8, y)], ROSE, 3.4) for y in (-4, 3, 10))
    sock = inked(wool, BUTTERCUP, stripes + ellipse(17, 19, 5, 7, ROSE))
    # Pigeon-toed, with embarrassment.
    return Part(
        place(sock, 20, 4, angle=-12 - swing, mirror=True) + place(sock, -18, 4, angle=12 - swing)
    )


def _peg() -> Svg:
    prongs = limb("-4,4,4 -2,-10,5 -5,-24,3.4", PEG) + limb("4,4,4 2,-10,5 5,-24,3.4", PEG)
    return inked(prongs, PEG, line("0,4 0,-12", "#7c4830", 1)) + line("-4,-9 4,-9", CREASE, 2.4)


def _features(face: Face) -> Svg:
    return (
        (blush(-24, 19, 11, "#ff7c9c") + blush(25, 17, 7.5, "#ff7c9c")) * 2
        + eyes(EYES, face, (-14, 0), (14, -1), turn=0.5)
        + place(mouth(face.mouth, teeth=False), 2, 24, 1.05 if face.mouth != "laugh" else 1.5)
    )


def _ghost(beat: Beat, bend: Bend, hands: tuple[Point, Point], plain: bool = False) -> Figure:
    tilt = bend.lean * 0.35
    return [
        _sheet(beat, bend, plain),
        Part(place(_peg(), *bend.point(-18, -162), angle=tilt - 24 + 6 * beat.wave(0.3)), form=2),
        flat(place(_features(beat.face), *bend.point(12, -120), angle=tilt)),
        _arm(bend, (33, -84), hands[1]),
        _arm(bend, (-30, -82), hands[0]),
    ]


def _floating(
    beat: Beat, bend: Bend, hands: tuple[Point, Point], x: float, lift: float, plain: bool = False
) -> Figure:
    return moved([_socks(10 * beat.wave(0.3)), *_ghost(beat, bend, hands, plain)], x, -HOVER - lift)


def idle(beat: Beat) -> Figure:
    """It sways, and taps its fingertips together."""
    tap = 2 * beat.wave(cycles=2)
    hands = ((1 - tap, -74), (17 + tap + 52 * beat.effort, -74 - 18 * beat.effort))
    bend = Bend(HEIGHT, lean=4 * beat.wave(0.2) + 3, belly=-2 * beat.wave())
    return _floating(beat, bend, hands, 0, 5 * beat.wave())


def attack(beat: Beat) -> Figure:
    """It screws up its courage, says boo, and startles itself."""
    if beat.wind_up:
        beat = replace(beat, face=Face("shut", "wry", worry=4))
    elif beat.strike < 0.5:
        beat = replace(beat, face=STARTLED)
    bend = Bend(HEIGHT, beat.lunge(0.76, 1, 1.14), beat.lunge(-20, 0, 40), beat.lunge(-8, 0, 10))
    hands = (
        (beat.lunge(0, -30, -78), beat.lunge(-84, -60, -134)),
        (beat.lunge(22, 50, 86), beat.lunge(-84, -70, -128)),
    )
    return _floating(beat, bend, hands, beat.lunge(-14, 0, 48), 0)


def hurt(beat: Beat) -> Figure:
    reel = beat.effort
    bend = Bend(HEIGHT, 1 - 0.1 * reel, 8 * reel, -34 * reel)
    hands = ((2 + 14 * reel, -70), (30 + 56 * reel, -76 - 20 * reel))
    return _floating(beat, bend, hands, -14 * reel, 8 * reel) + bonk(beat, 34, -116)


def sulk(beat: Beat) -> Figure:
    """A heap of damp washing."""
    sob = beat.wave(cycles=2)
    weeping = replace(beat, face=Face("shut", "wry", worry=5))
    heap = _ghost(
        weeping,
        Bend(HEIGHT, 0.66 + 0.015 * sob, lean=8),
        ((-8, -88 + 3 * sob), (32, -88 - 3 * sob)),
    )
    puddle = inked(
        blob("-104,0 -70,-9 70,-9 110,-1 84,8 20,11 -60,9", WATER),
        WATER,
        line("84,0 98,-1", CREAM, 2),
    )
    return [flat(puddle), *heap, *tears(beat, 44, -76, 52), *tears(beat, -10, -76, -70)]


def cheer(beat: Beat) -> Figure:
    wave = beat.wave()
    bend = Bend(HEIGHT, 0.96 + 0.08 * beat.hop, 16 * wave, -9 * wave)
    hands = ((-76, -112 + 16 * wave), (82, -112 - 16 * wave))
    return _floating(beat, bend, hands, 0, 14 * beat.hop) + hearts(beat, (-74, -196), (80, -204))


def _shed_flowers(age: float) -> Part:
    """They fly off the sheet, and at an `age` of 1 lie on the floor."""
    thrown = (
        _flower(x * (1 + age * 0.8), (y - HOVER) * (1 - age) - 260 * age * (1 - age) - 4, colour)
        for x, y, colour in FLOWERS
    )
    return flat("".join(thrown))


def _whirl(age: float) -> Figure:
    """A white cloud, with a pair of socks sticking out."""
    billow = around(ellipse(0, -50, 30, 30, LINEN[0]), 8, age * 70) + ellipse(
        0, 0, 56, 56, LINEN[0]
    )
    cloud = place(inked(billow, CREASE), 0, -126, 0.9 + age / 3, squash=1.1)
    blinking = place(eyes(EYES, STARTLED, (-14, 0), (14, 0)), 30 - 90 * age, -150)
    socks = moved([_socks(150 * age - 50)], y=-HOVER)
    return [*socks, Part(cloud, form=10, depth=0.25, mottle=0), flat(blinking), _shed_flowers(age)]


def haunting(beat: Beat) -> Figure:
    """Plain white, and swishing to show it off."""
    wave = beat.wave()
    hands = ((-74, -100 + 20 * wave), (80, -100 - 20 * wave))
    ghost = _floating(beat, Bend(HEIGHT, 1, 12 * wave, -9 * wave), hands, 0, 8 * beat.hop, True)
    return ghost + hearts(beat, (-74, -196), (80, -204))


def deeds() -> list[Clip[Figure]]:
    admiring = Beat(replace(AWED, gaze=(0, 1)))
    white = _floating(admiring, Bend(HEIGHT, lean=10), ((-70, -60), (76, -60)), 0, 0, True)
    breath = Beat(Face("screwed", "wry", worry=-4))
    crouch = _floating(breath, Bend(HEIGHT, 0.7, -22), ((0, -84), (22, -84)), -10, 0, True)
    looming = _floating(Beat(ROARING), Bend(HEIGHT, 1, 30), ((-74, -160), (84, -150)), 20, -8, True)
    whitening = [_whirl(0.2), _whirl(0.5), [*white, _shed_flowers(1)]]
    return [
        Clip("whiten_right", whitening, 8, (0, 1, 0, 1, 0, 1, *[2] * 8)),
        Clip("boo_right", [crouch, moved(looming, scale=1.36)], 6, (0, 0, 0, 1, 1, 1, 1, 1, 1)),
    ]


MONSTER = Monster(
    "ghost",
    Cell(310, 322, feet=(112, 302)),
    Medallion("#8c80c4", (8, -156), 1.22),
    Face(worry=4, gaze=(-0.2, 0.3)),
    Acts(idle, attack, hurt, sulk, cheer),
    Wish(deeds, haunting),
    Tempo(idle=5, talk=6, sulk=7, cheer=8),
)
build = MONSTER.build
