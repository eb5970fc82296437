"""The odds and ends about the mill."""

from tools.art.kit import (
    Box,
    Canvas,
    Colour,
    Points,
    Svg,
    Trouper,
    blob,
    ellipse,
    leaf,
    limb,
    line,
    place,
    polygon,
    ring,
    rounded,
)
from tools.art.pieces.basics import CREAM, INK, SCARLET, both_sides, slab, striped
from tools.art.pieces.critters import mouse, shut_eyes
from tools.art.pieces.foliage import foliage
from tools.art.pieces.millwork import HEARTWOOD, full_sack, polar
from tools.art.pieces.slapstick import goldfish
from tools.art.pieces.solid import hang, stand
from tools.art.rooms.mill.materials import IRON, RUSSET, TEAL, beams

SUIT_OUTLINE = (
    "-17,0! -9,0! 0,11 9,0! 17,0! 19,22 20,42 44,56 "
    "50,66! 20,56! 21,72! 4,72! 0,52! -4,72! -21,72! -19,26"
)


def paint(canvas: Canvas) -> None:
    arm = beams("320,150,11 280,140,10 236,132,9", "300,180,6 280,158,6 262,140,6")
    canvas.paint(arm + ellipse(244, 142, 9, 9, IRON), rim=1.5)
    washing_line = line("900,236 990,268 1082,270", CREAM, 1.6)
    canvas.paint(beams("1082,384,6 1080,320,5 1084,262,4") + washing_line, rim=1)
    spindle = line("0,0 0,-50", IRON, 3) + line("-14,-22 14,-22", IRON, 2)
    hang(canvas, spindle + ellipse(0, -32, 4, 4, "#f8c858"), 1084, 262)
    stand(canvas, _signpost(_bell(), -1), 206, 494, 20)
    stand(canvas, _signpost(_dam(), 1), 1140, 500, 16, 0.9)
    stand(canvas, full_sack(), 524, 538, 34, 0.8)
    for trouper, radius in ((PUMPKIN, 38), (HEDGEHOG, 60), (JAR, 30)):
        canvas.shade(*trouper.at, radius, 7, strength=0.9)
    stand(canvas, pumpkin("#f4c45c"), 266, 544, 24, 0.62)


def hoist(rope: float = 64, rider: Svg | None = None) -> Svg:
    """A mouse rides the sack that hangs from the gable, unless another `rider` is given."""
    rider = place(mouse(), -17, -62, 1.05, -20) if rider is None else rider
    return line([(0, 0), (0, rope)], "#e6c68a", 2.5) + place(
        full_sack() + rider, 0, rope + 62, 0.74, 4
    )


def bathing_suit(outline: Points = SUIT_OUTLINE, stripe: Colour = TEAL[1]) -> Svg:
    """The miller's, which has a sleeve for his tail."""
    pegs = both_sides(slab(12, -5, 2, 9, HEARTWOOD, 2))
    return striped(blob(outline, INK), (stripe, CREAM), 7) + pegs


def weather_fish() -> Svg:
    copper = "#48a094"
    return (
        blob("-30,0! -12,-14 10,-10 20,-2! 34,-15! 30,0 34,14! 20,3! 6,12 -14,12", copper)
        + leaf(-6, -11, 16, -40, copper)
        + line("-13,-9 -10,-1 -13,8", TEAL[0], 1.4)
        + ellipse(-20, -3, 3.4, 3.4, CREAM)
        + ellipse(-21, -3, 1.6, 1.6, INK)
    )


def _bell() -> Svg:
    return blob("-11,8! -7,0 -5,-9 0,-11 5,-9 7,0 11,8!", "#6c3c34") + ellipse(
        0, 10, 3, 3, "#6c3c34"
    )


def _dam() -> Svg:
    """A beaver's face, for those who cannot read."""
    face = ellipse(0, -1, 13, 10, "#6c3c34") + both_sides(ellipse(10, -9, 3.5, 3.5, "#6c3c34"))
    return face + both_sides(ellipse(5, -4, 1.6, 1.6, CREAM) + slab(1, 3, 3, 8, "#ffffff", 1))


def _signpost(emblem: Svg, side: int) -> Svg:
    arrow = rounded("-26,-16 22,-16 40,0 22,16 -26,16 -22,0", HEARTWOOD)
    board = place(arrow, mirror=side < 0) + emblem
    return beams("0,0,9 2,-60,8 0,-116,7") + place(board, 0, -92, angle=-7 * side)


def pumpkin(colour: Colour = "#f08428") -> Svg:
    lobes = "".join(
        ellipse(x, -25, rx, 25, colour) + ring(x, -25, rx, 25, "#b04c28", 1.4, 0.6)
        for x, rx in ((-18, 17), (18, 17), (-9, 14), (9, 14), (0, 9))
    )
    return lobes + limb("0,-46,9 2,-56,5 8,-61,5", "#586038")


def sleeping_hedgehog() -> Svg:
    spines = "".join(
        leaf(*polar(12, angle), 30, angle, "#5c3838" if angle % 20 else "#8c6050", 0.13)
        for angle in range(-190, -30, 10)
    )
    sleeper = (
        spines
        + blob("-8,-14 10,-20 24,-10 42,-4! 26,8 0,8", "#fcdcb0")
        + ellipse(42, -4, 4, 3.5, INK)
        + shut_eyes(17, -8, 0.8)
        + blob("-6,-14! 20,-19! 8,-38 -14,-44! -4,-30", TEAL[2])
        + line("-6,-14 8,-19 20,-18", CREAM, 5)
        + ellipse(-15, -44, 5, 5, CREAM)
    )
    return place(sleeper, 14, -26)


def leaf_quilt() -> Svg:
    return foliage(-8, -12, 50, 15, RUSSET, 14, density=4)


def fish_in_jar(*, at_home: bool = True) -> Svg:
    """Waiting for the stream, with its suitcase packed."""
    return (
        slab(-19, -48, 38, 46, "#c8e8e4", 8)
        + slab(-17, -38, 34, 35, "#68bcd0", 6)
        + slab(-17, -57, 34, 5, "#e8f4ec")
        + (place(goldfish(), 0, -22) if at_home else "")
        + line("-16,-44 -16,-32", "#ffffff", 2.5)
        + ring(42, -20, 6, 5, IRON, 2)
        + slab(28, -18, 28, 17, SCARLET)
        + polygon("36,-14 46,-13 45,-6 35,-7", CREAM)
    )


HOIST = Trouper("hoist_mouse", Box(200, 144, 90, 146), hoist, (244, 150))
SUIT = Trouper("otto_suit", Box(974, 258, 94, 98), bathing_suit, (1004, 270))
VANE = Trouper("weather_fish", Box(1046, 174, 86, 58), weather_fish, (1084, 204))
PUMPKIN = Trouper("big_pumpkin", Box(276, 478, 90, 82), pumpkin, (318, 548))
HEDGEHOG = Trouper(
    "bedtime_hedgehog",
    Box(74, 552, 150, 106),
    lambda: sleeping_hedgehog() + leaf_quilt(),
    (150, 634),
)
JAR = Trouper("packed_goldfish", Box(1048, 504, 94, 74), fish_in_jar, (1076, 566), 0.9)
TROUPERS = (HOIST, SUIT, VANE, PUMPKIN, HEDGEHOG, JAR)
