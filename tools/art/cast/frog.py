"""A knight of the pond, who jousts on foot because no horse will carry those flippers."""

from tools.art.cast.rig.face import THROAT, TONGUE, EyeStyle, blush, eyes
from tools.art.cast.rig.feelings import bonk, hearts, white_flag
from tools.art.cast.rig.limbs import Legwear, Sleeve
from tools.art.cast.rig.monster import Acts, Beat, Minion
from tools.art.cast.rig.motion import tumbled, wielding
from tools.art.cast.rig.part import CREAM, Figure, Part, darker, flat, inked, moved, skin
from tools.art.cast.rig.pose import Arm, Face, Foot, Mouth, Pose, View
from tools.art.cast.rig.puppet import Joints, Layers, Puppet, Skeleton
from tools.art.cast.rig.trimmings import frond
from tools.art.kit import Cell, Svg, blob, clip, ellipse, limb, line, place

GREEN = "#84c44c"
CHIN = "#f0f0b0"
PAD = "#38905c"
LILY = "#f890b8"
STEEL = "#b4c4d8"
RUBBER = "#f88430"
BULRUSH = "#8c5430"
GOLD = "#f8c440"
EYES = EyeStyle(9.4, 10, GOLD, brow=darker(PAD), iris=0.66, brow_width=3, brow_gap=0.6)
# How far his lower lip drops, for the mouths that are not shut.
GAPE: dict[Mouth, float] = {"ee": 4, "oh": 9, "laugh": 16}
AKIMBO = Arm(-66, 108, "fist")


def _helm(pose: Pose) -> Part:
    pad = blob("-48,8! -36,-8 -4,-17 28,-12 48,2! 30,2! 20,-7! 20,3! -12,2", PAD)
    veins = "".join(
        line([(-2, -16), (x * 0.6, -9), (x, 4)], GREEN, 1.1) for x in (-40, -22, -4, 12, 42)
    )
    petals = "".join(
        inked(frond(-3, -14, length, angle + 6 * pose.sway, colour), LILY, width=0.8)
        for length, angle, colour in (
            (24, -164, LILY),
            (24, -16, LILY),
            (28, -128, LILY),
            (28, -52, LILY),
            (30, -90, "#ffd4e0"),
        )
    )
    helm = inked(pad, PAD, veins) + petals + inked(ellipse(-3, -16, 6, 3.6, GOLD), GOLD, width=0.7)
    return Part(place(helm, 4, -59 - 12 * pose.flounce, angle=-6 + 4 * pose.sway), depth=0.4)


def _lips(shape: Mouth) -> Svg:
    corner = -9 if shape == "wry" else -22
    lip = [(-20, corner), (-6, -16), (20, -15), (45, -19)]
    drawn = line(lip, darker(PAD, 0.6), 2)
    if shape not in GAPE:
        return drawn
    gape = GAPE[shape]
    opening = blob([lip[0], *lip, lip[-1], (28, gape - 16), (0, gape - 16)], THROAT)
    return opening + clip(opening, ellipse(14, 0, 15, 8, TONGUE)) + drawn


def head(pose: Pose) -> Layers:
    skull = blob("-36,-16 -28,-36 4,-42 34,-36 48,-21 40,-4 8,5 -24,0", GREEN)
    skull += ellipse(-5, -43, 15, 16, GREEN) + ellipse(24, -44, 13, 15, GREEN)
    markings = blob("-24,-12 0,-16 24,-15 52,-20 44,8 -16,10", CHIN) + blush(-23, -20, 8)
    markings += "".join(
        ellipse(x, y, r, r, PAD)
        for x, y, r in ((-27, -31, 2.6), (-32, -24, 1.8), (30, -26, 1.2), (37, -27, 1.2))
    )
    throat = ellipse(14, -4, 22, 9 + 2.4 * pose.breath, CHIN)
    return Layers(
        [
            skin(inked(throat + skull, GREEN, markings + ellipse(14, 4, 26, 14, CHIN)), 5),
            flat(eyes(EYES, pose.face, (-4, -43), (25, -44), 0.7) + _lips(pose.face.mouth)),
            _helm(pose),
        ]
    )


def torso(pose: Pose) -> Layers:
    plate = blob("-16,-56 -29,-38 -28,-10 -22,-2! 26,-2! 35,-20 31,-42 18,-56", STEEL)
    crest = inked(
        blob("2,-38! 24,-38! 23,-22 13,-12! 3,-22", LILY), LILY, ellipse(13, -28, 4, 4, GOLD), 0.8
    )
    details = limb("-18,-40,1 -21,-26,4 -18,-14,1", CREAM) + line("-28,-6 2,-3 32,-6", BULRUSH, 7)
    skirt = "".join(inked(frond(x, -8, 25, 90 - x * 1.2, PAD, 0.4), PAD) for x in (-19, 21, -6, 8))
    flare = 5 * pose.sway
    cape = blob(
        [
            (0, -56),
            (-24, -52),
            (-42, -24),
            *[(flare - 56, 6)] * 2,
            (-38, 6),
            (flare - 26, 14),
            (0, 0),
        ],
        LILY,
    )
    pauldron = inked(
        blob("-32,-38! -28,-51 -16,-54 -7,-44! -18,-40", STEEL),
        STEEL,
        ellipse(-20, -47, 2, 2, GOLD),
    )
    return Layers(
        [Part(skirt, form=2), Part(inked(plate, STEEL, details + crest), form=6)],
        behind=[Part(inked(cape, LILY), form=6)],
        over=[Part(pauldron, form=2)],
    )


