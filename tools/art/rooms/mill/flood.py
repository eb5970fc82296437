"""The great wave that comes down to the mill when the dam opens."""

import math

from tools.art.kit import Box, Canvas, blob, clip, line, place
from tools.art.pieces.slapstick import billow, goldfish, spray
from tools.art.pieces.torrent import FOAM
from tools.art.rooms.mill.race import WATER

WAVE_BOX = Box(880, 220, 340, 330)


def paint_wave(canvas: Canvas, phase: float) -> None:
    body = blob(
        "-70,0! -6,-34 14,-100 -20,-148 -78,-130! -84,-190 -10,-232 76,-190 116,-90 134,-10! 40,8",
        WATER[0],
    )
    curls = "".join(
        line(course, colour, width)
        for course, colour, width in (
            ("20,0 52,-90 20,-176 -60,-176", WATER[1], 40),
            ("74,-10 78,-110 30,-200 -40,-204", WATER[2], 9),
            ("-4,-14 34,-92 4,-162", WATER[2], 5),
        )
    )
    crest = ((-84, -150, 28), (-74, -194, 30), (-34, -224, 28), (12, -226, 20), (48, -208, 13))
    foot = ((-66, -4, 22), (-24, 0, 20), (22, 4, 17), (70, 2, 15), (114, -6, 14))
    foam = "".join(
        place(billow(size, FOAM, WATER[2], seed=round(x + phase * 2)), x, y)
        for x, y, size in crest + foot
    )
    foam += place(spray(50, 0.4 + 0.5 * phase), -70, -206)
    surfer = place(goldfish(), 44, -96, 1.3, 50 + 16 * math.cos(math.tau * phase))
    canvas.paint(place(body + clip(body, curls) + surfer + foam, 1056, 516), mottle=0, wobble=0.3)
