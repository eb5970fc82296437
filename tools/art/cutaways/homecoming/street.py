"""The high street, hung with lanterns, looking back the way that the children came."""

from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Colour,
    Haze,
    Jitter,
    Svg,
    blob,
    clip,
    ellipse,
    gradient,
    line,
    mix,
    place,
    polygon,
    ramp,
    ring,
    spline,
)
from tools.art.pieces.basics import INK, slab
from tools.art.pieces.castle import castle, crag
from tools.art.pieces.distance import mountains, wooded_ridge
from tools.art.pieces.masonry import dressed_stone
from tools.art.pieces.sky import starfield
from tools.art.pieces.townhouses import House
from tools.art.rooms.village.materials import BLUE_TILES, FLAGS, GREEN_TILES
from tools.art.rooms.village.paving import COBBLES

CASTLE = (640, 262, 0.8)
HORIZON = 400
DUSK = "#b06898"
# Each house, its foot and its scale, from the back.
TERRACES = (
    (House(170, (130,), 130, "#fff0c8", "#58a8a0", lean=3), 430, 474, 0.42),
    (House(170, (130,), 130, "#f8c4cc", "#5c84c8", BLUE_TILES, -3, -60), 850, 474, 0.42),
    (House(170, (130, 110), 140, "#d8ccf4", "#e87868", GREEN_TILES, 3), 290, 500, 0.68),
    (House(170, (130, 110), 140, "#c4ecd4", "#e87868", lean=-3, flank=-70), 990, 500, 0.68),
    (House(190, (160, 130, 110), 150, "#ffe4a0", "#48a0a0", lean=2.5), 80, 540, 1),
    (House(190, (160, 130, 110), 150, "#fcc8a8", "#5c84c8", BLUE_TILES, -2.5, -60), 1200, 540, 1),
)
STRINGS = (
    ("-10,190 130,262 270,292 410,280", 1),
    ("1290,190 1150,262 1010,292 870,280", 1),
    ("400,390 520,418 640,426 760,418 880,390", 0.5),
)
LANTERNS = ("#ffd060", "#ff8878", "#90e0b0", "#ffb0d8")


def paint_distance(canvas: Canvas) -> None:
    colours = ("#181850", "#342c7c", "#7c4498", "#e0708c", "#ffb878")
    sky = gradient("-9,-9! 1290,-9! 1290,730! -9,730!", colours, (0, 0), (0, 400))
    canvas.paint(sky, glowing=True, mottle=0.008, wobble=0)
    canvas.paint(starfield(Box(200, 0, 880, 220), 90), glowing=True, wobble=0)
    peaks = mountains(
        "200,380 400,300 560,380 720,340 800,370 920,296 1100,380", 470, "#84549c", "#c0709c", 640
    )
    canvas.paint(peaks, glowing=True, haze=Haze("#f8a088", 310, 420, 0, 0.6), mottle=0.01)
    unlit = castle(*CASTLE, "#4c3878", "#342460", "#342460")
    unlit += crag(*CASTLE, "#4c3878", "#8c5890", "#302860")
    canvas.paint(
        unlit, glowing=True, rim=1, haze=Haze(DUSK, 270, 370, 0, 0.7), wobble=0.15, mottle=0.01
    )
    # Only the tallest tower has a light in it.
    canvas.glow(658, 177, 9, "#ffb850", 0.8)
    canvas.paint(ellipse(658.4, 177, 2.2, 4, "#fff0a0"), glowing=True, wobble=0)
    for crest, colour in (
        ("200,366 500,350 760,354 1100,366", "#74548c"),
        ("200,400 640,410 1100,396", "#484478"),
    ):
        canvas.paint(
            wooded_ridge(crest, 480, colour, 20, 22), glowing=True, mottle=0.01, wobble=0.2
        )


def paint_cobbles(canvas: Canvas) -> None:
    outline = "-10,480! 400,462 640,452 880,462 1290,480! 1290,730! -10,730!"
    jitter, stones, y = Jitter("high street"), "", 452.0
    while y < 740:
        size = (y - HORIZON) / 190
        x = jitter.uniform(-60, -20)
        while x < 1320:
            stones += dressed_stone(x, y, 24 * size, 7 * size, ramp(COBBLES, jitter.random()))
            x += jitter.vary(52, 0.06) * size
        y += 15 * size
    ground = gradient(outline, ("#d8bcb8", "#a88c98"), (0, 450), (0, 720))
    canvas.paint(ground + clip(blob(outline, STENCIL), stones), mottle=0.012, wobble=0.2)
    confetti = "".join(
        ellipse(
            jitter.uniform(0, 1280),
            jitter.uniform(520, 720),
            4,
            2,
            jitter.choice(FLAGS),
            angle=jitter.spread(40),
        )
        for _ in range(220)
    )
    canvas.paint(confetti, wobble=0, mottle=0)


def paint_houses(canvas: Canvas) -> None:
    for house, x, y, scale in TERRACES:
        canvas.shade(x, y + 2, 150 * scale, 12 * scale, strength=0.55)
        air = (1 - scale) * 0.5
        house.paint(canvas, x, y, scale, Haze(DUSK, 0, 460, air, air))


def paint_lanterns(canvas: Canvas) -> None:
    for string, size in STRINGS:
        lanterns, flags = "", line(string, INK, 1.6 * size)
        for index, (x, y) in enumerate(spline(string, closed=False, steps=4)):
            if index % 2:
                colour = LANTERNS[index // 2 % len(LANTERNS)]
                canvas.glow(x, y + 22 * size, 30 * size, colour, 0.4)
                lanterns += place(_lantern(colour), x, y, size)
            else:
                flags += place(polygon("-12,0 12,0 0,30", FLAGS[index % len(FLAGS)]), x, y, size)
        canvas.paint(flags, wobble=0.2, mottle=0)
        canvas.paint(lanterns, glowing=True, wobble=0.2, mottle=0)


def _lantern(colour: Colour) -> Svg:
    ribs = "".join(ring(0, 22, half, 17, mix(colour, INK, 0.25), 1) for half in (7, 14))
    paper = ellipse(0, 22, 19, 17, colour) + ellipse(0, 24, 10, 11, "#fff8d8") + ribs
    return paper + slab(-6, 2, 12, 3, INK, 2) + slab(-5, 38, 10, 2, INK, 2)
