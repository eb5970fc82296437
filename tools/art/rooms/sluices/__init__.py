"""A close-up of the three gates on top of Bodger's dam, in soft rain."""

from functools import partial

from tools.art.kit import Box, Cutout, Grade, Lamp, Lighting, Loop, Room, Style
from tools.art.rooms.dam import weather
from tools.art.rooms.sluices import bathers, gates, lakeside, lever, notices, signs

ROOM = Room(
    "sluices",
    background=(
        lakeside.paint_lake,
        notices.paint_lake_sign,
        bathers.paint_fish,
        lakeside.paint_dam,
        lakeside.paint_bank,
        gates.paint_chutes,
        gates.paint_frames,
        notices.paint_board,
        bathers.paint_leak,
    ),
    cutouts=(
        Cutout("handle", gates.HANDLE_BOX, gates.paint_handle),
        Cutout("signs", Box(370, 490, 480, 110), signs.paint),
        Cutout("scribble", notices.SCRIBBLE_BOX, notices.paint_scribble),
        Cutout("lever_up", lever.BOX, partial(lever.paint, pulled=False)),
    ),
    loops=(
        Loop("duck", Box(864, 208, 104, 84), 4, bathers.paint_duck),
        Loop("rain", weather.RAIN, 8, weather.paint_rain),
    ),
    style=Style(sun=(120, -300), rim="#f0f4c8", shadow="#38507c"),
    lighting=Lighting(
        ambient="#c0cce0",
        lamps=(Lamp(600, 330, 460, "#504820", 0.9), Lamp(170, 260, 200, "#383010", 0.9)),
        ceiling=1.04,
    ),
    grade=Grade(vignette=0.26, bloom=0.1, bloom_colour="#f0f0c0", grain=0.006),
    size=(1120, 600),
)
build = ROOM.build
