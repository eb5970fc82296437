"""What the residents of the castle gate get up to."""

from tools.art.kit import (
    TOON,
    Act,
    Box,
    Canvas,
    Performer,
    Point,
    blob,
    ellipse,
    limb,
    line,
    painted,
    place,
    polygon,
    rectangle,
    star,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, SCARLET, both_sides, slab
from tools.art.pieces.critters import eyes, mouse
from tools.art.pieces.furnishings import droplet
from tools.art.pieces.slapstick import bold_dashes, lumpy_puff
from tools.art.pieces.solid import paint_marks
from tools.art.rooms.castle_gate import residents

SPRAY = "#a8e8ff"
# The gargoyle's head: where it is from its body, its angle, and how wide its mouth is.
SNEEZE = (
    (0, -33, -8, 0.4),
    (0, -38, -18, 1),
    (0, -24, 6, 0.7),
    (8, -62, 80, 0),
    (4, -66, 150, 0),
    (0, -34, 180, 0),
)
# How far down the monster is, and where that leaves the duck.
DIVE = ((46, (172, 504)), (130, (190, 504)), (130, (208, 504)), (60, (208, 448)), (0, (208, 388)))


def _paint_sneeze(canvas: Canvas, moment: int) -> None:
    x, y, angle, gape = SNEEZE[moment]
    head = place(residents.gargoyle_head(gape), x, y, 1 + 0.15 * gape, angle)
    residents.paint_gargoyle(canvas, head, flap=(8, 24, -24, -10, 0, 0)[moment])
    if moment in (2, 3):
        drop = place(droplet(SPRAY), 0, 22 * moment, 1.3, 180)
        paint_marks(
            canvas, "".join(place(drop, 640, 186, angle=turn) for turn in range(-72, 73, 24))
        )


def _paint_honk(canvas: Canvas, blast: int) -> None:
    hanky = blob("0,-4! 16,4 26,30! 12,26 0,36! -12,26 -26,30! -16,4", "#ffffff")
    hanky += "".join(
        ellipse(x, y, 2.6, 2.6, SCARLET) for x, y in ((-10, 16), (2, 10), (10, 20), (0, 26))
    )
    hanky = place(hanky, 0, 1, 1 + 0.35 * blast, squash=1 - 0.4 * blast)
    head = residents.gargoyle_head(0.3) + hanky + both_sides(ellipse(11, 4, 6, 5, residents.ROCK))
    residents.paint_gargoyle(canvas, place(head, 0, -29 - 5 * blast), flap=26 * blast)
    if blast:
        paint_marks(canvas, lumpy_puff(592, 170, 10) + lumpy_puff(688, 170, 10))


def _paint_lodgers(canvas: Canvas, moment: tuple[float, float]) -> None:
    """There was never a knight in it."""
    lift, lean = moment
    count = round(lift / 36)
    mice = "".join(
        place(mouse("#e8d8d8"), 0, -34 * n, 1.05, mirror=bool(n % 2)) for n in range(count)
    )
    stack = mice + place(residents.helmet(), 0, -lift, 1, 2 * lean)
    residents.paint_sentry(canvas, place(stack, 2, -104, 1, lean))


def _paint_reveille(canvas: Canvas, moment: int) -> None:
    """The bear is the only one who takes the job seriously."""
    head = place(residents.helmet(awake=True), 2, -150, 1, -10) if moment == 3 else ""
    head = place(residents.helmet(awake=True), 2, -106) if moment == 4 else head
    residents.paint_sentry(canvas, head, hugs=False)
    bugle = line("2,-12 20,-18", BRASS, 3) + polygon("16,-17 30,-30 33,-12", BRASS)
    x, y, angle = (1166, 440, -40) if moment == 0 else (1118, 524, -12 * (moment > 1))
    TOON.paint(
        canvas, place(residents.bear() + bugle * bool(moment), x, y, 1.7, angle), glowing=True
    )
    if moment in (2, 3):
        paint_marks(canvas, bold_dashes(1160, 480, 16 * moment - 12, (10, 45, 80)))


def _paint_brushing(canvas: Canvas, stroke: int) -> None:
    """At a `stroke` of 0 it has finished, and shows you."""
    residents.paint_bather(canvas, 0)
    teeth = blob("172,428! 192,430 212,424! 206,442 182,443", "#ffffff")
    teeth += "".join(line([(x, 430), (x, 442)], "#8878b0", 1) for x in (183, 192, 201))
    if not stroke:
        paint_marks(canvas, teeth + star(178, 430, 26, "#fffbd0", waist=0.16))
        return
    brush = line("0,0 74,30", "#ff6878", 7) + place(slab(-14, -13, 26, 10, "#70e0d0", 2), angle=22)
    fin = limb("62,26,10 60,48,11 36,62,13", residents.SCALES)
    TOON.paint(canvas, teeth + place(brush + fin, 194 + 9 * stroke, 442 + 3 * stroke), glowing=True)
    paint_marks(
        canvas,
        lumpy_puff(170, 440 + 4 * stroke, 11, "#ffffff")
        + lumpy_puff(158, 420 - 9 * stroke, 6, "#ffffff"),
    )


def _paint_dive(canvas: Canvas, moment: tuple[float, Point]) -> None:
    residents.paint_bather(canvas, 0, *moment)


def _paint_milk_thief(canvas: Canvas, drunk: float) -> None:
    """Beyond 1, he is full, and says so."""
    level = min(drunk, 1)
    TOON.paint(canvas, rectangle(810, 503, 16, 2 + 36 * level, "#7880b0"))
    girth = 12 + 19 * level
    x, y = 870, 556 - girth
    thief = place(mouse("#e8d8d8"), x, y - girth * 0.4 + 16, 1.2)
    thief += ellipse(x, y + 4, girth, girth * 0.86, "#e8d8d8") + ellipse(
        x, y + 7, girth * 0.6, girth * 0.6, CREAM
    )
    lips = y - girth * 0.4 - 9
    if drunk > 1:
        TOON.paint(canvas, thief + ellipse(x, lips, 6, 5, INK), glowing=True)
        paint_marks(
            canvas,
            lumpy_puff(x - 22, lips - 24, 12, "#ffffff") + bold_dashes(x, lips, 30, (20, 50, 80)),
        )
        return
    straw = [(818, 492), (820, 468), (836, 470), (842, lips - 2), (x - 4, lips + 1)]
    TOON.paint(canvas, thief + line(straw, "#ff6878", 4) + line(straw, CREAM, 1.2), glowing=True)


def _paint_hungry_crown(canvas: Canvas, moment: tuple[float, float, float]) -> None:
    """The crown turns over, and uses its points as teeth."""
    down, angle, eaten = moment
    cloth = slab(-18, 13, 36, 68, residents.BANNER_RED, 2)
    biscuit = residents.arms_biscuit() + rectangle(-18, 44, 36, 36 * eaten, residents.BANNER_RED)
    crumbs = "".join(ellipse(x, 84 + x % 9, 2, 2, "#f8d088") for x in (-13, -4, 6, 14)) * bool(
        eaten
    )
    crown = place(residents.arms_crown(), 0, -28)
    crown = place(crown, angle=angle) + eyes(0, -6 if angle else 4, 4.6)
    picture = cloth + biscuit + crumbs + place(crown, 0, 28 + down, 1 + 0.25 * eaten)
    canvas.paint(place(picture, *residents.BANNER), mottle=0, wobble=0)


def performers() -> list[Performer]:
    return [
        Performer(
            "roof_gargoyle",
            (642, 240),
            [
                Act("sneeze", painted(_paint_sneeze, range(6)), "001112234" + "5" * 7 + "43", 9),
                Act("honk", painted(_paint_honk, (0, 1)), "000111001110", 9),
            ],
            Box(560, 100, 160, 170),
        ),
        Performer(
            "sleeping_sentry",
            (1188, 564),
            [
                Act(
                    "lodgers",
                    painted(_paint_lodgers, ((36, 0), (72, -9), (72, 9))),
                    "000" + "1122" * 3 + "0",
                    9,
                ),
                Act("reveille", painted(_paint_reveille, range(5)), "01112233344440", 7),
            ],
            Box(1090, 290, 180, 274),
        ),
        Performer(
            "monster_bathing",
            (235, 530),
            [
                Act("brush", painted(_paint_brushing, (-1, 1, 0)), "01" * 6 + "2" * 7, 9),
                Act("dive", painted(_paint_dive, DIVE), "0112223" + "4" * 7 + "310", 7),
            ],
            Box(130, 356, 210, 174),
        ),
        Performer(
            "milk_thief",
            (850, 556),
            [Act("guzzle", painted(_paint_milk_thief, (0, 0.35, 0.7, 1, 2)), "001122333444", 5)],
            Box(800, 450, 124, 112),
        ),
        Performer(
            "hungry_crown",
            (412, 400),
            [
                Act(
                    "gobble",
                    painted(
                        _paint_hungry_crown,
                        (
                            (0, 0, 0),
                            (0, 180, 0),
                            (18, 180, 0.3),
                            (10, 180, 0.5),
                            (34, 180, 1),
                            (6, 0, 1),
                        ),
                    ),
                    "0001123234455555",
                    7,
                )
            ],
            Box(380, 296, 64, 98),
        ),
    ]
