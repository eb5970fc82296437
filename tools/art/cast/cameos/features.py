"""The eyes, mouths and moods that the cameos share."""

from typing import NamedTuple

from tools.art.cast.rig.part import CREAM, INK, inked
from tools.art.kit import Colour, Svg, blob, clip, ellipse, line, place, polygon

TONGUE = "#f07888"


class Feeling(NamedTuple):
    """A mood's effect on a face.

    `lids` come down from 0 to 1, and `slant` lowers their inner ends, in degrees. `stare` enlarges
    the eyes, and `smile` multiplies the mouth's curve. The mouth is never less open than `gape`.
    """

    name: str
    lids: float = 0
    slant: float = 0
    stare: float = 1
    smile: float = 1
    gape: float = 0
    beaming: bool = False


CALM = Feeling("calm")
HAPPY = Feeling("happy", smile=1.6, gape=0.3, beaming=True)
CROSS = Feeling("cross", lids=0.42, slant=26, smile=-1)
SAD = Feeling("sad", lids=0.36, slant=-22, smile=-1.1)
SLEEPY = Feeling("sleepy", lids=0.62, slant=-6, smile=0.2)
AMAZED = Feeling("amazed", stare=1.3, smile=-0.8, gape=0.55)


def round_eye(
    x: float,
    y: float,
    radius: float,
    lid: Colour,
    shut: bool,
    glance: float = 0,
    feeling: Feeling = CALM,
    side: int = 1,
) -> Svg:
    """`side` is 1 for an eye on the right of the picture, and -1 for one on the left."""
    if shut or feeling.beaming:
        lashes = (
            line("-7,3 0,-3 7,3", INK, 2.4) if feeling.beaming else line("-8,1 0,5 8,1", INK, 1.8)
        )
        eye = inked(ellipse(0, 0, 10, 10.5, lid), lid, width=0.8) + lashes
    else:
        ball, pupil = ellipse(0, 0, 10, 10.5, "#fffaf0"), 1 / feeling.stare**2
        eye = inked(ball, lid, width=0.8) + ellipse(glance * 4, 0.5, 5.2 * pupil, 5.8 * pupil, INK)
        eye += ellipse(glance * 4 - 2 * pupil, -2 * pupil, 1.8 * pupil, 1.8 * pupil, CREAM)
        if feeling.lids:
            edge = 21 * feeling.lids - 10.5
            hood = polygon([(-15, -15), (15, -15), (15, edge), (-15, edge)], lid)
            hood += line([(-15, edge), (15, edge)], INK, 2)
            eye += clip(ball, place(hood, angle=-side * feeling.slant))
    return place(eye, x, y, radius / 10 * feeling.stare)


def mouth(x: float, y: float, half_width: float, gape: float, smile: float = 3.5) -> Svg:
    """`smile` is how far its middle hangs below its corners, in tenths of `half_width`."""
    lip = line([(-10, 0), (0, smile), (10, 0)], INK, 1 + 4 / half_width)
    if gape:
        chin = max(smile, 0) + 2 + 6 * gape
        hole = blob(f"-10,0! 0,{smile * 0.5} 10,0! 6,{chin * 0.8} 0,{chin} -6,{chin * 0.8}", INK)
        lip = hole + clip(hole, ellipse(0, chin, 5.5, 3.4, TONGUE))
    return place(lip, x, y, half_width / 10)


def felt_mouth(x: float, y: float, half_width: float, gape: float, feeling: Feeling) -> Svg:
    """A smiling face's mouth, in any mood. A stare makes it round."""
    if feeling.stare > 1:
        size = half_width * (0.3 + 0.2 * gape)
        hole = ellipse(x, y + size, size, size * 1.2, INK)
        return hole + clip(hole, ellipse(x, y + size * 2.1, size * 0.7, size * 0.6, TONGUE))
    return mouth(x, y, half_width, max(gape, feeling.gape), 3.5 * feeling.smile)
