"""A squat gargoyle who would be terrifying, if only the pigeon would go away."""

from tools.art.cast.rig.face import THROAT, TONGUE, EyeStyle, eyes
from tools.art.cast.rig.feelings import bonk, hearts, tears, white_flag
from tools.art.cast.rig.limbs import Legwear, Sleeve
from tools.art.cast.rig.monster import Acts, Beat, Minion
from tools.art.cast.rig.motion import tumbled
from tools.art.cast.rig.part import CREAM, INK, Figure, Part, darker, flat, inked, lighter, moved
from tools.art.cast.rig.pose import Arm, Face, Foot, Pose, View
from tools.art.cast.rig.puppet import Joints, Layers, Puppet, Skeleton
from tools.art.cast.rig.trimmings import frond
from tools.art.kit import Cell, Svg, blob, ellipse, limb, line, place, polygon
from tools.art.pieces.basics import strokes

STONE = "#b0b0b8"
SLATE = "#78789c"
CRACK = "#504868"
HORN = "#e4d4b0"
MOSS = "#8cb84c"
DOVE = "#a8c0ec"
CORAL = "#f48858"
EYES = EyeStyle(9, 9, "#f89028", brow=CRACK, iris=0.62, brow_width=6.4, brow_gap=2.4)
SKULL = "-36,-30 -28,-56 2,-66 32,-58 43,-34 46,-10 30,4 0,7 -28,0"


def _moss(x: float, y: float) -> Svg:
    clumps = ((-8, 1, 4.4), (0, 0, 6), (8, 2, 4), (3, 7, 3), (-12, 8, 1.6))
    return "".join(ellipse(x + u, y + v, size * 1.2, size, MOSS) for u, v, size in clumps)


def _pigeon(pose: Pose) -> Part:
    """It takes off when he is flung about, and always comes back."""
    aloft = max(0, pose.flounce)
    peck = 3 * pose.sway
    legs = line("-3,-8 -3,0 2,0", CORAL, 2) + line("5,-8 5,0 10,0", CORAL, 2)
    body = blob("-32,-25! -14,-23 2,-27 16,-26 19,-15 8,-6 -10,-8 -30,-17!", DOVE)
    body += limb([(9, -20, 17), (11 + peck, -35, 13)], DOVE) + ellipse(12 + peck, -37, 8, 8, DOVE)
    sheen = line("3,-29 11,-26 21,-28", "#48b898", 4) + line("3,-25 11,-22 21,-24", "#b070c0", 3.4)
    beak = inked(polygon("6,-2 14,2 6,3", CORAL), CORAL, width=0.7)
    eye = inked(ellipse(1, -1, 3.8, 3.8, CREAM), SLATE, ellipse(1.6, -1, 1.6, 1.6, INK), 0.6)
    bars = line("15,-8 15,8", CRACK, 2.2) + line("20,-8 20,8", CRACK, 2.2)
    wing = inked(frond(0, 0, 29, 0, lighter(DOVE), 0.3), SLATE, bars, 0.8)
    bird = legs + inked(body, SLATE, sheen) + place(beak + eye, 12 + peck, -37)
    bird += place(wing, 4, -18, 1 + 0.2 * aloft, 178 + 75 * aloft)
    return Part(place(bird, 2, -65 - 22 * aloft, 1.1))


def _horn(x: float, y: float, *, mirror: bool) -> Part:
    shape = blob("-9,6! -2,-10 12,-18 16,-30 11,-44! 27,-32 29,-12 11,8!", HORN)
    ridges = strokes(("0,-11 9,-6 15,4", "11,-18 20,-15 26,-7"), darker(HORN), 1.3)
    return Part(place(inked(shape, HORN, ridges), x, y, mirror=mirror))


