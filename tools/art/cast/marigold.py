"""Princess Marigold, who has read everything and keeps her bookmarks in her crown."""

import math
from dataclasses import replace
from pathlib import Path

from tools.art.cast.rig import gait
from tools.art.cast.rig.face import EyeStyle, blush, eyes, mouth
from tools.art.cast.rig.limbs import Legwear, Sleeve
from tools.art.cast.rig.motion import at_wrists
from tools.art.cast.rig.part import CREAM, Part, darker, flat, inked, lighter, skin
from tools.art.cast.rig.pose import Arm, Face, Pose, View
from tools.art.cast.rig.puppet import Joints, Layers, Puppet, Skeleton
from tools.art.cast.rig.sheets import Medallion
from tools.art.cast.rig.trimmings import GILT
from tools.art.cast.royal import book, save_royal
from tools.art.cast.royal_manners import Royal
from tools.art.kit import (
    Colour,
    Jitter,
    Svg,
    blob,
    ellipse,
    gradient,
    limb,
    line,
    place,
    ring,
    spline,
)

SKIN = "#b4744a"
SHADE = "#7c4430"
HAIR = "#42283c"
SHINE = "#845068"
DRESS = "#fca824"
PETAL = "#ec6c24"
TEAL = "#24b0b0"
LEATHER = "#845034"
BLOT = "#303c9c"
EYES = EyeStyle(7, 7, "#74401c", brow=HAIR, iris=0.8, brow_width=2.4, brow_gap=10, lashes=True)
CHEEKS = "2,-66 24,-60 32,-46 33,-32 33,-20 25,-6 13,2 -4,-1 -21,-12 -28,-34 -23,-58"


def _curl(x: float, y: float, angle: float) -> Svg:
    return place(limb("-4,2,.4 -3,-3,1.6 2,-4,1.8 4,0,1.4 1,2,.4", SHINE), x, y, angle=angle)


def _cloud(bounce: float) -> Part:
    chance = Jitter("curls")
    puffs, curls = ellipse(-5, -48, 46, 38, HAIR), ""
    for index in range(17):
        turn = math.tau * index / 17
        across, down = (44 + 2 * bounce) * math.cos(turn), 35 * math.sin(turn)
        radius = chance.uniform(10.5, 13.5)
        puffs += ellipse(across - 5, down - 49 - bounce, radius, radius, HAIR)
        curls += _curl(across * 1.04 - 5, down * 1.04 - 49 - bounce, chance.uniform(-60, 60))
        curls += _curl(across * 0.74 - 9, down * 0.74 - 50, chance.uniform(0, 360))
    return Part(inked(puffs, HAIR, curls), form=7)


def _hairline() -> Part:
    centres = ((-26, -44), (-21, -56), (-10, -64), (3, -67), (16, -67), (27, -62))
    puffs = "".join(ellipse(x, y, 8.6, 8.6, HAIR) for x, y in centres)
    return Part(puffs + "".join(_curl(x, y, x * 9) for x, y in centres), form=0, drop=1.2)


def _crown(bounce: float) -> Part:
    bookmarks = "".join(
        place(
            inked(blob("-3.6,0! -3.6,-27! 0,-23! 3.6,-27! 3.6,0!", colour), colour, width=0.7),
            x,
            -1,
            angle=angle * (1 + bounce / 3),
        )
        for x, angle, colour in ((-7, -24, "#f0587c"), (-1, -4, CREAM), (6, 19, TEAL))
    )
    gold = blob("-15,2! -19,-15! -9,-7! 0,-17! 9,-7! 19,-15! 15,2! 0,4", GILT)
    jewels = line("-16,0 0,2 16,0", PETAL, 1.4) + ellipse(0, -4, 2.8, 3.2, TEAL)
    return Part(place(bookmarks + inked(gold, GILT, jewels), 7, -80 - 2 * bounce, angle=12), form=2)


def _glasses() -> Svg:
    def frames(colour: Colour, width: float) -> Svg:
        lenses = ring(-1, -32, 13, 13, colour, width) + ring(27, -32.5, 10.6, 12.6, colour, width)
        return (
            lenses
            + line("12,-34 14,-35.5 16.4,-34", colour, width)
            + line("-14,-34 -25,-35", colour, width)
        )

    glass = ellipse(-1, -32, 13, 13, CREAM, 0.14) + ellipse(27, -32.5, 10.6, 12.6, CREAM, 0.14)
    return (
        glass
        + frames(darker(TEAL, 0.6), 3.6)
        + frames(TEAL, 2.1)
        + line("4,-41.5 8,-38", CREAM, 1.2)
    )


def head(pose: Pose) -> Layers:
    ear = inked(ellipse(-25, -26, 5.4, 6.6, SKIN), SHADE, ellipse(-26, -26, 2.2, 3.6, SHADE, 0.6))
    earring = inked(ellipse(-26, -17, 2.8, 2.8, GILT), GILT, width=0.6)
    nose = ellipse(16, -21, 4.6, 3, lighter(SKIN, 0.18)) + line(
        "11,-18.6 13.6,-17.4 17,-17 20.6,-19", SHADE, 1.3
    )
    smudge = ellipse(-9, -13, 3.6, 1.6, BLOT, 0.7, angle=-24) + ellipse(-4, -12, 1, 1, BLOT, 0.7)
    lips = place(mouth(pose.face.mouth), 13.5, -9.5, 1, -5)
    features = (
        blush(-10, -16, 7)
        + smudge
        + nose
        + lips
        + eyes(EYES, pose.face, (0, -32), (25.5, -32.5), turn=1)
    )
    face = skin(inked(blob(CHEEKS, SKIN), SHADE) + ear + earring)
    return Layers(
        [face, _hairline(), _crown(pose.flounce), flat(features + _glasses())],
        [_cloud(pose.flounce)],
    )


