"""Crayon drawings round the edge of the letter."""

from tools.art.kit import Svg, ellipse, place
from tools.art.letters.crayon import (
    BARE,
    BLUE,
    BROWN,
    DARK,
    GREEN,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    TEAL,
    YELLOW,
    box,
    oval,
    scribble,
    shape,
    stroke,
)
from tools.art.letters.drawing import STONE, heap, open_book
from tools.art.rooms.letter_sheet.traces import COCOA_RING, STOLEN_CRUMBS


def margins() -> Svg:
    return (
        scribble("36,508 200,504 460,508 700,505 702,520 400,523 34,523", GREEN, 5)
        + _tower()
        + place(_reader(), 104, 128)
        + place(_short_ladder(), 152, 476, 1, -16)
        + place(_dragon(), 440, 508)
        + place(_snail(), *COCOA_RING)
        + "".join(place(_ant(), x, y + 17, 1, -6) for x, y in STOLEN_CRUMBS)
    )


def _tower() -> Svg:
    svg = shape("74,200! 134,200! 130,300 136,400 134,510! 70,510! 76,400 72,300", STONE, width=3)
    for index, y in enumerate(range(262, 470, 26)):
        svg += stroke([*box(82 + 20 * (index % 2), y, 20, 9)], PURPLE, 2)
    svg += shape("92,510! 92,488 103,478 114,488 114,510!", BROWN, width=3)
    teeth = " ".join(f"{x},180! {x},164! {x + 20},164! {x + 20},180!" for x in (46, 78, 110, 142))
    svg += shape(f"{teeth} 160,204! 134,226! 74,226! 48,204!", STONE, width=3)
    svg += shape(oval(72, 326, 30, 14, bumps=6), "#d4ecff", BLUE, 2.6)
    return svg + place(open_book(GREEN), 146, 384, 0.6, 26)


def _reader() -> Svg:
    """All but the crown and socks is behind the book, so it may be either royal."""
    svg = ""
    for x, kick in ((-14, -8), (14, 10)):
        svg += stroke([(x, 26), (x, 52), (x + kick, 76)], YELLOW, 10)
        svg += "".join(
            stroke([(x + kick * down - 4, y), (x + kick * down + 4, y)], RED, 4)
            for y, down in ((44, 0), (55, 0.1), (66, 0.55))
        )
        svg += shape(oval(x + kick * 1.5, 82, 11, 7), BLUE, width=2.4)
    svg += shape("-20,-30! -28,-72! -12,-55! 0,-80! 12,-55! 28,-72! 20,-30!", YELLOW, width=3)
    svg += "".join(
        ellipse(x, y, 4.4, 4.4, RED) for x, y in ((-28, -74), (0, -82), (28, -74), (0, -46))
    )
    svg += shape("0,-28! -22,-41 -44,-40! -44,0! 44,0! 44,-40! 22,-41", BARE, DARK, 2.4)
    svg += shape("0,-22! -48,-33! -48,24! 0,34! 48,24! 48,-33!", RED, width=3) + stroke(
        "0,-22 0,33", DARK, 3
    )
    svg += shape("24,-6! 30,-13 37,-8 34,2 24,12! 14,4 11,-6 18,-11", YELLOW, YELLOW, 2)
    return svg + stroke("-38,-12 -12,-6", BARE, 4) + stroke("-38,0 -12,6", BARE, 4)


def _short_ladder() -> Svg:
    rungs = "".join(stroke([(-10, y), (10, y)], ORANGE, 4) for y in (-18, -2, 14))
    return rungs + stroke("-11,-30 -11,30", BROWN, 4.4) + stroke("11,-30 11,34", BROWN, 4.4)


