"""The space between two floors, the hole above it, and the soft landing."""

from tools.art.kit import (
    STENCIL,
    Canvas,
    Colour,
    Jitter,
    Svg,
    blob,
    clip,
    ellipse,
    gradient,
    line,
    mix,
    place,
    polygon,
    ramp,
    rectangle,
    ring,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, OAK, SCARLET, both_sides, slab, timber
from tools.art.pieces.critters import cobweb, mouse
from tools.art.pieces.furnishings import oval_rug
from tools.art.pieces.nursery import plump_cushion
from tools.art.pieces.slapstick import spotty_pants
from tools.art.pieces.solid import paint_marks, stand
from tools.art.rooms.climb import landing

HOLE_X = 430
PLANKS = ("#885050", "#a86c54", "#b88060")
BULBS = ("#ffd870", "#ff9888", "#a8e8b0", "#98d0ff")


def paint_shell(canvas: Canvas) -> None:
    jitter, wall = Jitter("planks"), rectangle(*landing.WALL, "#583044")
    for y in range(100, 470, 46):
        for x in range(-jitter.randrange(20, 200), 1290, 280):
            tone = ramp(PLANKS, jitter.random())
            wall += slab(x + 3, y + 3, 274, 40, tone, 3)
            wall += line(
                [(x + 30, y + 16), (x + 130, y + 22 + jitter.spread(6)), (x + 240, y + 18)],
                mix(tone, INK, 0.2),
                1.4,
            )
    canvas.paint(wall, mottle=0.015)
    landing.paint_floorboards(canvas, ("#885448", "#a87050"))
    posts = "".join(
        timber([(x, 100, 32), (x + 4, 300, 30), (x, 478, 36)]) for x in (250, 640, 1010)
    )
    posts += (
        timber("252,220,20 160,130,20")
        + timber("642,220,20 730,130,20")
        + timber("1012,220,20 1100,130,20")
    )
    canvas.paint(posts, form=7, rim=1.5, drop=7, mottle=0.015)
    canvas.paint(
        place(oval_rug(210, ("#b84858", "#e0a858", "#488888")), 870, 540), drop=2, mottle=0.012
    )


def paint_ceiling(canvas: Canvas) -> None:
    ceiling = rectangle(-10, -10, 1300, 136, "#583448") + "".join(
        line([(-10, y), (1290, y + 3)], "#382438", 2) for y in (20, 56, 86, 108)
    )
    canvas.paint(ceiling, mottle=0.015)
    joists = "".join(
        timber([(x + (x - 640) / 4, -10, 44), (x, 124, 28)])
        for x in (60, 200, 340, 600, 740, 880, 1020, 1160)
    )
    canvas.paint(
        joists + timber("-10,130,28 400,138,26 900,134,28 1290,128,28"),
        form=7,
        drop=8,
        mottle=0.015,
    )
    # Each board has snapped at its own length.
    jitter, hole = Jitter("hole"), ""
    for top, half in ((48, 50), (66, 92), (84, 70), (102, 108), (120, 84)):
        ends = [
            [
                (HOLE_X + side * (half + jitter.uniform(0, 8) - step % 2 * 13), top + step * 4.7)
                for step in range(5)
            ]
            for side in (-1, 1)
        ]
        hole += polygon([*ends[0], *reversed(ends[1])], STENCIL)
    canvas.paint(place(hole.replace(STENCIL, OAK[2]), 0, 7), drop=3, mottle=0)
    above = gradient("300,40! 560,40! 560,170! 300,170!", ("#e8a860", "#fff8d8"), (0, 50), (0, 126))
    paint_marks(canvas, clip(hole, above))
    splinters = timber("346,140,20 336,180,19 330,222,12") + timber(
        "516,138,20 534,170,18 556,204,10"
    )
    canvas.paint(
        splinters + place(spotty_pants(), 560, 198, 1, 24) + place(cobweb(64), 660, 148),
        rim=1.5,
        drop=3,
        mottle=0,
    )


def paint_fairy_lights(canvas: Canvas) -> None:
    for left, right in ((40, 310), (590, 900), (900, 1250)):
        spots = [
            (left + (right - left) * step / 8, 176 - 2.2 * (step - 4) ** 2) for step in range(9)
        ]
        canvas.paint(line(spots, INK, 1.6), mottle=0)
        canvas.wash(
            "".join(ellipse(x, y + 7, 11, 11, STENCIL) for x, y in spots[1:]),
            softness=7,
            strength=0.6,
            mode="screen",
            colour="#ffb860",
            grain=0,
        )
        paint_marks(
            canvas,
            "".join(
                ellipse(x, y + 7, 4.4, 6.4, BULBS[index % 4])
                for index, (x, y) in enumerate(spots[1:])
            ),
        )


def _mattress(half: float, colour: Colour) -> Svg:
    """Its front edge, centred on the origin."""
    edge = blob(
        [
            (-half, -12),
            (0, -8),
            (half, -12),
            (half + 8, 0),
            (half, 12),
            (0, 16),
            (-half, 12),
            (-half - 8, 0),
        ],
        colour,
    )
    ticking = "".join(
        line([(x, -16), (x + 2, 20)], mix(colour, CREAM, 0.6), 6)
        for x in range(-int(half), int(half), 20)
    )
    return edge + clip(edge, ticking)


def paint_heap(canvas: Canvas) -> None:
    cushions = (
        (380, 412, "#9870c8", -18), (478, 408, "#58a8a0", 14), (314, 456, "#e87888", -24),
        (428, 448, "#f0b850", 3), (544, 454, "#6890d8", 22),
    )  # fmt: skip
    for index, (x, y, colour, tilt) in enumerate(cushions):
        canvas.paint(
            place(plump_cushion(colour, index), x, y, 1.1, tilt),
            form=7,
            rim=1.5,
            drop=4,
            mottle=0.012,
        )
    canvas.shade(HOLE_X, 596, 200, 16)
    for x, y, half, colour, lean in (
        (-6, 580, 176, "#6890d8", -1.5),
        (8, 559, 168, "#e87888", 1),
        (0, 538, 160, "#58a8a0", 0),
    ):
        canvas.paint(
            place(_mattress(half, colour), HOLE_X + x, y, angle=lean), form=6, drop=4, mottle=0.012
        )
    top = blob("-164,8! -130,-42! 0,-46 130,-42! 164,8! 0,16", CREAM)
    top += "".join(
        ellipse(0, -14, 108 * share, 24 * share, colour)
        for share, colour in ((1, SCARLET), (0.74, CREAM), (0.5, SCARLET), (0.24, CREAM))
    )
    canvas.paint(place(top, HOLE_X, 522), form=4, form_strength=0.3, mottle=0.012)
    # The pea, and a mouse to guide the landings in.
    pea = (
        ellipse(0, -9, 11, 9, "#98d850")
        + both_sides(line("2,-11 6,-13", INK, 1.6))
        + line("-3,-5 0,-7 3,-5", INK, 1.4)
    )
    stand(canvas, pea, 540, 606, 12)
    bats = both_sides(
        line("8,-14 24,-32", "#b4a0ac", 3.4)
        + ellipse(28, -38, 8, 8, "#ff8030")
        + ring(28, -38, 4, 4, CREAM)
    )
    stand(canvas, bats + mouse() + blob("-10,-31! 0,-42 10,-31!", BRASS), 640, 566, 20, 1.3)


def paint_near_miss(canvas: Canvas) -> None:
    """Somebody once came down a little to the left."""
    dark = "#281830"
    outline = (
        ellipse(0, -62, 24, 24, dark)
        + line("0,-40 0,14", dark, 40)
        + both_sides(line("10,-28 62,-48", dark, 19) + line("10,14 46,66", dark, 22))
    )
    edge = outline.replace(dark, "#e0a868")
    canvas.paint(
        place(edge, 150, 578, 1.06, squash=0.46) + place(outline, 150, 581, squash=0.46), mottle=0
    )


def paint_shaft(canvas: Canvas) -> None:
    for beam in (
        "344,140 516,140 590,520 270,520",
        "380,150 440,150 450,520 340,520",
        "466,150 496,150 550,520 490,520",
    ):
        canvas.wash(
            polygon(beam, STENCIL),
            softness=9,
            strength=0.22,
            mode="screen",
            colour="#ffe8a0",
            grain=0,
        )
