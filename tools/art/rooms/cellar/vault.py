"""The treasure room: a painted sky, a hoard, and an empty pedestal in a beam of starlight."""

import math

from tools.art.kit import (
    STENCIL,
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
    gradient,
    leaf,
    limb,
    line,
    place,
    polygon,
    ramp,
    rectangle,
    ring,
    star,
)
from tools.art.pieces.basics import CREAM, INK, SCARLET, both_sides, slab, timber
from tools.art.pieces.critters import PINK, eyes, snores
from tools.art.pieces.furnishings import glint, open_chest, sock
from tools.art.pieces.sky import starfield
from tools.art.pieces.solid import hang, stand
from tools.art.pieces.vaulting import arch_curve, arch_stones
from tools.art.rooms.cellar.shared import shell
from tools.art.rooms.cellar.shared.plan import Stonework
from tools.art.rooms.cellar.shared.room import Cellar

STONE = Stonework(
    wall=("#70608c", "#846c98", "#987ca4"),
    floor=("#7c7098", "#a894b0"),
    trim=("#c89c60", "#f0cc80"),
    mortar="#403070",
    block=(70, 36),
)
GOLD = ("#b87028", "#eab040", "#ffe890")
MARBLE = ("#9c94c8", "#dcd8f0", "#fcf8ff")
STARLIGHT = "#d8e4ff"
SKYLIGHT = (880, 168)
# The middle of the cushion's top, where the prize lies.
PRIZE = (968, 392)
DRAGON = (358, 366)


def paint_dome(canvas: Canvas) -> None:
    sky = gradient("214,0! 1066,0! 1066,204! 214,204!", ("#302860", "#504890"), (0, 40), (0, 204))
    jitter = Jitter("gilt stars")
    stars = "".join(
        star(
            x + jitter.spread(12),
            y + jitter.spread(10),
            jitter.uniform(4, 10),
            GOLD[2],
            tips=5,
            waist=0.45,
        )
        for row, y in enumerate(range(60, 190, 38))
        for x in range(240 + row % 2 * 30, 1060, 60)
    )
    frieze = rectangle(214, 198, 852, 12, GOLD[1]) + "".join(
        ellipse(x, 204, 3, 3, GOLD[0]) for x in range(220, 1066, 14)
    )
    canvas.paint(sky + stars + frieze, drop=4)
    shell.paint_vault(canvas, STONE, piers=(), rise=204)
    x, y = SKYLIGHT
    night = ellipse(x, y, 50, 50, "#5878e0")
    canvas.paint(
        night
        + clip(
            night,
            ellipse(x, y, 32, 32, "#88a8f8", 0.6)
            + starfield(Box(x - 50, y - 50, 100, 130), 40)
            + glint(x, y, 30),
        ),
        glowing=True,
    )
    for side in (1, -1):
        inner, outer = (arch_curve(x, y, radius, side * radius, 7) for radius in (48, 64))
        canvas.paint(arch_stones(inner, outer, STONE.trim), drop=3, rim=1.5)


def _coin(x: float, y: float, colour: Colour, angle: float) -> Svg:
    return ellipse(x, y + 2, 8, 4.4, GOLD[0], angle=angle) + ellipse(
        x, y, 8, 4, colour, angle=angle
    )


def _coin_heap(radius: float, height: float) -> Svg:
    jitter = Jitter("coins", radius, height)

    def summit(x: float) -> float:
        return height * math.pow(math.cos(math.pi / 2 * x / radius), 1.4)

    xs = [radius * step / 10 for step in range(-9, 10)]
    heap = polygon([(-radius, 0), *((x, -summit(x)) for x in xs), (radius, 0)], GOLD[0])
    for _ in range(int(radius * height / 26)):
        x, up = jitter.triangular(-radius, radius), jitter.uniform(-0.04, 1)
        heap += _coin(
            x,
            -summit(x) * up,
            ramp(GOLD, 0.35 + up * 0.3 + jitter.random() * 0.35),
            jitter.spread(26),
        )
    for colour in (SCARLET, "#48d0b0", "#68a0f8", "#e868c0") * int(radius / 60):
        x = jitter.spread(radius * 0.7)
        gem = polygon("-8,-2 -4,-7 4,-7 8,-2 0,8", colour) + polygon(
            "-8,-2 -4,-7 4,-7 0,-2", "#ffffff", 0.5
        )
        heap += place(gem, x, -summit(x) * jitter.uniform(0.1, 0.7), angle=jitter.spread(30))
    return heap


def piggy_bank() -> Svg:
    """Wearing the crown jewels."""
    crown = polygon("-15,0 -19,-22 -8,-12 0,-26 8,-12 19,-22 15,0", GOLD[1]) + ellipse(
        0, -6, 3.4, 3.4, SCARLET
    )
    dark = "#d87890"
    return (
        line("-38,-38 -50,-44 -48,-54 -42,-49 -54,-40", dark, 3)
        + "".join(slab(x, -14, 11, 13, dark) for x in (-26, 12))
        + ellipse(0, -36, 40, 29, PINK)
        + leaf(18, -54, 22, -55, dark, 0.45)
        + ellipse(39, -34, 9, 12, dark)
        + ellipse(38, -35, 1.6, 3, INK)
        + ellipse(43, -35, 1.6, 3, INK)
        + eyes(22, -44, 4, 0.5)
        + line("18,-26 25,-22 31,-24", INK, 1.5)
        + line("-28,-40 -22,-52 -12,-56", CREAM, 3)
        + place(crown, -4, -62, angle=-12)
    )


