"""Things that go off, up or down."""

from tools.art.cast.rig.part import INK, Figure, Part, flat, moved
from tools.art.climb_icons.parts import dots, lines, stars, symmetric
from tools.art.kit import Jitter, ellipse, line, place, polygon, rectangle
from tools.art.pieces.basics import around
from tools.art.pieces.slapstick import PARTY
from tools.art.props.climb_finds.faces import face
from tools.art.props.climb_finds.filming import Find
from tools.art.props.climb_finds.pen import (
    BLUE,
    DARK_WOOD,
    GOLD,
    HOLLOW,
    RED,
    STEEL,
    WHITE,
    WOOD,
    gleam,
    lumps,
    mirrored,
    oval,
    patch,
    ropes,
    solid,
    sparkles,
    squashed,
)

MARBLE = "#d8d4e8"
# Where each balloon floats, its colour and its face, from the back of the bunch to the front.
BUNCH = (
    (-30, -216, PARTY[4], "asleep", "oh"),
    (34, -220, PARTY[3], "boss", "smile"),
    (-58, -162, PARTY[2], "right", "smile"),
    (60, -164, PARTY[1], "cross", "frown"),
    (0, -156, PARTY[0], "left", "grin"),
)


def _button(height: int, eyes: str, mouth: str) -> Figure:
    hazard = "".join(line([(x, -84), (x + 22, -122)], INK, 11) for x in range(-90, 80, 28))
    top, width = -116 - height, 68 - height / 7
    dome = symmetric(f"0,{top} {width * 0.72},{top + height / 4} {width},-116! 0,-112")
    return [
        solid(
            "-36,-94! 36,-94! 40,-16! -40,-16!",
            MARBLE,
            lines("-20,-82 -22,-28|0,-82 0,-28|20,-82 22,-28", "#a098c0", 4),
        ),
        solid("-52,-20! 52,-20! 58,0! -58,0!", MARBLE, form=3),
        solid(dome, "#f83840", gleam(f"-40,{top + height * 0.42} -26,{top + height * 0.18}")),
        face(0, -116 - height * 0.58, min(0.86, 0.3 + height / 90), eyes, mouth),
        patch("-74,-116! 74,-116! 70,-92! -70,-92!", GOLD, hazard),
    ]


def button() -> Find:
    click = ropes(
        "-82,-132 -104,-144|-56,-156 -70,-178|0,-166 0,-192|56,-156 70,-178|82,-132 104,-144",
        GOLD,
        5,
    )
    return Find(
        [_button(72, "sly", "smile"), _button(76, "wide", "grin")],
        [
            _button(48, "wide", "oh"),
            [*_button(20, "squeezed", "none"), click],
            _button(28, "boss", "none"),
        ],
        idle_fps=1.6,
    )


def _confetti(y: float, reach: float) -> Part:
    jitter, scraps = Jitter("confetti"), ""
    for index in range(35):
        colour = PARTY[index % len(PARTY)]
        scrap = (
            rectangle(-6, -3.5, 12, 7, colour)
            if index % 7
            else line("-14,0 -7,-6 0,4 7,-5 14,1", colour, 4)
        )
        flown = place(scrap, 0, -reach * jitter.uniform(0.35, 1), angle=jitter.spread(90))
        scraps += place(flown, 34, y, angle=(index - 17) * 5)
    return flat(scraps)


def _cannon(squash: float, eyes: str, mouth: str, spark: int = 0) -> Figure:
    paintwork = lines("-60,-152 0,-146 60,-152|-60,-58 0,-52 60,-58", WHITE, 11)
    barrel = [
        solid(
            symmetric("0,-176! 35,-176! 42,-120 52,-66 36,-28 0,-18"),
            BLUE,
            paintwork + stars("0,-35,10", GOLD),
            form=7,
        ),
        patch(symmetric("0,-190 46,-188! 43,-170! 0,-164"), GOLD),
        oval(0, -188, 46, 10, GOLD, ellipse(0, -188, 36, 6, HOLLOW)),
        face(0, -114, 0.9, eyes, mouth),
    ]
    hub = dots("0,0,26", WHITE) + around(polygon("0,0 -7,-27 7,-27", RED), 6) + dots("0,0,8", GOLD)
    wheel = moved([oval(0, 0, 34, 34, GOLD, hub)], 58, -34)
    fuse = [ropes("50,-78 76,-84 84,-104", "#e8d0a0", 4), sparkles(f"86,-110,{spark}")]
    return [*(fuse if spark else []), *moved(squashed(barrel, squash, 12), -8, 0), *mirrored(wheel)]


