"""The stone frame. Its head is square, to hide the corners of the view."""

from tools.art.kit import Box, Canvas, clip, line, place, polygon, star
from tools.art.pieces.basics import both_sides
from tools.art.pieces.plants import blossom
from tools.art.pieces.vaulting import (
    JOINT,
    arch_curve,
    arch_stones,
    courses,
    cut_stone,
    flat,
    with_jambs,
)

BOX = Box(34, 100, 192, 266)
MIDDLE, HALF, SPRING, SILL = 130, 67, 190, 333
RISE = 61
LEFT, RIGHT, TOP = 46, 214, 114
DRESSINGS = ("#a09498", "#ccbca8")
SPANDRELS = ("#786c80", "#908490")


def paint(canvas: Canvas) -> None:
    hole = with_jambs(arch_curve(MIDDLE, SPRING, HALF, RISE, 32), [SILL + 8])
    outside = [(RIGHT, SILL + 8), (RIGHT, TOP), (LEFT, TOP), (LEFT, SILL + 8)]
    panel = polygon([*hole, *outside], JOINT)
    blocks = clip(panel, courses(flat, Box(LEFT, TOP, RIGHT - LEFT, 80), (34, 19), SPANDRELS))
    canvas.paint(panel + blocks, drop=2, wobble=0.2, mottle=0.02)
    levels = [SPRING + (SILL + 2 - SPRING) * step / 5 for step in range(1, 6)]
    inner, outer = (
        with_jambs(arch_curve(MIDDLE, SPRING, HALF + by, RISE + by, 9), levels) for by in (1, 19)
    )
    canvas.paint(arch_stones(inner, outer, DRESSINGS), rim=1.2, mottle=0.025, wobble=0.3)
    canvas.paint(line(hole[1:-1], "#6c6080", 1.6), wobble=0.2, mottle=0)
    rosette = blossom(73, 127, 7.5, DRESSINGS[1], SPANDRELS[0])
    corbel = cut_stone([(50, 346), (70, 346), (67, 357), (54, 357)], DRESSINGS[0])
    trim = both_sides(rosette + corbel)
    trim += cut_stone([(-89, 107), (89, 107), (86, 114), (-86, 114)], DRESSINGS[1])
    trim += cut_stone([(-13, 104), (13, 104), (8, 130), (-8, 130)], "#d8ccb4")
    trim += star(0, 116, 7, SPANDRELS[0], tips=5, waist=0.5)
    trim += cut_stone([(-90, SILL + 2), (90, SILL + 2), (87, 347), (-87, 347)], DRESSINGS[1])
    canvas.paint(place(trim, MIDDLE), rim=1.2, drop=2, mottle=0.025, wobble=0.3)
