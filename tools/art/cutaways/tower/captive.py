"""What hides the royal, who may be either of two: a big book, or a great many blankets."""

from tools.art.cast.rig.part import CREAM, Figure, Part, darker, flat, inked, skin
from tools.art.cast.smoulder.palette import GOLD, LINEN, RED, TEAL
from tools.art.kit import Colour, Svg, blob, ellipse, limb, line, place, polygon, rounded, star
from tools.art.pieces.basics import INK, both_sides, slab, striped, strokes

BLUE = "#4c6cb4"


def _crown(x: float, y: float, angle: float) -> Part:
    points = polygon("-40,0 -52,-52 -22,-28 0,-64 22,-28 52,-52 40,0", GOLD)
    points += "".join(ellipse(*tip, 7, 7, GOLD) for tip in ((-52, -54), (0, -66), (52, -54)))
    jewels = line("-44,-6 44,-6", "#d8902c", 9) + ellipse(0, -22, 7, 9, RED)
    jewels += both_sides(ellipse(27, -18, 5, 5, TEAL))
    return skin(place(inked(points, GOLD, jewels, 1.8), x, y, angle=angle), 7)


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
    """The book and the mittens that hold it, around the origin."""
    return [*storybook(TEAL, castle()), _mitten(-168, 26, 60), _mitten(168, 26, -60)]


def _no_voice() -> Svg:
    lips = blob("-50,0! -20,-24 0,-17 20,-24 50,0! 24,27 -24,27", "#f07888")
    mouth = inked(lips, RED) + blob("-38,0! 0,-7 38,0! 0,15", "#6c1e34")
    mouth += blob("-24,-3! 0,-7 24,-3! 0,2", "#ffffff")
    cross = strokes(("-44,-42 44,42", "44,-42 -44,42"), "#303060", 8)
    return inked(slab(-72, -56, 144, 112, "#fffaec", 8), "#b08858", width=1.6) + mouth + cross


def _scarf(path: str, colours: tuple[Colour, Colour], angle: float) -> Part:
    shape = limb(path, colours[0])
    return Part(inked(shape, colours[0], striped(shape, colours, 17, angle), 1.6), 9, 4, 0.4, 0.01)


def poorly() -> Figure:
    """Sitting on the floor at the origin."""
    checks = strokes(([(x, -220), (x * 1.3, 0)] for x in range(-160, 161, 46)), LINEN, 9, 0.3)
    checks += strokes(
        ([(-220, y), (0, y + 16), (220, y)] for y in range(-190, 0, 42)), LINEN, 9, 0.3
    )
    blanket = blob(
        "-196,-24! -172,-110 -100,-196 100,-196 172,-110 200,-24! 90,-18 0,-34 -90,-16", BLUE
    )
    hood = blob("-112,-170 -92,-268 0,-322 92,-268 112,-170 0,-140", "#e8a840")
    spots = "".join(ellipse(x, y, 8, 8, LINEN) for x, y in ((-72, -262), (-34, -298), (66, -270)))
    bottle = inked(slab(-24, -24, 48, 56, "#f08898", 22) + slab(-9, -48, 18, 20, "#f08898"), RED)
    return [
        _socks(),
        Part(inked(blanket, BLUE, checks, 1.8), 18, 4, mottle=0.01),
        Part(inked(hood, GOLD, spots, 1.8), 14, 4, 0.4, 0.01),
        flat(blob("-56,-230! 0,-266 56,-230! 0,-204", "#301c38")),
        flat(both_sides(ellipse(17, -238, 10, 11, CREAM) + ellipse(15, -236, 5, 6, INK))),
        _scarf("-122,-176,44 0,-146,52 124,-178,44", (TEAL, LINEN), 84),
        _scarf("60,-190,40 84,-130,44 76,-62,48", (RED, GOLD), 8),
        _scarf("-110,-222,38 0,-194,46 110,-218,38", (RED, GOLD), 96),
        _crown(-14, -306, -14),
        skin(place(bottle, -62, -78, angle=-14), 7),
        _mitten(-22, -76, -70),
    ]


def thermometer() -> Figure:
    """Where it sticks out of `poorly`."""
    glass = inked(limb("30,-226,13 80,-250,13 130,-274,13", "#e8f4fc"), BLUE)
    glass += line("34,-228 126,-273", RED, 4.4) + inked(ellipse(134, -275, 13, 13, RED), RED)
    glass += strokes(("150,-294 160,-306", "156,-276 172,-278", "134,-298 134,-312"), GOLD, 3)
    return [skin(glass, 2)]


def placard() -> Figure:
    """On a stick that goes down from the origin."""
    stick = inked(slab(-5, 0, 10, 270, "#c8945c"), "#8c5c34")
    return [skin(stick), skin(place(_no_voice(), angle=-7), 3)]
