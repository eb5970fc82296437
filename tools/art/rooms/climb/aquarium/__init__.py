"""The Endless Tower's aquarium, which leaks."""

from functools import partial

from tools.art.kit import Grade, Lamp, Lighting, Rays, Room, Style, Tint, build_within
from tools.art.rooms.climb import landing
from tools.art.rooms.climb.aquarium import swimmers, tanks

LIGHTING = Lighting(
    ambient="#78a0b0",
    lamps=(
        *(Lamp(x, 320, 170, "#ffe8b0", 0.55, 1.5) for x in landing.PIERS),
        Lamp(160, 420, 160, "#ffe8b0", 0.55),
        Lamp(1190, 310, 150, "#ffe0b0", 0.62, 1.5),
        Lamp(660, 540, 480, "#c8ffd8", 0.36, 0.2),
    ),
    rays=(Rays(690, -260, 640, "#a0ffe0", 0.26),),
    ceiling=1.08,
)
ROOM = Room(
    "climb_aquarium",
    background=(
        tanks.paint_water,
        swimmers.paint_shoals,
        swimmers.paint_walkies,
        swimmers.paint_balloon_seller,
        swimmers.paint_octopus,
        tanks.paint_ironwork,
        tanks.paint_flood,
        swimmers.paint_cat,
        partial(landing.paint_frame, dark="#08243c", rim="#38b8b0"),
    ),
    loops=(tanks.BUBBLES,),
    style=Style(sun=(690, 0), rim="#d8ffe0", shadow="#285880"),
    lighting=LIGHTING,
    grade=Grade(vignette=0.38, bloom=0.22, bloom_colour="#a0ffe0", grain=0),
    tint=Tint(darkest=0.76),
)
build = partial(build_within, ROOM, 256_000)
