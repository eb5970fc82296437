"""The gags inside the mill."""

from tools.art.kit import Act, Box, Jitter, Performer, Svg, ellipse, limb, line, place, rectangle
from tools.art.pieces.basics import CREAM, INK, both_sides, strokes
from tools.art.pieces.critters import PINK, eyes, mouse
from tools.art.pieces.millwork import FLOUR, wheat_ear
from tools.art.pieces.slapstick import billow, dashes, goldfish
from tools.art.rooms.mill_loft import clutter
from tools.art.rooms.mill_loft.clutter import cat, hammock, scales

FUR = "#b4a0ac"


def _cat() -> Performer:
    black = place(cat(1, "#38304c", "#282038", awake=True), scale=0.88)

    def undressed(height: float) -> Svg:
        return black + place(cat(0.7), 6, -height, angle=height / 7)

    def dreaming(dream: Svg, dreamer: Svg) -> Svg:
        trail = ellipse(-44, -52, 4, 4, FLOUR) + ellipse(-38, -66, 7, 7, FLOUR)
        return trail + place(billow(40, FLOUR, "#c8c8e0") + dream, -14, -108) + dreamer

    bones = line("-12,0 22,0", INK, 2) + ellipse(-16, 0, 8, 7, INK) + ellipse(-18, -2, 2, 2, FLOUR)
    bones += strokes([[(x + 3, -8), (x, 0), (x + 3, 8)] for x in (-2, 5, 12, 21)], INK, 2)
    fish = place(goldfish(), scale=1.7)
    pounce = place(cat(awake=True), 6, -62, angle=62)
    return clutter.SLEEPER.performer(
        [
            Act("sneeze", [cat(1.35), undressed(60), undressed(112)], "00000 1 222222222 1", 9),
            Act(
                "dream",
                [dreaming(fish, cat()), dreaming(fish, pounce), dreaming(bones, cat(1.4))],
                "0000000 11 22222222",
                9,
            ),
        ],
        Box(206, 440, 160, 196),
    )


def _chef() -> Performer:
    chef = mouse() + clutter.chef_hat()

    def swollen(girth: float) -> Svg:
        belly = ellipse(0, -girth, girth, girth, FUR) + ellipse(
            0, -girth * 0.8, girth * 0.66, girth * 0.7, CREAM
        )
        paws = both_sides(
            ellipse(girth, -girth * 1.2, 5, 3, PINK) + ellipse(girth / 2, 0, 6, 3, PINK)
        )
        return place(chef, 0, 20 - 2 * girth) + paws + belly

    def zooming(x: float, y: float, angle: float) -> Svg:
        return place(chef + place(dashes(10, CREAM, range(60, 121, 30)), 0, 4), x, y, angle=angle)

    munching = [chef + place(wheat_ear("#ffdc58"), 0, -21, size, 70) for size in (1, 0.5)]
    drawings = [*munching, swollen(20), place(swollen(34), 0, -20)]
    drawings += [zooming(-60, -90, -70), zooming(10, -150, 50), zooming(64, -70, 170)]
    return clutter.CHEF.performer(
        [Act("gobble", drawings, "0101 22 33333 456 456", 9)], Box(214, 230, 220, 214)
    )


def _hammock() -> Performer:
    empty = hammock(-1, slept_in=False)
    clinging = [
        empty
        + place(
            line("0,0 0,22", PINK, 2) + place(mouse() + eyes(0, -28, 4), 0, 20, 0.9, 180),
            0,
            12,
            angle=swing,
        )
        for swing in (-16, 16)
    ]
    drawings = [hammock(), hammock(0.25), hammock(-1), *clinging]
    helmet = ellipse(0, -36, 10, 11, "#3858a8") + ellipse(0, -37, 3, 3, "#f8c430")

    def on_watch(side: int) -> Svg:
        telescope = limb("4,-27,5 20,-29,7 40,-31,11", "#f8c430")
        return place(mouse() + helmet + telescope, 0, 30, mirror=side < 0) + hammock(slept_in=False)

    return clutter.HAMMOCK.performer(
        [
            Act("roll", drawings, "0121 0121 012 33 44 33 44 21", 11),
            Act("watch", [on_watch(1), on_watch(-1)], "000 111 0 1 0 111", 7),
        ],
        Box(340, 100, 130, 112),
    )


def _trophy() -> Performer:
    """The bun in the cup is a snail, who has only just finished."""

    def snail(out: float, wave: float) -> Svg:
        neck = limb("0,0,12 16,-6,11 22,-22,13", "#c8d878") + strokes(
            ("19,-26 16,-38", "25,-26 29,-38"), "#c8d878", 2.4
        )
        face = eyes(22, -40, 4.6, 0.6) + line("17,-22 22,-18 27,-22", INK, 1.4)
        checks = "".join(
            rectangle(x * 7, y * 7 - 40, 7, 7, INK if (x + y) % 2 else FLOUR)
            for x in range(4)
            for y in range(3)
        )
        flag = place(line("0,0 0,-40", CREAM, 2) + checks, 26, -6, angle=wave) if wave else ""
        return place(flag + neck + face, scale=out)

    drawings = [snail(0.4, 0), snail(0.7, 0), snail(1, 0), snail(1, 30), snail(1, 64)]
    return Performer(
        "trophy_snail",
        (162, 160),
        [Act("finish", drawings, "000 111 222 3434343 21 0", 7)],
        Box(148, 104, 104, 84),
        glowing=True,
    )


def _scales() -> Performer:
    drawings = [
        scales(-14),
        scales(22, 70),
        scales(22, 130),
        scales(14) + place(dashes(20), 30, -68),
    ]
    return clutter.SCALES.performer(
        [Act("toss", drawings, "00000 1 2222 1 3333", 9)], Box(1126, 300, 134, 304), glowing=True
    )


def _hopper() -> Performer:
    def popcorn(age: float) -> Svg:
        jitter, svg = Jitter("popcorn"), ""
        for seed in range(12):
            flown = (age + jitter.random()) % 1
            x, y = jitter.spread(80) * flown, -jitter.uniform(220, 340) * flown * (1 - flown)
            svg += place(billow(8, FLOUR, "#f0c060", seed=seed), x + jitter.spread(20), y)
        return svg

    drawings = [popcorn(step / 4) for step in range(4)]
    return Performer(
        "hopper_popcorn",
        (1010, 192),
        [Act("pop", drawings, "0123" * 4, 11)],
        Box(900, 90, 220, 116),
        glowing=True,
    )


def performers() -> list[Performer]:
    return [_cat(), _chef(), _hammock(), _trophy(), _scales(), _hopper()]
