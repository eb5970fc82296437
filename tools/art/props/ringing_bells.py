"""The four bells of the close-up, each swinging as it is rung."""

import math
from functools import partial
from pathlib import Path

from PIL import Image

from tools.art.kit import (
    DENSITY,
    Box,
    Canvas,
    Cell,
    Clip,
    Svg,
    limb,
    place,
    ring,
    save_sprite,
)
from tools.art.kit.export import as_saved
from tools.art.kit.palette import in_colours_of
from tools.art.pieces.basics import CREAM, both_sides
from tools.art.pieces.carillon import Bell, quaver, sun_emblem
from tools.art.rooms.bells import ROOM
from tools.art.rooms.bells.ringing import HUNG, PIVOT_Y, paint_bell, still_box

FPS = 20
# The idle picture follows these, so a ring lasts 0.7 s.
FRAMES = 13
SWINGS = 2
WIDEST_DEGREES = 17
# The clapper trails the bell by this share of the whole ring.
CLAPPER_LAG = 0.13
# Room for the swing beside the still. A multiple of 4 keeps the paper's grain in register.
MARGIN = 72


def _swing(time: float) -> float:
    """Between -1 and 1, and 0 both before `time` 0 and at `time` 1."""
    return math.sin(math.tau * SWINGS * time) * (1 - time**1.2) if time > 0 else 0


def _lively_emblem(bell: Bell, time: float) -> Svg:
    """The sun sings, the fish blows bubbles, the leaf flutters and the star spins."""
    if bell.name == "sun":
        return sun_emblem(gape=math.sin(math.pi * time**0.6))
    if bell.name == "fish":
        bubbles = "".join(
            ring(-29 + 16 * age**2, -8 - 26 * age, 2 + 3 * age, 2 + 3 * age, CREAM, 1.6)
            for age in (time * 1.6 - delay for delay in (0, 0.3, 0.6))
            if 0 < age < 1
        )
        return place(bell.emblem, angle=-30 * _swing(time)) + bubbles
    if bell.name == "leaf":
        return place(bell.emblem, angle=-55 * _swing(time))
    # Two points on, it looks as it began. Its middle is 2 units below the medallion's.
    return place(place(bell.emblem, y=-2), y=2, angle=144 * (1 - (1 - time) ** 2))


def _ripples(bell: Bell, time: float) -> Svg:
    """Arcs that spread from the bell's waist, thinning as they go."""
    edges = cores = ""
    for start in (-0.3, -0.08, 0.14, 0.36):
        age = (time - start) / 0.64
        if 0.1 < age < 0.95:
            reach, half = 74 + 50 * age, 12 + 30 * age
            width = 8 * math.sin(math.pi * age) ** 0.7
            arc = ((reach - 13, 88 - half, 0.1), (reach + 2, 84, 1), (reach + 3, 84 + half, 0.1))
            edges += limb([(x, y, width * share + 2.4) for x, y, share in arc], bell.metal[0])
            cores += limb([(x, y, width * share) for x, y, share in arc], bell.metal[2])
    return both_sides(edges + cores)


def _note(bell: Bell, time: float) -> Svg:
    """A quaver that pops out beside the bell's shoulder, and floats up."""
    size = 1.5 * math.sin(math.pi * time**0.7) ** 0.5
    outline = "".join(
        place(quaver(bell.metal[0]), math.cos(turn), math.sin(turn))
        for turn in (math.tau * step / 8 for step in range(8))
    )
    x, y = 70 * bell.size + 30 * time, 60 - 26 * time
    return place(outline + quaver(bell.metal[2]), x, y, size, 8 + 22 * _swing(time))


def _paint_ring(canvas: Canvas, bell: Bell, x: float, time: float) -> None:
    angle = WIDEST_DEGREES * _swing(time)
    clapper_angle = WIDEST_DEGREES * _swing(time - CLAPPER_LAG) * (1 - time**4)
    paint_bell(canvas, bell._replace(emblem=_lively_emblem(bell, time)), x, angle, clapper_angle)
    ripples = place(_ripples(bell, time), x, PIVOT_Y, bell.size, angle)
    canvas.paint(
        ripples + place(_note(bell, time), x, PIVOT_Y), glowing=True, wobble=0.15, mottle=0
    )


def _save(assets: Path, bell: Bell, x: int) -> None:
    narrow = still_box(bell, x)
    wide = Box(narrow.x - MARGIN, narrow.y, narrow.width + 2 * MARGIN, narrow.height)
    # The room's own cut-out is the idle frame and lends its palette, so nothing changes colour.
    still = as_saved(ROOM.picture(narrow, [partial(paint_bell, bell=bell, x=x)])).convert("RGBA")
    times = [frame / (FRAMES + 1) for frame in range(1, FRAMES + 1)]
    frames = [
        in_colours_of(still, ROOM.picture(wide, [partial(_paint_ring, bell=bell, x=x, time=time)]))
        for time in times
    ]
    idle = Image.new("RGBA", frames[0].size)
    idle.paste(still, (round(MARGIN * DENSITY), 0))
    # Its feet are the middle of the bottom edge of the map's prop. They are given from the
    # corner, because a cell would round odd sizes up.
    feet = (wide.width / 2, wide.height)
    film = [
        Clip("idle", [idle], feet=feet),
        Clip("ring", [*frames, idle], fps=FPS, holds=True, feet=feet),
    ]
    cell = Cell(wide.width, wide.height, feet=(0, 0))
    save_sprite(assets, f"{bell.name}_bell", cell, film, indexed=False)


def build(assets: Path) -> None:
    for bell, x in HUNG:
        _save(assets, bell, x)
