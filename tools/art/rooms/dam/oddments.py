"""The creatures and curiosities of the yard, and the stick."""

from tools.art.kit import (
    Box,
    Canvas,
    Svg,
    Trouper,
    blob,
    clip,
    ellipse,
    leaf,
    limb,
    line,
    place,
    polygon,
    rectangle,
    ring,
)
from tools.art.pieces.basics import CREAM, INK, SCARLET, STEEL, both_sides, slab
from tools.art.pieces.critters import eyes
from tools.art.pieces.furnishings import droplet
from tools.art.pieces.millwork import HEARTWOOD, gnawed_log, log_end, wheat_ear
from tools.art.pieces.solid import hang, stand
from tools.art.rooms.dam.materials import NEW_WOOD, WATER, WET_WOOD, posts

OILSKIN = "#fcd038"
SHANK = "#d8a050"


def paint(canvas: Canvas) -> None:
    for trouper, radius in ((LUNCH, 54), (FROG, 28)):
        canvas.shade(*trouper.at, radius, 7, strength=0.9)
    arrow = polygon("26,-15 -20,-15 -38,0 -20,15 26,15", HEARTWOOD)
    sign = posts("0,0,8 1,-50,7 0,-104,7") + place(
        arrow + place(wheat_ear("#6c3c34"), 16, 0, angle=-90), 0, -84, angle=-5
    )
    stand(canvas, sign, 100, 504, 14, 0.9)
    hang(canvas, _toothbrush(), 1226, 420, 0.9, 3)


def wellington() -> Svg:
    return blob("-4,-22! 5,-22! 5,-7 14,-4 14,1! -4,1!", SCARLET)


def heron(stretch: float = 0, *, on_one_leg: bool = False) -> Svg:
    """In a sou'wester and wellingtons, with that much more leg than usual."""
    legs = line([(-6, -20), (-7, -56 - stretch)], SHANK, 2.5) + place(wellington(), -8)
    if not on_one_leg:
        legs += line([(7, -20), (4, -56 - stretch)], SHANK, 2.5) + place(wellington(), 7)
    bird = (
        blob("-34,-46! -18,-76 8,-86 20,-72 8,-54", "#c4d0e0")
        + blob("-32,-48! -14,-74 6,-76 2,-60", "#7888ac")
        + limb("10,-76,15 18,-92,9 8,-108,8 12,-122,11", "#f4f4f0")
        + ellipse(14, -122, 11, 8.5, "#f4f4f0")
        + polygon("22,-125 52,-117 22,-117", "#f89830")
        + ellipse(17, -122, 2, 2, INK)
        + line("13,-125 21,-124", INK, 1.3)
        + blob("-8,-118! 2,-130 7,-141 19,-141 24,-131 31,-128! 10,-127", OILSKIN)
    )
    return place(legs + place(bird, 0, -stretch), mirror=True)


def cork() -> Svg:
    return limb("0,0,15 8,3,18 16,6,21", "#c8945c") + ellipse(16, 6, 7, 10.5, "#f0cc90", angle=18)


def leak(*, corked: bool = True) -> Svg:
    """Mended with a cork and two sticking plasters."""
    plaster = slab(-24, -5, 48, 10, "#f8c8a8", 6) + slab(-7, -4, 14, 8, "#e8a888", 1)
    squirt = line("-2,6 -12,12 -18,30", WATER[2], 2.5) + place(droplet(WATER[2]), -20, 42)
    plug = squirt + cork() if corked else ellipse(0, 0, 9, 9, INK)
    return place(plaster, angle=38) + place(plaster, angle=-38) + plug


def frog(gust: float = 0) -> Svg:
    """A frog, of all creatures, keeping dry under an umbrella, which a `gust` of 1 reverses."""
    green = "#7cc048"
    umbrella = blob("-36,-58! -22,-78 6,-84 30,-72 38,-54! 20,-60 2,-56! -16,-62", "#e85848")
    umbrella += "".join(
        line([(3, -82), (x * 0.7, -72), (x, -59)], CREAM, 1.3) for x in (-26, 2, 28)
    )
    return (
        line("20,-8 14,-36 4,-66", INK, 2.5)
        + place(place(umbrella, 0, 68), 0, -68 - 10 * gust, squash=1 - 2 * gust)
        + both_sides(ellipse(17, -7, 9, 8, "#58a040") + ellipse(18, 0, 10, 3, green))
        + ellipse(0, -16, 17, 16, green)
        + ellipse(0, -10, 10, 10, "#e8f0a8")
        + ellipse(0, -28, 19, 11, green)
        + both_sides(ellipse(7, -38, 8, 8, green))
        + eyes(0, -38, 5.4, 0.5)
        + line("-11,-27 0,-23 11,-27", INK, 1.5)
        + ellipse(18, -20, 4, 4, green)
    )


