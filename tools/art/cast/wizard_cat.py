"""A smug ginger wizard, who has mastered every spell that has a fish in it."""

from dataclasses import replace

from tools.art.cast.rig.face import EyeStyle, eyes, mouth
from tools.art.cast.rig.feelings import STARLIGHT, WATER, bonk, hearts, twinkle, white_flag
from tools.art.cast.rig.limbs import Legwear, Sleeve
from tools.art.cast.rig.monster import Acts, Beat, Minion
from tools.art.cast.rig.motion import wielding
from tools.art.cast.rig.part import CREAM, INK, Figure, Part, darker, flat, inked, lighter, moved
from tools.art.cast.rig.pose import Arm, Face, Foot, Pose, View
from tools.art.cast.rig.puppet import Joints, Layers, Puppet, Skeleton
from tools.art.kit import (
    Cell,
    Svg,
    blob,
    clip,
    ellipse,
    limb,
    line,
    place,
    polygon,
    rectangle,
    ring,
    star,
)

GINGER = "#f4a048"
TABBY = "#cc6430"
VELVET = "#6c48b8"
BOOT = "#cc3848"
PINK = "#f48c9c"
CARDBOARD = "#d0a068"
EYES = EyeStyle(9.4, 9.6, "#84d048", brow=TABBY, iris=0.72, brow_width=2.6, brow_gap=2.6)
EYE_CENTRES = ((-3, -30), (24, -31))
SKULL = (
    "-30,-38 -18,-56 8,-60 30,-53 39,-32 49,-22! 43,-19! 48,-11! 38,-9 26,2 4,5 -20,0 -40,-5!"
    " -34,-12! -45,-18! -34,-24"
)


def _stars(*centres: tuple[float, float, float]) -> Svg:
    return "".join(star(x, y, size, STARLIGHT, tips=5, waist=0.48) for x, y, size in centres)


def _hat(pose: Pose) -> Figure:
    x, y = -44 + 5 * pose.sway, -52 - 10 * pose.flounce
    cone = [(-24, 0), (-24, 0), (-15, -30), (-14, -54), (x, y), (x, y), (-22, -72), (-2, -72)]
    cloth = blob([*cone, (13, -38), (26, 0), (26, 0), (0, 4)], VELVET)
    pattern = _stars((3, -26, 8), (-6, -48, 5.4), (-16, -64, 4), (-14, -19, 3.4))
    pattern += line("-26,-6 0,-3 28,-6", STARLIGHT, 7)
    brim = inked(blob("-54,6 -30,-5 0,-7 32,-6 58,-4 36,6 0,7 -30,9", VELVET), VELVET)
    ears = "".join(
        place(
            inked(
                blob("-11,2! -8,-16 0,-31! 9,-16 11,2! 0,4", GINGER),
                GINGER,
                blob("-5,1! 0,-20! 5,1!", PINK),
            ),
            side * 32 + 2,
            -2,
            angle=side * (20 - 34 * min(0, pose.flounce)),
        )
        for side in (-1, 1)
    )
    hat = [
        Part(brim, form=0),
        Part(ears + inked(cloth, VELVET, pattern) + twinkle(x, y + 6, 7), form=5),
    ]
    return moved(hat, 2, -55 - 4 * pose.flounce, angle=-7)


def _smirk(face: Face) -> Svg:
    nose = inked(blob("9,-21! 21,-21! 15,-14!", PINK), PINK, width=0.8)
    whiskers = "".join(
        line([(15 + side * 19, -14 + y / 3), (15 + side * 46, -15 + y)], CREAM, 1.3)
        for side in (-1, 1)
        for y in (-7, 1, 8)
    )
    if face.mouth == "smile":
        lips = line("-3,-15 2,-9 10,-8 15,-13! 20,-9 27,-11 30,-16", INK, 1.5)
        lips = inked(polygon("3,-8 6,-2 9,-8", CREAM), GINGER, width=0.7) + lips
    else:
        lips = place(mouth(face.mouth), 14, -7, 1.3, squash=0.85)
    return whiskers + lips + nose


