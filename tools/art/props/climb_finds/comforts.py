"""Places to rest."""

from tools.art.cast.rig.part import INK, Figure, moved
from tools.art.climb_icons.parts import dots, lines, symmetric
from tools.art.kit import ellipse, line, rectangle
from tools.art.props.climb_finds.faces import face
from tools.art.props.climb_finds.filming import Find
from tools.art.props.climb_finds.pen import (
    BLUE,
    GOLD,
    PINK,
    RED,
    STEEL,
    WATER,
    WHITE,
    WOOD,
    beads,
    gleam,
    lumps,
    mirrored,
    oval,
    patch,
    ropes,
    solid,
)

FUR = "#dc9c54"
ENAMEL = "#78d0c8"
DUCK = "#ffd838"


def _teddy(x: float, y: float, angle: float, eyes: str) -> Figure:
    teddy = [
        ropes("-22,20 0,26 22,20|-14,48 0,34 14,48", FUR, 10),
        lumps(
            "0,30,15 0,0,20 -16,-16,8 16,-16,8",
            FUR,
            ellipse(0, 8, 9, 7, WHITE) + dots("0,5,3", INK),
        ),
        face(0, -4, 0.42, eyes, "none"),
    ]
    return moved(teddy, x, y, angle=angle)


def _bed(springs: int, plump: int, eyes: str, mouth: str, teddy: Figure) -> Figure:
    """The mattress rides on springs that are `springs` long; `teddy` is placed from its base."""
    turns = " ".join(f"{56 + 13 * (-1) ** turn},{-3 - springs * turn / 7}" for turn in range(8))
    patches = "".join(
        rectangle(-44 + 34 * column, -124 + 32 * row, 34, 32, (RED, GOLD, BLUE)[(row + column) % 3])
        for row in range(3)
        for column in range(4)
    )
    quilt = f"-36,{-66 - plump}! 22,{-78 - plump} 76,-70 82,-46! 24,-50 -38,-46!"
    frame = [
        ropes("-88,-4 -88,-104|88,-4 88,-72", WOOD, 12),
        beads("-88,-112,11 88,-80,11", GOLD),
        solid("-80,-54! -84,-88! -58,-82 -32,-86! -30,-54!", WHITE, form=3),
        *teddy,
        solid(
            "-80,-52 0,-60 80,-52 86,-24 76,-2 0,5 -76,-2 -86,-24",
            "#fcecd8",
            lines("-70,-60 -70,8|-54,-60 -54,8|54,-60 54,8|70,-60 70,8", PINK, 6),
        ),
        solid(quilt, RED, patches + line("-34,-100 -36,-40", WHITE, 14), form=3),
        face(0, -32, 0.7, eyes, mouth),
    ]
    return [*mirrored([ropes(turns, STEEL, 4)]), *moved(frame, 0, -springs)]


def bed() -> Find:
    tucked_in = _teddy(-54, -88, -30, "asleep")
    twang = mirrored([ropes("84,-66 92,-44 84,-22|100,-60 106,-44 100,-28", WHITE, 3)])
    return Find(
        [_bed(30, 0, "asleep", "smile", tucked_in), _bed(34, 10, "asleep", "oh", tucked_in)],
        [
            _bed(12, -4, "squeezed", "full", tucked_in),
            _bed(84, 26, "wide", "gape", _teddy(-40, -150, 30, "wide")) + twang,
            _bed(20, 0, "happy", "grin", _teddy(0, -220, 130, "wide")),
            _bed(34, 4, "happy", "grin", _teddy(26, -84, 176, "wide")),
        ],
        idle_fps=1.4,
    )


def _duck(x: float, y: float, angle: float, eyes: str) -> Figure:
    duck = [
        solid(
            "-28,-12 -8,-24 16,-22 36,-34! 32,-6 14,6 -16,6",
            DUCK,
            line("-2,-12 10,-5 20,-14", "#e89828"),
            form=3,
        ),
        oval(-14, -40, 20, 19, DUCK),
        patch("-24,-36 -46,-37 -42,-27 -22,-27", "#f87830"),
        face(-15, -44, 0.42, eyes, "none"),
        lumps("-26,-58,7 -15,-63,10 -2,-57,7", PINK, dots("-20,-62,2 -10,-65,2 -3,-57,2", WHITE)),
    ]
    return moved(duck, x, y, angle=angle)


def _bath(eyes: str, mouth: str, contents: Figure) -> Figure:
    return [
        ropes("88,-90 88,-146 74,-160 60,-148", GOLD, 8),
        ropes("80,-128 106,-128|106,-136 106,-120", GOLD, 5),
        *contents,
        lumps("-76,-96,17 -52,-102,19 -24,-92,14 6,-90,13 34,-94,15 62,-100,18", WHITE),
        *mirrored([patch("46,-26! 70,-30! 72,-12 84,-6 82,0! 58,0! 56,-12", GOLD)]),
        solid(
            symmetric("0,-86! 96,-86! 88,-44 60,-18 0,-13"),
            ENAMEL,
            gleam("-80,-68 -72,-44"),
            form=7,
        ),
        ropes("-100,-88 0,-85 100,-88", WHITE, 11),
        face(0, -58, 0.82, eyes, mouth),
    ]


def bath() -> Find:
    spout = solid(
        "-66,-90! -104,-158 -88,-166 -52,-132! -50,-192 -32,-194 -16,-160! 0,-206 18,-160! "
        "36,-192 52,-186 48,-130! 94,-170 106,-156 66,-90!",
        WATER,
        gleam("-36,-120 -40,-170") + gleam("28,-120 38,-166"),
    )
    drops = beads("-116,-170,9 -78,-206,11 76,-210,10 120,-176,8 -124,-110,7 126,-104,8", WATER)
    beard = lumps("-30,-124,9 -16,-124,10 -24,-112,9", WHITE)
    puddles = mirrored([oval(104, -4, 24, 5, WATER)])
    return Find(
        [
            _bath(
                "happy",
                "smile",
                [*_duck(-2, -104, -6, "left"), beads("-66,-138,9 40,-150,6", WATER)],
            ),
            _bath(
                "happy",
                "smile",
                [*_duck(0, -107, 6, "right"), beads("-72,-156,11 44,-130,7", WATER)],
            ),
        ],
        [
            _bath("wide", "oh", _duck(0, -82, -20, "wide")),
            _bath("squeezed", "gape", [spout, *_duck(0, -202, 14, "wide")]),
            _bath("happy", "grin", [drops, *_duck(0, -232, 150, "squeezed")]),
            puddles + _bath("happy", "grin", [*_duck(-2, -104, 0, "boss"), beard]),
        ],
    )


FINDS = (bed, bath)
