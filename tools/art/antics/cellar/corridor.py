"""The gallery: two portraits, a banner, a suit of armour and an urn."""

import math
from pathlib import Path

from tools.art.antics.cellar.bystanders import corridor as bystanders
from tools.art.kit import (
    FLAT,
    RAISED,
    Act,
    Performer,
    Point,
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
from tools.art.pieces.basics import BRASS, CREAM, INK, SCARLET, around, both_sides, slab, striped
from tools.art.pieces.critters import eyes, mouse, shut_eyes
from tools.art.pieces.furnishings import flame
from tools.art.pieces.slapstick import (
    PARTY,
    SLIME,
    bang,
    bubble,
    gape,
    hand,
    notes,
    puff,
    smile,
    splash,
    tongue,
)
from tools.art.rooms.cellar.corridor import ROOM, exhibits
from tools.art.rooms.cellar.corridor.heirlooms import PLATE, banner, charging_snail, invisible_uncle
from tools.art.rooms.cellar.corridor.perspective import askew

GUM = "#ff98c0"
TEA = "#a85c30"


def _aunt_blows_a_bubble() -> Act:
    blowing = [
        eyes(0, -10, 7.5 + size / 30) + bubble(0, 20 + size / 3, size, GUM, 0.92)
        for size in (10, 24, 42, 60)
    ]
    splat = (
        star(0, 2, 50, GUM, tips=9, waist=0.66)
        + line("-20,30 -21,58", GUM, 8)
        + line("16,30 17,70", GUM, 7)
    )
    drawings = [*blowing, bang(0, 24, 70), splat + eyes(0, -10, 8), splat + shut_eyes(0, -10, 1.4)]
    return Act("bubble", drawings, "001122333455565655")


def _aunt_is_rude() -> Act:
    squint = place(eyes(0, -10, 8.5, 1), angle=-8)

    def face(waggle: float) -> Svg:
        hands = both_sides(place(hand(0, 0, "#8cb068", 40 + 2 * waggle), 48, -14, 1.4))
        return hands + squint + gape(0, 20, 13, 7) + tongue(0, 24, 44, waggle, 18)

    return Act("raspberry", [squint, face(-12), face(12)], "0001212121200")


def _in_the_frame(svg: Svg) -> Svg:
    return place(slab(-32, -46, 64, 92, exhibits.BACKCLOTH, 1) + svg, angle=7)


def _uncle_strolls() -> Act:
    steps = ((0, 0, 1), (-40, 30, 0), (-90, 80, 0), (-130, 96, 0), (-130, 96, 1))
    drawings = [
        _in_the_frame(place(invisible_uncle(doff), x, y, 1 - x / 260)) for x, y, doff in steps
    ]
    return Act("stroll", drawings, "0012334443444321")


def _uncle_takes_tea() -> Act:
    """It can be seen going all the way down."""
    cup = ring(12, 0, 5, 5, CREAM, 3) + blob("-11,-8! 11,-8! 7,7 -7,7", CREAM)

    def sip(tilt: float, depth: float) -> Svg:
        gullet = [(4 * math.sin(y / 5), y) for y in range(16, int(depth), 4)]
        tea = line(gullet, TEA, 5) if len(gullet) > 1 else ""
        puddle = ellipse(0, 96, depth / 5, 6, TEA) + splash(0, 96, 20, TEA) if depth > 90 else ""
        return _in_the_frame(
            invisible_uncle() + tea + puddle + place(cup, 18, 20 + tilt / 8, 1.3, tilt)
        )

    return Act("tea", [sip(0, 0), sip(-60, 40), sip(-70, 70), sip(-80, 98)], "000112233333300")


def _snail_charges() -> Act:
    def charge(x: float, burn: float) -> Svg:
        exhaust = place(flame(x / 90), -24, 62, burn, -90) if burn else ""
        return place(banner("") + place(exhaust + charging_snail(), x), angle=exhibits.BANNER_SWING)

    stages = ((-6, 0.4), (-10, 0.8), (90, 1.4), (250, 1.8), (-250, 1.8), (-90, 1.2), (8, 0))
    return Act("charge", [charge(*stage) for stage in stages], "0101012345666", 9)


def _armour_opens() -> Act:
    """It is worked by a mouse in a wheel."""
    hatch = slab(-24, -26, 48, 52, INK, 6)
    door = slab(-52, -26, 24, 52, PLATE, 6) + ellipse(-46, 0, 2.5, 2.5, BRASS)

    def running(beat: int) -> Svg:
        wheel = ring(0, 0, 23, 23, BRASS, 3) + around(line("0,0 0,-23", BRASS, 1), 6, beat * 30)
        return hatch + door + wheel + place(mouse(), 0, 20 - 4 * beat, 0.9, 30 * beat - 15)

    caught = hatch + door + place(mouse() + eyes(0, -28, 5) + gape(0, -18, 4, 4), 0, 34, 1.7)
    return Act("open", [running(0), running(1), caught], "0101010101222220", 9)


def _urn_snake() -> Act:
    def snake(height: float, sway: float) -> Svg:
        spine = [(sway * math.sin(step * 1.6), -height * step / 4, 15) for step in range(5)]
        head = (
            ellipse(0, 0, 20, 14, SLIME)
            + eyes(0, -10, 6)
            + smile(0, 3, 10)
            + tongue(0, 7, 12, sway / 3, 3)
        )
        fez = polygon("-9,-17 9,-17 6,-32 -6,-32", SCARLET)
        body = striped(limb(spine, INK), (SLIME, PARTY[1]), 9)
        return body + place(head + fez, *spine[-1][:2], angle=sway) + notes(-50, -height, sway > 0)

    return Act("snake", [snake(24, 4), snake(84, 16), snake(84, -16)], "0011221122110")


def _urn_burps() -> Act:
    def sweets(age: float) -> Svg:
        thrown = ""
        for index, colour in enumerate(PARTY * 2):
            wrapper = both_sides(polygon("5,0 15,-7 15,7", colour)) + ellipse(0, 0, 8, 6, colour)
            height = (300 + index % 3 * 70) * age * (1 - age) - 110 * age**3
            thrown += place(wrapper, (index - 5) * 22 * age, -height, angle=index * 50 + 400 * age)
        return thrown

    return Act("burp", [puff(6, -16, 24, SLIME), *map(sweets, (0.2, 0.45, 0.75, 1))], "001122334")


def _portrait(name: str, at: Point, size: float, *acts: Act) -> Performer:
    on_the_wall = [
        act._replace(drawings=[askew(svg) for svg in act.drawings if isinstance(svg, str)])
        for act in acts
    ]
    return Performer(name, at, on_the_wall, scale=size)


def performers() -> list[Performer]:
    (armour_x, armour_y), (urn_x, urn_y) = exhibits.ARMOUR, exhibits.URN
    return [
        _portrait(
            "aunt_grumble",
            exhibits.AUNT,
            exhibits.AUNT_SIZE,
            _aunt_blows_a_bubble(),
            _aunt_is_rude(),
        ),
        _portrait(
            "uncle_bert", exhibits.UNCLE, exhibits.UNCLE_SIZE, _uncle_strolls(), _uncle_takes_tea()
        ),
        Performer("banner_snail", exhibits.BANNER, [_snail_charges()], scale=exhibits.BANNER_SIZE),
        Performer("armour_hatch", (armour_x, armour_y - 136), [_armour_opens()], scale=0.9),
        Performer("urn_lodger", (urn_x + 14, urn_y - 124), [_urn_snake(), _urn_burps()]),
    ]


def build(assets: Path) -> None:
    save_performers(ROOM, performers(), assets, RAISED)
    save_performers(ROOM, bystanders.performers(), assets, FLAT)
