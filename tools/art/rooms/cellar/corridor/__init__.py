"""A long gothic gallery of the troll's ancestors, where everything streams west in the draught."""

from functools import partial

from tools.art.kit import Box, Grade, Lamp, Lighting, Loop, Room, Style, Tint, build_within
from tools.art.rooms.cellar.corridor import draught, exhibits, floor, gallery
from tools.art.rooms.cellar.corridor.doorways import WAYS
from tools.art.rooms.cellar.corridor.frame import paint_frame

LIGHTING = Lighting(
    "#4c4474",
    lamps=(
        Lamp(920, 290, 230, "#b8e8d8", 0.85, 1.1),
        Lamp(660, 540, 330, "#ffc088", 0.46, 0.32),
        *(Lamp(x - 20, y, 210 * size, "#ffa040", 0.6) for x, y, size in draught.TORCHES[:3]),
        Lamp(360, 400, 110, "#ffd8a8", 0.4, 1.4),
        Lamp(570, 420, 100, "#ffb060", 0.5),
        Lamp(110, 440, 120, "#ffb070", 0.36, 1.7),
        Lamp(1130, 510, 110, "#ffc078", 0.66, 1.6),
        Lamp(720, 150, 90, "#ffd098", 0.3),
        Lamp(655, 300, 60, "#ffc888", 0.3),
    ),
    glows=(
        Lamp(930, 305, 80, "#e8fff4", 0.4, 1.2),
        Lamp(616, 392, 40, "#ff8028", 0.35),
        *(
            Lamp(x - 20 * size, y - 14 * size, 64 * size, "#ff8028", 0.42)
            for x, y, size in draught.TORCHES
        ),
    ),
    ceiling=1.1,
)
ROOM = Room(
    "cellar_corridor",
    background=(
        gallery.paint_far_end,
        floor.paint_chequers,
        gallery.paint_bays,
        floor.paint_runner,
        exhibits.paint_niche,
        exhibits.paint_portraits,
        draught.paint_torches,
        draught.paint_far_socks,
        exhibits.paint_banner,
        exhibits.paint_toaster,
        exhibits.paint_parachutist,
        draught.paint_gusts,
        exhibits.paint_urn,
        draught.paint_webs,
        paint_frame,
    ),
    cutouts=WAYS,
    loops=(
        Loop("runner", floor.FLAPPING_BOX, 5, floor.paint_flapping),
        Loop("flame", draught.FLAME_BOX, 6, draught.paint_flame),
        Loop("eyes", Box(514, 242, 40, 22), 3, exhibits.paint_aunts_eyes),
        *(
            Loop(f"sock_{name}", draught.SOCK_BOX, 3, partial(draught.paint_sock, wool))
            for name, wool in zip(("red", "yellow", "blue"), draught.WOOLS, strict=False)
        ),
    ),
    style=Style(sun=(930, 280), rim="#ffe0b0", shadow="#4c3c78"),
    lighting=LIGHTING,
    grade=Grade(vignette=0.34, bloom=0.14, grain=0),
    tint=Tint(darkest=0.62),
)
build = partial(build_within, ROOM, 415_000)
