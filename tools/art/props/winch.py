"""The clearing's well at work: four turns of the crank bring up the bucket."""

import math
from functools import partial
from pathlib import Path

from tools.art.cast.rig.feelings import drop
from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Cell,
    Clip,
    Jitter,
    Svg,
    blob,
    clip,
    line,
    place,
    save_sprite,
)
from tools.art.rooms.clearing import ROOM, well

BOX = Box(944, 396, 236, 136)
# Its feet are the middle of the bottom edge of the map's prop.
CELL = Cell(BOX.width, BOX.height, feet=(176, 134))
TURN = 8
FRAMES = 4 * TURN
DEPTH = 92
# Between the drum and the near lip of the well, from the middle of its mouth.
IN_SIGHT = blob("-60,-84! 60,-84! 60,1! 32,6.6 0,8.4 -32,6.6 -60,1!", STENCIL)
# The spectacles are jolted into the air just before the bucket stops.
HOPS = {28: 7, 29: 15, 30: 17, 31: 9}


def _paint_frame(canvas: Canvas, frame: int) -> None:
    turn = math.tau * frame / TURN
    # It comes up in heaves, one to each turn.
    sunk = DEPTH * max(0, 1 - (frame - 0.8 * math.cos(turn) + 0.8) / 29)
    swing = 7 * math.sin(frame * 0.62) * min(1, (FRAMES - frame) / 5)

    def hang(svg: Svg, hop: float = 0) -> Svg:
        swung = place(place(svg, y=70 - hop), 0, sunk - 70, angle=swing * (1 + hop / 8))
        return place(clip(IN_SIGHT, swung), *well.MOUTH)

    rope = place(well.rope(bottom=20), y=-(frame * 2 % 6))
    slack = blob(f"-9,-84! 9,-84! 9,{sunk - 70}! -9,{sunk - 70}!", STENCIL)
    canvas.paint(place(clip(IN_SIGHT, clip(slack, rope)), *well.MOUTH), wobble=0.2, form=1.5)
    canvas.paint(place(_rolling(turn), *well.MOUTH), wobble=0.1)
    well.paint_crank(canvas, math.cos(turn))
    well.paint_bucket(canvas, hang)
    well.paint_spectacles(canvas, partial(hang, hop=HOPS.get(frame, 0)))
    canvas.paint(place(clip(IN_SIGHT, _drips(frame, sunk)), *well.MOUTH), wobble=0, glowing=True)


def _rolling(turn: float) -> Svg:
    """Grain and twists that pass over the drum, which is itself part of the well's picture."""
    svg = ""
    for index, x in enumerate((-54, -40, -20, -14, -8, -2, 4, 10, 16, 30, 44)):
        angle = turn + index * 2.4
        if math.cos(angle) > 0:
            y = -92 - 7 * math.sin(angle)
            if -24 < x < 24:
                svg += line([(x - 1, y - 1), (x + 3, y + 1)], "#8c6044", 1.6)
            else:
                svg += line([(x, y), (x + 11, y)], "#d8a068", 1.6)
    return svg


def _drips(frame: int, sunk: float) -> Svg:
    """Water slops over each side in turn."""
    svg = ""
    for index, start in enumerate(range(13, FRAMES - 3)):
        age, side = (frame - start) / 6, 1 if index % 2 else -1
        if 0 <= age < 1:
            jitter = Jitter("drip", index)
            x = side * (25 + jitter.uniform(10, 26) * age)
            y = sunk - 32 - 26 * age + 76 * age**2
            svg += drop(x, y, jitter.uniform(0.75, 1.1), side * 110 * (age - 1))
    return svg


def build(assets: Path) -> None:
    frames = [ROOM.picture(BOX, [partial(_paint_frame, frame=frame)]) for frame in range(FRAMES)]
    frames.append(ROOM.picture(BOX, [well.paint_crank, well.paint_bucket, well.paint_spectacles]))
    film = [Clip("idle", frames[-1:]), Clip("wind", frames, fps=13, holds=True)]
    save_sprite(assets, "winch", CELL, film)
