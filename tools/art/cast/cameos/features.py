"""The eyes and mouths that the cameos share."""

from tools.art.cast.rig.part import CREAM, INK, inked
from tools.art.kit import Colour, Svg, blob, clip, ellipse, line, place


def round_eye(x: float, y: float, radius: float, lid: Colour, shut: bool, glance: float = 0) -> Svg:
    if shut:
        eye = inked(ellipse(0, 0, 10, 10.5, lid), lid, width=0.8) + line("-8,1 0,5 8,1", INK, 1.8)
    else:
        eye = inked(ellipse(0, 0, 10, 10.5, "#fffaf0"), lid, width=0.8)
        eye += ellipse(glance * 4, 0.5, 5.2, 5.8, INK) + ellipse(
            glance * 4 - 2, -2, 1.8, 1.8, CREAM
        )
    return place(eye, x, y, radius / 10)


def mouth(x: float, y: float, half_width: float, gape: float, smile: float = 3.5) -> Svg:
    """`smile` is how far its middle hangs below its corners, in tenths of `half_width`."""
    lip = line([(-10, 0), (0, smile), (10, 0)], INK, 1 + 4 / half_width)
    if gape:
        chin = max(smile, 0) + 2 + 6 * gape
        hole = blob(f"-10,0! 0,{smile * 0.5} 10,0! 6,{chin * 0.8} 0,{chin} -6,{chin * 0.8}", INK)
        lip = hole + clip(hole, ellipse(0, chin, 5.5, 3.4, "#f07888"))
    return place(lip, x, y, half_width / 10)
