"""A toadstool who was woken up, does not approve, and will not unfold his arms to fight."""

from dataclasses import replace

from tools.art.cast.rig.face import EyeStyle, blush, eyes, mouth
from tools.art.cast.rig.feelings import bonk, dizzy, hearts
from tools.art.cast.rig.monster import Acts, Beat, Minion
from tools.art.cast.rig.motion import Bend, tumbled
from tools.art.cast.rig.part import CREAM, Figure, Part, darker, flat, inked, moved, skin
from tools.art.cast.rig.pose import Face
from tools.art.cast.rig.trimmings import frond
from tools.art.kit import Cell, Svg, blob, ellipse, limb, line, place

STALK = "#f4e4c4"
GILLS = "#d8a888"
RED = "#e03c38"
MOSS = "#6c9c40"
BARK = "#845034"
SPORES = "#d4e070"
NOSE = "#f0a088"
EYES = EyeStyle(7.6, 7.4, MOSS, brow=BARK, iris=0.62, brow_width=6, brow_gap=0.6)
BODY = "-30,-136 -37,-108 -46,-78 -49,-50 -34,-31 2,-27 36,-32 49,-52 46,-80 40,-108 33,-136"
DOME = "-78,2 -72,-18 -48,-42 -16,-58 16,-58 48,-42 72,-18 79,0 60,0 30,-8 -6,-9 -48,-1"
SPOTS = (
    (-52, -20, 11, -40),
    (-18, -40, 13, -14),
    (24, -28, 12, 14),
    (60, -17, 8, 40),
    (-16, -18, 5, 0),
    (18, -54, 8, 10),
    (46, -42, 6, 40),
    (-44, -43, 5, -30),
)


def _puff(x: float, y: float, size: float) -> Figure:
    lobes = ((0, 0, 10), (-10, 4, 7), (10, 3, 8), (3, -8, 8), (-7, -5, 6), (1, 7, 7))
    cloud = "".join(
        ellipse(x + u * size, y + v * size, r * size, r * size, SPORES) for u, v, r in lobes
    )
    specks = "".join(
        ellipse(x + u * size, y + v * size, 1.3 * size, 1.3 * size, colour)
        for u, v, colour in (
            (-6, 1, MOSS),
            (4, -6, CREAM),
            (8, 4, MOSS),
            (19, -10, SPORES),
            (-4, -20, SPORES),
        )
    )
    return [skin(inked(cloud, MOSS, width=0.7) + specks, 3 * size)]


def _boot(x: float, lift: float, angle: float) -> Part:
    leg = inked(limb("0,-38,13 0,-10,10", STALK), GILLS)
    leather = blob("-9,-16! 8,-16! 12,-11 24,-12 30,-4 27,0! -10,0!", BARK)
    details = line("-10,0 30,0", darker(BARK, 0.6), 5) + ellipse(21, -8, 4, 1.6, GILLS)
    sock = inked(limb("-10,-16,6 0,-15,7 10,-16,6", MOSS), MOSS)
    return Part(place(leg + inked(leather, BARK, details) + sock, x, -lift, angle=angle), form=2)


def _gills() -> Part:
    ribs = "".join(line([(x * 0.3, -4), (x, 20)], BARK, 1, 0.6) for x in range(-130, 131, 16))
    return Part(inked(ellipse(0, 0, 74, 14, GILLS), GILLS, ribs), form=0)


def _cap() -> Figure:
    spots = "".join(ellipse(x, y, r, r * 0.7, CREAM, angle=turn) for x, y, r, turn in SPOTS)
    sprout = inked(limb("0,4,7 0,-12,5", STALK), GILLS) + inked(
        blob("-12,-10! -8,-19 0,-22 8,-19 12,-10!", RED), RED, ellipse(-2, -17, 3, 2, CREAM)
    )
    dome = Part(inked(blob(DOME, RED), RED, spots), form=7, drop=3, depth=0.45)
    return [skin(place(sprout, -38, -48, angle=-26), 2), dome]


def _folded_arms() -> Svg:
    under = limb("38,-8,14 43,8,14 20,13,13 -18,2,11", STALK)
    over = limb("-32,-10,14 -37,8,15 -10,14,14 26,1,11", STALK) + ellipse(29, -1, 8, 7, STALK)
    fingers = line("30,-3 36,-5", BARK, 1) + line("31,1 37,0", BARK, 1)
    tucked = inked(ellipse(-20, 0, 8, 7, STALK), GILLS)
    return inked(under, GILLS) + tucked + inked(over, GILLS, fingers)


