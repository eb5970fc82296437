"""Smoulder's side of the table, where he reads his first word in a book.

Now it is the children who peep over the top. The map letters the page.
"""

import math
from dataclasses import replace
from pathlib import Path

from tools.art.cast import corinne, everett
from tools.art.cast.rig.feelings import WATER, drop, twinkle
from tools.art.cast.rig.likeness import paint_figure
from tools.art.cast.rig.part import Figure, Part, flat, inked, moved, skin
from tools.art.cast.rig.pose import Arm, Face, Mouth, Pose, View
from tools.art.cast.smoulder.moods import HAPPY
from tools.art.cast.smoulder.palette import CREASE, GOLD, IVORY, PLUM, RED, TEAL
from tools.art.cast.smoulder.posture import Posture
from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Clip,
    Jitter,
    blob,
    clip,
    ellipse,
    gradient,
    limb,
    line,
    place,
    star,
)
from tools.art.pieces.basics import both_sides, strokes
from tools.art.pieces.bookish import PAGE_EDGE
from tools.art.pieces.inscriptions import glyph
from tools.art.rooms.great_hall.nave import CRIMSON
from tools.art.rooms.lesson.figures import scales, teddy
from tools.art.rooms.lesson.pupil import neck, save_cropped
from tools.art.rooms.lesson.table import WOOD

BOOK_BOX = Box(490, 250, 620, 330)
CLAW_BOX = Box(220, 450, 360, 180)
UPPER_ARM_BOX = Box(130, 450, 390, 180)
SPINE = 800
# Where the top of his neck is, and how large he is.
READER = (216, 286, 1.85)
COVER = "#3878c8"
INKS = ("#ffd848", "#ff8098", "#70e0d0", "#ffffff", "#ffa848")


def paint_backdrop(canvas: Canvas) -> None:
    """The starry lining of his canopy, with the book's light on it."""
    sky = ("#181848", "#303478", "#684c8c")
    canvas.paint(gradient("-9,-9! 1130,-9! 1130,640! -9,640!", sky, (0, 0), (0, 520)), mottle=0.01)
    jitter = Jitter("reading stars")
    stars = "".join(
        star(x, jitter.uniform(10, 470), jitter.uniform(4, 12), GOLD, tips=5, waist=0.45)
        for x in range(20, 1120, 24)
    )
    canvas.paint(stars, mottle=0)
    canvas.glow(SPINE, 360, 270, "#ffb860", 0.62)
    drape = blob("330,-9! 570,-9! 570,540! 520,540! 530,300 470,110", CRIMSON)
    folds = strokes(
        ([(380 + 44 * n, -9), (500 + 16 * n, 150), (540 + 8 * n, 540)] for n in range(4)),
        "#74183c",
        7,
    )
    trim = line("330,-9 470,110 530,300 520,540", GOLD, 6)
    canvas.paint(place(both_sides(drape + clip(drape, folds) + trim), 560), form=14, mottle=0.01)
    paint_figure(canvas, moved([neck()], *READER))
    top = gradient("-9,516! 1130,506! 1130,640! -9,640!", WOOD[:0:-1], (0, 490), (0, 610))
    grain = strokes(
        ([(-9, y), (500, y - 3), (1130, y - 8)] for y in (540, 574, 608)), WOOD[0], 2, 0.5
    )
    canvas.paint(top + grain, rim=3, mottle=0.015)
    canvas.wash(ellipse(SPINE, 566, 310, 16, STENCIL), softness=8, strength=0.9)
    canvas.shade(86, 572, 60, 9)
    paint_figure(canvas, moved(teddy(), 86, 500, 0.62, 6))


def paint_book(canvas: Canvas) -> None:
    cover = both_sides(blob("0,566! 296,560! 284,276! 0,286!", COVER))
    leaves = both_sides(blob("0,556! 130,544 284,552! 274,272! 0,290!", PAGE_EDGE))
    page = blob("0,552! 120,534 276,542! 266,266! 120,258 0,282!", "#fffaea")
    gutter = blob("0,552! 14,548! 12,278! 0,282!", PAGE_EDGE, 0.5)
    book = [
        skin(inked(cover, COVER, width=2) + inked(leaves, PAGE_EDGE)),
        flat(inked(both_sides(page), PAGE_EDGE) + both_sides(gutter)),
        flat(ellipse(138, 404, 112, 112, "#ffe4a0") + line("0,284 0,552", PAGE_EDGE, 2)),
        flat(
            "".join(
                star(x, 330, size, RED, tips=5, waist=0.5)
                for x, size in ((-190, 11), (-138, 19), (-86, 11))
            )
        ),
        *moved(HAPPY.drawn(), 138, 486, 0.44),
    ]
    paint_figure(canvas, moved(book, SPINE), mottle=0)


def paint_upper_arm(canvas: Canvas) -> None:
    """From his shoulder to his elbow, along which the claw's forearm slides."""
    arm = limb("196,516,96 290,590,100 470,650,100", PLUM)
    hide = inked(arm, PLUM, scales((200, 514), (226, 540)), 2.4)
    paint_figure(canvas, [Part(hide, 12, 4, 0.4, 0)], mottle=0)


