"""What bored ringers drew in the margins, and what a pigeon added."""

from tools.art.kit import Svg, ellipse, fade, limb, line, place
from tools.art.pieces.carillon import quaver
from tools.art.rooms.song_sheet.pen import (
    BARE,
    BRASS,
    GREEN,
    INK,
    RED,
    SKIN,
    SKY,
    blot,
    quill,
    round_tinted,
    tinted,
)

# Each footprint's place and heading. They fade as the ink wears off.
TRAIL = (
    (636, 496, 84),
    (664, 468, 76),
    (704, 490, 70),
    (730, 454, 48),
    (770, 436, 44),
    (772, 398, 24),
    (816, 388, 40),
)


def margins() -> Svg:
    return (
        place(_hoisted_ringer(), 100, 150)
        + place(_brass_bird(), 798, 268, 1, -4)
        + _trodden_blot()
        + blot(842, 184, 7)
        + blot(58, 300, 5)
    )


def _hoisted_ringer() -> Svg:
    """The bell has won. Hanging from the origin."""
    bell = round_tinted(6, 66, 7, 7, INK) + round_tinted(0, 2, 6, 7, BARE, 2.6)
    bell += tinted("0,6 17,12 23,36 35,60! 0,65 -35,60! -23,36 -17,12", BRASS)
    bell += (
        quill("-27,49 0,54 27,49", 1.5)
        + quill("-19,20 0,23 19,20", 1.5)
        + quill("-11,28 -14,42", 3, BARE)
    )
    svg = (
        place(bell, angle=-20)
        + quill("-36,22 -42,36 -40,52", 1.6)
        + quill("-46,20 -53,36 -50,56", 1.6)
    )
    svg += quill("40,6 50,16 54,28", 1.6) + quill("28,66 16,100 6,140 4,200", 3, "#a06c40")
    svg += tinted("7,112 13,122 10,150 4,158 -1,148 1,122", BARE, 1.6)
    svg += "".join(
        line([(2 - (y - 120) / 14, y), (10 - (y - 120) / 14, y - 3)], RED, 4)
        for y in (124, 135, 146)
    )
    legs = quill("-12,262 -30,280 -48,272", 4) + quill("8,264 22,286 16,306", 4)
    legs += tinted("-46,276 -56,276 -60,258 -52,256", "#a06c40", 1.8)
    legs += tinted("12,302 21,302 32,312 28,317 12,314", RED, 1.6)
    body = tinted("-14,222! 10,220! 22,246 14,268 -18,266 -24,246", GREEN)
    body += "".join(ellipse(0, y, 1.8, 1.8, INK) for y in (238, 247, 256))
    arms = quill("8,226 20,204 7,178", 4) + quill("-14,226 -10,196 3,166", 4)
    arms += round_tinted(4, 166, 5, 5, SKIN, 1.6) + round_tinted(6, 178, 5, 5, SKIN, 1.6)
    head = round_tinted(0, 0, 18, 17, SKIN) + ellipse(1, 9, 4, 5, INK)
    head += "".join(
        round_tinted(x, -4, 5, 5.5, BARE, 1.2) + ellipse(x, -2, 2, 2.2, INK) for x in (-6, 7)
    )
    head += "".join(quill([(x, -16), (x * 1.6 - 2, -25)], 1.6) for x in (-8, -2, 4))
    boot = tinted("-6,-14! 6,-14! 6,-2 18,2 18,9! -7,9!", "#a06c40", 1.8)
    falling = quill("30,322 31,332", 1.3) + quill("40,320 42,331", 1.3)
    return (
        svg
        + legs
        + arms
        + body
        + place(head, -18, 209, 1, -20)
        + place(boot, 26, 352, 1, 28)
        + falling
    )


def _brass_bird() -> Svg:
    """Wound up far too tight, and singing its head off on a spring."""
    spring = quill(
        "0,26 14,34 -4,40 -14,36 -2,34 14,46 -4,53 -14,49 -2,47 14,59 -4,66 -14,62 0,60 2,74", 1.8
    )
    stand = tinted("-24,74! 26,74! 28,84! -26,84!", RED, 1.8)
    key = (
        quill("16,-12 30,-32", 4)
        + round_tinted(24, -42, 8, 8, SKY)
        + round_tinted(40, -32, 8, 8, SKY)
    )
    key += ellipse(24, -42, 2.6, 2.6, INK) + ellipse(40, -32, 2.6, 2.6, INK)
    tail = "".join(
        place(tinted("0,0! 24,-5 35,0 24,5", "#f0a038", 1.6), 22, 6, 1, angle)
        for angle in (-30, -8, 14)
    )
    crest = "".join(
        quill([(-16, -44), (x, y)], 1.8) + round_tinted(x, y, 3.4, 3.4, RED, 1.3)
        for x, y in ((-18, -60), (-7, -59), (2, -52))
    )
    beak = tinted("-32,-38! -54,-52! -38,-29! -57,-24! -32,-20!", RED, 1.8)
    body = tinted("-18,-47 -2,-38 4,-18 28,-8 30,14 4,29 -24,18 -33,-8 -36,-34", BRASS)
    wing = tinted("-10,0 6,-6 24,2! 18,6! 22,11! 14,13! 14,19! -4,14", "#f0a038", 1.6)
    rivets = "".join(
        ellipse(x, y, 1.5, 1.5, INK)
        for x, y in ((-27, -8), (-19, -7), (-11, -9), (-4, -13), (-3, 4))
    )
    eye = round_tinted(-19, -32, 6.5, 7, BARE, 1.4) + ellipse(-21, -33, 2.8, 3.2, INK)
    song = place(quaver(INK), -48, -68, 0.8, -18) + place(quaver(INK), -24, -82, 0.65, 12)
    return spring + stand + key + tail + crest + beak + body + wing + rivets + eye + song


def _trodden_blot() -> Svg:
    """Somebody has given it eyes, and it glares after the pigeon."""
    glare = "".join(
        ellipse(x, 474, 7, 8, BARE) + ellipse(x + 3, 475, 3.2, 3.8, INK) for x in (553, 570)
    )
    glare += (
        line("544,464 559,470", INK, 5)
        + line("565,470 579,463", INK, 5)
        + line("555,492 562,488 570,492", BARE, 2)
    )
    foot = "".join(
        limb(f"0,0,4.5 {toe},3.6 {tip},1.5", INK)
        for toe, tip in (
            ("-7,-8", "-13,-14"),
            ("0,-11", "0,-21"),
            ("7,-8", "13,-14"),
            ("0,5", "1,10"),
        )
    )
    prints = "".join(
        fade(place(foot + ellipse(0, 0, 3, 3, INK), x, y, 1, angle), 0.95 - 0.1 * step)
        for step, (x, y, angle) in enumerate(TRAIL)
    )
    return blot(560, 478, 29) + glare + prints
