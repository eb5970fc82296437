"""The notice board, with the rules for addressing the mayor."""

from tools.art.kit import (
    Canvas,
    Svg,
    blob,
    ellipse,
    limb,
    line,
    place,
    rectangle,
)
from tools.art.pieces.basics import OAK, SCARLET, slab, timber
from tools.art.pieces.masonry import shingles
from tools.art.pieces.plants import tuft

PAPER = "#fffaec"


def paint(canvas: Canvas) -> None:
    canvas.shade(1204, 504, 104, 9, strength=0.6)
    posts = "".join(timber([(x, 504, 12), (x + 1, 400, 10), (x, 270, 10)]) for x in (1118, 1280))
    board = slab(1096, 276, 206, 116, OAK[1], 6) + rectangle(1103, 283, 192, 102, "#2c6058")
    canvas.paint(posts + board, form=3, drop=4)
    canvas.paint(
        shingles("1100,252 1200,255 1298,251", "1092,268 1200,271 1306,267", 2, 15, size=0.8),
        drop=4,
    )
    for index, picture in enumerate((_small_print(), _hat(), _small_print())):
        pin = ellipse(0, -36, 4, 4, SCARLET)
        notice = rectangle(-29, -44, 58, 88, PAPER) + pin + place(picture, 0, 6)
        canvas.paint(
            place(notice, 1136 + index * 63, 336, angle=(-2, 1.5, -1)[index]),
            drop=2,
            wobble=0.12,
            mottle=0.015,
        )


def _small_print() -> Svg:
    rows = (
        line(f"-20,{y} -8,{y - 1} 4,{y + 1} {end},{y}", "#5c5468", 1.8)
        for y, end in zip(range(-12, 33, 8), (20, 16, 21, 12, 19, 9), strict=True)
    )
    return line("-17,-26 17,-26", SCARLET, 5) + "".join(rows)


def _hat() -> Svg:
    """The mayor's own, fruit and all."""
    felt = "#9048a8"
    hat = ellipse(0, 15, 27, 7, felt, angle=-6) + blob("-14,14! -12,-4 0,-9 12,-5 14,12!", felt)
    pineapple = tuft(4, -15, 13, "#3c9450") + ellipse(4, -9, 6, 8, "#f0b030")
    banana = limb("-8,-4,2 -13,-12,6 -9,-22,1", "#f0c830")
    fruit = ellipse(-13, -1, 5, 5, "#74b848") + ellipse(13, -3, 5, 5, "#f08830")
    return hat + pineapple + banana + fruit + line("-13,9 0,10 13,7", "#f888b0", 4)
