"""The doorbell in close-up, and the gargoyle who has to listen to it."""

from pathlib import Path

from tools.art.cast.cameos.features import AMAZED, HAPPY, felt_mouth, round_eye
from tools.art.kit import (
    TOON,
    Act,
    Box,
    Canvas,
    Performer,
    Svg,
    blob,
    ellipse,
    limb,
    line,
    painted,
    place,
    polygon,
    ring,
    save_performers,
)
from tools.art.pieces.basics import CREAM, INK, both_sides
from tools.art.pieces.slapstick import bold_dashes, lumpy_puff
from tools.art.pieces.solid import paint_marks
from tools.art.rooms.dial import ROOM
from tools.art.rooms.dial.fittings import BELL, teapot
from tools.art.rooms.dial.lodgers import GARGOYLE
from tools.art.rooms.dial.wall import PALE_STONE

_, STONE, PALE = PALE_STONE


def _paint_push(canvas: Canvas, reach: float) -> None:
    x, y = BELL
    TOON.paint(
        canvas,
        ellipse(x, y, 39, 39, "#501838") + ellipse(x, y + 3, 30, 29, "#ff7058"),
        glowing=True,
    )
    paint_marks(canvas, bold_dashes(x, y - 82, reach, (-110, -75, -40, 40, 75, 110), "#ffe070"))


def _paint_face(canvas: Canvas, features: Svg) -> None:
    """Over his usual one, which is part of the wall."""
    blank = blob("0,-34 30,-28 35,6 30,36 0,46 -30,36 -35,6 -30,-28", STONE)
    nose = ellipse(0, 10, 14, 10, PALE) + both_sides(ellipse(6, 13, 3, 2.4, INK))
    canvas.paint(place(blank + features + nose, *GARGOYLE), mottle=0, wobble=0)


def _paint_wince(canvas: Canvas, fling: float) -> None:
    """The noise gets in under his earmuffs, and comes out as steam."""
    stare = "".join(
        round_eye(15 * side, -12, 11 + side * fling, STONE, False, 0, AMAZED) for side in (-1, 1)
    )
    teeth = ellipse(0, 32, 24, 9, INK) + ellipse(0, 32, 22, 7, CREAM)
    teeth += line("-22,32 -14,29! -7,35! 0,29! 7,35! 14,29! 22,32", INK, 1.6)
    _paint_face(canvas, stare + teeth)
    steam = lumpy_puff(80 + 3 * fling, -4 - 3 * fling, 15 + fling) + bold_dashes(
        40, 0, 44, (20, 150)
    )
    paint_marks(canvas, place(both_sides(steam), *GARGOYLE))


def _paint_teatime(canvas: Canvas, tip: float) -> None:
    eyes = "".join(round_eye(x, -9, 11.5, STONE, False, 0, HAPPY) for x in (-13, 13))
    _paint_face(
        canvas,
        eyes + felt_mouth(0, 23, 25, 0.8, HAPPY) + both_sides(ellipse(27, 10, 7, 5, "#ff90b8")),
    )
    pot = teapot("#ffd868") + line("-26,4 0,10 26,4", "#e04858", 5)
    cup = ring(22, -4, 8, 8, CREAM, 4) + blob("-20,-16! 20,-16! 12,10 -12,10", CREAM)
    cup += polygon("-28,11 28,11 18,16 -18,16", CREAM) + ellipse(0, -16, 19, 4, "#a05828")
    tea = limb("-44,22,5 -28,36,6 -22,70,5", "#c87838") if tip > 20 else ""
    things = tea + place(pot, -92, 12, 0.95, tip) + place(cup, -20, 84)
    TOON.paint(canvas, place(things, *GARGOYLE), glowing=True)


def performers() -> list[Performer]:
    return [
        Performer(
            "bell_push",
            BELL,
            [Act("ring", painted(_paint_push, (30, 42)), "01" * 4, 9)],
            Box(1080, 384, 144, 194),
        ),
        Performer(
            "doorkeeper",
            (216, 300),
            [
                Act("wince", painted(_paint_wince, (-3, 3)), "01" * 6, 12),
                Act("teatime", painted(_paint_teatime, (0, 36)), "0111", 3, holds=True),
            ],
            Box(60, 150, 266, 164),
        ),
    ]


def build(assets: Path) -> None:
    save_performers(ROOM.without_grain(), performers(), assets)
