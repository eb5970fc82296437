"""Five badly disguised presents, each above a label that the map letters."""

from collections.abc import Callable
from functools import partial

from tools.art.cast.rig.part import darker, inked
from tools.art.kit import (
    Box,
    Canvas,
    Cutout,
    Jitter,
    Svg,
    blob,
    clip,
    ellipse,
    fade,
    limb,
    line,
    place,
    polygon,
    ring,
    rounded,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, SCARLET, both_sides, slab, strokes
from tools.art.pieces.furnishings import droplet, keyhole

# All are painted in the middle pigeonhole, where the light is even.
BOX = Box(434, 270, 172, 224)
PAPER = "#dca868"


def _bow(x: float, y: float) -> Svg:
    loop = line("0,0 10,-12 19,-8 14,0 0,0! 12,11", CREAM, 2.6)
    return place(both_sides(loop), x, y)


def lumpy() -> Svg:
    handle = line("36,-82 62,-90 73,-66 60,-38 40,-30", darker(PAPER, 0.7), 15)
    handle += line("36,-82 62,-90 73,-66 60,-38 40,-30", PAPER, 12)
    pot = limb("-36,-30,30 -58,-46,21 -64,-74,15 -78,-90,12", PAPER) + ellipse(
        0, -48, 52, 50, PAPER
    )
    pot += ellipse(0, -96, 27, 13, PAPER) + ellipse(0, -115, 10, 10, PAPER)
    creases = ("-30,-90 0,-85 30,-90", "-38,-66 -24,-60! -32,-50", "20,-26 34,-32! 30,-16")
    marks = strokes((*creases, "-70,-64 -54,-68"), darker(PAPER), 1.8)
    marks += strokes(("-54,-44 0,-38 54,-44", "0,-104 -5,-50 0,2"), CREAM, 3)
    stamp = place(
        slab(-9, -11, 18, 22, CREAM, 1) + slab(-6, -8, 12, 16, SCARLET, 1), 26, -64, 1, 12
    )
    return handle + inked(pot, PAPER, marks + stamp, 1.5) + _bow(-4, -40)


def knotted() -> Svg:
    cloth = "#e85058"
    dots = "".join(
        ellipse(x + y % 2 * 11, y, 4.6, 4.6, CREAM)
        for x in range(-88, 88, 22)
        for y in range(-135, 10, 19)
    )
    square = blob("-26,-82! 20,-108 76,-122! 72,-66 80,-6! 20,0 -40,-6! -40,-44", cloth)
    hem = line("-16,-76 22,-97 66,-110! 62,-64 69,-16! 20,-11 -30,-16! -30,-44 -16,-76", CREAM, 4)
    folds = strokes(("-20,-74 14,-66 40,-46", "-24,-68 -8,-46 0,-24"), darker(cloth), 2.6)
    corner = blob("-46,-86! -72,-96 -80,-130! -48,-124 -34,-100!", cloth)
    svg = inked(square, cloth, dots + hem + folds, 1.5) + inked(corner, cloth, dots, 1.5)
    svg += inked(ellipse(-34, -80, 28, 24, cloth), cloth, dots, 2)
    return svg + inked(limb("-16,-102,13 -34,-84,22 -52,-60,13", "#f88888"), cloth, width=2)


def squashy() -> Svg:
    ticking = "#a8ccf0"
    pillow = blob(
        "-78,-108! -56,-102 0,-110 56,-102 78,-108! 72,-86 78,-56 72,-28 78,-6! 56,-10 0,-2"
        " -56,-10 -78,-6! -72,-28 -78,-56 -72,-86",
        ticking,
    )
    dents = both_sides(strokes(("72,-102 54,-88", "72,-12 54,-26"), "#5878b0", 2))
    bulges = [[(x, -112), (x * 1.22, -56), (x, 0)] for x in range(-54, 55, 18)]
    marks = strokes(bulges, "#fffaf0", 9) + dents + line("-80,-60 0,-48 80,-60", "#94603e", 3)
    quill = blob("0,0! -8,-14 -2,-30! 7,-16", "#ffffff") + line("0,4 -1,-24", "#a8a8c8", 1.2)
    feathers = place(quill, 34, -106, 0.95, 24) + place(quill, -22, -108, 0.7, -40)
    tie = place(both_sides(line("0,0 12,-13 21,-8 15,1 0,0! 13,14", "#94603e", 3)), 0, -49)
    return feathers + inked(pillow, ticking, marks, 1.5) + tie


def bristly() -> Svg:
    plastic = "#48c098"
    handle = line("-78,0 -20,0", plastic, 24) + line("-20,0 20,2", plastic, 13)
    handle += line("22,2 72,2", plastic, 17)
    edge = line("-78,0 -20,0", INK, 27) + line("-20,0 20,2", INK, 16) + line("22,2 72,2", INK, 20)
    tufts = "".join(inked(slab(x, -38, 6, 32, "#fffaf0", 2), "#8890b8") for x in range(20, 74, 9))
    paste = inked(limb("18,-44,8 34,-48,15 52,-45,15 68,-50,11 74,-60,1", "#f8a0c0"), SCARLET)
    wrap = inked(polygon("-62,-17 -26,-15 -22,0 -26,16 -62,17 -58,0", PAPER), PAPER)
    wrap += line("-43,-17 -43,17", CREAM, 3) + _bow(-43, -14) + ellipse(-78, 0, 4, 4, INK)
    return place(tufts + paste + edge + handle + wrap, 12, -52, 0.92, -33)


def flat() -> Svg:
    foil = "#b8c0d4"
    pages = inked(slab(-48, -116, 104, 114, CREAM), PAPER)
    pages += strokes(("52,-114 52,-4", "55,-114 55,-4"), PAPER, 1)
    cover = slab(-54, -122, 100, 120, foil, 6)
    quilting = strokes([[(x, -130), (x + 130, 0)] for x in range(-170, 60, 20)], "#8890b0", 1.2)
    quilting += strokes([[(x, 0), (x + 130, -130)] for x in range(-170, 60, 20)], "#8890b0", 1.2)
    spine = slab(-58, -126, 16, 130, "#7848a0")
    spine += strokes([[(-58, y), (-41, y)] for y in (-106, -98, -28, -20)], BRASS, 3)
    soot = ""
    for x, y in ((46, -122), (-30, -4)):
        soot += ellipse(x, y, 36, 30, "#70401c", 0.55) + ellipse(x, y, 24, 19, INK, 0.9)
    fire = blob("0,-17! 5,-6 10,-9! 11,6 0,14 -11,6 -8,-5", "#f88828")
    sign = ellipse(0, 0, 22, 22, CREAM) + fire + ring(0, 0, 22, 22, SCARLET, 4.4)
    sign += line("-15,-15 15,15", SCARLET, 4.4)
    lock = inked(slab(36, -70, 24, 24, BRASS), BRASS) + keyhole(48, -62, 0.6)
    book = pages + inked(cover, foil, quilting + spine + soot, 1.5) + place(sign, -2, -66) + lock
    return place(book, 2, -2, 1, -4)


def _label(name: str) -> Svg:
    card = rounded("-66,-36 80,-36 80,38 -66,38 -81,20 -81,-18", "#fff8e4", 4)
    jitter = Jitter("label", name)
    # The ink has run along the edges, where it cannot hide the words that are left.
    runs = ""
    for _ in range(9):
        x = jitter.uniform(-60, 78)
        runs += ellipse(x, -36, jitter.uniform(7, 16), 5, "#6880c8")
        runs += line([(x, -36), (x, jitter.uniform(-30, -23))], "#6880c8", 3)
    runs += ellipse(74, 34, 20, 12, "#6880c8") + ellipse(jitter.spread(40), 40, 26, 6, "#6880c8")
    eyelet = ellipse(-73, 0, 5.4, 5.4, "#c88848") + ellipse(-73, 0, 2.6, 2.6, INK)
    string = line("-73,0 -78,-26 -56,-46 -30,-52", CREAM, 2.2)
    drip = place(droplet("#88b8f0"), 74, -22, 1.1)
    return inked(card, PAPER) + clip(card, fade(runs, 0.42)) + eyelet + string + drip


def _paint(drawing: Callable[[], Svg], canvas: Canvas) -> None:
    canvas.paint(place(drawing(), 520, 412), form=8, form_strength=0.4, rim=1.2, wobble=0.2)
    canvas.paint(place(_label(drawing.__name__), 520, 449), drop=2, mottle=0.012, wobble=0.2)


CUTOUTS = tuple(
    Cutout(drawing.__name__, BOX, partial(_paint, drawing))
    for drawing in (lumpy, knotted, squashy, bristly, flat)
)
