"""What is out to dry, and who is waiting for it."""

from tools.art.kit import (
    Canvas,
    Jitter,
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
    star,
)
from tools.art.pieces.basics import BRASS, INK, SCARLET, both_sides, slab, striped, strokes
from tools.art.pieces.critters import PINK, eyes
from tools.art.pieces.furnishings import droplet, sock
from tools.art.pieces.slapstick import puff, spotty_pants
from tools.art.pieces.solid import hang, stand

WHITE, ROPE, FACE = "#fffcf4", "#8c5c48", "#584868"
DYES = ("#ff8898", "#ffd060", "#58c0a8", "#a888e0", WHITE)


def _pegs(*xs: float) -> Svg:
    return "".join(slab(x - 2, -10, 4, 19, BRASS, 2) + line([(x, 1), (x, 9)], ROPE, 1) for x in xs)


def _vest(dye: str) -> Svg:
    shape = blob("-30,0! -9,0! 0,6 9,0! 30,0! 34,15! 18,18! 19,44! -19,44! -18,18! -34,15!", dye)
    return striped(shape, (dye, WHITE if dye != WHITE else SCARLET), 7) + _pegs(-20, 20)


def paint_lines(canvas: Canvas) -> None:
    jitter = Jitter("washing")
    svg = line("230,96 470,110 700,112 980,108 1280,96", ROPE, 2.4)
    for index, x in enumerate(range(276, 1130, 62)):
        dye = DYES[index % len(DYES)]
        garments = (
            _vest(dye),
            sock((dye, "#4880c8")) + _pegs(0),
            place(spotty_pants(), scale=0.7) + _pegs(-12, 12),
        )
        svg += place(garments[index % 3], x, 112 - ((x - 700) / 135) ** 2, 0.95, jitter.spread(7))
    svg += strokes(
        ("470,176 530,190 596,176", "786,174 850,188 916,174", "1116,160 1196,176 1280,160"),
        ROPE,
        2.4,
    )
    svg += "".join(
        ring(x, y, 4, 4, BRASS, 3)
        for x, y in ((468, 175), (598, 175), (784, 173), (918, 173), (1114, 159))
    )
    canvas.paint(svg, form=3, form_strength=0.3, drop=4, mottle=0.015)


def paint_ghost(canvas: Canvas) -> None:
    """Pegged out by the arms, and not pleased."""
    hem = "38,112! 25,104 14,118 0,106 -13,118 -25,104 -38,112!"
    sheet = blob(f"0,10 22,18 30,44 31,80 {hem} -31,80 -30,44 -22,18", WHITE)
    sheet += both_sides(
        limb("22,62,18 38,38,15 38,-4,11", WHITE) + line("14,84 17,102", "#c4d0ec", 2)
    )
    eye = blob("4,42! 20,39! 19,50 12,55 5,50", INK) + ellipse(14, 45, 2.2, 2.2, WHITE)
    face = both_sides(eye + ellipse(20, 61, 6, 4, PINK)) + line("-8,70 0,65 8,70", INK, 2.4)
    drips = "".join(
        place(droplet("#3888d8"), x, y, 1.1) for x, y in ((14, 130), (-14, 136), (38, 124))
    )
    hang(canvas, sheet + face + _pegs(-38, 38) + drips, 530, 186)


def paint_long_johns(canvas: Canvas) -> None:
    """A dragon's: with wings, a tail and a scorch."""
    red, rib = "#ec5860", "#ffe8d0"
    wing = blob("20,30! 44,34 68,62! 52,60 50,80! 38,70 28,86!", "#b83c58")
    tail = limb("0,116,30 8,160,20 -6,192,15 -34,200,10", red) + polygon(
        "-30,186 -58,200 -30,214", rib
    )
    tail += "".join(
        leaf(x, y, 17, turn, BRASS, 0.4)
        for x, y, turn in ((14, 162, 10), (7, 182, 35), (-6, 197, 70))
    )
    half = limb("20,10,24 48,10,19 60,34,15", red) + line("54,38 67,33", rib, 7)
    half += limb("18,104,36 36,134,27 42,160,21", red) + line("32,163 52,159", rib, 8)
    suit = blob("-28,-2! -12,-2! 0,8 12,-2! 28,-2! 30,40 40,90 28,122 -28,122 -40,90 -30,40", red)
    suit += line("-12,0 0,9 12,0", rib, 5) + "".join(ellipse(0, y, 3, 3, rib) for y in (22, 36, 50))
    suit += slab(-20, 80, 40, 30, "#ff9488", 8) + both_sides(ellipse(14, 84, 3, 3, rib))
    suit += star(16, 58, 15, "#683040", tips=7, waist=0.6) + star(
        16, 58, 8, "#98c8ec", tips=6, waist=0.6
    )
    hang(canvas, tail + both_sides(wing + half) + suit + _pegs(-40, -20, 20, 40), 1196, 173, 0.97)


