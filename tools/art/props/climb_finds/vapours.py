"""Things that bubble and smell."""

from tools.art.cast.rig.part import INK, Figure, moved
from tools.art.climb_icons.parts import dots, lines, symmetric
from tools.art.kit import blob, line, rectangle
from tools.art.props.climb_finds.faces import face
from tools.art.props.climb_finds.filming import Find
from tools.art.props.climb_finds.pen import (
    DARK_WOOD,
    GREEN,
    RED,
    STEEL,
    STINK,
    WATER,
    WHITE,
    beads,
    gleam,
    lumps,
    mirrored,
    oval,
    patch,
    ropes,
    solid,
)

IRON = "#68648c"
BREW = "#e070d8"


def _sock(x: float, y: float, angle: float) -> Figure:
    stripes = lines("-20,-8 20,-8|-20,-24 20,-24", RED, 7) + dots("-38,-36,12 12,-50,11", RED)
    return moved(
        [patch("-10,8! -9,-28! -30,-26 -40,-36 -30,-47 2,-51 13,-42 11,8!", WHITE, stripes)],
        x,
        y,
        angle=angle,
    )


def _cauldron(eyes: str, mouth: str, flicker: int, brew: Figure, spill: int = 0) -> Figure:
    flame = "-16,0! -20,-14 -10,-26! -6,-16! 2,-38! 10,-18! 16,-24! 20,-10 14,0!"
    fire: Figure = []
    for x in (-44, 0, 44):
        tongue = patch(flame, "#ff8830", blob("-8,2! 0,-18! 9,2!", "#ffe860"))
        fire += moved([tongue], x, -6, 0.9 if x else 0.6, flicker)
    dribbles = f"-62,-130 -72,-110 -76,{spill - 122}|-44,-128 -46,{spill / 2 - 122}"
    dribbles += f"|58,-130 68,-108 70,{spill * 0.8 - 122}"
    return [
        *mirrored(
            [ropes("50,-34 64,-5", IRON, 12), ropes("74,-104 96,-102 96,-80 80,-76", STEEL, 5)]
        ),
        *brew,
        solid(
            symmetric("0,-122! 62,-122! 82,-84 72,-40 40,-21 0,-17"),
            IRON,
            gleam("-66,-92 -65,-64"),
            form=8,
        ),
        ropes("-70,-122 0,-118 70,-122", "#8c88b0", 14),
        *(
            [
                ropes(dribbles, BREW, 15),
                lumps("-54,-128,14 -26,-126,15 2,-128,13 28,-125,15 54,-128,14", BREW),
            ]
            if spill
            else []
        ),
        face(0, -84, 0.95, eyes, mouth),
        ropes("-56,-5 56,-3", DARK_WOOD, 8),
        *fire,
    ]


def cauldron() -> Find:
    simmer = lumps("-46,-126,16 -18,-128,19 14,-126,17 44,-127,17", BREW)
    froth = dots("-30,-160,6 16,-176,8 40,-150,5 -6,-148,4", "#f8b8f0")
    swell = lumps("-46,-138,24 -16,-156,30 20,-158,30 48,-138,24", BREW, froth)
    eruption = lumps(
        "-54,-142,28 -34,-176,30 4,-194,34 38,-172,30 56,-142,26 0,-150,36", BREW, froth
    )
    puddles = [oval(-88, -5, 26, 7, BREW), oval(88, -4, 20, 6, BREW)]
    return Find(
        [
            _cauldron(
                "left",
                "smile",
                -8,
                [*_sock(30, -136, 14), simmer, beads("-30,-160,10 -8,-186,6", BREW)],
            ),
            _cauldron(
                "right",
                "smile",
                8,
                [*_sock(30, -132, 22), simmer, beads("-36,-180,12 -12,-154,7", BREW)],
            ),
        ],
        [
            _cauldron("wide", "full", -8, [*_sock(26, -176, 0), swell]),
            _cauldron(
                "squeezed",
                "gape",
                8,
                [*_sock(50, -232, 60), eruption, beads("-78,-200,10 -40,-230,8 88,-180,8", BREW)],
                46,
            ),
            _cauldron("boss", "wobbly", -8, [*_sock(0, -178, -20), swell], 104) + puddles,
        ],
    )


def _fumes(cloud: Figure, x: int, y: int, size: float = 1) -> Figure:
    inside = rectangle(-50, -38, 100, 40, GREEN) + dots("-12,-20,5 14,-26,3 8,-10,4", STINK)
    inside += gleam("-22,-46 -28,-28", 4) + line("30,-50 18,-42! 24,-34", INK, 1.5)
    curls = lines(
        "44,-26 56,-18 52,-6 44,-10|38,36 52,30 54,18 46,18|-6,-50 8,-56 20,-48", GREEN, 3
    )
    billow = lumps(
        "-50,4,26 -32,-24,28 6,-32,32 44,-16,26 56,14,22 78,22,12 22,24,26 -20,24,26 0,0,36",
        STINK,
        curls,
    )
    reek = ropes("-44,-60 -52,-70 -46,-80 -52,-90|52,-52 60,-62 54,-72 62,-82", STINK, 4)
    return [
        beads(f"2,-95,5 {x / 4 + 14},-107,8 {x / 2 - 12},-108,5", STINK),
        solid(
            symmetric("0,-86! 11,-86! 11,-64! 32,-48 36,-20 20,0! 0,0"), "#d8f4f0", inside, form=4
        ),
        ropes("-14,-86 14,-86", "#d8f4f0", 6),
        *moved([reek, billow, *cloud], x, y, size),
    ]


def _raspberry(waggle: int) -> Figure:
    tongue = patch(
        f"-30,14! -58,{12 + waggle / 2} -90,{16 + waggle} -86,{34 + waggle} "
        f"-56,{34 + waggle / 2} -30,30!",
        "#f86888",
        line([(-36, 22), (-74, 24 + waggle)], "#c83860"),
    )
    spittle = beads(
        f"-108,{waggle},5 -120,{28 - waggle},6 -106,{52 + waggle},4 -136,{8 + waggle},4", WATER
    )
    lips = ropes("-36,9 -26,13 -24,22 -26,31 -36,36", GREEN, 6)
    return [face(-14, -12, 1.05, "squeezed", "none"), tongue, lips, spittle]


def fumes() -> Find:
    scowl = [face(-4, -6, 1.1, "cross", "frown")]
    return Find(
        [_fumes(scowl, -3, -166), _fumes(scowl, 3, -171)],
        [
            _fumes([face(4, -6, 1.1, "cross", "full")], 14, -176, 1.14),
            _fumes(_raspberry(-9), -16, -166),
            _fumes(_raspberry(9), -20, -166),
        ],
        act_order=(0, 0, 1, 2, 1, 2),
    )


FINDS = (cauldron, fumes)
