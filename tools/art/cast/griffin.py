"""The star griffin, who has the night sky in his wings and knows how well it suits him."""

from dataclasses import dataclass

from tools.art.cast.rig.face import THROAT, TONGUE, EyeStyle, eyes
from tools.art.cast.rig.feelings import bonk, hearts, tears, twinkle, white_flag
from tools.art.cast.rig.limbs import along
from tools.art.cast.rig.monster import Acts, Beat, Minion
from tools.art.cast.rig.motion import tumbled
from tools.art.cast.rig.part import CREAM, INK, Figure, Part, darker, flat, inked, lighter, moved
from tools.art.cast.rig.pose import Arm, Face
from tools.art.cast.rig.trimmings import frond
from tools.art.kit import Cell, Colour, Point, Svg, blob, ellipse, limb, line, place, polygon, star

MIDNIGHT = "#3c50ac"
DEEP = "#2c3078"
DUSK = "#6484dc"
GOLD = "#f8c444"
RUBY = "#e04060"
EYES = EyeStyle(8.6, 9.6, "#f8a828", brow=GOLD, iris=0.68, brow_width=4.6, brow_gap=2.6)
HAUNCH = (-52, -72)
STANDING = Arm(4, -4)
# Each flight feather's root along the wing, its length and its heading.
PINIONS = (
    (-6, -8, 46, 172), (-5, -24, 60, 180), (-4, -40, 72, 190), (-6, -54, 82, 201),
    (-10, -66, 88, 213), (-14, -74, 86, 227), (-16, -78, 74, 242),
)  # fmt: skip


@dataclass(frozen=True)
class Bearing:
    """`rear` lifts his front end, in degrees. `crouch` lowers him; `crown` lifts his crown."""

    legs: tuple[Arm, Arm]
    wings: float = 0
    tail: float = 0
    rear: float = 0
    tilt: float = 0
    crouch: float = 0
    crown: float = 0


def _wing(x: float, y: float, angle: float, colour: Colour) -> Part:
    feathers = "".join(
        inked(
            frond(u, v, length, heading, colour, 0.17),
            DEEP,
            ellipse(*along((u, v), 90 - heading, length), 17, 17, GOLD),
        )
        for u, v, length, heading in PINIONS
    )
    coverts = blob(
        "8,6 12,-30 6,-66 -10,-88 -30,-100! -28,-88! -46,-88! -38,-74! -52,-66! -38,-56!"
        " -48,-44! -33,-38! -38,-24! -24,-20! -26,-6! -12,0",
        colour,
    )
    points = ((-20, -78), (-8, -60), (-26, -50), (-6, -32), (-8, -12))
    sky = line([point for point in points for _ in range(2)], DUSK, 1.2)
    sky += "".join(star(u, v, 5.6, CREAM, waist=0.36) for u, v in points)
    sky += line("9,4 12,-30 6,-66 -10,-88 -30,-100", GOLD, 6)
    return Part(place(feathers + inked(coverts, DEEP, sky), x, y, angle=angle), form=0)


def _crown() -> Svg:
    points = polygon("-11,0 -15,-17 -6,-9 0,-21 6,-9 15,-17 11,0", GOLD)
    pearls = "".join(ellipse(x, y, 2.6, 2.6, CREAM) for x, y in ((-15, -18), (0, -22), (15, -18)))
    return inked(points + pearls, GOLD, ellipse(0, -5, 3, 3, RUBY))


def _head(face: Face, crown: float) -> Figure:
    skull = blob(
        "-22,14 -34,6! -28,0! -42,-8! -31,-14! -42,-27! -26,-29 -14,-44 10,-48 30,-38 36,-14 24,12",
        DUSK,
    )
    tufts = "".join(
        inked(frond(x, -36, 36, heading, DUSK, 0.22), DEEP, frond(x, -36, 26, heading, GOLD, 0.12))
        for x, heading in ((-8, -122), (-16, -150))
    )
    gape = {"laugh": 28, "oh": 18, "ee": 5}.get(face.mouth, 0)
    throat = polygon([(12, -6), (50, -10), along((12, -5), 90 - gape, 36)], THROAT)
    jaw = ellipse(20, -1, 12, 3, TONGUE) + inked(blob("0,-1! 40,0! 28,10 8,10", GOLD), GOLD)
    beak = blob("8,-7! 18,-13 26,-26 44,-28 61,-17 65,-1 57,13! 52,-1 36,-3 20,-3", GOLD)
    gloss = limb("38,-23,1 50,-19,3.4 58,-9,1", CREAM) + ellipse(33, -17, 2.6, 1.6, INK)
    return [
        Part(tufts + inked(skull, DEEP, star(-14, -6, 5, CREAM)), form=5, depth=0.4),
        flat(eyes(EYES, face, (3, -24), (25, -31), turn=0.9)),
        Part(throat + place(jaw, 12, -5, angle=gape) + inked(beak, GOLD, gloss)),
        Part(
            place(_crown(), 6 - 6 * crown, -46 - 14 * max(0, crown), angle=-8 - 22 * crown), form=2
        ),
    ]


def _foreleg(shoulder: Point, leg: Arm, colour: Colour) -> Part:
    knee = along(shoulder, leg.swing, 44)
    heading = leg.swing + leg.bend
    ankle = along(knee, heading, 36)
    toes = "".join(
        limb(toe, GOLD) for toe in ("0,0,11 12,2,9 22,6,7", "0,0,10 10,7,8", "0,2,9 -10,7,6")
    )
    claws = "".join(
        frond(x, y, 11, turn, CREAM, 0.34) for x, y, turn in ((20, 4, 36), (8, 6, 26), (-8, 6, 150))
    )
    scales = "".join(line([(-7, y), (7, y)], darker(GOLD), 1) for y in (-20, -13, -6))
    shank = inked(limb("0,-38,13 0,2,10", GOLD) + toes, GOLD, scales) + inked(
        claws, GOLD, width=0.7
    )
    thigh = blob("-15,-6 0,-16 16,-6 15,24 14,50! 6,43! 1,54! -5,43! -14,50! -14,22", colour)
    feathered = place(inked(thigh, DEEP), *shoulder, angle=-leg.swing)
    return Part(place(shank, *ankle, angle=-heading) + feathered, form=4)


