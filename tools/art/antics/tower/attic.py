"""What the things at the top of the tower get up to."""

from tools.art.kit import (
    STENCIL,
    TOON,
    Act,
    Box,
    Canvas,
    Performer,
    blob,
    clip,
    ellipse,
    leaf,
    line,
    painted,
    place,
    polygon,
    rectangle,
    ring,
)
from tools.art.pieces.bakes import cupcake
from tools.art.pieces.basics import BRASS, CREAM, INK, both_sides, slab
from tools.art.pieces.critters import eyes, mouse
from tools.art.pieces.inscriptions import glyph
from tools.art.pieces.slapstick import bold_dashes, lumpy_puff
from tools.art.pieces.solid import paint_marks
from tools.art.rooms.tower import bookwork, study

GREEN = "#78c858"


def _paint_meal(canvas: Canvas, moment: int) -> None:
    """He eats a page, and it repeats on him."""
    gape, nod, girth = ((0.6, 40, 9), (0.2, 26, 11), (0, 0, 13), (1, -14, 10), (0.8, -8, 9))[moment]
    page = place(slab(-10, -13, 20, 26 - 12 * moment, CREAM, 1), 26, -10, angle=30) * (moment < 2)
    bookwork.paint_bookworm(canvas, page + bookwork.bookworm(gape, nod, girth))
    if moment > 2:
        reach = moment - 2
        spots = zip("ABC", ((26, -12), (36, 2), (24, 16)), strict=True)
        letters = (
            place(
                glyph(letter, INK, 6) + glyph(letter, "#ffe070", 3.4),
                312 + x * reach,
                160 + y * reach,
                0.5 + 0.3 * reach,
                y,
            )
            for letter, (x, y) in spots
        )
        paint_marks(canvas, "".join(letters))


def _paint_butterfly(canvas: Canvas, moment: tuple[float, float]) -> None:
    """His wings are an open book, and only just work."""
    lift, flap = moment
    wing = place(slab(4, -20, 32, 34, "#c8485c", 3) + slab(4, -17, 28, 28, CREAM, 1), angle=flap)
    bookwork.paint_bookworm(
        canvas, place(place(both_sides(wing), 6, -22) + bookwork.bookworm(0.5), 0, -lift)
    )


def _paint_frog(canvas: Canvas, moment: tuple[float, float]) -> None:
    """He lives under the crown, in hope."""
    rise, pucker = moment
    x, y = bookwork.CROWN
    frog = (
        ellipse(0, -12, 21, 15, GREEN)
        + both_sides(ellipse(8, -25, 8, 8, GREEN))
        + eyes(0, -25, 5.6)
    )
    lips = both_sides(ellipse(3, -2, 6, 4, "#f04868")) + ellipse(0, 3, 8, 4, "#f04868")
    frog += place(lips, 0, -9, pucker) if pucker else line("-12,-11 0,-6 12,-11", INK, 1.8)
    TOON.paint(
        canvas,
        clip(rectangle(380, 60, 120, y - 58, STENCIL), place(frog, x, y + 32 - rise)),
        glowing=True,
    )
    bookwork.paint_crown(canvas, rise, 8 * pucker)
    if pucker > 1:
        paint_marks(
            canvas,
            place(
                blob("0,-4! 5,-9 10,-5 8,2 0,10! -8,2 -10,-5 -5,-9", "#ff6890"), x + 40, y - 16, 1.3
            ),
        )


def _paint_long_reach(canvas: Canvas, moment: tuple[float, bool]) -> None:
    """It gets so close to the bakery that it comes back with something."""
    length, has_cake = moment
    tubes = "".join(
        slab(
            70,
            -13 + 2.6 * joint,
            length * (joint + 1) / 4,
            26 - 5.2 * joint,
            ("#38508c", BRASS)[joint % 2],
            2,
        )
        for joint in reversed(range(4))
    )
    cake = place(cupcake("#ff90b8"), 84 + length, 14, 1.3, 22) if has_cake else ""
    TOON.paint(canvas, place(tubes + cake, 918, 426, angle=-22), glowing=True)


