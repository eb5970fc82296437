"""The mice who run the place, the cat who lets them, and the spider's web."""

from tools.art.kit import Canvas, Svg, blob, ellipse, limb, line, place, polygon, rounded
from tools.art.pieces.basics import CREAM, INK, SCARLET, both_sides, slab, striped, strokes, timber
from tools.art.pieces.critters import PINK, cobweb, mouse, shut_eyes
from tools.art.pieces.furnishings import sock
from tools.art.pieces.solid import hang, stand
from tools.art.rooms.cellar.store.cheeses import CHEESE, RIND
from tools.art.rooms.cellar.store.plan import OLD_OAK, PINE

TABBY = ("#c8d0e8", "#c8d0e8", "#8088b8")


def _cat() -> Svg:
    """Draped over a barrel, with a mouse on a swing tied to its tail."""
    body = blob("-48,6 -44,-24 -8,-38 30,-28 46,6 0,0", INK)
    tail = limb("-42,-8,13 -60,-12,12 -80,-4,11 -100,-10,10 -106,-22,6", INK)
    ears = both_sides(
        polygon("5,-14 21,-28 22,-4", TABBY[2]) + polygon("11,-13 19,-21 19,-8", PINK)
    )
    head = ears + ellipse(0, 0, 24, 18, TABBY[0]) + ellipse(0, 8, 11, 8, CREAM)
    head += shut_eyes(0, -4, 1.3) + polygon("-3,3 3,3 0,7", "#d85870")
    head += both_sides(line("0,7 3,10 7,9", INK, 1) + line("13,6 32,3", CREAM, 0.9))
    swing = strokes(("-72,-6 -70,50", "-98,-8 -96,50"), CREAM, 1) + slab(-100, 50, 34, 2, PINE[2])
    return (
        striped(body + tail, TABBY, 5, 80)
        + line("20,0 22,24", TABBY[0], 11)
        + ellipse(22, 27, 7, 6, CREAM)
        + place(head, 44, -8, angle=12)
        + swing
        + place(mouse(), -83, 49, 0.66)
    )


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


def _porters() -> Svg:
    """Two pairs of ears, making off with a cheese."""
    load = rounded("-34,-30 -34,-40 30,-60 34,-32", CHEESE)
    load += "".join(ellipse(x, y, 4, 3.4, RIND) for x, y in ((-14, -37), (8, -44), (22, -38)))
    return place(mouse(), -18, 0, 0.72, -8) + place(mouse("#c8a488"), 20, 0, 0.76, -8) + load


def paint_lodgers(canvas: Canvas) -> None:
    hang(canvas, place(_cat(), mirror=True), 452, 228, 0.8, 8)
    canvas.shade(682, 424, 90, 5, strength=0.3)
    canvas.paint(place(_washing(), 682, 424), rim=1, wobble=0.15)
    stand(canvas, _porters(), 940, 664, 36)
    canvas.paint(place(cobweb(62), 842, 116, mirror=True), glowing=True, wobble=0)
