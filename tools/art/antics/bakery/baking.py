"""Waking the oven, and baking the biscuits."""

from tools.art.kit import (
    Act,
    Box,
    Jitter,
    Performer,
    Svg,
    blob,
    ellipse,
    line,
    place,
    ring,
    rounded,
)
from tools.art.pieces.bakes import ICING, JAM, jam_biscuit
from tools.art.pieces.basics import CREAM, INK, both_sides, strokes
from tools.art.pieces.furnishings import droplet, flame, glint
from tools.art.pieces.slapstick import billow, dashes, spray
from tools.art.rooms.bakery.oddities import DOUGH
from tools.art.rooms.bakery.oven import dial

BATTER = "#fcdc88"


def _oven_face() -> Performer:
    """The dials are its eyes."""

    def face(size: float, needle: float, steam: float = 0) -> Svg:
        brow = line([(26, -22 * size - 10), (44, -22 * size - 16), (62, -22 * size - 8)], INK, 6)
        half = place(dial(needle), 42, 0, size) + brow
        for index in range(3 if steam else 0):
            cloud = billow(steam * (0.5 + index / 3), ICING, "#d8c8d8", seed=index)
            half += place(cloud, 84 + 18 * index, -16 - steam * index)
        return both_sides(half)

    whirling = [face(1.25, 40, 14), face(1.4, 160, 22), face(1.25, 280, 18)]
    ping = face(1.6, 0) + dashes(84, "#ffe070", range(180, 361, 20))
    return Performer(
        "oven_face",
        (1128, 280),
        [
            Act("wake", [face(1.1, -40), *whirling, ping], "0011 0011 0022 123123 444", 9),
            Act("bake", [*whirling, ping], "012 012 012 012 012 33333", 11),
        ],
        Box(976, 160, 304, 164),
    )


def _fireball() -> Performer:
    def ball(phase: float) -> Svg:
        tongues = (
            place(flame(phase + y / 30), -26, y, 2.3 - abs(y) / 22, 90 + y) for y in (-16, 16, 0)
        )
        return "".join(tongues)

    return Performer(
        "oven_fireball",
        (1100, 392),
        [Act("fly", [ball(0), ball(0.5)], fps=14)],
        Box(1050, 322, 170, 140),
    )


def _batter() -> Performer:
    def whirlwind(turn: int) -> Svg:
        svg = ""
        for level in range(6):
            x = (level % 3 - turn % 3) * level * 1.6
            svg += ellipse(x, -level * 13, 32 + level * 4, 11, BATTER)
            streak = (JAM, "#f0a820", ICING)[(level + turn) % 3]
            svg += ring(
                x, -level * 13, 27 + level * 4, 6, streak, 3.4, dashes=f"{30 + 9 * turn} 34"
            )
        return svg + place(spray(78, 0.3 + 0.28 * turn, BATTER), 0, -40)

    return Performer(
        "whirling_batter",
        (834, 424),
        [Act("mix", [*map(whirlwind, range(3))], "012" * 6, 13)],
        Box(740, 270, 190, 170),
    )


def _tray() -> Performer:
    tray = rounded("-50,-24 50,-24 62,0 -62,0", "#68708c", 5) + rounded(
        "-46,-21 46,-21 55,-4 -55,-4", "#a8b0c8"
    )
    places = [(x, -22) for x in (-32, 0, 32)] + [(x, -10) for x in (-38, 0, 38)]
    lump = tray + blob("-34,-8 -32,-40 0,-60 32,-40 34,-8", BATTER)
    flattened = tray + blob("-54,-12 -30,-28 34,-28 56,-12 0,-3", BATTER)
    flattened += place(dashes(46, CREAM, range(200, 341, 28)), 0, -14)

    def rounds(jammed: int) -> Svg:
        svg = tray + "".join(ellipse(x, y, 16, 8, DOUGH) for x, y in places)
        svg += "".join(ellipse(x, y - 2, 8, 4.5, JAM) for x, y in places[:jammed])
        return svg + "".join(place(droplet(JAM), x, y - 44, 2) for x, y in places[jammed:][:3])

    jitter = Jitter("heap of biscuits")
    heap = "".join(
        place(
            jam_biscuit(),
            (index - (row - 1) / 2) * 30,
            -20 - (4 - row) * 22,
            0.76,
            jitter.spread(20),
        )
        for row in range(1, 5)
        for index in range(row)
    )
    steam = both_sides(
        strokes(("44,-60 50,-74 44,-86 50,-100", "24,-94 30,-106 25,-118"), ICING, 3)
    )
    return Performer(
        "biscuit_tray",
        (770, 478),
        [
            Act("lump", [lump], fps=9),
            Act("beaten", [lump, flattened], "00011 00011", 9),
            Act("splodge", [*map(rounds, (0, 3, 6))], "00 11 222", 6),
            Act("raw", [rounds(6)], fps=9),
            Act("baked", [tray + heap + steam + glint(-34, -70, 11)], fps=9),
        ],
        Box(700, 350, 140, 136),
    )


def performers() -> list[Performer]:
    return [_oven_face(), _fireball(), _batter(), _tray()]
