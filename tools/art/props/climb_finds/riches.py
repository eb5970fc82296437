"""Things with money in them."""

from tools.art.cast.rig.part import INK, Figure, Part, flat, moved
from tools.art.climb_icons.parts import dots, gold_piece, lines, symmetric
from tools.art.kit import ellipse, fade, leaf, line, parse_points, polygon
from tools.art.props.climb_finds.faces import THROAT, face
from tools.art.props.climb_finds.filming import Find
from tools.art.props.climb_finds.pen import (
    DARK_WOOD,
    GOLD,
    HOLLOW,
    PINK,
    RED,
    WATER,
    WHITE,
    WOOD,
    beads,
    gleam,
    lumps,
    oval,
    patch,
    ropes,
    solid,
    sparkles,
    squashed,
)

SNOUT = "#f080a4"


def _coins(points: str) -> Part:
    """Each is given as `x,y,angle`."""
    return flat("".join(gold_piece(x, y, 13, 0.8, angle) for x, y, angle in parse_points(points)))


def _piggy(eyes: str, mouth: str, ear: int = 0) -> Figure:
    flower = dots("52,-84,7 64,-75,7 59,-61,7 45,-61,7 40,-75,7", WHITE) + dots("52,-72,6", GOLD)
    slot = line("-6,-127 30,-124", HOLLOW, 6)
    return [
        ropes("80,-76 98,-80 102,-96 92,-98 94,-86 110,-84", PINK, 5),
        ropes("-24,-30 -24,-13|56,-34 58,-13", SNOUT, 22),
        patch(f"-70,-100! -84,{-144 + ear}! -42,-124!", SNOUT),
        ropes("-48,-30 -50,-11|32,-30 32,-11", PINK, 22),
        oval(0, -76, 86, 60, PINK, flower + slot + gleam("44,-116 62,-104")),
        patch(f"-26,-120! -2,{-152 + ear}! 0,-110!", SNOUT),
        face(-36, -94, 0.92, eyes, "none"),
        face(-40, -68, 0.7, "none", mouth),
        oval(-42, -70, 23, 15, SNOUT, dots("-50,-70,4 -34,-70,4", THROAT)),
    ]


def piggy() -> Find:
    heap = _coins("-92,-9,10 84,-9,-8 106,-10,14 95,-24,0 -112,-10,-12 -4,-9,0")
    return Find(
        [_piggy("left", "smile"), _piggy("right", "smile", 8)],
        [
            squashed(_piggy("squeezed", "none", 12), 0.84),
            [
                *_piggy("wide", "oh"),
                _coins("14,-150,10 0,-178,-40 30,-186,50 12,-214,0 -24,-208,70 52,-216,-30"),
            ],
            [
                *_piggy("happy", "grin"),
                _coins("12,-232,20 -36,-222,-50 60,-218,60 -78,-186,10 98,-172,-30"),
                _coins("-106,-124,70 118,-116,30"),
            ],
            [*_piggy("happy", "grin"), heap, sparkles("110,-50,13 -108,-40,10")],
        ],
    )


def _chest_box() -> Figure:
    planks = lines("-90,-54 90,-54|-90,-28 90,-28", DARK_WOOD, 2)
    bands = lines("-64,-90 -60,4|64,-90 60,4", GOLD, 15) + lines(
        "-90,-79 90,-79|-90,-4 90,-4", GOLD, 10
    )
    rivets = dots("-62,-54,3 -61,-28,3 62,-54,3 61,-28,3", DARK_WOOD)
    keyhole = dots("0,-60,6", INK) + polygon("0,-62 6,-42 -6,-42", INK)
    return [
        solid("-86,-84! 86,-84! 80,0! -80,0!", WOOD, planks + bands + rivets),
        patch(symmetric("0,-80! 19,-80! 18,-46 0,-30!"), GOLD, keyhole),
    ]


def _chest_ajar(gap: int) -> Figure:
    bands = lines("-64,4 -60,-60|64,4 60,-60", GOLD, 15) + line("-90,-4 90,-4", GOLD, 10)
    planks = lines("-90,-24 90,-24|-90,-42 90,-42", DARK_WOOD, 2)
    lid = [
        solid(symmetric("0,-58 56,-55 80,-36 87,0! 0,0!"), WOOD, planks + bands),
        beads("0,-26,10", RED),
    ]
    light = flat(polygon([(-82, -80), (-82, -86 - gap), (82, -86 - gap), (82, -80)], "#fff4a0"))
    return [light, *moved(lid, 0, -84 - gap), *_chest_box()]


def _chest_open(reach: int) -> Figure:
    beams = "".join(
        leaf(0, -84, reach - abs(turn) / 2, turn - 90, "#fff4b0", 0.11)
        for turn in range(-66, 67, 22)
    )
    glow = "".join(ellipse(0, -124, r, r, "#ffe070", 0.13) for r in range(72, reach - 50, 10))
    lining = ellipse(0, -112, 70, 50, "#b83058") + ellipse(0, -96, 56, 42, "#ffe890")
    return [
        flat(glow + fade(beams, 0.55)),
        solid(symmetric("0,-176 58,-170 84,-146 82,-82! 0,-82!"), GOLD, lining),
        lumps("-56,-84,20 -26,-92,24 8,-96,26 48,-86,24", GOLD),
        _coins("-52,-96,-20 -22,-110,10 22,-112,30 54,-98,-10 -2,-94,0"),
        beads("-32,-90,9", RED),
        beads("32,-92,10", WATER),
        *_chest_box(),
    ]


def chest() -> Find:
    return Find(
        [_chest_ajar(0), [*_chest_ajar(5), sparkles("66,-134,14")]],
        [
            _chest_ajar(20),
            _chest_open(140),
            [*_chest_open(176), sparkles("-70,-190,16 58,-206,20 100,-130,12 -8,-146,14")],
        ],
        idle_order=(0, 0, 1),
    )


FINDS = (piggy, chest)