def _paint_looking_back(canvas: Canvas, glance: float) -> None:
    """Beyond 1, it blinks."""
    eye = ellipse(0, 0, 26, 30, BRASS) + ellipse(0, 0, 22, 26, "#ffffff")
    if glance > 1:
        eye += ellipse(0, 0, 22, 26, "#f0b890") + line("-20,2 0,12 20,2", INK, 3)
    else:
        eye += ellipse(9 * glance, 3, 12, 13, "#38a078") + ellipse(9 * glance, 3, 6, 7, INK)
    TOON.paint(
        canvas, place(eye + bold_dashes(0, 0, 28, (-35, 0, 35), INK), 994, 394), glowing=True
    )


def _paint_spin(canvas: Canvas, moment: int) -> None:
    """It goes so fast that a penguin falls off the bottom."""
    study.paint_globe(canvas, (25, 60, 60, 60)[moment])
    if moment < 2:
        paint_marks(
            canvas, ring(1176, 486, 58, 14, CREAM, 3, angle=16, dashes=("60 50", "30 80")[moment])
        )
        return
    penguin = ellipse(0, 0, 14, 20, "#303858") + ellipse(0, 4, 9, 14, "#ffffff") + eyes(0, -10, 3.8)
    penguin += both_sides(leaf(11, -2, 18, -30, "#303858") + ellipse(7, 20, 6, 3, "#f88828"))
    penguin += polygon("-4,-6 4,-6 0,0", "#f88828")
    x, y, angle = (1140, 546, 140) if moment == 2 else (1112, 590, -8)
    TOON.paint(canvas, place(penguin, x, y, 1.25, angle), glowing=True)


def _paint_licker(canvas: Canvas, moment: tuple[float, float]) -> None:
    """So that is who licked it clean."""
    rise, lick = moment
    tongue = (
        place(ellipse(0, 5, 3, 6, "#f05878"), 0, -20, angle=60 * lick) if abs(lick) == 1 else ""
    )
    culprit = (
        ellipse(0, -6, 15, 13, "#d8c0c0")
        + mouse("#d8c0c0")
        + ellipse(3, -19, 5, 2.4, "#d82c48")
        + tongue
    )
    TOON.paint(
        canvas,
        clip(rectangle(830, 480, 120, 116, STENCIL), place(culprit, 886, 660 - rise, 1.7)),
        glowing=True,
    )
    if lick > 1:
        paint_marks(canvas, lumpy_puff(918, 534, 11) + bold_dashes(886, 548, 34, (-60, -30)))


def performers() -> list[Performer]:
    return [
        Performer(
            "hungry_bookworm",
            (298, 208),
            [
                Act("dine", painted(_paint_meal, range(5)), "01010122223444", 7),
                Act(
                    "flutter",
                    painted(_paint_butterfly, ((0, 0), (14, -34), (24, 20), (34, -34))),
                    "000121232323210",
                    9,
                ),
            ],
            Box(252, 84, 156, 132),
        ),
        Performer(
            "crown_frog",
            (442, 164),
            [
                Act(
                    "kiss",
                    painted(_paint_frog, ((16, 0), (32, 0), (32, 1), (34, 1.6))),
                    "0001112233310",
                    6,
                )
            ],
            Box(402, 70, 104, 94),
        ),
        Performer(
            "spyglass",
            (990, 470),
            [
                Act(
                    "fetch",
                    painted(
                        _paint_long_reach,
                        ((50, False), (110, False), (170, False), (140, True), (30, True)),
                    ),
                    "0122223344444",
                    7,
                ),
                Act("stare", painted(_paint_looking_back, (-1, 1, 2)), "0011002020", 5),
            ],
            Box(960, 300, 204, 130),
        ),
        Performer(
            "standing_globe",
            (1176, 624),
            [Act("spin", painted(_paint_spin, range(4)), "01" * 5 + "22" + "3" * 9, 10)],
            Box(1070, 422, 172, 202),
        ),
        Performer(
            "tin_licker",
            (886, 626),
            [
                Act(
                    "lick",
                    painted(_paint_licker, ((36, 0), (58, -1), (58, 1), (64, 2))),
                    "0001212123330",
                    6,
                )
            ],
            Box(836, 500, 104, 100),
        ),
    ]
