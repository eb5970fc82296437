"""What is really on the paper, and not only drawn: cocoa, biscuit, a burn and the seal."""

import math

import numpy as np

from tools.art.cast.paper_bird import WAX
from tools.art.kit import (
    STENCIL,
    Canvas,
    Jitter,
    Svg,
    blob,
    clip,
    ellipse,
    line,
    place,
    polygon,
    rgb,
    ring,
)
from tools.art.kit.canvas import falloff
from tools.art.kit.pixels import MOTTLE, TOOTH, smoothstep
from tools.art.letters.crayon import oval

COCOA_RING = (800, 92)
BISCUIT = (812, 226)
STOLEN_CRUMBS = ((818, 306), (772, 346))
SEAL = (800, 440)
# Where the crayon dragon's snore ends.
SCORCH = (700, 497)
COCOA, DOUGH, CRUST = "#a06840", "#f4c474", "#d08c44"


def paint_cocoa_ring(canvas: Canvas) -> None:
    x, y = COCOA_RING
    canvas.wash(ellipse(x, y, 44, 44, STENCIL), softness=1, strength=0.16, colour=COCOA)
    canvas.wash(ring(x, y, 44, 44, STENCIL, 6), softness=0.7, strength=0.6, colour=COCOA)
    slop = ring(x + 3, y - 2, 45, 44, STENCIL, 3, dashes="90 30 40 60")
    slop += ellipse(x + 48, y - 42, 5, 4, STENCIL) + ellipse(x + 56, y - 30, 2.4, 2.4, STENCIL)
    canvas.wash(slop, softness=0.5, strength=0.5, colour=COCOA)


def paint_scorch(canvas: Canvas) -> None:
    """The drawing of the dragon has burnt a real hole."""
    heat = falloff(canvas.xs - SCORCH[0], (canvas.ys - SCORCH[1]) * 1.25, 25)
    heat = heat * (1 + 0.13 * canvas.noise(MOTTLE) + 0.05 * canvas.noise(TOOTH))
    for colour, low, high in (("#d89850", 0.03, 0.5), ("#503038", 0.4, 0.66)):
        canvas.colour *= 1 - smoothstep(heat, low, high)[..., None] * (1 - rgb(colour))
    left = 1 - smoothstep(heat, 0.68, 0.72)
    canvas.colour *= left[..., None]
    canvas.alpha *= left


def _crumb(x: float, y: float, size: float) -> Svg:
    jitter = Jitter("crumb", x, y)
    corners = [
        (x + jitter.vary(size, 0.3) * math.cos(turn), y + jitter.vary(size, 0.3) * math.sin(turn))
        for turn in np.linspace(0, math.tau, 6, endpoint=False).tolist()
    ]
    return polygon(corners, CRUST) + ellipse(
        x - size * 0.2, y - size * 0.2, size * 0.55, size * 0.5, DOUGH
    )


def paint_biscuit(canvas: Canvas) -> None:
    uneaten = blob(
        "-60,-60! 60,-60! 60,60! -6,60! -8,36! -4,26 -12,19! -13,8 -24,7! -30,0 -40,4! -60,4!",
        STENCIL,
    )
    jam = blob("0,-7! 7,-14 14,-8 11,3 0,14! -11,3 -14,-8 -7,-14", "#d83048") + ellipse(
        -7, -8, 3, 2, "#ffc0c0", angle=-30
    )
    pricks = "".join(
        ellipse(24 * math.cos(turn), 24 * math.sin(turn), 1.5, 1.5, CRUST)
        for turn in np.linspace(0, math.tau, 10, endpoint=False).tolist()
    )
    biscuit = blob(oval(0, 0, 38, 38, bumps=12), CRUST) + blob(
        oval(-1, -1, 34, 34, bumps=12), DOUGH
    )
    canvas.paint(
        place(clip(uneaten, biscuit + pricks + place(jam, 2, -2)), *BISCUIT),
        form=4,
        form_strength=0.35,
        rim=1.5,
        drop=3,
        wobble=0.3,
        mottle=0.05,
    )
    jitter = Jitter("crumbs")
    crumbs = "".join(
        _crumb(780 + jitter.spread(26), 266 + jitter.spread(22), jitter.uniform(1.4, 3.8))
        for _ in range(11)
    )
    crumbs += "".join(_crumb(x, y - 3, 10) for x, y in STOLEN_CRUMBS)
    canvas.paint(crumbs, drop=1.5, wobble=0.2)


def paint_seal(canvas: Canvas) -> None:
    """A crown over an open book. Its ribbons hang off the paper."""
    tails = polygon("-18,0 4,6 -12,88 -20,74 -35,82", "#2c98a4") + polygon(
        "-4,6 18,0 50,92 34,84 27,100", "#38b0b4"
    )
    tails += line("-8,4 -20,72", "#f8d870", 2) + line("7,4 34,82", "#f8d870", 2)
    canvas.paint(place(tails, *SEAL), form=3, form_strength=0.3, drop=3, wobble=0.2)
    wax = blob(oval(0, 0, 46, 45, bumps=7), WAX) + ellipse(42, -30, 6, 5, WAX)
    canvas.paint(place(wax, *SEAL), form=6, rim=2, drop=3, rim_colour="#ffb0a0")
    hollow = (
        ellipse(1, 1.5, 33, 33, "#f47c6c")
        + ellipse(0, 0, 33, 33, "#8c2034")
        + ellipse(1, 1.5, 31, 31, "#b82c38")
    )
    canvas.paint(place(hollow, *SEAL), wobble=0.15)
    crown = polygon("-12,-4 -16,-21 -7,-13 0,-24 7,-13 16,-21 12,-4", "#f88c78")
    book = "".join(
        place(
            blob("1,5! 9,0 20,1! 20,17! 9,16 1,21!", "#f88c78")
            + line("6,7 16,5.5", WAX, 1.2)
            + line("6,12 16,10.5", WAX, 1.2),
            mirror=side,
        )
        for side in (False, True)
    )
    canvas.paint(place(crown + book, *SEAL, angle=-8), drop=1, wobble=0.1)
