"""Family portraits, a mobile, the spider's web, and what has been left on the floor."""

from tools.art.kit import (
    RAISED,
    Box,
    Canvas,
    Jitter,
    Svg,
    Trouper,
    blob,
    clip,
    ellipse,
    limb,
    line,
    place,
    polygon,
    ramp,
    ring,
    rounded,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, SCARLET, around, both_sides, slab
from tools.art.pieces.critters import PINK, cobweb, mouse
from tools.art.pieces.solid import hang
from tools.art.rooms.cellar.bedroom.walls import PLUM, VELVET

MOON = (420, 104)


def _portrait(dress: Svg) -> Svg:
    """The whole family takes after the laundry."""
    sheet = blob("-17,26! -16,-8 0,-22 16,-8 17,26! 8,20 0,27 -8,20", "#f0f8ff")
    oval = ellipse(0, 0, 26, 33, VELVET[0])
    return (
        line("-14,-32 0,-52! 14,-32", PLUM[0], 1.5)
        + ellipse(0, 0, 32, 39, BRASS)
        + ring(0, 0, 29, 36, "#b87838", 2, dashes="2 4")
        + oval
        + clip(oval, sheet + both_sides(ellipse(6, -5, 2.6, 4, INK)) + dress)
    )


def _sheep() -> Svg:
    wool = around(ellipse(8, 0, 6, 6, CREAM), 7) + ellipse(0, 0, 8, 8, CREAM)
    return (
        both_sides(line("5,6 7,16", INK, 2.4))
        + place(wool, squash=0.8)
        + ellipse(-14, -3, 6, 5, INK)
    )


def _tear() -> Svg:
    """The damp has got in, and the cellar shows through."""
    gap = polygon("-34,-18 -12,-30 6,-22 30,-28 36,2 20,24 -4,18 -26,28", "#584868")
    stones = "".join(
        slab(
            x + row % 2 * 14,
            row * 17 - 32,
            22,
            10,
            ramp(("#8c80a0", "#b0a0b4"), Jitter("tear", x, row).random()),
            5,
        )
        for row in range(4)
        for x in range(-56, 40, 29)
    )
    return gap + clip(gap, stones) + blob("-26,28! -4,18! 20,24! 8,38 -2,50! -10,36", CREAM)


def paint_ornaments(canvas: Canvas) -> None:
    canvas.paint(
        place(_tear(), 530, 196, 0.8, 10) + place(_tear(), 1066, 146, 0.9, mirror=True), drop=2
    )
    moustache = (
        both_sides(limb("0,4,5 8,7,6 15,1,1", INK))
        + slab(-8, -32, 16, 10, INK)
        + line("-14,-19 14,-19", INK, 3)
    )
    pearls = "".join(ellipse(x, 13 - x**2 / 30, 2.4, 2.4, PLUM[2]) for x in range(-15, 16, 5))
    bow = both_sides(polygon("0,-20 13,-28 13,-13", SCARLET))
    hang(canvas, _portrait(moustache), 546, 262, 0.74, -7)
    hang(canvas, _portrait(pearls + bow), 1164, 262, 1.2, 5)
    hang(
        canvas,
        _portrait(ellipse(0, 6, 5, 5, PLUM[2]) + ring(0, 11, 4, 4, BRASS)),
        130,
        280,
        1.1,
        -5,
    )
    canvas.paint(place(cobweb(58), 282, 112, angle=50), glowing=True, wobble=0)


def _mouse_hole() -> Svg:
    """With a bedroom of its own."""
    hole = blob("-21,0! -20,-22 0,-36 20,-22 21,0!", "#ffd890")
    cot = (
        place(mouse(), -4, -2, 0.6, -20)
        + slab(-13, -12, 30, 10, SCARLET)
        + line("-13,-13 6,-14", CREAM, 3)
    )
    return blob("-25,0! -24,-24 0,-41 24,-24 25,0!", PLUM[0]) + hole + clip(hole, cot)


def train() -> Svg:
    wheels = both_sides(ellipse(10, -5, 6, 6, INK) + ellipse(10, -5, 2.5, 2.5, BRASS))
    engine = (
        slab(-18, -20, 24, 11, SCARLET)
        + slab(4, -30, 13, 21, SCARLET)
        + slab(7, -26, 7, 7, CREAM, 1)
    )
    engine += polygon("-15,-22 -18,-34 -6,-34 -9,-22", BRASS) + slab(1, -34, 20, 2, VELVET[1])
    truck = place(mouse(), 0, -12, 0.6) + slab(-15, -19, 30, 10, VELVET[2]) + wheels
    return line("0,-10 46,-13", INK, 2) + place(truck, 46, -4, 0.94) + engine + wheels


TRAIN = Trouper("toy_train", Box(100, 506, 98, 58), train, (128, 556), brush=RAISED)


def paint_litter(canvas: Canvas) -> None:
    """A mouse hole, and the crayons that did the window."""
    canvas.paint(place(_mouse_hole(), 548, 382, 0.9, 8), glowing=True, wobble=0.2)
    crayon = ((1000, 530, -14, "#ffd840"), (1026, 542, 24, "#78c060"), (976, 546, 170, "#68b8f8"))
    for x, y, angle, colour in crayon:
        hang(
            canvas,
            rounded("-12,-2 8,-2 15,0 8,2 -12,2", colour, 2) + slab(-7, -2, 10, 4, CREAM, 1),
            x,
            y,
            angle=angle,
        )


def paint_night_light(canvas: Canvas) -> None:
    """A paper moon, with sheep to count."""
    x, y = MOON
    flock = "".join(
        line([(across, -44), (across, down)], CREAM, 1)
        + place(_sheep(), across, down, 0.8, across / 4)
        for across, down in ((-58, 4), (52, -14))
    )
    hang(
        canvas,
        line("0,-140 0,-28", BRASS, 2) + line("-58,-44 0,-54 52,-44", BRASS, 2.5) + flock,
        x,
        y,
    )
    canvas.glow(x, y, 44, "#ffd890", 0.55)
    moon = blob("6,-30! -16,-22 -26,2 -14,26 8,30 26,14! 6,14 -4,-6", "#fff0b0")
    face = (
        line("-19,-3 -15,0 -11,-3", INK, 1.5)
        + line("-12,13 -6,17 0,16", INK, 1.5)
        + ellipse(-17, 8, 4, 3, PINK)
    )
    canvas.paint(place(moon + face, x, y), glowing=True, wobble=0.2)