def _petals(y: float, spread: float, colour: Colour) -> Svg:
    """One tier of a skirt that is made like the flower."""
    edge = spline(
        [(-spread, y - 5), (-spread / 2, y), (spread / 2, y), (spread, y - 5)], closed=False
    )
    cloth = blob(
        [(-12, -26), (13, -26), (spread * 0.8, y - 18), *edge[::-8], (-spread * 0.8, y - 18)],
        colour,
    )
    tips = "".join(ellipse(x, y - 2, 5.6, 9, colour, angle=-x * 0.8) for x, y in edge[::3])
    veins = "".join(
        limb([(x * 0.8, y - 13, 0.3), (x, y + 1, 1.2)], darker(colour, 0.25)) for x, y in edge[::3]
    )
    return inked(cloth + tips, PETAL, veins, 0.9)


def torso(pose: Pose) -> Layers:
    flare = 3 * pose.flounce
    tiers = [
        Part(_petals(y - flare, spread + flare, colour), form=5, depth=0.35)
        for y, spread, colour in ((25, 36, PETAL), (10, 30, "#f88c20"), (-5, 22, "#ffc038"))
    ]
    bodice = gradient(
        "-7,-57 9,-57 16,-47 16,-34 14,-22! -13,-22! -16,-46",
        ("#ffc038", DRESS),
        (0, -57),
        (0, -22),
    )
    buttons = "".join(ellipse(9, y, 1.5, 1.5, TEAL) for y in (-42, -36, -30))
    sash = inked(limb("-14,-23,6 1,-21,7 15,-23,6", TEAL), TEAL, width=0.8)
    collar = inked(
        ellipse(14, -52, 5.6, 4.4, CREAM) + ellipse(1, -52, 9, 5, CREAM), GILT, width=0.7
    )
    bow = inked(blob("0,0! -9,-11 -16,-6 -12,1! -19,12! -8,10", TEAL), TEAL)
    near_ink, far_ink = at_wrists(INK_STAINS, pose, SLEEVE, JOINTS)
    x, y = JOINTS.shoulders[0]
    puff = inked(
        ellipse(x - 1, y - pose.hunch + 1, 9.6, 9, DRESS),
        PETAL,
        line([(x - 3, y - pose.hunch - 5), (x - 4, y - pose.hunch + 8)], PETAL, 1),
    )
    return Layers(
        [
            flat(far_ink),
            *tiers,
            Part(inked(bodice, PETAL, buttons) + sash + collar, 4, depth=0.35),
            book(-10, -24, -10, "#5c4ca8"),
        ],
        [Part(place(bow, -13, -22))],
        over=[flat(near_ink), skin(puff, 3)],
    )


def _boot(_view: View) -> Svg:
    leather = blob("-7,-5 6,-5 10,-1 18,0 20,8.5! -8,8.5!", LEATHER)
    markings = ellipse(17, 4, 6, 6, lighter(LEATHER, 0.2)) + line("-10,8 22,8", HAIR, 4.4)
    return inked(leather, LEATHER, markings)


INK_STAINS = (
    ellipse(2.6, 10.6, 1.7, 3, BLOT)
    + ellipse(-0.6, 11, 1.6, 2.2, BLOT)
    + ellipse(5, 6.4, 1.4, 1.4, BLOT)
)
LACES = "".join(
    line([(1, y), (7, y + 2)], CREAM, 1.1) + line([(1, y + 2), (7, y)], CREAM, 1.1)
    for y in (-12, -8, -4)
)
BOOT_LEG = inked(blob("-7.4,-16! 7.4,-16! 7,-1! -7,-1!", LEATHER), LEATHER, LACES) + inked(
    limb("-8.4,-17,6 0,-16,6 8.4,-17,6", CREAM), GILT, width=0.7
)
JOINTS = Joints((1, -56), ((-9, -45), (11, -45)), hips=(-7, 7), stance=(-13, 11))
SLEEVE = Sleeve(SKIN, SKIN, length=40, widths=(10.5, 9, 7.6))
PUPPET = Puppet(
    Skeleton(70, {View.SIDE: JOINTS}),
    SLEEVE,
    Legwear(SKIN, (13, 10, 9), _boot, BOOT_LEG),
    torso,
    head,
)
REST = Pose(View.SIDE, (Arm(-20, 62), Arm(34, 16)), face=Face(worry=-0.5), tilt=-3)
ROYAL = Royal(PUPPET, REST, lips=(13, -9), eyelid=(0, -24))
STRIDE = 124


def _marching() -> list[Pose]:
    """Chin up and knees high, with the book clamped under one arm and the other swinging."""
    poses = []
    for frame, pose in enumerate(gait.walk(REST, STRIDE)):
        turn = math.tau * frame / len(gait.STEP)
        near, far = (replace(foot, lift=foot.lift * 1.9) for foot in pose.feet)
        swinging = Arm(36 + 48 * math.cos(turn), 36 + 20 * math.cos(turn), "fist", length=1.15)
        poses.append(
            replace(
                pose,
                feet=(near, far),
                arms=(REST.arms[0], swinging),
                face=Face(mouth="ee", brows=1.5, worry=-1.5, gaze=(0.6, 0)),
                lean=3,
                tilt=pose.tilt - 5,
                flounce=pose.flounce * 2,
            )
        )
    return poses


def build(assets: Path) -> None:
    explaining = Arm(54, 62, "open", wrist=-20, length=1.1)
    save_royal(
        assets, "marigold", ROYAL, explaining, _marching(), Medallion("#a8dcc8", (0, -177), 1.25)
    )
