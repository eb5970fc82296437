"""The cellars' front hall, where daylight falls down the stairs."""

import math

from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Cutout,
    Jitter,
    Lamp,
    Loop,
    Point,
    Style,
    Svg,
    blob,
    clip,
    ellipse,
    gradient,
    limb,
    line,
    place,
    polygon,
    rounded,
)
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
from tools.art.pieces.critters import sleeping_bat, snores
from tools.art.pieces.foliage import fern, foliage, vine
from tools.art.pieces.furnishings import glint, open_chest, sock
from tools.art.pieces.plants import toadstool
from tools.art.pieces.solid import hang, stand
from tools.art.pieces.vaulting import JOINT, arch_curve, arch_stones, cut_stone, with_jambs
from tools.art.rooms.cellar.shared import shell
from tools.art.rooms.cellar.shared.plan import Stonework
from tools.art.rooms.cellar.shared.room import Cellar

STONE = Stonework(
    wall=("#708c74", "#90a870", "#b0b480"),
    floor=("#949c78", "#c0bc88"),
    trim=("#bcb488", "#e4d4a0"),
    mortar="#445c58",
)
IVY = ("#24544c", "#3f7f4c", "#8db04c", "#c8d470")
TEAL = "#38989c"
DOOR = (384, 196)
MAT = (384, 526)
SIGNPOST = (1010, 634)
ROOST = (748, 34)


def paint_vault(canvas: Canvas) -> None:
    shell.paint_vault(canvas, STONE, piers=(), rise=206)


def _door_joints(grown: float) -> list[Point]:
    radius = 66 + grown
    return with_jambs(arch_curve(*DOOR, radius, radius + 12, 9), (230, 263, 297, 330))


def paint_daylight(canvas: Canvas) -> None:
    view = gradient(
        "300,100! 470,100! 470,335! 300,335!", ("#8cd0ec", "#e4f4d8", "#fff4b8"), (0, 110), (0, 290)
    )
    view += "".join(
        ellipse(x, y, rx, 10, "#fffcf0")
        for x, y, rx in ((410, 176, 28), (398, 166, 16), (340, 208, 22))
    )
    view += blob("300,280! 360,258 470,276! 470,340! 300,340!", "#bcd880")
    view += foliage(446, 262, 34, 34, ("#68a868", "#98c470", "#d0e488"), 9, -0.5)
    view += blob("300,304! 390,296 470,306! 470,340! 300,340!", "#e0e488")
    inner = _door_joints(0)
    canvas.paint(clip(polygon(inner, STENCIL), view), glowing=True, mottle=0.015)
    canvas.paint(arch_stones(inner, _door_joints(22), STONE.trim), rim=2, drop=5, sun=DOOR)


def paint_stairs(canvas: Canvas) -> None:
    canvas.shade(388, 500, 156, 14)
    for step in reversed(range(9)):
        y, half = 326 + step * 19.5, 72 + step * 5 + step**2 * 0.42
        left, right = DOOR[0] - half, DOOR[0] + half
        riser = cut_stone(
            [(left, y + 6), (right, y + 6), (right, y + 20), (left, y + 20)], "#988870"
        )
        joint = DOOR[0] + Jitter("step", step).spread(half * 0.7)
        riser += line([(joint, y + 9), (joint + 1, y + 20)], JOINT, 1.5, 0.6)
        tread = [
            (left + 3, y),
            (right - 3, y),
            (right + 2, y + 6),
            (DOOR[0], y + 8),
            (left - 2, y + 6),
        ]
        canvas.paint(riser + rounded(tread, "#ecd498"), drop=2, mottle=0.06)
    rail = "".join(
        timber([(x, y, 7), (x, y - 62, 6)]) for x, y in ((306, 348), (286, 416), (252, 492))
    )
    rail += timber("310,278,8 288,350,9 250,430,10") + ellipse(250, 426, 10, 10, BRASS)
    canvas.paint(rail + place(rail, 2 * DOOR[0], mirror=True), form=3, rim=1.5, drop=3, sun=DOOR)


def paint_greenery(canvas: Canvas) -> None:
    stems = (
        "298,270 296,200 318,132 372,104 430,112 470,160 476,226",
        "340,116 344,146 338,172", "420,110 426,134 420,152", "300,190 270,170 256,210 260,262",
        "440,112 500,76 570,58 650,52", "500,78 506,120 498,164", "548,62 552,96 546,124",
        "1066,330 1076,270 1060,200 1020,140 960,96 880,66", "1010,134 1004,170 1010,200",
    )  # fmt: skip
    canvas.paint("".join(vine(stem, IVY, 14, 4) for stem in stems), drop=3, wobble=0.3)
    plants = fern(226, 492, 58, IVY[:3]) + fern(1062, 494, 44, IVY[:3])
    canvas.paint(plants + toadstool(204, 500, 0.7) + toadstool(1084, 500, 0.6, lean=10), drop=2)


