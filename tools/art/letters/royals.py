"""Self-portraits in crayon, waving, drawn around the middle of the face."""

from tools.art.kit import Colour, Svg, ellipse
from tools.art.letters.crayon import (
    BARE,
    BLUE,
    DARK,
    ORANGE,
    PINK,
    RED,
    TEAL,
    YELLOW,
    oval,
    shape,
    stroke,
)


def marigold() -> Svg:
    skin = "#c8844c"
    curls = "".join(
        stroke(oval(x, y, 7, 7), DARK, 2.6)
        for x, y in ((-45, 8), (-44, -14), (-30, -33), (28, -34), (44, -14), (46, 8))
    )
    glasses = "".join(stroke([*oval(x, -2, 13, 13), (x + 13, -2)], TEAL, 4.6) for x in (-15, 15))
    return (
        shape(oval(0, -8, 60, 52, bumps=11), "#6c3c68", DARK)
        + curls
        + _arms(skin)
        + shape("-16,34! 16,34! 44,104! -44,104!", ORANGE)
        + stroke("-28,72 -19,82 -10,72! 0,82 10,72! 19,82 28,72", YELLOW, 6)
        + _face(skin)
        + glasses
        + shape("-20,-46! -27,-80! -11,-65! 1,-86! 11,-65! 28,-79! 20,-46!", YELLOW)
        + ellipse(0, -57, 5, 5, PINK)
    )


def barnaby() -> Svg:
    skin = "#f8b084"
    jewels = "".join(
        ellipse(x, -39, 5, 5, colour) for x, colour in ((-22, TEAL), (0, RED), (22, BLUE))
    )
    return (
        shape("-22,30! 22,30! 62,104! -62,104!", RED)
        + _arms(skin)
        + shape("-20,34! 20,34! 36,104! -36,104!", BLUE)
        + stroke("-28,80 0,83 28,80", YELLOW, 7)
        + shape("-34,-26! -58,-44 -68,-74! -44,-58", TEAL)
        + shape("-36,-30! 36,-30! 50,0! 36,-6! -36,-6! -50,0!", YELLOW)
        + shape(oval(0, 38, 32, 11), BARE, DARK, 3)
        + _face(skin)
        + shape("-38,-28! -46,-74! -22,-54! 0,-84! 22,-54! 47,-72! 38,-28!", YELLOW)
        + jewels
    )


def _face(skin: Colour) -> Svg:
    eyes = "".join(
        ellipse(x, -2, 9, 9.5, BARE) + ellipse(x + 2, -2, 5, 5.6, DARK) for x in (-15, 15)
    )
    cheeks = "".join(ellipse(x, 15, 6.5, 5, PINK) for x in (-26, 26))
    shout = shape("-13,16! 0,18 13,16! 8,28 0,31 -8,28", RED, DARK, 3)
    return shape(oval(0, 2, 39, 36), skin) + eyes + cheeks + shout


def _arms(skin: Colour) -> Svg:
    """One long arm waves, with all its fingers; the other hangs on."""
    fingers = "".join(
        stroke([(92, -14), tip], skin, 6.5)
        for tip in ((72, -26), (83, -39), (97, -41), (109, -32), (114, -16))
    )
    waves = stroke("114,-50 126,-36 128,-18", BLUE, 3) + stroke("126,-60 139,-42 141,-22", BLUE, 3)
    arms = stroke("14,50 62,34 90,-10", skin, 10) + stroke("-14,50 -50,62 -62,94", skin, 10)
    return arms + fingers + shape(oval(92, -14, 11, 11), skin, skin) + waves
