"""The crow in the deckchair, and the mole who was aiming for the seaside."""

from tools.art.kit import (
    STENCIL,
    Act,
    Box,
    Performer,
    Svg,
    blob,
    clip,
    ellipse,
    leaf,
    limb,
    line,
    place,
    polygon,
    rectangle,
    ring,
)
from tools.art.pieces.basics import CREAM, INK, OAK, SCARLET, both_sides, slab, striped
from tools.art.pieces.critters import eyes
from tools.art.pieces.furnishings import droplet
from tools.art.pieces.slapstick import fine_dashes
from tools.art.rooms.orchard.allotment import MINER, miner, molehill
from tools.art.rooms.orchard.crows import BEAK, CANVAS, DECKCHAIR, DRINK, FEATHERS, sunbather

SEA = "#78c8f0"
BREAD = "#f4dca0"
FILLINGS = ("#78c050", SCARLET, "#ffd040", "#f8a0a8")


def _folded(gape: float, kick: float) -> Svg:
    """Only his ends stick out."""
    leaf_of_chair = striped(slab(-9, -74, 10, 70, STENCIL), CANVAS, 7) + line(
        "-11,0 -11,-78", OAK[2], 4
    )
    legs = "".join(
        line([(x, -66), (x + way, -94), (x + way, -94), (x + way + 8, -97)], BEAK, 2.8)
        for x, way in ((-2, -kick), (4, kick))
    )
    crow = ellipse(0, -44, 7 + gape, 26, FEATHERS) + ellipse(14, -22, 13, 11, FEATHERS)
    face = blob("22,-26! 32,-25 42,-17! 22,-16!", BEAK) + eyes(16, -28, 5, kick / 14)
    chair = place(leaf_of_chair, angle=-gape) + place(leaf_of_chair, angle=gape, mirror=True)
    return legs + crow + chair + ellipse(16, -22, 10, 10, FEATHERS) + face + place(DRINK, 4)


def _snap() -> Act:
    def feathers(rise: float) -> Svg:
        return "".join(
            leaf(x, y - rise, 15, x * 3 + rise, FEATHERS)
            for x, y in ((-34, -66), (30, -78), (-22, -96))
        )

    drawings = [
        place(sunbather(), squash=0.88),
        _folded(24, 0),
        _folded(0, 12) + feathers(8) + fine_dashes(0, -50, 28, (-110, -80, 80, 60), CREAM),
        _folded(2, -10) + feathers(-14),
        _folded(0, 10) + feathers(-40),
    ]
    return Act("snap", drawings, "00012233443344341")


def _sandwich(layers: int) -> Svg:
    return "".join(
        slab(-17 + layer % 2 * 3, -11 * layer - 5, 32, 4, BREAD)
        + line([(x, -11 * layer - 9 + x % 3) for x in range(-19, 22, 8)], FILLINGS[layer % 4], 4)
        for layer in range(layers)
    ) + slab(-16, -11 * layers - 5, 32, 4, BREAD)


def _picnic() -> Act:
    """It goes down whole, and keeps its shape."""
    wing = limb("0,-34,9 22,-44,8 34,-52,6", FEATHERS)
    gape = polygon("2,-56 -12,-84 4,-66 30,-76", BEAK) + polygon("4,-60 -4,-76 22,-71", SCARLET)
    layers = "".join(slab(-19 + n % 2 * 4, -12 * n - 8, 34, 3, FEATHERS, 8) for n in range(5))
    full = place(slab(-13, -54, 26, 54, FEATHERS) + layers, 8, -18, angle=36)
    drawings = [
        wing + place(_sandwich(2), 36, -54),
        wing + place(_sandwich(6), 36, -54, angle=5),
        gape + place(_sandwich(6), 8, -74, angle=-6),
        gape + place(_sandwich(2), 8, -70),
        full,
        place(full, 0, -7) + fine_dashes(10, -62, 20, (-70, -40, -10), CREAM),
    ]
    return Act("picnic", [sunbather() + each for each in drawings], "00111122344445444")


def _surfacing(mole: Svg, rise: float) -> Svg:
    return clip(rectangle(-90, -190, 180, 184, STENCIL), place(mole, 0, -rise)) + molehill(
        paws=False
    )


def _standing() -> Svg:
    return slab(-13, -12, 26, 40, "#605070") + miner()


def _bathe() -> Act:
    """He changes, and dives into the sea, which is not there."""
    mask = (
        slab(-13, -37, 26, 9, SEA)
        + eyes(0, -33, 3.6)
        + line("8,-22 20,-24 21,-62 27,-64", SCARLET, 3.6)
    )
    rubber_ring = striped(ellipse(0, -6, 30, 9, STENCIL), (SCARLET, CREAM), 10, 90)
    flippers = both_sides(polygon("3,24 12,24 28,42 4,40", "#40b888"))
    bather = _standing() + mask + rubber_ring + flippers
    stuck = [
        _surfacing(place(bather, 0, -22, angle=180 + tilt), 0)
        + fine_dashes(0, -12, 38, (-75, -55, 55, 75), CREAM)
        for tilt in (-9, 9)
    ]
    drawings = [
        molehill(paws=False),
        _surfacing(bather, 16),
        _surfacing(place(bather, angle=70), 96),
        *stuck,
    ]
    return Act("bathe", drawings, "0001111122343434300")


def _crab() -> Act:
    """This time he got there."""
    shell = "#f06040"
    claw = (
        line("10,0 20,-8", shell, 3)
        + ellipse(22, -12, 7, 6, shell)
        + line("10,5 20,10! 22,17", shell, 2)
    )
    crab = (
        both_sides(claw)
        + ellipse(0, 0, 14, 10, shell)
        + eyes(0, -9, 3.6)
        + ring(0, 3, 3, 2, INK, 1)
    )

    def spout(height: float, tilt: float) -> Svg:
        water = limb([(0, -8, 16), (2, -height / 2, 12), (0, -height, 34)], SEA)
        spray = both_sides(
            "".join(place(droplet(SEA), x, y - height, 1.5) for x, y in ((26, 8), (38, 30)))
        )
        rider = miner() + eyes(0, -34, 5) + place(crab, 22, -14, angle=tilt * 2)
        return water + spray + place(rider, 0, 6 - height, angle=tilt) + molehill(paws=False)

    return Act(
        "crab",
        [molehill(paws=False), spout(40, 0), spout(84, -10), spout(94, 10)],
        "0000123232323100",
    )


def performers() -> list[Performer]:
    return [
        DECKCHAIR.performer([_snap(), _picnic()], Box(626, 376, 140, 194)),
        MINER.performer([_bathe(), _crab()], Box(596, 310, 130, 160)),
    ]
