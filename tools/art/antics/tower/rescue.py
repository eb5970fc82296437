"""The big moments at the top of the tower: the fort, the window, and what is seen through it."""

import math
from dataclasses import replace

from tools.art.cast.rig.likeness import paint_figure
from tools.art.cast.rig.part import moved
from tools.art.cast.rig.pose import Mouth
from tools.art.cast.smoulder.moods import SHY
from tools.art.kit import (
    STENCIL,
    TOON,
    Act,
    Box,
    Canvas,
    Jitter,
    Performer,
    blob,
    clip,
    ellipse,
    limb,
    line,
    painted,
    place,
    polygon,
    rectangle,
    star,
)
from tools.art.pieces.bakes import jam_biscuit
from tools.art.pieces.basics import CREAM, INK, both_sides, slab
from tools.art.pieces.bookish import lying_book, open_book
from tools.art.pieces.critters import eyes
from tools.art.pieces.slapstick import bold_dashes, lumpy_puff
from tools.art.pieces.solid import paint_marks
from tools.art.rooms.lesson.pupil import neck
from tools.art.rooms.tower.flock import paper_bird
from tools.art.rooms.tower.fort import BRICKS, FOOT, MIDDLE
from tools.art.rooms.tower.openings import window_opening

PEEPHOLE = (MIDDLE, FOOT - 131)
DARK = "#281838"
# Where his head is, and his mouth.
PEEPING: list[tuple[float, Mouth]] = [(1290, "smile"), (1236, "smile")]
APPEARING: list[tuple[float, Mouth]] = [(1102, "smile"), (1102, "eh")]


def _paint_peephole(canvas: Canvas, inside: str) -> None:
    paint_marks(canvas, place(slab(-35, -16, 70, 32, DARK, 2) + inside, *PEEPHOLE))


def _paint_suspicion(canvas: Canvas, glance: float) -> None:
    _paint_peephole(
        canvas, eyes(0, 0, 10, glance) + polygon("-30,-14 30,-14 30,-6 0,0 -30,-6", DARK)
    )


def _paint_longing(canvas: Canvas, sway: float) -> None:
    """The smell of jam drifts in."""
    stars = both_sides(star(15, 0, 8 + sway, "#ffe070"))
    _paint_peephole(canvas, eyes(0, 0, 13 + sway, 0) + stars)
    smell = [
        (572 + 18 * step, 462 - 4 * step + 7 * sway * (-1) ** step, 7 - step) for step in range(6)
    ]
    paint_marks(canvas, limb(smell, "#ffe0e8") + place(limb(smell, "#ffe0e8"), -4, -20))


def _paint_snatch(canvas: Canvas, moment: tuple[float, bool]) -> None:
    """A mitten, which might belong to either royal."""
    reach, is_full = moment
    _paint_peephole(canvas, eyes(12, 0, 9, -1))
    x, y = PEEPHOLE[0] - 18 - reach, PEEPHOLE[1] + 4 + reach * 0.16
    arm = line([(PEEPHOLE[0] - 22, PEEPHOLE[1] + 4), (x, y)], "#4c6cb4", 17)
    mitten = (
        ellipse(-12, 0, 17, 13, CREAM)
        + ellipse(-6, -12, 6, 9, CREAM)
        + slab(0, -10, 5, 20, BRICKS[0])
    )
    TOON.paint(
        canvas,
        arm + place(mitten + place(jam_biscuit(), -30, -4, 0.8) * is_full, x, y),
        glowing=True,
    )


def _paint_munching(canvas: Canvas, bite: int) -> None:
    _paint_peephole(canvas, place(both_sides(line("5,4 14,-5 23,4", CREAM, 4)), 0, 4 * bite - 2))
    jitter = Jitter("crumbs", bite)
    crumbs = (
        ellipse(
            PEEPHOLE[0] + jitter.spread(70),
            PEEPHOLE[1] + jitter.uniform(-40, 50),
            4.4,
            3.4,
            "#fff0c0",
        )
        for _ in range(16)
    )
    paint_marks(
        canvas,
        "".join(crumbs) + bold_dashes(*PEEPHOLE, 46, [side * (70 + 30 * bite) for side in (-1, 1)]),
    )


