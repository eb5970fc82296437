"""The soup, the fire and the parcel in Granny's scenes."""

from tools.art.antics.inked import puff, splash
from tools.art.cast.rig.part import inked
from tools.art.kit import Act, Box, Jitter, Performer, Svg, place, polygon
from tools.art.pieces.furnishings import flame
from tools.art.rooms.cottage import CRANK, cooking


def _soup(name: str) -> Act:
    drawings = [splash(0, 0, reach, cooking.SOUP) for reach in (20, 40, 52)]
    return Act(name, (*drawings, ""), "0123", 10, holds=True)


def _flaring() -> Act:
    def blaze(phase: float, size: float) -> Svg:
        return "".join(place(flame(phase + x / 90), x, 0, size, x / 6) for x in (-62, 62))

    return Act("idle", (blaze(0, 1.8), blaze(0.3, 2.8), blaze(0.8, 2.6)), "01212120", 10)


def _wrapping_paper() -> Act:
    def scraps(reach: float) -> Svg:
        jitter, scrap = Jitter("scraps"), polygon("-9,-5 8,-8 5,0 9,7 -7,6", "#d8a868")
        torn = place(inked(scrap, "#d8a868", width=0.6), 0, -reach)
        return "".join(place(torn, 0, 0, jitter.vary(1, 0.3), turn) for turn in range(0, 360, 45))

    return Act("idle", (puff(0, 0, 48) + scraps(44), puff(0, -6, 26) + scraps(60)), "0011")


def performers() -> list[Performer]:
    return [
        Performer(
            "crank_in_soup",
            (1044, 394),
            [_soup("out")],
            Box(974, 316, 140, 94),
            feet=CRANK.foot,
            glowing=True,
        ),
        Performer(
            "soup_splash", (1044, 394), [_soup("idle")], Box(974, 316, 140, 94), glowing=True
        ),
        Performer("hearth_flare", (1030, 510), [_flaring()], Box(890, 340, 280, 180), glowing=True),
        Performer("wrapping_paper", (474, 490), [_wrapping_paper()], Box(384, 400, 180, 180)),
    ]
