"""A plump old pirate of a rat, who has retired into slippers but will still defend his cheese."""

from tools.art.cast.rig.face import EyeStyle, blush, eyes, mouth
from tools.art.cast.rig.feelings import bonk, hearts, tears
from tools.art.cast.rig.limbs import Legwear, Sleeve
from tools.art.cast.rig.monster import Acts, Beat, Minion
from tools.art.cast.rig.motion import tumbled, wielding
from tools.art.cast.rig.part import CREAM, INK, Figure, Part, darker, flat, inked, moved, skin
from tools.art.cast.rig.pose import Arm, Face, Foot, Pose, View
from tools.art.cast.rig.puppet import Joints, Layers, Puppet, Skeleton
from tools.art.cast.rig.trimmings import frond
from tools.art.kit import Cell, Svg, blob, ellipse, limb, line, place, ring

FUR = "#a08880"
TUMMY = "#ecd8c4"
PINK = "#f4a0a0"
SCARLET = "#d83840"
NAVY = "#38508c"
CHEESE = "#fcc838"
STEEL = "#c4d0dc"
EYES = EyeStyle(7.4, 8.6, NAVY, brow=INK, iris=0.66, brow_width=3, brow_gap=2.6)
SKULL = (
    "-26,-30 -16,-48 6,-52 26,-42 40,-30 62,-25 63,-16 44,-8 30,3 6,8 -16,5 -31,3! -26,-4!"
    " -35,-9! -27,-14!"
)
AKIMBO = Arm(-62, 104, "fist")


def _ear(x: float, y: float, angle: float) -> Part:
    flap = blob("-5,2 -18,-12 -17,-23! -10,-24! -13,-31! 2,-37 17,-27 17,-10 6,2", FUR)
    return skin(place(inked(flap, FUR, ellipse(3, -16, 10, 13, PINK)), x, y, angle=angle), 3)


def _bandana(sway: float) -> Part:
    ends = frond(-28, -28, 24, 160 + 16 * sway, SCARLET) + frond(-28, -28, 21, 118, SCARLET)
    cloth = blob("-29,-24! -26,-45 -6,-59 17,-57 30,-41! 4,-44 -14,-37", SCARLET)
    spots = "".join(
        ellipse(x, y, 2.3, 2.3, CREAM) for x, y in ((-21, -37), (-9, -46), (3, -53), (15, -49))
    )
    return Part(inked(ends, SCARLET) + inked(cloth, SCARLET, spots))


def head(pose: Pose) -> Layers:
    muzzle = blob("-36,-4 -8,-16 20,-20 66,-21 60,10 -20,14", TUMMY) + blush(-6, -11, 8)
    patch = line("8,-45 24,-34 34,-32", INK, 2) + ellipse(25, -32, 7.4, 8.4, INK, angle=-14)
    teeth = inked(blob("31,-11! 43,-13! 43,0! 33,1!", CREAM), FUR, line("37,-11 38,1", FUR, 1), 0.8)
    grin = place(mouth(pose.face.mouth, teeth=False), 21, -7, 1.75, -4, squash=0.8)
    nose = inked(ellipse(63, -23, 7.4, 6.4, PINK), SCARLET, ellipse(61, -26, 3, 1.6, CREAM))
    whiskers = "".join(
        line([(51, -16), (64, -12 + dip / 3), (76, -12 + dip + 2 * pose.sway)], INK, 0.9)
        for dip in (-2, 6, 14)
    )
    flop = 22 * pose.flounce
    return Layers(
        [
            _ear(12, -48, 14 - flop),
            skin(inked(blob(SKULL, FUR), FUR, muzzle), 5),
            flat(eyes(EYES, pose.face, (5, -29), (24, -31), 1) + patch + grin + teeth),
            flat(whiskers + nose),
            _bandana(pose.sway),
            _ear(-19, -40, -38 + flop),
            flat(ring(-24, -30, 5, 6, darker(CHEESE, 0.6), 4) + ring(-24, -30, 5, 6, CHEESE, 2.2)),
        ]
    )


def torso(pose: Pose) -> Layers:
    body = "-14,-72 -31,-52 -41,-22 -34,4 -4,13 30,7 46,-16 39,-46 18,-72"
    jersey = blob("-50,-80! 50,-80! 50,-32! 24,-32 -10,-22 -50,-20!", CREAM) + "".join(
        line([(-46, y), (0, y + 2), (24, y - 4), (48, y - 5)], NAVY, 5.4) for y in (-26, -38, -50)
    )
    tummy = ellipse(24, -18, 28, 22, TUMMY) + line("27,-20 30,-17 33,-20", FUR, 1.6)
    belt = blob("-46,-10! 0,-3 50,-8! 40,20 -40,20", NAVY) + line("-44,-11 0,-3 48,-9", SCARLET, 9)
    curl = 7 * pose.sway
    spine = [(-30, -2, 10), (-56, 2, 8), (-72, -16, 7), (-64 + curl, -42, 5.4)]
    spine += [(-70 + curl, -62, 4), (-84 + curl, -58, 1.4)]
    rings = "".join(line([(-90, y - 2), (-50, y + 2)], FUR, 1) for y in range(-50, -6, 8))
    buckle = ring(22, -5, 5.4, 5.4, CHEESE, 3)
    return Layers(
        [Part(inked(blob(body, FUR), FUR, tummy + jersey + belt + buckle), form=8, depth=0.45)],
        behind=[skin(inked(limb(spine, PINK), PINK, rings), 2)],
    )


