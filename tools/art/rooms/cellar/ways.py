"""A cellar's ways out. Any of the four may be there in a game, and any may be the locked one."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from tools.art.kit import (
    Box,
    Canvas,
    Cutout,
    Painter,
    Point,
    Ramp,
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
    rounded,
)
from tools.art.pieces.basics import BRASS, INK, both_sides, slab
from tools.art.pieces.furnishings import chain, keyhole, lantern
from tools.art.pieces.vaulting import JOINT, arch_stones, cut_stone

GLOOM = "#1e1834"
LAMPLIGHT = "#f0a858"
BARS = "#585c7c"


class Way(NamedTuple):
    """`paint` draws it open, and `lock` then shuts it."""

    box: Box
    paint: Painter
    lock: Painter


def ways_out(*, north: Way, south: Way, east: Way, west: Way) -> Iterator[Cutout]:
    """The cut-outs `north`, `north_locked` and so on."""
    for name, way in {"north": north, "south": south, "east": east, "west": west}.items():
        yield Cutout(name, way.box, way.paint)
        yield Cutout(f"{name}_locked", way.box, partial(_paint_locked, way))


def _paint_locked(way: Way, canvas: Canvas) -> None:
    way.paint(canvas)
    way.lock(canvas)


def gate(opening: Sequence[Point], padlock: Point) -> Painter:
    """Iron bars that fill an opening of any shape."""
    xs, ys = zip(*opening, strict=True)
    left, right, top, foot = min(xs), max(xs), min(ys), max(ys)
    bars = "".join(_iron([(x, top), (x, foot)], 4.5) for x in range(int(left) + 11, int(right), 21))
    for y in (top + (foot - top) * share for share in (0.28, 0.82)):
        bars += _iron([(left, y), (right, y)], 7)

    def paint(canvas: Canvas) -> None:
        hole = polygon(opening, GLOOM, 0.45)
        canvas.paint(hole + clip(polygon(opening, GLOOM), bars), glowing=True, wobble=0.25)
        canvas.paint(place(_padlock(), *padlock), drop=3, wobble=0.2, glowing=True)

    return paint


def front_steps(x: int, top: int, trim: Ramp) -> Way:
    """Steps that go down through the floor from `top`, towards the viewer."""

    def paint(canvas: Canvas) -> None:
        pit = polygon("-70,0 70,0 110,142 -110,142", GLOOM)
        canvas.paint(place(pit + clip(pit, _treads(trim)), x, top), glowing=True, mottle=0.06)
        inner = [(110, 142), (94, 86), (81, 38), (70, 0), (35, 0), (0, 0)]
        outer = [(134, 142), (115, 86), (98, 38), (83, -8), (37, -8), (0, -8)]
        canvas.paint(place(both_sides(arch_stones(inner, outer, trim)), x, top), rim=1.5, drop=2)
        for post in (x - 100, x + 100):
            canvas.paint(place(_newel(trim), post, top + 84), form=6, rim=2, drop=3)
            canvas.glow(post, top + 16, 17, LAMPLIGHT, 0.45)
            canvas.paint(place(lantern(), post, top + 34, 0.9), wobble=0.2, glowing=True)

    mouth = [(x - 72, top - 4), (x + 72, top - 4), (x + 86, top + 108), (x - 86, top + 108)]
    return Way(Box(x - 144, top - 20, 288, 158), paint, gate(mouth, (x, top + 44)))


def _treads(trim: Ramp) -> Svg:
    svg = ""
    for index in range(7):
        y, half = index * 20, 70 + index * 2.5
        tread = mix(ramp((trim[-1], LAMPLIGHT), 0.3), GLOOM, 0.08 + index * 0.14)
        corners = [(-half, y + 9), (half, y + 9), (half + 2, y + 19), (-half - 2, y + 19)]
        svg += rectangle(-half, y, 2 * half, 11, mix(tread, GLOOM, 0.5)) + rounded(
            corners, tread, 2
        )
    return svg


def _newel(trim: Ramp) -> Svg:
    return (
        cut_stone([(-15, -40), (15, -40), (16, 60), (-16, 60)], trim[0])
        + slab(-7, -28, 14, 70, mix(trim[0], JOINT, 0.3))
        + cut_stone([(-20, -49), (20, -49), (20, -40), (-20, -40)], trim[-1])
    )


def shackle() -> Svg:
    return ring(0, -18, 15, 19, INK, 10) + ring(0, -18, 15, 19, "#d0d4e4", 6)


def padlock_case() -> Svg:
    """Centred on where its keyhole goes."""
    body = "-24,-16! 24,-16! 27,6 17,25 0,30 -17,25 -27,6"
    return (
        place(blob(body, INK), 0, 0, 1.1)
        + gradient(body, ("#ffe488", BRASS, "#c07c30"), (-20, -16), (20, 30))
        + line("-19,-10 -20,4 -15,16", "#fff8d0", 2.5)
        + both_sides(ellipse(15, -9, 2, 2, "#a86428"))
    )


def _padlock() -> Svg:
    links = chain((50, -46), (6, -28), INK, 11) + chain((50, -48), (6, -30), "#b4bcd4", 11)
    return both_sides(links) + shackle() + padlock_case() + keyhole(0, 2, 1)


def _iron(points: list[Point], width: float) -> Svg:
    shine = place(line(points, "#9ca4c0", width * 0.25), -1, -1)
    return line(points, INK, width + 2.5) + line(points, BARS, width) + shine
