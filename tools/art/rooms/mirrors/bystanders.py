"""Whoever is at the end of a wrong turning, before the light finds them and after."""

from tools.art.kit import (
    Canvas,
    Colour,
    Jitter,
    Svg,
    blob,
    ellipse,
    leaf,
    limb,
    line,
    place,
    ramp,
    ring,
)
from tools.art.pieces.basics import CREAM, INK, SCARLET, both_sides, slab, timber
from tools.art.pieces.critters import PINK, eyes, shut_eyes, sleeping_bat, snores
from tools.art.pieces.nursery import toy_duck
from tools.art.pieces.solid import hang
from tools.art.rooms.cellar.vault.plan import GOLD, MARBLE
from tools.art.rooms.mirrors.plan import CEILING

GREEN, DARK_GREEN, SPINES = "#68c080", "#348868", "#f08858"
COCOA = "#7c4430"
# His nostril lies on the middle row.
DRAGON = (102, 330)
SWEETS = (1004, 204)
BATHROOM = (640, 596)


def _shelf(reach: float) -> Svg:
    return both_sides(timber([(reach - 22, 4, 10), (reach - 22, 24, 6)])) + timber(
        [(-reach, 4, 11), (reach, 4, 11)]
    )


def paint_dragon(canvas: Canvas) -> None:
    """On guard, with his teddy."""
    jitter, bed = Jitter("dragon's bed"), ""
    for _ in range(70):
        x, y = jitter.spread(66), -jitter.uniform(3, 22)
        bed += ellipse(x, y + 2, 8, 4.4, GOLD[0]) + ellipse(
            x, y, 8, 4, ramp(GOLD, jitter.uniform(0.5, 1))
        )
    hang(canvas, _shelf(80) + bed, 96, 364)
    spines = "".join(
        leaf(x, y, 16, angle, SPINES, 0.4)
        for x, y, angle in ((-52, -16, -150), (-42, -30, -125), (-24, -37, -100), (-6, -35, -75))
    )
    body = limb("-44,-4,22 -62,18,15 -56,48,9 -36,60,4", GREEN) + leaf(-40, 59, 18, 10, SPINES, 0.5)
    body += spines + ellipse(-20, -11, 38, 28, GREEN) + ellipse(-32, 13, 14, 7, DARK_GREEN)
    body += blob("-8,-24! -22,-58 -52,-58! -42,-44! -46,-30! -30,-28! -24,-14!", DARK_GREEN)
    teddy = both_sides(ellipse(7, -17, 4, 4, "#c88850") + ellipse(7, 10, 4, 4, "#c88850"))
    teddy += ellipse(0, 3, 8, 9, "#c88850") + ellipse(0, -10, 9, 8, "#e0a868")
    teddy += both_sides(ellipse(3.4, -12, 1.2, 1.2, INK)) + ellipse(0, -8, 1.8, 1.4, INK)
    head = limb("16,-42,8 8,-62,1", CREAM) + limb("36,-42,8 40,-62,1", CREAM)
    head += (
        ellipse(26, -24, 25, 23, GREEN)
        + ellipse(38, -7, 25, 15, "#98dc98")
        + shut_eyes(28, -31, 1.3)
    )
    head += ellipse(44, -11, 2.6, 3, DARK_GREEN) + ellipse(57, -10, 2.6, 3, DARK_GREEN)
    head += line("24,-2 36,3 50,2", DARK_GREEN, 1.8)
    for part in (body, head, place(teddy, -2, 6, 1.1, -12) + ellipse(-13, 9, 10, 5, DARK_GREEN)):
        hang(canvas, part, *DRAGON)


def paint_dragon_awake(canvas: Canvas) -> None:
    canvas.paint(place(eyes(28, -31, 8.5, 0.8), *DRAGON), wobble=0.1, glowing=True)


def paint_snores(canvas: Canvas, phase: float) -> None:
    canvas.paint(place(snores(phase), 152, 280), glowing=True, wobble=0.1)


def paint_chocolate(canvas: Canvas) -> None:
    pile = "".join(
        slab(x - 15, -7 - level * 8, 30, 4, COCOA if (level + x) % 3 == 0 else GOLD[1], 3)
        for x, height in ((12, 6), (46, 4))
        for level in range(height)
    )
    # The nearest is half unwrapped.
    coin = ellipse(0, 0, 23, 23, COCOA) + ring(0, 0, 17, 17, "#a86848", 2)
    coin += blob("-23,2! -12,-3! -5,6! 4,-4! 12,4! 23,-3! 18,16 0,24 -17,17", GOLD[2])
    hang(canvas, _shelf(66) + pile + place(coin, -28, -26, 1.08, 20), *SWEETS)


