"""The spare room, papered in pink, where a ghost is having a lie-in."""

from tools.art.kit import (
    Box,
    Canvas,
    Colour,
    Cutout,
    Lamp,
    Loop,
    Style,
    Svg,
    blob,
    clip,
    ellipse,
    limb,
    line,
    place,
    polygon,
    rectangle,
    rounded,
)
from tools.art.pieces.basics import (
    BRASS,
    CREAM,
    INK,
    SCARLET,
    boards,
    both_sides,
    slab,
    striped,
    timber,
)
from tools.art.pieces.critters import eyes
from tools.art.pieces.furnishings import candle, flame, glint, oval_rug, sock
from tools.art.pieces.solid import hang, stand
from tools.art.rooms.cellar.bedroom.bed import VELVET, WALNUT, paint_bed, paint_snores
from tools.art.rooms.cellar.bedroom.toys import paint_slippers, paint_teddy
from tools.art.rooms.cellar.shared import shell
from tools.art.rooms.cellar.shared.plan import Stonework
from tools.art.rooms.cellar.shared.room import Cellar

STONE = Stonework(
    wall=("#a07888", "#b88c94", "#c8a4a0"),
    floor=("#a0848c", "#c4a8a4"),
    trim=("#c8a8a4", "#ecd0c0"),
    mortar="#644464",
)
WICK = (478, 366)


def paint_wallpaper(canvas: Canvas) -> None:
    """Stripes and little bats, torn away where the damp got in."""
    sheet = blob(
        "214,60! 1066,60! 1066,400! 780,404! 752,340! 766,280! 730,236! 716,190! "
        "660,166! 600,182! 556,196! 540,250! 516,286! 532,340! 510,402! 214,400!",
        "#e094ac",
    )
    bat = both_sides(
        blob("0,-3! 5,-5 13,-6! 11,2! 6,0! 0,5!", "#a85c90") + polygon("0,-3 3,-8 3,-2", "#a85c90")
    )
    pattern = ""
    for column, x in enumerate(range(214, 1070, 52)):
        pattern += rectangle(x, 60, 16, 350, "#f0b4bc") + rectangle(x + 7, 60, 2, 350, "#fce0d0")
        pattern += "".join(place(bat, x + 34, y) for y in range(80 + column % 2 * 26, 400, 52))
    curls = (
        polygon("766,280 752,340 780,318", CREAM)
        + polygon("556,196 600,182 566,172", CREAM)
        + polygon("516,286 532,340 506,322", CREAM)
    )
    canvas.paint(sheet + clip(sheet, pattern), drop=3, mottle=0.05, wobble=0.8)
    canvas.paint(
        curls + timber("214,402,9 514,403,9", WALNUT) + timber("776,403,9 1066,402,9", WALNUT),
        drop=3,
    )
    shell.paint_vault(canvas, STONE, piers=(), rise=150)
    canvas.paint(
        place(oval_rug(170, ("#904878", "#d888a0", "#e8c0b0", "#b86890")), 910, 544, squash=0.8),
        drop=2,
        mottle=0.06,
    )


def _wardrobe() -> Svg:
    """One door is ajar, and a tail has been shut in it."""
    carcass = blob("-72,-12! -80,-250! -40,-262 0,-282 40,-262 84,-254! 72,-12!", INK)
    panel = blob("-60,-120! -63,-214 -38,-232 -14,-214 -14,-120!", WALNUT[0]) + blob(
        "-57,-123! -60,-212 -38,-228 -17,-212 -17,-123!", WALNUT[2]
    )
    panel += slab(-58, -104, 42, 46, WALNUT[0]) + slab(-55, -101, 36, 40, WALNUT[2])
    panel += ellipse(-38, -178, 13, 13, "#fce8a0") + ellipse(-32, -182, 11, 11, WALNUT[2])
    door = (
        rounded("-68,-50 -73,-240 -3,-242 -3,-50", WALNUT[1], 2)
        + panel
        + ellipse(-9, -140, 4, 4, BRASS)
    )
    inside = polygon("0,-244 72,-242 68,-48 0,-48", "#241830") + eyes(19, -186, 6, 0.6)
    inside += place(sock((BRASS, SCARLET)), 18, -158, 0.9) + glint(18, -92, 12)
    ajar = rounded("38,-250 72,-242 68,-48 38,-36", WALNUT[2], 3) + line(
        "38,-250 38,-36", WALNUT[0], 3
    )
    ajar += polygon("47,-228 64,-224 62,-122 47,-118", WALNUT[1]) + polygon(
        "47,-102 62,-104 61,-62 47,-56", WALNUT[1]
    )
    ajar += ellipse(43, -138, 4, 4, BRASS)
    tail = striped(
        limb("16,-70,4 14,-52,15 24,-28,17 52,-16,17 84,-24,14 96,-50,2", INK),
        ("#78c878", "#308068"),
        9,
        60,
    )
    return (
        both_sides(ellipse(58, -7, 12, 9, WALNUT[0]))
        + boards(carcass, WALNUT, 24)
        + inside
        + door
        + slab(-60, -40, 120, 20, WALNUT[2])
        + both_sides(ellipse(32, -30, 4, 4, BRASS))
        + tail
        + ajar
        + timber("-88,-250,12 -40,-262,12 0,-282,13 40,-262,12 92,-254,12", WALNUT)
        + ellipse(0, -262, 7, 7, BRASS)
    )


