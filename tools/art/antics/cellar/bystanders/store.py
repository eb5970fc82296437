"""A cat who catches mice in her sleep, and a cheese with nothing to hide."""

from tools.art.kit import Act, Box, Performer, Svg, ellipse, line, place
from tools.art.pieces.basics import CREAM
from tools.art.pieces.critters import PINK, eyes, mouse
from tools.art.pieces.furnishings import heart
from tools.art.pieces.slapstick import bold_dashes, notes
from tools.art.rooms.cellar.store.lodgers import CAT, TABBY, THIEVES, cat, porters, wedge


def _cat_catches_a_mouse() -> Act:
    def flying(x: float, y: float, angle: float) -> Svg:
        return cat(-20, is_ridden=False) + place(mouse(), x, y, 0.8, angle)

    paw = line("-14,-14 -12,-44 -18,-66", TABBY[0], 11) + ellipse(-18, -69, 11, 6, CREAM)
    caught = paw + place(mouse(), -18, -73, 0.8) + heart(12, -108)
    drawings = [
        cat(40),
        cat(-70),
        flying(110, -90, -70),
        flying(30, -140, -190),
        cat(is_ridden=False, paw=caught),
    ]
    return Act("catch", drawings, "00110011 22 33 4444444 2")


def _thieves_lie_low() -> Act:
    caught = porters() + eyes(-21, -20, 4.4) + eyes(17, -21, 4.4)
    caught += bold_dashes(0, -30, 40, (-50, -25, 0, 25))
    tails = line("30,-3 44,-3 51,-12 46,-19", PINK, 2) + line("-30,-2 -44,-2 -50,-10", PINK, 2)
    hiding = tails + wedge()
    peeping = tails + eyes(-16, -5, 4, 1) + eyes(16, -5, 4, -1) + place(wedge(), 0, -9)
    drawings = [caught, hiding, hiding + notes(0, -48, 0), hiding + notes(0, -48, 1), peeping]
    return Act("hide", drawings, "0000 111 22332233 4444")


def performers() -> list[Performer]:
    return [
        CAT.performer([_cat_catches_a_mouse()], Box(384, 80, 200, 216)),
        THIEVES.performer([_thieves_lie_low()], Box(876, 544, 120, 110)),
    ]
