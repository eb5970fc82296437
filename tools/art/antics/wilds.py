"""The Wilds: frog, snail, chicks, puddle and tiny door, and the bush that sits on the path."""

from pathlib import Path

from tools.art.kit import (
    RAISED,
    Act,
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
    save_performers,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, SCARLET, around, both_sides, slab, striped
from tools.art.pieces.critters import PINK, eyes
from tools.art.pieces.foliage import foliage
from tools.art.pieces.furnishings import flame
from tools.art.pieces.slapstick import (
    PARTY,
    SLIME,
    SUDS,
    bang,
    coil,
    gape,
    notes,
    puff,
    risen,
    seeing_stars,
    smile,
    splash,
    tongue,
)
from tools.art.pieces.undergrowth import blackberry
from tools.art.rooms.wilds import ROOM
from tools.art.rooms.wilds.creatures import FROG, SLOPE, SNAIL, frog, snail
from tools.art.rooms.wilds.finds import butterfly
from tools.art.rooms.wilds.materials import LEAVES
from tools.art.rooms.wilds.oddments import chick

LOCH_GREEN = "#58b890"


def _frog_is_blown_away() -> Act:
    """His umbrella carries him under the waterfall."""
    flight = ((0, -20, 10), (-6, -80, -16), (-30, -130, 14), (-60, -110, -30))
    drawings = [place(frog(), x, y, angle=angle) for x, y, angle in flight]
    drawings += [place(frog(), -64, -40, angle=170), splash(-64, -4, 50) + splash(-64, -4, 28)]
    dripping = frog() + splash(0, -24, 30) + leaf(-12, -36, 26, 0, LEAVES[2])
    return Act("blow_away", [*drawings, dripping], "0011223345556666")


def _snail_blasts_off() -> Act:
    def climbing(way: float, smoke: Svg) -> Svg:
        return place(place(snail() + smoke, way, -way / 3), angle=SLOPE)

    jet = place(flame(0), -26, -16, 1.1, -90)
    drawings = [
        climbing(0, puff(6, -62, 9)),
        climbing(-4, puff(2, -70, 15) + puff(-12, -88, 10)),
        climbing(50, jet),
        climbing(130, jet + puff(-90, -8, 14)),
        climbing(70, seeing_stars(10, -60, 0)),
        climbing(24, seeing_stars(10, -60, 1)),
    ]
    return Act("blast_off", drawings, "01010123334455")


def _fourth_chick() -> Act:
    def cuckoo(sunk: float) -> Svg:
        return risen(place(chick(0, -18, 0), scale=3.6), sunk)

    return Act(
        "cuckoo",
        [cuckoo(70), cuckoo(36), cuckoo(4), cuckoo(4) + notes(56, -90, 0)],
        "0011222333322210",
    )


def _chicks_pile_up() -> Act:
    def tower(count: int, sway: float) -> Svg:
        return "".join(
            chick(sway * level**2 / 3, -40 - level * 23, sway * level) for level in range(count)
        )

    scattered = "".join(
        chick(x, y, x * 3) for x, y in ((-40, -70), (-10, -110), (30, -96), (50, -56))
    )
    return Act(
        "tower", [tower(1, 0), tower(2, 0), tower(4, -4), tower(4, 6), scattered], "001122332323444"
    )


def _puddle_monster() -> Act:
    def monster(sunk: float, face: Svg) -> Svg:
        humps = "".join(ring(x, 2, 11, 20, LOCH_GREEN, 10) for x in (8, 40))
        neck = limb("-26,4,20 -20,-40,15 -28,-76,15", LOCH_GREEN) + ellipse(
            -38, -82, 24, 15, LOCH_GREEN
        )
        tam = ellipse(-28, -102, 19, 7, SCARLET) + ellipse(-28, -111, 5, 5, BRASS)
        return risen(humps + neck + tam + eyes(-34, -90, 5, -1) + face, sunk)

    drawings = [
        monster(76, ""),
        monster(0, smile(-46, -78, 10)),
        monster(0, gape(-48, -76, 10, 7)),
        splash(0, 0, 44),
    ]
    return Act("monster", drawings, "0001112212110333")


def _puddle_duck() -> Act:
    duck = (
        ellipse(6, -8, 24, 15, CREAM)
        + leaf(22, -12, 20, -40, CREAM)
        + ellipse(-12, -30, 12, 13, "#389868")
    )
    duck += (
        leaf(-20, -27, 18, 175, BRASS, 0.4)
        + ring(-15, -33, 6, 6, SUDS, 3)
        + ellipse(-16, -33, 2, 2, INK)
    )
    duck += line("-18,-22 0,-24 2,-54", SCARLET, 3.4)
    drawings = [
        risen(duck, 32),
        risen(duck, 0),
        risen(duck, 0) + splash(2, -54, 24),
        risen(place(duck, 0, -6, angle=-100), 0) + splash(0, 0, 36),
    ]
    return Act("duck", [place(each, scale=1.3) for each in drawings], "000011221221333")


def _doorway(svg: Svg) -> Svg:
    return place(
        blob("-14,0! -14,-26 0,-40 14,-26 14,0!", "#281c30")
        + polygon("14,0 14,-28 26,-34 26,4", "#dc5440")
        + svg,
        angle=-3,
    )


def _boxing_glove() -> Act:
    def punch(reach: float, gift: Svg = "") -> Svg:
        glove = (
            ellipse(0, -16, 17, 19, SCARLET)
            + ellipse(15, -8, 7, 10, SCARLET)
            + slab(-11, -2, 22, 5, CREAM)
        )
        return _doorway(place(coil(reach) + place(gift + glove, 0, -reach), 0, -20, angle=-72))

    daisy = line("0,-16 44,-24", SLIME, 3) + place(
        around(ellipse(0, -9, 5, 8, "#ffffff"), 7) + ellipse(0, 0, 5, 5, BRASS), 48, -25
    )
    drawings = [
        _doorway(eyes(0, -20, 4)),
        punch(130, bang(0, -34, 28)),
        punch(80),
        punch(100, daisy),
    ]
    return Act("punch", drawings, "00011213333332")


def _party_blower() -> Act:
    def blower(length: float, tip: Svg) -> Svg:
        tube = striped(slab(-length, -24, length, 9, INK), PARTY, 9, 70)
        return _doorway(eyes(0, -31, 3.4) + tube + place(tip, -length, -20))

    curl, feathers = ring(0, -9, 9, 9, PARTY[0], 6), around(leaf(0, 0, 22, 0, PARTY[1]), 7)
    drawings = [blower(16, curl), blower(70, curl), blower(130, feathers)]
    return Act("party", drawings, "0012221012221000", 10)


def _shy_bush() -> list[Act]:
    """It has been sitting on the path all along, in striped stockings."""
    leaves = ellipse(0, -96, 84, 94, LEAVES[1]) + foliage(0, -98, 84, 96, LEAVES[1:], 16, 0.4, 1.6)
    leaves += "".join(
        blackberry(x, y, "#8c48b8") for x, y in ((-50, -80), (46, -60), (20, -160), (-30, -40))
    )
    found = (
        leaves
        + eyes(0, -126, 13, -1)
        + both_sides(ellipse(36, -100, 11, 7, PINK))
        + gape(0, -94, 12, 9)
    )

    def leg(angle: float) -> Svg:
        stocking = striped(slab(-6, 0, 12, 54, INK), (SCARLET, CREAM), 9)
        return place(stocking + ellipse(9, 58, 17, 8, INK), -angle / 2, -64, angle=angle)

    steps = [
        leg(swing) + leg(-swing / 2) + place(found, 0, -52 - abs(swing) / 4, angle=swing / 6)
        for swing in (-36, 24)
    ]
    return [Act("sit", [found], "0", holds=True), Act("tiptoe", steps, "01", 5)]


def _butterfly_stares() -> Act:
    """It comes for a good look, and does not think much of what it sees."""

    def flier(x: float, y: float, spread: float, face: Svg = "") -> Svg:
        head = ellipse(0, -14, 15, 14, PINK) + eyes(0, -18, 7, -1)
        return place(place(butterfly(PARTY[1], spread), scale=2.8) + head + face, x, y, angle=x / 5)

    arriving = [flier(130, -70, 1), flier(90, -10, 0.5), flier(44, -40, 1)]
    staring = [flier(0, 0, spread, smile(0, -7, 4, 0)) for spread in (1, 0.7)]
    rude = flier(0, 0, 1, tongue(-2, -6, 16, -10, 8))
    leaving = [flier(30, -80, 0.5), flier(90, -150, 1)]
    return Act("stare", [*arriving, *staring, rude, *leaving], "001122 3434343 555 6677", 7)


def performers() -> list[Performer]:
    return [
        Performer("umbrella_frog", FROG, [_frog_is_blown_away()], feet=(360, 512)),
        Performer("chimney_snail", SNAIL, [_snail_blasts_off()], feet=(450, 212)),
        Performer("boot_chicks", (280, 574), [_fourth_chick(), _chicks_pile_up()], feet=(280, 630)),
        Performer("puddle_lodger", (984, 604), [_puddle_duck(), _puddle_monster()]),
        Performer("door_prank", (846, 490), [_boxing_glove(), _party_blower()]),
        Performer(
            "nosy_butterfly", (720, 420), [_butterfly_stares()], feet=(720, 640), glowing=True
        ),
        Performer("shy_bush", (1140, 546), _shy_bush(), glowing=True),
    ]


def build(assets: Path) -> None:
    save_performers(ROOM, performers(), assets, RAISED)
