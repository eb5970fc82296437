"""The hedgehog, the mole and the early bird."""

from tools.art.kit import (
    STENCIL,
    Act,
    Box,
    Performer,
    Svg,
    blob,
    clip,
    ellipse,
    limb,
    line,
    place,
    polygon,
    rectangle,
    star,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, OAK, SCARLET, both_sides, slab
from tools.art.pieces.critters import PINK, eyes, shut_eyes, snores
from tools.art.pieces.furnishings import droplet, heart
from tools.art.pieces.slapstick import fine_dashes, small_puff, spring
from tools.art.rooms.crossroads import early_risers as risers

COCOA = "#94603e"


def _doze() -> Act:
    """He nods off into his cocoa, which is hot."""
    nodding = [
        place(risers.hedgehog(), 4, 0, angle=tilt) + place(snores(tilt / 40), 30, -52)
        for tilt in (12, 30)
    ]
    splash = "".join(
        place(droplet(COCOA), x, y, 1.5, x) for x, y in ((46, -62), (60, -48), (36, -78))
    )
    jolts = [
        place(risers.hedgehog(1), 0, -34, angle=-12)
        + splash
        + fine_dashes(20, -72, 34, (20, 45, 70), CREAM),
        place(risers.hedgehog(0.5), 0, -6),
    ]
    return Act("doze", [*nodding, *jolts], "000011111222333")


def _ball(face: Svg, size: float = 1, angle: float = 0) -> Svg:
    ball = risers.spines(range(0, 360, 13), 0.82) + ellipse(4, 2, 17, 15, risers.SKIN)
    ball += place(face, 4, -2) + ellipse(5, 5, 3.6, 3.2, INK)
    ball += place(risers.nightcap(), -2, 24) + place(risers.SLIPPERS, -6, 28)
    return place(ball, scale=size, angle=angle)


def _curl() -> Act:
    """Back to bed, which is wherever he stops."""
    rolls = [
        place(risers.mug(), 4, 4) + place(_ball(shut_eyes(0, 0), angle=turn), x, -32)
        for x, turn in ((0, 0), (-22, -70), (-44, -180))
    ]
    return Act("curl", [*rolls, rolls[2] + place(snores(0.5), -30, -70)], "00122333332210")


def _swell() -> Act:
    bliss = both_sides(line("3,1 7,-3 11,1", INK, 1.8) + ellipse(12, 6, 4, 3, PINK))
    mug = place(risers.mug(), 4, 4)
    drawings = [
        place(_ball(eyes(0, -2, 5), 1.2), 0, -38),
        place(_ball(eyes(0, -2, 6), 1.6), 0, -56),
        place(_ball(bliss, 1.6, 12), 4, -112),
        small_puff(-40, -70, 0.9)
        + small_puff(-58, -52, 0.6)
        + place(_ball(bliss, 1.2, 50), 14, -96),
        small_puff(50, -50, 0.8) + small_puff(68, -64, 0.5) + place(_ball(bliss, 1, -50), 0, -52),
    ]
    return Act("swell", [mug + each for each in drawings], "0011122222333444", 7)


def _burrowing(mole: Svg) -> Svg:
    return clip(rectangle(-90, -150, 180, 156, STENCIL), mole) + risers.molehill()


def _headstand() -> Act:
    """Somebody has to be the other way up, and it does not occur to her that the letter might."""
    clods = "".join(
        ellipse(x, y, 5, 4, COCOA) for x, y in ((-22, -22), (4, -40), (26, -26), (-6, -14))
    )
    leg = line("9,-50 13,-66", "#60587c", 8) + ellipse(17, -70, 9, 5, "#f8b0b8")
    upended = [
        place(place(both_sides(leg), 0, 4) + place(risers.mole(3), 0, -50, angle=180), angle=tilt)
        for tilt in (-8, 8)
    ]
    drawings = [
        place(risers.mole(), 0, 22),
        clods,
        upended[0],
        upended[1] + star(40, -52, 13, BRASS),
    ]
    return Act("headstand", [*map(_burrowing, drawings)], "01112233223322110")


def _kiss() -> Act:
    """It is a love letter."""
    lips = blob("-17,0! -7,-10 0,-6! 7,-10 17,0! 7,10 -7,10", SCARLET) + line(
        "-15,0 0,1 15,0", INK, 1.6
    )
    sprung = [
        risers.mole(3.4) + spring((0, -12), tip) + place(lips, *tip, 1.3)
        for tip in ((-52, -58), (-40, -74))
    ]
    smack = (
        place(risers.mole(), angle=16)
        + spring((0, -12), (-24, -34))
        + place(lips, -8, -34, 1.5, -60)
    )
    smitten = (
        risers.mole(0.1)
        + both_sides(place(heart(0, 0), 8, -35, 0.7))
        + place(lips, -12, -22, 0.5, 20)
    )
    hearts = [heart(-26, -52 - rise) + heart(24, -62 - rise) for rise in (0, 14)]
    drawings = [
        *sprung,
        smack,
        *(place(smitten, angle=tilt) + each for tilt, each in zip((-7, 7), hearts, strict=True)),
    ]
    return Act("kiss", [*map(_burrowing, drawings)], "01010222334433443")


def _snooze() -> Act:
    def ringing(tilt: float) -> Svg:
        clock = place(risers.alarm_clock(), 40, -28, 1.3, tilt)
        return (
            risers.early_bird()
            + clock
            + fine_dashes(40, -30, 24, (tilt - 40, tilt, tilt + 40, tilt + 80))
        )

    def mallet(angle: float) -> Svg:
        tool = line("0,0 0,-40", OAK[2], 4) + slab(-16, -54, 32, 18, OAK[1])
        return place(tool + ellipse(0, -3, 6, 9, "#3c74bc"), 0, -12, angle=angle)

    flat = place(risers.alarm_clock(), 40, -7, 1.4, squash=0.25)
    bits = spring((44, -8), (66, -38), BRASS, 7) + star(24, -48, 8, BRASS) + star(70, -14, 7, BRASS)
    drawings = [
        ringing(-20),
        ringing(16),
        mallet(-30) + ringing(-20),
        risers.early_bird() + flat + mallet(72) + bits,
        risers.early_bird() + flat + spring((44, -8), (54, -36), BRASS, 7),
    ]
    return Act("snooze", [each + risers.nest() for each in drawings], "01010122233344444", 9)


def _reveille() -> Act:
    """The worm has been up for hours."""
    worm = limb("-44,10,7 -52,-6,8 -46,-22,8 -50,-34,10", PINK) + ellipse(-49, -36, 8, 7, PINK)
    worm += eyes(-49, -41, 3, 0.8) + line("-44,10 -30,12 -20,6", PINK, 7)
    bugle = line("-42,-33 -24,-31", BRASS, 3.4) + polygon("-28,-33 -14,-42 -14,-20 -28,-29", BRASS)
    clock = place(risers.alarm_clock(), 38, -16, angle=10)
    awake = risers.early_bird(awake=True)
    drawings = [
        worm + risers.early_bird(),
        worm + risers.early_bird() + bugle,
        worm
        + place(awake, 10, -36, angle=24, squash=1.2)
        + bugle
        + fine_dashes(-16, -31, 12, (50, 90, 130)),
        place(awake, mirror=True),
        awake,
    ]
    return Act("reveille", [each + clock + risers.nest() for each in drawings], "00111222233443344")


def performers() -> list[Performer]:
    return [
        risers.HEDGEHOG.performer([_doze(), _curl(), _swell()], Box(126, 430, 210, 226)),
        risers.MOLE.performer([_headstand(), _kiss()], Box(994, 506, 170, 150)),
        risers.NEST.performer([_snooze(), _reveille()], Box(180, 86, 156, 114)),
    ]
