"""Eyes, eyebrows and mouths, in each character's own proportions."""

from dataclasses import dataclass

from tools.art.cast.rig.part import CREAM, INK, darker, lighter
from tools.art.cast.rig.pose import Eyes, Face, Mouth
from tools.art.kit import (
    Colour,
    Point,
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

THROAT = "#6c1e34"
TONGUE = "#f0767c"
LIP = "#7c2c34"
# Each open mouth's outline, the y that its upper teeth come down to, and the y of its tongue.
OPEN_MOUTHS: dict[Mouth, tuple[str, float, float]] = {
    "eh": ("-7,-2! 0,-1.2 7,-2.6! 4.5,2.6 0,4 -4.5,2.8", 0.6, 5.4),
    "ah": ("-7.5,-3! 0,-2.6 7.5,-3.6! 6,3.6 0,8 -5.6,4", -0.2, 7.4),
    "oh": ("0,-3.2 3.6,-1 3.8,3.6 0,6.2 -3.8,3.6 -3.6,-1", -4, 7),
    "ee": ("-9.5,-3! 0,-1.6 9.5,-3.8! 6.5,2.6 0,4.6 -6.5,2.8", 2, 7),
    "laugh": ("-10,-4! 0,-2.8 10,-4.6! 7.5,4 0,8.6 -7.5,4.2", 0, 7.6),
    "gasp": ("0,-4.4 5,-2 5.8,4 0,9 -5.8,4 -5,-2", -2.4, 8.6),
    "fret": ("-7,3.4! -4,-.8 0,-1.8 4,-.8 7,3! 0,2.4", 0.2, 6),
    "wail": ("-8,5.6! -5.4,-1.4 0,-3.4 5.4,-1.4 8,5.2! 0,5.4", -1, 6.6),
    "grit": ("-9,3.6 -8,-1.6 0,-2 8,-2 9,3.2 0,3", 3.6, 9),
}
# How high a half-closed lid is at the eye's inner and outer corners, as shares of its radius.
SLANTS: dict[Eyes, tuple[float, float]] = {"glaring": (0.05, 0.62), "drooping": (0.8, 0.2)}


@dataclass(frozen=True)
class EyeStyle:
    """`iris` is a share of the eye's width; the brow floats `brow_gap` above the lid."""

    rx: float
    ry: float
    colour: Colour
    brow: Colour
    iris: float = 0.78
    brow_width: float = 2
    brow_gap: float = 5
    lashes: bool = False
    lid: Colour = INK


def eyes(style: EyeStyle, face: Face, left: Point, right: Point, turn: float = 0) -> Svg:
    """Both eyes with their brows. At a `turn` of 1 the far eye is narrow, and both look right."""
    drawn = ""
    for (x, y), outward, width in ((left, -1, 1.0), (right, 1, 1 - 0.2 * turn)):
        gaze = (face.gaze[0] + 0.55 * turn - 0.18 * outward, face.gaze[1])
        eye = _eye(style, face, outward, gaze) + _brow(style, face, outward)
        drawn += place(eye, x, y, width, squash=1 / width)
    return drawn


def mouth(shape: Mouth, *, tooth_gap: bool = False, teeth: bool = True) -> Svg:
    """A mouth about 16 wide, centred on the origin."""
    if shape == "smile":
        return limb("-8,-2.2,.8 -4,1,1.8 1,1.7,2 5.5,0,1.7 8.4,-3,.8", LIP) + line(
            "7,-4 8.8,-3.2 9.6,-1.8", LIP, 0.9, 0.7
        )
    if shape == "wry":
        return limb("-6,2.4,.9 -2.5,.6,1.9 2,1,1.9 6.5,-.6,1", LIP)
    if shape == "frown":
        pout = line("-2.4,4.4 0,3.8 2.4,4.4", LIP, 0.9, 0.6)
        return limb("-6.5,3.6,.9 -3.4,0,1.9 0,-1,2.1 3.4,0,1.9 6.5,3.6,.9", LIP) + pout
    outline, teeth_y, tongue_y = OPEN_MOUTHS[shape]
    inside = ellipse(0.6, tongue_y, 5, 3.8, TONGUE)
    if teeth:
        inside += ellipse(0, teeth_y - 3, 11, 3, CREAM)
    if shape == "grit":
        inside = rectangle(-10, -3, 20, 8, CREAM) + line("-10,1 0,.5 10,.8", LIP, 0.7)
    if tooth_gap:
        inside += rectangle(1, -5, 2.6, 5 + teeth_y, THROAT)
    opening = blob(outline, THROAT)
    return f'<g stroke="{LIP}" stroke-linejoin="round">{opening}</g>' + clip(opening, inside)


def blush(x: float, y: float, radius: float, colour: Colour = "#f2685c") -> Svg:
    """A soft patch, built up from faint rings."""
    return "".join(
        ellipse(x, y, radius * size, radius * size * 0.7, colour, 0.1)
        for size in (1.15, 1, 0.87, 0.74, 0.6)
    )


def _eye(style: EyeStyle, face: Face, outward: int, gaze: Point) -> Svg:
    rx, ry = style.rx, style.ry * (1.1 if face.eyes in ("wide", "starry", "shocked") else 1)
    if face.eyes == "screwed":
        outer, inner = outward * rx * 0.8, -outward * rx * 0.7
        return line([(outer, -4), (inner, 1), (inner, 1), (outer, 4.4)], style.lid, 2.4)
    if face.eyes == "squint":
        return _squint(style, outward)
    if face.eyes in ("shut", "happy"):
        ends, middle = (0.15, 0.5) if face.eyes == "shut" else (0.25, -0.3)
        arc = [(-rx, ry * ends, 1), (-rx / 2, ry * (middle * 0.8 + ends * 0.2), 2.2)]
        lid = limb([*arc, (0, ry * middle, 2.5), *((-x, y, w) for x, y, w in arc[::-1])], style.lid)
        return lid + _lashes(style, outward, ry * ends + 1)

    radius = rx * style.iris * (0.5 if face.eyes == "shocked" else 1)
    x, y = gaze[0] * (rx - radius + 1.2), gaze[1] * ry * 0.3
    tall = radius * style.ry / rx
    white = ellipse(0, 0, rx, ry, CREAM)
    ball = (
        ellipse(x, y, radius, tall, darker(style.colour, 0.55))
        + ellipse(x, y + tall * 0.12, radius * 0.84, tall * 0.78, style.colour)
        + ellipse(x, y + tall * 0.52, radius * 0.55, tall * 0.32, lighter(style.colour, 0.35))
        + ellipse(x, y - tall * 0.06, radius * 0.58, tall * 0.6, "#1e1020")
        + ellipse(0, -ry * 1.05, rx * 1.2, ry * 0.5, INK, 0.2)
        + ellipse(x - radius * 0.36, y - tall * 0.38, radius * 0.34, radius * 0.36, "#ffffff")
        + ellipse(x + radius * 0.4, y + tall * 0.34, radius * 0.15, radius * 0.15, "#ffffff", 0.9)
    )
    if face.eyes == "starry":
        ball += star(x - radius * 0.25, y - tall * 0.25, radius * 0.72, "#ffffff", waist=0.3)
    arch = ((-1, -0.1, 0.6), (-0.68, -0.74, 1.5), (0, -1, 2.1), (0.68, -0.74, 2.3), (1.04, 0, 1))
    lid = limb([(outward * rx * u, ry * v, width) for u, v, width in arch], style.lid)
    socket = ellipse(0, 0.1, rx + 0.5, ry + 0.5, LIP, 0.35)
    eyeball = socket + white + clip(white, ball)
    if face.eyes in SLANTS:
        return _half_closed(style, eyeball, outward, *SLANTS[face.eyes])
    return eyeball + lid + _lashes(style, outward, -ry * 0.35)


def _half_closed(style: EyeStyle, eyeball: Svg, outward: int, inner: float, outer: float) -> Svg:
    x, ry = outward * (style.rx + 0.6), style.ry
    edge = [(-x, -ry * inner), (0, -ry * (inner + outer) / 2 - 0.8), (x, -ry * outer)]
    below = polygon([*edge, (x, ry + 1), (-x, ry + 1)], INK)
    return (
        clip(below, eyeball) + line(edge, style.lid, 2.2) + _lashes(style, outward, -ry * outer + 2)
    )


def _squint(style: EyeStyle, outward: int) -> Svg:
    inner, outer = -outward * style.rx, outward * style.rx * 1.1
    return (
        limb([(outer, 1, 1.4), (0, -0.8, 3.4), (inner, 1, 1.8)], style.lid)
        + ellipse(1.6, 1, 2.4, 1.9, style.lid)
        + limb([(outer * 0.8, 5.6, 0.5), (0, 3.8, 1.3), (inner * 0.7, 5, 0.5)], style.lid)
        + limb([(outer, -3.6, 0.4), (0, -5, 1.1), (inner * 0.7, -3, 0.4)], style.lid)
    )


def _lashes(style: EyeStyle, outward: int, y: float) -> Svg:
    if not style.lashes:
        return ""
    return "".join(
        limb(
            [
                (outward * root, y - up, 2),
                (outward * (root + 2.2), y - up - 0.7, 1.4),
                (outward * (root + 3.8), y - up - 2.4, 0.3),
            ],
            style.lid,
        )
        for root, up in ((style.rx - 0.6, 0), (style.rx - 2.2, 2.8))
    )


def _brow(style: EyeStyle, face: Face, outward: int) -> Svg:
    y = -style.ry - style.brow_gap - face.brows
    span, width = outward * style.rx, style.brow_width
    return limb(
        [
            (-span * 0.8, y + 0.8 - face.worry, width * 0.6),
            (-span * 0.55, y + 0.2 - face.worry * 0.8, width),
            (span * 0.25, y - 0.7, width),
            (span * 1.05, y + 1.8 + face.worry * 0.5, width * 0.3),
        ],
        style.brow,
    )
