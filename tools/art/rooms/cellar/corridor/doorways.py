"""The ways out: a tall portal near by in the long wall, and a gabled porch down the gallery."""

from collections.abc import Sequence

from tools.art.kit import (
    Box,
    Canvas,
    Colour,
    Point,
    Svg,
    clip,
    ellipse,
    leaf,
    line,
    mix,
    place,
    polygon,
    rounded,
)
from tools.art.pieces.basics import BRASS, INK, around
from tools.art.pieces.furnishings import lantern
from tools.art.pieces.vaulting import JOINT, Surface, arch_stones
from tools.art.rooms.cellar.corridor.gallery import TRIM
from tools.art.rooms.cellar.corridor.perspective import lancet, long_wall, steps
from tools.art.rooms.cellar.ways import GLOOM, LAMPLIGHT, Way, front_steps, gate, ways_out


def _passage(opening: list[Point], end: Point, dark: Colour, light: Colour) -> Svg:
    """Arch behind arch, shrinking towards `end`, where a lantern is blown sideways."""

    def shrunk(points: list[Point], size: float) -> list[Point]:
        return [(end[0] + (x - end[0]) * size, end[1] + (y - end[1]) * size) for x, y in points]

    sizes, svg = (1.04, 0.82, 0.65, 0.51, 0.4, 0.31), ""
    for index, size in enumerate(sizes):
        wall = mix(dark, light, (index / 5) ** 1.5)
        svg += rounded(shrunk(opening, size * 1.05), mix(wall, light, 0.2), 1)
        svg += polygon(shrunk(opening, size), wall)
    sill = [opening[0], opening[-1]]
    for index, size in enumerate(steps(1.04, 0.35, 10)):
        flags = shrunk(sill, size) + shrunk(sill, 0.31)[::-1]
        svg += polygon(flags, mix(mix(dark, "#806080", 0.4), light, index / 11 + index % 2 * 0.14))
    hook = shrunk([opening[len(opening) // 2]], 0.7)[0]
    tall = (opening[0][1] - hook[1]) / 280
    lamp = line("0,0 0,30", INK, 2) + place(lantern(), 0, 76)
    return clip(polygon(opening, dark), svg + place(lamp, *hook, tall * 0.8, 22))


def _on(surface: Surface, joints: Sequence[Point]) -> list[Point]:
    return [surface(*joint) for joint in joints]


def _crockets(edge: list[Point], size: float, angle: float) -> Svg:
    return "".join(leaf(*at, size, angle, TRIM[1], 0.45) for at in edge)


def _portal() -> Way:
    inner, middle, outer = (
        _on(long_wall, lancet(134, 82 + grown, 270, 120 + grown * 1.5)) for grown in (0, 16, 36)
    )

    def paint(canvas: Canvas) -> None:
        canvas.paint(_passage(inner, (104, 420), GLOOM, "#e89060"), glowing=True, mottle=0)
        hood = _crockets(outer[6:11], 22, -140) + _crockets(outer[10:15], 20, -40)
        canvas.paint(hood + arch_stones(middle, outer, TRIM), rim=1.5, drop=3, mottle=0.015)
        canvas.paint(arch_stones(inner, middle, ("#a05c60", "#c88070")), mottle=0)

    return Way(Box(0, 130, 236, 498), paint, gate(inner, (136, 440)))


def _porch(x: int, foot: int) -> Way:
    """It stands out from the wall, turned towards the viewer."""

    def face(across: float, up: float) -> Point:
        return x + across - up * 0.035, foot - up + across * 0.13 * (1 - up / 160)

    inner, outer = (_on(face, lancet(0, 48 + grown, 136, 66 + grown, 5)) for grown in (0, 15))
    gable = _on(face, [(-72, 0), (-72, 176), (0, 286), (72, 176), (72, 0)])
    flank = _on(face, [(0, 286), (44, 274), (104, 176), (104, 14), (72, 0)])

    def paint(canvas: Canvas) -> None:
        canvas.shade(x + 6, foot, 80, 9)
        walls = polygon(flank, mix(TRIM[0], JOINT, 0.55)) + rounded(gable, "#b87874")
        for up in range(24, 180, 26):
            walls += line([face(72, up), face(104, up + 8)], JOINT, 1.5, 0.6)
        canvas.paint(walls, mottle=0.025)
        copings = ""
        for side in (-1, 1):
            edge = [face(side * 78 * share, 290 - 120 * share) for share in steps(0, 1, 7)]
            copings += _crockets(edge[1:], 16, -90 + side * 40) + line(edge, TRIM[2], 8)
            copings += line([face(side * 72, 4), face(side * 72, 200)], TRIM[1], 13)
            spire = [(side * 72 - 9, 200), (side * 72, 250), (side * 72 + 9, 200)]
            copings += rounded(_on(face, spire), TRIM[2]) + ellipse(
                *face(side * 72, 252), 4, 4, BRASS
            )
        copings += place(around(ellipse(0, -7, 6, 6, BRASS), 3), *face(0, 298))
        copings += place(around(ellipse(0, -7, 6.5, 6.5, JOINT), 3), *face(0, 242))
        canvas.paint(
            copings + arch_stones(inner, outer, TRIM), form=3, rim=1.4, drop=2, mottle=0.025
        )
        beyond = _passage(inner, face(12, 84), "#58304c", mix(LAMPLIGHT, "#fff0b0", 0.6))
        canvas.paint(beyond, glowing=True, mottle=0)

    return Way(Box(x - 98, foot - 316, 212, 342), paint, gate(inner, (x - 2, foot - 104)))


def _gateway(x: int, foot: int) -> Way:
    """It stands across the gallery, where the runner passes the rope."""
    inner, outer = (
        [(x + across, foot - up) for across, up in lancet(0, 50 + grown, 124, 62 + grown * 1.4, 4)]
        for grown in (0, 18)
    )

    def paint(canvas: Canvas) -> None:
        canvas.paint(_passage(inner, (x + 10, foot - 90), GLOOM, LAMPLIGHT), glowing=True, mottle=0)
        canvas.paint(arch_stones(inner, outer, TRIM), mottle=0)

    return Way(Box(x - 76, foot - 220, 152, 226), paint, gate(inner, (x, foot - 86)))


WAYS = tuple(
    ways_out(
        north=_gateway(850, 472),
        south=front_steps(900, 582, TRIM),
        east=_porch(1112, 484),
        west=_portal(),
    )
)
