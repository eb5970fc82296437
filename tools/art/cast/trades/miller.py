"""How Otto feels, when he can be bothered."""

from dataclasses import replace

from tools.art.cast.rig.moods import Mood, posed
from tools.art.cast.rig.part import Figure, flat
from tools.art.cast.rig.pose import Arm, Face, Pose
from tools.art.cast.rig.puppet import Puppet
from tools.art.cast.trades import wearing
from tools.art.kit import Clip
from tools.art.pieces.slapstick import rimmed_bubble


def _dozing(rest: Pose) -> Pose:
    return replace(rest.with_eyes("shut"), tilt=10, sway=1, hunch=3)


def _astonished(rest: Pose) -> Pose:
    """His hat tips back, and for once he stands up straight."""
    staring = replace(rest, face=Face("wide", "oh", brows=5), tilt=-1, sway=-1.2, flounce=-1.6)
    return staring.with_arm(1, Arm(62, 40, "open"))


def moods(puppet: Puppet, rest: Pose) -> list[Mood[Figure]]:
    happy = replace(rest, face=Face("happy", "ee", brows=3), tilt=-2, flounce=-1.6)
    return [
        posed("sleepy", _dozing(rest)).redrawn(lambda pose: _snoring(puppet, pose, 8)),
        posed("happy", happy, ("laugh", "ah")).redrawn(puppet.figure),
        posed("amazed", _astonished(rest), ("laugh", "ah")).redrawn(puppet.figure),
    ]


def _snoring(puppet: Puppet, pose: Pose, size: float) -> Figure:
    return wearing(puppet, pose, [flat(rimmed_bubble(37 + size, -25, size))])


def business(puppet: Puppet, rest: Pose) -> list[Clip[Figure]]:
    """He snores a bubble, and is woken when it bursts."""
    naps = [_snoring(puppet, _dozing(rest), size) for size in (8, 24)]
    drawings = [*naps, puppet.figure(_astonished(rest))]
    return [Clip("fidget_right", drawings, 3, (0, 0, 1, 0, 0, 1, 1, 1, 2, 2, 2))]