def _trophy() -> Svg:
    """First prize for the smelliest sock."""
    cup = both_sides(ring(21, -46, 9, 10, GOLD[1], 3.5)) + limb("0,-10,12 0,-20,5 0,-32,8", GOLD[1])
    cup += gradient("-22,-60! 22,-60! 17,-38 0,-28 -17,-38", GOLD[::-1], (-22, 0), (26, 0))
    rosette = (
        polygon("-6,0 -9,20 0,14 9,20 6,0", "#4878e0")
        + star(0, 0, 10, "#4878e0", tips=10, waist=0.75)
        + ellipse(0, 0, 4, 4, CREAM)
    )
    shelf = timber("-44,4,9 44,4,9") + both_sides(timber("28,6,7 28,22,5"))
    return (
        place(sock(("#88c060", CREAM)), 8, -56, angle=172)
        + cup
        + slab(-15, -10, 30, 9, INK)
        + shelf
        + place(rosette, -32, 8)
    )


def paint_hoard(canvas: Canvas) -> None:
    hang(canvas, _trophy(), 478, 310)
    stand(canvas, _coin_heap(146, 142), 366, 498, 156)
    jitter = Jitter("strays")
    canvas.paint(
        "".join(
            _coin(jitter.uniform(220, 500), jitter.triangular(504, 560, 504), GOLD[2], 0)
            for _ in range(16)
        ),
        drop=1.5,
    )
    beads = "".join(
        ellipse(x, -58 + 26 * math.sin((x + 50) / 11), 3.6, 3.6, CREAM) for x in range(-50, -14, 3)
    )
    loot = (
        "".join(_coin(x, -62 - x % 9, GOLD[2], x) for x in range(-30, 56, 8))
        + beads
        + glint(40, -78, 13)
    )
    stand(canvas, open_chest(("#581c38", "#a83448", "#d05858"), loot), 816, 492, 66, 0.9)


def paint_pedestal(canvas: Canvas) -> None:
    x, y = PRIZE
    canvas.glow(x, 506, 100, STARLIGHT, 0.3, 0.24)
    shaft = slab(-24, 30, 48, 62, MARBLE[1]) + "".join(
        line([(at, 34), (at, 88)], MARBLE[0], 3) for at in (-16, -5, 6, 17)
    )
    scroll = ellipse(32, 28, 10, 10, MARBLE[1]) + ring(32, 28, 5, 5, MARBLE[0], 2)
    column = (
        slab(-56, 104, 112, 12, MARBLE[0])
        + slab(-40, 92, 80, 10, MARBLE[1])
        + shaft
        + both_sides(scroll)
        + slab(-42, 16, 84, 8, MARBLE[2])
    )
    canvas.shade(x, y + 117, 66, 8)
    hang(canvas, column + line("-26,90 26,90", GOLD[1], 4), x, y)
    cushion = blob("-46,-2! 0,-3 46,-2! 42,6 47,15! 0,17 -47,15! -42,6", "#a02858") + ellipse(
        0, 2, 34, 5, "#c84070"
    )
    hang(canvas, cushion + both_sides(limb("47,14,3 50,28,8", GOLD[1])), x, y)
    left, top = SKYLIGHT
    for half, strength in ((1, 0.3), (0.55, 0.2)):
        beam = [
            (left - 44 * half, top + 14),
            (left + 46 * half, top - 8),
            (x + 20 + 84 * half, 500),
            (x + 20 - 100 * half, 512),
        ]
        canvas.wash(
            polygon(beam, STENCIL), softness=2.5, strength=strength, mode="screen", colour=STARLIGHT
        )


def paint_piggy_bank(canvas: Canvas) -> None:
    stand(canvas, piggy_bank(), 280, 634, 44)


def paint_snores(canvas: Canvas, phase: float) -> None:
    canvas.paint(
        place(snores(phase), DRAGON[0] + 56, DRAGON[1] - 66, angle=-24), glowing=True, wobble=0.1
    )


def paint_twinkles(canvas: Canvas, phase: float) -> None:
    spots = ((290, 452), (338, 420), (398, 404), (440, 462), (366, 474), (410, 440))
    sparks = "".join(
        glint(x, y, 11 * abs(math.sin(math.pi * (phase + index * 0.37))))
        for index, (x, y) in enumerate(spots)
    )
    canvas.paint(sparks, glowing=True, wobble=0)


ROOM = Cellar(
    "cellar_vault",
    STONE,
    (paint_dome, paint_hoard, paint_pedestal),
    Style(sun=SKYLIGHT, rim="#f0e0ff", shadow="#44348c"),
    ambient="#4c4070",
    fill="#d8bce8",
    lamps=(
        Lamp(966, 450, 110, "#f0f0f0", 0.62),
        Lamp(*SKYLIGHT, 130, "#c8d0ff", 0.5),
        Lamp(380, 400, 170, "#ffd878", 0.8),
        Lamp(560, 120, 220, "#e8d0c0", 0.36, 0.5),
        Lamp(480, 270, 70, "#ffe8b0", 0.4),
        Lamp(280, 590, 70, "#ffe0d0", 0.46),
        Lamp(800, 450, 70, "#ffd890", 0.3),
    ),
    glows=(Lamp(*SKYLIGHT, 60, "#a0b8ff", 0.3), Lamp(370, 440, 110, "#ffa830", 0.14, 0.7)),
    cutouts=(Cutout("piggy_bank", Box(218, 536, 124, 114), paint_piggy_bank),),
    loops=(
        Loop("snores", Box(398, 232, 44, 78), 8, paint_snores),
        Loop("twinkles", Box(276, 390, 180, 100), 8, paint_twinkles),
    ),
)
build = ROOM.build
