"""The bell frame, the cupboard that it drives, and the things that the children can use."""

from tools.art.kit import (
    STENCIL,
    Canvas,
    Svg,
    blob,
    clip,
    ellipse,
    leaf,
    limb,
    line,
    place,
    polygon,
)
from tools.art.kit.geometry import stroke_frame
from tools.art.pieces.basics import (
    BRASS,
    CREAM,
    INK,
    OAK,
    SCARLET,
    STEEL,
    boards,
    both_sides,
    slab,
    timber,
)
from tools.art.pieces.belongings import bell_rope
from tools.art.pieces.carillon import (
    BELLS,
    FRAME_OAK,
    VERDIGRIS,
    clapper,
    cog,
    hung_bell,
    quaver,
    singing_bird,
    sleeping_bird,
)
from tools.art.pieces.furnishings import chain

CUPBOARD = (1172, 392)
CUPBOARD_LEAN = 7


def paint_bell_frame(canvas: Canvas) -> None:
    canvas.shade(850, 524, 230, 14, softness=8, strength=0.6)
    for beam in (
        "650,430,13 700,512,14",
        "1010,420,13 960,502,14",
        "606,522,22 830,514,20 1050,504,22",
        "636,524,27 632,350,24 630,160,28",
        "1016,508,27 1032,340,24 1052,146,28",
        "640,424,20 830,418,20 1022,410,20",
    ):
        canvas.paint(timber(beam, FRAME_OAK), form=7, rim=2, drop=4)
    for bell, x, y in zip(BELLS, (708, 816, 912, 994), (200, 197, 193, 190), strict=True):
        canvas.paint(
            line([(x, y + 60), (x, 412)], "#484460", 1.5)
            + place(clapper() + hung_bell(bell), x, y, bell.size * 0.46),
            form=4,
            rim=1.5,
            wobble=0.15,
        )
    straps = "".join(
        slab(x - 5, 176 - (x - 708) / 28, 10, 28, VERDIGRIS[4], 2) for x in (708, 816, 912, 994)
    )
    canvas.paint(
        timber("600,192,32 840,184,30 1078,174,32", FRAME_OAK, 14) + straps, form=7, rim=2, drop=3
    )
    for index in range(5):
        niche = place(
            blob("-27,0! -26,-30 0,-46 26,-30 27,0!", BRASS)
            + blob("-24,0! -23,-29 0,-43 23,-29 24,0!", "#2c3874"),
            722 + 56 * index,
            413 - index * 2,
            angle=-2,
        )
        canvas.paint(niche, wobble=0.2)
    birds = "".join(
        place(sleeping_bird(), 724 + 56 * index, 412 - index * 2, 0.6) for index in range(5)
    )
    canvas.paint(birds, form=2, rim=1, wobble=0.15)


def paint_cogs(canvas: Canvas, phase: float) -> None:
    rods = (
        line("1066,176 1104,204", BRASS, 6)
        + line("1040,410 1078,400! 1078,300", BRASS, 5)
        + line("1078,300 1130,304", BRASS, 5)
    )
    canvas.paint(rods, form=2, drop=3, wobble=0.15)
    for x, y, radius, colour, way in (
        (1098, 204, 32, VERDIGRIS[3], 1),
        (1082, 254, 23, BRASS, -1),
        (1078, 302, 28, "#e08054", 1),
    ):
        canvas.paint(place(cog(radius, colour, way * phase), x, y), form=2, drop=3, wobble=0)


def _on_cupboard(svg: Svg) -> Svg:
    return place(svg, *CUPBOARD, angle=CUPBOARD_LEAN)


def paint_cupboard(canvas: Canvas) -> None:
    weights = "".join(
        chain((x, 390), (x - 3, y), BRASS, 6) + leaf(x - 3, y - 2, 34, 92, OAK[2], 0.3)
        for x, y in ((1140, 420), (1198, 444))
    )
    canvas.paint(weights, form=3, drop=4)
    case = boards(
        polygon("-58,0 -62,-140 0,-196 62,-140 58,0", STENCIL), ("#7c3038", "#b84c44", "#d87058")
    )
    canvas.paint(_on_cupboard(case), form=9, rim=2, drop=10)
    scallops = "".join(ellipse(8 + step * 12, -183 + step * 10.6, 7, 7, CREAM) for step in range(6))
    roof = both_sides(
        scallops
        + limb("0,-200,17 40,-166,16 80,-128,14", VERDIGRIS[1])
        + line("0,-205 82,-133", VERDIGRIS[2], 2)
    )
    dial = (
        ellipse(0, -146, 19, 19, BRASS)
        + ellipse(0, -146, 15, 15, CREAM)
        + place(quaver(INK), -3, -139, 0.85)
    )
    carving = both_sides(
        "".join(
            leaf(0, 8, length, angle, VERDIGRIS[3])
            for length, angle in ((52, 4), (38, 32), (28, 70))
        )
    )
    canvas.paint(
        _on_cupboard(
            roof
            + dial
            + carving
            + slab(-66, -6, 132, 10, OAK[2])
            + place(sleeping_bird(), 0, -206, 0.7)
        ),
        form=4,
        rim=2,
        drop=4,
        wobble=0.25,
    )
    hatch = blob("-40,-8! -40,-84 -26,-112 0,-120 26,-112 40,-84 40,-8!", "#30203c")
    canvas.paint(
        _on_cupboard(hatch + line("-41,-8 -41,-84 -26,-113 0,-121 26,-113 41,-84 41,-8", CREAM, 5))
    )


