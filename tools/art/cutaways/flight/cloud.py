"""A cloud that was minding its own business."""

from tools.art.cast.rig.part import CREAM, INK
from tools.art.cutaways.flight.sky import billow
from tools.art.kit import Act, Box, Canvas, Performer, ellipse, fade, limb, line, place
from tools.art.pieces.basics import both_sides
from tools.art.pieces.critters import snores
from tools.art.pieces.furnishings import flame

BOX = Box(2040, 190, 300, 280)
MIDDLE, WIDTH = (2190, 380), 230
SOOT = ("#40344c", "#605068", "#847488")


def _paint_dozing(canvas: Canvas) -> None:
    canvas.paint(billow(*MIDDLE, WIDTH, ("#c0b8e8", "#f4f0ff", "#ffffff")), mottle=0, wobble=0.6)
    face = both_sides(line("14,-8 26,0 38,-8", "#7868a8", 3.4) + ellipse(50, 10, 12, 7, "#ffb8c8"))
    face += line("-9,14 0,20 9,14", "#7868a8", 3) + place(snores(0.6, "#7868a8"), 50, -80, 1.5)
    canvas.paint(place(face, *MIDDLE), mottle=0, wobble=0)


def paint_singed(canvas: Canvas) -> None:
    wisp = limb("0,0,3 -9,-18,9 4,-38,11 -8,-60,8 2,-78,1", SOOT[2])
    smoke = fade(place(wisp, -60, -50) + place(wisp, 64, -44, 0.8, mirror=True), 0.7)
    canvas.paint(place(smoke + place(flame(0.3), 6, -62, 1.1), *MIDDLE), mottle=0, wobble=0.2)
    canvas.paint(billow(*MIDDLE, WIDTH, SOOT), mottle=0, wobble=1.6)
    eyes = both_sides(ellipse(24, -10, 18, 21, CREAM) + line("6,-30 44,-42", INK, 6))
    eyes += "".join(ellipse(x, -8, 5.5, 6.5, INK) for x in (-33, 15))
    pout = line("-16,30 -6,23 6,23 16,30", CREAM, 3.6)
    canvas.paint(place(eyes + pout, *MIDDLE), mottle=0, wobble=0)


CLOUD = Performer("dozy_cloud", BOX.foot, [Act("doze", [_paint_dozing], fps=10)], BOX)
