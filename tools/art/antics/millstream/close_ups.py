"""Mrs Crumb watching the measuring, and the lever of the sluices."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from tools.art.antics.millstream.flipbook import Gag, popping_up, save_cast
from tools.art.cast.rig.pose import Face
from tools.art.kit import Box, Painter, Performer
from tools.art.rooms import measuring, sluices
from tools.art.rooms.measuring.kitchen import CRUMB_BOX, WATCHING, paint_crumb
from tools.art.rooms.sluices import lever


def _crumb(face: Face, tilt: float, flounce: float = 0, peg_flown: float = 0) -> Painter:
    pose = replace(WATCHING, face=face, tilt=tilt, flounce=flounce)
    return partial(paint_crumb, pose=pose, peg_flown=peg_flown)


def pegged_crumb() -> Performer:
    tickled = _crumb(Face("shut", "gasp", 4, 4), -16)
    sneezing = _crumb(Face("screwed", "wail"), 8, 5, peg_flown=44)
    return popping_up(
        "pegged_crumb",
        CRUMB_BOX.foot,
        Box(550, 60, 400, 290),
        Gag("pleased", [_crumb(Face("happy", "laugh", 3), -8, 1)], "0" * 12),
        Gag("doubtful", [_crumb(Face("open", "fret", 0, 5, (0.4, 1)), 4)], "0" * 12),
        Gag("tickled", [tickled], "0" * 9),
        Gag("sneeze", [sneezing]),
    )


def sluice_lever() -> Performer:
    pulled = Gag("pulled", [partial(lever.paint, pulled=True)])
    return popping_up("sluice_lever", lever.BOX.foot, lever.BOX, pulled)


def build(assets: Path) -> None:
    save_cast(measuring.ROOM, [pegged_crumb()], assets)
    save_cast(sluices.ROOM, [sluice_lever()], assets)
