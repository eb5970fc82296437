"""A close-up of the mill's gears: five bare pegs between the water wheel and the millstone."""

from functools import partial

from tools.art.kit import Box, Cutout, Grade, Lamp, Lighting, Loop, Rays, Room, Style
from tools.art.rooms.gearbox import arrows, cogs, grinding, oddments, wall
from tools.art.rooms.gearbox.plan import square

ROOM = Room(
    "gearbox",
    background=(
        wall.paint_planks,
        wall.paint_window,
        wall.paint_frame,
        wall.paint_shelf,
        wall.paint_pegs,
        grinding.paint_millstones,
        oddments.paint,
    ),
    cutouts=(
        Cutout("big_cog", square(104), cogs.paint_big),
        Cutout("middle_cog", square(84), cogs.paint_middling),
        Cutout("brass_cog", square(64), cogs.paint_brass),
        Cutout("wheel_cog", square(94), cogs.paint_wheels),
        Cutout("stone_cog", square(94), cogs.paint_stones),
        Cutout("plates", Box(150, 330, 620, 140), cogs.paint_plates),
        Cutout("clockwise", square(80), partial(arrows.paint_turning, clockwise=True)),
        Cutout("anticlockwise", square(80), partial(arrows.paint_turning, clockwise=False)),
        Cutout("backwards", Box(616, 252, 184, 104), arrows.paint_backwards),
    ),
    loops=(
        Loop("cook", Box(488, 500, 108, 96), 4, oddments.paint_cook),
        Loop("wheat", Box(724, 424, 150, 150), 6, grinding.paint_wheat),
        Loop("flour", Box(724, 460, 170, 136), 4, grinding.paint_flour),
    ),
    style=Style(sun=(-100, -200), rim="#ffdc90", shadow="#40488c"),
    lighting=Lighting(
        ambient="#8c90b8",
        lamps=(Lamp(440, 340, 380, "#ffc870", 0.56, 0.7), Lamp(950, 340, 240, "#ffc870", 0.46)),
        rays=(Rays(40, 200, 520, "#ffd890", 0.1),),
        ceiling=1.06,
    ),
    grade=Grade(vignette=0.3, bloom=0.14, grain=0.006),
    size=(1120, 600),
)
build = ROOM.build
