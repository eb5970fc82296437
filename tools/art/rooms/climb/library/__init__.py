"""The Endless Tower's library landings: books to the rafters, by floating candlelight."""

from functools import partial

from tools.art.kit import Box, Lamp, Lighting, Loop, Room, Style, Tint, build_within
from tools.art.rooms.climb import landing
from tools.art.rooms.climb.library import readers, stacks

LIGHTING = Lighting(
    ambient="#70586c",
    lamps=(
        *(Lamp(x, 260, 190, "#ffc068", 0.62, 1.2) for x in landing.PIERS),
        Lamp(150, 310, 170, "#ffd890", 0.7, 1.3),
        Lamp(1200, 330, 130, "#ffd890", 0.7, 1.5),
        Lamp(660, 560, 480, "#ffc880", 0.5, 0.2),
    ),
    glows=(
        *(Lamp(x, readers.CANDLE_Y - 50, 42, "#ffa848", 0.45) for x in landing.PIERS),
        *(Lamp(x, y - 36, 28, "#ffa848", 0.45) for x, y in readers.FAR_CANDLES),
    ),
    ceiling=1.15,
)
ROOM = Room(
    "climb_library",
    background=(
        stacks.paint_shell,
        stacks.paint_cases,
        stacks.paint_clutter,
        readers.paint_bookworm,
        readers.paint_owl,
        readers.paint_far_candles,
        partial(landing.paint_frame, dark="#281028", rim="#a05838"),
    ),
    loops=(
        Loop("candle", Box(510, readers.CANDLE_Y - 84, 40, 104), 8, readers.paint_candle),
        Loop("book", Box(626, 84, 128, 76), 6, readers.paint_flying_book),
    ),
    style=Style(sun=(690, 200), shadow="#583060"),
    lighting=LIGHTING,
    grade=landing.GRADE,
    tint=Tint(darkest=0.7),
)
build = partial(build_within, ROOM, 290_000)
