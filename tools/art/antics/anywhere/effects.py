"""Flour and water in the air."""

from tools.art.kit import FLAT, Act, Box, Performer, blob, painted, place
from tools.art.pieces.millwork import FLOUR
from tools.art.pieces.slapstick import SPRAY, billow, spray
from tools.art.pieces.torrent import FOAM


def _cloud(name: str, radius: int, order: str) -> Performer:
    stages = ((0.8, 0), (1, 0), (1, 0.25), (1, 0.5), (1, 0.78))
    drawings = painted(
        FLAT.paint, (billow(radius * size, FLOUR, "#dcd4e4", spent=spent) for size, spent in stages)
    )
    reach = radius * 7 // 4
    return Performer(
        name, (0, 0), [Act("puff", drawings, order, 11)], Box(-reach, -reach, 2 * reach, 2 * reach)
    )


def _splash() -> Performer:
    crown = (
        "-50,0! -78,-76! -40,-44 -34,-120! -10,-62 8,-140!"
        " 22,-60 52,-108! 44,-40 80,-66! 50,0! 0,10"
    )
    water = blob(crown, SPRAY) + place(blob(crown, FOAM), scale=0.6)
    stages = ((0.5, 0.2), (1, 0.45), (0.7, 0.7), (0.25, 0.9))
    drawings = painted(
        FLAT.paint, (place(water, squash=height) + spray(104, age) for height, age in stages)
    )
    return Performer(
        "lake_splash", (0, 0), [Act("splash", drawings, "0 11 2 3", 9)], Box(-112, -180, 224, 200)
    )


def performers() -> list[Performer]:
    return [_cloud("mill_dust", 48, ""), _cloud("flour_blast", 240, "0 111111 22 33 4"), _splash()]
