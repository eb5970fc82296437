"""All that the paper bird flies over, and the earlier letters that did not get so far."""

from collections.abc import Sequence

from tools.art.cast import paper_bird
from tools.art.cast.rig.likeness import paint_figure
from tools.art.cast.rig.part import moved
from tools.art.kit import Canvas, Haze, Jitter, Ramp, Svg, ellipse, gradient, limb
from tools.art.pieces.distance import mountains, wooded_ridge
from tools.art.pieces.foliage import foliage
from tools.art.pieces.sky import cloud_bank, far_bird
from tools.art.pieces.townhouses import House
from tools.art.pieces.trees import pine

WIDTH = 2400
SUN = (1560, 290)
GOLD = "#ffd8a0"
COTTAGE = House(210, (130,), 150, "#fff0d4", "#48a0a0", flank=-90)
LEAVES = (
    ("#2c5c5c", "#4c8450", "#98b454", "#ecdc78"),
    ("#5c4858", "#b07040", "#e8a848", "#ffe088"),
    ("#285058", "#387460", "#78a860", "#d0d878"),
)
CRASHES = ((930, 566, 130), (1190, 548, 200), (1480, 584, 160), (1730, 556, 110))


def paint_sky(canvas: Canvas) -> None:
    colours = ("#7874c0", "#c088b8", "#f8a890", "#ffd088", "#fff0b0")
    sky = gradient(f"-9,-9! {WIDTH + 9},-9! {WIDTH + 9},730! -9,730!", colours, (0, 0), (0, 430))
    canvas.paint(sky, mottle=0.006, wobble=0)
    canvas.glow(*SUN, 220, "#ffd080", 0.7, squash=0.6)
    canvas.paint(ellipse(*SUN, 58, 58, "#fffadc"), mottle=0)
    banks = (
        (900, 190, 380),
        (1330, 280, 240),
        (1800, 200, 420),
        (2200, 290, 300),
        (1420, 110, 200),
    )
    clouds = "".join(cloud_bank(*bank, "#f8b8b0", "#ffe4b0") for bank in banks)
    canvas.paint(clouds, rim=4, mottle=0.008, wobble=0.8)
    flock = ((1660, 250, 1.5), (1700, 232, 1.1), (1716, 268, 1.0))
    canvas.paint("".join(far_bird(x, y, size, "#8c5478") for x, y, size in flock), wobble=0)


def paint_distance(canvas: Canvas) -> None:
    peaks = "-20,400 200,300 600,400 820,296 980,380 1180,322 1420,396 1560,372 1700,396 1930,300"
    peaks += " 2120,384 2280,330 2420,390"
    canvas.paint(
        mountains(peaks, 520, "#b080ac", "#f0a8a0", SUN[0]),
        haze=Haze(GOLD, 310, 450, 0.05, 0.75),
        mottle=0.008,
    )
    ridges = (
        ("-20,430 600,436 1000,418 1400,446 1800,424 2420,440", "#8c88a8", 20, 0.35),
        ("-20,470 600,462 900,484 1300,500 1700,466 2100,480 2420,462", "#5c8088", 32, 0.15),
    )
    for crest, colour, height, air in ridges:
        canvas.paint(
            wooded_ridge(crest, 730, colour, height, 26),
            haze=Haze(GOLD, 430, 560, air, air + 0.3),
            mottle=0.008,
            wobble=0.2,
        )
    river = limb("1560,486,2 1470,496,7 1540,510,11 1380,528,18 1300,570,40", "#fff0c8")
    canvas.paint(river, mottle=0)


def paint_woods(canvas: Canvas) -> None:
    _paint_row(canvas, 560, 46, 0.42, range(-20, WIDTH + 60, 60))
    canvas.paint(ellipse(2120, 640, 230, 70, "#b8c860"), mottle=0.02)
    smoke = limb("2084,466,4 2076,440,12 2096,404,18 2076,360,24 2106,320,4", "#fff4e4", 0.7)
    canvas.paint(smoke, mottle=0)
    COTTAGE.paint(canvas, 2140, 636, 0.56)
    clear_of_the_cottage = [x for x in range(0, WIDTH + 90, 96) if abs(x - 2120) > 190]
    _paint_row(canvas, 630, 70, 0.16, clear_of_the_cottage)
    for x, y, angle in CRASHES:
        paint_figure(canvas, moved(paper_bird.bird(0.9, blinking=True), x, y, 0.8, angle))
    _paint_row(canvas, 730, 84, 0, range(40, WIDTH + 90, 116))


def _paint_row(canvas: Canvas, y: float, size: float, air: float, xs: Sequence[int]) -> None:
    trees = ""
    for x in xs:
        jitter = Jitter("treetop", x, y)
        if jitter.random() < 0.5:
            trees += pine(x + size * 0.6, y + size * 0.6, jitter.vary(size * 2.6), "#2c5860", 4)
        trees += _crown(x, y + jitter.spread(size / 4), size, jitter.choice((*LEAVES, LEAVES[0])))
    canvas.paint(trees, rim=2, haze=Haze(GOLD, y - size, y + size, air, air * 1.3), mottle=0.008)


def _crown(x: float, y: float, size: float, colours: Ramp) -> Svg:
    light = 0.6 if x < SUN[0] else -0.6
    return foliage(x, y, size * 0.86, size * 0.9, colours, size * 0.2, light, 2)


def paint_near_treetop(canvas: Canvas) -> None:
    """The map repeats it on a layer that rushes by."""
    dark = ("#14243c", "#1c3c4c", "#34604c", "#88984c")
    crowns = foliage(1340, 700, 110, 80, dark, 22) + foliage(1480, 720, 100, 66, dark, 22)
    canvas.paint(pine(1420, 760, 190, dark[1], 4) + crowns, mottle=0)
