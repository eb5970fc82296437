"""The secret room between the Endless Tower's floors, where a trapdoor leads."""

from functools import partial

from tools.art.kit import Grade, Lamp, Lighting, Room, Style, Tint, build_within
from tools.art.rooms.climb import landing
from tools.art.rooms.climb.nook import comforts, den, lost

LIGHTING = Lighting(
    ambient="#706890",
    lamps=(
        Lamp(den.HOLE_X, 440, 190, "#fff4c8", 0.62, 1.4),
        Lamp(1110, 350, 190, "#ffc868", 0.8),
        Lamp(130, 300, 150, "#ffc868", 0.7, 1.5),
        Lamp(790, 290, 170, "#ffc868", 0.6),
        Lamp(860, 540, 260, "#ffd080", 0.5, 0.35),
        Lamp(150, 570, 130, "#ffd080", 0.4, 0.5),
    ),
    glows=(
        Lamp(den.HOLE_X, 120, 130, "#ffc870", 0.45, 0.6),
        Lamp(*comforts.LAMP, 64, "#ffa040", 0.5),
        Lamp(*comforts.LANTERN, 44, "#ffa040", 0.5),
        Lamp(comforts.WICK[0], comforts.WICK[1] - 10, 26, "#ffa040", 0.5),
    ),
    ceiling=1.1,
)
ROOM = Room(
    "climb_nook",
    background=(
        den.paint_shell,
        den.paint_ceiling,
        den.paint_fairy_lights,
        den.paint_near_miss,
        lost.paint_shelves,
        lost.paint_hoard,
        lost.paint_litter,
        comforts.paint_sheep,
        comforts.paint_lamps,
        den.paint_heap,
        den.paint_shaft,
        partial(landing.paint_frame, dark="#20142c", rim="#c88048"),
    ),
    loops=(comforts.FLAME,),
    style=Style(sun=(den.HOLE_X, 60), shadow="#503c78"),
    lighting=LIGHTING,
    grade=Grade(vignette=0.38, bloom=0.26, grain=0),
    tint=Tint(darkest=0.76),
)
build = partial(build_within, ROOM, 256_000)
