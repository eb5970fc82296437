"""The river at dusk, with Mumble's bridge far off and reeds all round."""

from tools.art.kit import (
    Box,
    Canvas,
    Haze,
    Jitter,
    blob,
    clip,
    ellipse,
    gradient,
    line,
    place,
    rectangle,
)
from tools.art.pieces.basics import strokes
from tools.art.pieces.distance import mountains, wooded_ridge
from tools.art.pieces.sky import cloud_bank, starfield
from tools.art.pieces.water import reflect, ripples
from tools.art.pieces.waterside import lily_pad, reeds, water_lily

WATERLINE = 440


def paint_distance(canvas: Canvas) -> None:
    dusk = ("#201c54", "#38286c", "#5c3884", "#a04c8c", "#f09080")
    sky = gradient("-9,-9! 1130,-9! 1130,610! -9,610!", dusk, (0, 0), (0, WATERLINE))
    canvas.paint(sky, mottle=0.02, glowing=True)
    canvas.paint(starfield(Box(0, 0, 1120, 260), 90), wobble=0, glowing=True)
    canvas.glow(960, 120, 70, "#c8a8e0", 0.35)
    moon = blob("0,-36! -30,-22 -36,8 -16,34 22,30! -6,20 -16,-6", "#fff0c8")
    canvas.paint(place(moon, 966, 120), glowing=True, wobble=0.2)
    for x, y, width in ((170, 190, 300), (980, 240, 280)):
        canvas.paint(cloud_bank(x, y, width, "#60408c", "#b8609c"), glowing=True)
    skyline = "-20,420 120,350 260,410 420,360 600,420 760,356 900,404 1030,366 1140,410"
    canvas.paint(mountains(skyline, 450, "#68448c", "#88549c", 700))
    canvas.paint(wooded_ridge("-20,420 300,428 700,432 1140,424", 450, "#403470", 30))
    _paint_bridge(canvas)
    water = rectangle(-9, WATERLINE, 1140, 170, "#38306c")
    canvas.paint(water)
    reflect(canvas, water, WATERLINE, 0.45)
    canvas.paint(ripples(Box(0, 446, 1120, 150), ("#30286c", "#8858a0", "#e088a0"), 110, 46))


def _paint_bridge(canvas: Canvas) -> None:
    arch = blob("-110,0! -64,-36 0,-54 64,-36 110,0! 34,0! 26,-26 0,-36 -26,-26 -34,0!", "#9878a8")
    jitter = Jitter("far bridge")
    stones = "".join(
        ellipse(jitter.spread(100), jitter.uniform(-54, 0), 6, 3, "#78588c") for _ in range(70)
    )
    posts = [[(x, x * x / 230 - 52), (x, x * x / 230 - 68)] for x in range(-90, 91, 30)]
    rail = strokes([*posts, "-92,-31 -50,-56 0,-67 50,-56 92,-31"], "#4c305c", 2.6)
    canvas.paint(place(arch + clip(arch, stones) + rail, 976, WATERLINE + 2), rim=1.5)
    canvas.paint(ellipse(916, 428, 5, 6, "#ffd070") + line("916,422 916,434", "#4c305c", 1))
    canvas.glow(916, 428, 14, "#ffc060", 0.6)


def paint_reeds(canvas: Canvas) -> None:
    mist = Haze("#684890", 100, 500, 0.45, 0.2)
    for x, height in ((20, 400), (110, 250), (200, 130), (1110, 360), (330, 90), (770, 80)):
        canvas.paint(reeds(x, 490, height, ("#28385c", "#406868"), "#583c58"), haze=mist)
        roots = Box(x - height // 4, 484, height // 2, 10)
        canvas.paint(ripples(roots, ("#38306c", "#684890"), height // 12, 40))
    pads = ((70, 520, 50), (300, 500, 36), (940, 510, 44), (1020, 560, 60), (330, 582, 44))
    canvas.paint("".join(lily_pad(*pad) for pad in pads), rim=1.5)
    canvas.paint(water_lily(944, 508, 28, "#f890b8"), rim=1)


def paint_frame(canvas: Canvas) -> None:
    for x, height in ((-50, 560), (1176, 620), (30, 190), (1090, 200)):
        canvas.paint(reeds(x, 630, height, ("#101c34", "#204448"), "#382438"), rim=1.5)
