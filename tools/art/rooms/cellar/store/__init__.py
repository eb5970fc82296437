"""The larder: honey-coloured brick under oak beams, and run entirely by mice."""

from tools.art.kit import (
    Box,
    Canvas,
    Colour,
    Cutout,
    Jitter,
    Lamp,
    Loop,
    Style,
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
    rectangle,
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
from tools.art.pieces.furnishings import chain, droplet, glint, lantern, sock
from tools.art.pieces.solid import hang, stand
from tools.art.rooms.cellar.shared.plan import Stonework
from tools.art.rooms.cellar.shared.room import Cellar
from tools.art.rooms.cellar.store.cheeses import PINE, RIND, paint_cheeses, paint_mousetrap

STONE = Stonework(
    wall=("#987050", "#b08858", "#bc9c68"),
    floor=("#94805c", "#b8a070"),
    trim=("#b8a078", "#e0c890"),
    mortar="#5c4848",
    block=(40, 20),
)
LAMP = (520, 178)
TAP = (424, 440)


def paint_beams(canvas: Canvas) -> None:
    loft = "".join(
        timber(
            [(-10, y, 25), (640, y + 8, 25), (1290, y, 25)], ("#2c1c2c", "#543838", "#6c4840"), 30
        )
        for y in range(0, 100, 22)
    )
    canvas.paint(rectangle(0, 0, 1280, 100, INK) + loft, drop=14)
    for x in range(210, 1071, 172):
        reach = (x - 640) * 0.5
        canvas.paint(
            timber([(x, 100, 24), (x + reach / 2, 44, 30), (x + reach, -16, 38)]), form=8, drop=6
        )
    post = timber("210,480,34 213,300,29 208,110,32", streaks=30) + timber(
        "214,214,17 250,160,16 310,118,17"
    )
    post += timber("208,200,17 170,130,18 100,66,20") + slab(193, 440, 34, 8, INK)
    frame = (
        post
        + place(post, 1280, mirror=True)
        + timber("190,106,30 420,112,28 860,112,28 1090,106,30", streaks=50)
    )
    canvas.paint(frame, form=7, rim=2, drop=7)
    canvas.paint(chain((LAMP[0], 120), (LAMP[0], 146), INK, 6))
    canvas.paint(place(lantern(), LAMP[0], LAMP[1] + 22, 1.2), glowing=True, wobble=0.2)


def _cask(mark: Svg) -> Svg:
    """Lying down, seen end on and centred on the origin."""
    head = ellipse(0, 0, 40, 40, INK)
    staves = ring(0, 0, 45, 45, OAK[0], 10, dashes="1.5 14")
    return (
        ellipse(0, 0, 52, 52, "#585068")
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
        (284, 440, fish),
        (388, 442, bubbles),
        (334, 352, peephole),
        (436, 350, berry),
        (386, 262, place(sock((SCARLET, CREAM)), -5, -21)),
    )
    canvas.shade(380, 494, 160, 13)
    hang(
        canvas,
        boards(slab(-36, -98, 72, 96, INK), PINE)
        + timber("-38,-96,10 38,-96,10", PINE)
        + timber("-38,-4,10 38,-4,10", PINE)
        + timber("-32,-92,9 32,-8,9", PINE),
        484,
        490,
    )
    for x, y, mark in casks:
        hang(canvas, _cask(mark), x, y)
    x, y = TAP
    tap = (
        line("-30,10 -6,8 0,16", BRASS, 8)
        + line("-14,8 -14,-3", BRASS, 3)
        + line("-21,-4 -7,-4", BRASS, 4)
    )
    hang(canvas, ellipse(-32, 10, 8, 8, "#a86428") + tap, x, y - 8)
    mug = (
        ring(-11, -10, 5, 5, CREAM, 3)
        + slab(-8, -17, 16, 17, CREAM)
        + ellipse(0, -18, 8, 2.5, "#e85878")
    )
    stand(canvas, mug + place(mouse(), 24), x, 508, 26)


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
        862,
        488,
        44,
        0.86,
    )
    stand(canvas, _sack("#c8a874", potatoes), 794, 500, 50)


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
    lid = place(boards(slab(-14, -104, 28, 104, INK), PINE, 14), 74, angle=-10)
    crate = boards(slab(-54, -66, 108, 66, INK), PINE) + both_sides(timber("50,-68,11 50,0,11"))
    crate += timber("-56,-64,11 56,-64,11") + timber("-56,-4,11 56,-4,11")
    this_way_up = both_sides(polygon("12,-52 20,-52 20,-32 27,-32 16,-16 5,-32 12,-32", SCARLET))
    stand(
        canvas,
        lid + ellipse(0, -70, 52, 9, INK) + straw + crate + this_way_up + glint(14, -88, 12),
        976,
        502,
        70,
    )


def paint_sausages(canvas: Canvas) -> None:
    """One string has been twisted into a dog."""

    def sausage(x: float, y: float, length: float, angle: float) -> Svg:
        skin = line([(0, 0), (length / 2, -1), (length, 0)], "#c85448", 12)
        return place(skin + line([(1, -3), (length - 2, -3)], "#f8a088", 2), x, y, angle=angle)

    parts = (
        (-22, 50, 20, 105), (-16, 52, 19, 80), (18, 52, 19, 100), (24, 50, 20, 75),
        (-14, 42, 30, 0), (26, 36, 12, -50), (-22, 34, 10, -105), (-32, 18, 17, 172),
        (-20, 12, 12, -65),
    )  # fmt: skip
    dog = (
        line("0,0 0,40", CREAM, 1.5)
        + "".join(sausage(*part) for part in parts)
        + ellipse(-35, 16, 2, 2, INK)
    )
    hang(canvas, dog, 790, 122)
    swag = "".join(
        sausage(x, y, 17, angle)
        for x, y, angle in ((0, 4, 62), (16, 28, 36), (41, 43, 6), (69, 43, -26), (94, 28, -58))
    )
    hang(canvas, swag, 596, 124)


def paint_drip(canvas: Canvas, phase: float) -> None:
    swell, fall = min(1, 0.4 + phase * 1.4), max(0, phase - 0.4) / 0.6
    canvas.paint(
        place(droplet("#ff7090"), TAP[0], TAP[1] + 17 + 40 * fall**2, swell), glowing=True, wobble=0
    )


ROOM = Cellar(
    "cellar_store",
    STONE,
    (paint_beams, paint_barrels, paint_cheeses, paint_sacks, paint_crate, paint_sausages),
    Style(sun=LAMP, rim="#ffe088", shadow="#584468"),
    ambient="#564c60",
    fill="#ffdc80",
    lamps=(
        Lamp(*LAMP, 180, "#ffc850", 0.66),
        Lamp(380, 400, 150, "#ffe098", 0.55),
        Lamp(890, 330, 190, "#ffe498", 0.72, 1.15),
        Lamp(300, 596, 80, "#ffe8b0", 0.5),
    ),
    glows=(Lamp(*LAMP, 58, "#ffb838", 0.34),),
    cutouts=(Cutout("mousetrap", Box(226, 542, 150, 104), paint_mousetrap),),
    loops=(Loop("drip", Box(416, 448, 16, 48), 10, paint_drip),),
)
build = ROOM.build
