"""The round buttons."""

from tools.art.plain_interface.pen import INK, PAPER, Design, disc, dot, shape, stroke

SIZE = 64
GLYPHS = {
    "menu": stroke("M20 22H44M20 32H44M20 42H44", 4.4),
    "skip": shape("M19 21L34 32L19 43Z M34 21L49 32L34 43Z"),
    "more": stroke("M18 32H45M34 20L46 32L34 44", 5),
    "sheet": dot(32, 23.5, 7.5) + shape("M18 46V44A10 10 0 0 1 28 34H36A10 10 0 0 1 46 44V46Z"),
    "map": stroke("M17 22L27 18L37 22L47 18V42L37 46L27 42L17 46Z M27 18V42 M37 22V46", 3.6),
    "hint": stroke("M24 25A8 8 0 1 1 36 32Q32 34 32 38", 5) + dot(32, 47, 3.2),
    "journal": stroke("M20 17H44V47H20Z M27 26H37 M27 34H37", 3.8),
    "undo": stroke("M19 27H36A9 9 0 0 1 36 45H27 M26 19L18 27L26 35", 4.4),
    "reveal": stroke("M13 32Q32 9 51 32Q32 55 13 32Z", 3.8) + dot(32, 32, 6),
    "listen": shape("M16 27H23L32 19V45L23 37H16Z")
    + stroke("M39 26Q43 32 39 38M44 21Q52 32 44 43", 3.2),
    "book": stroke("M32 23Q24 18 15 21V43Q24 40 32 45Q40 40 49 43V21Q40 18 32 23V45", 3.6),
    "log": shape("M17 20H47V41H31L22 49V41H17Z", INK, INK)
    + stroke("M23 26.5H41M23 34.5H35", 3.6, PAPER),
}


def buttons() -> dict[str, Design]:
    return {name: Design(SIZE, SIZE, disc(SIZE, INK, 3) + glyph) for name, glyph in GLYPHS.items()}