def cannon() -> Find:
    smoke = lumps("2,-232,20 38,-238,28 68,-218,20 36,-212,16", WHITE)
    return Find(
        [_cannon(1, "left", "smile", 11), _cannon(1, "right", "wobbly", 17)],
        [
            _cannon(0.76, "squeezed", "full"),
            [*_cannon(1.1, "wide", "gape"), smoke, _confetti(-236, 90)],
            [*_cannon(1, "happy", "grin"), _confetti(-204, 136)],
        ],
    )


def _balloons(sway: int, spread: float = 1, rise: float = 1) -> Figure:
    knot = f"{sway / 2},-50"
    strings = f"0,0 {-sway},-24 {knot}"
    bunch: Figure = []
    for home_x, home_y, colour, eyes, mouth in BUNCH:
        x, y = home_x * spread + sway, home_y * rise
        strings += f"|{knot} {x},{y + 42}"
        skin = symmetric("0,-38 25,-28 33,-2 22,26 3,39! 7,46! 0,45")
        look = (eyes, mouth) if rise <= 1.05 else ("squeezed", "full")
        balloon = [
            solid(skin, colour, gleam("-23,-14 -13,-28", 4), form=4),
            face(0, -6, 0.55, *look),
        ]
        bunch += moved(balloon, x, y, angle=x / 5)
    bow = patch("0,0! 16,-10! 16,10! 0,0! -16,-10! -16,10!", RED)
    return [ropes(strings, WHITE, 1.2), *moved([bow], sway / 2, -50), *bunch]


def balloons() -> Find:
    rush = ropes("-62,-130 -62,-96|64,-134 64,-90|-36,-76 -36,-50", WHITE, 3)
    return Find(
        [_balloons(-4), _balloons(4)],
        [_balloons(8, 1.12, 0.9), _balloons(0, 0.9, 1.1), [rush, *_balloons(0, 0.8, 1.2)]],
        idle_fps=1.8,
    )


def _hatch(leaves: Figure) -> Figure:
    nails = dots("-90,-26,2 90,-26,2 -104,25,2 104,25,2", STEEL)
    return [
        patch("-96,-30! 96,-30! 112,30! -112,30!", DARK_WOOD, nails),
        patch("-87,-23! 87,-23! 99,22! -99,22!", "#120a1c"),
        *leaves,
    ]


def _leaf(droop: int) -> Figure:
    """The right-hand leaf, whose free edge sinks by `droop` as it swings on its hinges."""
    edge = 1 + max(droop, 0) * 2.3
    planks = lines(f"{edge},{droop - 8} 91,-8|{edge},{droop + 7} 95,7", DARK_WOOD, 1.6)
    hinges = lines("70,-15 90,-15|74,14 97,14", "#686888", 5) if droop < 10 else ""
    near = f"{edge + max(droop - 1, 0)},{min(22 + droop, 22)}! {edge},{min(22 + droop, 22)}!"
    return [patch(f"{edge},{droop - 23}! 87,-23! 99,22! {near}", WOOD, planks + hinges)]


def hole() -> Find:
    cracks = lines("-4,-4 -20,4! -30,-6! -46,6! -60,0|4,8 20,-2! 30,10! 44,-10! 56,-6", INK, 2.2)
    rattle = ropes("-46,-40 -52,-52|0,-42 0,-56|46,-40 52,-52", WHITE, 3)
    dust = mirrored([lumps("84,-34,11 100,-40,14 114,-28,10", "#e8dcc8")])
    eyes = dots("-10,4,6 10,4,6", GOLD) + dots("-9,2,3 9,2,3", INK)
    return Find(
        [
            [*_hatch(mirrored(_leaf(0))), flat(cracks)],
            [*_hatch(mirrored(_leaf(-7))), flat(place(cracks, 0, -5)), rattle],
        ],
        [
            _hatch(mirrored(_leaf(10))),
            [*_hatch(mirrored(_leaf(22))), *dust],
            _hatch(mirrored(_leaf(34))),
            [*_hatch(mirrored(_leaf(34))), flat(eyes)],
        ],
        idle_order=(0, 0, 0, 0, 1, 0, 1),
        idle_fps=9,
    )


FINDS = (button, cannon, balloons, hole)
