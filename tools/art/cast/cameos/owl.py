"""The owl in the hollow's oak, who would rather be asleep."""

from tools.art.cast.cameos.features import AMAZED, CALM, CROSS, HAPPY, Feeling
from tools.art.cast.rig.part import INK, Figure, Part, flat, inked
from tools.art.cast.rig.sheets import Medallion
from tools.art.kit import Svg, blob, clip, ellipse, line, place, polygon
from tools.art.pieces.basics import both_sides

BROWN, DISC, BEAK, YELLOW, BLUE = "#b8804c", "#fff0d0", "#f09428", "#f8cc58", "#4c8cc8"
MEDALLION = Medallion("#4c4488", (2, -52), 1.6)
MOODS = (CROSS, HAPPY, AMAZED)


def figure(gape: float, blinking: bool, feeling: Feeling = CALM) -> Figure:
    gape = max(gape, feeling.gape)
    eye = place(_eye(gape, blinking, feeling), 14, -54, feeling.stare, -feeling.slant)
    body = blob("-34,0 -38,-36 -30,-68 0,-78 30,-68 38,-36 34,0 0,8", BROWN)
    breast = ellipse(0, -10, 23, 25, "#fce0ac") + "".join(
        place(line("-3,0 0,3 3,0", BROWN, 1.5), (column - (count - 1) / 2) * 10, -25 + row * 9)
        for row, count in enumerate((3, 4, 3))
        for column in range(count)
    )
    wing = inked(blob("26,-36 38,-34 41,-10 28,4! 22,-16", "#845038"), BROWN, width=0.7)
    half = ellipse(14, -53, 17, 16, DISC) + ellipse(22, -43, 4, 2.4, "#ffa890", 0.8)
    beak = polygon([(-4, -46), (4, -46), (0, -38 + 7 * gape)], BEAK)
    beak = inked(beak, BEAK, polygon([(-4, -46), (4, -46), (0, -41 + 7 * gape)], INK), 0.6)
    beak += inked(polygon([(-5.5, -49), (5.5, -49), (0, -38 - 4 * gape)], BEAK), BEAK, width=0.6)
    cap = blob("-27,-70! -16,-92 8,-100 34,-88 46,-62! 30,-76! 27,-68! 0,-76", YELLOW)
    stripes = "".join(
        line([(x, -104), (x + 4, -84), (x - 8, -60)], BLUE, 5.5) for x in range(-14, 56, 13)
    )
    trim = line("-26,-70 0,-76 27,-69", BLUE, 6) + inked(ellipse(46, -58, 6.5, 6.5, DISC), BROWN)
    return [
        Part(inked(body, BROWN, breast, 0.7) + both_sides(wing), form=5),
        flat(both_sides(half) + both_sides(eye) + beak),
        Part(place(inked(cap, YELLOW, stripes, 0.7) + trim, y=20 - 20 * feeling.stare)),
    ]


def _eye(gape: float, shut: bool, feeling: Feeling) -> Svg:
    """Only a shock opens it more than half way."""
    if feeling.beaming:
        return line("-8,3 0,-4 8,3", INK, 2.6)
    if shut:
        return line("-8,0 0,6 8,0", INK, 2.2)
    ball, lid = ellipse(0, 0, 8.5, 8.5, "#ffc838"), -2.5 * gape
    if feeling.stare > 1:
        return inked(ball, BROWN, ellipse(-0.5, 0, 2.4, 2.4, INK), 0.6)
    inside = ellipse(-1, 2, 4.6, 4.6, INK) + ellipse(-2.5, 2, 1.2, 1.2, DISC)
    inside += polygon([(-9, -9), (9, -9), (9, lid), (-9, lid)], "#d8a870")
    return inked(ball, BROWN, inside, 0.6) + clip(ball, line([(-9, lid), (9, lid)], INK, 1.8))
