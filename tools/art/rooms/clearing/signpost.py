"""The signpost by the gate, with a picture on each arrow."""

from tools.art.kit import STENCIL, Box, Canvas, Svg, limb, line, place, polygon, rounded
from tools.art.rooms.clearing.materials import MEADOW, timbers

# Between the two arrows.
HUB = (776, 392)
BOX = Box(730, 350, 92, 80)


def paint_post(canvas: Canvas) -> None:
    canvas.wash(limb("777,494,8 782,516,9 786,532,20", STENCIL), softness=2, strength=0.35)
    post = timbers("776,494,11 778,426,9 775,356,10")
    canvas.paint(post + MEADOW.grass(775, 497, 44), rim=2, form=3)


def paint_arrows(canvas: Canvas) -> None:
    canvas.paint(place(arrows(), *HUB), rim=2, form=3, form_strength=0.4, drop=2, wobble=0.25)


def arrows(castle_angle: float = -12, river_angle: float = 7) -> Svg:
    board = rounded("42,0 26,-14 -34,-13 -30,-2 -35,13 26,14", "#8c5840", 5.5)
    board += rounded("42,0 26,-14 -34,-13 -30,-2 -35,13 26,14", "#dca468")
    board += line("22,-9 -6,-10 -28,-8", "#b87c50", 1) + line("24,10 0,9 -26,10", "#b87c50", 1)
    waves = "".join(
        place(line("-20,0 -14,-3 -8,1 -2,-3 4,1 10,-3 16,1 22,-2", "#2c7098", 2.6), 0, y)
        for y in (-3, 5)
    )
    keep = polygon(
        "-14,8 -14,-8 -9,-8 -9,-4 -3,-4 -3,-8 3,-8 3,-4 9,-4 9,-8 14,-8 14,8 3,8 3,1 -3,1 -3,8",
        "#7a3c68",
    )
    return place(board + waves, 0, 16, 0.9, river_angle) + place(
        board + keep, 0, -16, 0.9, castle_angle
    )
