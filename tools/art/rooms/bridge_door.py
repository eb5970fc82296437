"""The troll's round door standing open, to lie over the shut one in the bridge's background."""

from pathlib import Path

from tools.art.kit import Box, Canvas, clip, ellipse, limb, line, ring, save_png
from tools.art.pieces.basics import slab
from tools.art.rooms import bridge

BOX = Box(870, 496, 120, 100)


def paint_open_door(canvas: Canvas) -> None:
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
    door = ellipse(895, 548, 13, 38, "#2c9088")
    planks = "".join(line([(x, 508), (x, 590)], "#1c5868", 1.2) for x in (889, 895, 901))
    planks += limb("909,535,6 900,535,4 893,536,1", "#2b2438")
    planks += limb("909,562,6 900,562,4 893,561,1", "#2b2438")
    canvas.paint(ellipse(891, 548, 13, 38, "#1c5868") + door + clip(door, planks), rim=2, drop=2)
    canvas.paint(ring(887, 551, 2.5, 5, "#ffd060", 2.2))


def build(assets: Path) -> None:
    picture = bridge.ROOM.picture(BOX, [paint_open_door])
    save_png(picture, assets / "rooms" / "bridge" / "door_open.png")
