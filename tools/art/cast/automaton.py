"""A clockwork soldier on bedspring legs, who fences with the minute hand of a clock."""

import math
from dataclasses import dataclass

from tools.art.cast.rig.face import EyeStyle, eyes
from tools.art.cast.rig.feelings import bonk, dizzy, hearts
from tools.art.cast.rig.limbs import Sleeve, draw_arm
from tools.art.cast.rig.monster import Acts, Beat, Minion
from tools.art.cast.rig.part import CREAM, INK, Figure, Part, darker, flat, inked, lighter, moved
from tools.art.cast.rig.pose import Arm, Face
from tools.art.kit import Cell, Point, Svg, blob, ellipse, limb, line, place, polygon, ring, star
from tools.art.pieces.basics import around

BRASS = "#ecb848"
COPPER = "#cc7040"
ENAMEL = "#28888c"
STEEL = "#b8c4dc"
SCARLET = "#dc4048"
GLASS = "#c4f0ec"
EYES = EyeStyle(8, 8.4, "#38a0b0", brow=GLASS, iris=0.66, brow_width=0, brow_gap=0)
SLEEVE = Sleeve(COPPER, CREAM, length=50, widths=(11, 9, 11), cuff=BRASS, hand_size=1.3)
SWORD_SHOULDER = (26, -52)
AT_ATTENTION = ((-20, -18), (18, -18))


@dataclass(frozen=True)
class Drill:
    """`neck` is where the head is, from the collar; a spring fills the gap. `key` is in turns."""

    arms: tuple[Arm, Arm]
    sword: float
    hips: Point
    key: float = 0
    lean: float = 0
    tilt: float = 0
    neck: Point = (0, -3)
    ankles: tuple[Point, Point] = AT_ATTENTION


def _spring(start: Point, end: Point, coils: int = 5) -> Part:
    length = math.dist(start, end)
    turns = [step / 6 for step in range(6 * coils + 1)]
    wire = [
        (9 * math.sin(math.tau * turn), length * turn / coils + 3 * math.cos(math.tau * turn))
        for turn in turns
    ]
    coil = line(wire, darker(STEEL, 0.8), 5) + line(wire, STEEL, 2.8)
    heading = math.degrees(math.atan2(start[0] - end[0], end[1] - start[1]))
    return flat(place(coil, *start, angle=heading))


def _boot(x: float, y: float) -> Part:
    shoe = blob("-11,0! 10,0! 12,5 25,6 30,17! -12,17!", ENAMEL)
    trim = line("-13,16 31,16", BRASS, 4) + line("-12,1 12,1", BRASS, 5)
    return Part(place(inked(shoe, ENAMEL, trim + ellipse(21, 9, 4, 1.5, GLASS)), x, y))


def _key(turn: float) -> Part:
    bows = "".join(
        ring(-62, y, 10, 11, colour, width)
        for colour, width in ((darker(BRASS, 0.8), 9.4), (BRASS, 7))
        for y in (-14, 14)
    )
    stem = inked(limb("-24,0,8 -62,0,7", BRASS) + ellipse(-62, 0, 6, 6, BRASS), BRASS)
    # Half a turn looks the same as a whole one.
    width = 0.3 + 0.7 * abs(math.cos(math.pi * turn))
    return Part(place(place(bows, squash=width) + stem, 0, -40), form=2)


def _boiler(turn: float) -> Figure:
    barrel = blob("-22,-62! 22,-62! 33,-40 32,-14 24,4! 0,8 -24,4! -32,-14 -32,-40", BRASS)
    trim = line("-30,0 0,4 30,0", SCARLET, 10) + limb("-22,-50,1 -25,-34,4 -22,-14,1", CREAM)
    trim += "".join(ellipse(x, 2, 1.8, 1.8, BRASS) for x in range(-18, 24, 12))
    ticks = around(line("0,-11 0,-13", INK, 1.4), 12)
    hands = place(line("0,2 0,-11", SCARLET, 1.8), angle=360 * turn) + line("0,0 6,4", INK, 2.2)
    dial = inked(ellipse(0, 0, 19, 19, COPPER), COPPER, ellipse(0, 0, 15.4, 15.4, CREAM))
    return [Part(inked(barrel, BRASS, trim), form=7), flat(place(dial + ticks + hands, 9, -29))]


