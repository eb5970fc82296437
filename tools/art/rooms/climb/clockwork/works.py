"""Riveted walls, gears and pipes."""

from tools.art.kit import (
    Canvas,
    Colour,
    Jitter,
    Svg,
    blob,
    clip,
    ellipse,
    limb,
    line,
    mix,
    place,
    polygon,
    ramp,
    rectangle,
    ring,
    rounded,
    star,
)
from tools.art.pieces.basics import CREAM, INK, around, slab
from tools.art.pieces.carillon import cog
from tools.art.pieces.furnishings import chain
from tools.art.rooms.climb import landing

BULB_Y = 232
BRASS, COPPER, IRON = "#f0b850", "#d87c50", "#384c64"
# It steps up over the window.
GEARBOX = polygon("-10,-10 1290,-10 1290,144 242,144 242,86 -10,86", "#1c3448")
GEARS = (
    (84, 30, 66, COPPER), (188, 46, 48, BRASS), (292, 62, 66, COPPER), (392, 102, 48, BRASS),
    (494, 62, 68, "#a8b8b0"), (604, 92, 52, COPPER), (778, 84, 58, COPPER), (874, 104, 46, BRASS),
    (976, 64, 70, "#a8b8b0"), (1078, 104, 46, COPPER), (1192, 92, 76, BRASS),
    (46, 432, 58, COPPER), (1256, 300, 48, COPPER),
)  # fmt: skip


def paint_shell(canvas: Canvas) -> None:
    jitter, plates = Jitter("plates"), rectangle(*landing.WALL, "#284858")
    for row, y in enumerate(range(-10, 470, 80)):
        for x in range(-60 * (row % 2) - 10, 1290, 120):
            tone = ramp(("#447888", "#58908c", "#68a098"), jitter.random())
            plates += slab(x + 3, y + 3, 114, 74, tone, 3)
            plates += line([(x + 4, y + 3), (x + 116, y + 3)], "#98c8b4", 1.5, 0.6)
            for across in (11, 44, 76, 109):
                for down in (11, 69):
                    plates += ellipse(x + across, y + down + 1, 3, 3, IRON)
                    plates += ellipse(x + across, y + down, 2.2, 2.2, "#a8c8b0")
    canvas.paint(plates, mottle=0.04)
    landing.paint_flagstones(canvas, ("#4c6c7c", "#688488", "#78908c"), (96, 40))
    inlay = cog(100, "#c89c50")
    canvas.paint(place(inlay, 690, 570, 3.2, squash=0.22), drop=1.5, rim=1)
    canvas.paint(slab(-10, 458, 1300, 10, COPPER), form=3, rim=1, drop=3)


def _gear(radius: float, colour: Colour, turn: float) -> Svg:
    """A `cog` with heavier teeth, a groove and some thickness."""
    teeth = 6 * round(radius / 20)

    def plate(tone: Colour) -> Svg:
        tooth = rounded([(-6, 10 - radius), (-4, -radius), (4, -radius), (6, 10 - radius)], tone)
        crown = around(tooth, teeth, turn * 60)
        return crown + ring(0, 0, radius - 14, radius - 14, tone, 11) + cog(radius - 12, tone, turn)

    dark = mix(colour, "#502c48", 0.55)
    return (
        place(plate(dark), 2, 3) + plate(colour) + ring(0, 0, radius - 16, radius - 16, dark, 1.5)
    )


def paint_gears(canvas: Canvas) -> None:
    canvas.paint(GEARBOX)
    far = "".join(place(cog(70, "#30586c", x / 50), x, 30 + x % 70) for x in range(10, 1290, 124))
    canvas.paint(clip(GEARBOX, far))
    canvas.paint(line("-10,86! 242,86! 242,144! 1290,144", COPPER, 12), form=3, rim=1, drop=5)
    for x, y, radius, colour in GEARS:
        canvas.paint(place(_gear(radius, colour, x / 37), x, y), rim=1.5, drop=6, wobble=0.25)


def paint_turning_cog(canvas: Canvas, phase: float) -> None:
    canvas.paint(place(_gear(38, BRASS, phase), 690, 113), rim=1.5, wobble=0, mottle=0)


def _gauge(needle: float) -> Svg:
    svg = ellipse(0, 0, 26, 26, BRASS) + ellipse(0, 0, 20, 20, CREAM)
    svg += ring(0, 0, 16, 16, INK, 4, dashes="1.5 7") + line("8,-13 14,-7 16,2", "#e04848", 5)
    return svg + place(limb("0,4,4 0,-17,1", INK), angle=needle) + ellipse(0, 0, 3, 3, INK)


def paint_pipes(canvas: Canvas) -> None:
    for x, needle in zip(landing.PIERS, (-50, 70), strict=True):
        pipe = rectangle(x - 14, 148, 28, 326, COPPER) + rectangle(x - 9, 148, 5, 326, "#ffc090")
        pipe += "".join(slab(x - 20, y, 40, 9, BRASS) for y in (148, 280, 380, 466))
        canvas.paint(pipe, form=8, rim=1.2, drop=7)
        valve = ring(0, 0, 18, 18, "#e04848", 6) + star(0, 0, 19, "#e04848", tips=5, waist=0.25)
        canvas.paint(
            place(_gauge(needle), x, 334) + place(valve, x, 426), rim=1, drop=4, wobble=0.2
        )
        bulb = ellipse(0, 0, 22, 27, "#ffc860") + ellipse(0, 0, 15, 20, "#fff4c8")
        bulb += line("-5,14 -7,-4 -2,-8 0,-2 3,-8 7,-4 5,14", "#f09038", 1.6)
        bulb += ring(0, 0, 22, 27, "#985830", 2) + slab(-13, 24, 26, 7, "#c88838")
        bulb += blob("-24,-16! 0,-34 24,-16!", "#c88838")
        canvas.paint(place(bulb, x, BULB_Y), glowing=True, drop=3, wobble=0.2)
    canvas.paint(chain((1150, 150), (1150, 386)) + chain((1250, 150), (1250, 380)), drop=4)
