"""The dragon's bed of chocolate coins, and the treasures that are not for eating."""

import math

from tools.art.kit import (
    Canvas,
    Jitter,
    Svg,
    ellipse,
    gradient,
    leaf,
    limb,
    line,
    place,
    polygon,
    ramp,
    ring,
    star,
)
from tools.art.pieces.basics import CREAM, INK, SCARLET, both_sides, slab, timber
from tools.art.pieces.critters import PINK, eyes
from tools.art.pieces.furnishings import glint, open_chest, sock
from tools.art.pieces.solid import hang, stand
from tools.art.rooms.cellar.vault.coins import bitten_coin, coin, drift, gems
from tools.art.rooms.cellar.vault.floor import reflection
from tools.art.rooms.cellar.vault.plan import GOLD

HEAP = (1000, 528)
TROPHY = (813, 346)
CHEST = (1096, 636)
PIGGY_BANK = (400, 640)
SHADED_FOIL = ("#1c1430", "#342438", "#6c4830")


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
    shelf = timber("-44,4,9 44,4,9") + both_sides(timber("34,6,7 4,38,6"))
    return (
        place(sock(("#88c060", CREAM)), 8, -56, angle=172)
        + cup
        + slab(-15, -10, 30, 9, INK)
        + shelf
        + place(rosette, -32, 8)
    )


def _strays(x: float, y: float, reach: float, count: int) -> Svg:
    jitter = Jitter("strays", x, y)
    spots = sorted(
        (y + jitter.triangular(0, reach * 0.3, 0), x + jitter.spread(reach)) for _ in range(count)
    )
    return "".join(coin(across, down, ramp(GOLD, jitter.uniform(0.5, 1))) for down, across in spots)


def paint(canvas: Canvas) -> None:
    hang(canvas, _trophy(), *TROPHY, 0.9)
    for x, y, radius, height in ((410, 478, 110, 50), (770, 468, 110, 44), (870, 490, 110, 80)):
        heap = place(drift(radius, height), scale=0.72)
        canvas.paint(reflection(heap, x, y + 3, 40) + place(heap, x, y), form=6, drop=2, wobble=0.2)
    bed = drift(156, 152) + gems(156, 152)
    canvas.paint(reflection(drift(156, 152), HEAP[0], HEAP[1] + 6, 110, 0.6), wobble=1.1)
    hang(canvas, bed, *HEAP)
    canvas.paint(_strays(980, 532, 130, 24) + _strays(420, 484, 70, 8), drop=1.5, wobble=0.2)
    # The guard has been at it.
    hang(canvas, bitten_coin(), 1050, 478, 0.9, 8)
    hang(canvas, bitten_coin(), 912, 512, 0.7, -30)


def paint_near_drifts(canvas: Canvas) -> None:
    canvas.paint(_strays(250, 650, 150, 22) + _strays(1010, 660, 170, 22), drop=1.5, wobble=0.2)
    for x, radius, height in ((250, 130, 30), (20, 130, 74), (1010, 130, 28), (1260, 140, 80)):
        canvas.paint(
            place(drift(radius, height, SHADED_FOIL), x, 734, 1.8),
            glowing=True,
            rim=1.5,
            rim_colour=GOLD[1],
            drop=6,
            wobble=0.3,
        )


def paint_chest(canvas: Canvas) -> None:
    pearls = "".join(
        ellipse(x, -58 + 26 * math.sin((x + 50) / 11), 3.6, 3.6, CREAM) for x in range(-50, -14, 3)
    )
    loot = (
        "".join(coin(x, -62 - x % 9, GOLD[2], x) for x in range(-30, 56, 8))
        + pearls
        + glint(40, -78, 13)
    )
    stand(canvas, open_chest(("#581c38", "#a83448", "#d05858"), loot), *CHEST, 62, 0.9)


def paint_piggy_bank(canvas: Canvas) -> None:
    stand(canvas, piggy_bank(), *PIGGY_BANK, 44)
