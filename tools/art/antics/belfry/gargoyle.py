"""A gargoyle who is afraid of heights."""

from tools.art.kit import Act, Box, Colour, Performer, Svg, blob, ellipse, leaf, line, place
from tools.art.pieces.basics import CREAM, INK, SCARLET, both_sides
from tools.art.pieces.critters import eyes, shut_eyes
from tools.art.pieces.slapstick import gape, puff, seeing_stars, smile

BOX = Box(40, 360, 136, 128)
STONE, DARK, QUEASY = "#b8d4b8", "#4c7c78", "#a8e048"
QUIVER = line("-9,-49 -4,-52 0,-49 4,-52 9,-49", INK, 1.6)


def performer() -> Performer:
    paw = line("-19,-28 -24,-46 -11,-62", DARK, 8) + ellipse(-9, -64, 8, 8, DARK)
    peeping = eyes(0, -64, 6, 1) + QUIVER + line("3,-75 13,-72", INK)
    cowering = _posed(_gargoyle(peeping) + paw)
    daring = _posed(_gargoyle(eyes(0, -64, 6, 1) + smile(0, -51, 6)), angle=8)
    goggling = eyes(4, -70, 12, 1) + gape(0, -49, 6, 7)
    cheeks = both_sides(ellipse(15, -52, 11, 9, QUEASY))
    fainted = _posed(_gargoyle(shut_eyes(0, -66) + gape(0, -51, 4, 4), 50), 4, -22, 78)
    peek = (
        cowering,
        daring,
        _posed(_gargoyle(goggling, -30), y=-8, angle=22),
        _posed(_gargoyle(cheeks + eyes(0, -65, 5, 0) + QUIVER, 24, QUEASY), angle=-16),
        fainted + seeing_stars(72, -72, 0),
        fainted + seeing_stars(72, -72, 1),
    )
    blissful = shut_eyes(0, -67) + smile(0, -52, 8)
    flight = (
        cowering,
        daring,
        _posed(_gargoyle(blissful, 44), 10, -40),
        _posed(_gargoyle(blissful, -24), 18, -76),
        _posed(_gargoyle(blissful, 44), 22, -90),
        _posed(_gargoyle(goggling, 10), 22, -90, 12),
        place(_gargoyle(shut_eyes(0, -66) + QUIVER, 30), scale=1.35, angle=-10, squash=0.45)
        + both_sides(puff(58, -4, 11)),
    )
    acts = (
        Act("peek", peek, "0111222233334545454500"),
        Act("fly", flight, "0112343434555566600"),
    )
    return Performer("timid_gargoyle", (108, 472), acts, still=BOX, shadow=30)


def _posed(figure: Svg, x: float = 0, y: float = 0, angle: float = -10) -> Svg:
    return place(figure, x, y, 1.1, angle)


def _gargoyle(face: Svg, droop: float = 0, complexion: Colour = STONE) -> Svg:
    wing = blob("0,0! 20,-38! 36,-20 38,6! 28,-2 22,12! 12,6", DARK)
    body = blob("-22,0! -24,-22 -12,-46 12,-46 24,-22 22,0!", STONE)
    feet = both_sides(ellipse(15, -3, 11, 6, DARK))
    horns_and_ears = leaf(10, -72, 22, -62, CREAM, 0.2) + leaf(16, -62, 20, -14, complexion)
    head = both_sides(horns_and_ears) + ellipse(0, -60, 22, 18, complexion)
    scarf = line("-17,-41 0,-37 17,-41", SCARLET, 8) + line("10,-38 16,-26 13,-14", SCARLET, 8)
    return both_sides(place(wing, 10, -36, angle=droop)) + body + feet + scarf + head + face
