"""What the story sets moving in the great hall: the winch, and two small fires."""

from tools.art.cast.smoulder.breath import SMOKE
from tools.art.kit import Act, Box, Canvas, Performer, painted, place, ring
from tools.art.pieces.furnishings import flame
from tools.art.pieces.slapstick import bold_dashes, lumpy_puff
from tools.art.pieces.solid import paint_marks
from tools.art.rooms.great_hall import LEVER, ways


def _paint_winch(canvas: Canvas, moment: tuple[float, float]) -> None:
    lever, turn = moment
    ways.paint_wheel(canvas, turn)
    ways.paint_lever(canvas, lever)
    if turn:
        paint_marks(
            canvas,
            bold_dashes(
                *ways.WHEEL, 62, [turn * 2 + at for at in (-130, -90, -50, -10)], "#ffe070"
            ),
        )


def _paint_smoke_ring(canvas: Canvas, age: float) -> None:
    """All that is left of his fire."""
    x, y = 1118 - 50 * age, 430 - 110 * age
    paint_marks(canvas, ring(x, y, 10 + 24 * age, 6 + 12 * age, SMOKE, 9 - 5 * age, angle=-20))


def _paint_singe(canvas: Canvas, phase: float) -> None:
    paint_marks(
        canvas,
        place(flame(phase), 1268, 590, 1.1)
        + lumpy_puff(1272, 516 - 20 * phase, 8 + 6 * phase, SMOKE),
    )


def performers() -> list[Performer]:
    return [
        Performer(
            "lever_up",
            LEVER.foot,
            [
                Act(
                    "throw",
                    painted(
                        _paint_winch,
                        ((32, 0), (88, 0), (ways.LEVER_DOWN, 8), (ways.LEVER_DOWN, 38)),
                    ),
                    "0001" + "23" * 5,
                    9,
                )
            ],
            Box(214, 360, 250, 216),
        ),
        Performer(
            "smoke_ring",
            (1118, 590),
            [Act("rise", painted(_paint_smoke_ring, (0, 0.25, 0.5, 0.75, 1)), fps=4)],
            Box(1020, 290, 130, 160),
        ),
        Performer(
            "singed_cushion",
            (1268, 610),
            [Act("burn", painted(_paint_singe, (0, 0.33, 0.66)), "012" * 6, 9)],
            Box(1236, 480, 70, 124),
        ),
    ]
