"""Two staves that nobody could play from: no note stays where it was written."""

import math

from tools.art.kit import Svg, ellipse, line, place
from tools.art.pieces.carillon import quaver
from tools.art.rooms.song_sheet.pen import BARE, INK, RED, SKY, quill, round_tinted, tinted

CLEF = "-6,30 -2,35 4,31 2,0 -2,-24 3,-36 7,-27 -2,-12 -11,2 -7,15 5,16 11,7 4,-1 -3,4 -1,9"
# Where each note has been blown to, and how far over.
BLOWN = (
    (262, 84, 4),
    (292, 70, 14),
    (372, 84, 28),
    (404, 72, 42),
    (498, 66, 85),
    (452, 80, 56),
    (640, 48, 150),
)


def gale() -> Svg:
    """The wind is blowing the top stave to ribbons."""
    svg = _wind()
    for index in range(5):
        path = []
        for x in range(196, 610 - 14 * abs(index - 2), 22):
            loose = (x - 196) / 440
            sway = (2 + 11 * loose) * math.sin(x / 44 - index * loose**2 * 0.5)
            path.append((x, 76 + (index - 2) * (9 + 6 * loose**3) + sway))
        x, y = path[-1]
        turn = -1 if index < 3 else 1
        curl = ((18, 2), (28, 9), (24, 16), (17, 13), (20, 9))
        svg += quill([*path, *((x + across, y + turn * up) for across, up in curl)], 1.3)
    svg += place(quill(CLEF, 3, "#c03c48"), 222, 76, 1, 10)
    svg += "".join(place(quaver(INK), x, y, 1.3, angle) for x, y, angle in BLOWN)
    pair = ellipse(0, 0, 7, 5, INK, angle=-20) + ellipse(22, -4, 7, 5, INK, angle=-20)
    pair += (
        line("6,-1 6,-27", INK, 2.4) + line("28,-5 28,-31", INK, 2.4) + line("7,-26 27,-30", INK, 5)
    )
    return (
        svg
        + place(pair, 318, 90, 1, 16)
        + place(_brolly_note(), 672, 96, 1.15, 28)
        + place(pair, 538, 64, 0.9, 100)
    )


def _wind() -> Svg:
    cloud = (
        "-30,-26! -22,-42 -2,-44 8,-34! 26,-34 34,-18 36,-6! 46,-2 46,10 "
        "36,14! 28,32 8,34! -8,42 -26,34! -46,32 -52,14! -62,0 -52,-20"
    )
    face = quill("-8,-17 1,-13! -8,-8", 2.4) + quill("24,-19 15,-14! 24,-10", 2.4)
    face += quill("-12,-26 3,-21", 2.6) + quill("26,-27 13,-22", 2.6)
    face += ellipse(8, 12, 9, 6, "#f8b8c8") + quill("10,-2 -4,2 -8,14 -1,25 12,26", 1.8)
    face += "".join(
        quill(puff, 1.6, "#6890d0")
        for puff in ("-44,-4 -38,-14 -28,-12 -30,-5", "-38,18 -30,24 -22,19")
    )
    face += round_tinted(44, 4, 6, 8, RED) + ellipse(45, 4, 2.2, 3.6, INK)
    gusts = "".join(
        quill(gust, 1.8, "#6890d0")
        for gust in (
            "56,-4 72,-12 84,-24 78,-31 72,-25",
            "58,4 72,3 86,0",
            "56,12 72,18 84,28 78,35 72,30",
        )
    )
    return place(tinted(cloud, SKY) + face + gusts, 104, 80)


def _brolly_note() -> Svg:
    """It is being carried off by its umbrella."""
    canopy = tinted(
        "-25,-24! -17,-41 0,-47 17,-41 25,-24! 17,-28 9,-24! 0,-28 -9,-24! -17,-28", RED, 1.8
    )
    canopy += quill("-9,-24 -7,-38 0,-47! 7,-38 9,-24", 1.3)
    stare = "".join(ellipse(x, 0, 3.2, 3.6, BARE) + ellipse(x, -1, 1.5, 1.7, INK) for x in (-4, 3))
    return place(line("0,0 0,-52", INK, 2.4) + canopy, 8) + ellipse(0, 1, 10, 8, INK) + stare


def hammock() -> Svg:
    """The bottom stave sags under a note that is taking a rest."""
    sleeper = quill("29,-2 31,-26 30,-44", 4) + quill("30,-44 41,-36 45,-22", 4)
    sleeper += round_tinted(0, 0, 30, 22, BARE, 4.5)
    sleeper += (
        quill("-17,-6 -12,-2 -7,-6", 2)
        + quill("1,-6 6,-2 11,-6", 2)
        + ellipse(-3, 6, 3.6, 4.4, INK)
    )
    sleeper += ellipse(-19, 3, 4, 3, "#f8b0b0") + ellipse(14, 3, 4, 3, "#f8b0b0")
    sleeper += tinted(
        "-31,-2! -24,-18 -4,-24! -22,-34 -42,-26 -50,-8! -38,-14", RED, 1.8
    ) + round_tinted(-51, -5, 5, 5, BARE, 1.6)
    sleeper += "".join(
        place(quill("-4,-4 4,-4! -4,4! 4,4", 1.6), x, y, size, -10)
        for x, y, size in ((-2, -33, 0.7), (14, -40, 1))
    )
    svg = place(sleeper, 330, 473, 1, -6)
    for index in range(5):
        top, low = 440 + index * 9, 492 + index * 5
        svg += quill(
            [
                (170, top),
                (215, top + 8),
                (270, low - 13),
                (330, low),
                (390, low - 13),
                (445, top + 9),
                (490, top + 2),
            ],
            1.3,
        )
    svg += quill("170,438 169,478", 3) + quill("483,441 484,479", 1.6) + quill("491,440 491,480", 4)
    # Its neighbours are sliding down towards it.
    return svg + "".join(
        place(quaver(INK), x, y, 1.2, angle)
        for x, y, angle in ((200, 466, 16), (238, 478, 40), (426, 480, -40), (458, 466, -18))
    )
