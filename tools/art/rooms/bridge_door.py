"""The troll's round door standing open, to lie over the shut one in the bridge's background."""

import math
from pathlib import Path

from tools.art.kit import Box, Canvas, clip, ellipse, place, save_png
from tools.art.pieces.basics import slab
from tools.art.rooms import bridge
from tools.art.rooms.bridge import stonework

BOX = Box(870, 496, 120, 100)
HINGE = 903
WIDE_OPEN = 112


def paint_open_door(canvas: Canvas, angle: float = WIDE_OPEN) -> None:
    doorway = ellipse(940, 548, 38, 38, "#241838")
    depths = ellipse(948, 566, 27, 34, "#6c3c44") + ellipse(951, 570, 18, 25, "#e89040")
    depths += ellipse(952, 572, 11, 16, "#ffe090")
    steps = "".join(
        slab(left, top, 70, 5, colour, 1)
        for left, top, colour in (
            (930, 568, "#c08058"),
            (920, 574, "#94604c"),
            (908, 580, "#68445c"),
        )
    )
    canvas.paint(doorway + clip(doorway, depths + steps), glowing=True, wobble=0.2)
    width = math.cos(math.radians(angle))
    leaf = place(place(stonework.door() + stonework.KNOCKER, -HINGE), scale=width, squash=1 / width)
    edge = place(ellipse(37, 548, 37, 37, "#1c5868"), scale=width, squash=1 / width)
    canvas.paint(place(edge, HINGE + math.copysign(4, width)) + place(leaf, HINGE), rim=2, drop=2)


def build(assets: Path) -> None:
    picture = bridge.ROOM.picture(BOX, [paint_open_door])
    save_png(picture, assets / "rooms" / "bridge" / "door_open.png")