def head(pose: Pose) -> Layers:
    face = pose.face
    markings = blob("-10,-10 2,-20 15,-22 30,-20 38,-10 24,6 2,6", CREAM)
    markings += limb("-38,-28,6 -21,-25,1", TABBY) + limb("-40,-16,6 -22,-17,1", TABBY)
    lid = ellipse(0, -9, 16, 8.6, INK) + ellipse(0, -11, 16, 8.6, TABBY)
    lids = "".join(
        place(clip(ellipse(0, 0, rx, 10.4, INK), lid), *centre)
        for centre, rx in zip(EYE_CENTRES, (10, 8.8), strict=True)
    )
    gaze = eyes(EYES, face, *EYE_CENTRES, turn=0.7) + (lids if face.eyes == "open" else "")
    skull = Part(inked(blob(SKULL, GINGER), GINGER, markings), form=5, depth=0.35)
    return Layers([skull, flat(gaze + _smirk(face)), *_hat(pose)])


def torso(pose: Pose) -> Layers:
    body = blob("-12,-62 -22,-40 -27,-10 -18,10 8,13 28,0 30,-26 18,-60", GINGER)
    coat = ellipse(14, -20, 17, 29, CREAM)
    coat += "".join(limb([(-30, y, 7), (-9, y + 3, 1)], TABBY) for y in (-24, -12, 0))
    flare = 5 * pose.sway - 14 * abs(pose.flounce)
    hem = [(-60 + flare, 16 + flare)] * 2 + [(-34, 24), (-8, 22), (18, 20), (18, 20)]
    cape = blob([(14, -60), (-18, -58), (-38, -24), *hem], VELVET)
    spangles = _stars((-44, 8, 6), (-34, -12, 4)) + line(hem, STARLIGHT, 5)
    curl = 6 * pose.sway
    # It stands up like a bottle brush when he is startled.
    girth = 12 + 7 * max(0, pose.flounce)
    spine = [(-16, 2), (-52, 0), (-72, -24), (-66 + curl, -54), (-76 + curl, -72)]
    tail = limb([(x, y, girth) for x, y in spine], GINGER)
    tail += ellipse(*spine[-1], girth / 2, girth / 2, GINGER)
    rings = "".join(line([(-95, y - 3), (-50, y + 3)], TABBY, 5) for y in (-18, -32, -46))
    rings += ellipse(*spine[-1], 15, 12, CREAM)
    collar = inked(blob("-22,-60! 24,-60! 22,-50 10,-47! -8,-44 -26,-46!", VELVET), VELVET)
    bell = inked(ellipse(12, -45, 6, 6, STARLIGHT), TABBY, line("12,-44 12,-38", INK, 1.4))
    return Layers(
        [Part(inked(body, GINGER, coat), form=6, depth=0.4)],
        behind=[Part(inked(tail, GINGER, rings)), Part(inked(cape, VELVET, spangles), form=5)],
        over=[Part(collar + bell, form=2)],
    )


def _boot(_view: View) -> Svg:
    foot = blob("-8,-6 7,-6 16,0 27,0 34,-6! 32,5 22,9! 4,9! 1,6! 0,9! -9,9!", BOOT)
    return inked(foot, BOOT, line("-9,9 30,9", darker(BOOT, 0.6), 3))


def _wand(glint: float) -> Figure:
    stick = inked(limb("0,10,4.6 0,-42,3", darker(VELVET, 0.6)), VELVET)
    return [flat(stick + twinkle(0, -47, 10 + glint, 8 * glint))]


def _fish(x: float, y: float, size: float, angle: float) -> Figure:
    body = blob("24,0! 10,-11 -8,-8 -17,-2! -28,-11! -25,0! -28,11! -17,2! -8,8 10,11", WATER)
    scales = ellipse(2, 9, 20, 6, CREAM) + line("8,-7 5,0 8,7", VELVET, 1)
    eye = ellipse(14, -3, 3.6, 3.6, CREAM) + ellipse(15, -3, 1.7, 1.7, INK)
    sparks = twinkle(-24, -22, 6) + twinkle(-6, 22, 5) + twinkle(16, -22, 4)
    return [Part(place(inked(body, WATER, scales + eye) + sparks, x, y, size, angle), form=2)]


BOOT_TOP = inked(blob("-7,-2! -9,-30! 9,-30! 7,-2!", BOOT), BOOT) + inked(
    blob("-12,-24! -15,-41! 0,-39 16,-43! 13,-24! 0,-22", lighter(BOOT, 0.2)),
    BOOT,
    ring(2, -31, 4, 4, STARLIGHT, 2.2),
)
PUPPET = Puppet(
    Skeleton(74, {View.SIDE: Joints((3, -56), ((-14, -44), (19, -44)), (-10, 11), (-21, 19))}),
    Sleeve(GINGER, CREAM, length=46, widths=(13, 11, 10), hand_size=1.2),
    Legwear(GINGER, (22, 13, 10), _boot, BOOT_TOP, toe=26),
    torso,
    head,
)


