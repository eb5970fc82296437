"""What the dragon's belongings get up to."""

import math

from tools.art.cast.smoulder.breath import SMOKE
from tools.art.kit import (
    STENCIL,
    TOON,
    Act,
    Box,
    Canvas,
    Performer,
    Svg,
    blob,
    clip,
    ellipse,
    limb,
    line,
    painted,
    place,
    rectangle,
    ring,
)
from tools.art.pieces.basics import CREAM, INK, OAK, both_sides, slab, strokes
from tools.art.pieces.critters import PINK, eyes, mouse
from tools.art.pieces.furnishings import droplet, flame
from tools.art.pieces.slapstick import lumpy_puff
from tools.art.pieces.solid import paint_marks
from tools.art.rooms.great_hall import comforts, hangings

TAPESTRY = rectangle(260, 136, 124, 168, STENCIL)
BUTTON_EYE = (1098, 343)
# The knight: how far he is from his place, his stride, and whether his seat is alight.
FLIGHT = (
    (0, 0, 1, 0),
    (0, -42, -1, 1),
    (-34, -6, 1, 1),
    (-90, 0, 1, 0),
    (74, 0, -1, 1),
    (36, -8, 1, 1),
)
# The sheep: where it is, and its angle.
JUMP = ((1296, 190, -30), (1336, 128, -24), (1388, 104, 0), (1440, 128, 26), (1478, 190, 40))


def _paint_knight(canvas: Canvas, moment: tuple[int, int, int, int]) -> None:
    across, down, stride, burning = moment
    x, y = hangings.KNIGHT[0] + across, hangings.KNIGHT[1] + down
    TOON.paint(
        canvas, clip(TAPESTRY, place(hangings.fleeing_knight(stride), x, y, 1.1, -8 - 10 * burning))
    )
    fire = (
        place(flame(stride / 4), x + 14, y + 14, 0.8, 50)
        if burning
        else place(flame(0), 356, 268, 0.9, -60)
    )
    paint_marks(canvas, clip(TAPESTRY, fire))


def _paint_sock_mouse(canvas: Canvas, moment: int) -> None:
    """He has been in there too long."""
    rise, angle, fur = (
        (14, 0, "#e8d8d8"),
        (40, 0, "#e8d8d8"),
        (42, 12, "#a0e070"),
        (40, -12, "#a0e070"),
        (34, -84, "#a0e070"),
    )[moment]
    peg = place(slab(-2, -9, 4, 14, OAK[2], 2), 0, -24, angle=70) if moment > 1 else ""
    lodger = place(mouse(fur) + peg, 716, 296 - rise, 1.5, angle)
    TOON.paint(
        canvas,
        clip(rectangle(600, 150, 200, 110 if moment < 4 else 150, STENCIL), lodger),
        glowing=True,
    )
    sway = 6 if moment % 2 else -6
    whiff = [[(x, 310), (x + sway, 294), (x - sway, 276), (x + sway, 260)] for x in (672, 688, 746)]
    paint_marks(canvas, strokes(whiff, "#b0f060", 3.4))


def _marshmallow(x: float, y: float, angle: float) -> Svg:
    arms = both_sides(line("10,0 18,-12", "#fff4f0", 3.4))
    trunks = slab(-10, 6, 20, 5, "#e04858", 3)
    return place(
        arms + slab(-10, -12, 20, 22, "#fff4f0", 7) + trunks + eyes(0, -4, 3.8), x, y, 1.25, angle
    )


def _paint_diver(canvas: Canvas, age: float) -> None:
    """Beyond 1 is the splash."""
    if age <= 1:
        TOON.paint(
            canvas,
            _marshmallow(556 + 20 * age, 538 - 400 * age * (1 - age), 540 * age),
            glowing=True,
        )
        return
    drop = place(droplet("#a86040"), 0, -36 * age, 3.4 - age)
    splash = "".join(place(drop, 572, 560, angle=turn) for turn in range(-50, 51, 25))
    TOON.paint(
        canvas,
        splash + blob("546,558! 540,534! 558,546! 572,522! 584,546! 604,534! 598,558!", "#8c4c30"),
    )


def _paint_shark(canvas: Canvas, x: float) -> None:
    """At 0 it comes up to see who is there."""
    if x:
        TOON.paint(
            canvas,
            place(blob("-10,0! -2,-16 12,-26! 8,-12 12,0!", "#88b0d0"), 570 + x, 562, mirror=x > 0),
            glowing=True,
        )
        return
    shark = blob("-24,0! -20,-38 0,-66! 20,-38 24,0!", "#88b0d0") + ellipse(
        0, -20, 16, 14, "#6c1e34"
    )
    shark += line("-14,-27 -9,-21! -5,-31! 0,-23! 5,-31! 9,-21! 14,-27", "#ffffff", 2.6) + eyes(
        0, -43, 5
    )
    TOON.paint(canvas, place(shark + slab(-6, -16, 12, 8, "#ffb8c8", 5), 570, 562), glowing=True)


