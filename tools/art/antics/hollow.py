"""The hollow's jokes. They keep their own colours, so that they suit both night and morning."""

from pathlib import Path

from tools.art.antics.inked import (
    WHITE,
    ball,
    burst,
    face,
    note,
    ripple,
    seeing_stars,
    splash,
    stare,
)
from tools.art.antics.pondlife import fish, shark
from tools.art.cast.cameos.features import AMAZED, CALM, CROSS, HAPPY, SLEEPY, Feeling, round_eye
from tools.art.cast.rig.part import INK, inked
from tools.art.kit import (
    SOFT,
    Act,
    Box,
    Colour,
    Performer,
    Svg,
    blob,
    ellipse,
    limb,
    line,
    place,
    polygon,
    ring,
    save_performers,
    star,
)
from tools.art.pieces.basics import BRASS, SCARLET, around, both_sides, slab, strokes
from tools.art.pieces.slapstick import risen
from tools.art.rooms.hollow import ROOM, owl
from tools.art.rooms.hollow.distance import MOON

MOONLIGHT = "#f4ecc0"
SUNLIGHT = "#ffd860"
PINK = "#f8a8b0"
SQUIRREL = "#d87838"
YAWNING = Feeling("yawning", lids=1, stare=1.05)


def _great_face(lid: Colour, feeling: Feeling, gape: float = 0) -> Svg:
    cheeks = both_sides(ellipse(32, 8, 9, 6, PINK))
    return cheeks + face(0, -14, 14, lid, feeling, gape)


def _yawning() -> Act:
    moods = ((SLEEPY, 0), (YAWNING, 0.4), (YAWNING, 2), (AMAZED, 0), (HAPPY, 0))
    return Act("yawn", [_great_face(MOONLIGHT, *mood) for mood in moods], "00012222210033344444")


def _cow(feeling: Feeling) -> Svg:
    legs = strokes(("-16,8 -32,18", "-10,10 -22,24", "14,8 32,14", "10,10 26,22"), INK, 5)
    patches = ellipse(-10, -8, 9, 8, INK) + ellipse(8, 8, 7, 6, INK)
    horns = both_sides(inked(polygon("5,-9 13,-19 11,-6", BRASS), BRASS, width=0.5))
    head = (
        horns
        + ball(0, 0, 11, 12, WHITE)
        + ball(2, 8, 10, 7, PINK)
        + stare(0, -3, 4, WHITE, feeling)
    )
    body = (
        line("-22,-4 -36,-14", INK, 2)
        + ball(-4, 15, 7, 5, PINK)
        + ball(0, 0, 24, 15, WHITE, patches)
    )
    nostrils = both_sides(ellipse(4, 8, 1.2, 1.6, INK))
    return legs + body + place(head + nostrils, 26, -12)


def _not_quite_over() -> Act:
    wince = place(_great_face(MOONLIGHT, CROSS), 16, 4, 0.8)
    drawings = (
        place(_cow(HAPPY), -170, 76, 0.8, -45),
        place(_cow(HAPPY), -128, 6, 0.9, -35),
        place(_cow(AMAZED), -66, -30, 1, -75, squash=1.25) + burst(-60, -34, 38) + wince,
        place(_cow(SLEEPY), -76, 14, 1, -95) + seeing_stars(-92, -36) + wince,
        place(_cow(AMAZED), -110, 110, 0.8, -190) + wince,
    )
    return Act("cow", drawings, "0011222233333444")


def _rising() -> Act:
    def sun(feeling: Feeling, gape: float, reach: float, extra: Svg = "") -> Svg:
        rays = around(polygon([(-7, -60), (0, -60 - reach), (7, -60)], "#ffb030"), 12, reach)
        return rays * (reach > 0) + place(_great_face(SUNLIGHT, feeling, gape) + extra, scale=0.9)

    lens = blob("2,-24! 34,-26! 30,-6 17,0 5,-7", INK) + line("12,-10 21,-19", WHITE, 2.2)
    shades = both_sides(lens) + line("-4,-21 4,-21", INK, 4)
    drawings = (
        sun(SLEEPY, 0, 0),
        sun(YAWNING, 2, 12),
        sun(AMAZED, 0, 30),
        sun(HAPPY, 0.6, 22),
        sun(HAPPY, 0, 26, shades),
    )
    return Act("rise", drawings, "0000111111223333444444")


def _owl_eyes(feeling: Feeling) -> Svg:
    return both_sides(round_eye(14, -53, 11, "#d8a870", False, -0.6, feeling))


def _alarm_clock() -> Act:
    dial = ball(0, -16, 15, 15, SCARLET, ellipse(0, -16, 11, 11, WHITE)) + line(
        "0,-24 0,-16! 6,-13", INK, 1.6
    )
    clock = both_sides(line("6,-4 11,2", INK, 3) + ball(10, -32, 7, 5, BRASS)) + dial
    mallet = line("0,0 0,-42", "#c89058", 5) + inked(slab(-16, -58, 32, 18, "#e0b070"), BRASS)
    wing = inked(limb("0,8,16 0,-16,9", "#845038"), INK, width=0.5)
    springs = line("-52,0 -64,-12 -56,-16 -70,-28 -62,-32 -76,-42", BRASS, 2) + ball(
        -30, -34, 6, 5, BRASS
    )
    drawings = (
        place(clock, -48, -4, angle=-14) + burst(-52, -24, 26),
        place(clock, -48, -4, angle=14) + burst(-44, -24, 22) + _owl_eyes(AMAZED),
        place(clock, -48, 0) + _owl_eyes(CROSS) + place(mallet + wing, -24, -34, angle=-12),
        place(clock, -52, 4, 1.3, squash=0.3)
        + springs
        + _owl_eyes(CROSS)
        + place(mallet + wing, -14, -22, angle=-86),
    )
    return Act("alarm", drawings, "0101010101222233333333", 10)


