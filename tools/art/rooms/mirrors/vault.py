"""The starry tiles, the stone round them, and the shutter in the roof."""

from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Jitter,
    clip,
    ellipse,
    limb,
    line,
    place,
    ramp,
    rectangle,
    ring,
    rounded,
    star,
)
from tools.art.pieces.basics import CREAM, INK, SCARLET, both_sides, slab, timber
from tools.art.pieces.critters import cobweb
from tools.art.pieces.furnishings import glint
from tools.art.pieces.millwork import twisted_rope
from tools.art.pieces.solid import hang
from tools.art.pieces.vaulting import courses, flat
from tools.art.rooms.cellar.vault.plan import GOLD, STARLIGHT
from tools.art.rooms.mirrors.plan import CEILING, COLUMNS, FLOOR, ROWS

GLAZE = ("#342c60", "#484080", "#5c5498")
WALL = ("#70608c", "#846c98", "#987ca4")
TRIM = ("#c89c60", "#f0cc80")
MORTAR = "#403070"
SHUTTER = (COLUMNS[1], 80)


def paint_tiles(canvas: Canvas) -> None:
    """Gilt joints run through every mirror, for a finger to follow."""
    tiles, jitter = rectangle(0, 0, 1120, 600, "#282058"), Jitter("tiles")
    for x in range(0, 1120, 80):
        for y in range(20, FLOOR, 75):
            tiles += slab(x + 4, y + 4, 72, 67, ramp(GLAZE, jitter.uniform(0.1, 0.75)), 5)
            tiles += line(
                [(x + 7, y + 26), (x + 7, y + 7), (x + 7, y + 7), (x + 40, y + 7)],
                "#8078c8",
                1.4,
                0.3,
            )
            for size in (jitter.uniform(4, 9), 2.5, 2):
                spot = x + jitter.uniform(16, 64), y + jitter.uniform(16, 60)
                tiles += star(*spot, size, GOLD[2], jitter.uniform(0.15, 0.5), tips=5, waist=0.45)
    canvas.paint(tiles, mottle=0.06)
    joints = "".join(line([(x, CEILING), (x, FLOOR)], GOLD[1], 2.4, 0.55) for x in COLUMNS)
    joints += "".join(line([(0, y), (1120, y)], GOLD[1], 2.4, 0.55) for y in ROWS)
    canvas.paint(joints, wobble=0.15)


def paint_stonework(canvas: Canvas) -> None:
    for band, edge in ((Box(0, 0, 1120, CEILING), CEILING), (Box(0, FLOOR, 1120, 70), FLOOR)):
        blocks = rectangle(*band, MORTAR) + courses(flat, band, (84, 35), WALL)
        frieze = rectangle(0, edge - 5, 1120, 10, GOLD[1])
        frieze += "".join(ellipse(x, edge, 2.6, 2.6, GOLD[0]) for x in range(6, 1120, 14))
        canvas.paint(clip(rectangle(*band, STENCIL), blocks) + frieze, drop=7, mottle=0.06)
    pier = "".join(slab(540, y, 30, 44, ramp(TRIM, y % 7 / 7)) for y in range(58, 500, 47))
    rib = limb("556,190,26 534,116,24 486,70,22 420,52,14", TRIM[0])
    rib += line("546,186 524,120 480,78 424,58", TRIM[1], 3) + slab(530, 184, 40, 12, TRIM[1])
    canvas.paint(place(cobweb(84), 50, 96), wobble=0.1)
    canvas.paint(place(both_sides(pier + rib), 560), form=5, rim=1.5, drop=7)
    jitter, coins = Jitter("strays"), ""
    for x, spread, count in ((880, 70, 60), (300, 44, 22)):
        for _ in range(count):
            across = jitter.triangular(-1, 1)
            y = FLOOR - 7 - jitter.random() * (1 - abs(across)) * spread * 0.45
            coins += ellipse(x + across * spread, y + 2, 8, 4.4, GOLD[0])
            coins += ellipse(x + across * spread, y, 8, 4, ramp(GOLD, jitter.uniform(0.5, 1)))
    canvas.paint(coins, drop=2, wobble=0.15)
    cushion = slab(-44, -6, 88, 12, "#a02858", 10) + both_sides(limb("47,0,3 52,12,8", GOLD[1]))
    hang(canvas, cushion, 134, 514)


def paint_shutter(canvas: Canvas) -> None:
    x, y = SHUTTER
    slats = "".join(timber([(-36, top, 10), (36, top, 10)]) for top in (-16, -5, 6, 17))
    hang(canvas, slab(-46, -30, 92, 58, GOLD[1], 6) + slab(-38, -22, 76, 44, INK) + slats, x, y)
    arrow = rounded("-7,0 7,0 7,26 20,26 0,50 -20,26 -7,26", STARLIGHT)
    canvas.paint(place(arrow, x, 122), drop=3, wobble=0.15, glowing=True)
    rope = twisted_rope("276,70 250,68 240,80 240,130 240,186", 6, CREAM, SCARLET)
    pulley = ellipse(251, 80, 11, 11, GOLD[1]) + ellipse(251, 80, 3.5, 3.5, INK)
    pull = ring(240, 210, 20, 20, SCARLET, 10) + slab(232, 180, 16, 12, GOLD[1])
    canvas.glow(240, 208, 36, "#ffd890", 0.3)
    canvas.paint(pulley + rope + pull, form=3, rim=1.5, drop=4, wobble=0.15, glowing=True)


def paint_open_shutter(canvas: Canvas) -> None:
    night = slab(-38, -22, 76, 44, "#5878e0") + ellipse(0, 0, 26, 20, "#a8c0ff")
    night += glint(0, 0, 22) + glint(-29, -12, 6) + glint(30, 11, 5)
    canvas.paint(place(night, *SHUTTER), wobble=0.15, glowing=True)
