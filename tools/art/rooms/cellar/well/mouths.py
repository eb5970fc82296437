"""The grotto's ways out: cave mouths with lamplight in their throats, and steps to the front."""

from tools.art.kit import (
    Box,
    Canvas,
    Point,
    Svg,
    blob,
    clip,
    ellipse,
    gradient,
    limb,
    line,
    mix,
    place,
    spline,
)
from tools.art.pieces.basics import CREAM, INK, both_sides, slab, timber
from tools.art.pieces.furnishings import lantern
from tools.art.pieces.masonry import dressed_stone
from tools.art.pieces.undergrowth import moss
from tools.art.pieces.waterside import boulder
from tools.art.rooms.cellar.ways import GLOOM, LAMPLIGHT, Way, gate, ways_out
from tools.art.rooms.cellar.well.causeway import SAND
from tools.art.rooms.cellar.well.rock import LIMESTONE, WEED, flowstone, fringe, skirt, spike

# From the middle of its threshold.
OPENING = "-80,0! -92,-56 -76,-120 -78,-180 -44,-240 10,-256 58,-226 70,-160 88,-96 80,6!"
THROAT = (GLOOM, "#302858", "#54386c", "#885470", "#c88070", "#f0b878")


def _throat(bend: int) -> Svg:
    """Ring behind ring of rock, and a lamplit path that curves away between them."""
    svg = ""
    for depth in range(6):
        size, nearer = 1 - depth * 0.125, THROAT[max(0, depth - 1)]
        hollow = blob(OPENING, THROAT[depth])
        spikes = fringe("-70,-206 0,-262 66,-206", 50, 22, (nearer,), 5 + depth)
        spikes += spike(-70, 0, -70, 26, (nearer,)) + spike(74, 0, -46, 22, (nearer,))
        svg += place(
            hollow + clip(hollow, spikes),
            bend * depth * 4,
            -depth * 11,
            size,
            mirror=depth % 2 == 1,
        )
    path = f"-84,8! {bend * 2 - 36},-26 {bend * 20 - 20},-56! {bend * 20 + 20},-56! 44,-26 84,8!"
    svg += gradient(path, ("#ffd890", "#d89878", "#b08490"), (0, -60), (0, 4))
    for y, half in ((-42, 20), (-28, 32), (-12, 50)):
        svg += line([(bend * 8 - half, y), (0, y + 2), (bend * 8 + half, y)], THROAT[2], 1.6, 0.35)
    return (
        svg
        + line([(bend * 16, -180), (bend * 16, -142)], INK, 1.4)
        + place(lantern(), bend * 16, -112, 0.64)
    )


def _paint_mouth(foot: Point, size: float, bend: int, canvas: Canvas) -> None:
    edge = spline(OPENING, closed=False, steps=2)
    lips = "".join(
        skirt(x * 1.06, y - 34, 20, 30, LIMESTONE[1:])
        for x, y in sorted(edge.tolist(), key=lambda at: -at[1])
    )
    canvas.paint(place(lips, *foot, size), rim=2, mottle=0.02)
    throat = clip(blob(OPENING, GLOOM), _throat(bend))
    canvas.paint(place(throat, *foot, size), glowing=True, mottle=0.02, wobble=0.9)
    rubble = "".join(
        boulder(x, y, radius, LIMESTONE[2], WEED[2])
        for x, y, radius in ((-86, 8, 22), (-64, 10, 11), (80, 12, 20))
    )
    canvas.paint(place(rubble, *foot, size), rim=2, drop=2)


def _paint_west(canvas: Canvas) -> None:
    _paint_mouth((120, 396), 0.74, -1, canvas)
    canvas.paint(fringe("72,230 120,198 166,222", 40, 17, LIMESTONE[1:], 8), rim=1.5, drop=2)


def _paint_yawn(canvas: Canvas) -> None:
    """The east mouth has the rest of a face, and two teeth left."""
    _paint_mouth((1188, 590), 1, 1, canvas)
    teeth = slab(-22, 36, 18, 34, CREAM, 7) + slab(5, 36, 18, 27, CREAM, 7)
    lip = limb("-66,84,5 -40,48,15 0,34,17 40,44,15 64,80,5", mix(*LIMESTONE[2:], 0.3))
    cheek = ellipse(56, 14, 20, 14, "#b484b4")
    eye = ellipse(38, -18, 21, 16, LIMESTONE[2]) + line("21,-16 38,-7 56,-16", GLOOM, 3.5)
    eye += moss("20,-46 40,-50 62,-38", WEED, 7)
    nose = blob("0,-18 10,-4 22,14 11,26 -11,26 -22,14 -10,-4", LIMESTONE[3])
    nose += both_sides(ellipse(9, 20, 4.5, 3, LIMESTONE[0]))
    for part in (teeth, lip + both_sides(cheek + eye), nose):
        canvas.paint(place(part, 1190, 296, angle=3), form=4, rim=1.5, drop=3)


def _paint_stack(canvas: Canvas) -> None:
    """The north mouth is in a crag of its own, at the back of the shoal."""
    crag = "622,502! 630,400 654,310 716,270 780,304 804,400 812,502!"
    rock = flowstone(crag, 30, LIMESTONE) + skirt(716, 274, 46, 40, LIMESTONE)
    canvas.paint(rock, form=10, rim=2, mottle=0.02)
    _paint_mouth((716, 500), 0.8, 1, canvas)


def _paint_steps(canvas: Canvas) -> None:
    for step in reversed(range(5)):
        tread = mix(SAND[1], LIMESTONE[0], step * 0.17)
        canvas.paint(dressed_stone(720, 600 + step * 26, 70 + step * 7, 20, tread), drop=3, rim=1.5)
    for x in (630, 810):
        canvas.paint(timber([(x, 690, 11), (x, 620, 9)]), rim=1.5)
        canvas.glow(x, 604, 14, LAMPLIGHT, 0.45)
        canvas.paint(place(lantern(), x, 622, 0.85), glowing=True, wobble=0.2)


def _opening(x: float, y: float, size: float) -> list[Point]:
    return [(x + across * size, y + down * size) for across, down in spline(OPENING)]


WAYS = tuple(
    ways_out(
        west=Way(
            Box(26, 166, 184, 250),
            _paint_west,
            gate(_opening(120, 396, 0.74), (120, 310)),
        ),
        east=Way(Box(1064, 232, 216, 382), _paint_yawn, gate(_opening(1188, 590, 1), (1192, 466))),
        north=Way(Box(614, 252, 204, 268), _paint_stack, gate(_opening(716, 500, 0.8), (716, 410))),
        south=Way(
            Box(600, 570, 240, 150),
            _paint_steps,
            gate([(640, 584), (800, 584), (804, 680), (636, 680)], (720, 626)),
        ),
    )
)