def _underbite(face: Face) -> Part:
    gape = {"laugh": 15, "oh": 9}.get(face.mouth, 0)
    throat = blob([(-16, -16), (14, -21), (43, -17), (38, gape - 8), (-10, gape - 8)], THROAT)
    throat += ellipse(14, gape - 14, 14, 6, TONGUE)
    jaw = blob("-22,-12! -8,-16 16,-16 42,-18 51,-12 44,5 16,11 -12,6", STONE)
    tusks = blob("-10,-13! -8,-31! 1,-13!", CREAM) + blob("35,-14! 43,-32! 45,-14!", CREAM)
    chips = line("2,-7 18,-6 36,-8", SLATE, 1.6) + line("24,11 22,4! 26,0", CRACK, 1.1)
    chin = place(inked(tusks, STONE) + inked(jaw, STONE, chips), 0, gape)
    return Part((throat if gape else "") + chin, form=4)


def head(pose: Pose) -> Layers:
    ear = inked(frond(-30, -28, 36, -160, STONE), STONE, frond(-34, -29, 24, -160, SLATE, 0.2))
    weathering = _moss(-14, -60) + line("-36,-22 -27,-20! -25,-14! -19,-13", CRACK, 1.1)
    nostrils = ellipse(15, -25, 2.4, 3, CRACK) + ellipse(26, -25, 2.2, 3, CRACK)
    snout = inked(blob("7,-24 12,-33 27,-34 34,-25 29,-19 12,-19", STONE), STONE, nostrils)
    return Layers(
        [
            _horn(28, -54, mirror=False),
            Part(inked(blob(SKULL, STONE), STONE, weathering) + ear, form=6),
            _horn(-23, -52, mirror=True),
            flat(eyes(EYES, pose.face, (0, -40), (28, -41), turn=0.6)),
            _underbite(pose.face),
            Part(snout, form=2),
            _pigeon(pose),
        ]
    )


def _wing(x: float, angle: float, *, mirror: bool) -> Part:
    web = blob(
        "0,0! -14,-40 -38,-72! -72,-56 -94,-14! -76,-22 -66,-16 -62,2! -48,-8 -38,-2 -32,16!"
        " -18,8 0,18!",
        SLATE,
    )
    ribs = "".join(
        limb(rib, STONE) for rib in ("-38,-70,5 -56,-38,4 -62,2,2", "-38,-70,5 -36,-28,4 -32,16,2")
    )
    ribs += line("-80,-20 -74,-32! -77,-38! -70,-46", CRACK, 1.1)
    bones = limb("0,4,13 -16,-38,10 -38,-72,9", STONE) + limb(
        "-38,-72,9 -72,-56,7 -95,-12,2", STONE
    )
    bones += ellipse(-38, -72, 6, 6, STONE)
    claw = inked(blob("-43,-74! -36,-89! -33,-73!", HORN), HORN)
    wing = inked(web, SLATE, ribs) + claw + inked(bones, STONE, _moss(-56, -68))
    return Part(place(wing, x, -62, 1.04 if mirror else 1.14, angle, mirror=mirror), form=0)


def torso(pose: Pose) -> Layers:
    body = blob("-20,-80 -43,-62 -42,-26 -36,4 -10,16 24,12 44,-14 44,-54 24,-78", STONE)
    masonry = ellipse(12, -18, 28, 32, lighter(STONE, 0.4))
    masonry += strokes(
        ("-14,-32 12,-29 38,-33", "-16,-16 12,-13 40,-17", "-12,0 12,3 34,-1"), SLATE, 1.3
    )
    masonry += "".join(
        line([(x, y), (x, y + 15)], SLATE, 1.3) for x, y in ((2, -29), (26, -30), (14, -13))
    )
    tail = limb("-26,0,15 -56,12,10 -76,4,7 -80,-14,5", STONE)
    tail += blob("-80,-34! -69,-12! -80,-15! -91,-11!", STONE)
    spread = 5 * pose.sway + 20 * pose.flounce
    return Layers(
        [Part(inked(body, STONE, masonry + _moss(-26, 4)), form=8)],
        behind=[
            _wing(28, -spread, mirror=True),
            _wing(-22, spread, mirror=False),
            Part(inked(tail, STONE)),
        ],
    )


