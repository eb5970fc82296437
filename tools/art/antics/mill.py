"""The gags outside the mill."""

from pathlib import Path

from tools.art.kit import (
    SMOOTH,
    Act,
    Box,
    Jitter,
    Performer,
    Svg,
    blob,
    ellipse,
    leaf,
    line,
    place,
    polygon,
    ring,
    save_performers,
    star,
)
from tools.art.pieces.basics import CREAM, INK, SCARLET, around, both_sides, slab, striped, strokes
from tools.art.pieces.critters import PINK, eyes, mouse
from tools.art.pieces.slapstick import billow, goldfish, spray
from tools.art.rooms.mill import ROOM, yard
from tools.art.rooms.mill.materials import RUSSET, TEAL

GILT = "#f8d050"


def _hoist() -> Performer:
    def left_behind(rope: float, y: float) -> Svg:
        staring = mouse() + eyes(0, -29, 4.6)
        return yard.hoist(rope, "") + place(staring, -16, y, 0.8)

    def floating(x: float, y: float) -> Svg:
        canopy = leaf(-34, -62, 68, 0, RUSSET[2], 0.3) + strokes(
            ("-28,-60 -8,-16", "28,-60 8,-16"), CREAM
        )
        return yard.hoist(64, "") + place(canopy + mouse(), x, y, 0.8, -x - 20)

    plunging = [
        left_behind(130, 80),
        left_behind(190, 80),
        left_behind(190, 150),
        yard.hoist(190),
        yard.hoist(120),
    ]
    launched = [
        yard.hoist(100),
        left_behind(16, -20),
        floating(-44, 10),
        floating(-8, 34),
        floating(-36, 62),
    ]
    return yard.HOIST.performer(
        [
            Act("plunge", plunging, "0 11111111 2 3333 44", 9),
            Act("parachute", launched, "000 11 2222 3333 4444", 9),
        ],
        Box(150, 80, 150, 340),
    )


def _suit() -> Performer:
    strongman = (
        "-17,0! -9,0! 0,8 9,0! 17,0! 34,-6 42,4! 42,-20 56,-22 62,10 32,26 16,46 26,62 22,76! 4,76!"
        " 0,56! -4,76! -22,76! -26,62 -16,46 -32,26 -62,10 -56,-22 -42,-20 -42,4! -34,-6"
    )
    kicking = (
        "-17,0! -9,0! 0,11 9,0! 17,0! 19,22 22,34 52,14! 60,30! 16,54 -2,54! -4,74! -21,74! -19,26"
    )
    kick = yard.bathing_suit(kicking, SCARLET)
    flexed = yard.bathing_suit(strongman)
    limp = place(yard.bathing_suit(), scale=0.7, squash=1.7)
    return yard.SUIT.performer(
        [
            Act(
                "cancan",
                [yard.bathing_suit(stripe=SCARLET), kick, place(kick, mirror=True)],
                "000 110 220 110 220 1212",
                9,
            ),
            Act("flex", [flexed, place(flexed, scale=1.15), limp], "000 11 00 1111 22222", 9),
        ],
        Box(920, 232, 170, 140),
    )


def _vane() -> Performer:
    fish = yard.weather_fish()
    edge_on = place(fish, scale=0.3, squash=3.3) + ring(0, 0, 38, 7, CREAM, 2, dashes="30 20")
    giddy = place(
        fish + ellipse(-20, -3, 7, 7, CREAM) + ring(-20, -3, 3.6, 3.6, INK, 1.4), angle=24
    )
    spouts = [giddy + place(spray(44, age), -28, -16) for age in (0.35, 0.8)]
    drawings = [fish, edge_on, place(fish, mirror=True), *spouts]
    return yard.VANE.performer(
        [Act("spin", drawings, "0121 0121 0121 0011 3344 3344", 12)], Box(1000, 110, 140, 130)
    )


def _pumpkin() -> Performer:
    magic = place(billow(48, "#fff0f8", "#e0a8e8"), 0, -34) + place(
        around(star(56, 0, 8, GILT), 6), 0, -34
    )

    def coach(turn: float) -> Svg:
        wheel = ring(0, 0, 17, 17, GILT, 4) + around(line("0,0 16,0", GILT, 2), 6, turn)
        crown = polygon("-8,-34 -9,-47 -4,-41 0,-49 4,-41 9,-47 8,-34", GILT)
        wave = place(line("0,0 0,-14", PINK, 4), 13, -12, angle=turn * 2)
        window = ellipse(0, -50, 22, 24, GILT) + ellipse(0, -50, 19, 21, "#583060")
        body = (
            place(yard.pumpkin(), 0, -16, 1.3) + window + place(mouse() + crown + wave, 0, -31, 0.8)
        )
        return place(body, 0, -turn / 10) + both_sides(place(wheel, 34, -17))

    def lantern(gape: float) -> Svg:
        grin = polygon(
            [
                (-22, -22),
                (-10, -17),
                (-6, -22),
                (6, -22),
                (10, -17),
                (22, -22),
                (12, gape - 14),
                (-12, gape - 14),
            ],
            INK,
        )
        tongue = ellipse(0, gape - 12, 8, gape, "#f06888")
        return place(yard.pumpkin() + eyes(0, -35, 7) + grin + tongue, squash=1 + gape / 50)

    return yard.PUMPKIN.performer(
        [
            Act("coach", [magic, coach(0), coach(30)], "00 11 22 11 22 11 22 11 00", 9),
            Act("rude", [lantern(0), lantern(8), lantern(12)], "0000 12121212 000", 9),
        ],
        Box(246, 440, 146, 136),
    )


def _hedgehog() -> Performer:
    pyjamas = striped(blob("-44,-4 -40,-24 4,-28 14,-6", INK), (TEAL[2], CREAM), 5, 90)
    toes = ellipse(-47, -16, 5, 9, "#fcdcb0")
    bare = toes + pyjamas + yard.sleeping_hedgehog() + eyes(31, -36, 5.4, -1)

    def blown(height: float) -> Svg:
        jitter = Jitter("quilt")
        return bare + "".join(
            leaf(
                jitter.spread(30 + height / 3),
                -30 - height * jitter.uniform(0.5, 1.2),
                18,
                jitter.spread(180) + height * 2,
                jitter.choice(RUSSET[1:]),
            )
            for _ in range(26)
        )

    breathing_in = place(yard.HEDGEHOG.draw(), squash=1.25)
    drawings = [breathing_in, *map(blown, (30, 90, 130))]
    return yard.HEDGEHOG.performer(
        [Act("snore", drawings, "000000 1 2 333333 222 11", 9)], Box(56, 430, 200, 230)
    )


def _goldfish() -> Performer:
    hat = slab(-15, -10, 18, 1, INK, 2) + slab(-11, -19, 10, 9, INK, 3)
    jar = yard.fish_in_jar(at_home=False)

    def leaping(x: float, y: float, angle: float) -> Svg:
        return jar + place(goldfish() + hat, x, y, 1.3, angle)

    splash = yard.fish_in_jar() + place(spray(30, 0.5), 0, -56)
    drawings = [
        leaping(0, -76, 70),
        leaping(-4, -124, 0),
        leaping(0, -134, 150),
        leaping(0, -84, 270),
        splash,
    ]
    return yard.JAR.performer(
        [Act("leap", drawings, "0 111111 2 3 444", 9)], Box(1036, 416, 110, 162)
    )


def performers() -> list[Performer]:
    return [_hoist(), _suit(), _vane(), _pumpkin(), _hedgehog(), _goldfish()]


def build(assets: Path) -> None:
    save_performers(ROOM.without_grain(), performers(), assets, SMOOTH)
