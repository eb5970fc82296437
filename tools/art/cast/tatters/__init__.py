"""Mr Tatters, a gentle, weary scarecrow: on stilts or in boots, with a cog or a real medal."""

import math
from dataclasses import replace
from functools import partial
from pathlib import Path

from tools.art.cast.rig import acting, clips
from tools.art.cast.rig.part import CREAM, Figure, inked, moved, skin
from tools.art.cast.rig.pose import Arm, Pose, View
from tools.art.cast.rig.puppet import Puppet
from tools.art.cast.rig.sheets import Medallion, save_portrait, save_sheet
from tools.art.cast.tatters.puppet import JOINTS, RED, SACK, THREAD, puppet
from tools.art.kit import Cell, Clip, Svg, line, place, polygon

CELL = Cell(250, 396, feet=(116, 388))
MEDALLION = Medallion("#a4d0ec", (3, -187), 1.38)
STILT_HEIGHT = 122
STANDING = Pose(View.SIDE, (Arm(-22, 20), Arm(22, 14)), rise=-1.5, tilt=4)
BALANCING = Pose(
    View.SIDE, (Arm(-62, 22, "open", turned=True), Arm(58, -14, "open")), rise=-3, tilt=4
)


def _stilt() -> Svg:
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
        skin(place(_stilt(), x - 9 + splay, -foot.lift, angle=lean - splay * 0.47), 2.5)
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


def _acts(rest: Pose, wobble: float) -> list[Clip[Pose]]:
    idle = [_teetering(rest, frame / 6, wobble) for frame in range(6)]
    talk = acting.talk(rest, Arm(52, 56, "open", wrist=-16))
    swaying = [_teetering(pose, frame / 6, wobble / 2) for frame, pose in enumerate(talk)]
    return [
        clips.idle([*idle, idle[0].with_eyes("shut")], 5, clips.blinking(len(idle), loops=3)),
        Clip("talk_right", swaying, fps=6),
        clips.reach(acting.reach(rest)),
        clips.cheer(acting.rejoice(rest), fps=9),
    ]


def build(assets: Path) -> None:
    sittings = puppet(booted=False, medal=False).portraits(STANDING)
    for booted in (False, True):
        for medal in (False, True):
            name = "tatters" + "_booted" * booted + "_medal" * medal
            scarecrow = puppet(booted=booted, medal=medal)
            if booted:
                film = scarecrow.film(_acts(STANDING, wobble=0.25))
            else:
                acts = _acts(BALANCING, wobble=1)
                film = [act.redrawn(partial(_on_stilts, scarecrow)) for act in acts]
            save_sheet(assets, name, CELL, film)
            save_portrait(assets, name, MEDALLION, sittings)
