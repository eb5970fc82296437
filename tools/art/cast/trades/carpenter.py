"""How Bodger feels, paces his yard, and cuts wood."""

from dataclasses import replace

from tools.art.cast.rig import gait
from tools.art.cast.rig.feelings import drop
from tools.art.cast.rig.moods import Mood, posed
from tools.art.cast.rig.part import CREAM, Figure, Part, flat, inked
from tools.art.cast.rig.pose import Arm, Face, Pose
from tools.art.cast.rig.puppet import Puppet
from tools.art.cast.trades import wearing
from tools.art.kit import Clip, Jitter, blob, ellipse, leaf, limb, place
from tools.art.pieces.basics import SCARLET, striped
from tools.art.pieces.millwork import HEARTWOOD
from tools.art.pieces.slapstick import billow, goldfish

STRIDE = 84
WEED = "#48984c"


def moods(puppet: Puppet, rest: Pose) -> list[Mood[Figure]]:
    cross = replace(rest, face=Face("open", "wry", -4, -6), hunch=4, flounce=1.3)
    happy = replace(rest, face=Face("happy", "ee", 3), tilt=-2, breath=2)
    soggy = replace(rest, arms=(Arm(-12, 4), Arm(14, 4)), face=Face("open", "wry", -4, 2), hunch=3)
    steam = place(billow(9, CREAM, "#b8b0c8"), -34, -76) + place(
        billow(7, CREAM, "#b8b0c8"), 52, -64
    )
    fuming = [flat(ellipse(-6, -22, 15, 10, SCARLET, 0.45) + steam)]
    return [
        posed("cross", cross.with_arm(1, Arm(70, 84, "fist")), ("laugh", "oh")).redrawn(
            lambda pose: wearing(puppet, pose, fuming)
        ),
        posed("happy", happy, ("laugh", "ah")).redrawn(puppet.figure),
        posed("soggy", soggy).redrawn(lambda pose: wearing(puppet, pose, _pond())),
    ]


def _pond() -> Figure:
    """What is left on his head when the water has run off."""
    weed = "".join(
        limb([(x * 0.5, -75, 9), (x, -66, 8), (x - 4, end - 12, 6), (x, end, 2)], WEED)
        for x, end in ((-30, -14), (-14, -34), (44, -38))
    )
    weed += blob("-26,-68 -8,-78 22,-80 42,-70 10,-66", WEED)
    drips = "".join(drop(x, y, 1.3) for x, y in ((-32, -2), (-16, -22), (52, -2), (20, 20)))
    return [Part(inked(weed, WEED), 2), Part(place(goldfish(), 8, -86, 1.1, 8), 2), flat(drips)]


def business(puppet: Puppet, rest: Pose) -> list[Clip[Figure]]:
    """He paces with one fist on his hip, and eats a pole like corn on the cob."""
    pacing = [_pacing(rest, pose) for pose in gait.walk(rest, STRIDE)]
    bites = [_gnawing(puppet, rest, bite) for bite in (-1, 1)]
    return [
        Clip("walk_right", [*map(puppet.figure, pacing)]),
        Clip("gnaw_right", bites, 12, (0, 1) * 8),
    ]


def _pacing(rest: Pose, step: Pose) -> Pose:
    """He stands with his feet far apart, and must draw them in to walk."""
    near, far = step.feet
    feet = (replace(near, x=near.x + 13), replace(far, x=far.x - 13))
    return replace(step, arms=(rest.arms[0], Arm(58, 52, "fist")), feet=feet, lean=3)


def _gnawing(puppet: Puppet, rest: Pose, bite: int) -> Figure:
    arms = (Arm(62, 92, "fist", on_top=True), Arm(96, 40, "fist"))
    face = Face("screwed", "ah" if bite > 0 else "ee", worry=-4)
    pose = replace(rest, arms=arms, face=face, tilt=4 * bite, flounce=0.7 + 0.7 * bite)
    outline = limb("-86,0,12 86,0,12", SCARLET)
    pole = inked(outline, SCARLET) + striped(outline, (SCARLET, CREAM), 11, 60)
    jitter = Jitter("chips", bite)
    chips = "".join(
        leaf(x, jitter.uniform(-70, 34), 14, jitter.spread(180), HEARTWOOD)
        for x in range(60, 112, 5)
    )
    return wearing(puppet, pose, [Part(place(pole, 30 + 9 * bite, 6), 3), flat(chips)])
