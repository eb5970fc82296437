"""The bakery's walls, ceiling, floor and door."""

from tools.art.kit import (
    STENCIL,
    Canvas,
    Jitter,
    Point,
    Svg,
    blob,
    clip,
    ellipse,
    line,
    place,
    polygon,
    ramp,
    rectangle,
    rounded,
    star,
)
from tools.art.pieces.bakes import pretzel
from tools.art.pieces.basics import BRASS, timber
from tools.art.pieces.vaulting import Surface, arch_curve, flat
from tools.art.rooms.bakery.plan import (
    COPPER,
    CORNER,
    CORNICE,
    MINT,
    PAINT_WHITE,
    SKIRTING,
    floor,
    nearer,
    side_wall,
)

DADO = 366
TILE = 42


def _patch(surface: Surface, left: float, top: float, width: float, height: float) -> list[Point]:
    right, bottom = left + width, top + height
    return [surface(left, top), surface(right, top), surface(right, bottom), surface(left, bottom)]


def _wall(surface: Surface, start: int, end: int) -> Svg:
    """Striped paper over glazed tiles."""
    jitter = Jitter("tiles", start)
    svg = polygon(_patch(surface, start, CORNICE, end - start, 420), "#fcebc4")
    for x in range(start, end, 34):
        svg += polygon(_patch(surface, x, CORNICE, 13, 290), "#f2d8a8", 0.6)
        for y in range(CORNICE + 20 + x // 34 % 2 * 22, DADO - 10, 44):
            svg += star(*surface(x + 23, y), 3.4, "#e0a078", 0.7, waist=0.45)
    svg += polygon(_patch(surface, start, DADO, end - start, 130), MINT[3])
    for row, y in enumerate(range(DADO + 8, SKIRTING - 10, 18)):
        for x in range(start - row % 2 * 17, end, 34):
            svg += rounded(
                _patch(surface, x + 2, y + 2, 30, 14), ramp(MINT, jitter.uniform(0.3, 0.55)), 2
            )
            svg += line([surface(x + 5, y + 4), surface(x + 16, y + 4)], MINT[3], 1.4, 0.6)
    for y, height, colour in ((DADO, 8, COPPER[1]), (DADO, 2.5, COPPER[2]), (478, 13, MINT[0])):
        svg += polygon(_patch(surface, start, y, end - start, height), colour)
    return svg


def paint_walls(canvas: Canvas) -> None:
    canvas.paint(rectangle(0, 0, 1280, 720, MINT[2]), wobble=0)
    canvas.paint(_wall(flat, CORNER, 1300))
    outline = polygon(_patch(side_wall, 0, CORNICE, 260, 420), STENCIL)
    canvas.paint(clip(outline, _wall(side_wall, 0, 260)))
    canvas.wash(outline, softness=2, strength=0.3)
    canvas.wash(rectangle(CORNER, 60, 1100, 56, STENCIL), softness=18, strength=0.45)


def paint_ceiling(canvas: Canvas) -> None:
    for x in range(CORNER + 40, 1300, 92):
        far, near = (x, CORNICE - 6), nearer(x, CORNICE - 6, 1.5)
        canvas.paint(timber([(*far, 20), (*near, 34)], MINT[:3]), form=7, drop=6)
    cornice = timber(
        [(CORNER - 4, CORNICE, 20), (700, CORNICE + 5, 22), (1290, CORNICE, 20)], MINT[:3]
    )
    cornice += timber([(CORNER, CORNICE, 20), (*side_wall(260, CORNICE), 32)], MINT[:3])
    post = timber([(CORNER, CORNICE, 20), (CORNER + 2, 300, 16), (CORNER, 494, 20)], MINT[:3])
    canvas.paint(cornice + post, form=6, rim=2, drop=5)


def paint_floor(canvas: Canvas) -> None:
    outline = polygon(
        [(CORNER, SKIRTING), (1280, SKIRTING), (1280, 720), (0, 720), floor(CORNER, 240)], "#b8b090"
    )
    jitter, tiles = Jitter("chequer"), ""
    for row in range(11):
        for x in range(100 + row % 2 * TILE, 1380, 2 * TILE):
            out = row * TILE
            corners = [
                floor(x - TILE + 1, out),
                floor(x, out - TILE + 1),
                floor(x + TILE - 1, out),
                floor(x, out + TILE - 1),
            ]
            tones = ("#50a08c", "#6cb89c") if row % 2 else ("#f4dcb0", "#fff0d0")
            tiles += polygon(corners, ramp(tones, jitter.random()))
    canvas.paint(outline + clip(outline, tiles), mottle=0.045)
    skirting = line([floor(CORNER, 250), (CORNER, 492), (CORNER, 492), (1290, 492)], STENCIL, 20)
    canvas.wash(skirting, softness=9, strength=0.55)
    canvas.wash(outline, softness=1, strength=0.1)
    canvas.wash(rectangle(0, 672, 1280, 90, STENCIL), softness=26, strength=0.35)


def doorway(radius: float, spring: float, foot: float) -> list[Point]:
    head = arch_curve(132, spring, radius, radius * 0.62, 14)
    return [side_wall(*at) for at in ((132 - radius, foot), *head, (132 + radius, foot))]


def paint_door(canvas: Canvas) -> None:
    """The cut-out `door_leaf` covers its panels and glass."""
    canvas.paint(rounded(doorway(86, 248, 492), PAINT_WHITE), form=5, drop=5)
    canvas.paint(polygon(doorway(73, 250, 492), COPPER[0]))
    panels = "".join(
        rounded(_patch(side_wall, out, 396, 44, 72), "#b84850")
        + rounded(_patch(side_wall, out + 5, 402, 35, 61), "#f08078")
        for out in (82, 138)
    )
    canvas.paint(polygon(doorway(69, 251, 490), "#e46864") + panels, form=6, rim=2)
    glass = doorway(50, 256, 356)
    view = polygon(glass, "#c4ecf4") + blob(
        "20,340 70,312 110,330 170,316 170,400 20,400", "#b8dc98"
    )
    view += line("60,300 130,220", "#ffffff", 14, 0.5) + line("76,316 146,236", "#ffffff", 5, 0.5)
    canvas.paint(clip(polygon(glass, STENCIL), view), glowing=True)
    bars = line([*glass, glass[0]], PAINT_WHITE, 4) + line(
        [side_wall(132, 226), side_wall(132, 356)], PAINT_WHITE, 4
    )
    canvas.paint(bars + line([side_wall(82, 290), side_wall(182, 290)], PAINT_WHITE, 4), drop=1)
    canvas.paint(
        line("108,240 108,282", COPPER[0], 1.5) + place(pretzel(), 108, 298, 0.9, 4), form=2, drop=2
    )
    flap = rounded(_patch(side_wall, 112, 372, 46, 8), BRASS)
    canvas.paint(flap + ellipse(*side_wall(76, 378), 7, 8, BRASS), form=3, rim=1.5, drop=2)
    bell = line("112,168 122,142 146,136 156,150 148,158", COPPER[0], 3)
    canvas.paint(
        bell
        + ellipse(149, 184, 3, 3, COPPER[0])
        + blob("136,180! 141,165 149,157 157,165 162,180!", BRASS),
        form=3,
        drop=3,
    )
    for inset, colour in ((0, "#a8603c"), (7, "#e0a860"), (17, "#c88048")):
        mat = _patch(floor, CORNER + 8 + inset, 66 + inset, 84 - 2 * inset, 128 - 2 * inset)
        canvas.paint(rounded(mat, colour), drop=0 if inset else 2, mottle=0.09, wobble=0.9)