def _hind_leg(x: float, crouch: float, colour: Colour) -> Part:
    top = HAUNCH[1] + crouch
    hock = (x - 16 - crouch / 4, -26 + crouch / 3)
    leg = ellipse(x, top, 26, 31, colour) + limb(
        [(x, top + 6, 38), (*hock, 18), (x - 10, -6, 16)], colour
    )
    leg += blob(
        [(x - 19, 0), (x - 19, 0), (x - 16, -14), (x + 8, -14), (x + 16, 0), (x + 16, 0)], colour
    )
    marks = ellipse(x + 10, -4, 15, 14, GOLD) + star(x - 2, top - 4, 9, GOLD, tips=5, waist=0.46)
    marks += "".join(line([(x + u, -7), (x + u + 1, 0)], DEEP, 1.2) for u in (2, 8))
    return Part(inked(leg, DEEP, marks), form=6)


def _trunk() -> Figure:
    body = blob(
        "-70,-88 -40,-104 0,-112 12,-140 18,-176 54,-176 68,-134 66,-98 42,-66 -4,-62 -56,-56",
        MIDNIGHT,
    )
    bib = "".join(
        inked(frond(x, y, 32, heading, colour, 0.3), GOLD, width=0.8)
        for y, colour, columns in (
            (-120, GOLD, (46, 60)),
            (-140, lighter(GOLD, 0.3), (36, 64, 50)),
            (-162, lighter(GOLD, 0.6), (22, 62, 35, 49)),
        )
        for x in columns
        for heading in (90 + (48 - x) * 0.8,)
    )
    return [Part(inked(body, DEEP), form=9), Part(bib, form=0)]


def _griffin(face: Face, bearing: Bearing) -> Figure:
    flick, crouch = bearing.tail, bearing.crouch
    tail = limb([(-70, -84, 10), (-98, -70, 8), (-116, -86, 7), (-112 + flick, -112, 6)], MIDNIGHT)

    def reared(parts: Figure) -> Figure:
        return tumbled(parts, HAUNCH, -bearing.rear, 0, crouch)

    far = [_wing(4, -128, bearing.wings - 4, DEEP), _foreleg((48, -90), bearing.legs[1], DEEP)]
    near = [
        _foreleg((22, -90), bearing.legs[0], MIDNIGHT),
        _wing(-6, -104, bearing.wings - 14, MIDNIGHT),
        *moved(_head(face, bearing.crown), 40, -174, 1.15, bearing.tilt),
    ]
    return [
        Part(place(inked(tail, DEEP) + twinkle(-112 + flick, -120, 15, 2 * flick), 0, crouch)),
        _hind_leg(-30, crouch, DEEP),
        *reared(far + _trunk()),
        _hind_leg(HAUNCH[0], crouch, MIDNIGHT),
        *reared(near),
    ]


def idle(beat: Beat) -> Figure:
    """He poses for a coat of arms."""
    legs = (STANDING, Arm(84, -66 + 6 * beat.wave()))
    return _griffin(beat.face, Bearing(legs, 3 * beat.wave(), 6 * beat.wave(0.25), tilt=-8))


def attack(beat: Beat) -> Figure:
    bearing = Bearing(
        (
            Arm(beat.lunge(60, 4, 66), beat.lunge(-50, -4, 16)),
            Arm(beat.lunge(104, 84, 96), beat.lunge(-10, -66, 10)),
        ),
        wings=beat.lunge(6, 0, -26),
        tail=-8 * beat.effort,
        rear=beat.lunge(22, 0, -8),
        tilt=beat.lunge(22, -8, 0),
        crouch=10 * beat.wind_up,
        crown=0.7 * beat.strike,
    )
    return moved(_griffin(beat.face, bearing), 36 * beat.strike, -10 * beat.strike)


def hurt(beat: Beat) -> Figure:
    reel = beat.effort
    legs = (Arm(4 + 30 * reel, -4), Arm(84, -66 + 70 * reel))
    bearing = Bearing(legs, 12 * reel, 8 * reel, 12 * reel, -8 - 8 * reel, 8 * reel, 1.5 * reel)
    return _griffin(beat.face, bearing) + bonk(beat, 70, -170)


def sulk(beat: Beat) -> Figure:
    """He lies down with his crown askew, and surrenders out of the side of his beak."""
    bearing = Bearing((Arm(56, 34), Arm(60, 30)), -24, rear=-4, tilt=20, crouch=44, crown=-1.4)
    flag = moved(white_flag(beat), 100, -96, angle=40 + 8 * beat.wave())
    return flag + _griffin(beat.face, bearing) + tears(beat, 64, -146, -60)


def cheer(beat: Beat) -> Figure:
    """Rampant."""
    paw = 18 * beat.wave()
    bearing = Bearing(
        (Arm(56 + paw, -40), Arm(96 - paw, -30)),
        wings=20 * beat.hop - 6,
        tail=6 * beat.wave(),
        rear=14,
        crown=beat.hop,
    )
    return _griffin(beat.face, bearing) + hearts(beat, (120, -240), (140, -180))


MINION = Minion(
    "griffin",
    Cell(338, 303, feet=(156, 293)),
    Face(worry=-3),
    Acts(idle, attack, hurt, sulk, cheer),
)
build = MINION.build
