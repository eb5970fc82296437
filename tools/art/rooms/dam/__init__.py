"""Bodger's dam and carpentry yard in soft summer rain, under a rainbow."""

from tools.art.kit import Box, Cutout, Grade, Lamp, Lighting, Loop, Room, Style, Tint
from tools.art.rooms.dam import barrage, oddments, valley, weather, workshop

WORKS = Box(290, 230, 356, 304)
ROOM = Room(
    "dam",
    background=(
        valley.paint_distance,
        valley.paint_lake,
        valley.paint_banks,
        barrage.paint,
        workshop.paint,
        oddments.paint,
    ),
    foreground=weather.paint_frame,
    cutouts=(
        Cutout("sluice_shut", WORKS, barrage.paint_shut),
        Cutout("sluice_open", WORKS, barrage.paint_open),
        Cutout("poles", Box(900, 410, 330, 66), workshop.paint_poles),
        Cutout("rope", Box(1104, 396, 116, 92), workshop.paint_rope),
        *(each.cutout for each in oddments.TROUPERS),
        Cutout("stick", Box(414, 576, 112, 60), oddments.paint_stick),
    ),
    loops=(
        Loop("gush", Box(110, 390, 320, 170), 6, barrage.paint_gush),
        Loop("rain", weather.RAIN, 10, weather.paint_rain),
        Loop("rings", Box(140, 280, 730, 360), 8, weather.paint_rings),
    ),
    style=Style(sun=(120, -200), rim="#f0f4c8", shadow="#38507c"),
    lighting=Lighting(
        ambient="#a4b8d0",
        lamps=(
            Lamp(480, 260, 420, "#585030", 0.9),
            Lamp(560, 570, 380, "#403818", 0.9, 0.3),
            Lamp(1040, 400, 190, "#885818", 0.85),
            Lamp(1130, 600, 90, "#585030", 0.9),
            Lamp(90, 440, 110, "#585020", 0.9),
        ),
        glows=(Lamp(*workshop.LANTERN, 44, "#ffb850", 0.45),),
        ceiling=1.06,
    ),
    grade=Grade(vignette=0.34, bloom=0.16, bloom_colour="#f0f0c0", grain=0.008),
    tint=Tint(darkest=0.55, colour="#f4fcff"),
)
build = ROOM.build
