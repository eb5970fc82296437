"""The gags of Bodger's yard."""

from tools.art.kit import Act, Box, Performer, Svg, blob, ellipse, limb, line, place, ring
from tools.art.pieces.basics import CREAM, INK, both_sides, slab
from tools.art.pieces.critters import PINK, eyes
from tools.art.pieces.slapstick import SPRAY, dashes, goldfish, spray
from tools.art.rooms.dam import oddments
from tools.art.rooms.dam.oddments import SHANK, cork, frog, heron, leak, lunch, wellington


def _heron() -> Performer:
    def emptying(poured: Svg) -> Svg:
        leg = line("-4,-56 -26,-62! -44,-84", SHANK, 2.5)
        return heron(on_one_leg=True) + leg + place(wellington(), -48, -92, 1.3, 190) + poured

    stream = line("-52,-62 -54,-2", SPRAY, 7)
    fish = [place(goldfish(), -54, y, 1.4, -90) for y in (-50, -16)]
    poured = [emptying(stream), emptying(fish[0]), emptying(fish[1] + place(spray(24, 0.5), -54))]
    return oddments.HERON.performer(
        [
            Act("stilts", [*map(heron, (-26, 50, 120))], "000 1 2222222 1 0 1 0", 9),
            Act("empty", poured, "0000000 11111 222", 9),
        ],
        Box(136, 100, 140, 290),
    )


def _leak() -> Performer:
    def jet(length: float, rider: Svg) -> Svg:
        water = limb(
            [(0, 0, 12), (length * 0.1, -length / 2, 14), (length * 0.1, -length, 26)], SPRAY
        )
        return (
            leak(corked=False)
            + water
            + place(spray(30, length / 130) + rider, length * 0.1, -length)
        )

    dancer = place(goldfish(), 0, -22, 1.5, 70)
    bulging = leak(corked=False) + place(cork(), 3, 0, 1.4) + dashes(32)
    drawings = [
        leak(),
        bulging,
        jet(60, place(cork(), -8, -50, angle=200)),
        jet(84, dancer),
        jet(104, place(dancer, mirror=True)),
    ]
    return oddments.LEAK.performer(
        [Act("burst", drawings, "010111 22 33 44 33 44 2 1", 9)], Box(696, 256, 100, 220)
    )


def _frog() -> Performer:
    pool = ellipse(2, -94, 33, 7, SPRAY)
    soaking = blob("-26,-86 4,-96 30,-86 26,-30 36,2! -36,2! -24,-30", SPRAY, 0.7)
    drenched = [frog(0.4), frog(1), frog(1) + pool, frog(0.4) + soaking + spray(44, 0.5)]
    flying = [place(frog(), x, y, angle=x) for x, y in ((0, -20), (14, -70), (-12, -120))]
    return oddments.FROG.performer(
        [
            Act("drench", drenched, "0 1111 22222 33333 0", 9),
            Act("fly", flying, "0 11 22222 1111 000"),
        ],
        Box(216, 416, 150, 236),
    )


def _lunch() -> Performer:
    def diner(eaten: float) -> Svg:
        x, girth = 22 - 30 * eaten, 9 + 17 * eaten
        worm = limb([(x + 8, -42, girth), (x + 10, -58, girth), (x, -76, 12)], PINK)
        bib = blob([(x - 6, -66), (x + 12, -66), (x + 4, -52)], CREAM)
        face = (
            ellipse(x, -78, 11, 10, PINK)
            + eyes(x, -84, 4, -1)
            + ellipse(x - 4, -74, 5, 2 + 3 * eaten, INK)
        )
        return lunch(eaten) + worm + bib + face

    burp = diner(1) + place(dashes(18, CREAM, range(140, 260, 28)), -12, -76)
    return oddments.LUNCH.performer(
        [Act("eat", [diner(0), diner(0.5), diner(1), burp], "0000 111 222222 3333", 9)],
        Box(1080, 530, 120, 126),
    )


def _lodge() -> Performer:
    """It is a cuckoo clock, with Bodger's baby for the cuckoo."""
    fur = "#b06838"
    baby = (
        ellipse(0, -4, 25, 23, CREAM)
        + both_sides(ellipse(19, -18, 6, 6, fur))
        + ellipse(0, 0, 20, 18, fur)
    )
    baby += (
        eyes(0, -6, 5.6)
        + slab(-4, 8, 8, 10, "#ffffff", 2)
        + ellipse(0, 5, 10, 5, "#ecc490")
        + ellipse(0, 2, 4, 3, INK)
    )
    doorway = blob("-20,0! -20,-30 0,-47 20,-30 20,0!", INK) + slab(20, -38, 12, 38, "#d8483e", 2)

    def sprung(x: float, y: float) -> Svg:
        coils = "".join(
            ring(x * n / 7, -20 + (y + 20) * n / 7, 6, 9, "#c8d0e0", 2.4) for n in range(7)
        )
        return doorway + coils + place(baby, x, y, 1.15, x / 5)

    drawings = [doorway + eyes(0, -24, 5), sprung(-36, -30), sprung(-76, -52)]
    return Performer(
        "lodge_baby",
        (700, 332),
        [Act("cuckoo", drawings, "0000 1222 1 0 1222 1 00", 9)],
        Box(586, 240, 156, 104),
    )


def performers() -> list[Performer]:
    return [_heron(), _leak(), _frog(), _lunch(), _lodge()]
