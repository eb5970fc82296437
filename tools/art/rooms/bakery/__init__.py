"""Crumb's bakery: cream, mint and copper, with the morning sun in its bow window."""

from tools.art.kit import Box, Cutout, Grade, Lamp, Lighting, Loop, Room, Style, Tint
from tools.art.rooms.bakery import door, furniture, oddities, oven, shell, window

ROOM = Room(
    "bakery",
    background=(
        shell.paint_walls,
        shell.paint_floor,
        shell.paint_ceiling,
        shell.paint_door,
        window.paint_window,
        furniture.paint_dresser,
        furniture.paint_recipe,
        oddities.paint_pans,
        oven.paint_oven,
        window.paint_sunshine,
        oddities.paint_bunting,
        furniture.paint_table,
        oddities.paint_floury_steps,
        oddities.paint_rock_cake,
    ),
    foreground=oddities.paint_frame,
    cutouts=(
        door.LEAF,
        Cutout("watering_can", Box(266, 350, 102, 78), window.paint_watering_can),
        Cutout("flour_sack", Box(718, 398, 76, 92), furniture.paint_flour),
        Cutout("honeycomb", Box(870, 422, 76, 68), furniture.paint_honey),
        Cutout("jam_pot", Box(924, 416, 72, 74), furniture.paint_jam),
        Cutout("bakes", Box(540, 166, 160, 214), furniture.paint_bakes),
        Cutout("embers", Box(1048, 340, 160, 104), oven.paint_embers),
        Cutout("firelight", Box(960, 260, 320, 380), oven.paint_firelight),
        *(each.cutout for each in (oven.CAT, oddities.PANS, oddities.APPRENTICE)),
    ),
    loops=(
        Loop("fire", Box(1044, 320, 168, 112), 8, oven.paint_fire),
        Loop("dough", oddities.SLEEPER.box, 10, oddities.paint_dough),
        Loop("escape", oddities.CLIMBER.box, 10, oddities.paint_escape),
    ),
    style=Style(sun=window.SUN, rim="#ffe8b0", shadow="#6c5480"),
    lighting=Lighting(
        ambient="#b0aeac",
        lamps=(
            Lamp(400, 320, 330, "#ffe8b0", 0.4),
            Lamp(820, 380, 300, "#ffdca0", 0.36),
            Lamp(600, 570, 300, "#ffe0a0", 0.16, 0.35),
            Lamp(1120, 340, 170, "#ffc888", 0.24),
        ),
        glows=(Lamp(*window.SUN, 70, "#ffe8a8", 0.3),),
        ceiling=1.04,
    ),
    grade=Grade(vignette=0.36, bloom=0.16),
    tint=Tint(darkest=0.7),
)
build = ROOM.build
