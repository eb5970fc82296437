"""The sleepers: three eggs in the bell-ringer's top hat, and a bat."""

from tools.art.kit import (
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
    rounded,
)
from tools.art.pieces.basics import CREAM, INK, SCARLET, both_sides, slab, striped
from tools.art.pieces.critters import PINK, eyes, sleeping_bat
from tools.art.pieces.slapstick import gape, notes, risen

NEST, BAT = Box(780, 432, 100, 88), Box(1208, 62, 72, 160)
SHELL, LEG, FUR, TEDDY = "#e4f8f4", "#ffa830", "#fffaf0", "#d09858"


def nest() -> Performer:
    eggs = "".join(ellipse(x, -47, 6.5, 9, SHELL, angle=x) for x in (-12, 12, 0))
    clutch = eggs + _straw()
    dance = [clutch, *(_chorus_line(kick) + _straw() for kick in (0, 1, -1))]
    dance[2] += notes(0, -104, 0)
    dance[3] += notes(0, -104, 1)
    rabbit = [
        clutch,
        *(
            place(risen(_rabbit(glance), sunk), 0, -34) + place(clutch, 0, sunk - 58)
            for sunk, glance in ((30, 0), (0, -1), (0, 1))
        ),
    ]
    acts = (
        Act("dance", [*map(_in_the_hat, dance)], "011213121312131100", 7),
        Act("rabbit", [*map(_in_the_hat, rabbit)], "0101122233322233100"),
    )
    return Performer("hat_nest", (830, 506), acts, still=NEST, shadow=26)


def bat() -> Performer:
    """A yawn gives away his pyjamas and his teddy."""
    yawn = gape(0, 54, 7, 7, teeth=2)
    caught = ellipse(0, 66, 14, 7, "#9478ac") + eyes(0, 67, 6, -1)
    caught += both_sides(ellipse(13, 57, 5, 3.6, "#f86080"))
    bats = (
        sleeping_bat(),
        sleeping_bat() + gape(0, 54, 4, 3),
        _unwrapped(0.6) + yawn,
        _unwrapped(1) + yawn,
        _unwrapped(1) + caught,
        place(sleeping_bat() + caught, angle=9),
    )
    # He swings out from his corner, to where he can be seen.
    swings = (0, 0.2, 0.7, 1, 1, 0.3)
    drawings = [
        line([(0, -44), (-36 * swing, 2 + 14 * swing)], CREAM, 1.5)
        + place(each, -36 * swing, 14 * swing, 0.85 + 0.45 * swing)
        for each, swing in zip(bats, swings, strict=True)
    ]
    stretch = Act("yawn", drawings, "0112333333444445555500")
    return Performer("belfry_bat", (1244, 114), [stretch], still=BAT, glowing=True)


def _in_the_hat(contents: Svg) -> Svg:
    crown = rounded("-19,-34 19,-34 22,0 -22,0", "#40345c") + slab(-19, -29, 38, 6, SCARLET, 2)
    return place(crown + ellipse(0, -35, 33, 8, "#54487c") + contents, scale=1.05, angle=-2)


def _straw() -> Svg:
    jitter = Jitter("straw")
    return "".join(
        leaf(
            jitter.spread(16),
            -38 + jitter.spread(3),
            22,
            jitter.choice((0, 180)) + jitter.spread(28),
            jitter.choice(("#e8c068", "#b88848")),
            0.05,
        )
        for _ in range(40)
    )


def _chorus_line(kick: int) -> Svg:
    """Only their legs have hatched."""
    leg = line("0,0 0,22! 6,24", LEG, 3)
    legs = place(leg, 3, 6, angle=-100 * (kick > 0))
    legs += place(leg, -3, 6, angle=100 * (kick < 0), mirror=True)
    dancer = legs + ellipse(0, 0, 9, 12, SHELL, angle=-14 * kick)
    return "".join(place(dancer, x, -68 + abs(x) / 8) for x in (-26, 0, 26))


def _rabbit(glance: float) -> Svg:
    ears = both_sides(leaf(10, -48, 44, -24, FUR, 0.2) + leaf(15, -50, 32, -24, PINK, 0.13))
    head = ellipse(0, -6, 15, 18, FUR) + ellipse(0, -36, 21, 20, FUR)
    face = ellipse(0, -40, 15, 8, "#c8c0dc") + eyes(0, -40, 5.6, glance)
    muzzle = slab(-4, -27, 8, 8, "#c8c0dc", 1) + ellipse(0, -30, 4, 3, "#f07890")
    whiskers = both_sides(line("9,-29 28,-32", INK, 1) + line("9,-26 27,-23", INK, 1))
    return ears + head + face + muzzle + whiskers


def _unwrapped(spread: float) -> Svg:
    wing = blob("0,50! 30,62 56,44! 52,10! 42,20 32,6! 22,16 0,12!", "#7c58a4")
    wings = place(both_sides(wing), scale=spread, squash=1 / spread)
    pyjamas = striped(
        blob("-14,12! 14,12! 20,34 15,52! -15,52! -20,34", CREAM), ("#68b0f0", CREAM), 5
    )
    limbs = both_sides(ellipse(6, -9, 3.6, 3.6, TEDDY) + ellipse(8, 9, 5, 3, TEDDY))
    teddy = limbs + ellipse(0, 11, 7, 9, TEDDY) + ellipse(0, -2, 8, 7, TEDDY)
    teddy += both_sides(ellipse(3, -3, 1.1, 1.1, INK)) + ellipse(0, 1, 1.8, 1.3, INK)
    return wings + sleeping_bat() + pyjamas + place(teddy, -26 * spread, 34, 1.3, 200)