def _dragon() -> Svg:
    """Asleep in his nightcap, on the origin, with a pile of books on his tail."""
    spines = "".join(
        shape(f"{x - 11},{y + 8}! {x},{y - 14}! {x + 11},{y + 8}!", TEAL, width=2.4)
        for x, y in ((-150, -20), (-122, -30), (-94, -46), (-66, -58), (24, -52))
    )
    body = shape(
        "-226,-10! -180,-10 -126,-26 -76,-54 -20,-62 30,-48 70,-36 70,0! -60,2 -170,2",
        PURPLE,
        width=3,
    )
    tip = shape("-220,-9! -226,-24! -250,-10! -228,4!", TEAL, width=2.4)
    wing = shape(
        "8,-34! 0,-62 -16,-80! -48,-76 -72,-58! -56,-56 -50,-42! -36,-44 -26,-30! -10,-38",
        TEAL,
        width=2.6,
    )
    wing += stroke("-50,-43 -16,-79! -26,-32", DARK, 2)
    feet = "".join(shape(oval(x, -5, 20, 9), PURPLE, width=2.6) for x in (-66, 22))
    head = shape(
        "56,-28 70,-54 100,-54 118,-40 142,-46 162,-36 160,-8 120,0 72,-2", "#b070d0", width=3
    )
    face = (
        stroke("86,-35 95,-28 105,-35", DARK, 3.4)
        + ellipse(148, -34, 3.4, 4.4, DARK)
        + ellipse(82, -19, 7, 5, PINK)
    )
    face += stroke("96,-18 120,-13 158,-17", DARK, 2.8) + shape(
        "122,-13! 127,-2! 133,-13!", BARE, DARK, 2
    )
    cap = shape("62,-42! 104,-56! 84,-76 54,-76 34,-62! 58,-60", BARE, RED, 2.8)
    cap += "".join(
        stroke(stripe, RED, 5) for stripe in ("70,-48 92,-66", "62,-58 76,-74", "50,-64 57,-73")
    )
    cap += shape(oval(31, -60, 7, 7), YELLOW, width=2.2)
    cap += shape("96,-54! 106,-62 110,-78! 118,-62 110,-46!", YELLOW, width=2.4)
    flame = shape(
        "166,-24! 184,-38 204,-36! 198,-29! 224,-28 240,-14! 218,-16! 226,-4! 196,-8",
        ORANGE,
        RED,
        2.6,
    )
    flame += stroke("178,-23 204,-20", YELLOW, 6)
    snores = "".join(
        place(stroke("-5,-5 5,-5! -5,5! 5,5", BLUE, 2.6), x, y, size, -10)
        for x, y, size in ((140, -62, 0.9), (162, -68, 1.2), (188, -66, 1.5))
    )
    books = place(heap(0, 0, 3, 2), -190, -10, 0.72)
    return spines + tip + body + wing + feet + head + face + cap + flame + snores + books


def _snail() -> Svg:
    """The cocoa ring at the origin has been made into its shell."""
    whorl = stroke("30,22 32,-10 6,-30 -24,-18 -26,12 -2,24 16,8 8,-10 -8,-6 -4,6", BROWN, 3)
    body = shape(
        "62,52! 20,57 -40,56 -62,40 -68,8 -58,-4 -48,8 -40,32 -14,45 26,42", GREEN, width=2.8
    )
    stalks = ""
    for root, x in ((-63, -70), (-55, -52)):
        stalks += (
            stroke([(root, 0), (x, -20)], GREEN, 3.4)
            + shape(oval(x, -26, 7, 7), BARE, DARK, 2)
            + ellipse(x - 2, -25, 3, 3, DARK)
        )
    return whorl + stalks + body + stroke("-65,16 -58,22 -52,16", DARK, 2.6)


def _ant() -> Svg:
    """Marching left, with its arms up."""
    legs = "".join(
        stroke(leg, DARK, 2)
        for leg in (
            "0,4 -7,15 -11,15",
            "2,4 5,15 1,16",
            "8,5 15,14",
            "-2,0 -4,-13",
            "2,0 6,-13",
            "-13,-4 -19,-12",
        )
    )
    body = ellipse(11, 3, 8, 6, RED) + ellipse(0, 2, 5, 4, RED) + ellipse(-11, -1, 6.5, 6, RED)
    return legs + body + ellipse(-13, -2, 3, 3, BARE) + ellipse(-14, -2, 1.7, 1.7, DARK)
