"""Mrs Crumb, a round, brisk hedgehog who cools her baking on her own spines."""

import math
from dataclasses import replace
from pathlib import Path

from tools.art.cast.rig.face import EyeStyle, blush, eyes, mouth
from tools.art.cast.rig.limbs import Legwear, Sleeve, along
from tools.art.cast.rig.moods import save_mood_portraits
from tools.art.cast.rig.motion import grip
from tools.art.cast.rig.part import CREAM, Part, darker, flat, inked, lighter, skin
from tools.art.cast.rig.pose import Arm, Face, Pose, View
from tools.art.cast.rig.puppet import Joints, Layers, Puppet, Skeleton
from tools.art.cast.rig.sheets import Medallion, save_portrait, save_sheet
from tools.art.cast.rig.trimmings import bead, shape
from tools.art.cast.trades import baker, thrifty_clips
from tools.art.cast.villagers import GOLD, Manner, repertoire
from tools.art.kit import (
    Cell,
    Colour,
    Jitter,
    Point,
    Svg,
    blob,
    ellipse,
    limb,
    line,
    place,
    polygon,
    ring,
)
from tools.art.pieces.basics import strokes

FUR = "#f8d8ac"
SPINES = ("#54343c", "#704440", "#8c5c48")
DRESS = "#f07c80"
LINEN = "#fffaf0"
FOLD = "#b8a8c0"
DOUGH = "#e8a850"
BOWL = "#58a8c8"
CLOG = "#3c9490"
JAM = "#d82c48"
EYES = EyeStyle(6.6, 7.8, "#70482c", brow=SPINES[1], iris=0.86, brow_gap=4, lashes=True)
SHOULDERS = ((-14, -54), (44, -56))

SKULL = "-28,-34 -18,-54 4,-60 24,-54 35,-39 47,-32 61,-33 60,-22 46,-9 28,2 4,5 -18,-1 -29,-16"
BODY = "0,-76 -30,-60 -43,-28 -42,0 -38,13! -14,19 18,20 48,13! 57,-10 57,-40 40,-70"


