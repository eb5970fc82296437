"""The mill's loft: dusty shafts of light on honey-coloured gears, in blue shadow."""

import numpy as np

from tools.art.kit import Box, Cutout, Grade, Lamp, Lighting, Loop, Rays, Room, Style, Tint, rgb
from tools.art.kit.pixels import Pixels, smoothstep
from tools.art.rooms.mill_loft import clutter, machinery, shell
from tools.art.rooms.mill_loft.materials import WINDOW


class Shafts(Rays):
    """Rays that fall one way only: down and to the left, from (x, y)."""

    def shine(self, xs: Pixels, ys: Pixels, tooth: Pixels) -> Pixels:
        down = ys - self.y
        across = (xs - self.x + down * 0.42) / (46 + np.maximum(down, 0) * 0.14)
        streaks = 0.7 + 0.3 * np.sin(across * 7.5 + 1) + 0.03 * tooth
        fading = smoothstep(down, -30, 50) * np.clip(1 - down / self.reach, 0, 1)
        amount = (1 - smoothstep(np.abs(across), 0.8, 1.05)) * streaks * fading * self.strength
        light: Pixels = amount[..., None] * rgb(self.colour)
        return light


BIG_GEAR = Box(394, 132, 326, 326)
SMALL_GEAR = Box(752, 192, 180, 184)
COG = Box(678, 292, 136, 136)
ROOM = Room(
    "mill_loft",
    background=(
        shell.paint_walls,
        shell.paint_floor,
        shell.paint_window,
        shell.paint_trusses,
        shell.paint_door,
        machinery.paint_mountings,
        machinery.paint_millstones,
        machinery.paint_pulley,
        clutter.paint,
        clutter.paint_cat_bed,
    ),
    foreground=shell.paint_frame,
    cutouts=(
        Cutout("chalk", COG, machinery.paint_chalk),
        Cutout("hatch", Box(1002, 476, 138, 112), machinery.paint_hatch),
        *(each.cutout for each in (machinery.SACK, machinery.CORD)),
        *(each.cutout for each in (clutter.CHEF, clutter.HAMMOCK, clutter.SCALES)),
        Cutout("flour", Box(220, 56, 1000, 620), clutter.paint_flour),
    ),
    loops=(
        Loop("big_gear", BIG_GEAR, 9, machinery.paint_big_gear),
        Loop("small_gear", SMALL_GEAR, 9, machinery.paint_small_gear),
        Loop("cog", COG, 9, machinery.paint_cog),
        Loop("cat", clutter.SLEEPER.box, 8, clutter.paint_cat),
    ),
    style=Style(sun=(800, 60), rim="#ffdc90", shadow="#40488c"),
    lighting=Lighting(
        ambient="#606ca0",
        lamps=(
            Lamp(640, 300, 260, "#ffc060", 0.68),
            Lamp(960, 380, 200, "#ffc870", 0.6),
            Lamp(640, 570, 380, "#ffc870", 0.52, 0.25),
            Lamp(310, 290, 110, "#ffd080", 0.5),
            Lamp(210, 530, 170, "#ffb850", 0.5, 0.8),
            Lamp(1160, 490, 100, "#ffc880", 0.55, 1.5),
            Lamp(400, 140, 60, "#ffc880", 0.4),
            Lamp(150, 190, 70, "#ffc880", 0.35),
        ),
        glows=(Lamp(*WINDOW, 70, "#ffe0a0", 0.3), Lamp(140, 420, 70, "#ffc060", 0.2, 1.8)),
        rays=(
            Shafts(*WINDOW, 760, "#ffd890", 0.52),
            Shafts(1130, -20, 1100, "#ffd890", 0.4),
            Shafts(480, -40, 700, "#ffd890", 0.2),
        ),
        ceiling=1.1,
    ),
    grade=Grade(vignette=0.36, bloom=0.2, grain=0.008),
    tint=Tint(darkest=0.58),
)
build = ROOM.build
