"""The kitchen's jokes: the cuckoo, the sock, the lodgers, Grandpa, the jam and the pie."""

from tools.art.antics.inked import ball, burst, face, note, puff, seeing_stars, stare
from tools.art.cast.cameos.features import AMAZED, CALM, HAPPY, SLEEPY, TONGUE, Feeling
from tools.art.cast.rig.part import INK, inked
from tools.art.kit import (
    Act,
    Box,
    Colour,
    Performer,
    Point,
    Svg,
    blob,
    ellipse,
    limb,
    line,
    parse_points,
    place,
    polygon,
    star,
)
from tools.art.pieces.bakes import cupcake
from tools.art.pieces.basics import BRASS, SCARLET, both_sides, striped
from tools.art.pieces.critters import mouse
from tools.art.pieces.slapstick import risen
from tools.art.rooms.cottage import TEAPOT, furniture, teapots
from tools.art.rooms.cottage.materials import CHINA, IRON

CUCKOO = "#68b8d8"
JAM = "#a8c840"
CHEESE = "#ffd860"


def _bird(colour: Colour, gape: float, feeling: Feeling = CALM) -> Svg:
    """Facing right, 40 px long."""
    beak = place(polygon("0,-3 13,0 0,2", BRASS), 12, -9, angle=-30 * gape)
    beak += place(polygon("0,-2 11,0 0,3", BRASS), 12, -7, angle=30 * gape)
    body = polygon("-8,-2 -24,-12 -20,4", colour) + ellipse(0, 2, 13, 11, colour)
    body += ellipse(5, -9, 10, 10, colour)
    wing = line("-8,0 -3,7 4,3", INK, 1.1, 0.6)
    return (
        inked(beak, BRASS, width=0.6)
        + inked(body, colour, wing, 0.7)
        + stare(6, -13, 3.6, colour, feeling, 0.6)
    )


def _on_its_spring(end: Point, bird: Svg) -> Svg:
    doorway = blob("-8,6! -8,-5 0,-12 8,-5 8,6!", IRON)
    x, y = end
    coils = [
        (x * step / 10 + step % 2 * 4, y * (step / 10) ** 2 + (5 if step % 2 else -5))
        for step in range(11)
    ]
    return doorway + line(coils, INK, 3.6) + line(coils, BRASS, 2) + place(bird, x, y, 1.3)


def _calling_teatime() -> Act:
    """Four times, of course."""
    cup = place(furniture.teacup(), 20, 16, 0.7)
    drawings = (
        _on_its_spring((20, 0), _bird(CUCKOO, 0) + cup),
        _on_its_spring((62, -4), place(_bird(CUCKOO, 1, HAPPY), angle=-14) + cup) + note(104, -34),
        _on_its_spring(
            (50, 0),
            place(_bird(CUCKOO, 0, HAPPY), angle=-25)
            + place(furniture.teacup(), 27, -16, 0.7, -80),
        ),
    )
    return Act("teatime", drawings, "0110110110110222220", 6)


def _overshooting() -> Act:
    shocked = _bird(CUCKOO, 1, AMAZED)
    dazed = place(_bird(CUCKOO, 0.4, SLEEPY), angle=130)
    drawings = (
        _on_its_spring((40, 0), _bird(CUCKOO, 0)),
        _on_its_spring((130, -10), shocked),
        _on_its_spring((64, 116), place(shocked, angle=80)),
        _on_its_spring((50, 76), dazed) + seeing_stars(54, 112),
    )
    return Act("overshoot", drawings, "01111232323333330")


