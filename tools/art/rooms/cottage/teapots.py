"""Granny's old teapot, and the one that comes in the post."""

from tools.art.kit import Canvas, Svg, blob, clip, ellipse, leaf, limb, line, place, rectangle, ring
from tools.art.pieces.plants import blossom
from tools.art.rooms.cottage.furniture import WOOLS
from tools.art.rooms.cottage.materials import CHINA, DELFT

GLAZE = "#c8385c"
GILT = "#ffd460"
FOOT = (474, 524)
SIZE = 0.95


def paint_old(canvas: Canvas) -> None:
    _set_on_table(canvas, _old())


def paint_new(canvas: Canvas) -> None:
    _set_on_table(canvas, new_pot())


def _set_on_table(canvas: Canvas, teapot: Svg) -> None:
    canvas.paint(place(teapot, *FOOT, SIZE), form=5, form_strength=0.45, drop=3, wobble=0.2)


def _old() -> Svg:
    """A striped sock is pulled over its lid for a cosy, and the foot flops to one side."""
    sock = blob(
        "-20,-33! -15,-48 -16,-66 -8,-76 14,-74 38,-66 46,-55 38,-48 14,-55! 15,-46 20,-33! 0,-30",
        CHINA,
    )
    stripes = "".join(line([(-22, y), (0, y + 2), (16, y)], "#dc4840", 5) for y in (-46, -56))
    stripes += "".join(line([(x + 5, -78), (x, -58)], "#dc4840", 5) for x in (7, 18))
    patches = ellipse(-14, -72, 13, 12, WOOLS[0]) + ellipse(44, -56, 13, 15, WOOLS[0])
    ribbing = "".join(line([(x, -38), (x, -30)], "#b87c28", 1.2) for x in range(-18, 20, 4))
    return (
        old_pot()
        + sock
        + clip(sock, stripes + patches + rectangle(-30, -39, 60, 14, WOOLS[0]) + ribbing)
    )


def old_pot() -> Svg:
    return (
        ring(30, -22, 12, 12, DELFT, 5)
        + limb("-20,-12,15 -35,-19,10 -39,-32,7 -48,-39,6", DELFT)
        + ellipse(0, -20, 28, 21, "#5498c8")
        + line("-13,0 13,0", DELFT, 4)
        + blossom(0, -16, 9, CHINA)
        + "".join(ellipse(x, -18, 2.4, 2.4, CHINA) for x in (-17, 17))
    )


def new_pot(lid_lift: float = 0) -> Svg:
    """Raspberry and gilt, with a spray of bramble blossom."""
    belly = blob("-15,-3! -29,-17 -28,-35 -15,-46! 15,-46! 28,-35 29,-17 15,-3!", GLAZE)
    spray = (
        leaf(-5, -23, 17, 190, "#8cc060", 0.45)
        + leaf(5, -23, 17, -10, "#8cc060", 0.45)
        + blossom(0, -23, 10, CHINA)
    )
    bands = line("-30,-40 0,-36 30,-40", GILT, 2.4) + line("-30,-12 0,-7 30,-12", GILT, 2.4)
    lid = blob("-16,-46! -10,-55 0,-58 10,-55 16,-46!", GLAZE)
    lid += line("-17,-46 0,-44 17,-46", GILT, 3.2) + ellipse(0, -62, 5, 5.5, GILT)
    return (
        line("24,-37 36,-46 46,-37 40,-22 26,-14", GILT, 4.5)
        + limb("-22,-17,16 -36,-24,11 -40,-39,7 -49,-48,6", GLAZE)
        + ellipse(-49, -48, 4.4, 3, GILT, angle=-40)
        + blob("-18,1! -12,-6! 12,-6! 18,1! 0,3", GILT)
        + belly
        + clip(belly, bands + spray)
        + place(lid, y=-lid_lift)
        + line("-23,-24 -22,-31 -18,-35", "#ffd8dc", 2.4)
    )