def _paint_springy_eye(canvas: Canvas, reach: tuple[float, float]) -> None:
    x, y = BUTTON_EYE
    coils = "".join(
        ring(
            x + reach[0] * share / 7,
            y + reach[1] * share / 7,
            4,
            9,
            "#e8e8f4",
            2.2,
            angle=math.degrees(math.atan(reach[1] / reach[0])),
        )
        for share in range(7)
    )
    button = ellipse(0, 0, 15, 15, "#48a0b8") + strokes(("-5,-5 5,5", "5,-5 -5,5"), CREAM, 2.4)
    TOON.paint(
        canvas,
        ellipse(x, y, 11, 11, INK) + coils + place(button, x + reach[0], y + reach[1]),
        glowing=True,
    )


def _paint_bow_tie(canvas: Canvas, turn: float) -> None:
    x, y = comforts.TEDDY[0] + 2, comforts.TEDDY[1] - 120
    bow = both_sides(blob("0,0! 44,-18 50,2 42,20", "#e83850")) + ellipse(0, 0, 9, 9, "#ffd868")
    paint_marks(
        canvas,
        ellipse(x, y, 44, 44, "#f07880") + ring(x, y, 54, 54, CREAM, 3, angle=turn, dashes="44 40"),
    )
    TOON.paint(canvas, place(bow, x, y, angle=turn), glowing=True)


def _sheep(*, stuck: bool = False) -> Svg:
    legs = strokes(("-12,8 -26,22", "-6,10 -14,26", "10,10 22,24", "14,6 30,16"), "#584868", 4)
    face = ellipse(25, -8, 11, 9, "#584868") + limb("18,-14,5 10,-22,6 6,-22,1", PINK)
    return legs + lumpy_puff(0, 0, 24, "#ffffff") + face + eyes(26, -12, 4.6 if stuck else 3.2, 0.6)


def _paint_sheep(canvas: Canvas, moment: tuple[float, float, float]) -> None:
    x, y, angle = moment
    is_stuck = abs(angle) > 50
    TOON.paint(canvas, place(_sheep(stuck=is_stuck), x, y, 1.1, angle), glowing=True)


def _paint_toast(canvas: Canvas, height: float) -> None:
    """It goes up golden. Below 0, it is on its way down again, and is not."""
    crust, crumb = ("#b87030", "#ffe0a0") if height > 0 else ("#201420", "#483038")
    outline = "-18,20! -18,-6! -23,-16 -10,-23 10,-23 23,-16 18,-6! 18,20!"
    slice_ = blob(outline, crust) + place(blob(outline, crumb), scale=0.78) + eyes(0, -6, 4.6)
    slice_ += line("-7,6 0,11 7,6", INK, 2) if height > 0 else ellipse(0, 9, 4, 5, CREAM)
    y = 450 - abs(height)
    smoke = lumpy_puff(850, y - 48, 13, SMOKE) if height < 0 else ""
    TOON.paint(
        canvas,
        smoke
        + place(slice_, 822, y, 1.2, -height / 9)
        + place(slice_, 880, y + 8, 1.2, height / 7),
        glowing=True,
    )


def performers() -> list[Performer]:
    return [
        Performer(
            "woven_knight",
            (304, 292),
            [Act("flee", painted(_paint_knight, FLIGHT), "000111" + "2345" * 3, 9)],
            Box(256, 132, 132, 176),
        ),
        Performer(
            "sock_mouse",
            (716, 330),
            [Act("faint", painted(_paint_sock_mouse, range(5)), "0011123234444", 6)],
            Box(640, 180, 124, 140),
        ),
        Performer(
            "cocoa_bathers",
            (570, 630),
            [
                Act(
                    "dive",
                    painted(_paint_diver, (0, 0.2, 0.4, 0.6, 0.8, 0.95, 1.1, 1.7)),
                    "0001234567",
                    9,
                ),
                Act("shark", painted(_paint_shark, (20, 6, -8, -20, 0)), "0123012344444", 6),
            ],
            Box(506, 406, 130, 164),
        ),
        Performer(
            "teddy_tricks",
            (1082, 526),
            [
                Act(
                    "eye",
                    painted(_paint_springy_eye, ((-30, -14), (-96, -34), (-60, 20), (-40, 58))),
                    "011212323330",
                    10,
                ),
                Act("bow_tie", painted(_paint_bow_tie, (0, 60, 120)), "012" * 6, 14),
            ],
            Box(976, 280, 170, 190),
        ),
        Performer(
            "counted_sheep",
            (1388, 590),
            [
                Act("clear", painted(_paint_sheep, JUMP), "012234" * 2),
                Act(
                    "snag",
                    painted(_paint_sheep, (*JUMP[:2], (1420, 186, 160), (1426, 186, 200))),
                    "01" + "2233" * 3,
                ),
            ],
            Box(1250, 66, 276, 170),
        ),
        Performer(
            "toast",
            (850, 500),
            [Act("pop", painted(_paint_toast, (50, 110, 140, -136, -90, -30)), "012222333345")],
            Box(780, 260, 144, 220),
        ),
    ]
