"""Two birds who do not fly: a stout pigeon, and a weathercock who has retired."""

from tools.art.kit import (
    Act,
    Box,
    Performer,
    Svg,
    blob,
    ellipse,
    leaf,
    limb,
    line,
    place,
    polygon,
    ring,
)
from tools.art.pieces.basics import CREAM, INK, SCARLET, STEEL
from tools.art.pieces.carillon import VERDIGRIS
from tools.art.pieces.rooftop_life import pigeon
from tools.art.pieces.slapstick import bang, puff, seeing_stars, splash

WEATHERCOCK = Box(1024, 388, 104, 132)
FEATHER, GREEN = "#dce0f0", VERDIGRIS[3]


def plump_pigeon() -> Performer:
    feathers = "".join(
        leaf(x, y, 15, x, FEATHER, 0.25) for x, y in ((-52, -36), (-8, -58), (44, -44))
    )
    flattened = _pigeon(size=1.75, squash=0.36) + feathers
    effort = splash(-20, -52, 40)
    take_off = (
        _pigeon(),
        _pigeon(_wing(-110), y=-4),
        _pigeon(_wing(-170), y=-10) + effort,
        _pigeon(_wing(-100), y=-24),
        _pigeon(_wing(-175), y=-28) + place(effort, 0, -20),
        flattened,
    )
    coo = (
        _pigeon(),
        _pigeon(_chest(15)),
        _pigeon(_chest(25), y=-26),
        _pigeon(_chest(34), y=-72),
        _pigeon(x=-70, y=-130, size=1.1, angle=50) + puff(-30, -90, 12),
        _pigeon(x=10, y=-220, size=0.9, angle=170) + puff(-50, -190, 10),
        _pigeon(x=40, y=-110, size=0.8, angle=270) + puff(44, -160, 8),
        flattened,
    )
    acts = (
        Act("take_off", take_off, "012121234343434555550", 12),
        Act("coo", coo, "01122333345645677770", 9),
    )
    return Performer("pigeon_nodding", (560, 432), acts, feet=(563, 444), shadow=24)


def weathercock() -> Performer:
    whirl = "".join(ring(0, y, 44, 8, CREAM, 2, dashes="40 24") for y in (-98, -78, -60))
    dizzy = _on_its_vane(place(_cock(), 2, -4, angle=-16))
    egg = ellipse(0, 0, 9, 11, STEEL) + ellipse(-3, -4, 2.4, 3.4, CREAM)
    drawings = (
        _on_its_vane(_cock()),
        _on_its_vane(place(_cock(), scale=0.3, squash=1 / 0.3) + whirl),
        _on_its_vane(place(_cock(), mirror=True) + place(whirl, mirror=True)),
        dizzy + seeing_stars(8, -112, 0),
        dizzy + seeing_stars(8, -112, 1) + place(egg, -22, -46),
        dizzy + seeing_stars(8, -112, 2) + bang(-30, 0, 20) + place(egg, -30, -6, angle=40),
        _on_its_vane(_cock()) + place(egg, -66, 10, angle=100),
    )
    spin = Act("spin", drawings, "012101212121333344556660", 11)
    return Performer("old_weathercock", (1074, 506), [spin], still=WEATHERCOCK, shadow=20)


def _pigeon(
    extra: Svg = "",
    x: float = 0,
    y: float = 0,
    size: float = 1.35,
    angle: float = 0,
    squash: float = 0.85,
) -> Svg:
    return place(pigeon() + extra, x, y, size, angle, mirror=True, squash=squash)


def _wing(angle: float) -> Svg:
    return "".join(leaf(0, -26, 26, angle + fan, FEATHER, 0.22) for fan in (-16, 0, 16))


def _chest(radius: float) -> Svg:
    """Blown up like a balloon, under his chin."""
    x, y = 8 + radius * 0.4, -37 + radius * 1.05
    gleam = ellipse(x + radius * 0.4, y - radius * 0.4, radius / 5, radius / 8, CREAM, angle=40)
    return ellipse(x, y, radius, radius * 1.1, "#a870b8") + gleam


def _cock() -> Svg:
    """With a bandage round his neck."""
    tail = "".join(
        limb([(-10, -72, 9), (-24, -92 + droop, 9), (-42, -84 + droop * 1.6, 1)], GREEN)
        for droop in (-8, 4, 16)
    )
    comb = "".join(ellipse(x, -112, 4, 7, SCARLET) for x in (11, 17, 23))
    body = blob("-18,-76 4,-80 10,-104 22,-107 26,-96 24,-70 4,-56", GREEN)
    face = polygon("24,-104 35,-99 25,-96", "#f0bc4c") + ellipse(19, -100, 2, 2, INK)
    wing, bandage = leaf(12, -72, 26, 176, VERDIGRIS[4]), line("8,-88 25,-84", CREAM, 6)
    return tail + comb + ellipse(25, -92, 3, 6, SCARLET) + body + face + wing + bandage


def _on_its_vane(cock: Svg) -> Svg:
    bent_arrow = line("-30,-38 14,-38! 28,-24", GREEN, 4) + polygon("22,-20 33,-29 36,-14", GREEN)
    flights = polygon("-26,-38 -38,-47 -38,-29", GREEN)
    pole = line("2,-58 0,0", GREEN, 4) + ellipse(0, -8, 10, 10, GREEN)
    return place(pole + bent_arrow + flights + cock, scale=0.86, angle=8)