def ram_head() -> Svg:
    """Centred on the origin, and trying to look as if nothing were the matter."""
    curl = "8,-18,12 22,-26,12 34,-16,10 32,-2,8 22,-1,5 23,-11,2"
    horn = limb(curl, "#b87840") + line("16,-25 26,-25 33,-17", "#f0c880", 2)
    head = both_sides(horn) + blob("0,-22 17,-13 15,10 8,25 -8,25 -15,10 -17,-13", "#e0d8d8")
    head += (
        eyes(0, -5, 6.5, 0.8)
        + polygon("-4,7 4,7 0,12", FACE)
        + line("-6,17 -2,15 2,18 6,15", FACE, 1.6)
    )
    return head + "".join(ellipse(x, y, 7, 6, WHITE) for x, y in ((-10, -20), (0, -23), (10, -20)))


def paint_sheep(canvas: Canvas) -> None:
    """Waiting in a towel for its fleece to dry."""
    fleece = both_sides(line("16,66 20,92", "#f0e4d0", 13) + line("26,16 38,48", "#f0e4d0", 13))
    fleece += "".join(
        puff(x, y, 20, WHITE)
        for x, y in ((-14, 18), (14, 18), (-16, 42), (16, 42), (-12, 62), (12, 62))
    )
    fleece += "".join(
        place(line("-4,2 -2,-4 4,-2 2,3", "#c8c0d8", 1.6), x, y)
        for x, y in ((-18, 22), (17, 30), (-15, 50), (16, 60))
    )
    fleece += (
        ellipse(0, 5, 12, 6, "#b8a8c0")
        + line("0,12 0,70", "#8c90a8", 3)
        + slab(-2, 20, 4, 9, BRASS)
    )
    hang(canvas, fleece + _pegs(-22, 22), 850, 186)
    skin = "#ffc0b8"
    sheep = both_sides(line("11,-40 5,-22 12,-5", skin, 7) + slab(7, -6, 12, 6, FACE))
    sheep += ellipse(0, -70, 19, 32, skin)
    sheep += striped(blob("-21,-66! 21,-66! 25,-32! -25,-34!", WHITE), ("#ffd060", WHITE), 7, 90)
    sheep += both_sides(line("15,-92 28,-80 23,-66", skin, 7) + ellipse(22, -64, 4, 5, FACE))
    head = ram_head() + both_sides(ellipse(11, 7, 5, 3.5, "#ff7888"))
    stand(canvas, sheep + place(head, 0, -116, angle=-6), 850, 488, 30, 1.1)


def paint_sock_eater(canvas: Canvas) -> None:
    """Where the other sock goes."""
    wicker, fur = "#e0b070", "#78c060"
    shape = polygon("-42,-56 42,-56 34,0 -34,0", wicker)
    weave = "".join(
        line([(x + y % 2 * 8, y), (x + 9 + y % 2 * 8, y)], "#b07848", 3)
        for y in range(-50, 0, 9)
        for x in range(-48, 44, 16)
    )
    beast = star(0, -66, 39, fur, tips=15, waist=0.85) + eyes(0, -84, 8, 0.7)
    beast += ellipse(0, -65, 21, 7, INK)
    lid = place(
        blob("-44,0! -30,-11 30,-11 44,0!", wicker) + ring(0, -14, 8, 5, "#b07848", 3),
        -4,
        -98,
        angle=-9,
    )
    meal = place(sock((SCARLET, WHITE)), 4, -66, 1.05, -12) + both_sides(
        polygon("4,-72 15,-71 10,-61", WHITE)
    )
    paws = both_sides(ellipse(31, -54, 9, 7, fur))
    stand(
        canvas,
        beast + shape + clip(shape, weave) + slab(-43, -58, 86, 5, "#c89058") + lid + meal + paws,
        196,
        492,
        44,
        0.98,
    )