def _sock_puppet() -> Act:
    def sock(neck: str, feeling: Feeling, glance: float = 0, extra: Svg = "") -> Svg:
        wool, (x, y, _) = limb(f"0,-30,34 {neck}", CHINA), parse_points(neck)[-1]
        toe = ball(x, y, 15, 13, furniture.WOOLS[0])
        head = toe + stare(x, y - 12, 6, CHINA, feeling, glance) + ellipse(x, y + 4, 5, 2.6, INK)
        knitted = inked(wool, SCARLET, width=0.6) + striped(wool, (CHINA, SCARLET), 6)
        return place(teapots.old_pot() + knitted + head + extra, scale=teapots.SIZE)

    drawings = (
        sock("-4,-60,22 6,-84,22 18,-98,24", CALM, 1),
        sock("4,-60,22 -6,-84,22 -18,-98,24", CALM, -1),
        sock("2,-58,22 24,-72,22 44,-54,20 48,-20,22", HAPPY),
        sock("0,-58,42 2,-84,20 4,-106,22", AMAZED, 0, puff(36, -116, 11)),
    )
    return Act("sip", drawings, "000111002222222333330")


def _whistling() -> Act:
    def boiling(hop: float, lid: float) -> Svg:
        steam = puff(0, -46 - lid / 2, 5 + lid / 3) + puff(
            -58 - lid / 4, -58 - lid / 2, 5 + lid / 4
        )
        pot = steam + teapots.new_pot(lid) + note(-40, -84 - lid / 2, -15) * (lid > 20)
        return place(pot, 0, -hop, teapots.SIZE, hop - 4)

    return Act("whistle", (boiling(0, 8), boiling(9, 22), boiling(5, 48)), "01010122222210", 9)


def _acrobats() -> Act:
    """The lodger's relations, on his head."""
    cheese = inked(
        polygon("-13,0 13,0 13,-14 -13,-5", CHEESE), CHEESE, ellipse(5, -5, 3, 3, "#d89830")
    )

    def tower(count: int, sway: float) -> Svg:
        stack = cheese * (count == 3)
        for fur in ("#f0e0d0", "#d8a070", "#b4a0ac")[-count:]:
            stack = mouse(fur) + place(stack, 0, -37, 0.9, sway)
        return place(stack, 0, -24, 0.8, sway)

    return Act(
        "tower", (tower(1, 0), tower(2, 4), tower(3, -9), tower(3, 9)), "0011232323222210", 6
    )


def _tuba() -> Act:
    def blowing(swell: float) -> Svg:
        tube = line("0,-14 10,-8 22,-8 26,-20 14,-24 10,-14", "#b07c28", 4)
        bell = limb(
            [(16, -10, 9), (24, -26, 11), (26, -44, 16 * swell), (27, -56, 40 * swell)], BRASS
        )
        return inked(bell, BRASS) + tube + ball(27, -56, 20 * swell, 5, "#80502c")

    baby = place(mouse("#f0e0d0"), 0, 12, 0.6)
    drawings = (
        blowing(0.8),
        blowing(1.1) + note(34, -76),
        blowing(1.25) + place(baby, 30, -92, angle=30) + burst(30, -92, 20),
        blowing(0.8) + place(baby, 27, -62, angle=180),
    )
    return Act("tuba", drawings, "0110110002222333333")


def _bow_tie() -> Act:
    tie = inked(both_sides(polygon("0,0 20,-10 20,10", SCARLET)), SCARLET) + ball(
        0, 0, 4, 4, SCARLET
    )
    drawings = [
        stare(0, -7, 7, CHINA, AMAZED, glance) + place(tie, -2, 23, angle=angle)
        for angle, glance in ((0, -1), (60, 1), (120, 0))
    ]
    paws = both_sides(inked(star(34, -18, 13, IRON, tips=5, waist=0.6), CHINA, width=0.5))
    tongue = inked(limb("0,14,10 1,28,13 2,36,8", TONGUE), TONGUE, line("0,16 1,30", SCARLET, 1))
    drawings.append(stare(0, -7, 7, CHINA, HAPPY) + paws + tongue)
    return Act("show_off", drawings, "012012012012333333333", 11)