def _foot(_view: View) -> Svg:
    claws = "".join(inked(frond(x, 4, 13, 22, HORN), HORN, width=0.8) for x in (23, 14, 5))
    return inked(blob("-12,-6 6,-8 22,-3 27,9! -14,9!", STONE), STONE) + claws


PUPPET = Puppet(
    Skeleton(50, {View.SIDE: Joints((10, -62), ((-33, -54), (34, -54)), (-18, 16), (-28, 22))}),
    Sleeve(STONE, STONE, length=56, widths=(24, 17, 19), hand_size=2.1),
    Legwear(STONE, (32, 22, 16), _foot, heel=-12, toe=28),
    torso,
    head,
)


def idle(beat: Beat) -> Figure:
    """He keeps as still as a statue, and glares up at his lodger."""
    pose = Pose(
        View.SIDE,
        (Arm(-30, 44, "fist"), Arm(36, -14, "fist")),
        face=beat.face,
        rise=-8,
        sway=beat.wave(),
    )
    return PUPPET.figure(pose)


def attack(beat: Beat) -> Figure:
    pose = Pose(
        View.SIDE,
        (
            Arm(beat.lunge(-90, -30, -50), beat.lunge(100, 44, 70), "fist"),
            Arm(beat.lunge(60, 36, 108), beat.lunge(96, -14, 4), "fist", length=1.2),
        ),
        (Foot(-22 * beat.strike, pitch=44 * beat.strike), Foot(14 * beat.strike)),
        beat.face,
        rise=beat.lunge(-18, -8, 0),
        lean=beat.lunge(-12, 0, 20),
        tilt=beat.lunge(10, 0, -16),
        sway=-3 * beat.wind_up,
        flounce=beat.strike,
    )
    return moved(PUPPET.figure(pose), 30 * beat.strike, -14 * beat.strike)


def hurt(beat: Beat) -> Figure:
    reel = beat.effort
    pose = Pose(
        View.SIDE,
        (Arm(-30 - 20 * reel, 44 - 70 * reel, "open"), Arm(36 + 50 * reel, 20, "open")),
        (Foot(), Foot(12 * reel, 14 * reel, -30 * reel)),
        beat.face,
        rise=-6,
        flounce=1.2 * reel,
    )
    return tumbled(PUPPET.figure(pose), (-30, 0), -10 * reel) + bonk(beat, 44, -120)


def sulk(beat: Beat) -> Figure:
    """The pigeon surrenders for him."""
    pose = Pose(
        View.SIDE,
        (Arm(-34, 6), Arm(20, 4)),
        (Foot(76, 2, -62), Foot(52, 2, -62)),
        beat.face,
        rise=-32,
        flounce=-1.5,
    )
    flag = moved(white_flag(beat, 52), 38, -186, 0.8, 34 + 10 * beat.wave())
    return flag + PUPPET.figure(pose) + tears(beat, 48, -116, 54)


def cheer(beat: Beat) -> Figure:
    """He flaps with all his might, and rises by very little."""
    hop = beat.hop
    pose = Pose(
        View.SIDE,
        (Arm(-80, -50 - 20 * hop, "fist", turned=True), Arm(84, 40 + 20 * hop, "fist")),
        (Foot(pitch=30 * hop), Foot(pitch=30 * hop)),
        beat.face,
        rise=12 * hop - 12,
        sway=-6 * hop,
        flounce=0.8 * hop,
    )
    return moved(PUPPET.figure(pose), y=-12 * hop) + hearts(beat, (-60, -210), (76, -206))


MINION = Minion(
    "gargoyle",
    Cell(328, 279, feet=(147, 266)),
    Face(worry=-4, gaze=(-0.3, -1)),
    Acts(idle, attack, hurt, sulk, cheer),
    idle_fps=4,
)
build = MINION.build