def idle(beat: Beat) -> Figure:
    """Only his tail and his wand can be bothered to move."""
    pose = Pose(
        View.SIDE,
        (Arm(-56, 100, "fist"), Arm(62, 36 + 6 * beat.wave(), "fist", length=1.15)),
        (Foot(), Foot(8, pitch=-16)),
        beat.face,
        lean=-4,
        tilt=-3,
        sway=beat.wave(0.25),
    )
    return wielding(PUPPET, pose, _wand(2 * beat.wave(0.25)), 24 + 10 * beat.wave())


def attack(beat: Beat) -> Figure:
    pose = Pose(
        View.SIDE,
        (
            Arm(beat.lunge(10, -56, -100), beat.lunge(90, 100, -30), "open"),
            Arm(beat.lunge(120, 62, 104), beat.lunge(24, 36, 4), "fist", length=1.25),
        ),
        (Foot(-12 * beat.strike), Foot(beat.lunge(4, 8, 26), 22 * beat.wind_up)),
        beat.face,
        shift=beat.lunge(-6, 0, 10),
        rise=-10 * beat.strike,
        lean=beat.lunge(-14, -4, 14),
        tilt=beat.lunge(10, 0, -12),
        sway=-beat.effort,
        flounce=0.5 * beat.strike,
    )
    figure = wielding(PUPPET, pose, _wand(7 * beat.wind_up), beat.lunge(6, 24, 62))
    if beat.strike < 0.5:
        return figure
    return figure + _fish(
        130 + 50 * beat.phase, -112, 0.4 + 0.7 * beat.strike, 90 * beat.phase - 50
    )


def hurt(beat: Beat) -> Figure:
    reel = beat.effort
    pose = Pose(
        View.SIDE,
        (Arm(-56 - 40 * reel, 100 - 130 * reel, "open"), Arm(62 + 30 * reel, 20, "fist")),
        (Foot(pitch=30 * reel), Foot(8 + 24 * reel, 26 * reel, -36 * reel)),
        beat.face,
        rise=6 * reel,
        lean=-4 - 10 * reel,
        flounce=2 * reel,
    )
    return wielding(PUPPET, pose, _wand(-3), 24 + 40 * reel) + bonk(beat, 34, -150)


def sulk(beat: Beat) -> Figure:
    """He retires to a cardboard box, and meant to all along."""
    pose = Pose(
        View.SIDE,
        (Arm(10, 40), Arm(84, 40, "fist", length=1.2)),
        face=Face(mouth="wry", worry=-3, gaze=(-1, 0)),
        rise=-50,
        sway=beat.wave(),
        flounce=-0.7,
    )
    tape = line("-8,-58 -8,-36", lighter(CARDBOARD, 0.5), 11) + line("34,-56 34,2", TABBY, 1.2)
    box = inked(polygon("-52,-54 58,-54 55,2 -49,2", CARDBOARD), CARDBOARD, tape)
    flaps = polygon("-52,-54 -72,-36 -62,-30", CARDBOARD) + polygon(
        "34,-54 58,-54 78,-38 52,-34", CARDBOARD
    )
    cat = wielding(PUPPET, pose, white_flag(beat), 14 + 10 * beat.wave())
    above_floor = rectangle(-200, -400, 400, 390, INK)
    inside = [replace(part, svg=clip(above_floor, part.svg)) for part in cat]
    return [*inside, Part(box, form=8), Part(inked(flaps, CARDBOARD))]


def cheer(beat: Beat) -> Figure:
    hop = beat.hop
    pose = Pose(
        View.SIDE,
        (Arm(-60 - 20 * hop, -14, "open", turned=True), Arm(84 + 16 * hop, 20, "fist", length=1.2)),
        (Foot(pitch=34 * hop), Foot(30 * hop, 34 * hop, -30 * hop)),
        beat.face,
        rise=16 * hop - 10,
        tilt=-6,
        sway=beat.wave(),
    )
    figure = wielding(PUPPET, pose, _wand(3), 20 + 14 * beat.wave())
    return (
        figure + _fish(100, -214 - 26 * hop, 0.8, 120 * beat.phase - 60) + hearts(beat, (-84, -176))
    )


MINION = Minion(
    "wizard_cat",
    Cell(307, 273, feet=(108, 267)),
    Face(brows=1, worry=-1, gaze=(0, 0.4)),
    Acts(idle, attack, hurt, sulk, cheer),
)
build = MINION.build
