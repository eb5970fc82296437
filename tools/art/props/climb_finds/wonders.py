"""Things with magic in them."""

from tools.art.cast.rig.part import Figure, moved
from tools.art.climb_icons.parts import dots, lines, symmetric
from tools.art.kit import ellipse, line, rectangle, ring
from tools.art.props.climb_finds.faces import THROAT, face
from tools.art.props.climb_finds.filming import Find
from tools.art.props.climb_finds.pen import (
    DARK_WOOD,
    GOLD,
    GREEN,
    RED,
    STEEL,
    WHITE,
    WOOD,
    beads,
    lumps,
    mirrored,
    oval,
    patch,
    piece,
    ropes,
    solid,
    sparkles,
)

STONE = "#b0acc8"
GLASS = "#c4ecf8"


def _well(eyes: str, mouth: str, lift: int = 0, swing: int = 0) -> Figure:
    joints = "-76,-56 -46,-52|46,-52 76,-56|-76,-28 -44,-24|44,-24 76,-28|-56,-54 -56,-26"
    mortar = lines(joints + "|58,-54 58,-26|-44,-24 -44,0|44,-24 44,0|0,-8 0,4", "#787098", 2)
    tiles = "".join(
        ring(x + y % 20, y, 11, 10, "#a82c48", 1.8) for y in (-20, -42) for x in range(-88, 89, 22)
    )
    roof = solid(symmetric("0,-54! 44,-44! 60,-20 88,0! 0,4"), RED, tiles)
    bucket = [
        ropes("0,0 0,14|-12,26 0,13 12,26", "#e8d0a0", 2),
        patch("-15,24! 15,24! 11,48! -11,48!", WOOD, lines("-16,31 16,31|-16,42 16,42", STEEL, 3)),
    ]
    return [
        oval(0, -88, 70, 13, STONE, ellipse(0, -88, 56, 8, "#3868b8")),
        ropes("-58,-88 -58,-172|58,-88 58,-172", WOOD, 10),
        ropes("-58,-156 76,-156! 76,-140! 88,-140", DARK_WOOD, 5),
        *moved(bucket, 0, -156, angle=swing),
        *moved([roof], 0, -170 - lift, angle=-lift / 4),
        solid(
            symmetric("0,-72 68,-80! 73,-40 70,-4! 0,3"),
            STONE,
            mortar + dots("-66,-6,13 -48,2,9", GREEN),
        ),
        patch(
            symmetric("0,-80 74,-90! 75,-74! 0,-65"),
            "#d4d0e4",
            lines("-40,-86 -40,-66|0,-82 0,-62|40,-86 40,-66", "#787098", 2),
        ),
        face(0, -46, 0.84, eyes, mouth),
    ]


def well() -> Find:
    return Find(
        [_well("left", "smile", swing=7), _well("right", "smile", swing=-7)],
        [
            _well("wide", "full"),
            [
                *_well("squeezed", "gape", 34, 70),
                sparkles("-24,-112,24 24,-122,18 -6,-178,20 -84,-130,16 90,-108,14 -40,-16,13"),
            ],
            [
                *_well("happy", "smile", swing=-14),
                sparkles("-104,-150,20 106,-196,22 -72,-234,16 30,-250,14 102,-90,12 -98,-70,11"),
            ],
        ],
        idle_fps=1.8,
    )


def _mirror(pulled: Figure) -> Figure:
    streaks = line("-46,-150 -14,-206", WHITE, 9) + line("26,-74 50,-116", WHITE, 5)
    stand = ropes("0,-34 50,-44 76,-84 76,-140|0,-34 22,-12 48,-5", DARK_WOOD, 9)
    return [
        *mirrored([stand, beads("76,-142,9", GOLD)]),
        lumps("-20,-226,11 0,-235,15 20,-226,11", GOLD, dots("0,-237,6", RED)),
        oval(0, -138, 67, 90, GOLD, ring(0, -138, 61, 84, "#d08c28", 4, dashes="4 8")),
        piece(ellipse(0, -138, 54, 77, GLASS), GOLD, streaks, form=0),
        *pulled,
    ]


def _gurning(stretch: int, eyes: str) -> Figure:
    teeth = rectangle(-12, -134, 11, 19, WHITE) + rectangle(1, -134, 11, 19, WHITE)
    hand = [
        ropes(f"70,-138 84,-112 {stretch + 20},-112", GOLD, 5),
        ropes(f"{stretch + 14},-114 {stretch - 2},-120", WHITE, 7),
        lumps(f"{stretch + 18},-112,10 {stretch + 10},-106,6", WHITE),
    ]
    mouth = patch(symmetric(f"0,-125 {stretch},-128 {stretch - 2},-110 0,-106"), THROAT, teeth)
    return _mirror([face(0, -160, 1.05, eyes, "none"), mouth, *mirrored(hand)])


def _rude(length: int, waggle: int) -> Figure:
    tip = -116 + length
    tongue = patch(
        f"-16,-121! 16,-121! {waggle + 20},{tip - 16} {waggle},{tip} {waggle - 20},{tip - 16}",
        "#f86888",
        line([(0, -120), (waggle * 0.8, tip - 18)], "#c83860", 2.4),
    )
    fingers = ropes("84,-168 86,-196|86,-166 102,-188|88,-162 110,-170|82,-158 68,-156", WHITE, 8)
    hands = mirrored(moved([fingers, lumps("85,-164,11", WHITE)], 0, waggle / 3))
    return _mirror([face(0, -156, 1.1, "squeezed", "grin"), tongue, *hands])


def mirror() -> Find:
    return Find(
        [_gurning(26, "right"), _gurning(42, "boss")],
        [_mirror([face(0, -156, 1.1, "sly", "full")]), _rude(62, -14), _rude(76, 14)],
        act_order=(0, 1, 2, 1, 2),
        idle_fps=1.6,
    )


FINDS = (well, mirror)
