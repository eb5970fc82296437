"""The glass case, the star needle inside it, and the eye that locks it."""

from tools.art.kit import Canvas, Svg, blob, ellipse, line, place, ring
from tools.art.pieces.basics import CREAM, INK, both_sides, slab
from tools.art.pieces.furnishings import glint
from tools.art.pieces.solid import hang, stand
from tools.art.rooms.cellar.vault.plan import GOLD, MARBLE, STARLIGHT
from tools.art.rooms.dial.face import needle

LOCK = (960, 320)
CASE = (1026, 392)


def _socket() -> Svg:
    return (
        ellipse(0, 0, 31, 31, GOLD[0])
        + ellipse(0, 0, 28, 28, GOLD[1])
        + ring(0, 0, 25, 25, GOLD[2], 2)
    )


def paint(canvas: Canvas) -> None:
    x, y = CASE
    column = slab(-30, 10, 60, 110, MARBLE[1])
    column += "".join(line([(at, 24), (at, 112)], MARBLE[0], 3) for at in (-20, -7, 7, 20))
    column += both_sides(ellipse(38, 22, 12, 12, MARBLE[1]) + ring(38, 22, 6, 6, MARBLE[0], 2))
    stand(canvas, place(column + slab(-52, 118, 104, 12, MARBLE[1]), 0, -132), x, y + 132, 56)
    outline = "-60,0! -60,-96 -38,-130 0,-140 38,-130 60,-96 60,0!"
    canvas.paint(place(blob(outline, "#98b8f8", 0.35), x, y), wobble=0.15)
    canvas.glow(x, y - 76, 48, STARLIGHT, 0.4)
    hang(canvas, slab(-36, -14, 72, 9, "#c84070", 10), x, y)
    canvas.paint(place(needle(), x + 2, y - 54, 0.46, 12), drop=2, wobble=0.1, glowing=True)
    frame = (
        line(outline, GOLD[1], 4)
        + slab(-66, -2, 132, 10, GOLD[1])
        + ellipse(0, -144, 7, 6, GOLD[1])
    )
    frame += line("48,-24 49,-88 38,-112", "#ffffff", 4, 0.55) + glint(-34, -112, 10)
    canvas.paint(place(frame, x, y), rim=1.5, wobble=0.15, glowing=True)
    lid = ellipse(-2, 0, 21, 19, "#c8a8e8") + line("-21,1 -6,10 17,4", INK, 3)
    lid += "".join(
        line([(at, top), (at - 6, top + 7)], INK, 2.4)
        for at, top in ((-19, 3), (-11, 8), (-2, 10), (7, 9))
    )
    canvas.paint(place(_socket() + lid, *LOCK), form=3, drop=4, wobble=0.1, glowing=True)


def paint_awake(canvas: Canvas) -> None:
    eye = ellipse(-2, 0, 22, 21, "#fffaf0") + ellipse(-10, 0, 12, 13, "#38a0c8")
    eye += ellipse(-12, 0, 7, 8, INK) + ellipse(-14, -4, 3, 3, CREAM)
    lashes = "".join(
        place(line("0,-21 0,-34", INK, 3), -2, angle=angle) for angle in (-56, -28, 0, 28)
    )
    canvas.paint(place(_socket() + lashes + eye, *LOCK), wobble=0.1, glowing=True)