def _sneaking_cake() -> Act:
    def paw(x: float, y: float) -> Svg:
        arm = line([(20, 28), (44, 26), (x, y)], "#806890", 10) + ball(x, y, 6, 6, IRON)
        return arm + place(cupcake("#f8a0c0"), x, y - 3, 0.9)

    cheeks = both_sides(ball(15, 7, 12, 10, CHINA)) + ellipse(0, 8, 4.6, 3.4, IRON)
    crumbs = "".join(
        ball(x, y, 2, 2, "#f8a0c0") for x, y in ((-8, 22), (9, 25), (2, 17), (-16, 30))
    )
    drawings = (
        paw(54, 6) + stare(0, -7, 7, CHINA, CALM, -1),
        paw(54, 6) + stare(0, -7, 7, CHINA, CALM, 1),
        paw(8, 32) + stare(0, -7, 7, CHINA, AMAZED),
        cheeks + crumbs + stare(0, -8, 7, CHINA, HAPPY),
        place(cheeks, y=2, squash=0.8) + crumbs + stare(0, -7, 7, CHINA, HAPPY),
    )
    return Act("cake", drawings, "00011100223434343433")


def _tuesday() -> Act:
    """The jam has been there long enough to wake up."""

    def jam(height: float, girth: float, feeling: Feeling, gape: float = 0) -> Svg:
        side = [
            (11, 0),
            (girth, 12),
            (girth + 4, 4),
            (girth + 4, -height * 0.4),
            (girth * 0.7, -height * 0.9),
        ]
        body = blob([*side, (0, -height - 3), *((-x, y) for x, y in side[::-1])], JAM)
        cap = inked(polygon("-12,-8 12,-8 17,2 8,-1 0,3 -8,-1 -17,2", CHINA), CHINA, width=0.6)
        looks = face(0, 14 - height, 5.4, JAM, feeling, gape)
        return (
            inked(body, JAM) + looks + place(cap, 2, -height - 2 - 14 * gape, angle=10 + 30 * gape)
        )

    drawings = (
        risen(jam(34, 13, SLEEPY), 12),
        jam(40, 19, CALM),
        jam(42, 28, AMAZED),
        jam(48, 20, HAPPY, 1) + puff(-42, -30, 14, "#d8f090"),
    )
    return Act("burp", drawings, "000111122233333100")


def _blackbirds() -> Act:
    def choir(*heights: float) -> Svg:
        birds = ""
        for x, height in zip((-18, 18, 0), heights, strict=True):
            singer = _bird("#4c4468", height > 20, HAPPY if height > 20 else CALM)
            neck = line([(x * 0.6, 4), (x, 6 - height)], "#4c4468", 9)
            birds += neck + place(singer, x, 4 - height, 0.75, 0, mirror=x < 0) * (height > 0)
            birds += note(x * 2.4, -height - 28) * (height > 20)
        return risen(birds, -2)

    drawings = (choir(8, 8, 8), choir(26, 8, 10), choir(8, 26, 10), choir(26, 26, 42))
    return Act("sing", drawings, "001122112233333300")


def performers() -> list[Performer]:
    return [
        Performer(
            "tea_cuckoo",
            (300, 202),
            [_calling_teatime(), _overshooting()],
            Box(280, 140, 190, 224),
            glowing=True,
        ),
        Performer(
            "old_teapot", teapots.FOOT, [_sock_puppet()], Box(416, 394, 130, 140), feet=TEAPOT.foot
        ),
        Performer(
            "new_teapot", teapots.FOOT, [_whistling()], Box(380, 394, 150, 140), feet=TEAPOT.foot
        ),
        Performer(
            "lodgers", (385, 486), [_acrobats(), _tuba()], Box(326, 350, 130, 140), glowing=True
        ),
        Performer(
            "grandpa",
            (1040, 172),
            [_bow_tie(), _sneaking_cake()],
            Box(986, 126, 136, 94),
            glowing=True,
        ),
        Performer("tuesday_jam", (772, 291), [_tuesday()], Box(710, 206, 100, 102), glowing=True),
        Performer("pie_birds", (522, 340), [_blackbirds()], Box(460, 246, 124, 98), glowing=True),
    ]
