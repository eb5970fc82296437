"""Granny Bramble's kitchen: firelight on one side, late sun through a round window on the other."""

from tools.art.kit import Box, Cutout, Grade, Lamp, Lighting, Loop, Room, Style, Tint
from tools.art.rooms.cottage import (
    clock,
    cooking,
    frame,
    furniture,
    hearth,
    larder,
    openings,
    shell,
    teapots,
)
from tools.art.rooms.cottage.materials import WINDOW

TEAPOT = Box(416, 440, 120, 104)
CRANK = Box(1020, 284, 84, 124)
LIGHTING = Lighting(
    ambient="#4e4c72",
    lamps=(
        Lamp(1020, 470, 230, "#ffa040", 0.9, 0.8),
        Lamp(990, 580, 210, "#ffa838", 0.55, 0.4),
        Lamp(*openings.LANTERN, 95, "#ffb858", 0.7),
        Lamp(*WINDOW, 210, "#ffdc88", 0.68),
        Lamp(590, 540, 270, "#ffd8a0", 0.48, 0.5),
        Lamp(720, 250, 130, "#ffc870", 0.5),
        Lamp(170, 440, 130, "#ffd880", 0.5, 1.3),
        Lamp(315, 390, 80, "#ffe0a0", 0.26),
        Lamp(466, 520, 90, "#ffd070", 0.3, 0.7),
        Lamp(1200, 390, 70, "#ffd090", 0.42),
        Lamp(1040, 190, 90, "#ffc070", 0.42),
        *(Lamp(x, y - height, 64, "#ffb050", 0.36) for x, y, height in hearth.CANDLES),
    ),
    glows=(
        Lamp(1030, 486, 84, "#ff7420", 0.32, 0.7),
        Lamp(*openings.LANTERN, 42, "#ffa040", 0.42),
        Lamp(446, 244, 80, "#ffc060", 0.18),
        Lamp(186, 400, 34, "#ffd080", 0.28, 3.4),
        *(Lamp(x, y - height - 8, 22, "#ffb050", 0.4) for x, y, height in hearth.CANDLES),
    ),
    ceiling=1.15,
)
ROOM = Room(
    "cottage",
    background=(
        shell.paint_walls,
        shell.paint_floor,
        openings.paint_door,
        hearth.paint_hearth,
        shell.paint_roots,
        hearth.paint_mantel,
        shell.paint_mouse_house,
        openings.paint_lantern,
        openings.paint_window,
        clock.paint_clock,
        larder.paint_jam_shelves,
        larder.paint_stores,
        furniture.paint_lectern,
        furniture.paint_armchair,
        openings.paint_sunbeam,
    ),
    foreground=frame.paint,
    cutouts=(
        Cutout("table", Box(368, 440, 208, 188), furniture.paint_table),
        Cutout("old_teapot", TEAPOT, teapots.paint_old),
        Cutout("new_teapot", TEAPOT, teapots.paint_new),
        Cutout("cauldron", Box(960, 294, 140, 238), cooking.paint_cauldron),
        Cutout("crank", CRANK, cooking.paint_crank),
        Cutout("spoon", Box(1012, 300, 92, 108), cooking.paint_spoon),
        Cutout("bellows", Box(1152, 316, 112, 168), hearth.paint_bellows),
    ),
    loops=(
        Loop("fire", Box(936, 388, 188, 132), 8, cooking.paint_fire),
        Loop("steam", Box(972, 292, 72, 112), 12, cooking.paint_steam),
        Loop("pendulum", Box(260, 270, 80, 88), 12, clock.paint_pendulum),
    ),
    style=Style(sun=(476, 230), rim="#ffcc88", shadow="#54406e"),
    lighting=LIGHTING,
    grade=Grade(vignette=0.38, bloom=0.24),
    tint=Tint(darkest=0.58),
)
build = ROOM.build
