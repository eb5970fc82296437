"""One duck in a rubber ring, in three moods."""

import math

from tools.art.kit import Canvas, Svg, blob, ellipse, leaf, limb, line, place
from tools.art.pieces.basics import CREAM, INK, SCARLET, striped
from tools.art.pieces.critters import eyes
from tools.art.pieces.torrent import FOAM

PLACE = (984, 534)
WHITE = "#fffaec"
SHADE = "#d8c8c8"
ORANGE = "#f89428"
GREEN = "#2c8868"


def _body() -> Svg:
    float_ring = blob("-38,-16 -30,-23 0,-17 30,-24 39,-16 32,-3 0,2 -31,-3", INK)
    return (
        blob("-27,-14 -25,-36 -6,-42 18,-38 42,-50! 36,-28 22,-10", WHITE)
        + limb("-14,-34,19 -15,-46,15 -16,-58,16", GREEN)
        + line("-22,-40 -14,-38 -6,-40", CREAM, 3.5)
        + ellipse(-17, -64, 17, 15, GREEN)
        + striped(float_ring, (SCARLET, CREAM), 13, 90)
    )


def paint_bored(canvas: Canvas) -> None:
    """Feet stuck out, chin on wing, eyelids at half mast."""
    face = blob("-28,-63! -48,-60 -52,-54 -40,-52 -26,-54!", ORANGE) + line(
        "-50,-56 -36,-57 -27,-53", "#a85020", 1.2
    )
    for x in (-24, -12):
        face += ellipse(x, -68, 5.6, 6, WHITE) + ellipse(x + 1, -66, 2.4, 2.6, INK)
        face += place(
            blob("-6,0! -4,-5 0,-7 4,-5 6,0!", "#1c6454") + line("-6,0 6,0", INK, 1.6), x, -68
        )
    wing = limb("14,-34,15 -8,-26,13 -24,-32,10 -30,-50,8", SHADE)
    foot = line("0,0 -10,0", ORANGE, 4) + blob(
        "-8,3! -22,-8! -16,-11 -15,-18! -10,-14 -5,-16!", ORANGE
    )
    duck = _body() + wing + face + place(foot, -32, -2) + place(foot, -14, 5)
    canvas.shade(*PLACE, 46, 7)
    canvas.paint(place(duck, *PLACE), form=4, form_strength=0.4, rim=1, drop=2, wobble=0.15)


def paint_alarmed(canvas: Canvas) -> None:
    """She has turned round, and seen the wave."""
    beak = blob("-28,-66! -50,-76 -52,-70 -30,-59! -46,-48 -42,-44 -25,-54!", ORANGE)
    duck = place(_body() + beak + eyes(-17, -72, 8, -1), *PLACE, mirror=True)
    canvas.paint(duck, form=4, form_strength=0.4, rim=1, drop=2, wobble=0.15)


def paint_delighted(canvas: Canvas, phase: float) -> None:
    swing = math.sin(math.tau * phase)
    face = blob("-28,-66! -50,-72 -52,-66 -30,-59! -46,-54 -42,-50 -25,-54!", ORANGE)
    face += "".join(place(line("-4,2 0,-3 4,2", WHITE, 2.2), x, -69) for x in (-22, -10))
    wing = "".join(
        leaf(4, -30, 38 - feather * 5, -70 + feather * 20 + swing * 14, SHADE, 0.22)
        for feather in range(3)
    )
    duck = place(
        _body() + wing + face,
        PLACE[0],
        PLACE[1] - 6 + swing * 2,
        angle=5 * math.cos(math.tau * phase),
    )
    canvas.paint(duck, form=4, form_strength=0.4, rim=1, mottle=0, wobble=0.15)
    canvas.paint(place(line("-44,-6 -24,-1 -8,-4 10,0 28,-4 44,-8", FOAM, 5), *PLACE), mottle=0)
