"""Mayor Honk, a small, pompous goose beneath a very large hat."""

import math
from dataclasses import replace
from functools import partial
from pathlib import Path

from tools.art.cast.mayor.puppet import PUPPET, REST, head
from tools.art.cast.rig import gait
from tools.art.cast.rig.aiming import on_head
from tools.art.cast.rig.feelings import drop
from tools.art.cast.rig.moods import Mood, mood_clips, posed, save_mood_portraits
from tools.art.cast.rig.part import CREAM, Figure, flat, inked, moved
from tools.art.cast.rig.pose import Arm, Face, Foot, Pose
from tools.art.cast.rig.sheets import Medallion, save_portrait, save_sheet
from tools.art.cast.villagers import Manner, repertoire
from tools.art.kit import Cell, Clip, limb, place

__all__ = ["PUPPET", "REST", "build"]

# She is drawn large, for her portrait's sake. Hat and all, she is shorter than a child.
SIZE = 0.72
STRIDE = 64
RESTING = (0, 0, 0, 1, 2, 2, 2, 1, 0, 3, 0, 0, 1, 2, 2, 2, 1, 0)
PREENING = (0, 1, 2, 3, 4, 4, 3, 4, 4, 2, 1, 0)
MANNER = Manner(
    idle=5, talk=7, reach=7, cheer=11, idle_order=(*RESTING, *(4 + n for n in PREENING))
)
CELL = Cell(290, 260, feet=(110, 252))
MEDALLION = Medallion("#8cd0b8", (24, -197), 1.14)
WINGS_UP = (Arm(-120, -30, "open"), Arm(120, 30, "open"))
SCOWL = Face(mouth="wry", brows=-1, worry=-5)


def _figure(pose: Pose, hat_lift: float = 0, wilt: float = 0) -> Figure:
    return replace(PUPPET, head=partial(head, hat_lift=hat_lift, wilt=wilt)).figure(pose)


def _preening() -> list[Pose]:
    """Eyes shut and bill aloft, she swells with importance and misses the worm."""
    beats = ((0.3, 0, 0.4), (0.7, 0, 0.7), (1, 0.5, -0.3), (1, 1, 0.3), (1, 1.15, -0.2))
    return [
        replace(
            REST.with_eyes("shut" if pride > 0.5 else "open"),
            breath=4 * pride,
            lean=-4 * pride,
            tilt=REST.tilt - 6 * pride,
            sway=worm,
            flounce=wobble,
        )
        for pride, worm, wobble in beats
    ]


def _waddle() -> Clip[Figure]:
    """The worm rides in front, and keeps a look-out."""
    steps = []
    for frame, pose in enumerate(gait.walk(REST, STRIDE)):
        rock = math.sin(math.tau * frame / 4)
        rocked = replace(pose, arms=REST.arms, lean=4 * rock - 2, tilt=-5 - 5 * rock)
        steps.append(replace(rocked, sway=0.9 + 0.2 * rock))
    return Clip("walk_right", steps).redrawn(_figure)


def _honk() -> Clip[Figure]:
    """Her hat stays where her head was."""
    drawn_back = replace(REST, face=replace(SCOWL, eyes="screwed"), lean=-10, tilt=-12, breath=5)
    blast = replace(
        REST, face=Face("screwed", "laugh", worry=-5), arms=WINGS_UP, lean=16, tilt=2, flounce=-2
    )
    blasts = []
    for size in (1, 1.4):
        wave = inked(limb("-8,-20,1 2,0,6 -8,20,1", CREAM), CREAM)
        waves = "".join(place(wave, 22 * size * n, 0, 0.5 + 0.4 * n * size) for n in range(3))
        noise = flat(place(waves, *on_head(PUPPET, blast, 74, -54)))
        blasts.append([*_figure(blast, hat_lift=14 * size), noise])
    return Clip("honk_right", [_figure(drawn_back), *blasts], 10, (0, 0, 0, 1, 2, 1, 2, 1))


def _doff() -> Clip[Figure]:
    """She keeps valuables under her hat."""
    pose = replace(REST, face=Face("wide", brows=3, gaze=(0, -1)), arms=(REST.arms[0], WINGS_UP[1]))
    x, y = on_head(PUPPET, pose, 2, -116)
    drawings = [_figure(pose, hat_lift=lift) for lift in (24, 54)]
    return Clip("doff_right", drawings, 10, holds=True, hands=[(x * SIZE, y * SIZE)] * 2)


def _throw() -> Clip[Figure]:
    beats = ((Arm(-150, -30, "open"), -12), (Arm(130, 10, "open"), 12))
    poses = [replace(REST.with_arm(0, wing), face=SCOWL, lean=lean) for wing, lean in beats]
    return Clip("throw_right", poses, 8, (0, 0, 0, 1, 1, 1)).redrawn(_figure)


def _tearful(pose: Pose) -> Figure:
    return [*_figure(pose, wilt=1), flat(drop(*on_head(PUPPET, pose, -4, -54), 1.3))]


def _moods() -> list[Mood[Figure]]:
    cross = replace(REST, face=SCOWL, arms=(Arm(-70, 100), REST.arms[1]), lean=3, tilt=2, flounce=1)
    happy = replace(
        REST.with_arm(0, Arm(30, 90, "open")), face=Face("happy", "ee", 3), breath=4, sway=1
    )
    frightened = replace(
        REST,
        face=Face("wide", "laugh", brows=4, worry=5),
        arms=WINGS_UP,
        feet=(Foot(), Foot(8, 12, -20)),
        lean=-4,
        sway=1.2,
    )
    sad = replace(
        REST, face=Face("open", "wry", worry=5, gaze=(0, -1)), arms=(Arm(-10, -10), REST.arms[1])
    )
    return [
        posed("cross", cross).redrawn(_figure),
        posed("happy", happy).redrawn(_figure),
        posed("frightened", frightened, ("eh", "oh")).redrawn(partial(_figure, hat_lift=12)),
        posed("sad", sad, ("eh", "oh")).redrawn(_tearful),
    ]


def build(assets: Path) -> None:
    moods = _moods()
    film = PUPPET.film(repertoire(REST, _preening(), Arm(72, 50, "open"), MANNER))
    film += [Clip("fidget_right", _preening(), MANNER.idle, PREENING).redrawn(_figure)]
    film += [_waddle(), _honk(), _doff(), _throw(), *mood_clips(moods)]
    save_sheet(assets, "mayor", CELL, [each.redrawn(partial(moved, scale=SIZE)) for each in film])
    save_portrait(assets, "mayor", MEDALLION, PUPPET.portraits(REST))
    save_mood_portraits(assets, "mayor", MEDALLION, moods)