def paint_melted(canvas: Canvas) -> None:
    goo = blob("-54,-28 -46,-48 -26,-53 -6,-40 0,-10 24,-2 12,8 -30,8 -56,4 -50,-10", COCOA)
    goo += "".join(
        limb([(x, 2, 11), (x, end - 8, 5), (x, end, 7)], COCOA) + ellipse(x, end, 4.4, 5, COCOA)
        for x, end in ((-48, 26), (-28, 36), (-4, 20))
    )
    goo += blob("-56,-14! -44,-24! -36,-14! -24,-24! -14,-14! 0,-20! -6,-4 -28,0 -50,-3", GOLD[2])
    goo += line("-45,-30 -40,-42 -28,-46", "#d8a888", 3)
    canvas.paint(place(goo, *SWEETS), form=3, rim=1.2, wobble=0.15, glowing=True)


def paint_bat(canvas: Canvas) -> None:
    canvas.glow(480, 84, 30, "#c8b8f0", 0.4)
    canvas.paint(
        place(sleeping_bat(), 480, CEILING - 6, 0.7), rim=1.2, drop=3, wobble=0.1, glowing=True
    )


def paint_bat_awake(canvas: Canvas) -> None:
    canvas.paint(eyes(480, 90, 5.5), wobble=0.1, glowing=True)


def paint_sunglasses(canvas: Canvas) -> None:
    """For the piggy bank, whom the map borrows from the vault."""
    lens = blob("1,-5! 14,-5! 12,4 7,6 3,4", INK) + line("5,-2 8,1", CREAM, 1.4)
    canvas.paint(
        place(both_sides(lens) + line("-20,-5 15,-5", INK, 2.4), 166, 462), wobble=0.1, glowing=True
    )


def _bathroom(wall: Colour, face: Svg) -> Svg:
    room = blob("-76,0! -76,-38 -52,-56 0,-59 52,-56 76,-38 76,0!", wall)
    room += "".join(line([(x, -22), (x, 0)], "#ffffff", 1, 0.4) for x in range(-70, 76, 11))
    room += line("-75,-22 75,-22", "#ffffff", 1.5, 0.5) + line("-75,-11 75,-11", "#ffffff", 1, 0.4)
    loo = slab(50, -30, 12, 12, CREAM) + blob("38,-15! 62,-15! 58,-6 58,0! 46,0! 46,-6", CREAM)
    towel = line("-68,-36 -48,-36", GOLD[1], 2) + slab(-63, -36, 10, 17, SCARLET, 2)
    worm = limb("-2,-14,13 2,-26,13 0,-38,15", PINK) + ellipse(0, -38, 11, 10, PINK)
    worm += line("-24,-16 -28,-28 -34,-28", PINK, 6) + face
    cap = blob("-12,-44! -8,-53 8,-53 12,-44!", "#9868d0") + line("-12,-44 12,-44", CREAM, 2)
    suds = "".join(ellipse(x, -19, 6, 5, "#ffffff") for x in range(-28, 14, 8))
    tub = blob("-36,-17! 32,-17! 24,-4 0,-2 -28,-4", MARBLE[2]) + both_sides(
        ellipse(21, -2, 4, 3, GOLD[1])
    )
    return room + loo + towel + worm + cap + suds + place(toy_duck(), 22, -22, 0.34) + tub


def paint_bathroom(canvas: Canvas) -> None:
    humming = shut_eyes(0, -40, 0.7) + ellipse(0, -33, 2, 2, INK)
    canvas.paint(place(_bathroom("#38788c", humming), *BATHROOM), drop=3, wobble=0.1, glowing=True)


def paint_worm_caught(canvas: Canvas) -> None:
    aghast = (
        eyes(0, -39, 4.4) + ellipse(0, -30, 3, 4, INK) + both_sides(ellipse(8, -32, 3, 2, SCARLET))
    )
    canvas.paint(place(_bathroom("#f8d068", aghast), *BATHROOM), wobble=0.1, glowing=True)