def doormat() -> Svg:
    mat = rounded("-74,-16 74,-16 88,16 -88,16", "#b8543c")
    return mat + rounded("-67,-12 67,-12 78,12 -78,12", "#e0b468", 2)


def footprint() -> Svg:
    """A troll has wiped one foot."""
    sole = blob("-54,0 -40,-7 -10,-4 22,-9 34,0 24,9 -10,6 -42,7", "#604034")
    return sole + "".join(
        ellipse(x, y, 8, 2.8, "#604034") for x, y in ((42, -8), (52, -1), (48, 7))
    )


def _coat_pegs() -> Svg:
    """A ghost's spare sheet, a coat with four sleeves and a horned bobble hat."""
    sheet = blob(
        "0,8 18,18 25,60 30,112! 18,104 8,115! -2,105 -14,114! -22,104 -31,110! -24,58 -17,18",
        CREAM,
    )
    sheet += both_sides(ellipse(8, 38, 4.5, 6.5, "#64606c") + line("12,60 15,98", "#d4c8c0", 2))
    sheet += slab(-16, 76, 13, 13, "#f0a0a8", 1)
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
    return rail + place(sheet, -84) + place(coat, -2) + place(hat, 82, 2) + pegs


def _umbrella_stand() -> Svg:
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


def _lost_property() -> Svg:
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


def paint_hall(canvas: Canvas) -> None:
    canvas.paint(place(doormat() + footprint(), *MAT), drop=2, mottle=0.08, wobble=0.7)
    hang(canvas, _coat_pegs(), 900, 236, angle=-2)
    stand(canvas, _umbrella_stand(), 786, 492, 34, 0.92)
    stand(canvas, _lost_property(), 958, 500, 76)
    beam = polygon("330,200 450,200 700,600 330,610", STENCIL)
    canvas.wash(beam, softness=16, strength=0.14, mode="screen", colour="#fff0a8")
    for shaft in ("350,220 366,220 450,580 396,580", "404,200 420,200 620,570 550,570"):
        canvas.wash(polygon(shaft, STENCIL), strength=0.14, mode="screen", colour="#fff0a8")


def signpost(spin: float = 0, lift: float = 0) -> Svg:
    """It points every way, down included. Its arms can `spin`, and `lift` off."""
    arrow = "-34,-8 22,-8 22,-13 40,0 22,13 22,8 -34,8 -29,0"
    post = timber("0,0,11 -2,-50,10 2,-108,9") + ellipse(0, -1, 17, 6, STONE.trim[0])
    for y, angle, colour in ((-42, 62, "#b878c8"), (-68, 186, TEAL), (-94, -12, SCARLET)):
        sign = rounded(arrow, colour) + line("-22,1 -15,-3 -9,3 -2,-3 5,3 12,-2 18,1", CREAM, 2)
        height = y * (1 + lift)
        post += place(sign, 0, height, angle=angle + spin) + ellipse(0, height, 2, 2, INK)
    return post


def paint_signpost(canvas: Canvas) -> None:
    stand(canvas, signpost(), *SIGNPOST, 26)


def trapeze(bat: Svg) -> Svg:
    return line("0,-4 0,56", OAK[2], 2.5) + place(timber("-20,0,5 20,0,5") + bat, 0, 56)


def paint_bat(canvas: Canvas, phase: float) -> None:
    hang(canvas, trapeze(sleeping_bat()), *ROOST, angle=3 * math.sin(math.tau * phase))
    canvas.paint(place(snores(phase), 780, 168), glowing=True, wobble=0.1)


ROOM = Cellar(
    "cellar_stairs",
    STONE,
    (paint_vault, paint_daylight, paint_stairs, paint_greenery, paint_hall),
    Style(sun=DOOR, rim="#fff0b0", shadow="#40507c"),
    ambient="#445470",
    fill="#f4f0a0",
    lamps=(
        Lamp(384, 300, 190, "#fff0b0", 0.75, 1.2),
        Lamp(450, 540, 190, "#ffe8a0", 0.36, 0.4),
        Lamp(900, 370, 190, "#ffe8b0", 0.6),
        Lamp(750, 150, 80, "#ffe8c0", 0.5),
        Lamp(1010, 570, 80, "#ffe8b0", 0.36),
    ),
    glows=(Lamp(384, 250, 120, "#fff0a0", 0.22),),
    cutouts=(Cutout("signpost", Box(956, 508, 112, 142), paint_signpost),),
    loops=(Loop("bat", Box(704, 24, 124, 192), 10, paint_bat),),
)
build = ROOM.build