def _face(face: Face) -> Svg:
    bags = line("-11,9 -4,11 2,9", GILLS, 1.2) + line("17,9 22,10 27,8", GILLS, 1.2)
    if face.mouth == "wry":
        lips = limb("-3,29,1.4 3,22,2.8 13,20,3 22,22,2.8 26,28,1.4", darker(BARK)) + line(
            "7,27 13,26 18,27", GILLS, 1.6
        )
    else:
        lips = place(mouth(face.mouth, tooth_gap=True), 12, 22, 1.5)
    nose = inked(ellipse(14, 10, 8.6, 6.6, NOSE), NOSE, ellipse(12, 7, 3, 1.5, CREAM), 0.8)
    return blush(-14, 16, 8) + bags + eyes(EYES, face, (-4, 0), (22, -1), 0.6) + lips + nose


def _toadstool(face: Face, bend: Bend, *, tip: float = 0, doff: float = 0) -> Figure:
    """All but the boots. His cap is tipped forwards by `tip` and lifted by `doff`."""
    moss = "".join(frond(x, -24, 13 + x * 7 % 9, -90 + x, MOSS) for x in range(-42, 44, 5))
    x, y = bend.point(0, -134)

    def worn(parts: Figure) -> Figure:
        return moved(parts, x, y - doff, 1.1, tip + bend.lean * 0.5)

    return [
        *worn([_gills()]),
        Part(inked(blob(bend.points(BODY), STALK), GILLS, moss), form=8, depth=0.4),
        skin(place(_folded_arms(), *bend.point(0, -60), 1.16, bend.lean * 0.3), 3),
        flat(place(_face(face), *bend.point(2, -106), 1.08, bend.lean * 0.4)),
        *worn(_cap()),
    ]


def idle(beat: Beat) -> Figure:
    """He taps his foot and fumes."""
    body = _toadstool(beat.face, Bend(140, 1 + 0.02 * beat.wave()), tip=-5 + 1.5 * beat.wave(0.2))
    boots = [_boot(14, 2, -12 - 12 * beat.wave(0.25)), _boot(-20, 0, 0)]
    return boots + body + _puff(72 + 14 * beat.phase, -184 - 22 * beat.phase, 0.4 + 0.5 * beat.hop)


def attack(beat: Beat) -> Figure:
    """A sneeze, with intent."""
    bend = Bend(140, beat.lunge(1.1, 1, 0.92), beat.lunge(-22, 0, 30))
    face = beat.face if beat.strike else Face("squint", "oh", worry=-4)
    figure = [_boot(16, 12 * beat.wind_up, -30 * beat.wind_up), _boot(-22, 0, 0)]
    figure += _toadstool(face, bend, tip=-10 * beat.strike, doff=4 * beat.strike)
    if beat.strike:
        for x, y, size in ((16, -76, 0.6), (56, -50, 1), (56, -98, 0.8), (82, -76, 1.7)):
            figure += _puff(62 + x * beat.strike, y, size * beat.strike)
    return figure


def hurt(beat: Beat) -> Figure:
    reel = beat.effort
    body = _toadstool(
        beat.face, Bend(140, 1 - 0.08 * reel, -12 * reel), tip=-8 * reel, doff=8 * reel
    )
    boots = [_boot(16 + 10 * reel, 6 * reel, -44 * reel), _boot(-20, 0, 0)]
    return tumbled(boots + body, (-26, 0), -7 * reel) + bonk(beat, 56, -140)


def sulk(beat: Beat) -> Figure:
    face = replace(beat.face, eyes="shut", worry=3)
    body = _toadstool(face, Bend(140, 0.9 + 0.015 * beat.wave(), 6), tip=6, doff=-3)
    boots = [_boot(76, 9, -70), _boot(52, 7, -76)]
    return boots + moved(body, y=24) + dizzy(beat, 12, -178, 44)


def cheer(beat: Beat) -> Figure:
    """A Cossack dance needs no arms."""
    kick = beat.wave(0.125)
    boots = [_boot(22 + 16 * kick, 8 + 8 * kick, -34 - 46 * kick), _boot(-18, 0, 0)]
    body = _toadstool(beat.face, Bend(140, 0.94 + 0.08 * beat.hop, -8 * kick), doff=5 * beat.hop)
    return moved(boots + body, y=-10 * beat.hop) + hearts(beat, (88, -186))


MINION = Minion(
    "toadstool",
    Cell(295, 235, feet=(114, 229)),
    Face(mouth="wry", worry=-5),
    Acts(idle, attack, hurt, sulk, cheer),
    idle_fps=6,
    loops_between_blinks=4,
)
build = MINION.build
