"""Cursors. The pointer's tip is at (3, 3); the others are aimed by their centres."""

from tools.art.kit import Svg
from tools.art.plain_interface.pen import PAPER, Design, dot, haloed, stroke

SIZE = 44


def _hand() -> Svg:
    fingers = "M16 26V10 M22 24V6.5 M28 24V8.5 M34 28V14 M17 34L8 24"
    palm = "M13.7 22H36.3V30A9 9 0 0 1 27.3 39H23A9.3 9.3 0 0 1 13.7 30Z"
    return stroke(fingers, 9.1, PAPER) + haloed(palm) + stroke(fingers, 4.6)


def cursors() -> dict[str, Design]:
    eye = haloed("M3 22Q22 -1 41 22Q22 45 3 22Z") + dot(22, 22, 7.6, PAPER) + dot(22, 22, 4.2)
    speech = haloed("M5 8H39V30H21L12 39V30H5Z")
    glyphs = {
        "point": haloed("M3 3L31 21L20.5 23.5L27 36L21.5 39L15 26.4L7 35Z"),
        "hand": _hand(),
        "look": eye,
        "talk": speech + "".join(dot(x, 19, 2.7, PAPER) for x in (13.5, 22, 30.5)),
        "exit": haloed("M5 17H22V7L40 22L22 37V27H5Z"),
    }
    return {f"cursor_{name}": Design(SIZE, SIZE, glyph) for name, glyph in glyphs.items()}
