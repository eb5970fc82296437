"""What turns up in every cellar: the drain's tenants, the cobweb's, and the padlock."""

from pathlib import Path

from tools.art.kit import (
    RAISED,
    Act,
    Box,
    Lighting,
    Performer,
    Room,
    Svg,
    blob,
    ellipse,
    line,
    place,
    ring,
    save_performers,
)
from tools.art.pieces.basics import (
    CREAM,
    INK,
    SCARLET,
    STEEL,
    both_sides,
    slab,
    striped,
    strokes,
)
from tools.art.pieces.critters import SILK, eyes, shut_eyes, snores, spider
from tools.art.pieces.slapstick import PARTY, SLIME, bubble, gape, puff, risen, seeing_stars
from tools.art.rooms.cellar.ways import padlock_case, shackle

# One plain light stands in for all the rooms'.
ANY_CELLAR = Room("cellars", (), lighting=Lighting("#f8f0ff"))
DRAIN = (430, 622)
DRAIN_BOX = Box(382, 598, 96, 48)
HOLE = ellipse(0, 0, 38, 13, "#787090") + ellipse(0, 0, 32, 10, "#181428")
CROCODILE = "#58a860"
RUST = "#b8683c"


def _grate(y: float = 0, angle: float = 0) -> Svg:
    bars = strokes(
        ([(x, -8 + abs(x) / 6), (x, 8 - abs(x) / 6)] for x in range(-22, 23, 11)), STEEL, 3.4
    )
    return place(ring(0, 0, 32, 10, STEEL, 3.4) + bars, 0, y, angle=angle)


def _drain_peeps() -> Act:
    def stalks(height: float, glance: float) -> Svg:
        pair = both_sides(line([(6, 4), (14, -height / 2), (11, -height)], PARTY[4], 6))
        return HOLE + pair + eyes(0, -height, 10, glance) + _grate(-height - 14, 8 * glance)

    shut = HOLE + eyes(0, 0, 5) + _grate()
    return Act("peep", [shut, stalks(24, 0), stalks(76, -1), stalks(76, 1)], "012223332233100")


def _drain_brushes_its_teeth() -> Act:
    def crocodile(sunk: float, stroke: float) -> Svg:
        head = slab(-20, -70, 40, 70, CROCODILE, 10) + slab(-10, -62, 76, 30, CROCODILE, 14)
        head += (
            both_sides(ellipse(9, -76, 11, 11, CROCODILE))
            + eyes(0, -77, 7, 1)
            + gape(34, -42, 34, 9, 6)
        )
        brush = place(line("0,0 44,6", SCARLET, 5) + puff(0, -2, 10, "#ffffff"), 34 + stroke, -42)
        return HOLE + place(risen(head + brush + _grate(-92, -10), sunk), 0, 6)

    return Act("brush", [crocodile(50, 0), crocodile(0, -14), crocodile(0, 14)], "01212121212100")


def _drain_burps() -> Act:
    swelling = [
        HOLE + bubble(0, -size * 0.8, size, SLIME, 0.6) + _grate(-size * 1.8, size / 4)
        for size in (12, 26, 40)
    ]
    return Act(
        "burp",
        [*swelling, HOLE + puff(0, -40, 36, SLIME) + _grate(-130, 70), HOLE + _grate(-50, 160)],
        "00112223344",
    )


def _dangling(drop: float, extra: Svg = "", angle: float = 0) -> Svg:
    return line([(0, 0), (0, drop)], SILK, 1.2) + place(
        spider(drop % 3 - 1) + extra, 0, drop, 1.2, angle
    )


def _spider_bungees() -> Act:
    helmet = blob("-15,-7! 0,-22 15,-7!", SCARLET)
    yell = helmet + gape(0, 8, 6, 6)
    drawings = [
        _dangling(10, helmet),
        _dangling(131, yell, 170),
        _dangling(300, yell, 180),
        _dangling(190, yell, 60),
        _dangling(230, helmet + seeing_stars(0, -26, 0)),
    ]
    return Act("bungee", drawings, "0001221323444410", 9)


def _spider_knits() -> Act:
    def knitting(rows: int) -> Svg:
        needles = both_sides(line([(-8, 22), (26, 4 + rows % 2 * 10)], CREAM, 2.4))
        return _dangling(70, striped(slab(-9, 20, 18, rows * 24, INK), PARTY, 8) + needles)

    return Act("knit", [_dangling(30), *map(knitting, (1, 2, 5))], "01121212333330")


def _padlock_yawns() -> Act:
    """Every drawing covers the padlock that is painted on the gate."""

    def turning(angle: float, glance: float) -> Svg:
        bow = both_sides(ring(10, 0, 8, 7, INK, 8)) + both_sides(ring(10, 0, 8, 7, RUST, 4.5))
        face = eyes(0, -8, 7, glance) + place(bow, 0, 15, angle=angle)
        return shackle() + place(padlock_case(), scale=1.08) + face

    def yawning(size: float) -> Svg:
        face = shut_eyes(0, -12, 1.5) + gape(0, 11, 11 * size, 10 * size**2)
        return shackle() + place(padlock_case() + face, 0, 8 * size - 8, 1.08, squash=size)

    drawings = [turning(0, -1), turning(50, 1), turning(90, 0), yawning(1), yawning(1.3)]
    return Act("open", drawings, "0011 0122 3444 4433", holds=True)


def _padlock_drops_off() -> Act:
    asleep = place(shackle(), 8, -8, angle=30) + padlock_case()
    asleep += shut_eyes(0, -6, 1.5) + gape(0, 13, 4, 4)
    falling = [place(asleep, 0, y, 1.08, angle) for y, angle in ((8, 8), (44, 40), (82, 110))]
    lying = place(asleep, 0, 98, 1.08, 90) + place(snores(0.5), 0, 60)
    return Act("drop", [*falling, lying], "012 3 2 3", 10, holds=True)


def _drain() -> Performer:
    acts = (_drain_peeps(), _drain_brushes_its_teeth(), _drain_burps())
    return Performer("cellar_drain", DRAIN, acts, still=DRAIN_BOX)


def performers() -> list[Performer]:
    # The padlock is drawn in the middle of the picture, clear of the vignette, and shown anywhere.
    # Its feet are the bottom of its case, where the maps' `_locked` rectangles end.
    padlock = [_padlock_yawns(), _padlock_drops_off()]
    return [
        _drain(),
        Performer("cobweb_spider", (176, 186), [_spider_bungees(), _spider_knits()], glowing=True),
        Performer("sleepy_padlock", (640, 340), padlock, feet=(640, 370), glowing=True),
    ]


def build(assets: Path) -> None:
    save_performers(ANY_CELLAR, performers(), assets, RAISED)
