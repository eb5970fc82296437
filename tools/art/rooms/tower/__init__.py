"""The top of the tower at dawn: a round library in which everything is made of books."""

from tools.art.kit import Box, Cutout, Grade, Lamp, Lighting, Loop, Rays, Room, Style, Tint
from tools.art.rooms.tower import bookwork, flock, fort, frame, openings, shell, study

LIGHTING = Lighting(
    ambient="#6c5c90",
    lamps=(
        Lamp(1030, 340, 300, "#ffb890", 0.68),
        Lamp(720, 570, 380, "#ffd0a0", 0.52, 0.45),
        Lamp(690, 200, 160, "#ffd090", 0.55, 0.7),
        Lamp(470, 330, 130, "#ffd0a0", 0.36, 1.7),
        Lamp(300, 440, 130, "#ffd888", 0.6),
        Lamp(300, 160, 70, "#ffe0b0", 0.45),
        Lamp(110, 470, 100, "#ffb060", 0.5, 1.6),
        Lamp(*bookwork.LANTERN, 90, "#ffc060", 0.3),
    ),
    glows=(Lamp(*openings.SUN, 130, "#ff9c90", 0.1), Lamp(*study.CANDLE, 26, "#ffb050", 0.45)),
    rays=(Rays(*openings.SUN, 380, "#ffb8a0", 0.12),),
    ceiling=1.1,
)
ROOM = Room(
    "tower",
    background=(
        shell.paint_roof,
        shell.paint_shelves,
        shell.paint_floor,
        openings.paint_stairs_down,
        bookwork.paint_piles,
        openings.paint_window,
        bookwork.paint_alcove,
        bookwork.paint_stair,
        bookwork.paint_bed,
        study.paint_desk,
        openings.paint_sunbeam,
        study.paint_telescope,
    ),
    foreground=frame.paint,
    cutouts=(
        Cutout("book_fort", Box(496, 262, 376, 336), fort.paint_fort),
        Cutout("book_heap", Box(468, 444, 444, 154), fort.paint_heap),
        Cutout("blank_book", Box(244, 388, 136, 96), study.paint_blank_book),
        Cutout("ladder", Box(1000, 320, 100, 130), openings.paint_ladder),
        Cutout("bookworm", Box(260, 124, 76, 84), bookwork.paint_bookworm),
        Cutout("crown", Box(406, 106, 72, 58), bookwork.paint_crown),
        Cutout("globe", Box(1110, 422, 132, 202), study.paint_globe),
        Cutout("biscuit_tin", Box(826, 560, 148, 82), study.paint_biscuit_tin),
    ),
    loops=(
        Loop("flock", Box(256, 0, 768, 214), 16, flock.paint_indoors),
        Loop("far_flock", Box(956, 210, 188, 80), 16, flock.paint_outdoors),
    ),
    style=Style(sun=openings.SUN, rim="#ffd0b0", shadow="#5c4080"),
    lighting=LIGHTING,
    grade=Grade(vignette=0.34, bloom=0.2, bloom_colour="#ffb0a0"),
    tint=Tint(darkest=0.68),
)
build = ROOM.build
