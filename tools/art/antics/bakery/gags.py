"""The bakery's gags."""

from tools.art.kit import (
    Act,
    Box,
    Colour,
    Performer,
    Svg,
    blob,
    clip,
    ellipse,
    fade,
    limb,
    line,
    place,
    polygon,
    rectangle,
    ring,
)
from tools.art.pieces.bakes import CRUMB, CRUST, ICING, loaf
from tools.art.pieces.basics import CREAM, INK, both_sides, slab, strokes
from tools.art.pieces.critters import eyes
from tools.art.pieces.millwork import polar
from tools.art.pieces.slapstick import billow, dashes
from tools.art.rooms.bakery import oddities, oven
from tools.art.rooms.bakery.oddities import DOUGH, apprentice, climber, crock, dough, end_pans
from tools.art.rooms.bakery.plan import PINK


def _sliced(gap: float) -> Svg:
    svg = line([(27 + 2.6 * gap, -8), (33 + 2.6 * gap, -18), (29 + 2.6 * gap, -30)], CRUST[0], 5)
    for index in range(2, -3, -1):
        crust = clip(rectangle(index * 10 - 5, -30, 10, 32, INK), loaf())
        cut_face = ellipse(index * 10 - 5, -13, 4.5, 13 - abs(index), CRUMB)
        svg += place(crust + cut_face, 5 + index * gap, angle=index * gap * 0.4)
    return svg + place(oven.cat_head(awake=True), -19 - 2.8 * gap, -15, angle=-gap)


def _cat() -> Performer:
    asleep, awake = oven.loaf_of_cat(), oven.loaf_of_cat(awake=True)
    toasted = awake.replace(CRUST[0], "#a86838").replace(CRUST[1], "#70402c")
    smoke = strokes(("0,-34 4,-42 -1,-50 3,-58", "16,-32 20,-40 15,-47"), CREAM, 2.4)
    popping = [
        asleep,
        place(asleep, squash=0.55),
        place(toasted, 0, -44, squash=1.25),
        place(toasted, 0, -78, angle=-14),
        toasted + smoke,
    ]
    return oven.CAT.performer(
        [
            Act("slice", [awake, _sliced(4), _sliced(10)], "00 12222222 1 000", 9),
            Act("toast", popping, "0 111111 23332 1 444444", 9),
        ],
        Box(1020, 370, 230, 200),
    )


def _pans() -> Performer:
    cradle = [end_pans(daddy=-28), end_pans(daddy=-52)]
    cradle += [end_pans(baby=angle) for angle in (0, 90, 180, 270)]
    egg = blob("-11,-3 -4,-10 8,-8 11,3 2,10 -8,7", ICING) + ellipse(0, 0, 5, 5, "#ffc020")

    def breakfast(smile: float, x: float, y: float, angle: float = 0) -> Svg:
        sausage = line([(-14, 12 - smile), (0, 12 + smile), (14, 12 - smile)], "#943428", 7)
        return end_pans() + place(both_sides(place(egg, 11, -8)) + sausage, x, y, angle=angle)

    flipped = [breakfast(3, -70, 20, -160), breakfast(3, 30, 14, -60)]
    flipped += [breakfast(4, 123, 62), breakfast(-4, 123, 80, 12), breakfast(-5, 123, 150, 70)]
    return oddities.PANS.performer(
        [
            Act("swing", cradle, "0111 0 2345 345 345 2 0 22", 12),
            Act("breakfast", flipped, "01 2222222 3333 4"),
        ],
        Box(690, 40, 430, 250),
    )


def _dough() -> Performer:
    def in_crock(lump: Svg) -> Svg:
        return crock() + place(lump, 0, -40)

    def blowing(size: float) -> Svg:
        ball = ellipse(0, 0, size, size, "#f8b8b0") + ellipse(
            -size / 3, -size / 2, size / 4, size / 7, ICING
        )
        return in_crock(dough(awake=size > 30) + place(ball, -2 - size * 0.8, -5 - size * 0.3))

    splat = blob(
        "-46,-20! -28,-28 -30,-50! -8,-38 12,-54! 18,-32 44,-28! 24,-12 30,14! 4,2 -18,18! -22,-4",
        "#f8b8b0",
    )
    burst = in_crock(dough() + splat + eyes(-2, -20, 7) + place(dashes(52, PINK), -10, -18))
    arms = both_sides(limb("30,-40,16 50,-64,12 46,-98,13", DOUGH))
    yawn = ellipse(-2, -18, 11, 15, "#883840") + ellipse(-2, -9, 7, 5, PINK)
    rising = [in_crock(dough(1.6)), in_crock(arms + dough(2.5) + yawn), in_crock(dough(0.5))]
    return oddities.SLEEPER.performer(
        [
            Act("bubble", [*map(blowing, (10, 24, 44)), burst], "00 11 0 11 22222 3333333", 9),
            Act("rise", rising, "00 11111111 0 2222", 9),
        ],
        Box(330, 370, 190, 180),
    )


