"""The hollow on the next day. The sun stands where the moon did, so every shadow still fits."""

from dataclasses import replace

import numpy as np

from tools.art.kit import (
    STENCIL,
    Canvas,
    Cutout,
    Grade,
    Lamp,
    Lighting,
    Rays,
    Style,
    blob,
    ellipse,
    gradient,
)
from tools.art.pieces.sky import cloud_bank, far_bird
from tools.art.rooms import hollow
from tools.art.rooms.hollow import distance, glade, oak
from tools.art.rooms.hollow.distance import MOON as SUN

SKY = ("#58a0dc", "#94d0ec", "#ffe8c0", "#ffc494")
DAWN = distance.Hour(
    mist="#ffe4bc",
    peaks=("#a898cc", "#c8acd0"),
    keep=("#e0b0c0", "#a05c94", "#80487c"),
    hill="#6c9c84",
    firs=("#7cac90", "#508c70"),
    gloom=0.3,
)
# Each row mixes one channel. Blue leaves turn green, and grey bark and paths turn brown.
THAW = np.array(((1, 0.3, -0.05), (-0.15, 1, 0.28), (0.46, 0.1, 0.25)), np.float32)


def paint_sky(canvas: Canvas) -> None:
    sky = gradient("0,0! 1280,0! 1280,720! 0,720!", SKY, (0, 0), (0, 400))
    canvas.paint(sky, mottle=0.012, wobble=0, glowing=True)
    canvas.glow(*SUN, 150, "#ffd070", 0.7)
    canvas.paint(ellipse(*SUN, 58, 58, "#ffe468"), mottle=0.01, glowing=True)
    canvas.glow(*SUN, 78, "#fff0b0", 0.75)
    for cloud in ((680, 186, 170, "#fffaf0", "#ffc8b8"), (262, 172, 150, "#fffaf0", "#ffc8b8")):
        canvas.paint(cloud_bank(*cloud), mottle=0.012, wobble=0.6, glowing=True)
    skein = ((580, 226, 1.3), (612, 212, 1.1), (640, 232, 0.9))
    canvas.paint("".join(far_bird(*bird, "#70507c") for bird in skein), wobble=0, glowing=True)
    distance.paint_land(canvas, DAWN)


def thaw(canvas: Canvas) -> None:
    """Takes the night's blue out of all the paint so far, except what glows."""
    share = 1 - canvas.emission / np.maximum(canvas.alpha, 1e-4)
    canvas.colour += (canvas.colour @ THAW.T - canvas.colour) * share[..., None]


def paint_sunshine(canvas: Canvas) -> None:
    canvas.wash(
        blob(glade.POND, STENCIL), softness=2, strength=0.5, mode="screen", colour="#90d8d8"
    )
    canvas.wash(
        ellipse(500, 570, 330, 46, STENCIL),
        softness=24,
        strength=0.16,
        mode="dodge",
        colour="#ffd890",
    )


def paint_broken_branch(canvas: Canvas) -> None:
    oak.paint_broken_branch(canvas)
    thaw(canvas)


ROOM = replace(
    hollow.ROOM,
    name="hollow_morning",
    background=(paint_sky, *hollow.ROOM.background[1:], thaw, paint_sunshine),
    foreground=None,
    cutouts=(Cutout("broken_branch", hollow.BROKEN_BRANCH, paint_broken_branch),),
    loops=(),
    style=Style(sun=SUN, rim="#b4e0ff", shadow="#404488"),
    lighting=Lighting(
        "#c4c4dc",
        (Lamp(560, 380, 520, "#706028", 0.8),),
        rays=(Rays(*SUN, 520, "#ffe0a0", 0.16),),
        ceiling=1.08,
    ),
    grade=Grade(vignette=0.3, bloom=0.2),
    tint=None,
)
build = ROOM.build
