"""The cheese dresser, and the mousetrap that it made unnecessary."""

from tools.art.kit import (
    Box,
    Canvas,
    Colour,
    Svg,
    blob,
    ellipse,
    limb,
    line,
    mix,
    place,
    ring,
    rounded,
)
from tools.art.pieces.basics import (
    CREAM,
    INK,
    OAK,
    SCARLET,
    STEEL,
    boards,
    both_sides,
    slab,
    striped,
    timber,
)
from tools.art.pieces.critters import mouse
from tools.art.pieces.solid import hang, stand
from tools.art.rooms.cellar.store.plan import PINE, VERDIGRIS

DRESSER = (958, 398)
TRAP, TRAP_BOX = (400, 628), Box(330, 548, 140, 96)
CHEESE, RIND = "#ffd858", "#e89c30"


def _wheel(radius: float, height: float, rind: Colour) -> Svg:
    return (
        slab(4 - radius, 4 - height, 2 * radius - 8, height - 8, rind, 10)
        + ellipse(0, 2 - height, radius - 1, 5, mix(rind, CREAM, 0.45))
        + ellipse(0, 3 - height / 2, 9, height * 0.2, CREAM)
    )


def _wedge() -> Svg:
    holes = "".join(
        ellipse(x, y, r, r * 0.85, RIND)
        for x, y, r in ((16, -19, 5), (-2, -8, 4), (20, -6, 3), (-17, -6, 2.5))
    )
    return (
        rounded("-30,-14 16,-40 29,-30", "#fff0a0")
        + rounded("-30,0 -30,-14 29,-30 29,0", CHEESE)
        + holes
    )


def _cheese_house() -> Svg:
    """Somebody has moved in, and put up a chimney."""
    window = (
        ellipse(0, 0, 8, 8, "#fff8d0")
        + ring(0, 0, 8, 8, OAK[1], 2)
        + line("-8,0 8,0", OAK[1], 1.5)
        + line("0,-8 0,8", OAK[1], 1.5)
    )
    return (
        slab(22, -70, 8, 18, SCARLET, 2)
        + slab(-42, -48, 84, 44, CHEESE, 12)
        + ellipse(0, -52, 46, 7, "#fff0a0")
        + blob("-13,2! -13,-24 0,-36 13,-24 13,2!", OAK[0])
        + place(mouse(), 0, 1, 0.7)
        + both_sides(place(window, 29, -28))
        + ellipse(-30, -8, 4, 3, RIND)
        + ellipse(26, -8, 5, 4, RIND)
    )


def _smelly_cheese() -> Svg:
    """Under a glass dome, which is tied down."""
    veins = "".join(
        ellipse(x, y, 3, 2, "#4c8c88") for x, y in ((-9, -12), (4, -20), (9, -9), (-2, -8))
    )
    fumes = "".join(
        place(line("0,0 4,-6 -3,-13 2,-20", "#b8e060", 2.4), x, -27) for x in (-9, 2, 12)
    )
    return (
        blob("-27,0! -27,-36 0,-56 27,-36 27,0!", "#c8e8dc", 0.4)
        + rounded("-17,-3 -17,-17 16,-27 17,-3", "#e4ecc0")
        + veins
        + fumes
        + line("-21,-16 -20,-36 -10,-47", "#ffffff", 2.5)
        + ellipse(0, -59, 5, 5, "#c8e8dc")
        + both_sides(line("0,-56 22,-44 35,0", SCARLET, 2))
        + slab(-31, -3, 62, 3, CREAM)
    )


def _shelf(y: float, sag: float) -> Svg:
    return timber([(-112, y, 10), (0, y + sag, 10), (112, y, 10)], VERDIGRIS, 6)


def paint_cheeses(canvas: Canvas) -> None:
    """The dresser sags under them, and one more is holding up its corner."""
    back = blob("-104,-14! -110,-250! -50,-254 0,-272 50,-254 110,-250! 104,-14!", INK)
    sides = both_sides(timber("104,-14,12 102,-130,11 112,-252,12", VERDIGRIS))
    crown = timber("-122,-250,13 -50,-256,13 0,-272,14 50,-256,13 122,-250,13", VERDIGRIS)
    feet = slab(-108, -14, 12, 14, VERDIGRIS[0]) + place(_wheel(22, 16, RIND), 98)
    stack = _wheel(36, 30, SCARLET) + place(_wheel(27, 24, RIND), 3, -29)
    pile = _wheel(40, 26, RIND) + place(_wheel(33, 24, CHEESE), -3, -25)
    shelves = (
        (-184, 9, ((-66, stack), (0, _wedge()), (64, _smelly_cheese()))),
        (
            -102,
            14,
            (
                (-52, _cheese_house()),
                (22, _wheel(33, 34, "#88a850")),
                (76, place(_wedge(), scale=0.8)),
            ),
        ),
        (-22, 10, ((-62, _wedge()), (2, pile), (68, _wheel(30, 40, SCARLET)))),
    )
    parts = [boards(back, ("#1c2c44", "#24485c", "#2c5c68"), 20) + feet]
    for y, sag, cheeses in shelves:
        parts.append(
            "".join(
                place(cheese, x, y - 4 + sag * (1 - (x / 112) ** 2), 0.86, -x * sag / 110)
                for x, cheese in cheeses
            )
            + _shelf(y, sag)
        )
    canvas.shade(*DRESSER, 120, 9)
    for part in (*parts, sides + crown):
        hang(canvas, part, *DRESSER, 0.96, -2)


def sunbather() -> Svg:
    return mouse() + both_sides(ellipse(5, -27, 5, 3.6, INK))


def mousetrap(sitter: Svg, sprung: float = 0) -> Svg:
    """Now a deckchair, which has `sprung` forward by that many degrees."""
    base = (
        slab(-52, -9, 104, 9, PINE[1])
        + line("-52,-9 52,-9", PINE[2], 3)
        + ring(-8, -14, 5, 5, STEEL, 3)
    )
    chair = (
        line("-8,-14 -44,-62", STEEL, 4)
        + line("-40,-56 -46,-10", STEEL, 3)
        + line("30,-28 34,-10", STEEL, 3)
    )
    chair += striped(limb("-42,-60,10 -14,-22,11 32,-28,9", INK), ("#38989c", CREAM), 7, 70)
    seat = place(chair + place(sitter, 4, -26, 1.2, -30), 8, 14)
    return base + place(seat, -8, -14, angle=sprung) + place(_wedge(), 46, -10, 0.4)


def paint_mousetrap(canvas: Canvas) -> None:
    stand(canvas, mousetrap(sunbather()), *TRAP, 60)