def fangs() -> Svg:
    return (
        line("-11,-27 0,-30 11,-27", "#f06888", 6)
        + slab(-6, -26, 12, 4, "#ffffff", 1)
        + both_sides(polygon("5,-26 12,-25 9,-9", "#ffffff"))
    )


def paint_bedside(canvas: Canvas) -> None:
    table = both_sides(timber("24,-60,8 30,-30,6 26,0,5", WALNUT)) + slab(
        -32, -84, 64, 26, WALNUT[1]
    )
    table += (
        ellipse(0, -68, 3.5, 3.5, BRASS)
        + slab(-40, -90, 80, 6, WALNUT[2])
        + "".join(ellipse(x, -86, 6, 7, CREAM) for x in range(-25, 26, 10))
    )
    stand(canvas, table, 496, 492, 40)
    hang(canvas, candle(34), WICK[0], WICK[1] + 34)
    glass = polygon("-18,-46 18,-46 15,0 -15,0", "#d0f0f8", 0.55) + polygon(
        "-17,-37 17,-37 15,0 -15,0", "#58b8d8", 0.8
    )
    hang(canvas, glass + fangs() + line("-18,-46 18,-46", "#ffffff", 2), 516, 400)


def crayon_sun() -> Svg:
    rays = "".join(
        place(line("0,-13 0,-19", "#f09020", 2.4), 0, -8, angle=turn) for turn in range(0, 360, 45)
    )
    return (
        rays
        + ellipse(0, -8, 10, 10, "#ffd840")
        + line("-5,-6 0,-3 5,-6", INK, 1.2)
        + both_sides(ellipse(3.5, -11, 1.2, 1.2, INK))
    )


def painted_window(in_the_sky: Svg, sky: Colour = "#c0e8f8") -> Svg:
    """A view in crayon, pinned up behind real curtains."""
    paper = slab(-34, -36, 68, 72, sky, 1)
    hill = blob("-34,36! -34,20! -6,14 34,22! 34,36!", "#78c060")
    view = paper + clip(paper, in_the_sky) + hill
    curtain = (
        blob("16,-44! 46,-44! 44,10! 50,44! 30,44! 35,10! 22,-16", VELVET[1])
        + line("33,-40 39,8", VELVET[0], 2)
        + line("33,10 46,10", BRASS, 4)
    )
    return (
        view
        + both_sides(curtain + ellipse(52, -44, 4, 4, BRASS))
        + line("-50,-44 50,-44", BRASS, 3.5)
    )


def paint_wardrobe(canvas: Canvas) -> None:
    stand(canvas, _wardrobe(), 326, 498, 88)
    hang(canvas, painted_window(crayon_sun()), 480, 212, angle=-5)


def paint_flame(canvas: Canvas, phase: float) -> None:
    canvas.paint(place(flame(phase), *WICK, 0.44), glowing=True, wobble=0.1)


ROOM = Cellar(
    "cellar_bedroom",
    STONE,
    (paint_wallpaper, paint_wardrobe, paint_bedside, paint_bed),
    Style(sun=(560, 300), rim="#ffc8c0", shadow="#603c74"),
    ambient="#60486c",
    fill="#ffb8c8",
    lamps=(
        Lamp(*WICK, 190, "#ffc098", 0.72),
        Lamp(920, 340, 170, "#f8d8d8", 0.7, 1.1),
        Lamp(300, 330, 110, "#ffc0c0", 0.3, 1.4),
        Lamp(280, 590, 70, "#ffe0d0", 0.46),
        Lamp(990, 606, 90, "#ffe0d0", 0.46, 0.6),
    ),
    glows=(Lamp(WICK[0], WICK[1] - 8, 34, "#ffb060", 0.45), Lamp(920, 340, 56, "#a0d8ff", 0.16)),
    cutouts=(
        Cutout("slippers", Box(888, 552, 200, 100), paint_slippers),
        Cutout("teddy", Box(226, 532, 108, 118), paint_teddy),
    ),
    loops=(
        Loop("snores", Box(850, 222, 52, 112), 8, paint_snores),
        Loop("flame", Box(466, 338, 24, 32), 8, paint_flame),
    ),
)
build = ROOM.build
