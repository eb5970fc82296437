"""What the things at the top of the tower get up to."""

from pathlib import Path

from tools.art.antics.castle.flipbook import (
    dashes,
    flipbook,
    paint_marks,
    paint_toon,
    puff,
    save_antics,
)
from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Performer,
    blob,
    clip,
    ellipse,
    leaf,
    line,
    place,
    polygon,
    rectangle,
    ring,
)
from tools.art.pieces.bakes import cupcake
from tools.art.pieces.basics import BRASS, CREAM, INK, both_sides, slab
from tools.art.pieces.critters import eyes, mouse
from tools.art.pieces.inscriptions import glyph
from tools.art.rooms.tower import ROOM, bookwork, study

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
    paint_toon(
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
    paint_toon(canvas, place(tubes + cake, 918, 426, angle=-22), glowing=True)


def _paint_looking_back(canvas: Canvas, glance: float) -> None:
    """Beyond 1, it blinks."""
    eye = ellipse(0, 0, 26, 30, BRASS) + ellipse(0, 0, 22, 26, "#ffffff")
    if glance > 1:
        eye += ellipse(0, 0, 22, 26, "#f0b890") + line("-20,2 0,12 20,2", INK, 3)
    else:
        eye += ellipse(9 * glance, 3, 12, 13, "#38a078") + ellipse(9 * glance, 3, 6, 7, INK)
    paint_toon(canvas, place(eye + dashes(0, 0, 28, (-35, 0, 35), INK), 994, 394), glowing=True)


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
    paint_toon(canvas, place(penguin, x, y, 1.25, angle), glowing=True)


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
    paint_toon(
        canvas,
        clip(rectangle(830, 480, 120, 116, STENCIL), place(culprit, 886, 660 - rise, 1.7)),
        glowing=True,
    )
    if lick > 1:
        paint_marks(canvas, puff(918, 534, 11) + dashes(886, 548, 34, (-60, -30)))


PERFORMERS = (
    Performer(
        "hungry_bookworm",
        (298, 208),
        Box(252, 84, 156, 132),
        [
            flipbook("dine", _paint_meal, range(5), (0, 1, 0, 1, 0, 1, 2, 2, 2, 2, 3, 4, 4, 4), 7),
            flipbook(
                "flutter",
                _paint_butterfly,
                ((0, 0), (14, -34), (24, 20), (34, -34)),
                (0, 0, 0, 1, 2, 1, 2, 3, 2, 3, 2, 3, 2, 1, 0),
            ),
        ],
    ),
    Performer(
        "crown_frog",
        (442, 164),
        Box(402, 70, 104, 94),
        [
            flipbook(
                "kiss",
                _paint_frog,
                ((16, 0), (32, 0), (32, 1), (34, 1.6)),
                (0, 0, 0, 1, 1, 1, 2, 2, 3, 3, 3, 1, 0),
                6,
            )
        ],
    ),
    Performer(
        "spyglass",
        (990, 470),
        Box(960, 300, 204, 130),
        [
            flipbook(
                "fetch",
                _paint_long_reach,
                ((50, False), (110, False), (170, False), (140, True), (30, True)),
                (0, 1, 2, 2, 2, 2, 3, 3, 4, 4, 4, 4, 4),
                7,
            ),
            flipbook("stare", _paint_looking_back, (-1, 1, 2), (0, 0, 1, 1, 0, 0, 2, 0, 2, 0), 5),
        ],
    ),
    Performer(
        "standing_globe",
        (1176, 624),
        Box(1070, 422, 172, 202),
        [flipbook("spin", _paint_spin, range(4), (*(0, 1) * 5, 2, 2, *(3,) * 9), 10)],
    ),
    Performer(
        "tin_licker",
        (886, 626),
        Box(836, 500, 104, 100),
        [
            flipbook(
                "lick",
                _paint_licker,
                ((36, 0), (58, -1), (58, 1), (64, 2)),
                (0, 0, 0, 1, 2, 1, 2, 1, 2, 3, 3, 3, 0),
                6,
            )
        ],
    ),
)


def build(assets: Path) -> None:
    save_antics(ROOM, PERFORMERS, assets)
