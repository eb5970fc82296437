"""The larder: a pickle, a choir of potatoes, a crate and a mousetrap that still works."""

from pathlib import Path

from tools.art.antics.cellar.bystanders import store as bystanders
from tools.art.kit import (
    FLAT,
    RAISED,
    Act,
    Performer,
    Svg,
    blob,
    ellipse,
    leaf,
    line,
    place,
    polygon,
    save_performers,
)
from tools.art.pieces.basics import CREAM, INK, SCARLET, both_sides, striped
from tools.art.pieces.critters import eyes
from tools.art.pieces.furnishings import glint
from tools.art.pieces.slapstick import PARTY, SUDS, bang, coil, gape, notes, risen, smile, splash
from tools.art.rooms.cellar.store import ROOM
from tools.art.rooms.cellar.store.cheeses import TRAP, TRAP_BOX, mousetrap, sunbather
from tools.art.rooms.cellar.store.provisions import (
    CASK_SIZE,
    CRATE,
    CRATE_SIZE,
    PEEPHOLE,
    POTATOES,
    SACK_SIZE,
    potato,
)

GHERKIN = "#78b040"
HOLE = ellipse(0, 0, 21, 14, INK)


def _pickle(arms: float, mouth: Svg) -> Svg:
    warts = "".join(
        ellipse(x, y, 2.4, 2.4, "#488038") for x, y in ((-9, -12), (8, -20), (-6, -28), (10, -8))
    )
    arm = line([(12, -34), (32, -34 - arms / 3), (36, -34 - arms)], GHERKIN, 6) + ellipse(
        36, -34 - arms, 6, 6, GHERKIN
    )
    return both_sides(arm) + line("0,0 -3,-30 2,-58", GHERKIN, 32) + warts + eyes(1, -56, 6) + mouth


def _pickle_flexes() -> Act:
    cape = blob("-12,-44! 12,-44! 44,-6! 0,-12 -44,-2!", SCARLET)
    muscles = both_sides(ellipse(24, -46, 10, 11, GHERKIN))
    poses = (
        risen(_pickle(0, ""), 40),
        risen(cape + _pickle(-14, smile(1, -42, 8)), 0),
        risen(cape + muscles + _pickle(26, gape(1, -40, 8, 5)), 0) + glint(46, -74, 14),
        risen(
            cape + both_sides(ellipse(24, -24, 8, 11, GHERKIN)) + _pickle(26, smile(1, -38, 8, -4)),
            0,
        ),
    )
    return Act("flex", [HOLE + place(pose, 0, 10, 1.2) for pose in poses], "001112222233330")


def _pickle_knocks() -> Act:
    """He knocks next door, and the fish answers."""

    def arm(reach: float) -> Svg:
        return line([(-8, 6), (-50, 16), (-54, reach)], GHERKIN, 8) + ellipse(
            -54, reach, 9, 9, GHERKIN
        )

    fish = ellipse(0, -26, 17, 30, "#58a0d0") + eyes(0, -38, 5, 1) + gape(4, -22, 7, 7)
    fish = both_sides(leaf(12, -20, 20, 30, "#88c8e8") + leaf(0, 0, 24, 50, "#88c8e8")) + fish
    answer = place(fish, -50, 100, 1.2, 20)
    squirt = line("-36,72 -14,44 0,10", SUDS, 9) + splash(0, 6, 36)
    drawings = [arm(34), arm(54) + bang(-54, 68, 14), answer, answer + squirt]
    return Act("knock", drawings, "0101000222333322")


def _potatoes_sing() -> Act:
    def choir(babies: int, beat: int) -> Svg:
        singers = "".join(
            place(potato(0) + gape(0, 8, 5, 3 + 4 * ((beat + x) % 2)), x, y, 1.1, x / 2)
            for x, y in ((-21, -84), (20, -88))
        )
        for baby in range(babies):
            small = potato(0) + gape(0, 8, 5, 6)
            singers += place(small, 6 * (-1) ** (baby + beat), -116 - baby * 24, 0.85 - baby * 0.12)
        return singers + notes(56, -130, beat)

    tumbling = "".join(
        place(potato(1), x, y, 0.7, x * 4) for x, y in ((-50, -120), (44, -150), (10, -110))
    )
    drawings = [choir(0, 0), choir(1, 1), choir(2, 0), choir(3, 1), choir(3, 0), tumbling]
    return Act("sing", drawings, "00112233443455", 7)


def _jack(name: str, angle: float) -> Act:
    """He has been packed whichever way up the crate is."""

    def sprung(length: float, kick: float) -> Svg:
        leg = line("6,20 12,48", PARTY[1], 8) + ellipse(19, 52, 14, 7, SCARLET)
        jack = both_sides(place(leg, angle=-kick)) + ellipse(0, 12, 15, 18, PARTY[2])
        jack += ellipse(0, -4, 22, 6, CREAM) + ellipse(0, -22, 18, 18, "#fcdcc0") + eyes(0, -27, 5)
        jack += (
            ellipse(0, -19, 5, 5, SCARLET)
            + gape(0, -10, 7, 3)
            + polygon("-14,-35 14,-35 0,-58", PARTY[4])
        )
        return place(
            coil(length) + place(jack, 0, -length - 32, angle=angle), -20, angle=kick / 4 - 12
        )

    return Act(
        name, [sprung(10, 0), sprung(96, 0), sprung(60, 36), sprung(72, -6)], "0112323232320"
    )


def _mousetrap_snaps() -> Act:
    canopy = striped(blob("-34,-70! -22,-94 0,-100 22,-94 34,-70!", INK), (SCARLET, CREAM), 11, 90)
    parachutist = both_sides(line("32,-70 8,-16", CREAM, 1)) + canopy + sunbather()
    flights = (
        place(sunbather(), 10, -110, 1.2, 70) + bang(24, -30, 26),
        place(sunbather(), 20, -250, 1.2, 200),
        place(parachutist, 20, -220, 1.2, 12),
        place(parachutist, -14, -150, 1.2, -14),
        place(parachutist, 14, -80, 1.2, 12),
    )
    sprung = [mousetrap("", 50 if index < 2 else 0) + each for index, each in enumerate(flights)]
    return Act("snap", [mousetrap(sunbather(), -8), *sprung], "00122333444555")


def performers() -> list[Performer]:
    in_the_straw = CRATE[0], CRATE[1] - 72 * CRATE_SIZE
    jack = [_jack("upside_down", 180), _jack("right_way_up", 0)]
    return [
        Performer("barrel_pickle", PEEPHOLE, [_pickle_flexes(), _pickle_knocks()], scale=CASK_SIZE),
        Performer("potato_choir", POTATOES, [_potatoes_sing()], scale=SACK_SIZE),
        Performer("crate_jack", in_the_straw, jack, scale=CRATE_SIZE),
        Performer("deckchair", TRAP, [_mousetrap_snaps()], feet=TRAP_BOX.foot, shadow=60),
    ]


def build(assets: Path) -> None:
    save_performers(ROOM.without_grain(), performers(), assets, RAISED)
    save_performers(ROOM.without_grain(), bystanders.performers(), assets, FLAT)
