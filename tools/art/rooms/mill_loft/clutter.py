"""The diagram, the cat, the stores, and the flour that gets over all of them."""

import math

from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Colour,
    Jitter,
    Svg,
    Trouper,
    blob,
    ellipse,
    limb,
    line,
    place,
    polygon,
    rectangle,
    ring,
    spline,
)
from tools.art.pieces.basics import CREAM, INK, SCARLET, STEEL, both_sides, slab
from tools.art.pieces.carillon import cog
from tools.art.pieces.critters import PINK, eyes, mouse, shut_eyes, snores
from tools.art.pieces.millwork import FLOUR, full_sack
from tools.art.pieces.solid import hang, stand
from tools.art.rooms.mill_loft.materials import HONEY, IRON, beams

CAT = (290, 622)
FLOUR_SHADE = "#d0d0e4"


def paint(canvas: Canvas) -> None:
    hang(canvas, _diagram(), 322, 286, 1, -2)
    stand(canvas, full_sack("#c8a474"), 330, 514, 38, 1)
    stand(canvas, full_sack(), 272, 524, 40, 1.08)
    stand(canvas, place(full_sack("#e8d0a0"), angle=8), 378, 528, 32, 0.8)
    canvas.paint(beams("60,208,8 130,214,8 204,220,7"), drop=4, rim=1)
    hang(canvas, _trophy(), 150, 210)
    canvas.shade(*SCALES.at, 50, 8, strength=0.9)


def _diagram() -> Svg:
    """Two cogs that turn the same way, and a question between them."""
    sheet = slab(-84, -56, 168, 112, HONEY[0], 8) + rectangle(-80, -52, 160, 104, "#fff4d8")
    arrow = line("-22,-27 0,-36 18,-30", SCARLET, 3.4) + polygon("14,-23 27,-25 20,-37", SCARLET)
    query = line("-8,-8 0,-17 8,-9 0,2! 0,9", INK, 4.5) + ellipse(0, 19, 3, 3, INK)
    wheels = place(cog(23, "#58b0d8") + arrow, -48, 10) + place(cog(23, "#9c9488") + arrow, 48, 10)
    return sheet + wheels + query


def chef_hat() -> Svg:
    return slab(-6, -44, 12, 9, FLOUR, 2) + "".join(
        ellipse(x, -49, 6, 6, FLOUR) for x in (-6, 0, 6)
    )


def _trophy() -> Svg:
    """A gold cup with a bun in it."""
    gold = "#f8c430"
    return (
        ellipse(0, -50, 16, 11, "#c87c3c")
        + line("-7,-55 7,-55", CREAM, 2)
        + both_sides(ring(19, -37, 7, 7, gold, 3))
        + blob("-19,-48! 19,-48! 13,-26 3,-18! 4,-7! -4,-7! -3,-18! -13,-26", gold)
        + slab(-13, -7, 26, 6, IRON)
        + ellipse(0, -35, 6, 6, SCARLET)
    )


def hammock(roll: float = 1, *, slept_in: bool = True) -> Svg:
    """A mouse's, made from a spotted handkerchief and slung under the beam.

    As it turns over, `roll` runs from 1 to -1.
    """
    cloth = blob("-40,14! 0,26 40,14! 22,40 -20,40", SCARLET)
    cloth += "".join(
        ellipse(x, y, 2.4, 2.4, CREAM) for x, y in ((-22, 28), (-8, 36), (6, 31), (20, 32))
    )
    strings = both_sides(line("40,14 50,-4", CREAM, 1.5))
    sleeper = place(mouse(), 10, 34, 0.9, -56) if slept_in else ""
    return strings + place(place(sleeper + cloth, 0, -14), 0, 14, squash=roll)


def scales(tip: float = 14, toss: float = 0) -> Svg:
    """A feather outweighs an iron weight, which may be tossed that high above its pan."""
    pan = line("-14,26 0,0! 14,26", STEEL, 1.2) + blob("-18,26! 18,26! 9,33 -9,33", "#f8c430")
    weight = polygon("-10,26 -7,10 7,10 10,26", STEEL) + ring(0, 8, 3, 3, STEEL)
    feather = blob("-16,25! -4,14 14,8! 8,21", FLOUR) + line("-18,26 10,12", FLOUR_SHADE, 1)
    return (
        limb("0,0,30 0,-10,7 0,-78,5", "#d8a030")
        + line([(-30, tip - 72), (30, -tip - 72)], "#f8c430", 4)
        + place(pan + feather, -30, tip - 72)
        + place(pan + place(weight, 0, -toss, angle=toss), 30, -tip - 72)
    )


