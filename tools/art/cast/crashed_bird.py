"""A paper bird that did not arrive: creased, dazed and bent at the nose."""

from tools.art.cast.paper_bird import FOLD, HANDWRITING, PAPER, UNDERSIDE, WAX
from tools.art.cast.rig.part import CREAM, INK, inked, lighter
from tools.art.kit import Colour, Svg, ellipse, line, place, polygon, star

BEAK = "#f4b050"


def crashed_bird(*, legs: bool = False) -> Svg:
    """Facing right, around the middle of its body; 66 units from tail to nose."""
    tail = _facet("-11,-3 -25,-17 -27,-10 -33,-9 -13,6", FOLD)
    tail += _facet("-10,1 -28,-5 -34,3 -10,8", PAPER)
    far_wing = _facet("-6,-3 1,-27 6,-22 10,-24 10,-4", FOLD)
    body = _facet("-17,-3 8,-5 2,15 -5,13 -12,8", FOLD, line("-9,-2 -4,5! -6,12", UNDERSIDE, 0.8))
    neck = _facet("6,-4 13,-12 12,-19 23,-14 20,-7 21,3 2,15", PAPER)
    wing = _facet("-14,-3 -17,-15 -14,-28 -5,-25 7,-4", PAPER, _script())
    dog_ear = _facet("-14,-28 -25,-24 -16,-19", UNDERSIDE)
    seal = inked(star(11, 3, 6.4, WAX, tips=9, waist=0.82), WAX, width=0.5)
    seal += polygon("8.6,4.8 8.2,1.2 9.8,3 11,.6 12.2,3 13.8,1.2 13.4,4.8", lighter(WAX, 0.55))
    feet = _leg(-6, 10, 16) + _leg(1, 12, -14) if legs else ""
    return feet + tail + far_wing + body + neck + seal + wing + dog_ear + place(_head(), 19, -18)


def _facet(corners: str, colour: Colour, markings: Svg = "") -> Svg:
    return inked(polygon(corners, colour), UNDERSIDE, markings, width=0.7)


def _script() -> Svg:
    return "".join(
        line([(-14 + at * 1.5, y - at % 2 * 1.8) for at in range(14)], HANDWRITING, 0.7)
        for y in (-20, -15.5, -11, -6.5)
    )


def _leg(x: float, y: float, angle: float) -> Svg:
    leg = polygon("-1,0 1,0 1,9 5,11 4,12.5 0,11.5 -3,13 -4,11.5 -1,9", BEAK)
    return place(inked(leg, BEAK, width=0.5), x, y, angle=angle)


def _head() -> Svg:
    beak = _facet("6,-5 13,-3 13,2.5 6,2.5", BEAK) + _facet("11,-2.5 15,-12 16,0 13,2.5", "#e09038")
    eye = inked(ellipse(1, -2, 3.6, 3.9, CREAM), UNDERSIDE, width=0.4)
    eye += ellipse(2.2, -3.2, 1.7, 1.9, INK)
    cheek = ellipse(-1, 3.6, 2.4, 1.4, WAX, 0.3)
    return _facet("-8,-2 -4,-9 1,-8 4,-10 8,-6 8,3 -1,7", PAPER) + beak + cheek + eye
