"""Who lives in the tanks, and who would like to get in."""

from tools.art.kit import (
    Canvas,
    Colour,
    Jitter,
    Svg,
    blob,
    clip,
    ellipse,
    leaf,
    limb,
    line,
    mix,
    place,
    polygon,
    ring,
    star,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, SCARLET, both_sides, slab, striped, strokes
from tools.art.pieces.critters import PINK, eyes, shut_eyes
from tools.art.pieces.slapstick import smile
from tools.art.pieces.solid import paint_solid, stand

SCALES = ("#ffa048", "#ffe068", "#ff88a8")


def _fish(colour: Colour) -> Svg:
    """Facing right, 70 px long."""
    fin, body = mix(colour, SCARLET, 0.45), ellipse(0, 0, 27, 19, colour)
    svg = blob("-20,0! -42,-17! -37,0 -42,17!", fin) + blob("-14,-14! -6,-28 12,-16!", fin) + body
    svg += clip(body, strokes(("-14,-20 -11,0 -14,20", "0,-20 3,0 0,20"), CREAM, 5)) + leaf(
        4, 6, 16, 130, fin
    )
    return (
        svg
        + ellipse(15, -5, 6, 6.5, "#ffffff")
        + ellipse(17, -5, 3, 3.5, INK)
        + line("16,7 21,9 25,6", INK, 1.6)
    )


def paint_shoals(canvas: Canvas) -> None:
    jitter, svg = Jitter("shoals"), ""
    for index, (x, y) in enumerate(((350, 250), (690, 300), (1010, 240))):
        for slot in range(6):
            at = (
                x + (slot % 3 - 1) * 56 + jitter.spread(12),
                y + slot // 3 * 56 + jitter.spread(18) - 28,
            )
            svg += place(
                _fish(SCALES[index]),
                *at,
                jitter.uniform(0.4, 0.6),
                jitter.spread(12),
                mirror=index == 1,
            )
    svg += "".join(
        place(_fish(SCALES[1]), x, 130 + jitter.spread(10), 0.36)
        for x in (300, 340, 380, 420, 960, 1000, 1044)
    )
    # A shark, in disguise among them.
    shark = blob(
        "-76,-20! -58,-4! -10,-20 40,-18 72,0! 40,18 -10,18 -58,6! -72,20! -68,0", "#7890b8"
    )
    shark += (
        blob("-16,-18! -12,-38! 14,-18!", "#7890b8")
        + leaf(4, 10, 28, 135, "#5870a0")
        + eyes(42, -8, 5, 0.8)
    )
    shark += blob("26,4! 62,4! 44,14", CREAM) + "".join(
        line([(x, 4), (x, 10)], INK, 1) for x in (35, 42, 49)
    )
    shark += line("20,-20 17,0 20,18", INK, 1.5) + place(_fish(SCALES[1]), 24, -28, 0.4)
    canvas.paint(svg + place(shark, 690, 134), form=3, form_strength=0.3, mottle=0)


def paint_walkies(canvas: Canvas) -> None:
    """A fish in a bowler hat takes a snail for a walk."""
    hat = (
        blob("-11,0! -10,-13 0,-17 10,-13 11,0!", INK)
        + line("-16,0 16,0", INK, 3.4)
        + line("-10,-4 10,-4", SCARLET)
    )
    walker = line("0,16 -14,60 0,100 22,120", SCARLET, 2) + place(
        _fish(SCALES[0]) + place(hat, 12, -18, angle=14), scale=1.08, angle=10
    )
    paint_solid(canvas, walker, 536, 304)
    snail = limb("-30,-2,2 -4,-5,11 18,-8,12 24,-22,11", "#c8e880") + strokes(
        ("22,-24 18,-36", "26,-24 30,-36"), "#c8e880", 3
    )
    snail += (
        eyes(24, -38, 4.6, 0.6)
        + ellipse(30, -15, 3, 6, PINK, angle=-25)
        + line("16,-17 26,-11", SCARLET, 4)
    )
    snail += ellipse(-6, -22, 19, 18, "#c878d0") + line(
        "-6,-21 0,-24 -7,-31 -16,-21 -5,-11 8,-18", CREAM, 2.4
    )
    paint_solid(canvas, snail, 534, 444, 1.1)


def paint_balloon_seller(canvas: Canvas) -> None:
    """A crab whose balloons are puffer fish, holding their breath."""
    svg = ""
    for x, y, size, colour in (
        (-17, -238, 0.86, SCALES[2]),
        (17, -190, 0.92, "#b8e870"),
        (-12, -134, 1, SCALES[1]),
    ):
        puffer = star(0, 0, 31, mix(colour, SCARLET, 0.3), tips=16, waist=0.72) + ellipse(
            0, 0, 24, 24, colour
        )
        puffer += (
            eyes(0, -7, 6.4, x / 20)
            + both_sides(ellipse(13, 7, 8, 7, "#ff9078"))
            + ring(0, 8, 2.6, 2.6, INK, 2)
        )
        svg += line([(x, y), (x * 0.3 + 12, y / 2), (26, -44)], CREAM, 1.2) + place(
            puffer, x, y, size
        )
    shell = "#f86050"
    claw = line("16,-18 28,-26 27,-36", shell, 4) + blob(
        "27,-32 19,-42 23,-52! 27,-42! 33,-52! 36,-41", shell
    )
    svg += both_sides(
        claw + strokes(("14,-12 28,-10 32,0", "10,-8 21,-5 23,2", "5,-24 6,-34"), shell, 3.4)
    )
    svg += ellipse(0, -16, 21, 13, shell) + eyes(0, -36, 5.4) + smile(0, -17, 8, 5)
    paint_solid(canvas, svg, 850, 442)


def paint_octopus(canvas: Canvas) -> None:
    """Knitting the third of eight socks."""
    skin, wool = "#e888d0", ("#ffe068", SCARLET)
    arms = (
        "-20,20,16 -48,22,12 -58,0,8 -50,-14,3", "20,20,16 48,20,12 58,-4,8 52,-22,4",
        "-16,26,16 -42,56,13 -48,92,11", "16,26,16 42,58,13 46,96,11",
        "-8,28,15 -26,72,11 -24,112,7 -36,126,2", "8,28,15 28,76,11 24,118,7 34,136,2",
    )  # fmt: skip
    svg = "".join(
        limb(arm, mix(skin, "#9050b0", index // 2 * 0.22))
        for index, arm in reversed(list(enumerate(arms)))
    )
    sock = striped(blob("-9,0! 9,0! 9,24 20,30 18,41 2,40 -9,32", INK), wool, 6)
    svg += place(sock, -47, 84, 0.85, mirror=True) + place(sock, 46, 88, 0.85)
    svg += blob("0,-66 32,-52 38,-16 28,26 0,34 -28,26 -38,-16 -32,-52", skin)
    svg += "".join(ellipse(x, y, 4, 3, "#f8b8e8") for x, y in ((-18, -46), (-4, -54), (20, -42)))
    svg += (
        eyes(0, -10, 10, -0.2)
        + both_sides(ring(13, -7, 13, 12, BRASS, 2.4) + ellipse(25, 10, 6, 4, "#ff7098"))
        + smile(0, 13, 8, 5)
    )
    svg += striped(blob("-13,54! 13,54! 14,110 8,150 22,168 10,180 -12,164 -12,110", INK), wool, 9)
    svg += both_sides(
        line("-10,60 36,36", CREAM, 3)
        + ellipse(37, 35, 3.5, 3.5, BRASS)
        + limb("14,26,13 28,38,10 18,47,7", skin)
    )
    svg += line("12,54 44,30 62,0 54,-26", SCARLET, 1.6) + ellipse(52, -34, 12, 12, SCARLET)
    svg += strokes(("43,-40 52,-34 58,-25", "49,-45 58,-38 62,-31"), "#ff9880", 1.5)
    paint_solid(canvas, svg, 1196, 244)


def paint_cat(canvas: Canvas) -> None:
    """Dressed for dinner, with a fish bowl for a helmet."""
    fur = "#f8a858"
    cat = line("-16,-10 -36,-14 -40,-36", fur, 7) + blob("-21,0! -19,-32 0,-48 19,-32 21,0!", fur)
    cat += both_sides(
        blob("3,-4! 14,-7 32,2! 6,4!", "#68d060")
        + line("14,-34 29,-30", fur, 8)
        + line("31,-24 33,-52", CREAM, 2.6)
    )
    cat += (
        leaf(33, -44, 24, -88, CREAM, 0.2)
        + line("-38,-64 -38,-53 -28,-53 -28,-64", CREAM, 1.8)
        + line("-33,-52 -33,-64", CREAM, 1.8)
    )
    cat += polygon("-13,-42 13,-42 0,-16", CREAM) + ellipse(0, -68, 28, 27, "#c0fff0", 0.35)
    cat += (
        both_sides(polygon("5,-78 18,-88 18,-68", fur))
        + ellipse(0, -65, 19, 16, fur)
        + shut_eyes(0, -70, 1.2)
    )
    cat += ellipse(4, -55, 3, 4, "#f86078") + smile(0, -59, 7, 3) + ellipse(0, -63, 2.6, 2, SCARLET)
    cat += ring(0, -68, 28, 27, "#e0fff8", 2) + slab(-15, -44, 30, 3, "#e0fff8")
    stand(canvas, cat, 190, 490, 30, 1.1)
