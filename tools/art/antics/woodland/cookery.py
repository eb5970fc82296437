"""The soup, the fire and the parcel in Granny's scenes."""

from pathlib import Path

from tools.art.antics.woodland.cartoon import (
    puff,
    splash,
)
from tools.art.antics.woodland.flipbook import Flipbook, skit
from tools.art.cast.rig.part import inked
from tools.art.kit import (
    Box,
    Jitter,
    Svg,
    place,
    polygon,
    save_performers,
)
from tools.art.pieces.furnishings import flame
from tools.art.rooms.cottage import CRANK, ROOM, cooking


def _soup(name: str) -> Flipbook:
    drawings = [splash(0, 0, reach, cooking.SOUP) for reach in (20, 40, 52)]
    return Flipbook(name, (*drawings, ""), "0123", 10, holds=True)


def _flaring() -> Flipbook:
    def blaze(phase: float, size: float) -> Svg:
        return "".join(place(flame(phase + x / 90), x, 0, size, x / 6) for x in (-62, 62))

    return Flipbook("idle", (blaze(0, 1.8), blaze(0.3, 2.8), blaze(0.8, 2.6)), "01212120", 10)


def _wrapping_paper() -> Flipbook:
    def scraps(reach: float) -> Svg:
        jitter, scrap = Jitter("scraps"), polygon("-9,-5 8,-8 5,0 9,7 -7,6", "#d8a868")
        torn = place(inked(scrap, "#d8a868", width=0.6), 0, -reach)
        return "".join(place(torn, 0, 0, jitter.vary(1, 0.3), turn) for turn in range(0, 360, 45))

    return Flipbook("idle", (puff(0, 0, 48) + scraps(44), puff(0, -6, 26) + scraps(60)), "0011")


PERFORMERS = (
    skit(
        "crank_in_soup", (1044, 394), Box(974, 316, 140, 94), _soup("out"), prop=CRANK, glowing=True
    ),
    skit("soup_splash", (1044, 394), Box(974, 316, 140, 94), _soup("idle"), glowing=True),
    skit("hearth_flare", (1030, 510), Box(890, 340, 280, 180), _flaring(), glowing=True),
    skit("wrapping_paper", (474, 490), Box(384, 400, 180, 180), _wrapping_paper()),
)


def build(assets: Path) -> None:
    save_performers(ROOM, PERFORMERS, assets)
