"""The bakery's cat and sign, and the bell tower's gargoyle and clock.

Each is painted over its still self in the background, and so only ever grows.
"""

from tools.art.kit import Act, Box, Performer, Svg, blob, ellipse, line, place, polygon, star
from tools.art.pieces.bakes import baguette, pretzel
from tools.art.pieces.basics import BRASS, CREAM, INK, SCARLET, STEEL, both_sides, slab
from tools.art.pieces.critters import eyes, mouse, shut_eyes
from tools.art.pieces.slapstick import fine_dashes, small_puff, spring
from tools.art.rooms.village.bakery import CAT, GINGER, PAINTWORK, cat

FLAVOURS = ("#b8ecd8", "#94603e", "#fff4c8", "#c8a0e8")


def _rise() -> Act:
    """It proves, bakes, and sinks in the middle."""
    steam = "".join(
        line([(x, -100), (x - 6, -110), (x + 4, -120), (x, -130)], "#ffffff", 3.4)
        for x in (-20, 0, 20)
    )
    done = cat(3.1, eyes(0, -3, 5)) + steam
    return Act(
        "rise",
        [cat(1.5), cat(2.2), cat(3.1), done, cat(1.3) + small_puff(-52, -26)],
        "0011222333333144",
    )


def _glare() -> Act:
    """A mouse has made the same mistake."""
    knife = line("10,-14 24,-26", "#94603e", 4) + line("24,-26 42,-40", STEEL, 6)
    diner = mouse() + knife + slab(34, -48, 10, 6, "#ffe060", 2)
    butter = slab(-12, -35, 16, 5, "#ffe060")
    glaring = eyes(0, -3, 5.4, -1) + both_sides(
        polygon("0,-5 14,-13 0,-13", GINGER) + line("1,-4 13,-11", INK, 2)
    )
    hiss = glaring + ellipse(0, 9, 7, 5, INK) + both_sides(polygon("2,5 6,5 4,11", CREAM))
    drawings = [
        place(diner, -78, 24),
        place(diner, -54, 10, angle=8),
        cat(face=glaring) + butter + place(diner, -54, 10),
        cat(1.6, hiss)
        + place(diner, -66, -26, angle=-24)
        + fine_dashes(-70, -52, 22, (-60, -25, 10)),
        cat(face=glaring) + butter + small_puff(-62, 12) + small_puff(-86, 16, 0.6),
    ]
    return Act("glare", drawings, "0001112222333444")


def _sneeze() -> Act:
    """It gets itself straight, and then history repeats itself."""

    def loaf(face: Svg, angle: float, size: float = 1) -> Svg:
        return place(place(baguette(66), 0, 33) + place(face, 0, -16), scale=size, angle=angle)

    tickled = shut_eyes(0, -2) + ellipse(0, 10, 5, 7, INK)
    knotted = place(pretzel(), scale=1.25)
    drawings = [
        loaf(eyes(0, 0, 5) + line("-5,9 0,12 5,9", INK, 1.8), 10),
        loaf(tickled, -14, 1.1),
        loaf(tickled, -34, 1.25),
        place(knotted, scale=1.25, angle=40)
        + small_puff(52, 6, 1.3)
        + small_puff(78, 14, 0.8)
        + fine_dashes(0, 0, 48, (20, 50, 130)),
        place(knotted + eyes(0, -8, 6, 1), angle=-10),
    ]
    board = ellipse(0, 0, 41, 39, PAINTWORK[0])
    return Act("sneeze", [board + each for each in drawings], "00000112223334444")


def _scoops() -> Act:
    """While he hesitates, it grows."""

    def tower(count: int, lean: float) -> Svg:
        return "".join(
            ellipse(lean * n * n, -13 * n, 10, 8.6, FLAVOURS[(n - 1) % 4])
            for n in range(1, count + 1)
        ) + ellipse(lean * (count + 0.6) ** 2, -13 * count - 11, 4, 4, SCARLET)

    splat = blob("6,-8 14,-32 34,-40 52,-26 50,-4 44,-14 38,6 30,-8 20,4 14,-12", FLAVOURS[0])
    splat += blob("16,-30 32,-44 48,-28 36,-20 26,-26", FLAVOURS[1]) + ellipse(
        32, -47, 4, 4, SCARLET
    )
    drawings = [
        tower(1, 0),
        tower(2, 0),
        tower(4, -0.8),
        tower(4, 1.2),
        splat + fine_dashes(30, -20, 30, (-60, 0, 60)),
        splat + eyes(28, -16, 5),
    ]
    return Act("scoops", drawings, "001122332233444555555")


def _lunch() -> Act:
    """Other clocks have a cuckoo."""

    def sandwich(x: float, y: float, gape: float) -> Svg:
        slice_of_bread = slab(-46, -4, 46, 7, "#94502c", 10) + slab(-45, -3, 44, 5, "#fff0c8")
        lettuce = line("0,0 -12,3 -22,-2 -34,3 -48,0", "#78c050", 5) + ellipse(
            -38, 0, 16, 4, SCARLET
        )
        top = place(slice_of_bread + eyes(-16, -12, 6, -0.7), 0, -8, angle=gape)
        jaws = lettuce + top + place(slice_of_bread, 0, 9, angle=-gape / 2)
        return ellipse(0, 0, 29, 29, INK) + spring((0, 0), (x, y), BRASS) + place(jaws, x, y)

    crumbs = star(-118, 34, 6, CREAM) + star(-124, 62, 5, CREAM)
    return Act(
        "lunch",
        [sandwich(20, 2, 0), sandwich(-36, 30, 0), sandwich(-60, 46, 32) + crumbs],
        "001221122112210",
    )


def performers() -> list[Performer]:
    return [
        Performer("loaf_cat", CAT, [_rise(), _glare()], Box(170, 356, 186, 170)),
        Performer("sneezing_loaf", (586, 262), [_sneeze()], Box(530, 190, 160, 130)),
        Performer("ice_cream", (1385, 169), [_scoops()], Box(1354, 90, 110, 96)),
        Performer("lunch_hour", (1564, 164), [_lunch()], Box(1426, 126, 176, 120)),
    ]
