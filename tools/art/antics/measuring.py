"""Mrs Crumb watching the measuring."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from tools.art.cast.rig.pose import Face
from tools.art.kit import Act, Box, Painter, Performer
from tools.art.rooms.measuring import ROOM
from tools.art.rooms.measuring.kitchen import CRUMB_BOX, WATCHING, paint_crumb


def _crumb(face: Face, tilt: float, flounce: float = 0, peg_flown: float = 0) -> Painter:
    pose = replace(WATCHING, face=face, tilt=tilt, flounce=flounce)
    return partial(paint_crumb, pose=pose, peg_flown=peg_flown)


def _pegged_crumb() -> Performer:
    tickled = _crumb(Face("shut", "gasp", 4, 4), -16)
    # In the last drawing, the peg has left the picture.
    sneezing = [_crumb(Face("screwed", "wail"), 8, 5, peg_flown) for peg_flown in (44, 200)]
    return Performer(
        "pegged_crumb",
        CRUMB_BOX.foot,
        [
            Act("pleased", [_crumb(Face("happy", "laugh", 3), -8, 1)], "0" * 12, 9),
            Act("doubtful", [_crumb(Face("open", "fret", 0, 5, (0.4, 1)), 4)], "0" * 12, 9),
            Act("tickled", [tickled], "0" * 9, 9),
            Act("sneeze", sneezing, "001", 9, holds=True),
        ],
        Box(550, 60, 400, 290),
    )


def build(assets: Path) -> None:
    _pegged_crumb().save(ROOM.without_grain(), assets)
