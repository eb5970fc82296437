"""Smoulder at the table: beside the player, and then across from them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from tools.art.cast.rig.acting import DELIGHT
from tools.art.cast.rig.feelings import hearts
from tools.art.cast.rig.likeness import paint_figure
from tools.art.cast.rig.monster import Beat
from tools.art.cast.rig.moods import Mood, mood_clips
from tools.art.cast.rig.part import Figure, Part, darker, inked, moved, render, skin
from tools.art.cast.rig.pose import Face
from tools.art.cast.smoulder.breath import SMOKE
from tools.art.cast.smoulder.moods import AMAZED, HAPPY, SAD, WORRIED, Feeling
from tools.art.cast.smoulder.palette import BELLY, PLUM, SCALE, TEAL
from tools.art.kit import Box, Canvas, Cell, Clip, blob, ellipse, fade, limb, line, place
from tools.art.kit.sprite import save_sprite
from tools.art.rooms.lesson.figures import paw, scales

# Where his head lies when he is beside the player, and how large it is.
BESIDE = (212, 470, 1.6)
BESIDE_BOX = Box(0, 190, 520, 410)
OPPOSITE_BOX = Box(320, 0, 540, 352)


def neck() -> Part:
    """From his head, at the origin, down and out of the picture."""
    throat = limb("30,20,50 16,80,56 10,170,60", BELLY) + "".join(
        line([(-16, y), (14, y + 7), (50, y + 2)], darker(BELLY), 1.6) for y in range(40, 170, 15)
    )
    hide = limb("-10,0,80 -26,70,104 -40,170,130", PLUM)
    spine = inked(blob("-15,6! -13,-12 -5,-27! 8,-14 15,6!", TEAL), TEAL)
    spines = "".join(place(spine, x, y, 0.9, -72) for x, y in ((-68, 46), (-80, 76), (-90, 106)))
    markings = throat + scales((-46, 52), (-34, 68), (-56, 76), (-46, 94))
    return Part(spines + inked(hide, PLUM, markings, 1.4), 10, depth=0.4, mottle=0)


def _head(feeling: Feeling, face: Face, nod: float) -> Figure:
    return moved([*replace(feeling.posture, face=face).head(), *feeling.signs], angle=nod)


def _beside(feeling: Feeling, face: Face) -> Figure:
    """When he is worried, he bites his claws."""
    if feeling is WORRIED:
        figure = [neck(), *_head(feeling, face, -6), *moved(paw(), 118, 60, 0.9, -24)]
    else:
        figure = [*moved(paw(), 140, 66, 0.8, 24), neck(), *_head(feeling, face, -13)]
    return moved(figure, *BESIDE)


def _opposite(feeling: Feeling, face: Face) -> Figure:
    """He looks up at the blocks, unless he has lost heart."""
    paws = [*moved(paw(150), -122, 4, 0.92, 8), *moved(paw(150), 162, 4, 0.92, -8)]
    if feeling is SAD:
        head = _head(feeling, face, 2)
    else:
        head = _head(feeling, replace(face, gaze=(0.1, -0.9)), -14)
    return moved([*paws, neck(), *head], 620, 132, 1.48, 180)


def _swooning(beat: Beat) -> Figure:
    head = _head(HAPPY._replace(signs=[]), beat.face, -20 + 16 * beat.phase)
    love = hearts(beat, (70, -100), (140, -80), (164, -20))
    return moved([*moved(paw(), 140, 66, 0.8, 24), neck(), *head, *love], *BESIDE)


def _clips(
    draw: Callable[[Feeling, Face], Figure], feelings: Sequence[Feeling]
) -> list[Clip[Figure]]:
    """The first feeling is also how he looks in no mood. Drawings that are alike cost nothing."""
    moods = []
    for feeling in feelings:
        face = feeling.posture.face
        blinking = replace(face, eyes=feeling.blink) if feeling is WORRIED else face
        talking = face if feeling is AMAZED else replace(face, mouth=feeling.mouths[0])
        faces = (face, blinking, talking, talking)
        moods.append(Mood(feeling.name, [draw(feeling, each) for each in faces]))
    return [Clip("idle_right", moods[0].drawings[:1]), *mood_clips(moods)]


def save_cropped(assets: Path, name: str, box: Box, clips: Sequence[Clip[Figure]]) -> None:
    """A sprite of as much as lies in `box` of the close-up, standing on the box's foot."""
    pictures = [
        replace(clip, feet=box.foot).redrawn(lambda figure: render(_smooth(figure), box))
        for clip in clips
    ]
    save_sprite(assets, name, Cell(box.width, box.height, feet=(-box.x, -box.y)), pictures)


def _smooth(figure: Figure) -> Figure:
    """Mottle packs badly."""
    return [replace(part, mottle=0) for part in figure]


def save_pupil(assets: Path) -> None:
    swoon = Clip("swoon_right", [Beat(DELIGHT, 0.1), Beat(DELIGHT, 0.6)], 5, (0, 1) * 3)
    beside = [*_clips(_beside, (WORRIED, AMAZED, HAPPY)), swoon.redrawn(_swooning)]
    save_cropped(assets, "pupil", BESIDE_BOX, beside)
    save_cropped(assets, "pupil_opposite", OPPOSITE_BOX, _clips(_opposite, (WORRIED, SAD, AMAZED)))


def paint_ear_smoke(canvas: Canvas, phase: float) -> None:
    for index in range(4):
        age = (phase + index) / 4
        puff = "".join(ellipse(x, y, 11, 10, SMOKE) for x, y in ((-9, 2), (0, -6), (9, 1), (0, 5)))
        x, y = 92 - 56 * math.sin(age * 1.9), 470 - 170 * age**1.3
        cloud = place(inked(puff, SMOKE, width=0.8), x, y, 0.55 + 0.9 * age, 90 * age)
        canvas.paint(fade(cloud, min(0.9, 2.4 * (1 - age))), wobble=0.3)


def paint_tail(canvas: Canvas, phase: float) -> None:
    wag = math.sin(math.tau * phase)
    tip = (530 + 34 * wag, 544 + 8 * abs(wag))
    tail = limb([(530, 640, 44), (530 - 4 * wag, 590, 30), (*tip, 16)], PLUM)
    band = line([(500, 590), (530, 594), (560, 590)], SCALE, 4)
    spade = blob("0,4! -12,8 -21,-2 -13,-19 0,-38! 13,-19 21,-2 12,8", TEAL)
    spade = inked(spade, TEAL, limb("0,4,4 0,-28,1", darker(TEAL)))
    wagging = inked(tail, PLUM, band, 2) + place(spade, *tip, 1.4, 42 * wag)
    paint_figure(canvas, [skin(wagging, 8)], shadow=4)
