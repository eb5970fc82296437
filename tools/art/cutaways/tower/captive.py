"""What the royal, who may be either of two, peeps over: a big book, or a great many blankets."""

from tools.art.cast.rig.part import CREAM, Figure, Part, darker, inked, moved, skin
from tools.art.cast.smoulder.palette import GOLD, LINEN, RED, TEAL
from tools.art.kit import Colour, Svg, blob, ellipse, limb, line, place, polygon, rounded, star
from tools.art.pieces.basics import INK, both_sides, slab, striped, strokes
from tools.art.pieces.bookish import book_pile

BLUE = "#4c6cb4"


def _mitten(x: float, y: float, angle: float) -> Part:
    hand = ellipse(0, -6, 18, 24, LINEN) + ellipse(-17, 2, 8, 13, LINEN, angle=-30)
    cuff = inked(slab(-15, 16, 30, 8, RED, 6), RED)
    mitten = inked(hand, "#b08858", star(1, -8, 9, RED, tips=6, waist=0.45), 1.6) + cuff
    return skin(place(mitten, x, y, angle=angle))


def _socks() -> Part:
    shape = blob("-17,-70! 17,-70! 18,-22 44,-34 62,-22 52,0 16,18 -10,16 -19,-6", RED)
    sock = inked(shape, RED, striped(shape, (RED, LINEN), 12, -12), 1.6)
    return skin(place(sock, 46, 0, angle=-18) + place(sock, -42, 2, angle=12, mirror=True), 7)


def storybook(cover: Colour, emblem: Svg) -> Figure:
    """Open, and seen from outside: 340 wide, 200 tall, and centred on the origin."""
    pages = both_sides(blob("0,-78! 60,-108 158,-108! 160,0! 0,0!", CREAM))
    leaves = both_sides(
        strokes(("8,-80 64,-101 154,-102", "12,-78 70,-94 156,-97"), "#c8b090", 1.4)
    )
    board = inked(rounded("8,-76 168,-92 162,80 8,98", cover, 8), cover, width=1.6)
    board += line("28,-60! 150,-73! 146,65! 28,79! 28,-60!", GOLD, 3)
    spine = inked(slab(-13, -76, 26, 174, darker(cover, 0.2), 10), cover)
    spine += "".join(line([(-15, y), (0, y + 3), (15, y)], GOLD, 4) for y in (-52, -40, 62, 74))
    pictures = place(emblem, 88, 4) + place(star(0, 0, 34, GOLD, tips=5, waist=0.5), -88, 8)
    return [skin(inked(pages, "#b08858") + leaves), skin(both_sides(board) + spine + pictures, 8)]


def castle() -> Svg:
    tower = slab(20, -14, 18, 54, LINEN, 2) + polygon("14,-14 29,-42 44,-14", GOLD)
    keep = slab(-20, -4, 40, 44, LINEN, 2) + slab(-9, -30, 18, 30, LINEN, 2)
    gate = blob("-9,41! -9,22 0,14 9,22 9,41!", INK)
    return both_sides(tower) + keep + polygon("-15,-30 0,-58 15,-30", GOLD) + gate


def reading() -> Figure:
    """The book, around the origin, and the piles that it stands on."""
    piles = "".join(book_pile(x, 190, 116, 116, x / 30) for x in (-100, 100, 0))
    return [skin(piles), *storybook(TEAL, castle())]


def _scarf(path: str, colours: tuple[Colour, Colour], angle: float) -> Part:
    shape = limb(path, colours[0])
    return Part(inked(shape, colours[0], striped(shape, colours, 17, angle), 1.6), 9, 4, 0.4, 0.01)


def poorly() -> Figure:
    """Sitting on the floor at the origin. The map supplies the head."""
    checks = strokes(([(x, -220), (x * 1.3, 0)] for x in range(-160, 161, 46)), LINEN, 9, 0.3)
    checks += strokes(
        ([(-220, y), (0, y + 16), (220, y)] for y in range(-190, 0, 42)), LINEN, 9, 0.3
    )
    blanket = blob(
        "-196,-24! -172,-110 -100,-196 100,-196 172,-110 200,-24! 90,-18 0,-34 -90,-16", BLUE
    )
    return [
        _socks(),
        Part(inked(blanket, BLUE, checks, 1.8), 18, 4, mottle=0.01),
        _scarf("-122,-176,44 0,-146,52 124,-178,44", (TEAL, LINEN), 84),
        _scarf("90,-190,40 134,-130,44 146,-62,48", (RED, GOLD), 8),
        _scarf("-100,-212,38 0,-190,46 100,-210,38", (RED, GOLD), 96),
        *moved(storybook(RED, castle()), -10, -96, 0.56, -4),
        _mitten(-108, -76, 50),
        _mitten(88, -88, -56),
    ]