def _paint_avalanche(canvas: Canvas, age: float) -> None:
    """The dust is thickest on the second drawing, and hides the fort as it becomes a heap."""
    size = 96 * min(0.55 + 2 * age, 1.45 - 1.3 * age)
    spots = (
        (-110, -50),
        (0, -44),
        (110, -50),
        (-100, -150),
        (0, -140),
        (104, -156),
        (-50, -216),
        (76, -226),
    )
    for across, down in reversed(spots):
        for colour, drop in (("#c898b8", 10), ("#f8e0d8", 0)):
            paint_marks(
                canvas,
                lumpy_puff(MIDDLE + across * (1 + age / 2), FOOT + down + drop, size, colour),
            )
    books = ""
    for index in range(9):
        jitter, heading = Jitter("flying book", index), math.radians(-170 + 20 * index)
        reach = 120 + 150 * age
        x, y = MIDDLE + reach * math.cos(heading), 440 + reach * math.sin(heading) + 130 * age**2
        book = (
            lying_book(54, 18, jitter, BRICKS)
            if index % 2
            else place(open_book(BRICKS[index % 5]), scale=0.56)
        )
        books += place(book, x, y, angle=jitter.spread(90) + 260 * age)
    paint_marks(canvas, books)


def _paint_nose(canvas: Canvas, moment: tuple[float, Mouth]) -> None:
    """He comes in from the right, and his snout is too long for the window."""
    x, mouth = moment
    posture = replace(SHY.posture, face=replace(SHY.posture.face, mouth=mouth, gaze=(0.6, 0.4)))
    frame = polygon(window_opening(), STENCIL) + rectangle(860, 220, 100, 226, STENCIL)
    above_sill = rectangle(860, 100, 320, 346, STENCIL)
    figure = moved([neck(), *posture.head()], scale=1.3, angle=3)
    framed = [
        replace(part, svg=clip(above_sill, clip(frame, place(part.svg, x, 300, mirror=True))))
        for part in figure
    ]
    paint_figure(canvas, framed, mottle=0)


def _paint_march(canvas: Canvas, step: int) -> None:
    """Far below, saucepans follow a hat."""
    hat = (
        slab(-6, -20, 12, 14, INK, 2)
        + line("-10,-5 10,-5", INK, 3)
        + line("-6,-9 6,-9", "#e04858", 3)
    )
    goose = (
        ellipse(0, 4, 7, 6, "#ffffff")
        + ellipse(0, -2, 4, 5, "#ffffff")
        + polygon("-3,-4 -11,-1 -3,1", "#f88828")
    )
    pan = (
        ellipse(0, 1, 4, 5, "#f0b890")
        + blob("-7,0! -6,-9! 6,-9! 7,0!", "#e8f0ff")
        + line("6,-3 15,-6", INK, 2.2)
    )
    route = ((1098, 366), (1120, 374), (1132, 386), (1112, 394), (1128, 404), (1106, 412))
    marchers = "".join(
        place(pan, x, y - 4 * ((rank + step) % 2), 0.8 + rank / 12)
        for rank, (x, y) in enumerate(route)
    )
    paint_marks(canvas, marchers + place(goose + hat, 1080, 428 - 4 * step, 1.4, 8 * step - 4))


def _paint_invitations(canvas: Canvas, phase: float) -> None:
    """Each bird flies to the place of the next, all the way out of the window."""
    birds = ""
    for stream, start in enumerate((250, 360, 470)):
        for rank in range(8):
            age = (rank + (phase + stream / 3) % 1) / 8
            x, y = 640 + 460 * age, start + (280 - start) * age**0.7 - 40 * math.sin(math.pi * age)
            birds += place(paper_bird(math.sin(age * 50)), x, y, 1.35 - age, -14)
    paint_marks(canvas, birds)


def performers() -> list[Performer]:
    return [
        Performer(
            "fort_dweller",
            (MIDDLE, 574),
            [
                Act("suspect", painted(_paint_suspicion, (-1, 1)), "0001", 3),
                Act("sniff", painted(_paint_longing, (-1, 1)), "01" * 3, 5),
                Act(
                    "snatch",
                    painted(_paint_snatch, ((30, False), (92, False), (92, True), (26, True))),
                    "011223",
                    9,
                ),
                Act("munch", painted(_paint_munching, (0, 1)), "01" * 5, 7),
            ],
            Box(524, 390, 250, 110),
        ),
        Performer(
            "avalanche",
            (MIDDLE, 612),
            [Act("fall", painted(_paint_avalanche, (0, 0.25, 0.6, 0.9)), "01123", 5)],
            Box(380, 170, 620, 440),
        ),
        Performer(
            "shy_nose",
            (1050, 452),
            [
                Act(
                    "peep",
                    painted(_paint_nose, PEEPING),
                    "0011000111",
                    5,
                    holds=True,
                ),
                Act("appear", painted(_paint_nose, APPEARING), "00101", 6),
            ],
            Box(890, 136, 280, 316),
        ),
        Performer(
            "far_march",
            (1100, 440),
            [Act("march", painted(_paint_march, (0, 1)), fps=4)],
            Box(1056, 346, 100, 100),
        ),
        Performer(
            "invitations",
            (880, 590),
            [Act("fly", painted(_paint_invitations, (0, 1 / 3, 2 / 3)), fps=12)],
            Box(596, 180, 530, 320),
        ),
    ]
