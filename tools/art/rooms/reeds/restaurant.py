"""The jar of berries, laid for five; its waiter; and a frog who was not invited."""

import math

from tools.art.cast.rig.part import inked
from tools.art.kit import (
    Box,
    Canvas,
    Svg,
    blob,
    clip,
    ellipse,
    fade,
    limb,
    line,
    place,
    polygon,
    ring,
)
from tools.art.pieces.basics import CREAM, INK, SCARLET, both_sides, slab, striped, strokes
from tools.art.pieces.belongings import raspberry
from tools.art.pieces.critters import eyes
from tools.art.pieces.furnishings import flame
from tools.art.pieces.plants import toadstool
from tools.art.pieces.solid import paint_solid
from tools.art.pieces.waterside import lily_pad

GLASS = "#c0ecf8"
JAR = (
    "-150,-40 -140,-62 -110,-68 90,-68 122,-60 138,-44! 164,-44! 164,44!"
    " 138,44! 122,60 90,68 -110,68 -140,62 -150,40"
)
MIDDLE = (546, 508)
FLAME_BOX = Box(520, 452, 32, 40)


def paint_jar(canvas: Canvas) -> None:
    canvas.paint(lily_pad(620, 572, 120) + ellipse(610, 574, 270, 26, "#3c7c58"), rim=2, form=6)
    carpet = polygon("700,550 730,552 850,586 770,594", "#d03048")
    canvas.paint(carpet + strokes(("700,550 770,594", "730,552 850,586"), "#ffd460", 2.4))
    inside = fade(blob(JAR, "#784860"), 0.85)
    canvas.paint(place(inside, *MIDDLE), glowing=True, wobble=0.15)
    canvas.glow(536, 494, 70, "#ffb860", 0.55, 0.6)
    canvas.paint(place(_table(), 536, 570), form=2, drop=2, wobble=0.1, glowing=True)
    shine = line(JAR + " -150,-40", GLASS, 4, 0.9) + line(
        "-138,30 -138,-36 -126,-52", CREAM, 5, 0.7
    )
    neck = strokes(("146,-46 150,0 146,46", "156,-46 160,0 156,46"), GLASS, 3, 0.8)
    neck += ellipse(168, 0, 11, 46, "#ffd890", 0.6) + ring(168, 0, 11, 47, GLASS, 5)
    neck += line("136,-47 140,0 136,47", SCARLET, 5)
    canvas.paint(place(shine + neck, *MIDDLE), wobble=0.15, glowing=True)
    canvas.paint(place(_awning(), 536, 430), form=3, rim=1, drop=3, wobble=0.15, glowing=True)


def _awning() -> Svg:
    svg = ""
    for index in range(-5, 6):
        colour, x = CREAM if index % 2 else SCARLET, index * 23
        top = x * 0.88
        svg += polygon([(top - 10.5, 0), (top + 10.5, 0), (x + 12, 18), (x - 12, 18)], colour)
        svg += ellipse(x, 18, 11.6, 8, colour)
    return svg


def _table() -> Svg:
    cloth = blob("-108,-44! 108,-44! 114,-18! 56,-15 0,-18 -56,-15 -114,-18!", CREAM)
    checks = fade(striped(cloth, (SCARLET, CREAM), 8), 0.45)
    checks += fade(striped(cloth, (SCARLET, CREAM), 8, 90), 0.4)
    svg = both_sides(line("96,-20 98,0", "#54302e", 5)) + cloth + clip(cloth, checks)
    svg += line("0,-46 0,-84", CREAM, 6)
    for x in range(-84, 85, 42):
        svg += ellipse(x, -45, 19, 4.4, "#ffffff") + place(raspberry(), x, -59, 0.62)
        svg += toadstool(x, 3, 0.62, "#f8b040")
    return svg


def paint_flame(canvas: Canvas, phase: float) -> None:
    lean = 6 * math.sin(math.tau * phase)
    canvas.paint(place(flame(phase), 536, 485, 0.45, lean), wobble=0, glowing=True)


def paint_waiter(canvas: Canvas) -> None:
    """A snail. The service is slow."""
    hide, shell = "#f0d8a0", "#c87048"
    body = limb("-22,-58,26 -22,-24,25 -6,-9,20 30,-6,13 58,-2,2", hide)
    body += ellipse(-22, -58, 15, 14, hide) + strokes(
        ("-28,-66 -31,-84", "-16,-66 -13,-84"), hide, 5
    )
    whorl = line("18,-32 24,-35 22,-43 10,-41 7,-28 20,-20 34,-29 34,-46", "#7c3c38", 3)
    svg = inked(body, hide) + inked(ellipse(18, -34, 28, 27, shell), shell, whorl)
    svg += eyes(-22, -86, 8, -0.6)
    svg += place(both_sides(limb("0,0,4 10,3,6 19,-4,1", INK)), -23, -59)
    svg += place(
        both_sides(polygon("0,0 14,-8 14,8", INK)) + ellipse(0, 0, 4, 4, SCARLET), -22, -39
    )
    svg += slab(-4, -64, 48, 2, "#dce0f0", 3) + place(raspberry(), 20, -79, 0.6)
    paint_solid(canvas, svg, 832, 572, 1.15, 50)


def paint_frog(canvas: Canvas) -> None:
    """He has come in dark glasses, because of the glare."""
    hide = "#98dc60"
    canvas.paint(lily_pad(216, 566, 88), rim=2)
    haunches = both_sides(ellipse(40, -18, 20, 18, hide) + ellipse(50, -2, 20, 6, hide))
    body = ellipse(0, -30, 38, 32, hide) + ellipse(0, -60, 44, 24, hide)
    body += both_sides(ellipse(22, -80, 16, 16, hide))
    svg = inked(haunches, hide) + inked(body, hide, ellipse(0, -20, 25, 25, "#e8f0b0"))
    svg += line("-30,-58 -4,-49 24,-53 33,-62", INK, 2.6)
    lens = blob("3,-90! 42,-92! 38,-72 22,-66 7,-73", "#201830") + line("14,-76 24,-86", CREAM, 2.4)
    svg += both_sides(lens) + line("-6,-86 6,-86", "#201830", 4)
    svg += both_sides(
        inked(limb("24,-36,11 20,-16,9 17,0,8", hide) + ellipse(17, 0, 11, 4, hide), hide)
    )
    paint_solid(canvas, svg, 216, 566)
