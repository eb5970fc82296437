"""The hall on every tenth floor of the Endless Tower, where a keeper waits."""

from functools import partial

from tools.art.kit import Grade, Lamp, Lighting, Room, Style, Tint, build_within
from tools.art.rooms.climb import landing
from tools.art.rooms.climb.keeper import hall, trophies

LIGHTING = Lighting(
    ambient="#887090",
    lamps=(
        *(Lamp(x, 310, 170, "#ffd080", 0.6, 1.3) for x in landing.PIERS),
        Lamp(160, 420, 140, "#ffe0a0", 0.6),
        Lamp(1196, 340, 130, "#fff0b0", 0.72, 1.4),
        Lamp(650, 546, 400, "#fff0b8", 0.7, 0.2),
        Lamp(690, 100, 520, "#ffc080", 0.25, 0.2),
    ),
    glows=[Lamp(x, hall.COALS_Y - 30, 50, "#ff8830", 0.5) for x in landing.PIERS],
    ceiling=1.1,
)
ROOM = Room(
    "climb_keeper",
    background=(
        hall.paint_shell,
        hall.paint_ring,
        hall.paint_drapes,
        hall.paint_braziers,
        trophies.paint_heads,
        trophies.paint_statue,
        trophies.paint_audience,
        hall.paint_spotlights,
        partial(landing.paint_frame, dark="#240c28", rim="#e89840"),
    ),
    loops=(landing.flame_loop(landing.PIERS[0], hall.COALS_Y - 4, 1.5),),
    style=Style(sun=(690, 200), shadow="#582c68"),
    lighting=LIGHTING,
    grade=Grade(vignette=0.4, bloom=0.26, grain=0),
    tint=Tint(darkest=0.74),
)
build = partial(build_within, ROOM, 256_000)
