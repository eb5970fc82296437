"""The trellis, the glass roof, the pond and the plants that have taken over."""

from tools.art.kit import (
    STENCIL,
    Canvas,
    Colour,
    Jitter,
    Svg,
    blob,
    ellipse,
    gradient,
    leaf,
    line,
    mix,
    place,
    polygon,
    ramp,
    rectangle,
    ring,
)
from tools.art.pieces.basics import around, both_sides, slab
from tools.art.pieces.foliage import vine
from tools.art.pieces.vaulting import arch_curve
from tools.art.pieces.waterside import lily_pad, water_lily
from tools.art.rooms.climb import landing

GREENS = ("#187054", "#30a058", "#78cc50", "#c8e868")
PAINTWORK, CLAY = "#286860", "#d87048"
EAVES = 92


def paint_trellis(canvas: Canvas) -> None:
    jitter, thicket = Jitter("thicket"), rectangle(*landing.WALL, "#14544c")
    for _ in range(130):
        x, y, tone = jitter.uniform(0, 1280), jitter.uniform(90, 480), jitter.random()
        thicket += leaf(
            x, y, jitter.vary(90), jitter.uniform(-170, -10), ramp(("#145c4c", "#288858"), tone)
        )
    canvas.paint(thicket, mottle=0.015)
    laths = "".join(
        line([(x, EAVES), (x + lean, 470)], "#58a070", 6)
        for x in range(-390, 1680, 80)
        for lean in (-378, 378)
    )
    canvas.paint(laths, drop=4, mottle=0.015, wobble=0.3)


def paint_roof(canvas: Canvas) -> None:
    pane = f"-9,-9! 1290,-9! 1290,{EAVES}! -9,{EAVES}!"
    canvas.paint(
        gradient(pane, ("#68c098", "#e0f8b0"), (0, 0), (0, EAVES)), glowing=True, mottle=0.015
    )
    ribs = slab(-10, EAVES - 6, 1300, 10, PAINTWORK)
    for x in range(50, 1400, 160):
        ribs += line(arch_curve(x, EAVES, 80, 76, 12, 0.2), PAINTWORK, 7) + ring(
            x, 62, 22, 22, PAINTWORK, 4
        )
        ribs += line([(x - 80, EAVES), (x - 80 + (x - 770) / 8, -10)], PAINTWORK, 7)
    canvas.paint(ribs, form=3, drop=3, mottle=0.01)


def paint_floor(canvas: Canvas) -> None:
    landing.paint_flagstones(canvas, ("#b87850", "#c88c58", "#d8a468"), (100, 44))
    jitter = Jitter("hothouse moss")
    moss = "".join(
        ellipse(x, jitter.choice((480, 490, 680)), jitter.vary(80), 22, STENCIL)
        for x in range(0, 1280, 60)
    )
    canvas.wash(moss, softness=9, strength=0.75, colour="#58b860")
    # The pond keeps clear of the marks on which the fighters stand.
    pond = ellipse(650, 590, 236, 50, "#c8d0b0") + ellipse(650, 590, 218, 41, "#186870")
    pond += ellipse(650, 595, 208, 35, "#30a0a0") + ring(640, 598, 60, 9, "#a0e8d8", 1.5)
    canvas.paint(pond, drop=3, mottle=0.015)
    pads = "".join(
        lily_pad(x, y, radius)
        for x, y, radius in ((510, 590, 34), (740, 580, 28), (780, 604, 36), (580, 614, 24))
    )
    canvas.paint(pads + water_lily(510, 588, 18, "#ffa8d0"), drop=2, mottle=0.015)


def _jungle_leaf(colour: Colour) -> Svg:
    """Lobed, pointing down from the origin, 100 long."""
    vein = mix(colour, GREENS[3], 0.45)
    half = blob(
        "0,8! 18,-2 38,12 42,30! 20,28! 42,40 38,58! 16,48! "
        "34,68 24,82! 10,70! 16,88 0,102! -1,50!",
        colour,
    )
    half += "".join(
        line([(0, y), (reach, y + drop)], vein, 1.5)
        for y, reach, drop in ((16, 30, 2), (34, 30, 14), (54, 22, 18))
    )
    return both_sides(half) + line("0,0 0,92", vein, 2.5)


def _hibiscus(colour: Colour) -> Svg:
    petals = around(ellipse(0, -11, 9, 11, colour), 5) + ellipse(0, 0, 6, 6, "#a02058")
    return petals + line("0,0 8,-11", "#ffe060", 2.5) + ellipse(9, -12, 3, 3, "#ffe060")


def paint_jungle(canvas: Canvas) -> None:
    for x in landing.PIERS:
        canes = ""
        for offset, tone in ((-17, "#5c4838"), (17, "#544434"), (0, "#785c3c")):
            for y in range(EAVES - offset % 23, 470, 58):
                canes += slab(x + offset - 7, y, 14, min(52, 476 - y), tone)
                canes += line([(x + offset - 9, y), (x + offset + 9, y)], "#a88c50", 3)
        canvas.paint(canes, form=6, rim=1.2, drop=7, mottle=0.015)
    lianas = (
        "236,96 248,190 238,290 246,380",
        "1134,96 1142,170 1132,250",
        "500,96 556,150 506,196",
        "884,100 826,140 876,190",
    )
    canvas.paint("".join(vine(stem, GREENS, 24, 3) for stem in lianas), drop=4, mottle=0.015)
    jitter = Jitter("jungle")
    overhead = [
        (x, jitter.uniform(50, 84), jitter.spread(55), jitter.vary(0.82))
        for x in range(280, 1290, 62)
    ]
    corners = [(14, 490, 190, 1.15), (40, 496, 235, 1), (110, 484, 170, 0.85), (150, 484, 215, 0.7)]
    corners += [
        (1276, 496, 160, 1.2),
        (1170, 490, 150, 0.8),
        (1286, 330, 130, 0.9),
        (60, 40, -60, 0.8),
        (200, 36, 60, 0.7),
    ]
    for layer, tones in enumerate((GREENS[:2], GREENS[1:3])):
        leaves = "".join(
            place(_jungle_leaf(ramp(tones, jitter.random())), x, y, size, angle)
            for x, y, angle, size in (overhead + corners)[layer::2]
        )
        canvas.paint(leaves, rim=1.2, drop=6, mottle=0.02)
    blooms = (
        (250, 104),
        (410, 112),
        (530, 116),
        (640, 104),
        (770, 118),
        (900, 108),
        (1060, 112),
        (1240, 140),
        (40, 420),
        (1262, 440),
    )
    dyes = ("#ff6098", "#ff9838", "#ff88c8")
    flowers = "".join(
        place(_hibiscus(dyes[index % 3]), x, y, 1, x) for index, (x, y) in enumerate(blooms)
    )
    canvas.paint(flowers, rim=1, drop=4, mottle=0.015)


def flowerpot(half: float) -> Svg:
    """Standing on the origin, and one and a half times `half` tall."""
    top = -half * 1.5
    body = polygon(
        [(-half * 0.9, top), (half * 0.9, top), (half * 0.68, 0), (-half * 0.68, 0)], CLAY
    )
    return body + slab(-half, top, half * 2, half * 0.32, "#f09060")
