"""Open Every Day at Teatime: the great hall, with the sun let in and the shelves filled."""

from tools.art.cutaways.library import hall, tea
from tools.art.kit import Box, Cutout, Grade, Lamp, Lighting, Loop, Rays, Room, Style

ROOM = Room(
    "library",
    background=(
        hall.paint_walls,
        hall.paint_floor,
        hall.paint_shelves,
        hall.paint_door,
        hall.paint_banner,
    ),
    cutouts=(
        Cutout("tea_table", Box(800, 400, 300, 250), tea.paint_table),
        Cutout("teapot_lid", Box(880, 370, 90, 60), tea.paint_lid),
        Cutout("new_book", Box(630, 450, 170, 110), tea.paint_book),
    ),
    loops=(Loop("steam", Box(970, 310, 90, 130), 4, tea.paint_steam),),
    style=Style(sun=hall.SUN, rim="#fff0c0", shadow="#74487c"),
    lighting=Lighting(
        "#e8d4d4",
        lamps=(Lamp(640, 460, 460, "#403008", 1, 0.7),),
        rays=(Rays(*hall.SUN, 460, "#ffe0a0", 0.2),),
        ceiling=1.04,
    ),
    grade=Grade(vignette=0.3, bloom=0.12, grain=0),
)
build = ROOM.build
