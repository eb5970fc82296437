"""Those who live in the orchard: the worm, the marrow, the birds and a rabbit."""

from tools.art.kit import (
    STENCIL,
    Act,
    Box,
    Performer,
    Svg,
    blob,
    clip,
    ellipse,
    limb,
    line,
    place,
    polygon,
    rectangle,
    star,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, SCARLET, both_sides, slab
from tools.art.pieces.critters import PINK, eyes, shut_eyes, snores
from tools.art.pieces.slapstick import fine_dashes, small_puff, spring
from tools.art.rooms.orchard.allotment import MARROW, cabbage, carrot, prize_marrow
from tools.art.rooms.orchard.old_tree import WINDFALL, WORM, apple_house, worm_at_home, worm_head


def _munch() -> Act:
    """He eats himself out of house and home. Luckily, they grow on trees."""
    core = blob("-14,0! -5,-12 -5,-28 -14,-40! 14,-40! 5,-28 5,-12 14,0!", "#fff0c0")
    core += (
        ellipse(0, -40, 16, 4, SCARLET)
        + ellipse(0, -1, 16, 4, SCARLET)
        + ellipse(0, -20, 2, 4, INK)
    )

    def eater(girth: float, x: float, y: float) -> Svg:
        body = limb([(18, -2, 8), (34, -6 - girth / 2, 9 + girth), (x, y, 10)], WORM)
        return (
            body
            + ellipse(34, -4 - girth / 2, girth / 2 + 4, girth / 2 + 4, WORM)
            + place(worm_head(), x, y)
        )

    def eaten(edge: float) -> Svg:
        crumbs = "".join(
            ellipse(edge + x, y, 2.6, 2, CREAM) for x, y in ((4, -56), (16, -62), (-8, -60))
        )
        return core + clip(rectangle(-40, -70, 40 + edge, 80, STENCIL), apple_house()) + crumbs

    full = core + eater(30, 36, -44)
    drawings = [
        eaten(10) + eater(6, 18, -32),
        eaten(-10) + eater(18, 4, -26),
        full,
        full + small_puff(58, -60, 0.8, "#d8f0b0"),
        full + place(apple_house(), 0, -96, squash=1.15),
        place(worm_at_home(), scale=1.12, squash=0.72)
        + fine_dashes(0, -6, 36, (-80, -60, 60, 80), CREAM),
    ]
    return Act("munch", drawings, "001122233322455")


def _grow() -> Act:
    """Each snore makes it bigger, until it wakes itself up."""

    def sleeper(size: float, face: Svg) -> Svg:
        return place(prize_marrow() + place(face, 43, -27), scale=size**0.6, squash=size**0.6)

    asleep = shut_eyes(0, -4, 0.8) + ellipse(1, 6, 3.4, 4.4, INK)
    drawings = [
        sleeper(size, asleep) + place(snores(size % 1), 46, -44 * size)
        for size in (1.05, 1.45, 1.95)
    ]
    drawings.append(
        sleeper(1.95, eyes(0, -5, 6, -0.6)) + fine_dashes(62, -70, 30, (-20, 15, 50), CREAM)
    )
    drawings.append(
        small_puff(-74, -14, 1.1) + small_puff(-96, -26, 0.7) + sleeper(1.2, eyes(0, -4, 4, -1))
    )
    return Act("grow", drawings, "000111002222333444")


def _neighbours() -> Act:
    """The top flat sings, and the middle flat complains."""

    def tit(beak: Svg, x: float = 0, tilt: float = 0) -> Svg:
        head = ellipse(0, 0, 14, 14, "#fffaf0") + blob("-14,-4! 0,-17 14,-4! 0,-7", "#3880d0")
        return place(head + beak, 1 + x, -80, angle=tilt)

    def notes(rise: float) -> Svg:
        note = ellipse(0, 0, 5, 3.6, INK, angle=-20) + line("4,-1 4,-17! 11,-12", INK, 2)
        return "".join(
            place(note, x, y - rise, 1.1, x / 4) for x, y in ((-34, -84), (-54, -104), (36, -100))
        )

    def glove(x: float, y: float, angle: float) -> Svg:
        fist = (
            slab(-7, 8, 14, 6, CREAM)
            + ellipse(0, -3, 13, 14, SCARLET)
            + ellipse(-11, 3, 5, 7, SCARLET)
        )
        return spring((5, -47), (x, y)) + place(fist, x, y, angle=angle)

    song = shut_eyes(0, -5, 0.8) + ellipse(0, 7, 8, 9, "#f09030") + ellipse(0, 7, 5, 6.4, INK)
    dazed = eyes(0, -3, 4, -1) + polygon("-3,4 3,4 0,11", "#f09030")
    stars = star(-26, -100, 9, BRASS, tips=5, waist=0.5) + star(
        6, -108, 7, BRASS, tips=5, waist=0.5
    )
    drawings = [
        tit(song, tilt=-10) + notes(0),
        tit(song, tilt=10) + notes(12),
        tit(song, tilt=-10) + notes(0) + glove(62, -50, 60),
        tit(dazed, -7, -30) + glove(20, -76, -70) + stars,
        tit(dazed, 0, 14) + place(stars, -10, 0, mirror=True),
    ]
    return Act("quarrel", drawings, "001100112223334444")


def _raid() -> Act:
    """One of the cabbages is a disguise."""
    fur = "#e8d8cc"

    def rabbit(rise: float, glance: float, lunch: float) -> Svg:
        ears = both_sides(
            place(ellipse(0, -18, 7, 20, fur) + ellipse(0, -18, 3, 14, PINK), 12, -50, angle=52)
        )
        body = (
            ellipse(0, -6, 30, 26, fur) + ellipse(0, -38, 23, 19, fur) + eyes(0, -43, 5.4, glance)
        )
        body += ellipse(0, -34, 4, 3, PINK) + slab(-3, -29, 6, 6, "#ffffff", 1)
        root = place(
            carrot(0, 0) + polygon([(-5, 0), (5, 0), (0, lunch)], "#f88830"),
            4 + lunch,
            -24,
            angle=90,
        )
        whole = ears + body + root * bool(lunch) + place(cabbage(), 0, -52)
        return clip(rectangle(-90, -120, 180, 123, STENCIL), place(whole, 0, -rise))

    beats = ((-24, -1, 0), (-24, 1, 0), (0, 0, 34), (2, 0, 18), (0, 0, 4))
    return Act("raid", [rabbit(*beat) for beat in beats], "000111000222334444410")


def performers() -> list[Performer]:
    return [
        WINDFALL.performer([_munch()], Box(472, 366, 140, 190)),
        MARROW.performer([_grow()], Box(896, 420, 236, 164)),
        Performer("bird_flats", (458, 352), [_neighbours()], Box(386, 204, 160, 124)),
        Performer("cabbage_thief", (838, 560), [_raid()], Box(784, 462, 130, 108)),
    ]
