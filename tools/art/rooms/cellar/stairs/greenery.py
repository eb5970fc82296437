"""Ivy and ferns, on the far wall and in the dark of the near one."""

from tools.art.kit import Canvas, Jitter, blob, mix, polygon
from tools.art.pieces.foliage import fern, vine
from tools.art.pieces.masonry import stone
from tools.art.pieces.undergrowth import moss
from tools.art.rooms.cellar.stairs.plan import IVY, MORTAR, MOSS, NIGHT

IVY_STEMS = (
    "846,190 842,130 866,92 910,84 950,104 962,160", "950,104 990,70 1040,40 1080,0",
    "1000,66 1008,120 1000,170 1010,230", "1046,40 1056,110 1050,170", "800,90 796,120 802,152",
    "866,92 820,84 770,96 720,92", "756,96 752,112 756,132", "1100,10 1112,90 1106,180 1118,250",
)  # fmt: skip
MOSSY_JOINTS = ("1016,244 1046,246 1076,254", "440,196 464,192 490,196", "660,196 690,194 716,198")
# Each is a root and a height.
FAR_FERNS = ((1046, 248, 52), (462, 196, 40), (690, 198, 30), (1046, 524, 62), (268, 470, 44))
NEAR_FERNS = (
    (10, 720, 170), (170, 750, 130), (320, 760, 90),
    (1280, 724, 160), (1110, 760, 120), (990, 764, 80),
)  # fmt: skip


def paint(canvas: Canvas) -> None:
    canvas.paint("".join(vine(stem, IVY, 13, 5) for stem in IVY_STEMS), drop=3, wobble=0.3)
    canvas.paint("".join(moss(joint, MOSS, 10) for joint in MOSSY_JOINTS), drop=2)
    canvas.paint("".join(fern(*each, IVY[1:]) for each in FAR_FERNS), drop=3, wobble=0.2)


def paint_frame(canvas: Canvas) -> None:
    """The near side of the shaft, and what grows at its foot."""
    jitter, stones = Jitter("near wall"), polygon("1280,0 1150,0 1210,130 1280,330", NIGHT)
    for course in range(9):
        x, y = 1172 + course * 13 + course**2 * 0.5 + jitter.spread(10), course * 38
        stones += stone(x + 20, y, 62, 21, mix(NIGHT, MORTAR, jitter.uniform(0.05, 0.25)))
    trailing = (
        "1130,-10 1140,60 1132,140",
        "1176,40 1184,140 1176,226",
        "1090,-10 1094,30 1088,70",
    )
    stones += "".join(vine(stem, (NIGHT, "#1c3840"), 24, 4) for stem in trailing)
    canvas.paint(stones, rim=1.2, rim_colour="#588068", glowing=True)
    kerb = blob(
        "-20,640! 120,672 330,712 640,730 950,712 1160,672 1300,640! 1300,740! -20,740!", NIGHT
    )
    for x, y, size in ((30, 668, 70), (150, 700, 60), (1130, 706, 56), (1246, 672, 70)):
        kerb += stone(x, y, size, size * 0.5, mix(NIGHT, MORTAR, 0.15))
    kerb += "".join(fern(*each, (NIGHT, "#183038")) for each in NEAR_FERNS)
    canvas.paint(kerb, rim=1.2, rim_colour="#487058", glowing=True)