def _gingerbread_man() -> Performer:
    disguise = both_sides(ring(5, -18, 5, 5, INK, 2) + blob("0,-12! 9,-14 19,-16! 11,-6", INK))
    disguise += slab(-15, -28, 30, 2, INK) + slab(-8, -42, 16, 14, INK)
    whirl = place(billow(30, ICING, PINK), 0, 120)
    return oddities.CLIMBER.performer(
        [
            Act(
                "bungee", [*map(climber, (122, 180, 240, 76, 36))], "0 122 10 344 30 11 0 3 00", 11
            ),
            Act(
                "disguise",
                [climber() + whirl, *(climber(122, a, disguise) for a in (-3, 3))],
                "00 111222111222 00",
                9,
            ),
        ],
        Box(670, 140, 110, 330),
    )


def _mouse() -> Performer:
    baker, bun = apprentice(laden=False), place(loaf(), 0, 5, 0.36)
    juggling = [
        baker
        + place("".join(place(bun, *polar(29, start + turn)) for turn in (0, 120, 240)), 0, -42)
        for start in (0, 40, 80)
    ]
    stacked = place(baker, squash=0.7) + "".join(
        place(bun, n % 2 * 3, -40 - 10 * n) for n in range(3)
    )
    tossed = [
        baker + ellipse(0, y, rx, 5, DOUGH, angle=rx - 26) for y, rx in ((-56, 17), (-84, 32))
    ]
    sheet = blob("-22,0! -16,-34 0,-54 16,-34 22,0! 11,-6 0,1! -11,-6", DOUGH) + eyes(0, -30, 4)
    return oddities.APPRENTICE.performer(
        [
            Act("juggle", [*juggling, stacked], "012 012 012 012 33333333", 11),
            Act("toss", [*tossed, sheet, place(sheet, 5, -4, angle=8)], "0101110 22232323", 9),
        ],
        Box(820, 470, 104, 116),
    )


def _nosy(fur: Colour, snout: Colour, ear: Svg, squashed: float) -> Svg:
    """A face on the far side of the glass."""
    nose = ellipse(0, 8, 9 + 8 * squashed, 7 + 5 * squashed, snout)
    nose += both_sides(ellipse(4 + 3 * squashed, 8, 2.4, 3 + 2 * squashed, INK))
    breath = ellipse(0, 12, 28, 20, "#ffffff", 0.55 * squashed)
    return both_sides(ear) + ellipse(0, 0, 24, 23, fur) + breath + eyes(0, -10, 5.4, 0.8) + nose


def _window() -> Performer:
    pig = ("#f0a0a0", "#f87888", polygon("8,-20 26,-32 24,-8", "#e07888"))
    sheep = (
        "#78687c",
        "#b8a0b0",
        ellipse(25, -6, 10, 5, "#584860") + ellipse(8, -23, 13, 9, ICING),
    )
    dog = ("#c88c50", "#785050", ellipse(24, 0, 8, 18, "#70402c"))

    def outside(faces: Svg) -> Svg:
        return clip(rectangle(-90, -140, 240, 140, INK), faces)

    def sliding(y: float, squashed: float) -> Svg:
        smear = fade(line([(0, -88), (0, y)], "#ffffff", 22), 0.7) if y > -80 and squashed else ""
        return outside(smear + place(_nosy(*pig, squashed), 0, y))

    def crowd(y: float, squashed: float) -> Svg:
        heads = ((sheep, -58, -4), (pig, 0, -26), (dog, 60, -18), (sheep, 116, -34))
        return outside("".join(place(_nosy(*who, squashed), x, y + up) for who, x, up in heads))

    slid = [sliding(*each) for each in ((-20, 0), (-96, 0), (-96, 1), (-60, 1), (-22, 1), (8, 1))]
    return Performer(
        "window_noses",
        (348, 338),
        [
            Act("pig", slid, "0 11 22222 33 44 55", 9),
            Act(
                "crowd",
                [crowd(10, 0), crowd(-30, 0), crowd(-32, 1)],
                "0 11 222 1 222 1 2222 1 0",
                7,
            ),
        ],
        Box(250, 196, 254, 146),
    )


def performers() -> list[Performer]:
    return [_cat(), _pans(), _dough(), _gingerbread_man(), _mouse(), _window()]