def _spines(centre: Point, radius: float, sweep: range, bristle: float) -> Svg:
    """A ball of pale-tipped spines over the angles in `sweep`, combed backwards."""
    jitter = Jitter("spines", radius)
    drawn = ellipse(*centre, radius, radius, SPINES[0])
    for layer, share in enumerate((0.94, 0.76, 0.58, 0.4)):
        colour = SPINES[min(layer, 2)]
        for angle in sweep[:: 1 + layer // 2]:
            root = along(centre, angle + jitter.spread(3) + layer * 5, radius * share)
            length = jitter.vary(22) + 3 * bristle
            outline = polygon([(-5, 0), (0, length), (5, 0)], colour)
            tip = polygon([(-2, length * 0.6), (0, length), (2, length * 0.6)], FUR)
            edge = line([(-5, 0), (0, length), (0, length), (5, 0)], darker(SPINES[0], 0.5), 1.5)
            drawn += place(edge + outline + tip, *root, angle=-angle - 14 + jitter.spread(7))
    return drawn


def _doughnut(x: float, y: float, icing: Colour) -> Svg:
    sprinkles = "".join(
        place(line("-1.4,-8 1.4,-9", colour, 1.4), angle=index * 60 + 10)
        for index, colour in enumerate((CREAM, GOLD, BOWL) * 2)
    )
    hole = inked(ellipse(0, 0, 3.6, 3.6, SPINES[0]), DOUGH, width=0.6)
    spine = inked(polygon("3,1 -15,-13 0,3", FUR), SPINES[1], width=0.6)
    baked = inked(ellipse(0, 0, 14.5, 13.5, DOUGH), DOUGH) + ring(-0.4, -0.8, 8, 7.4, icing, 8)
    return place(baked + sprinkles + hole + spine, x, y)


def _bun(x: float, y: float, angle: float, *, iced: bool) -> Svg:
    topping = strokes(("-14,-1 0,-5 14,-1", "1,-12 -1,-3 0,8"), CREAM, 2.6)
    topping += "".join(ellipse(*at, 1.3, 1.1, SPINES[0]) for at in ((-7, 2), (6, 3), (6, -7)))
    if iced:
        topping = blob("-14,-4 -9,1 -5,-2 0,3 5,-2 10,0 14,-5 0,-14", LINEN)
    bun = shape("-14,3 -10,-8 0,-11 10,-8 14,3 8,8 -8,8", DOUGH if iced else "#cc8038", topping)
    return place(bun + (bead(0, -12, 3.6, JAM) if iced else ""), x, y, angle=angle)


def _toque() -> Svg:
    puffs = "".join(
        ellipse(x, y, size, size * 0.88, LINEN)
        for x, y, size in ((-20, -27, 15), (0, -35, 18), (20, -28, 15), (0, -20, 18))
    )
    pleats = strokes(("-10,-14 -14,-25 -13,-35", "9,-14 13,-25 12,-36", "0,-14 0,-24"), FOLD)
    band = inked(
        blob("-21,2! -20,-14! 0,-16 20,-14! 21,2! 0,0", LINEN),
        FOLD,
        line("-21,-4 0,-6 21,-4", DRESS, 2.6),
    )
    return inked(puffs, FOLD, pleats) + band


def head(pose: Pose) -> Layers:
    cheeks = ellipse(22, -4, 36, 16, CREAM, 0.6) + blush(-6, -16, 11) + blush(-6, -16, 8)
    fringe = blob(
        "-34,-12 -21,-14! -23,-24! -14,-27! -16,-36! -7,-40! -10,-48!"
        " 2,-48! 4,-52! 17,-46! 17,-52! 29,-50! 20,-70 -36,-60",
        SPINES[2],
    )
    ear = inked(ellipse(-25, -36, 8, 9, FUR), FUR, ellipse(-24, -35, 4.4, 5.4, DRESS))
    grin = place(mouth(pose.face.mouth, teeth=False), 25, -12, 1.3, -8)
    whiskers = "".join(
        ellipse(*at, 0.7, 0.7, SPINES[2]) for at in ((45, -24), (49, -22), (43, -20))
    )
    return Layers(
        [
            skin(shape(SKULL, FUR, cheeks + fringe) + ear, form=5),
            Part(
                place(_toque(), 0, -56 - 2 * pose.flounce, 1, -9 + 5 * pose.flounce), 5, depth=0.35
            ),
            flat(
                eyes(EYES, pose.face, (5, -33), (26, -36), turn=1)
                + grin
                + whiskers
                + bead(60, -31, 6.4, "#44283c")
            ),
        ],
        behind=[Part(_spines((-6, -28), 30, range(170, 320, 15), pose.flounce))],
    )


def _mixing_bowl(pose: Pose) -> Part:
    # Nothing but stirring makes her sway.
    stirring = pose.sway != 0
    x, y = grip(pose, 1, SLEEVE, SHOULDERS) if stirring else (68, -58)
    spoon = inked(
        limb([(46 + 7 * pose.sway, -32, 6), (x, y, 4)], DOUGH) + ellipse(x, y, 2.6, 2.6, DOUGH),
        DOUGH,
        width=0.8,
    )
    batter = inked(ellipse(46, -35, 26, 6.5, LINEN), BOWL, ellipse(46, -34, 23, 5, "#fcdc88"))
    stripes = strokes(("18,-26 46,-21 74,-26", "22,-18 46,-13 70,-18"), LINEN, 3)
    bowl = shape("20,-35! 46,-30 72,-35! 67,-17 55,-8 37,-8 25,-17", BOWL, stripes)
    splash = bead(60 + 16 * pose.sway, -46 - 8 * pose.flounce, 2.4, "#fcdc88") if stirring else ""
    return Part(batter + spoon + bowl + splash, form=4)


def torso(pose: Pose) -> Layers:
    stripes = strokes(
        [[(x * 0.6, -78), (x, -30), (x * 0.95, 22)] for x in range(-42, 60, 10)],
        lighter(DRESS, 0.6),
        3.4,
    )
    smudges = ellipse(14, 2, 4, 3, JAM, 0.8) + ellipse(19, 6, 1.6, 1.4, JAM, 0.8)
    apron = inked(
        blob("10,-66! 42,-66! 55,-40 58,-12 50,9 24,15 0,11 -6,-10 -2,-32! 8,-38!", LINEN),
        FOLD,
        smudges + line("-4,4 24,10 54,3", DRESS, 1.6),
    )
    sash = inked(limb("-43,-30,6 -22,-28,6 0,-30,6", LINEN), FOLD, width=0.8)
    baking = _doughnut(-74, -78, "#f880b0") + _doughnut(-66, -16, "#7c4430")
    baking += (
        _bun(-86, -46, -75, iced=True)
        + _bun(-47, -106, -32, iced=True)
        + _bun(-52, -56, -30, iced=False)
    )
    return Layers(
        [
            Part(shape(BODY, DRESS, stripes), 9),
            Part(sash + apron, 5, depth=0.35),
            _mixing_bowl(pose),
        ],
        behind=[
            Part(_spines((-16, -46), 58, range(170, 335, 9), pose.flounce), 6, depth=0.35),
            Part(baking, 2.4, depth=0.4),
        ],
    )


def _clog(_view: View) -> Svg:
    return shape(
        "-9,-4 4,-5 15,-2 24,-3! 22,6 16,9! -10,9!", CLOG, line("-11,8.4 20,8.4", DOUGH, 3)
    )


def _stir(rest: Pose) -> list[Pose]:
    """One turn of the spoon."""
    turns = [math.tau * (frame + 0.5) / 4 for frame in range(4)]
    return [
        replace(
            rest.with_arm(
                1, Arm(100 + 18 * math.sin(turn), -10, "fist", length=0.5 + 0.2 * math.cos(turn))
            ),
            face=Face(brows=-0.5, worry=-1, gaze=(0.5, 1)),
            tilt=3 + math.sin(turn),
            shift=math.cos(turn),
            sway=math.cos(turn),
            flounce=0.5 * math.sin(turn),
        )
        for turn in turns
    ]


SLEEVE = Sleeve(DRESS, FUR, length=44, widths=(21, 18, 14), cuff=LINEN, hand_size=1.15)
PUPPET = Puppet(
    Skeleton(33, {View.SIDE: Joints((14, -68), SHOULDERS, hips=(-12, 20), stance=(-14, 22))}),
    SLEEVE,
    Legwear(SPINES[2], (13, 12, 10), _clog, heel=-10, toe=18),
    torso,
    head,
)
REST = Pose(View.SIDE, (Arm(14, 54), Arm(34, 4)), face=Face(brows=1))
RESTING = (0, 0, 1, 2, 2, 2, 1, 0, 0, 3, 0, 1, 2, 2, 2, 1, 0, 0)
HABIT = (4, 5, 6, 7, 4, 5, 6, 7, 4, 5, 6, 7)
MANNER = Manner(idle=8, talk=9, reach=9, cheer=11, idle_order=RESTING + HABIT)
CELL = Cell(330, 260, feet=(134, 252))
MEDALLION = Medallion("#a8d8d0", (26, -146), 1.32)


def build(assets: Path) -> None:
    acts = repertoire(REST, _stir(REST), Arm(84, 44, "point", length=1.1), MANNER, laden=True)
    staged = thrifty_clips(baker.moods(PUPPET, REST)) + baker.business(PUPPET, REST, _stir(REST))
    save_sheet(assets, "crumb", CELL, PUPPET.film(acts) + staged)
    # The edge of the portrait would slice a bun in half.
    bust = replace(PUPPET, torso=lambda pose: replace(torso(pose), behind=[]))
    save_portrait(assets, "crumb", MEDALLION, bust.portraits(REST))
    save_mood_portraits(assets, "crumb", MEDALLION, baker.moods(bust, REST))
