"""The top of the tallest tower, and the letter as it is folded there."""

from tools.art.cast import paper_bird
from tools.art.cast.paper_bird import FOLD, HANDWRITING, PAPER, UNDERSIDE, WAX
from tools.art.cast.rig.feelings import twinkle
from tools.art.cast.rig.likeness import paint_figure
from tools.art.cast.rig.part import Figure, flat, inked, moved, skin
from tools.art.kit import (
    STENCIL,
    Act,
    Box,
    Canvas,
    Jitter,
    Performer,
    Svg,
    blob,
    clip,
    ellipse,
    painted,
    place,
    polygon,
    rectangle,
)
from tools.art.pieces.basics import both_sides, strokes
from tools.art.pieces.bookish import BINDINGS, book_pile, spine
from tools.art.pieces.foliage import GREENS, foliage, vine
from tools.art.pieces.plants import blossom
from tools.art.pieces.rooftop_life import pigeon
from tools.art.pieces.turrets import drum, parapet, spire, window_frame, window_opening

SILL, WINDOW_SIZE = (370, 620), 4.6
HANDS = (570, 500)


def paint_tower(canvas: Canvas) -> None:
    wall = place(drum(150, 340, 0.94), 340, 800, 2, mirror=True)
    canvas.paint(wall, rim=5, mottle=0.015)
    canvas.wash(wall, softness=1, strength=0.3, mode="dodge", colour="#ffa040", grain=0)
    canvas.shade(340, 130, 280, 50, softness=14, strength=0.6)
    canvas.paint(place(spire(172, 260), 340, 134, 2, mirror=True), rim=3, drop=6, mottle=0.015)
    _paint_window(canvas)
    creepers = ("70,720 90,560 66,420 96,300 80,200", "150,720 130,600 160,500", "606,200 600,330")
    canvas.paint("".join(vine(each, GREENS, 26, 7) for each in creepers), drop=4, mottle=0.015)


def _paint_window(canvas: Canvas) -> None:
    opening = window_opening(31, 84, "#7c3c58")
    shelves = ""
    for level in (-8, -26, -44, -62):
        for x in range(-30, 32, 4):
            jitter = Jitter("shelved", x, level)
            book = spine(16, jitter.uniform(44, 60), jitter.choice(BINDINGS), jitter)
            shelves += place(book, x, level, 0.25)
        shelves += rectangle(-32, level, 64, 2, "#b87850")
    curtains = both_sides(blob("2,-86! 24,-74 33,-50! 33,-8! 26,-34! 19,-58", "#e86888"))
    inside = shelves + rectangle(-32, -90, 64, 90, "#ffd898", 0.6) + curtains
    canvas.paint(place(opening + clip(opening, inside), *SILL, WINDOW_SIZE), mottle=0.01)
    canvas.paint(place(window_frame(31, 84), *SILL, WINDOW_SIZE), rim=3, drop=6, mottle=0.015)


def paint_front(canvas: Canvas) -> None:
    """It hides the feet of whoever stands there."""
    piles = book_pile(232, 660, 130, 96, 8) + book_pile(300, 660, 80, 84, -6)
    canvas.paint(piles, form=4, rim=2, mottle=0.01)
    battlements = place(drum(112, 40, 1.08), 440, 790, 2.1, mirror=True)
    battlements += place(parapet(130), 440, 730, 2.1, mirror=True)
    canvas.paint(battlements, rim=3, mottle=0.01)
    canvas.wash(
        clip(rectangle(130, 500, 620, 220, STENCIL), battlements),
        softness=1,
        strength=0.3,
        mode="dodge",
        colour="#ffa040",
        grain=0,
    )
    roses = "".join(blossom(x, y, 11, "#f878a0") for x, y in ((180, 668), (222, 690), (690, 684)))
    leaves = foliage(196, 684, 50, 32, GREENS, 18) + foliage(690, 696, 40, 26, GREENS, 18)
    canvas.paint(leaves + roses + place(pigeon(), 240, 534, 0.6), mottle=0.01)


def _paper(outline: str, markings: Svg = "", colour: str = PAPER) -> Svg:
    return inked(polygon(outline, colour), UNDERSIDE, markings)


def _letter() -> list[Figure]:
    rungs = strokes(([(-32, y), (-14, y)] for y in range(-24, 32, 12)), "#d87830", 2.4)
    ladder = strokes(("-32,-32 -33,34", "-14,-32 -13,34"), "#d87830", 3) + rungs
    biscuit = ellipse(20, 12, 16, 16, "#f0b050") + ellipse(20, 12, 7, 7, WAX)
    script = strokes(
        ("2,-30 10,-34 16,-28 26,-33 38,-30", "2,-18 12,-22 22,-17 34,-20"), HANDWRITING, 2
    )
    return folds(ladder, biscuit, script)


def folds(left: Svg, right: Svg, corner: Svg) -> list[Figure]:
    """From a sheet with these three drawings on it to a bird."""
    sheets = (
        _paper("-48,-48 48,-50 50,48 -48,48", left + right + corner),
        _paper("-48,-48 0,-50 50,0 50,48 -48,48", left + right)
        + _paper("0,-50 0,0 50,0", colour=FOLD),
        _paper("-48,-48 50,48 -48,48", left, FOLD),
        _paper("0,-46 30,6 0,46 -30,6") + _paper("0,-46 30,6 0,14", colour=FOLD),
        _paper("-46,-24 -8,4 8,4 42,-34 22,26 0,42 -22,26")
        + _paper("-8,4 0,-40 8,4 0,42", "", FOLD),
    )
    sparkle = flat(twinkle(-50, -40, 10) + twinkle(54, -48, 13, 20) + twinkle(46, 34, 8))
    bird = [*moved(paper_bird.bird(0.9), 0, 44, 1.7), sparkle]
    return [*([skin(sheet, 2)] for sheet in sheets), bird]


def _paint_folding(canvas: Canvas, stage: int) -> None:
    paint_figure(canvas, moved(_letter()[stage], *HANDS, angle=(0, 10, -14, 20, -10, 0)[stage]))


LETTER = Performer(
    "folded_letter",
    (HANDS[0], 700),
    [
        Act("show", painted(_paint_folding, [0]), fps=10),
        Act("fold", painted(_paint_folding, range(6)), "0 11 22 33 44 5555", 7),
    ],
    Box(490, 420, 160, 150),
)
