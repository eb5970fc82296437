"""The two fixed cogs, and the three that are carried about."""

from tools.art.kit import (
    Canvas,
    Colour,
    Ramp,
    Svg,
    blob,
    ellipse,
    line,
    mix,
    place,
    ring,
    rounded,
    star,
)
from tools.art.pieces.basics import CREAM, around
from tools.art.pieces.millwork import FLOUR, full_sack, polar
from tools.art.rooms.gearbox.arrows import curved_arrow
from tools.art.rooms.gearbox.plan import BIG, BRASS, FIXED, MIDDLE, MIDDLING, STONE, WHEEL
from tools.art.rooms.mill_loft.materials import HONEY, IRON

CHERRY = ("#64283c", "#c4604c", "#f09c74")
POLISHED = ("#94581c", "#f8c838", "#fff4b0")
CAST_IRON = ("#282840", "#8088a8", "#c0c8dc")
# Pitch radius for each tooth.
TOOTH_RADIUS = 5
# With the `turn` that the map gives each cog, these angles put teeth into gaps on both routes.
WHEEL_ANGLE, STONE_ANGLE = 3.3, 8.0
BIG_ANGLE, MIDDLING_ANGLE, BRASS_ANGLE = 18.2, 5.9, 17.9


def _blank(radius: int, tones: Ramp) -> Svg:
    """A toothed disc round the origin, with a tooth pointing right."""
    teeth = radius // TOOTH_RADIUS
    profile = ((-9, -0.26), (0, -0.19), (6.5, -0.1), (6.5, 0.1), (0, 0.19), (-9, 0.26))
    outline = [
        polar(radius + rise, (tooth + share) * 360 / teeth)
        for tooth in range(teeth)
        for rise, share in profile
    ]
    tips = around(line([(radius - 7, 0), (radius + 3, 0)], tones[2], 4, 0.8), teeth)
    return rounded(outline, tones[0], 4.5) + rounded(outline, tones[1], 0.5) + tips


def _wooden(radius: int, wood: Ramp, panel: Svg, count: int) -> Svg:
    """Solid right through, so that a click anywhere picks it up."""
    face = radius - 27
    grain = "".join(
        line([polar(radius - inset, start + step * 11) for step in range(4)], wood[0], 1.1, 0.45)
        for inset, start in ((15, 4), (19, 22), (23, 9))
    )
    rivet = ellipse(radius - 19, 0, 3.6, 3.6, IRON) + ellipse(radius - 19, 0, 1.4, 1.4, CREAM, 0.7)
    return (
        _blank(radius, wood)
        + ring(0, 0, radius - 12, radius - 12, wood[2], 1.6)
        + around(grain + rivet, count)
        + ellipse(0, 0, face, face, wood[0])
        + ellipse(0, 0, face - 4, face - 4, mix(wood[0], wood[1], 0.4))
        + around(panel, count)
        + ellipse(0, 0, 21, 21, wood[0])
        + ellipse(0, 0, 19, 19, wood[2])
        + ring(0, 0, 13, 13, IRON, 3.5)
        + ellipse(0, 0, 7, 7, IRON)
    )


def _paint_loose(canvas: Canvas, cog: Svg, angle: float) -> None:
    """The engine rolls these, so neither light nor shadow favours a side."""
    placed = place(cog, *MIDDLE, angle=angle)
    canvas.wash(placed, softness=2, strength=0.7, colour="#181440")
    canvas.paint(placed, wobble=0.15, mottle=0.04, glowing=True)


def paint_big(canvas: Canvas) -> None:
    spoke = rounded("10,-9 64,-7 64,7 10,9", HONEY[1]) + line("22,-3 44,-2 64,-3", HONEY[2], 2)
    spoke += line("26,4 46,3 60,4", HONEY[0], 1, 0.5)
    _paint_loose(canvas, _wooden(BIG, HONEY, spoke, 6), BIG_ANGLE)


def paint_middling(canvas: Canvas) -> None:
    """Like the others, it looks the same after six teeth, so a spin ends without a jump."""
    spoke = blob("8,-7! 28,-4 44,-9! 44,9! 28,4 8,7!", CHERRY[1])
    spoke += line("22,0 44,0", CHERRY[2], 2)
    _paint_loose(canvas, _wooden(MIDDLING, CHERRY, spoke, 7), MIDDLING_ANGLE)


def paint_brass(canvas: Canvas) -> None:
    """It was a medal once, and still has the star."""
    dark, body, shine = POLISHED
    cog = _blank(BRASS, POLISHED) + ring(0, 0, 36, 36, shine, 3)
    cog += ellipse(0, 0, 33, 33, mix(dark, body, 0.5)) + around(ellipse(0, 25, 3, 3, shine), 5)
    cog += star(0, 0, 32, dark, tips=5, waist=0.52) + star(0, 0, 28, shine, tips=5, waist=0.5)
    _paint_loose(canvas, cog + ellipse(0, 0, 7, 7, IRON), BRASS_ANGLE)


def _wave() -> Svg:
    crest = "-27,14! -18,4 -10,-14 6,-22 20,-14 21,-5! 11,-10 4,-2 12,9 27,12! 16,24 0,28 -16,24"
    return (
        blob(crest, "#2c78c8")
        + line("-9,-10 4,-18 16,-13", FLOUR, 3.5)
        + line("-16,15 -8,11 0,17 10,17", "#a0dcf0", 2.5)
    )


def _paint_iron(canvas: Canvas, enamel: Colour, angle: float) -> None:
    ray = rounded("20,-3 63,-11 63,11 20,3", mix(enamel, CREAM, 0.35), 1)
    face = ellipse(0, 0, 68, 68, CAST_IRON[0]) + ellipse(0, 0, 65, 65, enamel) + around(ray, 8)
    _paint_loose(canvas, _blank(FIXED, CAST_IRON) + face, angle)


def paint_wheels(canvas: Canvas) -> None:
    _paint_iron(canvas, "#20608c", WHEEL_ANGLE)


def paint_stones(canvas: Canvas) -> None:
    _paint_iron(canvas, "#2c6c58", STONE_ANGLE)


def paint_plates(canvas: Canvas) -> None:
    """They stay still while the iron cogs turn behind them, and show which way those should go."""
    sack = place(full_sack("#c88c44", FLOUR), 0, 25, 0.6)
    arrow = curved_arrow(44, 110, 310, FLOUR, CAST_IRON[0], 8)
    for centre, emblem in ((WHEEL, _wave()), (STONE, sack)):
        plate = ellipse(0, 0, 34, 34, CREAM) + emblem + arrow
        canvas.paint(place(plate, *centre), drop=2, wobble=0.15, glowing=True)
