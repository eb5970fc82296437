"""The back of the castle under a huge moon, and the path home."""

from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Haze,
    blob,
    clip,
    ellipse,
    gradient,
    limb,
    line,
    place,
    polygon,
)
from tools.art.pieces.basics import CREAM, both_sides
from tools.art.pieces.bookish import book_pile
from tools.art.pieces.distance import mountains, wooded_ridge
from tools.art.pieces.foliage import fern, foliage, vine
from tools.art.pieces.frame import fringe
from tools.art.pieces.meadow import Meadow
from tools.art.pieces.plants import flower_patch, toadstool
from tools.art.pieces.sky import cloud_bank, starfield
from tools.art.pieces.solid import paint_solid
from tools.art.pieces.striped_ladder import striped_ladder
from tools.art.pieces.townscape import gabled_house
from tools.art.pieces.turrets import (
    curtain_wall,
    drum,
    parapet,
    spire,
    window_frame,
    window_opening,
)
from tools.art.rooms.castle_gate.walls import IVY

MOON, MOON_RADIUS = (900, 380), 230
SILL, BEDROOM = (470, 280), (170, 560)
GRASS = Meadow(("#88b890", "#4c8078", "#2c4c68"), far=570, near=730)
DARK = "#121838"


def paint_sky(canvas: Canvas) -> None:
    colours = ("#141850", "#24307c", "#5050a4", "#b878b0", "#ffb8a0")
    sky = gradient("-9,-9! 1290,-9! 1290,730! -9,730!", colours, (0, 0), (60, 620))
    canvas.paint(sky, glowing=True, mottle=0.008, wobble=0)
    canvas.paint(starfield(Box(0, 0, 1280, 420), 220), glowing=True, wobble=0)
    canvas.glow(*MOON, 300, "#a8b0f0", 0.6)
    disc = ellipse(0, 0, MOON_RADIUS, MOON_RADIUS, "#fff4d0")
    craters = ((-150, -60, 30), (-90, -160, 22), (150, -90, 34), (170, 40, 18), (60, -186, 15))
    marks = "".join(ellipse(x, y, size, size * 0.86, "#ecdcbc") for x, y, size in craters)
    # The moon is keeping one eye shut, and saying nothing.
    marks += line("-84,-84 -56,-66 -26,-84", "#d0b4a0", 7) + ellipse(54, -82, 15, 20, "#d0b4a0")
    marks += ellipse(49, -89, 5, 6, "#fff4d0") + line("28,-122 56,-134 84,-120", "#d0b4a0", 6)
    marks += both_sides(ellipse(96, -36, 30, 16, "#fcd8c0")) + line(
        "-36,-26 4,-8 44,-30", "#d0b4a0", 7
    )
    canvas.paint(place(disc + clip(disc, marks), *MOON), glowing=True, mottle=0.008)
    wisps = cloud_bank(1170, 250, 280, "#7870b8", "#c8b8e0") + cloud_bank(
        660, 440, 220, "#8878b8", "#e0c0d8"
    )
    canvas.paint(wisps, glowing=True, mottle=0.008, wobble=0.8)
    peaks = mountains(
        "400,540 600,470 760,540 900,516 1020,544 1190,462 1300,520", 640, "#585098", "#9080c0", 900
    )
    canvas.paint(peaks, glowing=True, haze=Haze("#e0a0b0", 480, 580, 0, 0.6), mottle=0.01)
    woods = wooded_ridge("380,566 700,574 980,560 1300,552", 680, "#384884", 26, 18)
    homes = "".join(gabled_house(x, 570, 0.5, "#585898", 0.5) for x in (1130, 1172, 1216))
    canvas.paint(woods + homes, glowing=True, mottle=0.01, wobble=0.2)


def paint_castle(canvas: Canvas) -> None:
    far = place(drum(60, 520) + place(spire(68, 190, 10), 0, -520), 90, 600, 0.8, -2, mirror=True)
    canvas.paint(far, rim=2, haze=Haze("#283070", 0, 500, 0.35, 0.5), mottle=0.015)
    tallest = drum(104, 520, 0.86) + place(spire(112, 230), 0, -516)
    canvas.paint(place(tallest, 450, 640, 1, 2, mirror=True), rim=3, mottle=0.015)
    canvas.paint(place(curtain_wall(200, 250), -20, 640), mottle=0.015)
    keep = drum(170, 350, 0.96) + place(parapet(176), 0, -336)
    canvas.paint(place(keep, 190, 660, mirror=True), rim=3, drop=9, mottle=0.015)
    for (x, y), size, colour in ((SILL, 1.5, "#ffc868"), (BEDROOM, 2.5, "#d86848")):
        paint_solid(canvas, window_frame(31, 84), x, y, size)
        lit = window_opening(31, 84, colour) + ellipse(0, -34, 25, 32, "#ffe8a0", 0.7)
        canvas.paint(place(lit, x, y, size), glowing=True, mottle=0.01)
    curtains = both_sides(blob("2,-84! 22,-70 31,-50! 31,-10! 25,-36! 18,-56", "#e86888"))
    canvas.paint(place(curtains + book_pile(-16, 0, 24, 24), *SILL, 1.5), glowing=True, wobble=0.2)
    canvas.glow(SILL[0], SILL[1] - 56, 70, "#ffb050", 0.25)
    sheets = limb("0,4,9 -3,26,13 1,46,6 -3,68,13 0,88,6 -5,106,15", CREAM)
    paint_solid(canvas, sheets, SILL[0] - 56, SILL[1] + 6)
    creepers = ("30,660 44,540 24,440 48,360", "340,660 330,590 348,540", "540,640 534,520 544,420")
    canvas.paint("".join(vine(each, IVY, 18, 8) for each in creepers), drop=2, mottle=0.015)


def paint_hill(canvas: Canvas) -> None:
    turf = "-20,636! 300,640 560,622 800,592 1040,590 1300,606! 1300,730! -20,730!"
    path = "470,680 640,644 900,626 1300,624! 1300,680! 940,684 640,706"
    canvas.paint(GRASS.turf(turf), rim=3, mottle=0.02)
    canvas.paint(GRASS.path(path, ("#e8dcd0", "#b0a4c0")), mottle=0.015)
    bushes = "".join(foliage(x, 640, 62, 32, IVY, 15, 0.6) for x in (20, 120, 250, 360))
    flowers = flower_patch(380, 690, 70, "#e8e0ff", 1.2) + flower_patch(
        1080, 700, 80, "#f8c8e0", 1.2
    )
    canvas.paint(bushes + flowers + toadstool(300, 696, 0.9), drop=3, mottle=0.015)


def paint_ladder(canvas: Canvas) -> None:
    canvas.wash(polygon("560,672 620,672 400,720 340,720", STENCIL), softness=5, strength=0.35)
    ladder = striped_ladder((560, 672), (446, 270), (52, 0))
    canvas.paint(ladder, rim=1, drop=5, wobble=0.2, mottle=0.01)


def paint_frame(canvas: Canvas) -> None:
    ferns = fern(20, 750, 150, [DARK]) + fern(1270, 756, 130, [DARK])
    canvas.paint(ferns + fringe(range(0, 1290, 17), 16, 36, DARK), mottle=0)
