"""The mice who run the place, the cat who lets them, and the spider's web."""

from tools.art.kit import (
    RAISED,
    Box,
    Canvas,
    Svg,
    Trouper,
    blob,
    ellipse,
    limb,
    line,
    place,
    polygon,
    rounded,
)
from tools.art.pieces.basics import CREAM, INK, SCARLET, both_sides, slab, striped, strokes, timber
from tools.art.pieces.critters import PINK, cobweb, mouse, shut_eyes
from tools.art.pieces.furnishings import sock
from tools.art.rooms.cellar.store.cheeses import CHEESE, RIND
from tools.art.rooms.cellar.store.plan import OLD_OAK, PINE

TABBY = ("#c8d0e8", "#c8d0e8", "#8088b8")


def cat(swung: float = 0, *, is_ridden: bool = True, paw: Svg = "") -> Svg:
    """Draped over a barrel, with a mouse on a swing tied to its tail. A `paw` replaces its own."""
    body = blob("-48,6 -44,-24 -8,-38 30,-28 46,6 0,0", INK)
    tail = limb("-42,-8,13 -60,-12,12 -80,-4,11 -100,-10,10 -106,-22,6", INK)
    ears = both_sides(
        polygon("5,-14 21,-28 22,-4", TABBY[2]) + polygon("11,-13 19,-21 19,-8", PINK)
    )
    head = ears + ellipse(0, 0, 24, 18, TABBY[0]) + ellipse(0, 8, 11, 8, CREAM)
    head += shut_eyes(0, -4, 1.3) + polygon("-3,3 3,3 0,7", "#d85870")
    head += both_sides(line("0,7 3,10 7,9", INK, 1) + line("13,6 32,3", CREAM, 0.9))
    swing = strokes(("13,1 15,57", "-13,-1 -11,57"), CREAM, 1) + slab(-15, 57, 34, 2, PINE[2])
    swing += place(mouse(), 2, 56, 0.66) if is_ridden else ""
    dangling = line("20,0 22,24", TABBY[0], 11) + ellipse(22, 27, 7, 6, CREAM)
    whole = striped(body + tail, TABBY, 5, 80) + ("" if paw else dangling)
    whole += place(head, 44, -8, angle=12) + place(swing, -85, -7, angle=swung)
    return place(whole, angle=8, mirror=True) + paw


def _washing() -> Svg:
    """Pegged out across the aisle, which is why nobody goes that way."""
    vest = polygon("-9,0 9,0 13,7 7,9 7,18 -7,18 -7,9 -13,7", CREAM)
    shorts = polygon("-8,0 8,0 11,15 2,15 0,7 -2,15 -11,15", "#3c7cb0")
    clothes = (
        vest,
        place(sock((SCARLET, CREAM)), scale=0.42),
        shorts,
        vest,
        place(sock(("#4c8c48", CREAM)), scale=0.42),
    )
    svg = both_sides(timber("84,0,7 85,-24,6 88,-50,6", OLD_OAK, 2))
    svg += line("-87,-46 0,-34 87,-46", OLD_OAK[1], 1.8)
    for x, garment in zip(range(-56, 57, 28), clothes, strict=True):
        svg += place(garment, x, -34 - x**2 / 600, angle=-x / 6)
    return svg + place(mouse(), -88, -50, 0.6)


def wedge() -> Svg:
    holes = "".join(ellipse(x, y, 4, 3.4, RIND) for x, y in ((-14, -7), (8, -14), (22, -8)))
    return rounded("-34,0 -34,-10 30,-30 34,-2", CHEESE) + holes


def porters() -> Svg:
    """Two pairs of ears, making off with a cheese."""
    pair = place(mouse(), -18, 0, 0.72, -8) + place(mouse("#c8a488"), 20, 0, 0.76, -8)
    return pair + place(wedge(), 0, -30)


CAT = Trouper("store_cat", Box(390, 186, 156, 106), cat, (452, 228), 0.8, brush=RAISED)
THIEVES = Trouper("cheese_thieves", Box(890, 576, 96, 76), porters, (936, 640), 1, 36, RAISED)


def paint_lodgers(canvas: Canvas) -> None:
    canvas.shade(682, 424, 90, 5, strength=0.3)
    canvas.paint(place(_washing(), 682, 424), rim=1, wobble=0.15)
    canvas.paint(place(cobweb(62), 842, 116, mirror=True), glowing=True, wobble=0)