def _drift(x: float, y: float, radius: float, height: float) -> Svg:
    """A soft heap, with specks scattered round it."""
    jitter = Jitter("drift", x, y)
    crest = [
        (
            across / 4 * radius,
            -height * math.cos(across * math.pi / 8) ** 2 * jitter.uniform(0.7, 1.1),
        )
        for across in range(-4, 5)
    ]
    foot = [(radius * across, height * jitter.uniform(0.15, 0.35)) for across in (0.6, 0.1, -0.5)]
    heap = polygon(spline(crest + foot), FLOUR)
    specks = "".join(
        ellipse(
            jitter.gauss(0, radius * 0.55),
            jitter.gauss(2, height * 0.2),
            jitter.uniform(1, 4),
            1,
            FLOUR,
            0.8,
        )
        for _ in range(int(radius / 2))
    )
    return place(specks + place(blob(crest + foot, FLOUR_SHADE), -3, 2) + heap, x, y)


def cat(
    breath: float = 1, fur: Colour = "#f09038", stripe: Colour = "#c05c28", *, awake: bool = False
) -> Svg:
    back = blob("-34,0! -32,-26 -4,-42 30,-38 48,-16 42,0!", fur)
    back += "".join(
        limb([(x, top, 6), (x + 3, top + 9, 5), (x + 2, top + 19, 0)], stripe)
        for x, top in ((-2, -41), (13, -41), (28, -37))
    )
    back += blob("-10,-40 8,-46 24,-41 8,-37", FLOUR)
    ears = both_sides(polygon("6,-14 21,-27 21,-4", fur) + polygon("12,-14 19,-21 19,-8", PINK))
    head = (
        ears
        + ellipse(0, 0, 23, 17, fur)
        + ellipse(0, 8, 12, 8, FLOUR)
        + (eyes(0, -4, 7) if awake else shut_eyes(0, -3, 1.3))
    )
    head += polygon("-3,3 3,3 0,7", "#d85870") + both_sides(
        line("0,7 3,11 7,9", INK, 1) + line("13,6 30,4", FLOUR, 1) + line("13,9 29,12", FLOUR, 1)
    )
    tail = limb("42,-10,13 40,2,13 14,5,12 -4,3,9", stripe) + ellipse(-5, 3, 7, 5, FLOUR)
    return (
        place(back, squash=breath)
        + tail
        + ellipse(-44, 0, 10, 5, FLOUR)
        + place(head, -30, -17, angle=-10)
    )


def paint_cat(canvas: Canvas, phase: float) -> None:
    canvas.paint(
        place(cat(1 + 0.05 * math.sin(math.tau * phase)), *SLEEPER.at),
        form=5,
        form_strength=0.4,
        rim=1.4,
        drop=2,
        mottle=0.015,
        wobble=0.2,
    )
    canvas.paint(place(snores(phase), CAT[0] - 30, CAT[1] - 58, 0.7), glowing=True, wobble=0)


def paint_cat_bed(canvas: Canvas) -> None:
    x, y = CAT
    canvas.shade(x, y + 2, 96, 10)
    hang(canvas, full_sack(), x - 150, y - 22, 0.85, 82)
    canvas.paint(
        _drift(x - 56, y - 6, 50, 34) + _drift(x + 40, y - 6, 56, 40) + _drift(x, y, 100, 36),
        form=4,
        form_strength=0.3,
    )


def paint_flour(canvas: Canvas) -> None:
    """What one pull of the cord leaves behind."""
    floor = (
        (1070, 578, 92, 26),
        (930, 552, 100, 24),
        (760, 526, 80, 24),
        (580, 530, 110, 20),
        (430, 542, 60, 16),
        (800, 622, 110, 13),
        (560, 626, 80, 11),
        (1000, 630, 70, 14),
        (680, 576, 60, 7),
    )
    ledges = (
        (440, 82, 80, 12),
        (640, 78, 110, 13),
        (880, 82, 100, 12),
        (320, 226, 78, 11),
        (1010, 206, 56, 24),
        (878, 380, 44, 12),
        (968, 384, 42, 11),
        (272, 434, 20, 9),
        (388, 460, 17, 8),
        (742, 110, 34, 9),
        (560, 464, 56, 9),
    )
    dusting = "".join(ellipse(x, y + 6, radius * 1.3, 15, STENCIL) for x, y, radius, _ in floor)
    canvas.wash(dusting, softness=7, strength=0.55, mode="screen", colour="#ffffff")
    canvas.paint(
        "".join(_drift(*drift) for drift in floor + ledges), form=4, form_strength=0.3, mottle=0.01
    )


SLEEPER = Trouper("cat_asleep", Box(220, 516, 132, 112), cat, (CAT[0], CAT[1] - 12))
CHEF = Trouper("mouse_chef", Box(304, 372, 66, 72), lambda: mouse() + chef_hat(), (332, 432), 0.95)
HAMMOCK = Trouper("mouse_hammock", Box(344, 114, 120, 66), hammock, (404, 126))
SCALES = Trouper("feather_scales", Box(1130, 492, 118, 110), scales, (1186, 590))
