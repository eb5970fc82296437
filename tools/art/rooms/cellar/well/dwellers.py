"""Who lives round the lake: a gargoyle, the frog under his nose, and a clam."""

from tools.art.kit import (
    STENCIL,
    Canvas,
    Svg,
    blob,
    clip,
    ellipse,
    leaf,
    limb,
    line,
    place,
    polygon,
    ring,
)
from tools.art.pieces.basics import CREAM, INK, OAK, SCARLET, both_sides, striped, timber
from tools.art.pieces.critters import PINK, eyes
from tools.art.pieces.foliage import fern
from tools.art.pieces.furnishings import droplet, glint
from tools.art.pieces.solid import hang, stand
from tools.art.pieces.waterside import boulder
from tools.art.rooms.cellar.well.causeway import ROPE, paint_shelf
from tools.art.rooms.cellar.well.rock import LIMESTONE, WATER, WEED, paint_afloat

GARGOYLE = (928, 226)
FROG = (912, 450)
# Where the frog's line meets the water.
FLOAT = (832, 456)
CLAM = (296, 640)
LIFEBELT = (82, 532)


def _gargoyle() -> Svg:
    """He has a streaming cold."""
    hide, dark = "#c4bcc4", "#887c9c"
    wing = blob("20,0! 44,-44 84,-52! 76,-24! 80,2! 60,0! 52,20! 36,12!", dark) + line(
        "30,0 48,-36 82,-51", hide, 4
    )
    half = wing + limb("16,-26,14 28,-44,9 22,-60,1", CREAM) + leaf(28, -8, 26, -20, hide, 0.36)
    scarf = striped(
        limb("-32,28,16 0,40,18 32,28,16", INK) + limb("22,36,16 30,60,17 26,86,18", INK),
        (SCARLET, "#f4c860"),
        8,
        20,
    )
    return (
        both_sides(half)
        + blob("0,-34 28,-24 35,6 22,32 0,36 -22,32 -35,6 -28,-24", hide)
        + eyes(0, -8, 8)
        + both_sides(blob("1,-14! 8,-20 19,-14 19,-6!", dark))
        + line("-16,25 0,20 16,25", INK, 2.4)
        + line("-8,22 -38,16", "#ffffff", 4)
        + line("-24,19 -38,16", SCARLET, 2)
        + scarf
        + blob("0,-4 8,4 11,15 0,20 -11,15 -8,4", "#f07878")
        + ellipse(-3, 8, 2.4, 3, CREAM, 0.7)
    )


def _frog() -> Svg:
    """Fishing, under an umbrella that keeps off the gargoyle."""
    green = "#98dc58"
    frog = (
        both_sides(ellipse(15, -5, 10, 6, green))
        + ellipse(0, -14, 15, 15, green)
        + ellipse(0, -10, 9, 9, "#e4f0a8")
    )
    frog += (
        ellipse(0, -29, 17, 11, green)
        + both_sides(ellipse(7, -39, 7, 7, green))
        + eyes(0, -39, 5, -0.8)
        + line("-10,-28 0,-23 10,-28", INK, 1.6)
    )
    rod = (
        line("-6,-14 -40,-44 -64,-52", OAK[2], 2.6)
        + line("-64,-52 -64,3", CREAM, 1)
        + ellipse(-64, 1, 4, 4, SCARLET)
    )
    umbrella = line("12,-14 16,-70", INK, 2) + place(
        blob("-30,0! -20,-16 0,-22 20,-16 30,0! 15,-4 0,0! -15,-4", "#f4c040"), 15, -58, angle=10
    )
    return ring(-64, 4, 13, 3, WATER[2], 1.2) + umbrella + frog + rod


def _clam() -> Svg:
    """Open just wide enough for an arm."""
    shell_colour, rib = "#e8b0d0", "#b878b0"
    valve = "".join(
        place(
            limb("0,0,6 0,-36,20 0,-58,23", rib)
            + ellipse(0, -58, 12, 10, rib)
            + limb("0,0,3 0,-36,15 0,-58,18", shell_colour)
            + ellipse(0, -58, 9, 8, shell_colour),
            angle=turn,
        )
        for turn in (-76, 76, -57, 57, -38, 38, -19, 19, 0)
    )
    return (
        place(valve, 0, -36, 0.94)
        + ellipse(0, -40, 54, 20, "#582858")
        + ellipse(0, -30, 44, 12, PINK)
        + place(valve, 0, 2, squash=0.52)
        + eyes(-14, -48, 5.5, -0.6)
        + glint(24, -46, 13)
    )


def _lifebelt() -> Svg:
    belt = ring(0, 0, 30, 30, CREAM, 17) + ring(
        0, 0, 30, 30, SCARLET, 17, dashes="23.6 23.6", angle=22
    )
    unbitten = polygon(
        "-50,-50 50,-50 50,-4 30,-3 30,4 22,7 22,15 15,19 15,27 7,31 8,50 -50,50", STENCIL
    )
    return (
        line("-14,-32 0,-56! 14,-32", ROPE, 2.5) + ellipse(0, -56, 4, 4, INK) + clip(unbitten, belt)
    )


def paint_dwellers(canvas: Canvas) -> None:
    canvas.shade(GARGOYLE[0], GARGOYLE[1] + 8, 46, 52, softness=8)
    hang(canvas, _gargoyle(), *GARGOYLE)
    x, y = FROG
    perch = boulder(x + 4, y + 26, 36, LIMESTONE[2], WEED[2])
    canvas.paint(ellipse(x + 4, y + 27, 46, 7, WATER[2], 0.6), wobble=1)
    canvas.paint(perch, rim=2, drop=3)
    hang(canvas, _frog(), x, y, 1.25)
    x, y = LIFEBELT
    post = timber([(x - 10, y + 84, 17), (x - 5, y, 15), (x + 2, y - 70, 14)])
    paint_afloat(canvas, post, (x - 10, y + 84), 10)
    canvas.paint(post, form=4, rim=2)
    hang(canvas, _lifebelt(), x, y)
    paint_shelf(canvas, "220,632 260,616 340,618 376,636 340,652 250,652", 12)
    canvas.paint(fern(CLAM[0] - 46, 622, 84, WEED) + fern(CLAM[0] + 44, 622, 74, WEED), drop=2)
    stand(canvas, _clam(), *CLAM, 60)


def paint_drip(canvas: Canvas, phase: float) -> None:
    swell, fall = min(1.3, 0.5 + phase * 2), max(0, phase - 0.4) / 0.6
    drop = place(droplet(WATER[1]), GARGOYLE[0], GARGOYLE[1] + 26 + 126 * fall**2, swell)
    canvas.paint(drop, glowing=True, wobble=0)
