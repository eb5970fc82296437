"""Whatever is lettered on or stretched."""

from tools.art.kit import leaf, place, star
from tools.art.plain_interface.pen import (
    ACCENT,
    EDGE,
    INK,
    LIT_EDGE,
    PAPER,
    Design,
    card,
    disc,
    shape,
    stroke,
)


def _card(width: int, height: int, *, lit: bool = False) -> Design:
    edge = (ACCENT, LIT_EDGE) if lit else (INK, EDGE)
    return Design(width, height, card(width, height, *edge))


def _banner() -> Design:
    plate = shape("M130 36H770L810 92L770 148H130L90 92Z", PAPER, ACCENT, 6)
    chevrons = shape("M94 46H106L73 92L106 138H94L61 92Z M68 60H76L53 92L76 124H68L45 92Z", ACCENT)
    return Design(900, 200, plate + chevrons + place(chevrons, 900, mirror=True))


def _crest() -> Design:
    """Laurels, so that it is not taken for the banner."""
    plate = shape("M162 32H738V98H162Z", PAPER, ACCENT, 4)
    sprig = stroke("M750 65H850", 2.5, ACCENT) + leaf(846, 65, 30, 0, ACCENT)
    for x in range(756, 850, 21):
        sprig += "".join(leaf(x, 65, 40 - (x - 756) / 7, turn, ACCENT) for turn in (-42, 42))
    stars = star(450, 16, 13, ACCENT, tips=5, waist=0.45)
    sprig += star(480, 19, 8, ACCENT, tips=5, waist=0.45)
    return Design(900, 130, plate + stars + sprig + place(sprig, 900, mirror=True))


def panels() -> dict[str, Design]:
    return {
        "panel": _card(360, 120),
        "button": _card(360, 64),
        "button_lit": _card(360, 64, lit=True),
        "slot": _card(68, 68),
        "slot_lit": _card(68, 68, lit=True),
        "tag": Design(200, 48, card(200, 48, ACCENT, 3)),
        # Drawn taller than the picture, so that the bottom corners fall off the screen.
        "tray": Design(620, 84, card(620, 130, INK, EDGE)),
        "medallion": Design(192, 192, disc(192, ACCENT, 7)),
        "banner": _banner(),
        "crest": _crest(),
    }
