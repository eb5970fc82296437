"""The top of the bell tower, on a bright and windy morning."""

from tools.art.kit import Box, Cutout, Grade, Lamp, Lighting, Loop, Room, Style, Tint
from tools.art.rooms.belfry import lodgers, tower, view, works

ROOM = Room(
    "belfry",
    background=(
        tower.paint_floor,
        tower.paint_walls,
        view.paint_view,
        tower.paint_sills,
        tower.paint_beams,
        lodgers.paint_feathers,
        tower.paint_trapdoor,
        works.paint_cupboard,
        works.paint_bell_frame,
        works.paint_music_stand,
        lodgers.paint_pigeons,
        tower.paint_sunbeams,
    ),
    foreground=tower.paint_frame,
    cutouts=(
        Cutout("hatch_shut", Box(1126, 266, 104, 128), works.paint_hatch_shut),
        Cutout("hatch_open", Box(1084, 256, 192, 156), works.paint_hatch_open),
        Cutout("rope", Box(1080, 508, 128, 82), works.paint_rope),
        Cutout("song_sheet", Box(344, 366, 78, 86), works.paint_song_sheet),
        Cutout("tape", Box(174, 340, 108, 136), works.paint_tape),
    ),
    loops=(
        Loop("clouds", Box(30, 104, 590, 116), 36, view.paint_clouds),
        Loop("cogs", Box(1032, 164, 108, 256), 8, works.paint_cogs),
        Loop("kite", Box(282, 182, 148, 146), 8, lodgers.paint_kite),
        Loop("pigeon", Box(508, 362, 110, 82), 6, lodgers.paint_plump_pigeon),
    ),
    style=Style(sun=(200, 60), rim="#fff0c0", shadow="#3c4888"),
    lighting=Lighting(
        ambient="#808cb8",
        lamps=(
            Lamp(170, 450, 190, "#ffe8b0", 0.52),
            Lamp(520, 430, 230, "#f0f0c0", 0.34),
            Lamp(860, 330, 260, "#ffecb0", 0.5),
            Lamp(1170, 400, 170, "#ffe0a0", 0.44, 1.3),
        ),
        ceiling=1.05,
    ),
    grade=Grade(vignette=0.4, bloom=0.16, bloom_colour="#d8ecff"),
    tint=Tint(darkest=0.68),
)
build = ROOM.build
