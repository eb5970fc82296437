"""Pale stone, pierced wherever there is no door or window."""

from tools.art.kit import (
    Box,
    Canvas,
    blob,
    clip,
    ellipse,
    line,
    parse_points,
    place,
    polygon,
    ring,
    star,
)
from tools.art.pieces.basics import slab
from tools.art.pieces.foliage import vine
from tools.art.pieces.plants import blossom
from tools.art.pieces.sky import cloud_bank
from tools.art.pieces.vaulting import arch_curve, arch_stones, courses, flat
from tools.art.rooms.climb import landing

MARBLE = ("#b0a8d0", "#c8c0dc", "#e0d4e0")
TRIM = ("#d8d0e4", "#fff4ec")
GOLD = "#f8cc68"
BALUSTER = "-6,0! -4,-8 -9,-20 -3,-40 -6,-50! 6,-50! 3,-40 9,-20 4,-8 6,0!"
# The middle, half width and springing height of each open arch.
ARCHES = ((530, 38, 240), (850, 38, 240), (1216, 78, 226))
# The middle and eaves of each piece of solid wall. The first holds the window.
BAYS = ((130, 104), *((x, 196) for x in landing.DOORS))


def paint_wall(canvas: Canvas) -> None:
    rails = "".join(place(blob(BALUSTER, TRIM[0]), x, 464) for x in range(6, 1280, 25))
    rails += slab(-10, 406, 1300, 9, TRIM[1]) + slab(-10, 462, 1300, 10, TRIM[0])
    canvas.paint(rails, form=4, rim=1.2, drop=2)
    for x, half, spring in ARCHES:
        inner, outer = (arch_curve(x, spring, half + by, half + by, 11, 0.2) for by in (0, 20))
        canvas.paint(arch_stones(inner, outer, TRIM), rim=1.5)
    for x, eaves in BAYS:
        gable = arch_curve(x, eaves, 120, 52, 9, 0.3)
        outline = polygon([(x - 120, 472), *gable, (x + 120, 472)], "#8078b0")
        blocks = courses(flat, Box(x - 120, eaves - 66, 240, 538 - eaves), (60, 34), MARBLE)
        canvas.paint(outline + clip(outline, blocks), form=8, form_strength=0.4, mottle=0.025)
        coping = arch_stones(gable, arch_curve(x, eaves - 6, 130, 60, 9, 0.3), TRIM)
        finial = line("0,0 0,-14", GOLD, 4) + star(0, -22, 14, GOLD, tips=5, waist=0.48)
        canvas.paint(place(finial, x, eaves - 66), glowing=True, wobble=0.2)
        canvas.paint(coping, rim=1.5, drop=3)
    posts = "".join(
        landing.pillar(x, top, TRIM, 7) for x, top in ((12, 100), (250, 100), (1130, 222))
    )
    canvas.paint(posts, form=4, rim=1.5, drop=3)
    stems = (
        "22,440 60,392 130,384 190,376",
        "1136,270 1140,190 1190,142",
        "484,196 510,200 540,184",
        "836,186 866,194 892,196",
    )
    leaves = ("#306880", "#48a098", "#98e0b8")
    creepers = "".join(vine(stem, leaves, 14) for stem in stems)
    creepers += "".join(
        blossom(x, y, 7, "#ffd8f0") for stem in stems for x, y in parse_points(stem)
    )
    canvas.paint(creepers, drop=2, rim=1)


def paint_floor(canvas: Canvas) -> None:
    landing.paint_flagstones(canvas, ("#7878b0", "#9090c0", "#a8a0c8"), (88, 36))
    chart = ellipse(690, 572, 380, 68, "#404090") + ring(690, 572, 380, 68, GOLD, 4)
    chart += ring(690, 570, 340, 56, GOLD, 5, dashes="2 16") + ring(690, 569, 230, 38, GOLD, 1.5)
    chart += place(star(0, 0, 190, GOLD, tips=8, waist=0.3), 690, 568, squash=0.2)
    canvas.paint(chart, mottle=0.03)
    wisps = ((20, 540, 220), (1270, 560, 240), (530, 486, 80), (850, 484, 70))
    mist = "".join(cloud_bank(*wisp, "#f4e8fc", "#c8b8e8") for wisp in wisps)
    canvas.paint(mist, form=5, form_strength=0.25, rim=2, drop=3, mottle=0.012)