def _hatch_leaf() -> Svg:
    """Hinged at the origin, and reaching to the right."""
    panel = blob("0,-9! 0,-84 14,-110 38,-118! 38,-9!", VERDIGRIS[3])
    hinges = slab(0, -82, 16, 4, BRASS, 2) + slab(0, -30, 16, 4, BRASS, 2)
    return (
        panel
        + line("38,-117 38,-10", VERDIGRIS[0])
        + hinges
        + place(quaver(CREAM), 16, -46, 1.1)
        + ellipse(33, -56, 3, 3, BRASS)
    )


def shut_hatch() -> Svg:
    """Like the open one, it is drawn around the cupboard's foot, and upright."""
    return both_sides(place(_hatch_leaf(), -39))


def open_hatch() -> Svg:
    inside = blob("-37,-10! -37,-84 -24,-109 0,-117 24,-109 37,-84 37,-10!", "#583044")
    return inside + both_sides(place(_hatch_leaf(), 42))


def resting_cuckoo() -> Svg:
    spring = line([(10 * (-1) ** coil, -12 - coil * 4) for coil in range(8)], CREAM, 2.5)
    return spring + place(singing_bird(0.25), 0, -40, 0.95, mirror=True)


def paint_hatch_shut(canvas: Canvas) -> None:
    canvas.paint(_on_cupboard(shut_hatch()), form=5, rim=1.5, wobble=0.25)


def paint_hatch_open(canvas: Canvas) -> None:
    canvas.paint(_on_cupboard(open_hatch()), form=5, rim=1.5, drop=4, wobble=0.25)
    canvas.paint(_on_cupboard(resting_cuckoo()), form=3, drop=3, wobble=0.15)


def paint_rope(canvas: Canvas) -> None:
    """Loose loops with floor between them, as a tidy coil looks like a basket."""
    canvas.shade(1142, 568, 50, 11)
    for strand in (
        "1140,556 1110,556 1092,542 1108,524 1142,518 1168,528 1160,546",
        "1160,546 1134,552 1116,542 1128,530 1164,526 1194,540 1190,560 1160,566",
        "1160,566 1140,568 1128,578 1112,576",
    ):
        canvas.paint(bell_rope(strand, 8.5), drop=2, wobble=0.15)
    frayed = "".join(line([(1106, 576), (1088, y)], "#fff8ec", 3) for y in (568, 574, 580, 585))
    canvas.paint(frayed + bell_rope("1112,579 1105,576 1111,572", 9), drop=2, wobble=0.15)


def paint_music_stand(canvas: Canvas) -> None:
    canvas.shade(398, 532, 36, 7)
    feet = both_sides(line("0,-26 14,-16 22,-2 32,-3 30,-11", BRASS, 4))
    scrolls = both_sides(line("0,-158 10,-172 22,-170 20,-161 14,-164", BRASS, 3))
    desk = slab(-38, -156, 76, 66, BRASS) + slab(-34, -152, 68, 58, "#58304c")
    lyre = both_sides(
        line("0,-100 16,-110 12,-132 20,-144", BRASS, 3) + line("4,-104 4,-138", BRASS, 1)
    )
    stand = (
        feet
        + line("0,0 0,-92", BRASS, 5)
        + ellipse(0, -56, 6, 8, BRASS)
        + scrolls
        + desk
        + lyre
        + slab(-43, -91, 86, 5, BRASS)
    )
    canvas.paint(place(stand, 394, 532, angle=-5), form=3, rim=1.5, drop=3, wobble=0.2)


def paint_song_sheet(canvas: Canvas) -> None:
    sheet = blob("-28,0! -29,-34 -27,-66! 16,-68! 29,-56! 27,-30 29,0!", "#fffae4") + polygon(
        "16,-68 29,-56 17,-55", "#d8c8a0"
    )
    for top in (-52, -24):
        sheet += "".join(
            line([(-22, top + y), (22, top + y)], "#9c94a8", 0.8) for y in (0, 5, 10, 15)
        )
        sheet += "".join(place(quaver(INK), x, top + 10 + x * top % 7, 0.62) for x in (-16, -2, 12))
    canvas.paint(place(sheet, 386, 440, angle=-7), drop=2, wobble=0.2)


def paint_tape(canvas: Canvas) -> None:
    """Its case stands on the sill. The tape billows out on the wind, and drops away outside."""
    outline, yellow = "#7c5420", "#ffd830"
    billow = "192,412 200,378 226,354 252,356 268,380 266,404 272,430"
    widths = (13, 12, 10, 8, 6, 5, 4)

    def band(extra: float) -> str:
        points = zip(billow.split(), widths, strict=True)
        return " ".join(f"{point},{width + extra}" for point, width in points)

    centre, across = stroke_frame(band(0))
    marks = "".join(
        line([middle, middle + edge], INK, 1.4)
        for middle, edge in zip(centre[::3], across[::3], strict=True)
    )
    tape = limb(band(3), outline) + limb(band(0), yellow) + marks
    beyond_the_sill = polygon("170,330 300,330 300,402 170,436", STENCIL)
    canvas.paint(clip(beyond_the_sill, tape), wobble=0.1, glowing=True)
    case = ellipse(0, 0, 21, 21, outline) + ellipse(0, 0, 19, 19, yellow) + ellipse(0, 0, 9, 9, INK)
    case += line("0,0 9,-9", STEEL, 4) + ellipse(10, -10, 4, 4, SCARLET)
    hook = line("-2,18 2,32 4,44! -4,46", INK, 6) + line("-2,18 2,32 4,44! -4,46", STEEL, 3.5)
    canvas.paint(place(hook + case, 204, 420), drop=3, wobble=0.1, glowing=True)
