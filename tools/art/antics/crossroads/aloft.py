"""What is out of reach: the postbox's lodger, the sheep and the spider."""

from tools.art.kit import (
    Act,
    Box,
    Jitter,
    Performer,
    Point,
    Svg,
    ellipse,
    limb,
    line,
    place,
    rectangle,
)
from tools.art.pieces.basics import CREAM, INK, SCARLET, around, both_sides, slab
from tools.art.pieces.critters import PINK, SILK, eyes, spider
from tools.art.pieces.furnishings import glint, heart
from tools.art.pieces.slapstick import fine_dashes, small_puff
from tools.art.rooms.crossroads.early_risers import BALLOON, balloon
from tools.art.rooms.crossroads.post import PAPERS, envelope

LODGER, TONGUE = "#88c858", "#7838a8"
SLOT = slab(-17, -3, 34, 6, INK)


def _lick() -> Act:
    """It catches its post as a frog would."""

    def tongue(x: float, y: float) -> Svg:
        return (
            SLOT
            + limb([(0, 0, 9), (x / 2, y / 2 + 10, 7), (x, y, 9)], TONGUE)
            + ellipse(x, y, 8, 7, TONGUE)
        )

    def letter(x: float, y: float, angle: float) -> Svg:
        return place(envelope(PAPERS[3]), x, y, angle=angle)

    def shreds(reach: float) -> Svg:
        jitter = Jitter("shreds")
        scraps = (
            place(rectangle(-4, -3, 8, 6, jitter.choice(PAPERS)), x * reach, y * reach, angle=9 * y)
            for x, y in ((jitter.uniform(14, 70), jitter.uniform(-34, 26)) for _ in range(14))
        )
        return (
            ellipse(0, 2, 19, 11, INK)
            + small_puff(26 * reach, 0, reach, "#d8f0b0")
            + "".join(scraps)
        )

    drawings = [
        letter(130, -86, 20),
        letter(112, -62, -16),
        letter(100, -48, 10) + tongue(94, -44),
        letter(40, -12, 50) + tongue(34, -8),
        place(letter(0, 0, 0), 0, 4, squash=0.5) + SLOT,
        shreds(0.7),
        shreds(1.3),
    ]
    return Act("lick", drawings, "00112234444455666")


def _peep() -> Act:
    """It is caught reading somebody's postcard."""

    def stalk(root: float, tip: Point, glance: Point, size: float = 1) -> Svg:
        x, y = tip
        neck = limb([(root, 0, 7), (x * 0.4 + root, y * 0.7, 5), (x, y, 6)], LODGER)
        ball = ellipse(0, 0, 10, 10, LODGER) + ellipse(0, 1, 8, 8, "#fffaf0")
        return neck + place(ball + ellipse(*glance, 3.4 / size, 3.8 / size, INK), x, y, size)

    card = slab(-17, -12, 34, 24, CREAM, 2) + rectangle(-14, -9, 28, 18, "#88d0f0") + heart(0, 0)
    held = limb("8,1,6 34,16,6 60,4,4", LODGER) + place(card, 66, -8, angle=14)
    hidden = limb("8,1,6 36,0,6 22,-30,4", LODGER) + place(card, 12, -44, 1.4, -6)
    drawings = [
        stalk(-6, (-4, -18), (3, 0)) + stalk(6, (16, -16), (3, 0)),
        stalk(-6, (18, -42), (4, 2)) + stalk(6, (40, -36), (4, 3)) + held,
        stalk(-6, (34, -38), (4, 3)) + stalk(6, (56, -40), (2, 4)) + held,
        stalk(-6, (-8, -50), (0, 1), 1.5)
        + stalk(6, (24, -50), (0, 1), 1.5)
        + held
        + fine_dashes(8, -52, 30, (-35, 0, 35)),
        stalk(-6, (2, -42), (0, 0)) + stalk(6, (22, -44), (0, 0)) + hidden,
    ]
    return Act("peep", [SLOT + each for each in drawings], "00112211223333444440")


def _sheep() -> Svg:
    """Head first, with one hoof at the origin."""
    legs = both_sides(line("0,0 7,16", INK, 3) + line("10,34 25,44", INK, 3))
    fleece = place(
        around(ellipse(12, 0, 8, 8, "#fffaf0"), 9) + ellipse(0, 0, 14, 14, "#fffaf0"), 0, 28
    )
    head = ellipse(0, 50, 9, 12, INK) + both_sides(ellipse(12, 45, 7, 3, INK, angle=25))
    outline = place(around(ellipse(12, 0, 9.6, 9.6, "#8880a8"), 9), 0, 28)
    return legs + outline + fleece + head + eyes(0, 47, 3.8) + ellipse(0, 57, 3.4, 3, PINK)


def _bungee() -> Act:
    def jump(drop: float, stretch: float, dip: float) -> Svg:
        cord = line(
            [(-3, 42 + dip), (-3 + 9 * (stretch < 1), (42 + drop) / 2), (-3, drop)], SCARLET, 1.8
        )
        size = 0.3 + drop / 240
        return (
            place(balloon(manned=False), 0, dip)
            + cord
            + place(_sheep(), -3, drop, size, squash=stretch)
        )

    beats = ((50, 1, 0), (104, 1.1, 4), (150, 1.35, 16), (84, 0.8, -4))
    return Act("bungee", [jump(*beat) for beat in beats], "0012223312233100")


def _parade() -> Act:
    """She comes down to show off her beads, and twirls."""
    beads = "".join(ellipse(x, 21 - x * x / 18, 3.4, 3.4, "#f4ffff") for x in range(-15, 16, 5))
    tiara = "".join(glint(x, -17 - rise, 7) for x, rise in ((-8, 0), (0, 4), (8, 0)))

    def dangling(drop: float, angle: float, wiggle: float) -> Svg:
        lady = place(spider(wiggle) + beads + tiara, 0, drop, 0.9)
        return place(line([(0, 0), (0, drop)], SILK, 1.4) + lady, angle=angle)

    beats = ((14, 0, 0), (76, 0, 1), (62, 32, -1), (62, -32, 1))
    return Act("parade", [dangling(*beat) for beat in beats], "0011221331221331100")


def performers() -> list[Performer]:
    return [
        Performer("postbox_lodger", (196, 360), [_lick(), _peep()], Box(160, 250, 196, 156)),
        BALLOON.performer([_bungee()], Box(650, 100, 80, 290)),
        Performer("beaded_spider", (128, 256), [_parade()], Box(56, 236, 144, 128)),
    ]
