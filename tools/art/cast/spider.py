"""A granny spider, who thinks that you look cold and means to knit you into something."""

from tools.art.cast.rig.face import EyeStyle, blush, eyes, mouth
from tools.art.cast.rig.feelings import bonk, dizzy, hearts
from tools.art.cast.rig.monster import Acts, Beat, Minion
from tools.art.cast.rig.motion import tumbled
from tools.art.cast.rig.part import CREAM, INK, Figure, Part, darker, flat, inked, moved, skin
from tools.art.cast.rig.pose import Face
from tools.art.kit import Cell, Point, Svg, blob, ellipse, limb, line, place, ring

FUZZ = "#9478b8"
SHIN = "#7c60a4"
CARDIGAN = "#48a898"
WOOL = "#f06888"
HAIR = "#e8e4f0"
GOLD = "#f8c440"
EYES = EyeStyle(8.4, 9.4, CARDIGAN, brow=HAIR, iris=0.66, brow_width=3, brow_gap=6, lashes=True)
# Each leg's hip, its knee and the x of its foot. The first three are on the far side.
LEGS: tuple[tuple[Point, Point, float], ...] = (
    ((-20, -66), (-88, -112), -104),
    ((20, -60), (62, -70), 84),
    ((10, -56), (40, -54), 52),
    ((-22, -54), (-68, -80), -76),
    ((-12, -50), (-42, -54), -38),
    ((2, -50), (20, -46), 12),
)


def _leg(hip: Point, knee: Point, foot: Point, toes: int) -> Part:
    x, y = foot
    calf = ((knee[0] + x) / 2 + toes * 5, (knee[1] + y) / 2 - 4, 6)
    bone = limb([(*hip, 9), (*knee, 7.6)], SHIN) + limb([(*knee, 7.6), calf, (x, y - 8, 5)], SHIN)
    bootee = inked(blob("-5,-14! 5,-14! 6,-9 14,-7 15,0! -6,0!", WOOL), WOOL)
    bootee += inked(limb("-6,-14,5 6,-14,5", CREAM), WOOL, width=0.7)
    leg = inked(bone + ellipse(*knee, 5, 5, SHIN), SHIN)
    return Part(leg + place(bootee, x, y, mirror=toes < 0), form=1.6, depth=0.4)


def _body() -> Figure:
    zigzag = [(x, -92 + (5 if x % 16 else -5)) for x in range(-80, 17, 8) for _ in range(2)]
    pattern = line(zigzag, CREAM, 3) + "".join(
        line([(-84, y - 3), (-34, y + 1), (16, y - 3)], WOOL, 3.4) for y in (-104, -78)
    )
    hem = "".join(line([(x, -64), (x, -44)], darker(CARDIGAN), 1.2) for x in range(-70, 0, 6))
    back = inked(ellipse(-34, -88, 44, 41, CARDIGAN), CARDIGAN, pattern + hem)
    placket = line("28,-92 31,-68 24,-44", darker(CARDIGAN), 6) + "".join(
        ellipse(x, y, 2.6, 2.6, GOLD) for x, y in ((31, -72), (30, -62), (27, -53))
    )
    chest = inked(ellipse(12, -70, 28, 27, CARDIGAN), CARDIGAN, placket)
    collar = "".join(ellipse(x, -82 - abs(x - 22) * 0.3, 6, 6, CREAM) for x in range(-2, 47, 8))
    return [Part(back, form=8), Part(chest, form=5), skin(inked(collar, FUZZ, width=0.8), 1.5)]


def _head(face: Face, slip: float) -> Figure:
    """Her spectacles slide down her nose by `slip`."""
    pin = line("-36,-46 6,-62", GOLD, 2.4) + inked(ellipse(7, -62, 3.4, 3.4, WOOL), WOOL)
    coil = line("-24,-48 -16,-58 -5,-53", FUZZ, 1.1) + line("-18,-46 -13,-52 -7,-47", FUZZ, 1.1)
    bun = inked(ellipse(-14, -48, 16, 15, HAIR), FUZZ, coil)
    hair = blob(
        "-35,4 -37,-18 -22,-36 2,-40 24,-33 33,-17! 20,-25 8,-30! -8,-22 -22,-16 -27,2", HAIR
    )
    strands = line("6,-33 -14,-29 -30,-14", FUZZ, 1) + line("10,-33 20,-30 27,-24", FUZZ, 1)
    spare_eyes = "".join(
        ellipse(x, y, 2.8, 2.8, INK) + ellipse(x - 0.8, y - 0.9, 1, 1, CREAM)
        for x, y in ((5, -22), (13, -22))
    )
    fangs = "".join(
        place(inked(blob("-2,0! 2,0! 0,6!", CREAM), FUZZ, width=0.5), x, 17) for x in (2, 17)
    )
    frames = line("-14,0 -28,-4", GOLD, 2) + "".join(
        ring(x, 0, rx, 12, darker(GOLD, 0.6), 3.8) + ring(x, 0, rx, 12, GOLD, 2.2)
        for x, rx in ((-3, 12), (22, 10.6))
    )
    features = eyes(EYES, face, (-3, -3), (22, -3), 0.6) + place(
        mouth(face.mouth, teeth=False), 9, 17, 1.25
    )
    return [
        skin(pin + bun),
        skin(inked(ellipse(0, -2, 34, 31, FUZZ), FUZZ, blush(-15, 13, 9, WOOL) + spare_eyes), 5),
        skin(inked(hair, FUZZ, strands), 3),
        flat(features + fangs + place(frames, 0, slip - 3, angle=slip * 2)),
    ]


