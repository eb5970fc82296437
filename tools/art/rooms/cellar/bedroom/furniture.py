"""The wardrobe, the bedside table and the painted window."""

from tools.art.kit import (
    Canvas,
    Colour,
    Svg,
    blob,
    clip,
    ellipse,
    limb,
    line,
    place,
    polygon,
    rounded,
)
from tools.art.pieces.basics import (
    BRASS,
    CREAM,
    INK,
    SCARLET,
    boards,
    both_sides,
    slab,
    striped,
    strokes,
    timber,
)
from tools.art.pieces.critters import eyes
from tools.art.pieces.furnishings import candle, flame, glint, sock
from tools.art.pieces.solid import hang, stand
from tools.art.rooms.cellar.bedroom.walls import VELVET, WALNUT

# The gags are drawn about these points, at these sizes and angles.
WARDROBE, WARDROBE_SIZE, WARDROBE_LEAN = (330, 442), 0.94, 6
WINDOW, WINDOW_TILT = (1004, 232), 5
GLASS = (1012, 396)
WICK = (974, 360)


def _wardrobe() -> Svg:
    """One door is ajar, and a tail has been shut in it."""
    carcass = blob("-72,-12! -80,-250! -40,-262 0,-282 40,-262 84,-254! 72,-12!", INK)
    panel = blob("-60,-120! -63,-214 -38,-232 -14,-214 -14,-120!", WALNUT[0]) + blob(
        "-57,-123! -60,-212 -38,-228 -17,-212 -17,-123!", WALNUT[2]
    )
    panel += slab(-58, -104, 42, 46, WALNUT[0]) + slab(-55, -101, 36, 40, WALNUT[2])
    panel += ellipse(-38, -178, 13, 13, "#fce8a0") + ellipse(-32, -182, 11, 11, WALNUT[2])
    door = (
        rounded("-68,-50 -73,-240 -3,-242 -3,-50", WALNUT[1], 2)
        + panel
        + ellipse(-9, -140, 4, 4, BRASS)
    )
    inside = polygon("0,-244 72,-242 68,-48 0,-48", "#241830") + eyes(19, -186, 6, 0.6)
    inside += place(sock((BRASS, SCARLET)), 18, -158, 0.9) + glint(18, -92, 12)
    ajar = rounded("38,-250 72,-242 68,-48 38,-36", WALNUT[2], 3) + line(
        "38,-250 38,-36", WALNUT[0], 3
    )
    ajar += polygon("47,-228 64,-224 62,-122 47,-118", WALNUT[1]) + polygon(
        "47,-102 62,-104 61,-62 47,-56", WALNUT[1]
    )
    ajar += ellipse(43, -138, 4, 4, BRASS)
    tail = striped(
        limb("16,-70,4 14,-52,15 24,-28,17 52,-16,17 84,-24,14 96,-50,2", INK),
        ("#78c878", "#308068"),
        9,
        60,
    )
    return (
        both_sides(ellipse(58, -7, 12, 9, WALNUT[0]))
        + boards(carcass, WALNUT, 24)
        + inside
        + door
        + slab(-60, -40, 120, 20, WALNUT[2])
        + both_sides(ellipse(32, -30, 4, 4, BRASS))
        + tail
        + ajar
        + timber("-88,-250,12 -40,-262,12 0,-282,13 40,-262,12 92,-254,12", WALNUT)
        + ellipse(0, -262, 7, 7, BRASS)
    )


def fangs() -> Svg:
    return (
        line("-11,-27 0,-30 11,-27", "#f06888", 6)
        + slab(-6, -26, 12, 4, "#ffffff", 1)
        + both_sides(polygon("5,-26 12,-25 9,-9", "#ffffff"))
    )


def paint_bedside(canvas: Canvas) -> None:
    table = both_sides(timber("24,-60,8 30,-30,6 26,0,5", WALNUT)) + slab(
        -32, -84, 64, 26, WALNUT[1]
    )
    table += (
        ellipse(0, -68, 3.5, 3.5, BRASS)
        + slab(-40, -90, 80, 6, WALNUT[2])
        + "".join(ellipse(x, -86, 6, 7, CREAM) for x in range(-25, 26, 10))
    )
    stand(canvas, table, 992, 488, 40)
    hang(canvas, candle(34), WICK[0], WICK[1] + 34)
    glass = polygon("-18,-46 18,-46 15,0 -15,0", "#d0f0f8", 0.55) + polygon(
        "-17,-37 17,-37 15,0 -15,0", "#58b8d8", 0.8
    )
    hang(canvas, glass + fangs() + line("-18,-46 18,-46", "#ffffff", 2), *GLASS)


def crayon_sun() -> Svg:
    rays = "".join(
        place(line("0,-13 0,-19", "#f09020", 2.4), 0, -8, angle=turn) for turn in range(0, 360, 45)
    )
    return (
        rays
        + ellipse(0, -8, 10, 10, "#ffd840")
        + line("-5,-6 0,-3 5,-6", INK, 1.2)
        + both_sides(ellipse(3.5, -11, 1.2, 1.2, INK))
    )


def painted_window(in_the_sky: Svg, sky: Colour = "#c0e8f8") -> Svg:
    """A view in crayon, pinned up behind real curtains."""
    paper = slab(-34, -36, 68, 72, sky, 1)
    hill = blob("-34,36! -34,20! -6,14 34,22! 34,36!", "#78c060")
    view = paper + clip(paper, in_the_sky) + hill
    curtain = (
        blob("16,-44! 46,-44! 44,10! 50,44! 30,44! 35,10! 22,-16", VELVET[1])
        + line("33,-40 39,8", VELVET[0], 2)
        + line("33,10 46,10", BRASS, 4)
    )
    return (
        view
        + both_sides(curtain + ellipse(52, -44, 4, 4, BRASS))
        + line("-50,-44 50,-44", BRASS, 3.5)
    )


def paint_wardrobe(canvas: Canvas) -> None:
    """Bedtime stories are propping up one foot, and have overdone it."""
    x, y = WARDROBE
    books = slab(-22, 0, 46, 7, VELVET[1], 2) + slab(-18, -9, 40, 7, SCARLET, 2)
    canvas.shade(x, y + 6, 92, 12)
    hang(canvas, books + strokes(("-16,4 22,4", "-12,-5 20,-5"), CREAM, 3), x - 56, y + 4)
    side = rounded("70,-12 82,-252 106,-244 94,-26", WALNUT[0])
    hang(canvas, side + _wardrobe(), x, y, WARDROBE_SIZE, WARDROBE_LEAN)


def paint_window(canvas: Canvas) -> None:
    hang(canvas, painted_window(crayon_sun()), *WINDOW, angle=WINDOW_TILT)


def paint_flame(canvas: Canvas, phase: float) -> None:
    canvas.paint(place(flame(phase), *WICK, 0.44), glowing=True, wobble=0.1)
