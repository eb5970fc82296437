"""What the children hold, and the marks that fly off them."""

import math

from tools.art.cast.rig.aiming import turned
from tools.art.cast.rig.limbs import along
from tools.art.cast.rig.part import CREAM, Figure, Part, flat, inked
from tools.art.kit import (
    Colour,
    Point,
    Svg,
    blob,
    ellipse,
    gradient,
    leaf,
    limb,
    line,
    place,
    polygon,
    rounded,
)
from tools.art.pieces.basics import BRASS

WOOD = "#d99c58"
NOZZLE = 24
HANDLE = 64
JAR_HEIGHT = 42


def bellows(gape: float) -> Figure:
    """Hinged at the origin and blowing to the right, with each board `gape` degrees open."""
    folds = [turned((-45 - 7 * (fold % 2), 0), gape * (fold / 3 - 1)) for fold in range(7)]
    pleats = "".join(limb([(0, 0, 0.5), (*end, 1 + gape / 7)], "#7c2838") for end in folds[::2])
    leather = inked(polygon([(2, 0), *folds], "#e85840"), "#e85840", pleats)
    handle = limb("-44,0,8 -56,0,5.5 -68,0,8", WOOD) + ellipse(-68, 0, 4.4, 4.4, WOOD)
    outline = "2,-3! -16,-8 -36,-13 -49,-7 -51,0 -46,5 -32,7 -14,4 2,3!"
    flower = "".join(leaf(0, 0, 10, turn, "#2f8a88") for turn in range(0, 360, 60))
    flower = place(flower + ellipse(0, 0, 3, 3, "#d8483e"), -34, -3, squash=0.75)
    face = gradient(outline, ("#f0bc74", "#c88448"), (-30, -12), (-24, 8))
    upper = inked(handle + face, WOOD, flower)
    lower = inked(handle + limb("2,0,5 -28,3,9 -50,0,7", "#a8683c"), WOOD)
    brass = limb([(-2, 0, 11), (10, 0, 7), (NOZZLE, 0, 4)], BRASS)
    brass = inked(brass, BRASS, line("2,-2 20,-1", "#fff0b0", 1.4) + line("1,-7 1,7", "#c88c30", 4))
    return [
        Part(place(lower, angle=-gape), form=2),
        Part(leather, form=2),
        Part(place(upper, angle=gape), form=2),
        Part(brass, form=1.5),
    ]


def jar(stir: float, *, empty: bool = False) -> Figure:
    """The open jar, standing on the origin. Its fireflies move as `stir` grows."""
    halo = "".join(ellipse(0, -20, size, size, "#fff090", 0.07) for size in range(20, 34, 2))
    outline = "-11,-41! 11,-41! 11,-35 16,-29 17,-12 15,-2 0,0 -15,-2 -17,-12 -16,-29 -11,-35"
    tint = ("#e4f8f4", "#a4d4dc") if empty else ("#fff090", "#ffd840", "#ffb828")
    glass = gradient(outline, tint, (0, -36), (0, 0))
    inside = limb("-10,-31,.5 -13,-22,3 -12,-9,.5", "#ffffff")
    for index in range(0 if empty else 4):
        x, y = 8 * math.sin(stir + index * 2.3), -8 - 6.5 * index
        inside += ellipse(x, y, 6, 6, "#ffffff", 0.5) + ellipse(x, y, 3, 3, "#ffffff")
        wings = "".join(leaf(x, y - 3, 5.5, turn, "#e89830", 0.35) for turn in (-25, 205))
        inside += wings + ellipse(x, y - 3, 1.2, 1.7, "#8c5430")
    lip = inked(ellipse(0, -41, 13, 3.2, "#fff4b8"), BRASS, ellipse(0, -41, 10, 1.6, "#ffffff"))
    ribbon = line("-11,-35 0,-33.5 11,-35", "#e0503e", 2.6)
    return [flat(("" if empty else halo) + inked(glass, BRASS, inside) + ribbon + lip)]


def lid(at: Point, angle: float) -> Part:
    holes = "".join(ellipse(x, -1, 1, 1, "#50302c") for x in (-7, 0, 7))
    tin = inked(rounded("-13,-3 13,-3 13,2 -13,2", "#e0503e"), "#e0503e", holes)
    return Part(place(tin, *at, angle=angle), form=1.5)


def checklist(length: float, ticks: int) -> Part:
    """A strip of paper that hangs from the origin and ends in a roll."""
    paper = blob([(-15, 0), (-15, 0), (15, 0), (15, 0), (14, length / 2), *_hem(length)], CREAM)
    marks = ""
    for index, y in enumerate(range(10, int(length) - 4, 11)):
        marks += line([(-3, y), (1, y - 1.5), (4, y + 1), (10, y - 0.5)], "#4c4c94", 1.1)
        if index < ticks:
            marks += line([(-12, y), (-9, y + 3), (-9, y + 3), (-5, y - 4)], "#2f9a48", 2)
        else:
            marks += ellipse(-9, y, 1.4, 1.4, "#4c4c94")
    roll = inked(rounded([(-13, length), (15, length)], "#ecd4a8", 7), WOOD, width=0.8)
    return Part(inked(paper, WOOD, marks, 0.8) + roll, form=2, depth=0.3)


def pencil(grip: Point) -> Part:
    wood = inked(limb("-13,7,.5 -8,4.5,4 10,-5,4", "#fbc53a"), WOOD, width=0.7)
    return Part(place(wood, *grip), form=1)


def page(at: Point, angle: float) -> Part:
    writing = "".join(line([(-9, y), (-2, y - 1), (9, y)], "#4c4c94", 1) for y in range(-12, 13, 6))
    paper = inked(blob("-14,-19! 14,-19! 13,0 15,18! -13,18! -15,0", CREAM), WOOD, writing, 0.8)
    return Part(place(paper, *at, angle=angle), form=2, depth=0.3)


def cloud(x: float, y: float, size: float = 1, colour: Colour = CREAM) -> Svg:
    """A puff of breath, steam or dust."""
    lumps = ((-6, 1, 5), (0, -3, 6.5), (6, 1, 5), (0, 3, 5))
    puff = "".join(ellipse(across, down, radius, radius, colour) for across, down, radius in lumps)
    return place(inked(puff, colour, width=0.6), x, y, size)


def shivers(x: float, y: float, outward: int) -> Svg:
    """Two wavy lines beside whatever trembles."""
    waves = (
        line([(x + outward * (gap + 2 * (step % 2)), y + 5 * step) for step in steps], CREAM, 1.6)
        for gap, steps in ((0, range(-2, 4)), (6, range(-1, 3)))
    )
    return "".join(waves)


def rays(centre: Point, radius: float, bearings: range, colour: Colour = "#ffe070") -> Svg:
    """Dashes that burst from `centre`. A bearing of 90 is ahead, and 180 is up."""
    dashes = (
        limb([(*along(centre, turn, radius), 1.4), (*along(centre, turn, radius + 10), 4)], colour)
        for turn in bearings
    )
    return inked("".join(dashes), colour, width=0.6)


def _hem(length: float) -> list[Point]:
    return [(16, length), (16, length), (-14, length), (-14, length), (-16, length / 2)]
