"""Things that hatch or sprout."""

from tools.art.cast.rig.feelings import HEART
from tools.art.cast.rig.part import INK, Figure, moved
from tools.art.climb_icons.parts import dots, lines, symmetric
from tools.art.kit import ellipse, limb, line, spline
from tools.art.props.climb_finds.faces import face
from tools.art.props.climb_finds.filming import Find
from tools.art.props.climb_finds.pen import (
    BLUE,
    DARK_WOOD,
    GOLD,
    GREEN,
    RED,
    WHITE,
    WOOD,
    lumps,
    mirrored,
    patch,
    piece,
    ropes,
    solid,
    sparkles,
)

SHELL = "#fcf0d4"
SPECKLE = "#a8d8d0"
DOWN = "#ffd848"
BEAK = "#f88830"
CLAY = "#dc7c4c"


def _bobble_hat(y: float, angle: float) -> Figure:
    zigzag = line("-44,-18 -30,-30! -15,-19! 0,-31! 15,-19! 30,-30! 44,-18", WHITE, 5)
    ribs = "".join(line([(x, -14), (x, 14)], "#b02c48", 2) for x in range(-40, 41, 10))
    hat = [
        solid(symmetric("0,-50 28,-39 43,-4! 0,0"), BLUE, zigzag),
        patch(symmetric("0,-8 44,-12 50,-4 46,7 0,11"), RED, ribs),
        lumps("-8,-58,9 0,-66,9 9,-59,9 5,-51,9 -5,-51,9", WHITE),
    ]
    return moved(hat, 0, y, angle=angle)


def _egg(angle: float, eyes: str, mouth: str, hop: float = 0) -> Figure:
    speckles = dots("-48,-48,9 -30,-30,5 46,-44,11 56,-78,5 -52,-108,6 40,-128,6 20,-24,5", SPECKLE)
    shell = solid(symmetric("0,-178 36,-158 64,-100 66,-52 40,-12 0,-2"), SHELL, speckles, form=9)
    body = [shell, face(0, -102, 1.05, eyes, mouth), *_bobble_hat(-154 - hop, 6 + angle)]
    straw = lines("-66,-16 -30,-6|-40,-16 6,-10|-10,-2 40,-8|24,-16 66,-14|44,-2 70,-8", WOOD, 2)
    wisps = ropes("-66,-18 -86,-30|-70,-10 -90,-10|66,-18 84,-32|70,-8 90,-14", GOLD, 3)
    nest = patch(symmetric("0,-16 44,-21 74,-28! 72,-8 44,1 0,3"), "#e8b858", straw)
    return [*moved(body, angle=angle), wisps, nest]


def egg() -> Find:
    heart = patch(symmetric("0,-6! 7,-13 15,-7 12,3 0,15!"), HEART)
    hearts = [*moved([heart], -78, -158, 1.1, -18), *moved([heart], 76, -184, 1.4, 16)]
    return Find(
        [_egg(-2, "left", "smile"), _egg(2, "right", "smile")],
        [
            _egg(-14, "happy", "grin", 12),
            _egg(14, "happy", "grin", 12),
            _egg(0, "happy", "grin") + hearts,
        ],
        act_order=(0, 1, 0, 1, 2),
        idle_fps=1.6,
    )


def _chick(wing: Figure, eyes: str = "cross", hop: float = 0, *, cheeping: bool = False) -> Figure:
    bib = ellipse(0, -62, 44, 34, "#fff0a0") + lines(
        "-16,-78 -10,-72 -4,-78|6,-76 12,-70 18,-76", BEAK
    )
    jaw = -80 if cheeping else -92
    shell = (
        "-74,-64! -54,-46! -38,-66! -18,-44! 2,-62! 20,-44! 40,-66! 56,-46! 74,-64! "
        "62,-20 0,0 -62,-20"
    )
    return [
        *mirrored(wing),
        solid(symmetric("0,-168 42,-152 66,-108 70,-60 40,-24 0,-16"), DOWN, bib, form=8),
        face(0, -120, 1.05, eyes, "none"),
        patch(symmetric(f"0,-106 14,-103! 0,{jaw}!"), "#c04838"),
        patch(symmetric("0,-115 18,-104! 0,-95!"), BEAK),
        solid(shell, SHELL, dots("-46,-28,8 -24,-16,5 44,-28,9 14,-22,5", SPECKLE)),
        *_bobble_hat(-158 - hop, -8),
    ]


def _flexed(bulge: int) -> Figure:
    arm = limb("56,-90,24 96,-88,24 120,-94,24 122,-120,18 116,-138,18", DOWN)
    muscle = dots(f"88,{-92 - bulge / 2},{bulge} 110,-144,17", DOWN)
    return [piece(arm + muscle, DOWN, lines("96,-146 106,-144|98,-138 106,-137", BEAK), form=3)]


def chick() -> Find:
    wing = [patch("0,-14 26,-10 38,14! 26,12! 26,26! 14,18! 8,28! -6,8", DOWN)]
    glints = sparkles("-92,-178,16 96,-182,20 140,-160,10")
    return Find(
        [_chick(moved(wing, 60, -96)), _chick(moved(wing, 62, -100, angle=-30), hop=3)],
        [
            _chick(_flexed(10)),
            _chick(_flexed(17), "squeezed", 6),
            [*_chick(_flexed(25), hop=14, cheeping=True), glints],
        ],
    )


def _beanstalk(height: int, sway: int, eyes: str, mouth: str) -> Figure:
    bends = 2 + height // 70
    spine = [
        (sway * (-1) ** bend * (bend > 0), -76 - height * bend / bends, 10 + height / 18 - 2 * bend)
        for bend in range(bends + 1)
    ]
    blade = [patch("0,0! 14,-17 36,-16 54,0! 34,14 14,13", "#88d458", line("0,0 42,-1", "#3c8c48"))]
    leaves: Figure = []
    for bend, (x, y, _) in enumerate(spine[1:]):
        leaves += moved(blade, x, y, 0.8 + height / 600, -25 if (bend % 2) else 205)
    tip_x, tip_y, _ = spline(spine, closed=False)[-1]
    tendril = ropes("0,2 2,-16 14,-26 24,-18 18,-9 12,-14", GREEN, 4)
    return [
        *leaves,
        *moved([tendril], tip_x, tip_y),
        piece(limb(spine, GREEN), GREEN, form=3),
        lumps("-26,-80,12 -6,-82,13 24,-80,13", DARK_WOOD),
        solid(
            symmetric("0,-70! 48,-70! 37,-2! 0,1"), CLAY, lines("44,-34 34,-24! 39,-14", INK, 1.5)
        ),
        patch(symmetric("0,-82 55,-84! 54,-65! 0,-63"), "#ec9860"),
        face(0, -44, 0.76, eyes, mouth),
    ]


def beanstalk() -> Find:
    rush = ropes("-66,-130 -66,-190|68,-110 68,-160", WHITE, 3)
    return Find(
        [_beanstalk(62, 4, "left", "smile"), _beanstalk(66, 8, "right", "smile")],
        [
            _beanstalk(40, 12, "squeezed", "full"),
            [rush, *_beanstalk(160, 8, "wide", "oh")],
            [*_beanstalk(250, 16, "happy", "grin"), sparkles("-70,-320,14 74,-230,12")],
        ],
    )


FINDS = (egg, chick, beanstalk)