def _goggles(face: Face) -> Svg:
    lenses = ((0, -33, 13), (25, -34, 11.6))
    drawn = "".join(
        inked(
            ellipse(x, y, size, size + 1, COPPER), COPPER, ellipse(x, y, size - 3, size - 2, GLASS)
        )
        for x, y, size in lenses
    )
    brows = "".join(
        line([(x - 8, y - 16 + face.worry * side), (x + 8, y - 16 - face.worry * side)], INK, 3.6)
        for (x, y, _), side in zip(lenses, (0.7, -0.7), strict=True)
    )
    return drawn + eyes(EYES, face, (0, -33), (25, -34), turn=0.6) + brows


def _head(face: Face) -> Figure:
    can = blob("-24,-56! 30,-56! 34,-28 29,-2! 2,2 -23,-2! -28,-28", BRASS)
    gape = 9 if face.mouth in ("laugh", "oh") else 0
    teeth = "".join(line([(x, -1), (x, 4)], INK, 1) for x in range(2, 28, 6))
    jaw = inked(
        blob("-7,-1! 31,-1! 29,11! -4,11!", BRASS), BRASS, line("-3,1 29,1", CREAM, 5) + teeth
    )
    throat = polygon([(-5, -10), (29, -10), (29, gape - 6), (-5, gape - 6)], INK)
    twirl = blob("0,-3 10,-4 18,0 25,-8! 23,3 12,6 0,3", "#583040")
    droop = 4 * max(0, face.worry)
    moustache = place(twirl, 14, -15, angle=droop) + place(
        twirl, 14, -15, angle=-droop, mirror=True
    )
    nose = inked(ellipse(15, -21, 5, 4.6, SCARLET), SCARLET, ellipse(14, -23, 2, 1.2, CREAM))
    ear = inked(star(-22, -30, 10, STEEL, tips=8, waist=0.72), STEEL, ellipse(-22, -30, 3, 3, INK))
    badge = star(9, -79, 10, BRASS, tips=8, waist=0.72) + ellipse(9, -79, 3.4, 3.4, ENAMEL)
    braid = line("-28,-60 2,-58 34,-60", BRASS, 5) + line("-32,-97 2,-100 36,-97", BRASS, 5)
    shako = inked(blob("-25,-56! -30,-98! 2,-102 34,-98! 30,-56!", ENAMEL), ENAMEL, badge + braid)
    peak = inked(blob("-4,-58! 30,-59 47,-52! 22,-53", darker(ENAMEL, 0.6)), ENAMEL)
    hackle = inked(blob("14,-99! 9,-112 17,-126! 25,-112 20,-99!", SCARLET), SCARLET)
    return [
        Part(inked(can, BRASS, line("-30,-32 0,-33", darker(COPPER), 8)), form=5),
        Part(hackle + shako + peak, form=5),
        Part(throat + place(jaw, 0, gape - 9) + ear, form=2),
        flat(_goggles(face) + moustache + nose),
    ]


def _minute_hand() -> Figure:
    blued = "#7c90d0"
    spade = blob("0,-108! 5,-90 12,-78 7,-71 0,-74! -7,-71 -12,-78 -5,-90", blued)
    shaft = limb("0,18,6 0,-20,7 0,-76,4", blued) + ellipse(0, -18, 11, 11, blued)
    shaft += polygon("0,-54 8,-44 0,-34 -8,-44", blued)
    inlay = ring(0, -18, 6, 6, BRASS, 2.6) + line("-1,-99 -5,-79", lighter(blued, 0.6), 2)
    return [Part(inked(spade + shaft, blued, inlay + ellipse(0, -44, 2.4, 3.4, BRASS)), form=2)]