def _snore_bubble() -> Act:
    def bubble(radius: float) -> Svg:
        x, y = -radius * 0.95, radius * 0.3 - 40
        skin = ellipse(x, y, radius, radius, "#b8e8ff", 0.5) + ring(
            x, y, radius, radius, WHITE, 1.4
        )
        return skin + ellipse(
            x - radius * 0.4, y - radius * 0.4, radius * 0.2, radius * 0.14, WHITE
        )

    drawings = (
        bubble(8),
        bubble(19),
        bubble(36),
        burst(-34, -30, 30) + _owl_eyes(AMAZED),
        _owl_eyes(SLEEPY),
    )
    return Act("bubble", drawings, "00110011222233333444", 7)


def _bouncing_on_the_beds() -> Act:
    legs = both_sides(strokes(("8,4 17,8", "9,-2 19,-4", "5,9 9,17"), INK, 2))
    shell = ball(0, 0, 12, 13, SCARLET, both_sides(ellipse(6, 5, 2.6, 2.6, INK)))
    cap = inked(polygon("-9,-18 9,-18 14,-34", "#88c8f8"), INK, width=0.5) + ball(
        14, -34, 3, 3, WHITE
    )
    beetle = legs + shell + ball(0, -11, 10, 8, "#584878") + stare(0, -12, 4, WHITE) + cap
    drawings: list[Svg] = []
    for (x, y), (air_x, air_y), colour in (
        ((-54, -72), (-30, -110), "#ffe060"),
        ((0, -2), (46, -72), "#ff90c0"),
        ((88, -44), (40, -128), "#a0f0a0"),
    ):
        landed = place(beetle, x, y - 6, 1.25, squash=0.6) + note(x - 26, y - 26, -15, colour)
        drawings += (
            landed + burst(x, y - 6, 24, colour),
            place(beetle, air_x, air_y, 1.1, air_x * 4),
        )
    return Act("bounce", drawings, "012345012345", 5)


def _playing_ball() -> Act:
    """A fish takes the reflection out of the pond."""

    def globe(y: float) -> Svg:
        return ball(0, y, 13, 13, "#fff8c0", ellipse(4, y + 2, 4, 4, "#e8d890"))

    glowing = star(0, -22, 40, "#fff8a0", 0.7, 10, 0.6) + place(
        fish(HAPPY), 0, -20, 1.35, squash=0.75
    )
    drawings = (
        risen(fish() + globe(-37), 22) + ripple(24),
        risen(place(fish() + globe(-37), angle=-10), -20) + ripple(32),
        risen(place(fish() + globe(-37), angle=10), -20) + ripple(36),
        risen(fish(AMAZED), -24) + globe(-108) + ripple(30),
        risen(glowing) + ripple(34),
        splash(0, 0, 28),
    )
    return Act("juggle", drawings, "00121212333444444455")


def _squirrel() -> Act:
    acorn = ball(0, 2, 5, 7, "#e8b860") + ball(0, -3, 6.4, 4, "#845c48")

    def squirrel(cheeks: float, feeling: Feeling) -> Svg:
        ears = both_sides(polygon("4,-12 14,-30 15,-6", SQUIRREL))
        head = inked(ears + ellipse(0, -2, 16, 15, SQUIRREL), SQUIRREL)
        head += both_sides(ball(4 + cheeks * 0.8, 7, cheeks, cheeks * 0.85, "#fce0b8"))
        teeth = inked(slab(-2, 8, 4, 6, WHITE, 1), INK, width=0.4)
        return head + teeth + ellipse(0, 4, 3.4, 2.6, INK) + stare(0, -6, 5, SQUIRREL, feeling)

    shower = "".join(
        place(place(acorn, 0, -30 - angle % 7 * 4), 10, 4, angle=angle)
        for angle in range(-50, 150, 31)
    )
    drawings = (
        place(squirrel(6, CALM), scale=0.7),
        squirrel(7, CALM) + place(acorn, 20, 20),
        squirrel(12, HAPPY) + place(acorn, -24, 22),
        squirrel(18, SLEEPY) + place(acorn, 0, 26),
        place(squirrel(6, AMAZED), angle=-14) + shower,
    )
    return Act("sneeze", drawings, "0111222333333444440")


def performers() -> list[Performer]:
    return [
        Performer(
            "man_in_the_moon",
            MOON,
            [_yawning(), _not_quite_over()],
            Box(220, 96, 290, 250),
            glowing=True,
        ),
        Performer("sun_face", MOON, [_rising()], Box(344, 96, 192, 192), glowing=True),
        Performer(
            "owl_dreams",
            owl.PERCH,
            [_alarm_clock(), _snore_bubble()],
            Box(844, 230, 130, 124),
            glowing=True,
        ),
        Performer(
            "bed_beetle",
            (1130, 496),
            [_bouncing_on_the_beds()],
            Box(1030, 326, 230, 200),
            glowing=True,
        ),
        Performer(
            "pond_fish",
            (438, 488),
            [_playing_ball(), shark()],
            Box(380, 360, 140, 142),
            glowing=True,
        ),
        Performer("oak_squirrel", (876, 404), [_squirrel()], Box(820, 340, 134, 124), glowing=True),
    ]


def build(assets: Path) -> None:
    save_performers(ROOM, performers(), assets, SOFT)
