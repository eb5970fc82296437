"""The castle gate: torches and a moat on a starry night, under a green aurora."""

from functools import partial

from tools.art.kit import Box, Cutout, Grade, Lamp, Lighting, Loop, Room, Style, Tint
from tools.art.rooms.castle_gate import forecourt, gateway, machinery, night, residents, walls

ARCHWAY = Box(530, 240, 220, 300)
LIGHTING = Lighting(
    ambient="#50609c",
    lamps=(
        *(Lamp(x, y + 20, 135, "#ff9818", 0.85, 1.2) for x, y in gateway.TORCHES),
        Lamp(650, 580, 260, "#f09820", 0.7, 0.3),
        Lamp(860, 370, 100, "#a09060", 0.3, 1.3),
        Lamp(1030, 170, 100, "#e0a040", 0.6),
        Lamp(1060, 400, 90, "#989060", 0.7, 2.4),
        Lamp(1186, 470, 70, "#c0b070", 0.65, 1.4),
        Lamp(640, 196, 70, "#b0a068", 0.65),
        Lamp(250, 520, 230, "#88a850", 0.8, 0.7),
        Lamp(400, 180, 200, "#208040", 0.6),
        Lamp(90, 520, 110, "#c08028", 0.6),
    ),
    ceiling=1.25,
)
ROOM = Room(
    "castle_gate",
    background=(
        night.paint,
        walls.paint,
        forecourt.paint_moat,
        forecourt.paint,
        gateway.paint,
        machinery.paint,
        residents.paint,
    ),
    foreground=forecourt.paint_frame,
    cutouts=(
        Cutout("doors_shut", ARCHWAY, gateway.paint_doors),
        Cutout("portcullis_down", ARCHWAY, gateway.paint_portcullis),
        Cutout(
            "portcullis_raised", ARCHWAY, partial(gateway.paint_portcullis, lift=gateway.FULL_LIFT)
        ),
        Cutout("raised_ladder", Box(990, 150, 160, 430), walls.paint_ladder),
        Cutout("gargoyle", Box(574, 136, 136, 104), residents.paint_gargoyle),
        Cutout("sentry", Box(1136, 340, 104, 224), residents.paint_sentry),
        Cutout("needle", Box(832, 388, 92, 68), machinery.paint_needle),
    ),
    loops=(
        Loop("torches", Box(450, 270, 380, 130), 6, gateway.paint_flames),
        Loop("moat_monster", Box(130, 370, 210, 160), 8, residents.paint_bather),
    ),
    style=Style(sun=(100, -100), rim="#a0ffd0", shadow="#2c2870"),
    lighting=LIGHTING,
    grade=Grade(vignette=0.32, bloom=0.24, grain=0.009),
    tint=Tint(darkest=0.5),
)
build = ROOM.build