def _epaulette(x: float) -> Part:
    fringe = "".join(line([(x + u, -56), (x + u * 1.2, -47)], BRASS, 2.8) for u in (-8, -3, 3, 8))
    return Part(fringe + inked(ellipse(x, -58, 12, 5.4, SCARLET), SCARLET), form=2)


def _soldier(face: Face, drill: Drill) -> Figure:
    (x, y), (near, far) = drill.hips, drill.arms
    fist = SLEEVE.fist(far, SWORD_SHOULDER)
    chin = (drill.neck[0], drill.neck[1] - 62)
    upper = [
        _key(drill.key),
        *moved(_minute_hand(), *fist, angle=drill.sword - drill.lean),
        draw_arm(SLEEVE, far, SWORD_SHOULDER, mirror=False),
        _epaulette(27),
        _spring((0, -58), (chin[0], chin[1] - 4), coils=3),
        *_boiler(drill.key),
        draw_arm(SLEEVE, near, (-24, -52), mirror=False),
        _epaulette(-24),
        *moved(_head(face), *chin, angle=drill.tilt),
    ]
    legs = [
        part
        for side, ankle in zip((-13, 13), drill.ankles, strict=True)
        for part in (_spring((x + side, y), ankle), _boot(*ankle))
    ]
    return legs + moved(upper, x, y, angle=drill.lean)


def idle(beat: Beat) -> Figure:
    arms = (Arm(-14, 20, "fist"), Arm(50, 44, "fist"))
    hips = (0, -78 - round(4 * beat.wave()))
    return _soldier(beat.face, Drill(arms, 10 + 8 * beat.phase, hips, beat.phase))


def attack(beat: Beat) -> Figure:
    """He squashes his springs flat, and lets go."""
    drill = Drill(
        (
            Arm(beat.lunge(10, -14, -100), beat.lunge(70, 20, -40), "fist"),
            Arm(beat.lunge(20, 50, 104), beat.lunge(90, 44, 4), "fist"),
        ),
        beat.lunge(56, 12, 92),
        (beat.lunge(-12, 0, 30), beat.lunge(-44, -78, -94)),
        2 * beat.phase,
        beat.lunge(-10, 0, 18),
        beat.lunge(8, 0, -16),
        ankles=((-20, -18), (18 + 30 * beat.strike, -18)),
    )
    return _soldier(beat.face, drill)


def hurt(beat: Beat) -> Figure:
    """His head pops up like a jack-in-the-box."""
    reel = beat.effort
    drill = Drill(
        (Arm(-14 - 60 * reel, 20 - 60 * reel, "open"), Arm(50 + 36 * reel, 30, "fist")),
        12 + 36 * reel,
        (-14 * reel, -78 + 8 * reel),
        beat.phase,
        -10 * reel,
        -12 * reel,
        (0, -3 - 32 * reel),
    )
    return _soldier(beat.face, drill) + bonk(beat, 30, -140)


def sulk(beat: Beat) -> Figure:
    """Run down, with his head nodding on its spring."""
    drill = Drill(
        (Arm(-10, 0), Arm(70, 30, "fist")),
        112,
        (-16, -16),
        lean=10,
        tilt=20,
        neck=(14, -18 + 3 * beat.wave()),
        ankles=((48, -16), (84, -20)),
    )
    return _soldier(beat.face, drill) + dizzy(beat, 10, -196, 44)


def cheer(beat: Beat) -> Figure:
    hop = beat.hop
    lift = -18 - 22 * hop
    drill = Drill(
        (Arm(-100 - 20 * hop, -30, "open", turned=True), Arm(84 + 20 * hop, 24, "fist")),
        20 + 10 * beat.wave(),
        (0, -50 - 56 * hop),
        beat.phase,
        tilt=-6,
        ankles=((-20 - 24 * hop, lift), (18 + 20 * hop, lift)),
    )
    return _soldier(beat.face, drill) + hearts(beat, (-70, -220), (124, -120))


MINION = Minion(
    "automaton",
    Cell(360, 306, feet=(119, 301)),
    Face(worry=-3),
    Acts(idle, attack, hurt, sulk, cheer),
    idle_fps=7,
)
build = MINION.build
