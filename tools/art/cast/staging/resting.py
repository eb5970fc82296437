"""Sleeping, and passing the time."""

from dataclasses import replace

from tools.art.cast.rig.part import CREAM, Figure, darker, flat, moved
from tools.art.cast.rig.pose import Arm, Face, Foot, Pose, View
from tools.art.cast.staging import props
from tools.art.cast.staging.hero import GRASP, Hero
from tools.art.kit import Clip, Svg, line, place

# Sleepers are drawn this far up the cell, so that a limb can hang below the bed.
BED_HEIGHT = 40


def sleep(hero: Hero) -> Clip[Figure]:
    """One breath in four frames. Her head is to the left and his to the right."""
    lying = _sprawled if hero.headlong else _curled
    frames = [
        moved(
            [*lying(hero, breath), flat(_snores(frame / 4, -34 if hero.headlong else 44))],
            y=-BED_HEIGHT,
        )
        for frame, breath in enumerate((0, 0.6, 1, 0.5))
    ]
    return Clip("sleep_right", frames, fps=2, feet=(0, -BED_HEIGHT))


def fidget(hero: Hero) -> Clip[Figure]:
    return _hop(hero) if hero.headlong else _check_list(hero)


def _sprawled(hero: Hero, breath: float) -> Figure:
    pose = Pose(
        View.SIDE,
        arms=(Arm(-12, 34, "open"), Arm(76 + 5 * breath, -62, "rest")),
        feet=(Foot(42, 0, -6), Foot(22, 56 + 5 * breath, -70)),
        face=Face("shut", "gasp" if breath > 0.55 else "oh", 2, 1),
        rise=-58 + 2 * breath,
        lean=-76 + 1.5 * breath,
        tilt=14 - 4 * breath,
        hunch=5,
        flounce=-0.4,
        sway=0.6,
    )
    return moved(hero.figure(pose), 40, scale=0.95)


def _curled(hero: Hero, breath: float) -> Figure:
    """On his knees, under his rucksack like a snail."""
    pose = Pose(
        View.SIDE,
        feet=(Foot(-43, 2, 100), Foot(-34, 3, 100)),
        face=Face("shut", "oh" if breath > 0.8 else "smile", 1, 1),
        rise=-37 + 3 * breath,
        lean=96 + 2 * breath,
        tilt=-36 - 3 * breath,
        hunch=6,
        sway=1,
    )
    pose = hero.aim(pose, 1, (84, -5), Arm())
    return moved(hero.figure(hero.aim(pose, 0, (76, -6), Arm(on_top=True))), -38, scale=0.95)


def _snores(phase: float, x: float) -> Svg:
    zed = "-5,-5! 5,-5! -5,5! 5,5!"
    snore = line(zed, darker(CREAM, 0.8), 4.4) + line(zed, CREAM, 2.4)
    ages = (phase / 2, (phase + 1) / 2)
    return "".join(place(snore, x + 16 * age, -104 - 50 * age, 0.6 + age, -12) for age in ages)


def _hop(hero: Hero) -> Clip[Figure]:
    """Up on one leg, a hop, a wobble each way, and a flourish."""
    keen, glee = Face("open", "ee", 1, -1, (0, 1)), Face("happy", "laugh", 2)
    alarm = Face("wide", "gasp", 4, 2)
    beats = (
        # The hips, the standing foot, the other, the lean, each arm's swing, and the face.
        (0, 0, 14, -2, 44, 44, keen),
        (-10, 0, 22, -3, 58, 58, keen),
        (14, 13, 46, -2, 100, 100, glee),
        (21, 27, 52, 0, 86, 86, glee),
        (-3, 0, 34, -10, 56, 116, alarm),
        (-3, 0, 22, 9, 120, 52, alarm),
        (0, 0, 0, 0, 64, 64, glee),
    )
    frames = []
    for rise, lift, tuck, lean, left, right, face in beats:
        pose = Pose(
            View.FRONT,
            arms=(Arm(left, 20, "open"), Arm(right, 20, "open")),
            feet=(Foot(4 * bool(tuck), lift, lift), Foot(tuck * 0.3 - lean, tuck, tuck)),
            face=face,
            rise=rise,
            lean=lean,
            tilt=-lean * 0.6,
            flounce=-0.9 if rise == 14 else 0.9 if rise in (21, -10) else 0.2,
            sway=-lean / 10,
        )
        frames.append(hero.figure(pose))
    return Clip("fidget", frames, 10, (0, 1, 2, 3, 2, 1, 2, 3, 2, 1, 4, 4, 5, 5, 4, 5, 0, 6, 6, 6))


def _check_list(hero: Hero) -> Clip[Figure]:
    """The list unrolls to his boots. He reads it, ticks it twice, and is content."""
    reading = Face("open", "wry", 0, 1.5, (-0.9, 1))
    beats = (
        # The paper's length, its ticks, where the pencil hand is, and the face.
        (10, 0, None, replace(reading, mouth="smile")),
        (52, 0, None, replace(reading, mouth="oh", brows=2)),
        (116, 0, None, Face("wide", "gasp", 4, 3, (-0.5, 1.5))),
        (108, 0, (-12, -106), reading),
        (110, 1, (-22, -114), reading),
        (110, 1, (-14, -98), reading),
        (110, 2, (-22, -104), replace(reading, mouth="smile")),
        (44, 2, None, Face("happy", "ee", 2)),
    )
    frames = []
    for length, ticks, writing, face in beats:
        pose = replace(hero.front, face=face, tilt=3 if face.eyes == "happy" else -7, lean=-2)
        pose = hero.aim(pose, 0, (-56, -129), Arm(hand="fist"))
        held = moved([props.checklist(length, ticks)], -46, -124)
        if writing:
            pose = hero.aim(pose, 1, writing, replace(GRASP, bend=-1))
            held.append(props.pencil(writing))
        frames.append(hero.figure(pose, held))
    return Clip("fidget", frames, order=(0, 0, 1, 2, 2, 2, 3, 4, 4, 5, 6, 6, 7, 7, 0, 0))
