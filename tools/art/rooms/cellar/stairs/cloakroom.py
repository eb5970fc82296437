"""The nook under the stair, and the oddments on the floor."""

from tools.art.kit import (
    STENCIL,
    Canvas,
    Colour,
    Svg,
    blob,
    clip,
    line,
    mix,
    place,
    polygon,
    rectangle,
)
from tools.art.pieces.basics import CREAM, INK, boards, slab, timber
from tools.art.pieces.furnishings import lantern
from tools.art.pieces.solid import hang, stand
from tools.art.rooms.cellar.stairs import belongings
from tools.art.rooms.cellar.stairs.stair import NOOK

PANELLING = ("#50283c", "#884444", "#b06850")
PEGS, PEGS_SCALE = (826, 340), 0.86
COAT = (824, 340)
TRUNK, TRUNK_SCALE = (944, 526), 0.92
MAT = (384, 584)
LAMP = (690, 396)


def _wellington(colour: Colour) -> Svg:
    boot = blob("-8,-30! 8,-30! 8,-13 19,-8 20,0! -8,0!", colour)
    return boot + slab(-8, -31, 16, 3, mix(colour, CREAM, 0.5), 2) + line("-8,0 20,0", INK, 2.5)


def paint_nook(canvas: Canvas) -> None:
    panels = "".join(
        place(boards(rectangle(-144, -220, 288, 222, INK), PANELLING), x, 462) for x in (730, 1010)
    )
    skirting = timber("590,462,12 780,462,12 1000,482,13")
    canvas.paint(clip(polygon(NOOK, STENCIL), panels + skirting), mottle=0.05)
    canvas.wash(line(NOOK, STENCIL, 40), softness=12, strength=0.9)
    hang(canvas, belongings.coat_pegs(), *PEGS, PEGS_SCALE)
    canvas.paint(
        line([(LAMP[0], 330), (LAMP[0], LAMP[1] - 34)], INK, 2) + place(lantern(), *LAMP, 0.8),
        glowing=True,
        wobble=0.2,
    )
    # Four boots, for whoever has four sleeves.
    for x in (770, 794, 818, 842):
        stand(canvas, _wellington("#f4bc38"), x, 480 + (x - 770) / 16, 12, 0.8)


def paint_sheet(canvas: Canvas) -> None:
    hang(canvas, belongings.spare_sheet(), *PEGS, PEGS_SCALE)


def paint_oddments(canvas: Canvas) -> None:
    canvas.paint(
        place(belongings.doormat() + belongings.footprint(), *MAT), drop=2, mottle=0.08, wobble=0.7
    )
    stand(canvas, belongings.umbrella_stand(), 628, 508, 32, 0.86)
    stand(canvas, belongings.lost_property(), *TRUNK, 72, TRUNK_SCALE)
