"""The great root that has shouldered through the wall, and arches over the way west."""

from tools.art.kit import (
    Canvas,
    Colour,
    Jitter,
    Point,
    Svg,
    blob,
    ellipse,
    limb,
    line,
    mix,
    place,
    ramp,
    ring,
    stroke_frame,
)
from tools.art.pieces.critters import cobweb
from tools.art.pieces.foliage import fern, vine
from tools.art.pieces.plants import toadstool
from tools.art.pieces.trees import bark
from tools.art.pieces.undergrowth import moss
from tools.art.pieces.vaulting import cut_stone
from tools.art.rooms.cellar.stairs.plan import IVY, MOSS, NIGHT, WALL

WOOD = ("#54303c", "#a06c48", "#dca464")
ARCH = (
    "-4,630,84 14,540,54 16,430,52 50,320,62 126,268,76 200,314,58 228,410,44 226,490,42 236,546,46"
)
# From the back to the front.
LIMBS = (
    "270,70,50 360,84,42 440,52,32 530,60,24 610,48,18 690,62,10 760,44,2",
    "210,140,44 280,160,32 316,204,20 306,256,13 316,300,7 304,344,1",
    "170,150,60 90,170,48 30,230,40 -20,250,36",
    "228,490,30 240,536,26 262,562,13 290,566,2",
    ARCH,
    "300,-30,150 264,50,132 196,124,112 156,196,92 104,254,70 50,316,44 18,410,26 14,500,2",
    "340,-20,36 306,60,44 236,130,42 190,206,40 196,280,38 228,356,26 "
    "236,450,20 226,520,18 212,560,11 184,578,1",
    "210,-20,30 190,60,34 186,130,30 140,190,30 66,250,28 14,340,22 -10,430,14",
    "-6,500,30 8,570,36 44,612,26 100,630,14 160,632,2",
)


def rootlet(x: float, y: float, length: float, colour: Colour) -> Svg:
    jitter = Jitter("rootlet", x, y)
    spine = [
        (x + jitter.spread(2 + joint), y + length * joint / 4, 4.4 - joint) for joint in range(5)
    ]
    fork_x, fork_y, _ = spine[2]
    side = jitter.choice((-1, 1))
    twig = [
        (fork_x, fork_y, 2),
        (fork_x + side * 8, fork_y + 7, 1.5),
        (fork_x + side * 10, fork_y + 20, 0.4),
    ]
    return limb(spine, colour) + limb(twig, colour)


def gap() -> list[Point]:
    """The outline of what lies under the arch."""
    centre, offset = stroke_frame(ARCH)
    return [(x, y) for x, y in (centre - offset)[4:-3]]


def paint_root(canvas: Canvas) -> None:
    _paint_breach(canvas)
    canvas.shade(226, 552, 60, 12)
    canvas.shade(60, 632, 100, 14)
    jitter = Jitter("rootlets")
    hairs = (
        (372, 96),
        (410, 76),
        (470, 62),
        (500, 66),
        (650, 58),
        (700, 62),
        (70, 196),
        (620, 52),
        (730, 54),
    )
    canvas.paint(
        "".join(rootlet(x, y, jitter.uniform(34, 84), WOOD[2]) for x, y in hairs),
        drop=3,
        wobble=0.3,
    )
    canvas.paint(fern(140, 128, 66, IVY[1:]), drop=3, wobble=0.2)
    canvas.paint(place(cobweb(92), 216, 166, angle=4), wobble=0.1, glowing=True)
    for spine in LIMBS:
        wood = bark(
            spine,
            mix(WOOD[1], WOOD[2], jitter.uniform(0, 0.3)),
            (WOOD[0], WOOD[0], WOOD[2]),
            90,
            1.5,
        )
        canvas.paint(wood, form=13, form_strength=0.75, rim=2.5, drop=7, mottle=0.06, wobble=0.8)
    for x, y, size in ((226, 74, 1), (126, 226, 0.7)):
        knot = (
            ring(0, 0, 11, 18, WOOD[0], 2, 0.6)
            + ring(0, 1, 7, 12, WOOD[2], 3)
            + ellipse(0, 1, 5, 9, WOOD[0])
        )
        canvas.paint(place(knot, x, y, size, 32), wobble=0.8)
    canvas.paint(
        vine("284,10 250,70 200,100 176,160 120,180 96,236 44,270 30,330", IVY, 14, 4),
        drop=3,
        wobble=0.3,
    )
    for crest in (
        "340,66 400,50 450,38 520,48",
        "30,206 80,154 130,140",
        "256,138 296,154 322,192",
    ):
        canvas.paint(moss(crest, MOSS, 13), drop=2)
    caps = toadstool(62, 172, 0.8, lean=-24) + toadstool(88, 154, 0.55) + toadstool(396, 56, 0.6)
    canvas.paint(caps, drop=2, rim=1.2, wobble=0.2)


def _paint_breach(canvas: Canvas) -> None:
    canvas.paint(
        blob("110,-20 120,70 170,130 300,140 380,110 420,30 430,-20", mix(NIGHT, WOOD[0], 0.5)),
        wobble=2,
    )
    cracks = ("370,120 392,146! 384,168! 412,190! 406,226", "420,20 460,12! 480,24! 520,8")
    canvas.paint("".join(line(crack, NIGHT, 2.4, 0.8) for crack in cracks))
    jitter = Jitter("shoved")
    for x, y, angle in (
        (410, 14, -30),
        (372, 124, 24),
        (326, 124, 44),
        (112, 40, 20),
        (116, 92, -34),
    ):
        block = cut_stone(
            [(-27, -13), (26, -15), (28, 13), (-25, 15)], ramp(WALL, jitter.uniform(0.6, 1))
        )
        canvas.paint(place(block, x, y, 1, angle), form=4, rim=2, drop=6, mottle=0.07)
