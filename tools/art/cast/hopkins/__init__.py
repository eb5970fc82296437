"""Hopkins, a lanky hare who is late with the post and losing some of it."""

from dataclasses import replace
from pathlib import Path

from tools.art.cast.hopkins.puppet import BLUE_PAPER, FUR, PALE, PUPPET, RED, REST, letter
from tools.art.cast.rig import acting, clips, gait
from tools.art.cast.rig.aiming import fist, on_body
from tools.art.cast.rig.moods import Mood, mood_clips, posed, save_mood_portraits
from tools.art.cast.rig.part import CREAM, Figure, Part, flat, inked
from tools.art.cast.rig.pose import Arm, Face, Foot, Pose
from tools.art.cast.rig.sheets import Medallion, save_portrait, save_sheet
from tools.art.kit import Cell, Clip, Svg, ellipse, fade, line, place, rectangle, ring
from tools.art.pieces.basics import strokes

__all__ = ["PUPPET", "REST", "build"]

STRIDE = 124
RESTING = (0, 0, 1, 2, 2, 1, 0, 0, 1, 2, 2, 1, 0, 3, 0, 1, 2, 2, 1, 0)
THUMPING = (0, 1, 0, 1, 0, 1, 2, 3, 4, 5)
CELL = Cell(330, 340, feet=(150, 330))
MEDALLION = Medallion("#a4d4e4", (16, -203), 1.25)
CONSULTING = Arm(44, 40, "fist", length=1.1)
AGHAST = Face("wide", "oh", brows=2, worry=4, gaze=(0.3, 1))
# Where a letter is on each frame of its way from the satchel to the ground, and its angle.
FLUTTER = (
    (-50, -104, -40),
    (-66, -96, -75),
    (-74, -74, -20),
    (-60, -54, 22),
    (-72, -32, -18),
    (-60, -14, 10),
)
# The width, height and wrapping of each parcel, from the bottom of the heap.
PARCELS = ((58, 34, BLUE_PAPER), (44, 32, FUR), (52, 24, RED), (34, 30, "#48c098"))


def _thumping() -> list[Figure]:
    """He consults his watch and drums his foot, which shakes a letter loose."""
    poses = [
        replace(
            REST.with_arm(0, CONSULTING),
            feet=(Foot(), Foot(pitch=-34 * raised)),
            face=AGHAST if frame > 1 else replace(AGHAST, mouth="wry"),
            tilt=5,
            flounce=0.7 - 1.1 * raised,
        )
        for frame, raised in enumerate((1, 0) * 3)
    ]
    return [
        [*PUPPET.figure(pose), flat(letter(*at))] for pose, at in zip(poses, FLUTTER, strict=True)
    ]


def _pacing() -> Clip[Figure]:
    """With his eyes on his watch."""
    steps = []
    for pose in gait.walk(REST, STRIDE):
        # His feet stand wide apart, and must draw in further than a child's.
        near, far = pose.feet
        feet = (replace(near, x=near.x + 12), replace(far, x=far.x - 22))
        fretting = replace(pose, feet=feet, face=replace(AGHAST, mouth="wry"), lean=9, tilt=2)
        steps.append(fretting.with_arm(0, CONSULTING))
    return Clip("walk_right", steps).redrawn(PUPPET.figure)


def _heap(lean: float) -> Svg:
    heap = ""
    for width, height, paper in reversed(PARCELS):
        string = strokes(
            ([(0, 0), (0, -height)], [(-width, -height / 2), (width, -height / 2)]), CREAM, 2.4
        )
        box = inked(rectangle(-width / 2, -height, width, height, paper), paper, string)
        heap = box + place(heap, lean / 2, -height, angle=lean)
    return heap


def _laden(pose: Pose, lean: float) -> Figure:
    pose = pose.with_arm(1, Arm(62 + pose.lean, 30, "open", length=1.2))
    x, y = fist(PUPPET, pose, 1)
    return [*PUPPET.figure(pose), Part(place(_heap(lean), x + 8, y - 4))]


def _dashing(spin: int, *, laden: bool) -> Figure:
    """His legs are a wheel."""
    feet = (
        (Foot(70, 34, -50), Foot(-76, 30, 80)) if spin else (Foot(-30, 10, 60), Foot(26, 50, -10))
    )
    pose = replace(
        REST, face=Face("squint", "ee"), feet=feet, lean=20, tilt=-20, rise=-8, flounce=4 + spin
    )
    x, y = on_body(PUPPET, pose, 0, 36)
    blur = ellipse(x, y, 66, 42, PALE, 0.6) + "".join(
        ring(x, y, 66 - inset, 42 - inset, FUR, 4, dashes="70 34", angle=180 * spin)
        for inset in (0, 13)
    )
    dust = "".join(
        ellipse(-84 - 20 * n, -14 - 9 * ((n + spin) % 2), 19 - 3 * n, 13 - 2 * n, CREAM)
        for n in range(3)
    )
    streaks = "".join(
        line([(-130 + 14 * spin, level), (-66, level)], CREAM, 3) for level in (-100, -126, -152)
    )
    hare = _laden(pose, -5 - 3 * spin) if laden else PUPPET.figure(pose)
    return [flat(fade(blur + dust + streaks, 0.9)), *hare]


def _moods() -> list[Mood[Figure]]:
    flung = (Arm(-70, -50, "fist"), Arm(80, 50, "open"))
    happy = replace(
        REST, face=Face("happy", "laugh", 3), arms=(Arm(-30, 110, "fist"), flung[1]), flounce=1
    )
    amazed = replace(REST, face=Face("wide", "laugh", 5, 1), arms=flung, lean=-2, flounce=3.4)
    glum = Face("open", "wry", worry=6, gaze=(0, 0.9))
    sad = replace(
        REST, face=glum, arms=(Arm(6, 6, "fist"), Arm(4, 4)), lean=6, tilt=3, flounce=-3.4
    )
    moods = (
        posed("happy", happy, ("ee", "ah")),
        posed("amazed", amazed, ("oh", "eh")),
        posed("sad", sad),
    )
    return [mood.redrawn(PUPPET.figure) for mood in moods]


def build(assets: Path) -> None:
    moods, thumping = _moods(), _thumping()
    resting = [*map(PUPPET.figure, acting.idle(REST)), *thumping]
    teetering = [
        _laden(replace(REST, face=replace(AGHAST, gaze=(0.6, -1))), lean) for lean in (-4, 5)
    ]
    usual = [
        clips.talk(acting.talk(REST, Arm(58, 70, "open", wrist=-16)), 10),
        clips.reach(acting.reach(REST, stoop=6), 9),
        clips.cheer(acting.rejoice(REST), 12),
    ]
    film = [
        clips.idle(resting, 8, (*RESTING, *(4 + n for n in THUMPING))),
        *PUPPET.film(usual),
        Clip("fidget_right", thumping, 8, THUMPING),
        _pacing(),
        Clip("laden_right", teetering, 5),
        Clip("deliver_right", [_dashing(spin, laden=True) for spin in (0, 1)], 14),
        Clip("dash_right", [_dashing(spin, laden=False) for spin in (0, 1)], 14),
        *mood_clips(moods),
    ]
    save_sheet(assets, "hopkins", CELL, film)
    save_portrait(assets, "hopkins", MEDALLION, PUPPET.portraits(REST))
    save_mood_portraits(assets, "hopkins", MEDALLION, moods)
