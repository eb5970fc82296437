"""The ways out: a burrow under the root, a squat tunnel, and a doorway half-way up the stair."""

from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Jitter,
    Point,
    blob,
    clip,
    gradient,
    line,
    mix,
    place,
    polygon,
    ramp,
)
from tools.art.pieces.basics import INK
from tools.art.pieces.furnishings import lantern
from tools.art.pieces.masonry import dressed_stone
from tools.art.pieces.plants import toadstool
from tools.art.pieces.trees import bark
from tools.art.pieces.undergrowth import moss
from tools.art.pieces.vaulting import arch_curve, arch_stones, with_jambs
from tools.art.rooms.cellar.stairs.plan import BRICKS, COBBLES, MOSS, TRIM
from tools.art.rooms.cellar.stairs.root import WOOD, gap, rootlet
from tools.art.rooms.cellar.ways import GLOOM, LAMPLIGHT, Way, front_steps, gate, ways_out

FOXFIRE = "#98f0c0"


def _paint_burrow(canvas: Canvas) -> None:
    jitter, svg = Jitter("burrow"), polygon(gap(), GLOOM)
    for size, lit in ((0.88, 0.06), (0.7, 0.17), (0.54, 0.34), (0.41, 0.6), (0.3, 1)):
        earth = mix(GLOOM, "#70d0a8", lit)
        outline = [
            (104 + (x - 104) * size + jitter.spread(4), 478 + (y - 478) * size)
            for x, y in gap()[::5]
        ]
        rib = [(x, y, jitter.uniform(8, 22) * size) for x, y in outline]
        svg += blob(outline, earth) + bark(rib, mix(earth, WOOD[0], 0.55), (earth, GLOOM), 14, size)
    svg += gradient(
        "30,610! 70,530 88,502! 134,498! 160,520 220,540! 130,590",
        ("#70d0a8", "#3c6c60", "#384450"),
        (0, 496),
        (0, 570),
    )
    for x, y in ((70, 336), (92, 316), (118, 304), (146, 314), (168, 334)):
        svg += rootlet(x, y - 6, jitter.uniform(40, 76), mix(WOOD[1], GLOOM, 0.4))
    for x, y, size in (
        (62, 560, 0.8),
        (80, 534, 0.5),
        (178, 530, 0.7),
        (160, 518, 0.45),
        (142, 504, 0.3),
    ):
        svg += toadstool(x, y, size, FOXFIRE, jitter.spread(14))
    canvas.paint(clip(polygon(gap(), STENCIL), svg), glowing=True, mottle=0.04, wobble=0.6)
    sill = (
        (62, 596, 20),
        (98, 586, 20),
        (132, 574, 19),
        (164, 562, 17),
        (100, 560, 15),
        (130, 548, 14),
        (108, 534, 11),
    )
    canvas.paint(
        "".join(
            dressed_stone(x, y, rx, 8, ramp(COBBLES, jitter.random()))
            for x, y, rx in reversed(sill)
        ),
        drop=2,
    )


def _tunnel_joints(grown: float) -> list[Point]:
    """It follows the wall, so its right side is the nearer."""
    head = with_jambs(arch_curve(0, -156, 76 + grown * 0.8, 88 + grown, 9), (-104, -52, 0))
    return [(1164 + x, 566 + x * 0.36 + y * (1 + x * 0.0016)) for x, y in head]


def _paint_tunnel(canvas: Canvas) -> None:
    mouth, svg = _tunnel_joints(0), ""
    for size, lit in ((1, 0), (0.82, 0.08), (0.66, 0.2), (0.52, 0.4), (0.4, 0.75)):
        brick = mix(mix(GLOOM, BRICKS[0], 0.2), LAMPLIGHT, lit)
        rib = arch_stones(
            mouth, _tunnel_joints(14), (mix(brick, GLOOM, 0.4), mix(brick, GLOOM, 0.15))
        )
        svg += place(polygon(mouth, brick) + rib, 1204 * (1 - size), 476 * (1 - size), size)
    svg += gradient(
        "1084,540! 1158,500! 1220,519! 1244,600!",
        (LAMPLIGHT, "#8c6858", "#585858"),
        (1196, 496),
        (1160, 570),
    )
    for share in (0.25, 0.5, 0.75):
        svg += line(
            [(1090 + 70 * share, 541 - 41 * share), (1238 - 20 * share, 594 - 76 * share)],
            GLOOM,
            1.4,
            0.3,
        )
    svg += line("1186,372 1186,404", INK, 1.2) + place(lantern(), 1186, 432, 0.6)
    canvas.paint(clip(polygon(mouth, STENCIL), svg), glowing=True, wobble=0.3)
    canvas.paint(arch_stones(mouth, _tunnel_joints(34), TRIM), rim=2, drop=4, mottle=0.05)
    canvas.paint(moss("1082,346 1114,306 1164,286 1206,296", MOSS, 13), drop=2)


def _doorway_joints(grown: float) -> list[Point]:
    head = with_jambs(arch_curve(0, -136, 42 + grown, 50 + grown, 7), (-102, -68, -34, 0))
    return [(366 + x, 394 + y - x * 0.62 * (1 + y / 170)) for x, y in head]


def _paint_doorway(canvas: Canvas) -> None:
    mouth = _doorway_joints(0)
    inside = "".join(
        place(polygon(mouth, mix(GLOOM, LAMPLIGHT, lit)), 350 * (1 - size), 350 * (1 - size), size)
        for size, lit in ((1, 0.04), (0.78, 0.14), (0.56, 0.34))
    )
    canvas.paint(inside + place(lantern(), 358, 316, 0.5), glowing=True, wobble=0.3)
    canvas.paint(arch_stones(mouth, _doorway_joints(15), TRIM), rim=1.5, drop=3)


CUTOUTS = tuple(
    ways_out(
        north=Way(Box(298, 182, 136, 256), _paint_doorway, gate(_doorway_joints(0), (366, 310))),
        south=front_steps(600, 604, TRIM),
        east=Way(Box(1048, 274, 232, 340), _paint_tunnel, gate(_tunnel_joints(0), (1164, 452))),
        west=Way(Box(30, 298, 186, 314), _paint_burrow, gate(gap(), (124, 450))),
    )
)