def lunch(eaten: float = 0) -> Svg:
    """A log on a plate, with a knife and fork, on a stump laid for one."""
    stump = blob("-46,2! -36,-12 -35,-38! 35,-38! 36,-12 48,2! 0,6", WET_WOOD[1])
    stump += "".join(
        line([(x, -30), (x * 1.1, 0)], WET_WOOD[0], 1.5, 0.6) for x in (-26, -12, 8, 24)
    )
    cloth = polygon("-40,-40 0,-50 40,-40 34,-24 0,-14 -34,-24", SCARLET)
    cloth += "".join(
        ellipse(x, y, 2.5, 2, CREAM)
        for x, y in ((-26, -28), (-12, -25), (0, -20), (13, -25), (27, -28))
    )
    log = place(gnawed_log(26, 14, NEW_WOOD), -18, -49) + log_end(-18, -49, 7.5, NEW_WOOD[0])
    meal = clip(
        rectangle(-28, -80, 52 * (1 - eaten), 50, INK), log + leaf(-2, -55, 14, -60, "#68ac54")
    )
    fork = (
        line("-33,-38 -35,-58", STEEL, 2.5)
        + line("-39,-68 -38,-59 -32,-59 -32,-68", "#d8e0ec", 1.8)
        + line("-35,-58 -35.5,-68", "#d8e0ec", 1.8)
    )
    knife = limb("33,-38,3 34,-52,3 36,-58,7 36,-70,1", "#d8e0ec")
    return (
        stump
        + cloth
        + ellipse(0, -41, 27, 7, "#ffffff")
        + ring(0, -41, 24, 5.5, WATER[1], 1.2)
        + meal
        + fork
        + knife
    )


def _toothbrush() -> Svg:
    """The most important tool in the yard."""
    bristles = "".join(line([(-4, y), (-20, y)], "#ffffff", 4) for y in range(-104, -74, 5))
    return (
        bristles
        + limb("0,20,9 0,-10,13 0,-60,6 0,-80,10 0,-108,9", "#f078a0")
        + ellipse(0, -107, 4.5, 4, "#f078a0")
    )


def paint_stick(canvas: Canvas) -> None:
    brown, sap = "#74401f", "#e09820"
    wood = limb("-46,2,11 -16,-6,11 10,-6,10 46,-14,7", brown) + limb(
        "2,-7,8 18,-22,6 34,-32,4", brown
    )
    wood += (
        line("-40,0 -18,-6", "#4c2818", 1.4)
        + ellipse(-46, 2, 3, 5.5, "#e0b070")
        + leaf(24, -25, 16, -150, "#7cb84c")
    )
    goo = blob("-24,-10 -10,-13 -4,-4 -6,5 4,9 -14,12 -28,9 -17,4", sap) + blob(
        "22,-13 33,-16 33,-6 30,6 27,-5", sap
    )
    goo += line("-19,-9 -12,-10", "#fff6e8", 2) + line("-20,8 -12,9", "#fff6e8", 1.5)
    canvas.shade(470, 622, 48, 5, strength=0.6)
    canvas.paint(place(wood + goo, 470, 616), form=3, form_strength=0.4, rim=1, wobble=0.2)


HERON = Trouper("wellie_heron", Box(168, 224, 106, 160), heron, (228, 372))
LEAK = Trouper("corked_leak", Box(704, 386, 74, 88), leak, (738, 416))
LUNCH = Trouper("log_lunch", Box(1086, 562, 116, 94), lunch, (1140, 638))
FROG = Trouper("frog_sheltering", Box(240, 540, 100, 112), frog, (290, 634))
TROUPERS = (HERON, LEAK, LUNCH, FROG)
