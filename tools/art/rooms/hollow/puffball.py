"""The giant puffball, flat as a sad cushion or pumped up round."""

import math

from tools.art.kit import (
    STENCIL,
    Canvas,
    Jitter,
    Points,
    Svg,
    blob,
    clip,
    ellipse,
    gradient,
    limb,
    line,
    place,
)
from tools.art.pieces.plants import tuft
from tools.art.rooms.hollow.glade import MOSS

FOOT = (610, 584)
SKIN = ("#f8f0d8", "#ecd4b0", "#c8a498")
CREASE = "#a8849c"
FLAT = (
    "-110,-10 -100,-34 -70,-52 -34,-54 0,-47 40,-55 78,-48 104,-30 112,-8"
    " 88,3 52,4! 10,10 -34,5! -80,4"
)
FULL = "-58,-2 -100,-36 -110,-86 -80,-140 0,-164 80,-140 110,-86 100,-36 58,-2 0,6"
SHINE = limb("-84,-96,1 -66,-126,9 -30,-146,1", "#ffffff", 0.9)


def paint_flat(canvas: Canvas) -> None:
    paint_skin(canvas, FLAT, 54, warts(-22, 106, 28, 2.5) + dents(), (-104, -20), -94)


def paint_full(canvas: Canvas) -> None:
    marks = gathers() + warts(-80, 108, 82, 3.6) + SHINE
    paint_skin(canvas, FULL, 164, marks, (-100, -42), -108)


def dents() -> Svg:
    dent = blob("-52,-38 -6,-43 46,-41 56,-33 24,-23 -28,-24", CREASE, 0.55)
    dent += blob("-34,-37 30,-38 18,-31 -16,-30", CREASE)
    dent += limb("-60,-36,0.5 -30,-22,5 24,-21,5 62,-33,0.5", SKIN[0])
    for fold in (
        "-44,-27,0.5 -66,-20,3 -76,-4,0.5",
        "-20,-19,0.5 -32,-9,3 -34,5,1",
        "30,-20,0.5 46,-11,3 52,4,1",
        "56,-30,0.5 80,-24,3 92,-8,0.5",
        "-56,-40,0.5 -76,-38,2.4 -94,-26,0.5",
        "-22,-4,0.5 6,0,2.4 34,-4,0.5",
    ):
        dent += limb(fold, CREASE, 0.8)
    return dent


def gathers() -> Svg:
    return "".join(
        limb([(x * 0.6, 6, 4), (x, -10, 2.5), (x * 1.3, -32, 0.3)], CREASE, 0.7)
        for x in (-52, -22, 14, 46)
    )


def paint_skin(
    canvas: Canvas,
    outline: Points,
    height: float,
    marks: Svg,
    spout: tuple[float, float],
    spout_angle: float,
    neck: Svg = "",
) -> None:
    x, y = FOOT
    canvas.shade(x + 10, y + 2, 118, 14, strength=0.85)
    # The spout is where the bellows go.
    nozzle = limb("0,8,22 0,-8,12 0,-18,16", SKIN[1]) + ellipse(0, -18, 8.5, 4, SKIN[0])
    nozzle += ellipse(0, -18, 5.5, 2.2, "#6c4c70") + line("-6,-8 6,-8", CREASE, 1.2)
    body = neck + place(nozzle, *spout, 1, spout_angle + 30)
    body += gradient(outline, SKIN, (-30, -height), (20, 10))
    body += clip(blob(outline, STENCIL), marks)
    canvas.paint(
        place(body, x, y),
        form=height / 4.5,
        rim=1.5,
        form_strength=0.55,
        sun=(200, 200),
        mottle=0.025,
    )
    canvas.paint("".join(tuft(x + across, y + 9, 15, MOSS[1]) for across in (-72, -50, 30, 64, 80)))


def warts(centre_y: float, rx: float, ry: float, size: float) -> Svg:
    """Bumps in a sunflower spiral, foreshortened towards the edge so the skin looks round."""
    jitter = Jitter("warts")
    svg = ""
    count = 70
    for index in range(count):
        reach, turn = math.sin(math.sqrt(index / count) * 1.4), index * 2.4
        radius = jitter.vary(size, 0.4)
        x, y = rx * reach * math.cos(turn), centre_y + ry * reach * math.sin(turn)
        narrow, angle = radius * math.sqrt(1.1 - reach**2), math.degrees(turn)
        svg += ellipse(x + 1, y + 1.4, narrow, radius, CREASE, 0.5, angle)
        svg += ellipse(x, y, narrow, radius, "#dcb480", 1, angle)
    return svg
