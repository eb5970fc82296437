"""The reading lesson: a firelit table seen from above, which three maps lay in their own ways.

The maps move and turn the cut-outs, so most are painted round the origin, and the firelight is
painted on the table instead of being the room's.
"""

from functools import partial
from pathlib import Path

from tools.art.kit import Box, Cutout, Grade, Loop, Room, Style
from tools.art.rooms.lesson import blocks, cards, clutter, pupil, reading, table


def _centred(width: int, height: int) -> Box:
    return Box(-width // 2, -height // 2, width, height)


CARD = _centred(260, 220)
ROOM = Room(
    "lesson",
    background=(table.paint_planks, table.paint_scars, table.paint_firelight),
    cutouts=(
        Cutout("block", _centred(128, 128), blocks.paint_block),
        *(
            Cutout(
                f"slots_{count}",
                _centred(count * blocks.PITCH + 60, 200),
                partial(blocks.paint_slots, count=count),
            )
            for count in (3, 4, 6)
        ),
        Cutout("card_bed", CARD, cards.paint_bed),
        Cutout("card_bear", CARD, cards.paint_bear),
        Cutout("card_dragon", CARD, cards.paint_dragon),
        Cutout("teddy", _centred(160, 200), clutter.paint_teddy),
        Cutout("cocoa", _centred(140, 120), clutter.paint_cocoa),
        Cutout("mouse", _centred(112, 120), clutter.paint_mouse),
        Cutout("biscuits", _centred(148, 148), clutter.paint_biscuits),
        Cutout("pencil", _centred(240, 60), clutter.paint_pencil),
    ),
    loops=(
        Loop("candle", _centred(132, 132), 4, clutter.paint_candle),
        Loop("ear_smoke", Box(0, 266, 120, 230), 6, pupil.paint_ear_smoke),
        Loop("tail", Box(440, 480, 180, 120), 6, pupil.paint_tail),
    ),
    style=Style(sun=(-1500, -2000), shadow="#6c3c6c"),
    grade=Grade(vignette=0, bloom=0, grain=0.005),
    size=(1120, 600),
)
HIS_SIDE = Room(
    "his_side",
    background=(reading.paint_backdrop,),
    cutouts=(
        Cutout("book", reading.BOOK_BOX, reading.paint_book),
        Cutout("upper_arm", reading.UPPER_ARM_BOX, reading.paint_upper_arm),
        Cutout("claw", reading.CLAW_BOX, reading.paint_claw),
    ),
    style=ROOM.style,
    grade=Grade(vignette=0, bloom=0, grain=0),
    size=(1120, 630),
)


def build(assets: Path) -> None:
    ROOM.build(assets)
    HIS_SIDE.build(assets)
    pupil.save_pupil(assets)
    reading.save_reading(assets)