def _slipper(_view: View) -> Svg:
    felt = blob("-10,1! 2,1 10,-7 24,-7 33,1 30,9 12,9! -9,9!", SCARLET)
    details = line("-10,9 32,9", CHEESE, 4) + line("-10,1 2,1 10,-7", CREAM, 6)
    return inked(felt, SCARLET, details) + inked(ellipse(25, -8, 6, 6, CREAM), FUR, width=0.8)


def _fork(*, laden: bool = True) -> Figure:
    steel = limb("0,30,8 0,10,5 0,-44,4.4", STEEL) + ellipse(0, 30, 4.6, 5, STEEL)
    steel += blob("0,-38 -11,-50! 11,-50!", STEEL)
    steel += "".join(limb([(x, -49, 4.6), (x, -80, 4), (x, -104, 1)], STEEL) for x in (-9, 0, 9))
    fork = Part(inked(steel, NAVY), form=1.6)
    if not laden:
        return [fork]
    holes = "".join(
        ellipse(x, y, r, r, "#dc8c28")
        for x, y, r in ((-12, -73, 5), (3, -67, 3.4), (14, -75, 3), (-21, -63, 3), (23, -64, 4))
    )
    top = blob("-26,-84! 31,-79! 0,-100!", "#fff0a0")
    wedge = blob("-24,-59! 29,-61! 29,-79! -4,-95! -17,-92 -24,-84!", CHEESE)
    return [fork, skin(inked(wedge, "#dc8c28", top + holes), 3)]


PUPPET = Puppet(
    Skeleton(44, {View.SIDE: Joints((5, -64), ((-18, -52), (28, -50)), (-14, 14), (-26, 18))}),
    Sleeve(FUR, PINK, length=40, widths=(16, 12, 9), hand_size=1.1),
    Legwear(FUR, (22, 12, 8), _slipper, heel=-10, toe=28),
    torso,
    head,
)


def idle(beat: Beat) -> Figure:
    """He sniffs at the cheese, and taps a slipper."""
    pose = Pose(
        View.SIDE,
        (AKIMBO, Arm(62, 20, "fist", length=1.3)),
        (Foot(), Foot(pitch=-10 - 10 * beat.wave())),
        beat.face,
        breath=1.5 * beat.wave(0.25),
        tilt=-5 + 3 * beat.wave(),
        sway=beat.wave(0.25),
    )
    return wielding(PUPPET, pose, _fork(), 17 + 2 * beat.wave(0.25))


def attack(beat: Beat) -> Figure:
    pose = Pose(
        View.SIDE,
        (
            Arm(beat.lunge(10, -62, -104), beat.lunge(80, 104, -30), "fist"),
            Arm(beat.lunge(84, 62, 56), 20, "fist", length=beat.lunge(1.4, 1.3, 0.9)),
        ),
        (
            Foot(-14 * beat.strike, 8 * beat.strike, 44 * beat.strike),
            Foot(12 * beat.strike, 14 * beat.wind_up, -30 * beat.wind_up),
        ),
        beat.face,
        lean=beat.lunge(-16, 0, 16),
        tilt=beat.lunge(12, 0, -16),
        sway=-beat.effort,
    )
    return moved(wielding(PUPPET, pose, _fork(), beat.lunge(6, 17, 84)), 10 * beat.effort)


def hurt(beat: Beat) -> Figure:
    reel = beat.effort
    pose = Pose(
        View.SIDE,
        (Arm(-62 - 50 * reel, 104 - 130 * reel, "open"), Arm(62, 20, "fist", length=1.3)),
        (Foot(), Foot(16 * reel, 14 * reel, -46 * reel)),
        beat.face,
        tilt=-12 * reel,
        sway=reel,
        flounce=reel,
    )
    figure = wielding(PUPPET, pose, _fork(), 17 + 36 * reel)
    return tumbled(figure, (-26, 0), -12 * reel) + bonk(beat, 30, -148)


def sulk(beat: Beat) -> Figure:
    """The cheese is gone."""
    pose = Pose(
        View.SIDE,
        (Arm(-20, 14), Arm(56, 20, "fist", length=1.3)),
        (Foot(74, 2, -62), Foot(50, 2, -46)),
        Face("shut", "ah" if beat.wave(0.1) > 0 else "wry", worry=5),
        rise=-30,
        breath=2 * beat.wave(),
        tilt=-12,
        flounce=-1,
    )
    return wielding(PUPPET, pose, _fork(laden=False), 24) + tears(beat, -18, -104, -80)


def cheer(beat: Beat) -> Figure:
    """A hornpipe."""
    kick = beat.wave(0.125)
    pose = Pose(
        View.SIDE,
        (Arm(-104 - 16 * kick, -30, "open", turned=True), Arm(84, 20, "fist", length=1.35)),
        (Foot(0, 8 * max(0, -kick), 40 * max(0, -kick)), Foot(10, 6 + 8 * kick, -24 - 30 * kick)),
        beat.face,
        lean=-4 * kick,
        tilt=-12,
        sway=kick,
    )
    figure = wielding(PUPPET, pose, _fork(), 18 + 8 * kick)
    return moved(figure, y=-12 * beat.hop) + hearts(beat, (-78, -160))


MINION = Minion(
    "rat",
    Cell(296, 236, feet=(104, 230)),
    Face(mouth="ee", worry=-3),
    Acts(idle, attack, hurt, sulk, cheer),
    idle_fps=6,
    loops_between_blinks=4,
)
build = MINION.build
