"""A fish who fetches his mother, and a mouse who will not use the stairs."""

from tools.art.kit import Act, Box, Performer, Svg, ellipse, line, place
from tools.art.pieces.basics import CREAM, INK, strokes
from tools.art.pieces.slapstick import PARTY, bang, seeing_stars
from tools.art.rooms.cellar.stairs.residents import PORTHOLE, SLIDER, fish, rider, river


def _fish_fetches_mother() -> Act:
    def mother(x: float, eye: Svg) -> Svg:
        return place(ellipse(20, 0, 56, 50, "#f89848") + eye, x)

    def staring(glance: float) -> Svg:
        pupil = ellipse(0, 0, 13, 14, "#38a0c8") + ellipse(0, 0, 8, 9, INK)
        pupil += ellipse(-4, -5, 3, 3, CREAM)
        return ellipse(0, 0, 22, 21, "#ffffff") + place(pupil, glance, 5)

    lashes = strokes(([(x, 7 - abs(x) / 3), (x * 1.3, 16)] for x in range(-14, 15, 7)), INK, 2)
    views = (
        place(fish(), 12, mirror=True),
        "",
        mother(34, staring(-8)),
        mother(0, staring(-7)),
        mother(0, staring(7)),
        mother(0, line("-21,-1 0,7 21,-1", INK, 3) + lashes),
    )
    return Act("fetch", [river(view) for view in views], "00 111 2 3334445 3335 33 2 1")


def _mouse_slides() -> Act:
    rush = strokes(("22,-38 44,-48", "28,-26 52,-36"), CREAM, 1.6)
    descent = ((-44, 26, 0), (-100, 62, -14), (-146, 116, -34))
    slides = [place(rider() + rush, x, y, angle=angle) for x, y, angle in descent]
    crash = bang(-184, 170, 26) + place(rider(), -176, 150, angle=-170)
    dazed = place(rider(), -182, 172) + place(seeing_stars(0, 0, 0), -186, 130, 0.7)
    balloon = line("8,-34 10,-60", CREAM, 1) + ellipse(10, -76, 16, 19, PARTY[0]) + rider()
    rises = [place(balloon, x, y) for x, y in ((-160, 110), (-112, 50), (-56, 4), (0, -14))]
    burst = rider() + bang(10, -84, 20)
    return Act("slide", [*slides, crash, dazed, *rises, burst], "012 33 4444 55667788 9", 9)


def performers() -> list[Performer]:
    return [
        Performer("porthole_fish", PORTHOLE, [_fish_fetches_mother()], glowing=True),
        SLIDER.performer([_mouse_slides()], Box(440, 150, 280, 330), glowing=True),
    ]
