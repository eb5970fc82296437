"""What comes out of Smoulder, in the coordinates of his head."""

import math

from tools.art.cast.rig.part import Figure, flat, inked
from tools.art.cast.smoulder.head import NOSTRIL
from tools.art.kit import blob, ellipse, fade, limb, place, ring, star

SMOKE = "#e4dcec"
FLAME = (
    "0,0! 30,-12 56,-30 84,-46! 78,-32 108,-38 132,-30! 116,-19 142,-6 156,12! 130,10 134,28"
    " 126,46! 110,30 92,40 70,42! 76,32 44,20"
)


def smoke(phase: float) -> Figure:
    """A wisp from each nostril, whose waves travel upwards and end in a curl."""
    wisps = ""
    for (x, y), size, lag in ((NOSTRIL, 1, 0), ((137, -18), 0.66, 0.4)):
        spine = [
            (
                step * 2 + step * 1.7 * math.sin(step * 1.3 - math.tau * (phase + lag)),
                -step * 13.0,
                2 + step * 1.5,
            )
            for step in range(6)
        ]
        left, top, _ = spine[-1]
        curl = ((4, -16, 9), (18, -21, 7.5), (26, -10, 6), (18, -2, 4), (13, -9, 1))
        spine += [(left + across, top + up, width) for across, up, width in curl]
        wisps += place(inked(limb(spine, SMOKE), SMOKE, width=0.5), x, y, size)
    return [flat(fade(wisps, 0.8))]


def smoke_heart() -> Figure:
    """Kindness makes his smoke go funny."""
    wisp = "0,0,2 5,-14,4 2,-28,6 -14,-44,7 -13,-58,7 -3,-59,6 3,-50,3 3,-50,3"
    wisp += " 9,-61,6 20,-59,7 20,-45,6 4,-28,2"
    return [flat(fade(place(inked(limb(wisp, "#ffd4e4"), SMOKE, width=0.5), *NOSTRIL), 0.9))]


def bubble() -> Figure:
    """It hangs from the nose of someone who is nearly asleep."""
    x, y = NOSTRIL[0] + 20, NOSTRIL[1] - 18
    film = ellipse(x, y, 25, 23, "#c8ecff", 0.5) + ring(x, y, 25, 23, "#f0fcff", 1.8)
    return [flat(film + ellipse(x - 9, y - 10, 7, 3.4, "#ffffff", 0.9, angle=-40))]


def fire(strength: float) -> Figure:
    flame = inked(blob(FLAME, "#f4602c"), "#f4602c")
    flame += place(blob(FLAME, "#ffac34"), 4, 0, 0.78) + place(blob(FLAME, "#fff2a8"), 6, 0, 0.48)
    sparks = star(150, -34, 8, "#ffd848") + star(152, 40, 6, "#ffd848")
    return [flat(place(flame + sparks, 92, 40, strength * 0.9, 16))]
