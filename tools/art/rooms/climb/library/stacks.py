"""The papered wall, the bookcases and what has spilled out of them."""

from tools.art.kit import (
    Box,
    Canvas,
    Jitter,
    Svg,
    clip,
    ellipse,
    line,
    mix,
    place,
    rectangle,
    ring,
    star,
)
from tools.art.pieces.basics import slab, timber
from tools.art.pieces.bookish import BINDINGS, GILT, book_pile, spine
from tools.art.rooms.climb import landing

WOOD = ("#6c3838", "#a8603c", "#d89050")
CASES = (
    Box(244, -30, 892, 174), Box(-10, -30, 250, 116), Box(-10, 386, 250, 82),
    Box(1140, -22, 150, 490),
    Box(500, 150, 60, 318), Box(820, 150, 60, 318),
)  # fmt: skip


def paint_shell(canvas: Canvas) -> None:
    paper = rectangle(*landing.WALL, "#487078")
    for x in range(10, 1280, 40):
        paper += line([(x + 20, 0), (x + 20, 400)], "#3c5c6c", 7)
        paper += "".join(star(x, y, 5, GILT, 0.4) for y in range(x % 80 // 2, 390, 40))
    canvas.paint(paper)
    dado = rectangle(-10, 390, 1300, 82, WOOD[1]) + slab(-10, 384, 1300, 8, WOOD[2])
    dado += "".join(slab(x, 408, 44, 42, mix(*WOOD[:2], 0.5)) for x in range(8, 1280, 64))
    canvas.paint(dado, drop=3)
    landing.paint_floorboards(canvas, ("#94603c", "#b87c44", "#c89450"))
    rug = ellipse(690, 578, 500, 78, "#a02c4c")
    rug += ring(690, 578, 504, 80, GILT, 8, dashes="2 4") + ring(690, 576, 468, 68, "#2c6074", 13)
    rug += ring(690, 576, 468, 68, GILT, 4, dashes="10 14") + ring(690, 574, 430, 56, GILT, 2)
    for x, radius in ((390, 50), (520, 66), (690, 110), (860, 66), (990, 50)):
        motif = star(0, 0, radius, "#e09048", tips=8, waist=0.6)
        motif += star(0, 0, radius * 0.55, "#2c6074", waist=0.5)
        rug += place(motif, x, 574, squash=0.3)
    canvas.paint(rug, drop=2)


def _row(left: float, right: float, y: float, headroom: float) -> Svg:
    jitter = Jitter("shelf", left, y)
    svg, x = "", left + 4
    while x < right - 10:
        width, tilt = jitter.uniform(10, 19), jitter.choice((0, 0, 0, 1, -2, 9))
        colour = mix(jitter.choice(BINDINGS), WOOD[0], jitter.uniform(0.05, 0.35))
        book = spine(width, headroom * jitter.uniform(0.62, 0.9), colour, jitter)
        svg += place(book, x + width / 2, y, angle=tilt)
        x += width + max(0, tilt) * 0.7
    return svg


def paint_cases(canvas: Canvas) -> None:
    for case in CASES:
        right, count = case.x + case.width, round(case.height / 60)
        pitch = case.height / count
        levels = [case.y + pitch * (index + 1) for index in range(count)]
        back = rectangle(*case, "#40203c")
        books = "".join(_row(case.x, right, y - 3, pitch - 6) for y in levels)
        canvas.paint(back + clip(back, books), mottle=0.02, wobble=0.3)
        frame = "".join(
            timber([(case.x, y, 10), (case.x + case.width / 2, y + 3, 10), (right, y, 10)], WOOD, 4)
            for y in levels
        )
        for x in (case.x, right):
            frame += timber(
                [(x, case.y, 12), (x + 2, levels[0], 11), (x, levels[-1] + 6, 14)], WOOD
            )
        canvas.paint(frame, rim=1.5, drop=5)


def paint_clutter(canvas: Canvas) -> None:
    # The shelves recede, so that the readers stand out from them.
    canvas.shade(1210, 330, 84, 150, softness=22, strength=0.75)
    canvas.paint(timber("-10,384,12 120,386,12 246,384,12", WOOD), rim=1.5, drop=5)
    for x, y, height, length, lean in (
        (204, 492, 62, 66, -4), (44, 500, 96, 66, 8), (530, 484, 50, 54, 3),
        (850, 484, 76, 52, -4),
    ):  # fmt: skip
        canvas.shade(x, y, length * 0.7, 7)
        canvas.paint(book_pile(x, y, height, length, lean), form=6, rim=1.2, drop=6)
