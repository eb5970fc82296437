"""The clearing's jokes: a racing snail, dancing bloomers, hungry tulips and a house that wakes."""

from pathlib import Path

from tools.art.antics.inked import WHITE, ball, burst, face, note, puff, stare
from tools.art.cast.cameos.features import AMAZED, CALM, CROSS, HAPPY, SLEEPY, Feeling, round_eye
from tools.art.cast.rig.part import INK, inked
from tools.art.kit import (
    SOFT,
    STENCIL,
    Act,
    Box,
    Performer,
    Point,
    Svg,
    blob,
    clip,
    ellipse,
    limb,
    line,
    place,
    polygon,
    rectangle,
    ring,
    save_performers,
)
from tools.art.pieces.basics import SCARLET, both_sides, strokes
from tools.art.pieces.furnishings import flame
from tools.art.rooms.clearing import ROOM, garden, signpost, snail, washing

SMOKE = "#d8d0e0"
DRAGON = "#a04890"
STEM = "#88bc58"


def _racing() -> Act:
    """A rocket, a tremendous noise, and a gain of one hair."""
    rocket = inked(blob("-28,-52! 2,-54 18,-46! 2,-38 -28,-40!", SCARLET), SCARLET)
    rocket += line("-20,-53 -20,-39", WHITE, 3) + ball(0, -46, 3.4, 3.4, "#a8e0f8")
    helmet = inked(blob("13,-25! 16,-35 25,-38 34,-34 35,-25!", "#4c8cd8"), INK)
    swept = ("21,-30 12,-44 -2,-62", "28,-30 24,-48 12,-66")

    def roaring(phase: float) -> Svg:
        jet = place(flame(phase), -30, -46, 1 + phase / 2, -90)
        racer = jet + snail.snail(swept, spin=phase * 300) + rocket + helmet
        return place(racer, 0, -3 * phase, 1, -9 * phase) + puff(
            -42 - 20 * phase, -8, 9 + 6 * phase
        )

    flag = "".join(
        rectangle(46 + 6 * column, -54 + 6 * row, 6, 6, INK if (row + column) % 2 else WHITE)
        for row in range(3)
        for column in range(4)
    )
    winner = place(snail.snail() + helmet, 3) + line("34,-10 46,-54", INK, 2) + flag
    drawings = (
        snail.snail() + rocket + helmet,
        roaring(0),
        roaring(0.5),
        puff(-22, -26, 30, SMOKE) + puff(14, -30, 34, SMOKE),
        winner + puff(-24, -58, 9, SMOKE),
    )
    return Act(
        "race",
        [place(each, scale=snail.SIZE) for each in drawings],
        "00001212121212333444444444",
        10,
    )


def _tangling() -> Act:
    stalks = (
        ("21,-26 16,-50 14,-72", "28,-26 34,-50 37,-72"),
        ("21,-26 8,-66 -10,-100", "28,-26 44,-66 62,-100"),
        ("21,-26 32,-52 16,-68 32,-84 14,-104", "28,-26 16,-52 32,-68 16,-84 35,-104"),
        (
            "21,-26 26,-56 46,-72 48,-56 24,-60 6,-44",
            "28,-26 23,-56 2,-74 0,-58 25,-61 46,-42",
        ),
    )
    drawings = [place(snail.snail(pair), scale=snail.SIZE) for pair in stalks]
    return Act("tangle", drawings, "0111122223333333210")


def _can_can() -> Act:
    cloth = washing.bloomers()
    seat = clip(blob("-50,-4! 50,-4! 46,34 24,46 0,44 -24,46 -46,34", STENCIL), cloth)
    leg = place(clip(rectangle(0, 18, 60, 70, STENCIL), cloth), -22, -26)

    def kicking(left: float, right: float) -> Svg:
        legs = place(leg, -22, 26, 1, left, mirror=True) + place(leg, 22, 26, 1, -right)
        return washing.line_of(place(legs + seat, angle=(left - right) / 9), (left - right) / 2)

    return Act("dance", (kicking(85, 0), kicking(0, 85), kicking(75, 75)), "0101010122", 4)


def _billowing() -> Act:
    cloth = washing.bloomers()
    shapes = ((1.1, -50, 0.9), (1.25, -160, 0.95), (1.5, -182, 0.8), (0.55, 8, 2.2))
    drawings = [
        washing.line_of(place(cloth, 0, 0, size, angle, squash=squash), angle / 2)
        for size, angle, squash in shapes
    ]
    return Act("billow", drawings, "011212122221033333")


def _tulip(side: int, top: Point, bloom: Svg, lump: float = 0) -> Svg:
    """A stem from the soil up to `top`. `lump` is a swallowed fly."""
    x, y = top
    middle = ((17 * side + x) / 2 + 3 * side, y / 2)
    stem = line([(17 * side, 0), middle, top], STEM, 3.4) + ellipse(*middle, lump, lump, STEM)
    return place(garden.tulip_leaves(), 17 * side, angle=18 * side) + stem + place(bloom, x, y)


def _bloom(colours: tuple[str, str], feeling: Feeling, angle: float, gape: float = 0) -> Svg:
    head = place(garden.tulip_head(*colours), 0, 50, 1.5)
    return place(head + face(0, -21, 5, colours[0], feeling, gape), angle=angle)


def _duet() -> Act:
    drawings = []
    for red, yellow, notes in (
        (1, 0, note(-62, -100, -15)),
        (0, 1, note(58, -98, 15)),
        (1, 1, note(-70, -104, -20) + note(66, -106, 20) + note(-36, -120) + note(34, -122)),
    ):
        left = _bloom(garden.RED_TULIP, HAPPY if red else CALM, -8 - 20 * red, red)
        right = _bloom(garden.YELLOW_TULIP, HAPPY if yellow else CALM, 8 + 20 * yellow, yellow)
        singers = _tulip(-1, (-36, -36 - 22 * red), left) + _tulip(
            1, (38, -32 - 22 * yellow), right
        )
        drawings.append(singers + notes)
    return Act("duet", drawings, "0011001122222", 6)


