"""Bodger's ladder being made, and his lever losing its spring."""

from tools.art.cast.bodger import FUR, TAIL
from tools.art.kit import Act, Box, Performer, Svg, ellipse, limb, line, place, polygon, star
from tools.art.pieces.basics import CREAM, SCARLET, slab
from tools.art.pieces.millwork import HEARTWOOD, polar, twisted_rope
from tools.art.pieces.slapstick import billow, dashes
from tools.art.pieces.striped_ladder import striped_ladder
from tools.art.rooms.dam.barrage import spring
from tools.art.rooms.dam.materials import IRON

SECTION = 104


def _cloud() -> Performer:
    """Whatever sticks out of it points right from the origin."""
    fist = ellipse(16, 0, 13, 12, FUR)
    hammer = line("10,0 58,0", HEARTWOOD, 7) + slab(50, -17, 16, 34, IRON) + fist
    teeth = " ".join(f"{x},{12 + x % 8}" for x in range(84, 20, -4))
    saw = polygon(f"24,-8 84,0 {teeth}", "#d8e0ec") + fist
    tail = limb("0,0,16 24,0,30 52,0,36 66,0,16", TAIL)
    rope = twisted_rope("0,10 40,22 60,0 36,-18 0,-8", 6, CREAM, SCARLET)

    def brawl(beat: int) -> Svg:
        svg = ""
        for index, tool in enumerate((hammer, tail, saw, rope)):
            angle = 165 + (index + beat) % 4 * 62 + beat * 11
            svg += place(tool, *polar(88, angle), angle=angle)
            svg += star(*polar(136, angle + 28), 10, "#ffe070", tips=5, waist=0.5)
        return place(svg + billow(112, "#f8e4b4", "#d0a468", seed=beat), 0, -92)

    return Performer(
        "sawdust_cloud",
        (990, 604),
        [Act("work", [*map(brawl, range(3))], fps=9)],
        Box(810, 330, 360, 300),
    )


def _ladder() -> Performer:
    def sections(count: int, fold: float = 0) -> Svg:
        """It stands on the origin, and zigzags by `fold` degrees."""
        svg, foot = "", (-24.0, -6.0)
        for index in range(count):
            across, up = polar(SECTION, -90 + (fold if index % 2 else -fold))
            top = (foot[0] + across, foot[1] + up)
            svg, foot = svg + striped_ladder(foot, top, (48, 0)), top
        return place(svg, SECTION * fold / 180)

    ringing = sections(4) + "".join(
        place(dashes(40, "#ffe070", range(-30, 31, 30)), 0, y, mirror=y % 2 == 0)
        for y in (-101, -200, -301, -380)
    )
    return Performer(
        "new_ladder",
        (1090, 596),
        [
            Act("grow", [sections(count) for count in (2, 3, 4)], "00000 11111 22222"),
            Act("stand", [sections(4)], fps=9),
            Act("dong", [ringing, sections(4)], "00 1 00 1 00 1", 9),
            Act("fold", [sections(4, 40), sections(4, 76)], "00 1111"),
            Act("folded", [sections(4, 76)], fps=9),
        ],
        Box(990, 160, 200, 446),
    )


def performers() -> list[Performer]:
    loose = Act("loose", [spring((0, -100), (0, 0))], fps=9)
    return [
        _cloud(),
        _ladder(),
        Performer("loose_spring", (500, 366), [loose], Box(476, 256, 48, 120)),
    ]
