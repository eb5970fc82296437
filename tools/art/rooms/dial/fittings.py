"""What a visitor can turn, press or read."""

from tools.art.kit import (
    Canvas,
    Colour,
    Svg,
    blob,
    ellipse,
    leaf,
    limb,
    line,
    place,
    polygon,
    ring,
    rounded,
)
from tools.art.pieces.basics import CREAM, around
from tools.art.rooms.dial.face import GOLD, POLISHED, TARNISH, disc
from tools.art.rooms.dial.wall import PALE_STONE

KNOBS = ((314, 500), (966, 500))
BELL = (1152, 530)
PLAQUE = (1106, 300)
CARVED = "#303060"


def paint_knobs(canvas: Canvas) -> None:
    knurls = around(ellipse(0, -62, 10, 10, "#d89c40"), 18)
    clockwise = line("-14,27 -29,10 -28,-13 -11,-28 11,-28 26,-15", CREAM, 10) + rounded(
        "42,-22 36,7 11,-7", CREAM
    )
    for (x, y), anticlockwise in zip(KNOBS, (True, False), strict=True):
        canvas.paint(place(knurls + disc(64), x, y), form=5, rim=2, drop=10, wobble=0.15)
        cap = disc(54, POLISHED[::-1]) + disc(49, ("#38a0a8", "#1c5878"))
        canvas.paint(place(cap, x, y), wobble=0.1)
        canvas.paint(
            place(clockwise, x, y + 1, 0.95, mirror=anticlockwise), drop=2, wobble=0.1, glowing=True
        )


def paint_doorbell(canvas: Canvas) -> None:
    petals = around(leaf(0, -50, 22, -90, "#d89c40", 0.5), 18)
    bell = blob("0,-98 12,-92 15,-76 23,-66! -23,-66! -15,-76 -12,-92", GOLD) + ring(
        0, -101, 4, 4, GOLD, 3
    )
    plate = disc(60) + ring(0, 0, 53, 53, TARNISH, 3, dashes="2 6") + disc(45, POLISHED[::-1])
    canvas.paint(
        place(petals + plate + ellipse(0, -63, 6, 6, TARNISH) + bell, *BELL),
        rim=2,
        drop=7,
        wobble=0.15,
    )
    push = disc(36, ("#ff8880", "#e03848", "#981c44")) + ellipse(
        -12, -15, 11, 6, "#ffffff", 0.7, -35
    )
    canvas.paint(place(push, *BELL), drop=4, wobble=0.1)


def teapot(colour: Colour) -> Svg:
    return (
        ring(-31, -2, 13, 14, colour, 6)
        + limb("22,10,14 38,2,10 44,-14,7 52,-18,6", colour)
        + blob("-18,24! -30,4 -22,-17 0,-22 22,-17 30,4 18,24!", colour)
        + ellipse(0, -27, 6, 5, colour)
        + line("54,-26 49,-33 55,-39", colour, 2.5)
    )


def paint_plaque(canvas: Canvas) -> None:
    """Bare below the teapot, where the engine letters it in the player's language."""
    tablet = blob(
        "-116,84! -116,-44! -84,-50! -54,-82 0,-96 54,-82 84,-50! 116,-44! 116,84!", "#d8d4d8"
    )
    border = line(
        "-106,0 -106,-36! -79,-41! -49,-73 0,-86 49,-73 79,-41! 106,-36! 106,75! -106,75! -106,0",
        PALE_STONE[0],
        2.4,
    )
    canvas.paint(place(tablet + border, *PLAQUE), form=6, rim=2, drop=9, mottle=0.045)
    for colour, offset in (("#ffffff", 1.6), (CARVED, 0)):
        carving = place(teapot(colour), -3, -38)
        canvas.paint(place(carving, PLAQUE[0] + offset, PLAQUE[1] + offset), wobble=0.2)
    glaze = line("-22,-52 -3,-49 16,-52", "#d8d4d8", 2) + line(
        "-24,-32 -14,-27 -3,-32 8,-27 18,-32", "#d8d4d8", 2
    )
    canvas.paint(place(glaze, *PLAQUE), wobble=0.2)


def paint_arrow(canvas: Canvas) -> None:
    outline = "-78,0 -18,-48 -18,-22 76,-22 62,0 76,22 -18,22 -18,48"
    canvas.paint(
        place(rounded(outline, "#d8dcec", 12), 134, 386), form=6, rim=2, drop=8, glowing=True
    )
    groove = polygon("-58,0 -28,-24 -28,-8 52,-8 47,0 52,8 -28,8 -28,24", CARVED)
    canvas.paint(place(groove, 134, 386), wobble=0.3)
