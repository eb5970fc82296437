"""Whatever is wet: the duckling, the navy and the fountain's fish."""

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
from tools.art.pieces.basics import BRASS, CREAM, INK, SCARLET, both_sides, slab, striped
from tools.art.pieces.critters import PINK, eyes, mouse
from tools.art.pieces.furnishings import droplet
from tools.art.pieces.slapstick import fine_dashes, small_puff
from tools.art.rooms.village.fountain import BRONZE
from tools.art.rooms.village.materials import WATER, YELLOW
from tools.art.rooms.village.paving import BILL, duckling, rubber_ring

SPLASH = both_sides(
    "".join(place(droplet(WATER[1]), x, y, 1.5, x) for x, y in ((30, -30), (44, -16), (16, -46)))
)


def _dive() -> Act:
    """The puddle is a great deal deeper than it looks."""

    def tail_up(kick: float) -> Svg:
        legs = "".join(
            place(
                line("0,0 0,-16", BILL, 3) + polygon("0,-14 -8,-26 8,-26", BILL), x, -18, angle=turn
            )
            for x, turn in ((-8, -20 - kick), (8, 20 - kick))
        )
        return (
            legs + ellipse(0, -12, 15, 15, YELLOW) + leaf(0, -18, 20, -90, YELLOW) + rubber_ring()
        )

    def whale(rise: float) -> Svg:
        back = blob(
            [
                (-54, 6),
                (-54, 6),
                (-44, -rise * 0.7),
                (0, -rise),
                (46, -rise * 0.7),
                (56, 6),
                (56, 6),
            ],
            "#5c78b8",
        )
        face = eyes(22, -rise * 0.6, 6, 0.4) + line([(4, -12), (28, -6), (50, -14)], INK, 2)
        spout = limb([(-6, -rise, 6), (-6, -rise * 1.4, 9), (-6, -rise * 1.7, 26)], WATER[1])
        return (
            spout
            + back
            + face
            + place(duckling() + rubber_ring(), -6, -rise * 1.7, angle=rise - 50)
        )

    drawings = [tail_up(18) + SPLASH, tail_up(-18), rubber_ring(), whale(42), whale(56)]
    return Act("dive", drawings, "0101222234433443320")


def _inflate() -> Act:
    def afloat(size: float, x: float, y: float, angle: float) -> Svg:
        tube = striped(
            ellipse(0, 0, 26 * size, 11 * size**1.4, INK), (SCARLET, CREAM), 10 * size, 90
        )
        return place(place(duckling(), 0, 8 - 9 * size**1.4) + tube, x, y, angle=angle)

    drawings = [
        afloat(1.3, 0, -8, 0),
        afloat(1.9, 0, -22, 0),
        small_puff(-20, -30) + afloat(1.5, 26, -78, 50),
        small_puff(20, -110, 0.8) + afloat(1.2, -24, -128, -110),
        small_puff(-40, -96, 0.6) + afloat(1, -20, -56, -220),
        duckling() + rubber_ring() + SPLASH,
    ]
    return Act("inflate", drawings, "0001111223344555")


def _salute() -> Act:
    """The admiral fires the navy's pea."""
    hat = blob("-17,-36! 0,-52 17,-36!", "#2c3c80") + ellipse(0, -43, 3, 3, BRASS)
    admiral = place(mouse("#fff4e4") + slab(-10, -17, 20, 15, SCARLET) + hat, -14, -14, 0.85)
    sooty = admiral + ellipse(-14, -35, 10, 8, INK) + eyes(-14, -37, 3.4)
    cannon = place(
        slab(-6, -6, 30, 11, "#485070") + slab(22, -8, 3, 15, BRASS, 2), 12, -20, angle=-40
    )
    drawings = [
        admiral,
        admiral + cannon,
        admiral + cannon + small_puff(42, -50, 1.3) + fine_dashes(42, -50, 26, (0, 45, 90), BRASS),
        sooty + cannon + ellipse(34, -42, 5, 5, "#78c050"),
        sooty + cannon + ellipse(42, -4, 5, 5, "#78c050") + ring(42, 0, 13, 4, WATER[2], 2),
    ]
    return Act("salute", drawings, "001112223333444")


def _kraken() -> Act:
    hide = "#a868c0"

    def monster(rise: float, wave: float) -> Svg:
        arms = "".join(
            limb(
                [
                    (x, 4, 12),
                    (x + wave * way, -rise * 0.5, 10),
                    (x - wave * way, -rise, 7),
                    (x + 10 * way, -rise * 1.2, 2),
                ],
                hide,
            )
            + ellipse(x + wave * way, -rise * 0.5, 2.6, 2.6, PINK)
            for x, way in ((-58, -1), (-36, 1), (60, 1))
        )
        head = blob(
            [
                (22, 2),
                (22, 2),
                (22, -rise * 0.6),
                (38, -rise * 0.85),
                (54, -rise * 0.6),
                (54, 2),
                (54, 2),
            ],
            hide,
        )
        return arms + head + eyes(37, -rise * 0.5, 6, -0.8)

    hat = place(
        polygon("-16,0 0,-22 16,0", "#fffaf0") + line("-18,0 18,0", "#e4e0f0", 4), 38, -44, angle=12
    )
    return Act(
        "kraken", [monster(24, 3), monster(58, 9) + hat, monster(56, -9) + hat], "0001122112211220"
    )


def _boggle() -> Act:
    """Cross-eyed, with its cheeks full."""

    def face(size: float) -> Svg:
        cheek = ellipse(36, 22, 15 * size, 14 * size, BRONZE[1]) + ellipse(
            40, 24, 7 * size, 5 * size, PINK
        )
        eye = ellipse(15, 0, 13 * size, 15 * size, "#fffaf0") + ellipse(7, 2, 5.4, 6.4, INK)
        return both_sides(cheek + eye)

    return Act(
        "boggle",
        [face(1.05), face(1.45), face(1.3) + fine_dashes(0, 10, 62, (-100, -75, 75, 100), CREAM)],
        "001212121200",
    )


def performers() -> list[Performer]:
    return [
        Performer(
            "duckling_bobbing",
            (606, 616),
            [_dive(), _inflate()],
            Box(510, 440, 176, 196),
            feet=Box(550, 556, 112, 78).foot,
        ),
        Performer("puddle_navy", (1704, 608), [_salute(), _kraken()], Box(1620, 510, 176, 112)),
        Performer("fish_face", (948, 307), [_boggle()], Box(852, 276, 192, 84)),
    ]
