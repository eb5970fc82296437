"""What Mumble feels and does. He tries to take up as little room as he can."""

from dataclasses import replace

from tools.art.cast.rig import clips
from tools.art.cast.rig.aiming import fist, on_head
from tools.art.cast.rig.moods import Mood, posed
from tools.art.cast.rig.part import INK, Figure, Part, inked
from tools.art.cast.rig.pose import Arm, Face, Foot, Pose
from tools.art.cast.rig.puppet import Puppet
from tools.art.kit import Clip, Svg, ellipse, line, place

WING = "#ffc840"


def moods(rest: Pose) -> list[Mood[Pose]]:
    beaming = replace(rest, face=Face("happy", "laugh", brows=3), tilt=-7, flounce=0.9)
    beaming = replace(beaming, arms=(Arm(6, 92, "fist"), Arm(20, 140, "fist", on_top=True)))
    fretting = Face(mouth="fret", worry=8, gaze=(-0.3, 0.8))
    timid = replace(rest, face=fretting, tilt=9, hunch=9, flounce=-1.8)
    timid = replace(timid, arms=(Arm(14, 66, "fist"), Arm(16, -78, "fist", on_top=True)))
    struck = replace(rest, face=Face("starry", "gasp", brows=7), tilt=-8, lean=-4, flounce=2)
    struck = struck.with_arm(1, Arm(96, 56, "open", length=1.05))
    return [
        posed("happy", beaming, ("ee", "ee")),
        posed("worried", timid, ("oh", "oh")),
        posed("amazed", struck, ("laugh", "laugh")),
    ]


def think(rest: Pose) -> Clip[Pose]:
    """He scratches his head."""
    puzzled = replace(rest, face=Face(mouth="wry", brows=1, worry=4, gaze=(0.2, -1)))
    poses = [
        replace(
            puzzled.with_arm(
                0, Arm(-148, -62 - 4 * scratch, wrist=-34 - 14 * scratch, length=1.08, on_top=True)
            ),
            tilt=5 + scratch,
            sway=scratch * 0.6,
        )
        for scratch in (-1, 1)
    ]
    return Clip("think_right", poses, 6, (0, 1) * 4)


def examine(puppet: Puppet, rest: Pose) -> list[Clip[Pose]]:
    """Something small is on his palm. The same pose offers it."""
    pose = rest.with_arm(1, Arm(44, 56, "open", wrist=-10))
    pose = replace(pose, face=Face("wide", "wry", brows=2, worry=3, gaze=(1, 0.7)), tilt=8, lean=3)
    x, y = fist(puppet, pose, 1)
    hands = [(x + 8, y - 32)] * 2
    return [
        clips.reach([pose], fps=1.5),
        Clip("examine_right", [pose], hands=hands),
        Clip("examine_talk_right", [pose, pose.with_mouth("oh")], 5, hands=hands),
    ]


def roar(rest: Pose) -> Clip[Pose]:
    """A terrible breath in, claws up, and then the smallest mouth that he has."""
    claws = (Arm(-118, -52, "open", turned=True), Arm(108, 48, "open", length=1.1))
    rearing = replace(rest, arms=claws, face=Face("screwed", "grit", brows=-3, worry=-7))
    rearing = replace(rearing, breath=9, rise=5, lean=-8, tilt=-10, hunch=8, flounce=2)
    paws = (Arm(20, 96, wrist=-70), Arm(44, 84, wrist=-70))
    peep = replace(rest, arms=paws, face=Face("wide", "oh", worry=6), lean=7, rise=-5, flounce=-1.8)
    return Clip("roar_right", [rearing, peep], 5, (0,) * 6 + (1,) * 5)


def giggle(rest: Pose) -> Clip[Pose]:
    poses = [
        replace(
            rest,
            arms=(Arm(-14, 84, "open"), Arm(24, -70, "open", on_top=True)),
            face=Face("screwed", "laugh", brows=4, worry=3),
            feet=(Foot(), Foot(8, 8 + 8 * heave, -20)),
            lean=-5 * heave,
            tilt=-8 * heave - 3,
            flounce=1.4 * heave,
        )
        for heave in (1, -1)
    ]
    return Clip("giggle_right", poses, 8, (0, 1) * 5)


def fidget(puppet: Puppet, rest: Pose) -> Clip[Figure]:
    """A butterfly settles on his nose, and he dares not move."""
    pose = replace(rest, face=Face("wide", "oh", brows=4, gaze=(1, 0.3)), tilt=-4, flounce=1)
    x, y = on_head(puppet, pose, 58, -40)
    still = puppet.figure(pose)
    figures = [[*still, Part(place(_butterfly(spread), x, y), form=0)] for spread in (1, 0.4)]
    return Clip("fidget_right", figures, 6, (0, 1, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 0, 1))


def _butterfly(spread: float) -> Svg:
    wings = "".join(
        ellipse(side * across * spread, y, radius * spread, radius, WING)
        for side in (-1, 1)
        for across, y, radius in ((11, -20, 10), (8, -7, 6.5))
    )
    spots = "".join(ellipse(side * 12 * spread, -21, 4 * spread, 4, "#e85070") for side in (-1, 1))
    return (
        inked(wings, WING, spots)
        + line("0,0 0,-20", INK, 3.4)
        + line("-4,-31 0,-21! 4,-31", INK, 1)
    )
