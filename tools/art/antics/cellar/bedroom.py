"""The spare room: crayon weather, false fangs, a teddy, slippers and a timid monster."""

from pathlib import Path

from tools.art.antics.cellar.bystanders import bedroom as bystanders
from tools.art.kit import (
    FLAT,
    RAISED,
    Act,
    Performer,
    Svg,
    ellipse,
    limb,
    line,
    place,
    polygon,
    save_performers,
    star,
)
from tools.art.pieces.basics import CREAM, INK, OAK, SCARLET, both_sides, slab, striped, strokes
from tools.art.pieces.critters import eyes, shut_eyes
from tools.art.pieces.slapstick import PARTY, gape, puff, splash, spotty_pants
from tools.art.rooms.cellar.bedroom import ROOM
from tools.art.rooms.cellar.bedroom.furniture import (
    GLASS,
    WARDROBE,
    WARDROBE_LEAN,
    WARDROBE_SIZE,
    WINDOW,
    WINDOW_TILT,
    crayon_sun,
    fangs,
    painted_window,
)
from tools.art.rooms.cellar.bedroom.toys import (
    SLIPPERS,
    SLIPPERS_BOX,
    TEDDY,
    TEDDY_BOX,
    rabbit_slipper,
    teddy,
)

SCALES = ("#78c878", "#308068")
WARREN = (918, 624)


def _night_falls() -> Act:
    moon = ellipse(0, -8, 13, 13, CREAM) + shut_eyes(0, -11, 0.7) + gape(0, -1, 3, 3)
    moon += (
        polygon("-12,-16 10,-19 -14,-34", SCARLET)
        + star(-16, 8, 4, CREAM)
        + star(17, -24, 4, CREAM)
    )
    views = (
        painted_window(place(crayon_sun() + gape(0, -3, 5, 6), scale=1.3)),
        painted_window(place(crayon_sun(), 0, 22), "#f8a070"),
        painted_window(place(moon, 0, 24), "#484888"),
        painted_window(moon, "#303070"),
    )
    return Act("night", [place(view, angle=WINDOW_TILT) for view in views], "000011223333321", 6)


def _it_rains() -> Act:
    """The rain is real, and runs out of the picture."""

    def storm(fall: float, flash: Svg = "") -> Svg:
        cloud = puff(-12, -18, 14, "#686888") + puff(10, -20, 17, "#686888") + eyes(0, -20, 4)
        rain = strokes(
            (
                [(x, y), (x - 2, y + 9)]
                for x in range(-22, 23, 11)
                for y in range(int(fall + x % 3 * 7) % 26, int(fall), 26)
            ),
            "#68b8f8",
            3,
        )
        return place(painted_window(cloud, "#a0b0c8"), angle=WINDOW_TILT) + rain + flash

    bolt = polygon("2,-8 -16,30 -4,28 -14,66 18,16 5,18 14,-8", PARTY[1])
    return Act("rain", [storm(0), storm(0, bolt), storm(110), storm(123)], "0001012323232320")


def _fangs_escape() -> Act:
    empty = polygon("-16,-36 16,-36 14,-2 -14,-2", "#78c0dc")

    def chomp(x: float, y: float, bite: float) -> Svg:
        lower = line("-10,0 0,3 10,0", "#f06888", 6) + slab(-7, -4, 14, 3, "#ffffff", 1)
        jaws = place(fangs() + eyes(0, -37, 4), 0, 16 - bite, angle=-bite) + lower
        return empty + place(jaws, -x, y, 1.7, mirror=True)

    leap = chomp(0, -70, 12) + splash(0, -40, 26)
    return Act(
        "chatter",
        [leap, chomp(40, -110, 0), chomp(70, -80, 14), chomp(100, -100, 0), chomp(130, -60, 14)],
        "0012343434321000",
        10,
    )


def _teddy_roars() -> Act:
    roaring = teddy() + gape(0, -46, 20, 17, 4)
    ashamed = (
        teddy() + both_sides(ellipse(15, -55, 6, 4, SCARLET)) + ellipse(0, -50, 9, 7, "#68b0d8")
    )
    drawings = [
        place(teddy(), scale=1.15, squash=0.7),
        place(roaring, scale=1.8, angle=-4),
        place(roaring, scale=1.85, angle=4),
        place(ashamed, scale=0.8),
    ]
    return Act("roar", drawings, "00012121212333333", 10)


def _slippers_multiply() -> Act:
    def warren(beat: int, babies: int) -> Svg:
        herd = ""
        for index, (x, y) in enumerate(SLIPPERS):
            hop = 30 * (index == beat % 3)
            herd += place(rabbit_slipper(), x - WARREN[0], y - WARREN[1] - hop, angle=hop / 2)
        for baby in range(babies):
            herd += place(rabbit_slipper(), -104 - 36 * baby, -16 * ((baby + beat) % 2), 0.42)
        return herd

    return Act("hop", [warren(beat, min(beat, 3)) for beat in range(5)], "001122334343430")


def _in_the_wardrobe(*drawings: Svg) -> list[Svg]:
    """Each is drawn about the middle of the gap between its doors."""
    return [place(place(each, 18, -148), 0, 0, WARDROBE_SIZE, WARDROBE_LEAN) for each in drawings]


def _monster_surrenders() -> Act:
    def waving(angle: float) -> Svg:
        arm = striped(limb("0,0,16 30,-6,14 54,-24,13", INK), SCALES, 9, 60)
        flag = line("0,8 0,-70", OAK[2], 4) + place(spotty_pants(), 3, -48, 1.1, -90)
        return arm + place(flag, 54, -26, angle=angle) + ellipse(54, -26, 10, 10, SCALES[0])

    return Act("surrender", _in_the_wardrobe(waving(-24), waving(4), waving(30)), "0121012101210")


def _monster_stares() -> Act:
    def staring(pairs: int, size: float) -> Svg:
        dark = polygon("-17,-88 17,-88 17,84 -17,84", "#241830")
        return dark + "".join(
            eyes(4 * (-1) ** row, -72 + row * 24, size, 0.7) for row in range(pairs)
        )

    shriek = staring(4, 11) + gape(0, 50, 16, 30, 2)
    drawings = _in_the_wardrobe(staring(2, 6), staring(4, 6), staring(7, 6), shriek)
    return Act("stare", drawings, "0011222233333")


def performers() -> list[Performer]:
    return [
        Performer("crayon_weather", WINDOW, [_night_falls(), _it_rains()]),
        Performer("false_fangs", GLASS, [_fangs_escape()]),
        Performer("horned_teddy", TEDDY, [_teddy_roars()], feet=TEDDY_BOX.foot, shadow=42),
        Performer(
            "rabbit_slippers", WARREN, [_slippers_multiply()], feet=SLIPPERS_BOX.foot, shadow=70
        ),
        Performer("wardrobe_monster", WARDROBE, [_monster_stares(), _monster_surrenders()]),
    ]


def build(assets: Path) -> None:
    save_performers(ROOM.without_grain(), performers(), assets, RAISED)
    save_performers(ROOM.without_grain(), bystanders.performers(), assets, FLAT)
