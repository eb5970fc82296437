"""The things in store: five casks, potatoes, a crate and sausages."""

from tools.art.kit import (
    Canvas,
    Colour,
    Jitter,
    Svg,
    blob,
    clip,
    ellipse,
    leaf,
    limb,
    line,
    mix,
    place,
    polygon,
    ramp,
    ring,
)
from tools.art.pieces.basics import (
    BRASS,
    CREAM,
    INK,
    OAK,
    SCARLET,
    boards,
    both_sides,
    slab,
    timber,
)
from tools.art.pieces.critters import eyes, mouse
from tools.art.pieces.furnishings import droplet, glint, sock
from tools.art.pieces.solid import hang, stand
from tools.art.rooms.cellar.store.cheeses import RIND
from tools.art.rooms.cellar.store.plan import PINE, VERDIGRIS

DEAL = ("#a87c50", "#e8c890", "#fce8b8")
# The gags are drawn about these points, at these sizes.
PEEPHOLE, CASK_SIZE = (1088, 514), 0.82
POTATOES, SACK_SIZE = (776, 492), 0.9
CRATE, CRATE_SIZE = (478, 516), 0.9
TAP = (1158, 588)


def _cask(mark: Svg) -> Svg:
    """Lying down, seen end on and centred on the origin."""
    head = ellipse(0, 0, 40, 40, INK)
    staves = ring(0, 0, 45, 45, OAK[0], 10, dashes="1.5 14")
    return (
        ellipse(0, 0, 52, 52, VERDIGRIS[0])
        + ellipse(0, 0, 49, 49, OAK[2])
        + staves
        + ellipse(0, 0, 42, 42, OAK[0])
        + place(boards(ellipse(0, -40, 39, 39, INK), PINE, 16), 0, 41)
        + clip(head, ring(2, 7, 44, 44, OAK[0], 10, 0.45))
        + mark
    )


def paint_barrels(canvas: Canvas) -> None:
    berry = ellipse(0, 3, 13, 13, SCARLET) + leaf(0, -9, 15, -40, "#4c8c48")
    fish = (
        ellipse(-3, 0, 16, 9, "#3c7cb0")
        + polygon("8,0 23,-10 23,10", "#3c7cb0")
        + ellipse(-11, -2, 2, 2, CREAM)
    )
    bubbles = "".join(
        ring(x, y, r, r, CREAM, 2.4) for x, y, r in ((-16, -14, 7), (2, -22, 5), (14, -11, 6))
    )
    peephole = ellipse(0, 0, 21, 14, INK) + eyes(0, 0, 6, 0.7)
    casks = (
        (-50, 88, fish),
        (54, 92, bubbles),
        (156, 96, place(sock((SCARLET, CREAM)), -5, -21)),
        (0, 0, peephole),
        (104, 4, berry),
    )
    left, top = PEEPHOLE
    canvas.shade(left + 40, top + 114, 150, 14)
    for x, y, mark in casks:
        belly = ellipse(-15, -9, 50, 50, OAK[0]) + ring(-9, -5, 50, 50, VERDIGRIS[1], 5)
        hang(canvas, belly + _cask(mark), left + x * CASK_SIZE, top + y * CASK_SIZE, CASK_SIZE)
    tap = (
        line("-30,10 -6,8 0,16", BRASS, 8)
        + line("-14,8 -14,-3", BRASS, 3)
        + line("-21,-4 -7,-4", BRASS, 4)
    )
    x, y = TAP
    hang(canvas, ellipse(-32, 10, 8, 8, "#a86428") + tap, x, y - 4, CASK_SIZE)
    mug = (
        ring(-11, -10, 5, 5, CREAM, 3)
        + slab(-8, -17, 16, 17, CREAM)
        + ellipse(0, -18, 8, 2.5, "#e85878")
    )
    stand(canvas, mug + place(mouse(), 24), x, y + 56, 26)


def _sack(colour: Colour, top: Svg) -> Svg:
    crease = mix(colour, OAK[0], 0.35)
    return (
        blob("-40,0 -46,-34 -33,-68! 33,-68! 46,-32 40,0 0,3", colour)
        + top
        + limb("-36,-70,12 0,-64,14 36,-70,12", mix(colour, CREAM, 0.3))
        + line("-24,-54 -32,-30", crease, 1.6)
        + line("26,-52 31,-36", crease, 1.6)
        + polygon("-6,-38 16,-41 18,-19 -4,-16", "#b85c48")
        + line("-6,-38 16,-41! 18,-19", CREAM, 1.2)
    )