def _arm(shoulder: Point, hand: Point, aim: float) -> Part:
    """A sleeve, and a fist around a needle that is `aim` degrees from upright."""
    elbow = ((shoulder[0] + hand[0]) / 2, (shoulder[1] + hand[1]) / 2 + 9)
    sleeve = limb([(*shoulder, 12), (*elbow, 11), (*hand, 9)], CARDIGAN)
    needle = inked(limb("0,16,3 0,-20,3 0,-44,2.8 0,-52,1", HAIR), FUZZ, width=0.8)
    needle += inked(ellipse(0, 17, 4, 4, GOLD), GOLD)
    fist = inked(ellipse(*hand, 6.6, 6.6, FUZZ), FUZZ)
    return Part(inked(sleeve, CARDIGAN) + place(needle, *hand, angle=aim) + fist, form=2, depth=0.4)


def _scarf(swing: float) -> Svg:
    stripes = "".join(line([(-14, y), (18, y)], CREAM, 4) for y in (10, 22, 34))
    cloth = blob(
        [(-10, 0)] * 2
        + [(10, 0)] * 2
        + [(10, 22)]
        + [(12 + swing, 44)] * 2
        + [(swing - 8, 44)] * 2
        + [(-9, 22)],
        WOOL,
    )
    fringe = "".join(
        line([(x + swing, 44), (x + swing * 1.4, 50)], WOOL, 2) for x in range(-6, 12, 4)
    )
    return fringe + inked(cloth, WOOL, stripes)


def _ball(x: float, y: float) -> Part:
    turns = "".join(ring(x + u, y + 8, 14, 17, darker(WOOL), 1, angle=20) for u in (4, 9, 14, 19))
    return skin(inked(ellipse(x, y, 12, 12, WOOL), WOOL, turns), 3)


def _spider(
    face: Face,
    arms: Figure,
    *,
    lean: float = 0,
    shift: Point = (0, 0),
    prance: float = 0,
    slip: float = 0,
) -> Figure:
    """Her feet stay put while her body moves, but `prance` lifts every other one."""
    legs = []
    for index, (hip, knee, x) in enumerate(LEGS):
        lift = max(0, prance * (1 if index % 2 else -1))
        hip = (hip[0] + shift[0], hip[1] + shift[1])
        knee = (knee[0] + shift[0] / 2, knee[1] + shift[1] * 0.6 - lift)
        legs.append(_leg(hip, knee, (x, -lift - 3 * (index < 3)), 1 if x > 0 else -1))
    body = tumbled(_body(), (0, -56), lean, *shift)
    upper = arms[:1] + moved(_head(face, slip), 22, -114) + arms[1:]
    return legs[:3] + body + legs[3:] + tumbled(upper, (0, -56), lean, *shift)


def idle(beat: Beat) -> Figure:
    click = beat.wave()
    arms = [
        _arm((36, -74), (104, -78 + 3 * click), -32 + 10 * click),
        Part(place(_scarf(3 * beat.wave(0.25)), 85, -98), form=2),
        _arm((6, -72), (60, -74 - 3 * click), 46 + 8 * click),
    ]
    return _spider(beat.face, arms, shift=(0, 2 * beat.wave(0.25)))


def attack(beat: Beat) -> Figure:
    arms = [
        _arm(
            (36, -74), (beat.lunge(70, 80, 88), beat.lunge(-118, -84, -102)), beat.lunge(10, 0, 76)
        ),
        _arm(
            (6, -72), (beat.lunge(-28, 40, 74), beat.lunge(-104, -76, -72)), beat.lunge(-10, 40, 80)
        ),
    ]
    shift = (beat.lunge(-12, 0, 26), beat.lunge(-12, 0, 4))
    return _spider(
        beat.face, arms, lean=beat.lunge(-16, 0, 10), shift=shift, prance=16 * beat.wind_up
    )


def hurt(beat: Beat) -> Figure:
    reel = beat.effort
    arms = [_arm((36, -74), (76, -98), 20 + 30 * reel), _arm((6, -72), (-26, -92), -50 * reel)]
    figure = _spider(
        beat.face, arms, lean=-18 * reel, shift=(-12 * reel, 4), prance=20 * reel, slip=-9 * reel
    )
    return figure + bonk(beat, 40, -140)


def sulk(beat: Beat) -> Figure:
    """Caught in her own wool."""
    tangle = line(
        "-70,-66 -30,-84 30,-60 20,-48 -50,-112 -20,-126 -10,-60 40,-74 70,-38 104,-40", WOOL, 2.4
    )
    arms = [_arm((36, -74), (66, -50), 70), flat(tangle), _arm((6, -72), (34, -46), 84)]
    figure = _spider(beat.face, arms, shift=(0, 33 + 1.5 * beat.wave()), slip=7)
    return [*figure, _ball(110, -12), *dizzy(beat, 20, -146)]


def cheer(beat: Beat) -> Figure:
    wave = beat.wave(0.125)
    arms = [
        _arm((36, -74), (74, -112 + 5 * wave), 24 + 14 * wave),
        _arm((6, -72), (-28, -108 - 5 * wave), -24 + 14 * wave),
    ]
    figure = _spider(beat.face, arms, lean=4 * wave, shift=(0, -12 * beat.hop), prance=22 * wave)
    return figure + hearts(beat, (-76, -146))


MINION = Minion(
    "spider",
    Cell(297, 206, feet=(122, 202)),
    Face(brows=1, worry=-1),
    Acts(idle, attack, hurt, sulk, cheer),
    idle_fps=8,
    loops_between_blinks=4,
)
build = MINION.build