def _flipper(_view: View) -> Svg:
    fin = blob("-8,-4 4,-5 16,-2 42,-10! 40,-3! 49,0! 42,4! 47,9! -8,9!", RUBBER)
    ribs = line("14,1 40,-3", darker(RUBBER), 1.2) + line("14,5 42,4", darker(RUBBER), 1.2)
    return inked(fin, RUBBER, ribs + line("7,-5 5,9", CREAM, 3))


def _lance(flutter: float) -> Figure:
    reed = inked(limb("0,34,5 0,-40,4.4 0,-100,3 0,-114,1", GREEN), PAD)
    pennant = blob(
        [
            (0, -58),
            (0, -58),
            (14, -58 + flutter),
            *[(32, -48 - flutter)] * 2,
            (14, -44 + flutter),
            (0, -42),
            (0, -42),
        ],
        LILY,
    )
    head = inked(
        blob("0,-102 6.6,-96 6.6,-68 0,-62 -6.6,-68 -6.6,-96", BULRUSH),
        BULRUSH,
        line("-3,-94 -3,-76", RUBBER, 1.6),
    )
    guard = inked(blob("-13,-8! -5,-15 0,-28! 5,-15 13,-8!", PAD), PAD)
    return [Part(inked(pennant, LILY) + reed + head + guard, form=2)]


PUPPET = Puppet(
    Skeleton(56, {View.SIDE: Joints((2, -50), ((-19, -42), (24, -40)), (-10, 10), (-30, 16))}),
    Sleeve(GREEN, GREEN, length=42, widths=(10, 8, 8), cuff=STEEL, hand_size=1.15),
    Legwear(GREEN, (19, 11, 7), _flipper, heel=-8, toe=40),
    torso,
    head,
)


def idle(beat: Beat) -> Figure:
    """He stands guard, and his throat swells."""
    pose = Pose(
        View.SIDE,
        (AKIMBO, Arm(60, 26, "fist", length=1.1)),
        face=beat.face,
        rise=-7 + 2 * beat.wave(),
        breath=1.5 + 1.5 * beat.wave(0.25),
        tilt=-4,
        sway=beat.wave(0.25),
    )
    return wielding(PUPPET, pose, _lance(3 * beat.wave()), 9 + 2 * beat.wave())


def attack(beat: Beat) -> Figure:
    leap = beat.strike
    pose = Pose(
        View.SIDE,
        (
            Arm(beat.lunge(0, -66, -100), beat.lunge(90, 108, 0), "fist"),
            Arm(beat.lunge(40, 60, 70), 26, "fist"),
        ),
        (Foot(-14 * leap, 0, 56 * leap), Foot(8 * leap, 14 * leap, -30 * leap)),
        beat.face,
        rise=beat.lunge(-26, -7, 2),
        lean=beat.lunge(-12, 0, 22),
        tilt=beat.lunge(14, 0, -20),
        sway=-beat.effort,
        flounce=0.3 * leap,
    )
    return moved(
        wielding(PUPPET, pose, _lance(3), beat.lunge(40, 50, 88)), 12 * beat.effort, -8 * leap
    )


def hurt(beat: Beat) -> Figure:
    reel = beat.effort
    pose = Pose(
        View.SIDE,
        (Arm(-66 - 44 * reel, 108 - 130 * reel, "open"), Arm(70, 26, "fist", length=1.1)),
        (Foot(), Foot(14 * reel, 16 * reel, -50 * reel)),
        beat.face,
        rise=-7,
        tilt=-10 * reel,
        sway=-reel,
        flounce=1.3 * reel,
    )
    figure = wielding(PUPPET, pose, _lance(-3), 10 + 34 * reel)
    return tumbled(figure, (-34, 0), -13 * reel) + bonk(beat, 26, -140)


def sulk(beat: Beat) -> Figure:
    pose = Pose(
        View.SIDE,
        (Arm(-24, 10), Arm(70, 24 + 8 * beat.wave(), "fist", length=1.1)),
        (Foot(78, 2, -60), Foot(50, 2, -34)),
        beat.face,
        rise=-40,
        breath=beat.wave(),
        tilt=6,
        flounce=-0.7,
    )
    return wielding(PUPPET, pose, white_flag(beat), 16 + 12 * beat.wave())


def cheer(beat: Beat) -> Figure:
    hop = beat.hop
    pose = Pose(
        View.SIDE,
        (Arm(-90 - 24 * hop, -24, "open", turned=True), Arm(70 + 14 * hop, 20, "fist", length=1.1)),
        (Foot(-10 * hop, 0, 36 * hop), Foot(0, 10 * hop, -30 * hop)),
        beat.face,
        rise=24 * hop - 22,
        tilt=-8,
        sway=beat.wave(),
        flounce=0.25 * hop,
    )
    figure = wielding(PUPPET, pose, _lance(3 * beat.wave()), 22 + 8 * beat.wave())
    return moved(figure, y=-12 * hop) + hearts(beat, (-78, -160))


MINION = Minion(
    "frog",
    Cell(311, 232, feet=(101, 227)),
    Face(worry=-2.5),
    Acts(idle, attack, hurt, sulk, cheer),
    loops_between_blinks=4,
)
build = MINION.build
