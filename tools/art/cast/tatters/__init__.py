"""Mr Tatters, a gentle, weary scarecrow: on stilts or in boots, with a cog or a real medal."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from tools.art.cast.rig import acting, clips
from tools.art.cast.rig.aiming import on_head
from tools.art.cast.rig.feelings import drop
from tools.art.cast.rig.moods import Mood, mood_clips, posed, save_mood_portraits
from tools.art.cast.rig.part import CREAM, Figure, flat, inked, moved, skin
from tools.art.cast.rig.pose import Arm, Face, Foot, Pose, View
from tools.art.cast.rig.puppet import Puppet
from tools.art.cast.rig.sheets import Medallion, save_portrait, save_sheet
from tools.art.cast.tatters.puppet import JOINTS, RED, SACK, THREAD, puppet
from tools.art.kit import Cell, Clip, Svg, line, place, polygon

CELL = Cell(310, 410, feet=(150, 400))
MEDALLION = Medallion("#a4d0ec", (3, -187), 1.38)
STILT_HEIGHT = 122
PANIC = Face("wide", "wail", brows=3, worry=5)
STANDING = Pose(View.SIDE, (Arm(-22, 20), Arm(22, 14)), rise=-1.5, tilt=4)
BALANCING = Pose(
    View.SIDE, (Arm(-62, 22, "open", turned=True), Arm(58, -14, "open")), rise=-3, tilt=4
)


def stilt() -> Svg:
    """It stands on the origin, and goes on up past the step to be tied to his shin."""
    top = -STILT_HEIGHT - 34
    pole = polygon([(-4.4, 0), (-5, top), (5, top), (4.4, 0)], CREAM)
    stripes = "".join(line([(-8, y + 3), (8, y - 3)], RED, 10) for y in range(-6, top, -22))
    step = place(inked(polygon("0,0 24,0 24,4 4,18", "#b07c48"), THREAD), 0, -STILT_HEIGHT)
    binding = "".join(line([(-5, top + y), (12, top + y + 1)], SACK, 2.4) for y in (8, 12))
    return step + inked(pole, RED, stripes) + binding


def _on_stilts(scarecrow: Puppet, pose: Pose) -> Figure:
    """The stilts' tips stay put while he sways above them, unless he lifts a foot."""
    sway = 9 * pose.sway
    lean = math.degrees(math.atan2(sway, STILT_HEIGHT))
    feet = tuple(replace(foot, x=0, pitch=0) for foot in pose.feet)
    stilts = [
        skin(place(stilt(), x - 9 + splay, -foot.lift, angle=lean - splay * 0.47), 2.5)
        for x, foot, splay in zip(JOINTS.stance, feet, (-8, 8), strict=True)
    ]
    rider = scarecrow.figure(replace(pose, feet=(feet[0], feet[1]), shift=pose.shift + sway / 3))
    return stilts + moved(rider, sway, -STILT_HEIGHT)


def _teetering(pose: Pose, phase: float, wobble: float) -> Pose:
    """His body and arms swing against the stilts."""
    sway, (near, far) = wobble * math.sin(math.tau * phase), pose.arms
    late = wobble * math.sin(math.tau * (phase - 0.15))
    arms = (replace(near, swing=near.swing + 14 * late), replace(far, swing=far.swing + 14 * late))
    return replace(pose, sway=sway, arms=arms, lean=pose.lean - 4 * late, tilt=pose.tilt + 3 * late)


def _flailing(rest: Pose) -> list[Pose]:
    """Over backwards, upright, and over forwards, with his arms going like a windmill."""
    return [
        replace(
            rest,
            face=PANIC,
            arms=(Arm(-110 + 50 * way, -30, "open", turned=True), Arm(110 + 50 * way, 20, "open")),
            feet=(Foot(lift=12 * max(0, way)), Foot(lift=12 * max(0, -way))),
            sway=2.2 * way,
            lean=12 * way,
            flounce=2.5 - way,
        )
        for way in (-1, 0, 1)
    ]


def _admiring(rest: Pose) -> list[Pose]:
    """He holds out one boot, and then the other."""
    pleased = replace(rest, face=Face("happy", brows=2), tilt=16, lean=-5)
    shown = Foot(26, 16, -36)
    return [
        replace(pleased, feet=feet) for feet in ((Foot(), shown), (replace(shown, x=46), Foot()))
    ]


def _moods(rest: Pose) -> list[Mood[Pose]]:
    hands_up = (Arm(-50, -110, "open", turned=True), Arm(56, 100, "open"))
    hugging = (Arm(20, 110, "fist"), Arm(10, 130, "fist"))
    glum = Face(mouth="wry", brows=-1, worry=6)
    return [
        posed("happy", replace(rest, face=acting.DELIGHT, arms=hands_up, tilt=-7), ("ee", "ah")),
        posed(
            "frightened",
            replace(rest, face=PANIC, arms=hugging, hunch=7, flounce=2),
            ("oh", "fret"),
        ),
        posed(
            "sad", replace(rest, face=glum, arms=(Arm(4), Arm(-2)), lean=7, tilt=13), ("oh", "eh")
        ),
    ]


def _acts(*, booted: bool) -> list[Clip[Pose]]:
    """Every drawing is paid for in four costumes, so each act has as few as will do."""
    rest, wobble = (STANDING, 0.25) if booted else (BALANCING, 1)
    idle = [_teetering(rest, frame / 6, wobble) for frame in range(6)]
    talk = acting.talk(rest, Arm(52, 56, "open", wrist=-16))[:4]
    swaying = [_teetering(pose, frame / 6, wobble / 2) for frame, pose in enumerate(talk)]
    flail = Clip("flail_right", _flailing(rest), 9, (1, 0, 0, 1, 2, 2) * 2)
    admire = Clip("fidget_right", _admiring(rest), 2, (0, 0, 1, 1, 0))
    moods = [mood.with_one_mouth() for mood in _moods(rest)]
    return [
        clips.idle([*idle, idle[0].with_eyes("shut")], 5, clips.blinking(len(idle), loops=3)),
        Clip("talk_right", swaying, 6, (0, 1, 2, 3, 2, 1)),
        Clip("cheer_right", acting.rejoice(rest)[:4], 10, (0, 1, 2, 3, 2, 1) * 2),
        flail,
        admire if booted else replace(flail, name="fidget_right"),
        *mood_clips(moods),
    ]


def _sitting(scarecrow: Puppet, pose: Pose) -> Figure:
    """He sits up straight for it. Close to, a tear shows."""
    pose = replace(pose, lean=0, tilt=pose.tilt / 2)
    tear = flat(drop(*on_head(scarecrow, pose, -6, -19), 1.3))
    return scarecrow.figure(pose) + ([tear] if pose.face.brows < 0 else [])


def build(assets: Path) -> None:
    for booted in (False, True):
        for medal in (False, True):
            scarecrow = puppet(booted=booted, medal=medal)
            draw: Callable[[Pose], Figure] = (
                scarecrow.figure if booted else partial(_on_stilts, scarecrow)
            )
            name = "tatters" + "_booted" * booted + "_medal" * medal
            save_sheet(assets, name, CELL, [act.redrawn(draw) for act in _acts(booted=booted)])
    # No costume shows above the shoulders, so they all share these.
    sitter = puppet(booted=False, medal=False)
    save_portrait(assets, "tatters", MEDALLION, sitter.portraits(STANDING))
    moods = [mood.redrawn(partial(_sitting, sitter)) for mood in _moods(STANDING)]
    save_mood_portraits(assets, "tatters", MEDALLION, moods)