def _snapping() -> Act:
    red = garden.RED_TULIP[0]
    jaw = polygon("0,-12 -8,-16 0,-20 -8,-25 0,-30 -7,-35 1,-38", WHITE)
    jaw += inked(blob("0,0! 13,-8 16,-26 2,-42!", red), red, width=0.7)
    jaws = place(both_sides(place(jaw, angle=34)), angle=-35) + stare(6, -2, 4.4, red, CROSS)
    fly = ball(-3, -6, 3, 5, WHITE) + ball(3, -6, 3, 5, WHITE) + ellipse(0, 0, 6, 4.4, INK)

    def pair(top: Point, bloom: Svg, neighbour: Feeling, lump: float = 0) -> Svg:
        yellow = _bloom(garden.YELLOW_TULIP, neighbour, 16)
        return _tulip(-1, top, bloom, lump) + _tulip(1, (36, -34), yellow)

    sly = _bloom(garden.RED_TULIP, CROSS, -12)
    drawings = (
        pair((-32, -34), sly, CALM) + place(fly, -40, -112, angle=-20),
        pair((-32, -30), sly, CALM) + place(fly, -72, -98, angle=20),
        pair((-48, -68), jaws, AMAZED) + place(fly, -68, -98),
        pair((-36, -46), _bloom(garden.RED_TULIP, HAPPY, -6), AMAZED, lump=8),
        pair((-34, -38), _bloom(garden.RED_TULIP, AMAZED, -30, 1), CROSS)
        + puff(-66, -66, 12, "#d0e890")
        + place(fly, -82, -88, angle=170),
    )
    return Act("snap", drawings, "001100112233333444444")


def _spinning() -> Act:
    whirl = ring(0, 0, 43, 43, WHITE, 2, 0.8, dashes="30 38")
    drawings = (
        signpost.arrows(70, -100) + whirl,
        signpost.arrows(200, -230) + place(whirl, angle=45),
        signpost.arrows(-90, 180) + burst(0, -18, 34),
        signpost.arrows(62, 118),
    )
    return Act("spin", drawings, "0101010101222222333333", 11)


def _waking() -> Act:
    """The attic window is the cottage's eye."""
    looks = ((True, 0, CALM), (False, 0, SLEEPY), (False, -1, CALM), (False, 1, CALM))
    drawings = [round_eye(0, 0, 25, "#f8c898", *look) for look in looks]
    drawings.append(round_eye(0, 0, 25, "#f8c898", False, 0.3, AMAZED) + burst(0, 0, 38, "#a05040"))
    return Act("wake", drawings, "00111223344444110000")


def _waving() -> Act:
    hanky = inked(blob("0,-22! 12,-27 26,-22! 24,-6! 12,-10 0,-8!", WHITE), INK, width=0.5)
    flag = line("0,4 0,-22", "#6c3c58", 2) + hanky + ball(0, 2, 3, 3, "#f8c8a0")
    return Act("wave", [place(flag, 8, 0, 1.3, angle) for angle in (20, 75)], "01" * 5, 5)


def _snoring() -> Act:
    """Somebody large is at home."""
    drawings = []
    for age in range(3):
        rings = "".join(
            ring(-24 - 17 * step, 22 - 14 * step, 5 + 5 * step, 3 + 2.4 * step, WHITE, 4, angle=-30)
            for step in (age / 2, age / 2 + 1.5)
        )
        tip = (76 + 5 * age, 62 - 17 * age)
        tail = limb([(34, 92, 13), (62, 90 - 5 * age, 9), (*tip, 4)], DRAGON)
        barb = place(polygon("-8,3 0,-14 8,3", DRAGON), *tip, 1, 10 + 10 * age)
        drawings.append(rings + inked(tail + barb, DRAGON, width=0.5))
    return Act("snore", drawings, "012210012210", 5)


def _blowing_back() -> Act:
    gusts = strokes(("-20,-4 -28,-30", "0,-6 0,-36", "20,-4 28,-30"), WHITE, 2.4)
    drawings = (
        gusts + puff(0, -40, 16),
        puff(-50, -48, 26) + puff(-8, -36, 14),
        puff(-104, -62, 17),
    )
    return Act("idle", drawings, "001122")


def performers() -> list[Performer]:
    return [
        Performer(
            "garden_snail",
            snail.FOOT,
            [_racing(), _tangling()],
            Box(50, 464, 180, 120),
            feet=snail.BOX.foot,
            glowing=True,
        ),
        Performer(
            "bloomers",
            (0, 0),
            [_can_can(), _billowing()],
            Box(510, 216, 230, 230),
            feet=washing.BOX.foot,
        ),
        Performer(
            "tulips",
            garden.SOIL,
            [_duet(), _snapping()],
            Box(350, 360, 206, 156),
            feet=garden.TULIPS.foot,
        ),
        Performer(
            "sign_arrows",
            signpost.HUB,
            [_spinning()],
            Box(710, 316, 132, 140),
            feet=signpost.BOX.foot,
        ),
        Performer("attic_eye", (240, 205), [_waking()], Box(180, 146, 120, 120)),
        Performer("far_tower", (950, 196), [_waving(), _snoring()], Box(840, 140, 220, 170)),
        Performer("well_puff", (1120, 520), [_blowing_back()], Box(990, 420, 170, 104)),
    ]


def build(assets: Path) -> None:
    save_performers(ROOM, performers(), assets, SOFT)
