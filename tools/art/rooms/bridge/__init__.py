"""The troll's bridge: a rose and violet sunset over the river, darkening to the right."""

from tools.art.kit import Box, Cutout, Grade, Lamp, Lighting, Loop, Rays, Room, Style, Tint
from tools.art.rooms.bridge import banks, distance, river, stonework, toll, woods
from tools.art.rooms.bridge.distance import SUN

BARRIER = Box(608, 240, 240, 272)
FROG = Box(1000, 568, 84, 72)
LIGHTING = Lighting(
    ambient="#7470ac",
    lamps=(
        Lamp(960, 360, 520, "#ffc078", 0.56, 0.8),
        Lamp(330, 470, 420, "#ffc88c", 0.52, 0.6),
        Lamp(1520, 470, 150, "#b8e070", 0.26, 0.8),
    ),
    rays=(Rays(*SUN, 420, "#ffb890", 0.17),),
    ceiling=1.08,
)
ROOM = Room(
    "bridge",
    background=(
        distance.paint,
        river.paint_water,
        woods.paint_behind,
        banks.paint_ground,
        woods.paint_tunnel,
        banks.paint_thickets,
        toll.paint_sign,
        stonework.paint,
        river.paint_shallows,
        banks.paint_shores,
        woods.paint_willow_curtain,
    ),
    foreground=woods.paint_frame,
    cutouts=(
        Cutout("near_rail", Box(768, 344, 692, 236), stonework.paint_near_rail),
        Cutout("barrier_down", BARRIER, toll.paint_barrier_down),
        Cutout("barrier_up", BARRIER, toll.paint_barrier_up),
        Cutout("berries", Box(276, 396, 88, 96), banks.paint_berries),
    ),
    loops=(
        Loop("glitter", Box(1050, 500, 180, 210), 8, river.paint_glitter),
        Loop("frog", FROG, 4, river.paint_frog),
        Loop("fireflies", Box(1420, 270, 210, 190), 12, banks.paint_swarm),
        Loop("eyes", Box(1716, 340, 84, 84), 4, woods.paint_eyes),
    ),
    style=Style(sun=SUN, rim="#ffbe96", shadow="#503c86"),
    lighting=LIGHTING,
    grade=Grade(vignette=0.3, bloom=0.3, bloom_colour="#ff9c78"),
    tint=Tint(darkest=0.4),
    size=(1920, 720),
)
build = ROOM.build
