"""What visitors have left in the hall. Each is drawn round the origin."""

from tools.art.kit import Svg, blob, ellipse, limb, line, place, polygon, rounded
from tools.art.pieces.basics import (
    BRASS,
    CREAM,
    INK,
    OAK,
    SCARLET,
    both_sides,
    slab,
    striped,
    timber,
)
from tools.art.pieces.furnishings import glint, open_chest, sock
from tools.art.rooms.cellar.stairs.plan import TRIM

TEAL = "#38989c"


def doormat() -> Svg:
    mat = rounded("-74,-16 74,-16 88,16 -88,16", "#b8543c")
    return mat + rounded("-67,-12 67,-12 78,12 -78,12", "#e0b468", 2)


def footprint() -> Svg:
    """A troll has wiped one foot."""
    sole = blob("-54,0 -40,-7 -10,-4 22,-9 34,0 24,9 -10,6 -42,7", "#604034")
    return sole + "".join(
        ellipse(x, y, 8, 2.8, "#604034") for x, y in ((42, -8), (52, -1), (48, 7))
    )


def spare_sheet() -> Svg:
    """A ghost's, hanging from the first of the `coat_pegs`."""
    sheet = blob(
        "0,8 18,18 25,60 30,112! 18,104 8,115! -2,105 -14,114! -22,104 -31,110! -24,58 -17,18",
        CREAM,
    )
    sheet += both_sides(ellipse(8, 38, 4.5, 6.5, "#64606c") + line("12,60 15,98", "#d4c8c0", 2))
    sheet += slab(-16, 76, 13, 13, "#f0a0a8", 1)
    return place(sheet, -84) + ellipse(-84, 4, 5, 5, BRASS)


def coat_pegs() -> Svg:
    """A bare peg, a coat with four sleeves and a horned bobble hat."""
    sleeves = ""
    for arm in ("14,22,15 33,36,14 40,60,13", "16,56,15 32,72,14 37,96,13"):
        sleeves += limb(arm, "#d09428")
    coat = both_sides(sleeves) + blob("0,6 19,18 22,60 27,120! -27,120! -22,60 -19,18", "#f4bc38")
    coat += both_sides(polygon("0,26 6,8 19,20", "#fce078") + slab(10, 92, 10, 11, "#d09428", 2))
    coat += line("0,26 0,119", "#b87824", 1.5) + "".join(
        ellipse(5, y, 2.6, 2.6, SCARLET) for y in (42, 60, 78)
    )
    hat = both_sides(limb("16,16,11 31,8,8 33,-12,1", CREAM))
    hat += striped(blob("-22,30! -19,8 0,-4 19,8 22,30!", TEAL), (TEAL, "#a0dcc8"), 6)
    hat += slab(-22, 26, 44, 7, SCARLET) + ellipse(0, -8, 7, 7, SCARLET)
    rail = timber("-122,0,17 0,2,18 122,0,17") + both_sides(ellipse(112, 0, 3, 3, INK))
    pegs = "".join(ellipse(x, 4, 5, 5, BRASS) for x in (-84, -2))
    return rail + place(coat, -2) + place(hat, 82, 2) + pegs


def umbrella_stand() -> Svg:
    """An umbrella, a sword and a swordfish."""
    umbrella = line("0,-40 0,-112 6,-122 15,-118 16,-110", OAK[2], 4)
    umbrella += striped(polygon("-5,-30 -14,-96 0,-102 14,-96 5,-30", INK), (SCARLET, CREAM), 7, 80)
    sword = limb("0,-30,8 0,-84,9", "#c8d0e0") + line("-13,-85 13,-85", BRASS, 5)
    sword += line("0,-88 0,-102", OAK[0], 6) + ellipse(0, -106, 5, 5, BRASS)
    fish = polygon("8,-52 28,-72 10,-86", "#3868a8") + limb("0,-100,7 0,-146,1", "#a8d0e8")
    fish += blob("0,-110 12,-88 14,-60 6,-30 -8,-30 -13,-62 -10,-90", "#58a0d0")
    fish += blob("-4,-100 -2,-60 -6,-32 -13,-62 -10,-90", "#d8ecf0") + line(
        "-8,-76 2,-72 12,-77", "#3868a8", 1.5
    )
    fish += ellipse(3, -90, 5, 5, "#ffffff") + ellipse(2, -90, 2.4, 2.4, INK)
    pot = blob("-26,-58! 26,-58! 27,-28 23,0! -23,0! -27,-28", "#c86c44")
    pot += line("-25,-30 -15,-38! -5,-26! 5,-38! 15,-26! 25,-36", CREAM, 3) + slab(
        -28, -60, 56, 6, "#e89460"
    )
    return place(umbrella, -6, angle=-13) + sword + place(fish, 6, angle=11) + pot


def lost_property() -> Svg:
    things = place(sock((SCARLET, CREAM)), -32, -64, angle=6) + place(
        sock((TEAL, "#f4d060")), 24, -64, 0.9
    )
    things += limb("30,-68,5 58,-74,7 74,-80,10", BRASS) + polygon(
        "70,-82 84,-98 90,-66 72,-75", BRASS
    )
    things += ellipse(87, -82, 4, 16, "#a86428", angle=-11) + ellipse(0, -68, 10, 9, "#b878c8")
    label = line("-58,-54 -72,-40", CREAM, 1.5) + place(
        slab(-11, 0, 22, 28, CREAM)
        + line("-5,9 0,4 5,9 0,16 0,18", SCARLET, 2.6)
        + ellipse(0, 24, 1.7, 1.7, SCARLET),
        -73,
        -42,
        angle=12,
    )
    return open_chest(("#2c4058", "#3c7490", "#68a8b4"), things) + label + glint(46, -80, 11)


def signpost(spin: float = 0, lift: float = 0) -> Svg:
    """It points every way, down included. Its arms can `spin`, and `lift` off."""
    arrow = "-34,-8 22,-8 22,-13 40,0 22,13 22,8 -34,8 -29,0"
    post = timber("0,0,11 -2,-50,10 2,-108,9") + ellipse(0, -1, 17, 6, TRIM[0])
    for y, angle, colour in ((-42, 62, "#b878c8"), (-68, 186, TEAL), (-94, -12, SCARLET)):
        sign = rounded(arrow, colour) + line("-22,1 -15,-3 -9,3 -2,-3 5,3 12,-2 18,1", CREAM, 2)
        height = y * (1 + lift)
        post += place(sign, 0, height, angle=angle + spin) + ellipse(0, height, 2, 2, INK)
    return post


def trapeze(bat: Svg) -> Svg:
    return line("0,-4 0,56", OAK[2], 2.5) + place(timber("-20,0,5 20,0,5") + bat, 0, 56)
