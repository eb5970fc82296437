"""The stone face's features, which lie over the blank stone in the Wilds' background."""

from pathlib import Path

from tools.art.cast.cameos.acting import felt_clips
from tools.art.cast.cameos.features import AMAZED, CROSS, SAD, TONGUE, Feeling
from tools.art.cast.cameos.stone_face import MOODS, face, features, stuffed_mouth
from tools.art.cast.rig.part import CREAM, INK, Figure, flat, inked, moved
from tools.art.cast.rig.sheets import save_sheet
from tools.art.kit import Cell, Clip, Svg, ellipse, line, place
from tools.art.pieces.basics import around, strokes
from tools.art.rooms.wilds.stones import SLEEPER_LEAN, SLEEPER_SCALE

CELL = Cell(300, 210, feet=(216, 196))
MOUTH = (-8, -56)


def _tickled(amount: float, feeling: Feeling) -> Figure:
    """Air curls up his nose."""
    wisps = strokes(
        (f"-70,{y} -46,{y + 6} -26,{y - 4} -12,-86" for y in (-96, -84, -72)), CREAM, 2.4
    )
    swollen = features(False, feeling, stuffed_mouth(amount, 1 + 0.3 * amount), 1 + 0.6 * amount)
    return [*moved(swollen, 4 * amount, -8 * amount), flat(wisps)]


def _sneezing(reach: float) -> Figure:
    maw = inked(ellipse(0, -50, 34, 32, INK), INK, ellipse(0, -22, 22, 14, TONGUE))
    billow: Svg = around(ellipse(0, -12, 11, 11, CREAM), 6, reach) + ellipse(0, 0, 12, 12, CREAM)
    gust = "".join(
        line([(-30, -54), (x * reach, y)], CREAM, 3) + place(billow, x * reach, y, reach)
        for x, y in ((-150, -120), (-190, -76), (-140, -40))
    )
    return [*features(True, CROSS, maw, 1.3), flat(gust)]


def build(assets: Path) -> None:
    tickles = [
        _tickled(0.2, AMAZED),
        _tickled(0.6, SAD),
        _tickled(1, SAD._replace(lids=0.7, stare=1.2)),
    ]
    clips = [
        *felt_clips(face, MOODS),
        Clip("tickle_down", tickles[:2], 4, (0, 1, 0, 1)),
        Clip("brink_down", tickles[1:], 8),
        Clip(
            "sneeze_down", [_sneezing(0.6), _sneezing(1)], 8, (0, 1, 0, 1, 1, 1), hands=[MOUTH] * 2
        ),
    ]
    leaning = [
        each.redrawn(lambda figure: moved(figure, 0, 0, SLEEPER_SCALE, SLEEPER_LEAN))
        for each in clips
    ]
    save_sheet(assets, "stone_face", CELL, leaning)
