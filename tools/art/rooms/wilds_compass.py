"""The Sparkly Compass, lying where the stone face has sneezed it."""

from pathlib import Path

from tools.art.kit import Box, Canvas, ellipse, place, polygon, ring, save_png, star
from tools.art.pieces.basics import BRASS, CREAM, SCARLET
from tools.art.rooms import wilds

BOX = Box(922, 504, 80, 72)


def paint_compass(canvas: Canvas) -> None:
    canvas.shade(962, 563, 26, 5, softness=2.5)
    case = ring(0, -27, 5.5, 5, BRASS, 3) + ellipse(0, 0, 23, 23, BRASS)
    dial = ellipse(0, 0, 18, 18, "#3c3c94") + star(0, 0, 17, "#90a0f0", waist=0.22)
    needle = polygon("-4,0 0,-16 4,0", SCARLET) + polygon("-4,0 0,16 4,0", CREAM)
    compass = case + dial + place(needle, angle=38) + ellipse(0, 0, 2.2, 2.2, BRASS)
    lying = place(compass, 962, 544, angle=16, squash=0.88)
    canvas.paint(lying, form=3, form_strength=0.4, rim=1.5, wobble=0.15, glowing=True)
    canvas.paint(star(988, 524, 9, CREAM) + star(934, 532, 6, CREAM), wobble=0, glowing=True)


def build(assets: Path) -> None:
    save_png(wilds.ROOM.picture(BOX, [paint_compass]), assets / "rooms" / "wilds" / "compass.png")
