"""The fish and the duck, who turn up in any water."""

from tools.art.antics.inked import WHITE, burst, face, ripple, splash
from tools.art.cast.cameos.features import AMAZED, CALM, HAPPY, Feeling
from tools.art.cast.rig.part import INK, contour, inked
from tools.art.kit import Act, Svg, blob, ellipse, line, place, polygon
from tools.art.pieces.basics import BRASS, SCARLET, both_sides
from tools.art.pieces.nursery import toy_duck
from tools.art.pieces.slapstick import risen

GOLDFISH = "#ff9038"


def shark() -> Act:
    """It is only a duck in a hat."""
    fin = inked(blob("-18,2! -6,-18 14,-34! 10,-14 16,2!", "#687898"), INK)
    duck = place(toy_duck(), 8, -18, 1.6, mirror=True)
    duck = contour(duck, BRASS, 0.5) + duck
    duck += line("-12,-46 -4,-22", SCARLET, 2) + place(fin, -6, -48)
    drawings = [place(risen(duck, 48) + ripple(24), x) for x in (50, 24, -2)]
    drawings += (
        risen(duck, 4) + splash(0, 0, 44),
        risen(duck, 2) + burst(-38, -34, 9) + ripple(40),
    )
    return Act("shark", drawings, "00011122223344444432")


def fish(feeling: Feeling = CALM) -> Svg:
    """Nose up, 56 px long."""
    body = polygon("0,12 -14,32 0,27 14,32", GOLDFISH) + ellipse(0, -4, 14, 21, GOLDFISH)
    body += both_sides(polygon("10,0 24,-6 20,8", GOLDFISH))
    belly = ellipse(0, 6, 8, 13, "#ffe0a0")
    return inked(body, GOLDFISH, belly, 0.7) + face(0, -13, 5, GOLDFISH, feeling)


def parachuting() -> Act:
    canopy = blob("-28,0! -20,-16 0,-23 20,-16 28,0! 14,-4 0,0! -14,-4", "#48a8d8")
    brolly = line("0,-10 0,34", INK, 1.8) + inked(canopy, INK, ellipse(0, -10, 9, 16, WHITE), 0.6)
    floating = place(brolly, 20, -38) + fish(HAPPY)
    drawings = (
        risen(fish(), -14) + splash(0, 0, 30),
        place(fish(AMAZED), 0, -84, angle=10) + ripple(36),
        place(floating, -6, -72, angle=-18),
        place(floating, 6, -48, angle=10),
        risen(place(floating, angle=-14), 14) + ripple(26),
    )
    return Act("umbrella", drawings, "0111222333444", 6)