def potato(glance: float) -> Svg:
    skin = "-17,4 -15,-12 -2,-19 13,-14 18,2 10,15 -8,15"
    sprout = line("0,-18 2,-26", "#88b050", 2) + both_sides(leaf(1, -25, 10, -30, "#98c858"))
    freckles = "".join(ellipse(x, y, 1.3, 1, OAK[1]) for x, y in ((-11, 5), (10, 7), (7, -13)))
    body = place(blob(skin, OAK[0]), scale=1.08) + blob(skin, "#ecc888")
    return sprout + body + freckles + eyes(0, -4, 4.6, glance)


def paint_sacks(canvas: Canvas) -> None:
    """Potatoes have eyes. These use them."""
    spots = ((-22, -84, -0.8), (20, -88, 0.8))
    potatoes = "".join(place(potato(glance), x, y, angle=x / 2) for x, y, glance in spots)
    stand(
        canvas,
        _sack("#e8d8b4", blob("-30,-70 -10,-88 12,-90 30,-70", "#fffaf0")),
        816,
        470,
        36,
        0.72,
    )
    stand(canvas, _sack("#c8a874", potatoes), *POTATOES, 46, SACK_SIZE)


def paint_crate(canvas: Canvas) -> None:
    jitter = Jitter("straw")
    straw = "".join(
        leaf(
            jitter.spread(48),
            -68,
            jitter.uniform(14, 32),
            jitter.uniform(-190, 10),
            ramp((RIND, "#fff0a0"), jitter.random()),
            0.07,
        )
        for _ in range(90)
    )
    lid = place(boards(slab(-14, -104, 28, 104, INK), DEAL, 14), 74, angle=-10)
    crate = boards(slab(-54, -66, 108, 66, INK), DEAL) + both_sides(timber("50,-68,11 50,0,11"))
    crate += timber("-56,-64,11 56,-64,11") + timber("-56,-4,11 56,-4,11")
    this_way_up = both_sides(polygon("12,-52 20,-52 20,-32 27,-32 16,-16 5,-32 12,-32", SCARLET))
    stand(
        canvas,
        lid + ellipse(0, -70, 52, 9, INK) + straw + crate + this_way_up + glint(14, -88, 12),
        *CRATE,
        64,
        CRATE_SIZE,
    )


def paint_sausages(canvas: Canvas) -> None:
    """One string has been twisted into a dog."""

    def sausage(x: float, y: float, length: float, angle: float) -> Svg:
        skin = line([(0, 0), (length / 2, -1), (length, 0)], "#e87058", 12)
        return place(skin + line([(1, -3), (length - 2, -3)], "#ffc8a8", 2), x, y, angle=angle)

    parts = (
        (-22, 50, 20, 105), (-16, 52, 19, 80), (18, 52, 19, 100), (24, 50, 20, 75),
        (-14, 42, 30, 0), (26, 36, 12, -50), (-22, 34, 10, -105), (-32, 18, 17, 172),
        (-20, 12, 12, -65),
    )  # fmt: skip
    dog = (
        line("0,-16 0,40", CREAM, 1.5)
        + "".join(sausage(*part) for part in parts)
        + ellipse(-35, 16, 2, 2, INK)
    )
    hang(canvas, dog, 730, 122)
    swag = "".join(
        sausage(x, y, 17, angle)
        for x, y, angle in ((0, 4, 62), (16, 28, 36), (41, 43, 6), (69, 43, -26), (94, 28, -58))
    )
    hang(
        canvas, line("0,-12 0,0", CREAM, 1.5) + line("105,-14 104,12", CREAM, 1.5) + swag, 536, 122
    )


def paint_drip(canvas: Canvas, phase: float) -> None:
    swell, fall = min(1, 0.4 + phase * 1.4), max(0, phase - 0.4) / 0.6
    canvas.paint(
        place(droplet("#ff7090"), TAP[0], TAP[1] + 15 + 18 * fall**2, swell), glowing=True, wobble=0
    )
