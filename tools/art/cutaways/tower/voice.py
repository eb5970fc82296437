"""The royal's voice: a speech balloon full of story, which goes down like any other balloon."""

from tools.art.cast.smoulder.palette import RED, TEAL
from tools.art.cutaways.tower.captive import castle
from tools.art.kit import Act, Performer, Svg, blob, ellipse, line, place, polygon
from tools.art.pieces.basics import CREAM, INK, slab, strokes
from tools.art.pieces.slapstick import bold_dashes, puff


def _words(shake: float) -> Svg:
    return strokes(
        ([(x, y + shake * (-1) ** (x // 16)) for x in range(0, 81, 16)] for y in (-30, 0, 30)),
        INK,
        5,
    )


def _balloon(size: float, contents: Svg, *, sagging: bool = False) -> Svg:
    """The tip of its tail is at the origin."""
    skin = ellipse(0, 0, 130, 80, CREAM)
    if sagging:
        skin = blob("-128,20 -96,-56 -40,-44! 10,-72 60,-42! 120,-30 104,62 20,70! -70,84", CREAM)
    return place(
        place(skin + polygon("-10,60 50,180 50,50", CREAM) + contents, -50, -180), scale=size
    )


def _acts() -> list[Act]:
    story = slab(-100, -50, 84, 92, TEAL, 10) + place(castle(), -58, 4, 0.85)
    croak = [
        _balloon(size, story + _words(shake), sagging=True) + puff(-250 * size, -250 * size, 22)
        for size, shake in ((0.8, 10), (0.58, 14), (0.38, 18))
    ]
    squeak = _balloon(0.2, line("-50,0 -20,-26 10,26 50,-10", INK, 14))
    throb = [bold_dashes(84, 30, radius, (70, 90, 110, 250, 270, 290), RED) for radius in (96, 108)]
    return [
        Act("read", [_balloon(1, story + _words(shake)) for shake in (3, -3)], fps=4),
        Act("fail", [*croak, squeak], "001122333", 6),
        Act("squeak", [squeak + lines for lines in throb], fps=5),
    ]


VOICE = Performer("lost_voice", (866, 510), _acts(), feet=(896, 716), glowing=True)
