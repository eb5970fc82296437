"""What travellers left behind: a signpost that points everywhere, and a boot."""

from tools.art.kit import (
    Canvas,
    Colour,
    Jitter,
    Svg,
    blob,
    ellipse,
    leaf,
    limb,
    line,
    mix,
    place,
    polygon,
    rounded,
)
from tools.art.pieces.foliage import fern, vine
from tools.art.pieces.trees import bark
from tools.art.rooms.wilds.materials import FLOOR, LEAVES

# Each arm's centre, heading and colour.
ARMS = (
    (150, 300, -68, "#f4d078"),
    (126, 338, 192, "#e87c58"),
    (166, 364, -14, "#f0e0b8"),
    (128, 396, 166, "#78c4c0"),
    (168, 428, 52, "#d898c0"),
)
LEATHER = "#c06840"
STRAW = ("#f0cc78", "#c8944c", "#8c6040")


def paint(canvas: Canvas) -> None:
    canvas.shade(136, 528, 30, 6)
    post = bark(
        "140,528,17 146,450,13 142,380,13 148,310,11", "#94684c", ("#5c4044", "#c89868"), 12, 1
    )
    canvas.paint(post, form=4, rim=1.5, drop=2)
    for x, y, heading, colour in ARMS:
        canvas.paint(
            place(_arm(colour), x, y, angle=heading), form=3, rim=1.2, drop=2.5, wobble=0.3
        )
    canvas.paint(
        vine("138,524 150,498 140,470", LEAVES[1:], 11) + fern(148, 532, 30, LEAVES[1:]), drop=1.5
    )


def _arm(colour: Colour) -> Svg:
    jitter = Jitter("arm", colour)
    scrawl = [(x, (3.5 if x % 8 else -3.5) * jitter.uniform(0.3, 1.3)) for x in range(-12, 28, 4)]
    return (
        rounded("-34,-11 26,-12 44,0 26,12 -34,11 -28,0", colour, 2)
        + line(scrawl, mix(colour, "#40243c", 0.75), 1.8)
        + ellipse(-20, 0, 2, 2, "#504058")
    )


def paint_boot(canvas: Canvas) -> None:
    """Three chicks have moved in."""

    def placed(svg: Svg) -> Svg:
        return place(svg, 272, 634, angle=4)

    canvas.shade(260, 634, 50, 7)
    boot = blob("-20,-62! 28,-62! 26,-34 30,-6! -56,-10! -58,-22 -44,-31 -22,-36", LEATHER)
    boot += limb("-60,-1,6 -30,-2,7 4,-3,7 31,-3,8", "#54384c") + rounded(
        "12,-2 30,-2 30,3 12,3", "#54384c"
    )
    boot += rounded("6,-36 20,-38 21,-23 7,-22", "#e8b070", 2) + line(
        "-38,-31 -33,-20 -35,-9", "#84443c", 1.6
    )
    boot += line("-20,-52 -9,-48! -21,-43! -11,-38! -26,-34! -32,-20 -24,-12", "#fcecc8", 2)
    canvas.paint(placed(boot), form=7, rim=2)
    chicks = chick(-12, -74, -18) + chick(21, -74, 20) + chick(4, -82, 0)
    canvas.paint(placed(chicks), form=2.5, form_strength=0.3, wobble=0.15)
    jitter = Jitter("nest")
    nest = ellipse(4, -61, 31, 9, STRAW[2])
    for _ in range(60):
        x, y = 4 + jitter.spread(24), -62 + jitter.spread(6)
        nest += line(
            [(x - 11, y + jitter.spread(4)), (x, y + 2), (x + 11, y + jitter.spread(4))],
            jitter.choice(STRAW),
            1.5,
        )
    canvas.paint(placed(nest), drop=2, wobble=0.15)
    canvas.paint("".join(FLOOR.grass(x, 642, 13) for x in (214, 250, 288, 304)))


def chick(x: float, y: float, lean: float) -> Svg:
    down = "#88d0f0"
    svg = ellipse(0, 6, 10, 11, down) + ellipse(0, -4, 10, 9.5, down)
    svg += "".join(leaf(0, -12, 8, angle, down) for angle in (-120, -75))
    svg += "".join(ellipse(side, -6, 1.8, 2.2, "#2c2040") for side in (-5, 5))
    svg += polygon("-5,-1 0,-5 5,-1 0,6", "#ffc040") + polygon("-3,-1 3,-1 0,3.5", "#c83848")
    return place(svg, x, y, angle=lean)
