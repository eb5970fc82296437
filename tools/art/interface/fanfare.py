"""The star that marks a hit, the ribbon for a won fight, and the crest for an ending."""

import math

from tools.art.interface.crest import crest
from tools.art.interface.ink import CREAM, GOLD, blank, outline
from tools.art.kit import (
    Canvas,
    Jitter,
    blob,
    ellipse,
    gradient,
    line,
    place,
    polygon,
    rounded,
    star,
)

CONFETTI = ("#58c8d8", "#ff88b0", GOLD, "#98d060", "#b088f0")


def _pow() -> Canvas:
    canvas = blank(160, 160)
    jitter = Jitter("pow")
    corners = []
    for index in range(22):
        reach = jitter.uniform(40, 46) if index % 2 else jitter.uniform(60, 75)
        turn = math.tau * (index + jitter.spread(0.25)) / 22
        corners.append((reach * math.cos(turn), reach * math.sin(turn)))
    layers = (("#f0503c", 1), ("#ffc830", 0.78), ("#fff8d8", 0.5))
    canvas.paint(
        "".join(place(polygon(corners, colour), 80, 80, scale) for colour, scale in layers),
        wobble=0.2,
    )
    outline(canvas, 3)
    return canvas


def _banner() -> Canvas:
    canvas = blank(900, 200)

    def both_ends(svg: str) -> str:
        return svg + place(svg, 900, mirror=True)

    tail = blob("170,76! 90,76 12,92! 52,130! 20,186! 96,172 170,174!", "#d8443c")
    tail += line("166,86 92,86 34,98", GOLD, 3) + line("166,164 96,162 38,172", GOLD, 3)
    canvas.paint(both_ends(tail), form=7, rim=2)
    canvas.paint(both_ends(polygon("110,154 172,140 172,175", "#842840")))
    band = "110,44! 270,28 450,22 630,28 790,44! 790,156! 630,152 450,150 270,152 110,156!"
    canvas.paint(gradient(band, ("#f46848", "#d8443c"), (0, 22), (0, 156)), rim=2, drop=4)
    field = "122,55! 270,40 450,34 630,40 778,55! 778,144! 630,140 450,138 270,140 122,144!"
    canvas.paint(blob(field, CREAM) + line(f"{field} 122,55", GOLD, 4), mottle=0.012)
    stars = (
        star(160, 96, 23, "#f8b830", tips=5, waist=0.5)
        + star(190, 68, 9, "#f46848")
        + star(188, 124, 7, "#58c8d8")
    )
    canvas.paint(both_ends(stars), form=2.5, drop=1.5, wobble=0.2)
    scraps = (
        (34, 50),
        (66, 24),
        (88, 52),
        (126, 18),
        (186, 15),
        (214, 180),
        (268, 174),
        (330, 184),
    )
    confetti = ""
    for index, (x, y) in enumerate(scraps):
        colour = CONFETTI[index % len(CONFETTI)]
        shapes = (
            star(0, 0, 11, colour, tips=5, waist=0.5),
            ellipse(0, 0, 5, 5, colour),
            rounded("-6,-2 6,-2 6,2 -6,2", colour),
        )
        confetti += place(shapes[index % len(shapes)], x, y, angle=index * 67)
    canvas.paint(both_ends(confetti), wobble=0.15)
    outline(canvas, 2.8)
    return canvas


def fanfare() -> dict[str, Canvas]:
    return {"pow": _pow(), "banner": _banner(), "crest": crest()}
