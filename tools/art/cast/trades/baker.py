"""How Mrs Crumb feels, rolls her dough, and tests it."""

from dataclasses import replace

from tools.art.cast.rig.feelings import drop
from tools.art.cast.rig.moods import Mood, posed
from tools.art.cast.rig.motion import wielding
from tools.art.cast.rig.part import CREAM, INK, Figure, Part, flat, inked
from tools.art.cast.rig.pose import Arm, Face, Pose
from tools.art.cast.rig.puppet import Puppet
from tools.art.cast.trades import wearing
from tools.art.kit import Clip, Jitter, ellipse, limb, line, place
from tools.art.pieces.critters import eyes
from tools.art.pieces.furnishings import flame, heart

BEECH = "#e8b878"
SOOT = "#40303c"


def moods(puppet: Puppet, rest: Pose) -> list[Mood[Figure]]:
    happy = replace(rest, face=Face("happy", "ee", brows=3), tilt=-4, flounce=0.5)
    worried = replace(rest, face=Face("wide", "fret", 2, 5), tilt=1, hunch=4, flounce=1.6)
    singed = replace(rest, face=Face("wide", "oh"), tilt=-2, flounce=2)
    sweat = [flat(drop(-26, -52, 1.3, -30) + drop(46, -54, 1, 30))]
    return [
        posed("happy", happy.with_arm(1, Arm(76, 36, "open")), ("laugh", "ah")).redrawn(
            puppet.figure
        ),
        posed("worried", worried.with_arm(1, Arm(84, 70, "open")), ("wail", "oh")).redrawn(
            lambda pose: wearing(puppet, pose, sweat)
        ),
        posed("singed", singed, ("laugh", "ah")).redrawn(
            lambda pose: wearing(puppet, pose, _scorching(pose))
        ),
    ]


def _scorching(pose: Pose) -> Figure:
    """Soot up to the hat, which burns like a birthday candle."""
    jitter = Jitter("soot")
    smudges = ((4, -38), (24, -40), (44, -28), (4, -16), (12, -66), (14, -84), (-12, -88))
    soot = "".join(
        ellipse(x + jitter.spread(7), y + jitter.spread(5), jitter.uniform(7, 13), 8, SOOT, 0.2)
        for x, y in smudges
        for _ in range(7)
    )
    stare = eyes(16, -36, 8.4)
    if pose.face.eyes == "shut":
        stare = line("0,-35 13,-35", CREAM, 2) + line("20,-35 33,-35", CREAM, 2)
    return [flat(soot + stare + place(flame(0.2), 30, -88, 0.55, 20))]


def business(puppet: Puppet, rest: Pose, stirring: list[Pose]) -> list[Clip[Figure]]:
    return [
        Clip("stir_right", [*map(puppet.figure, stirring)], 16),
        Clip("roll_right", _whacks(puppet, rest), 9, (0, 0, 0, 1, 1) * 2),
        Clip("fidget_right", _tastes(puppet, rest), 4, (0, 0, 0, 1, 1, 1, 1)),
    ]


def _whacks(puppet: Puppet, rest: Pose) -> list[Figure]:
    """She does not so much roll the dough as beat it."""
    pin = (
        limb("0,6,6 0,-14,6", BEECH)
        + line("0,-20 0,-62", BEECH, 16)
        + line("0,-66 0,-78", BEECH, 6)
    )
    held = [Part(inked(limb("0,-16,17 0,-66,17", BEECH), BEECH) + pin, 4)]
    raised = replace(rest, face=Face("open", "grit", 1, -3), lean=-6, flounce=-0.6)
    landed = replace(rest, face=Face("screwed", "laugh"), lean=7, rise=3, flounce=1.6)
    return [
        wielding(puppet, raised.with_arm(1, Arm(112, 36, "fist", length=1.2)), held, 2),
        wielding(puppet, landed.with_arm(1, Arm(112, 8, "fist", length=1.1)), held, 88),
    ]


def _tastes(puppet: Puppet, rest: Pose) -> list[Figure]:
    """A look round, a finger in the mixture, and bliss."""
    sly = replace(rest, face=Face("open", "oh", 3, gaze=(-2, 0)), tilt=4)
    bliss = replace(rest, face=Face("happy", "smile", 3), tilt=-12, flounce=0.9)
    dollop = ellipse(30, -9, 6, 4, "#fcdc88") + line("22,-13 25,-10", INK, 0.6)
    love = place(heart(0, 0), 56, -66, 1.1, 14) + place(heart(0, 0), 72, -50, 0.7, 26)
    return [
        puppet.figure(sly.with_arm(1, Arm(76, -70, "point", length=0.7, on_top=True))),
        wearing(
            puppet,
            bliss.with_arm(1, Arm(110, 112, "point", length=0.6, on_top=True)),
            [flat(dollop + love)],
        ),
    ]
