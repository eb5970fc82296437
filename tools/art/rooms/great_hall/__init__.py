"""Smoulder's hall at night: crimson and gold round a huge fire. It scrolls."""

from functools import partial

from tools.art.kit import Box, Cutout, Grade, Lamp, Lighting, Loop, Rays, Room, Style, Tint
from tools.art.rooms.great_hall import comforts, frame, glass, hangings, hearth, lessons, nave, ways

LEVER = Box(326, 360, 120, 216)
LIGHTING = Lighting(
    ambient="#584068",
    lamps=(
        Lamp(850, 420, 330, "#ffb048", 0.85, 0.7),
        Lamp(850, 580, 460, "#ffb860", 0.35, 0.2),
        Lamp(*glass.ROSE, 170, "#a090ff", 0.3),
        Lamp(540, 130, 110, "#ffc080", 0.5, 1.4),
        Lamp(1160, 130, 110, "#ffc080", 0.42, 1.4),
        Lamp(540, 430, 120, "#ffe0a0", 0.4),
        Lamp(330, 460, 130, "#ffd8a0", 0.62),
        Lamp(320, 220, 120, "#ffd090", 0.55),
        Lamp(130, 480, 130, "#80b0ff", 0.45),
        Lamp(1370, 520, 260, "#ffd098", 0.68, 0.55),
        Lamp(*comforts.NIGHT_LIGHT, 160, "#ffe8b0", 0.6),
        Lamp(1664, 370, 110, "#ffd080", 0.75, 1.7),
        *(Lamp(x, y, 90, "#ffb050", 0.6) for x, y in ways.TORCHES),
    ),
    glows=(
        Lamp(850, 430, 170, "#ff7020", 0.26, 0.8),
        Lamp(*glass.ROSE, 110, "#b080e0", 0.14),
        Lamp(*comforts.NIGHT_LIGHT, 62, "#ffe098", 0.32),
        *(Lamp(x, y - 16, 40, "#ffa040", 0.4) for x, y in ways.TORCHES),
    ),
    rays=(Rays(*glass.ROSE, 330, "#e0a0e0", 0.13),),
    ceiling=1.15,
)
ROOM = Room(
    "great_hall",
    background=(
        nave.paint_far_wall,
        nave.paint_floor,
        nave.paint_bays,
        hearth.paint_fireplace,
        hearth.paint_reflection,
        hangings.paint_soot,
        hangings.paint_banners,
        hangings.paint_tapestry,
        ways.paint_gateway,
        ways.paint_winch,
        ways.paint_stairs,
        ways.paint_torches,
        hangings.paint_canopy,
        comforts.paint_night_light,
        lessons.paint_bookshelf,
        lessons.paint_slate,
        comforts.paint_teddy,
        comforts.paint_nest,
    ),
    foreground=frame.paint,
    cutouts=(
        Cutout("lever_up", LEVER, partial(ways.paint_lever, angle=ways.LEVER_UP)),
        Cutout("lever_down", LEVER, partial(ways.paint_lever, angle=ways.LEVER_DOWN)),
        Cutout("knight", Box(256, 168, 96, 124), hangings.paint_knight),
        Cutout("slate_mended", Box(630, 378, 122, 108), lessons.paint_mended_slate),
        Cutout("open_abc", Box(1120, 490, 136, 112), lessons.paint_open_abc),
        Cutout("reading_chair", Box(1020, 506, 116, 116), lessons.paint_reading_chair),
        Cutout("nest_edge", Box(1128, 528, 500, 116), comforts.paint_nest_edge),
        Cutout("cocoa", Box(496, 534, 140, 116), comforts.paint_cocoa),
    ),
    loops=(Loop("fire", Box(744, 270, 216, 230), 10, hearth.paint_fire),),
    style=Style(sun=(850, 380), rim="#ffc878", shadow="#583060"),
    lighting=LIGHTING,
    grade=Grade(vignette=0.3, bloom=0.24),
    tint=Tint(darkest=0.64),
    size=(nave.WIDTH, 720),
)
build = ROOM.build