def paint_claw(canvas: Canvas) -> None:
    """One claw points up at the page. His arm runs out at the foot of the picture."""
    arm = limb("300,680,110 400,600,92 486,552,76", PLUM) + ellipse(
        500, 546, 48, 40, PLUM, angle=-30
    )
    finger = limb("512,530,34 540,504,30 552,484,25", PLUM)
    knuckles = "".join(ellipse(x, y, 19, 15, PLUM, angle=-20) for x, y in ((542, 544), (532, 570)))
    creases = strokes(("520,532 552,530", "516,558 548,557"), CREASE, 2.2)
    claw = inked(blob("540,486! 546,468 562,454! 565,474 561,492!", IVORY), "#b08858", width=1.6)
    hide = inked(arm + finger + knuckles, PLUM, creases + scales((440, 566), (458, 580)), 2.4)
    paint_figure(canvas, [Part(claw + hide, 12, 4, 0.4, 0)], mottle=0)


def _reader(posture: Posture, signs: str = "") -> Figure:
    return moved([*posture.head(), flat(signs)], *READER, posture.nod)


def _reader_clips() -> list[Clip[Figure]]:
    intent = Face("wide", "wry", brows=0.5, worry=3, gaze=(1.2, 1))
    studying = [Posture(replace(intent, mouth=mouth), nod=9, cap=-0.4) for mouth in ("wry", "oh")]
    stunned = Posture(Face("starry", "oh", 7, 5, (0.9, 0.6)), nod=2, cap=0.6)
    moved_to_tears = Posture(Face("starry", "smile", 5, 8), nod=-2, beaming=True, flush=0.9)
    brimming = limb("-12,-17,2 3,-16,6 18,-18,2", WATER) + drop(-13, -6, 1.9)
    brimming += limb("36,-24,2 46,-23,5 57,-25,2", WATER)
    guffaws: list[tuple[Mouth, float, float, float]] = [
        ("gasp", -17, 1.5, 1.2),
        ("laugh", -10, 0.3, 0.95),
    ]
    laughing = [
        _reader(
            Posture(Face("happy", mouth, 6, 4), nod=nod, cap=cap, beaming=True, flush=1),
            "".join(
                drop(x * fling, y * fling, 1.7, x)
                for x, y in ((-30, -14), (-44, 12), (76, -58), (96, -56))
            ),
        )
        for mouth, nod, cap, fling in guffaws
    ]
    return [
        Clip("study", [*map(_reader, studying)], 3, (0, 1, 1)),
        Clip("stare", [_reader(stunned)]),
        Clip("melt", [_reader(moved_to_tears, brimming)]),
        Clip("rejoice", laughing, 6),
    ]


def _peepers(face: Face, height: float, arm: Arm) -> Figure:
    """`height` is how far they have come up from behind the book."""
    figure = []
    for child, x, tilt in ((everett, 668, -7), (corinne, 930, 7)):
        pose = Pose(View.FRONT, (arm, arm), face=face, tilt=tilt, flounce=height / 70)
        figure += moved(child.PUPPET.figure(pose), x, 480 - height, 1.5)
    return figure


def _peeper_clips() -> list[Clip[Figure]]:
    anxious = Face("wide", "grit", brows=2, worry=4.5, gaze=(-1, 0.3))
    hopeful = Face("starry", "gasp", brows=4, worry=1.5, gaze=(-1, 0))
    cheering = [
        _peepers(Face("happy", "laugh", 3), height, Arm(swing, 18, "open", length=1.2))
        for height, swing in ((84, 128), (62, 108))
    ]
    return [
        Clip("hope", [_peepers(anxious, 0, Arm())]),
        Clip("gasp", [_peepers(hopeful, 26, Arm())]),
        Clip("cheer", cheering, 6),
    ]


def _fountain(phase: float) -> Figure:
    """The alphabet leaps out of the book. Each letter takes the next one's place as it loops."""
    sunburst = star(0, 0, 300, "#ffb838", tips=12, waist=0.56)
    sunburst += star(0, 0, 230, "#fff0a0", tips=12, waist=0.56)
    letters = place(sunburst, SPINE, 306, angle=30 * phase)
    for jet, heading in enumerate((-168, -140, -112, -88, -64, -36, -12)):
        for rank in range(2):
            age = (rank + (phase + jet * 0.37) % 1) / 2
            turn, reach = math.radians(heading), 110 + 190 * age
            x, y = SPINE + reach * math.cos(turn), 300 + reach * math.sin(turn) * 0.95
            letter, size = "ABCDEGS"[jet], 0.9 + 1.3 * math.sin(math.pi * age * 0.85)
            drawn = glyph(letter, CREASE, 6.4) + glyph(letter, INKS[jet % len(INKS)], 3.8)
            letters += place(drawn, x, y, size, (heading + 90) * age * 0.6)
            letters += twinkle(
                x + 34, y + 26, 11 * (1 - age) + 3, heading, TEAL if jet % 2 else GOLD
            )
    return [flat(letters)]


def save_reading(assets: Path) -> None:
    save_cropped(assets, "reader", Box(0, 0, 560, 540), _reader_clips())
    save_cropped(assets, "peepers", Box(510, 20, 580, 284), _peeper_clips())
    fountain = Clip("leap", [_fountain(step / 3) for step in range(3)], 7)
    save_cropped(assets, "leaping_letters", Box(480, 0, 640, 300), [fountain])
