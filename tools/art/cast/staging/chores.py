"""Winding the well, pumping the puffball and freeing the fireflies.

The distances here meet the rooms' things when the child stands on the map's mark.
"""

import math
from dataclasses import replace

from tools.art.cast.rig.aiming import fist, turned
from tools.art.cast.rig.feelings import drop
from tools.art.cast.rig.part import CREAM, Figure, flat, moved
from tools.art.cast.rig.pose import Arm, Face, Foot, Pose, View
from tools.art.cast.staging import props
from tools.art.cast.staging.hero import Hero
from tools.art.kit import Clip

# The end of the crank's grip goes this far above and below the axle, seen from `mark_crank`.
AXLE = (50, -136)
THROW = 25.4
# The puffball's spout from `mark_pump`, and the slope at which the bellows enter it.
SPOUT = (116, -32)
SLOPE = 25
# The bellows need room, so pumping frames are drawn this far back in the cell.
PUMP_SETBACK = 24
GAPES = (8, 14, 20, 22, 14, 7, 4, 4)


def wind(hero: Hero) -> Clip[Figure]:
    """One turn in eight frames, from the bottom: heave it up, then hang on it."""
    frames = []
    for frame in range(8):
        turn = math.tau * frame / 8
        high, heave = -math.cos(turn), math.sin(turn)
        if hero.headlong:
            face = Face("screwed", "grit", -1, -2) if 0 < frame < 4 else Face("open", "laugh", 2)
            kick = max(0, -heave)
            near = Foot(-14 - 12 * kick, 22 * kick, 18 + 16 * high + 40 * kick)
        else:
            face = Face("screwed", "grit", 0, 3) if 0 < frame < 4 else Face("open", "oh", 2, 3)
            near = Foot(-14, pitch=18 + 16 * high)
        pose = Pose(
            View.SIDE,
            feet=(near, Foot(6, pitch=max(0, 34 * high))),
            face=face,
            shift=1 + 5 * high,
            rise=-2 + 9 * high,
            lean=3 - 7 * high - 2 * heave,
            tilt=-12 - 9 * high,
            hunch=1 + 2 * high,
            sway=-0.4 * high,
            flounce=-heave * hero.verve * 0.8,
        )
        x, y = AXLE[0], AXLE[1] - THROW * high
        pose = hero.aim(pose, 1, (x + 4, y - 7), Arm(hand="fist"))
        pose = hero.aim(pose, 0, (x, y + 5))
        sweat = drop(-34 - 5 * frame, -72 - frame, 1, 120) if 1 < frame < 5 else ""
        frames.append(hero.figure(pose, signs="" if hero.headlong else sweat))
    # Four loops keep step with the winch's `wind`.
    return Clip("wind_right", frames, fps=13)


def pump(hero: Hero) -> Clip[Figure]:
    """Four frames of drawing breath and four of puffing. She puts her whole weight on it."""
    hinge = turned((-props.NOZZLE, 0), SLOPE, SPOUT)
    frames = []
    for frame, gape in enumerate(GAPES):
        full, puffing = (gape - 4) / 18, 3 < frame < 7
        face = Face("wide", "oh", 3, 0 if hero.headlong else 3, (0.6, 0.5))
        if puffing:
            face = Face("screwed", "grit", -1, -2 if hero.headlong else 3)
        elif hero.headlong:
            face = replace(face, mouth="laugh")
        kick = (1 - full) * hero.headlong * puffing
        pose = Pose(
            View.SIDE,
            feet=(Foot(-16 - 20 * kick, 34 * kick, 14 + 70 * kick), Foot(8)),
            face=face,
            shift=-9 + 6 * full,
            rise=-22 + 11 * full,
            lean=33 - 9 * full,
            tilt=-16 - 8 * full,
            hunch=4 * full,
            flounce=(1.1 if puffing else -0.5 * full) * hero.verve,
        )
        upper, lower = (turned((-props.HANDLE, 0), SLOPE + side, hinge) for side in (gape, -gape))
        pose = hero.aim(hero.aim(pose, 0, lower), 1, upper, Arm(hand="fist", on_top=True))
        held = moved(props.bellows(gape), *hinge, angle=SLOPE)
        if puffing:
            held.append(flat(props.rays(SPOUT, frame * 3, range(186, 240, 26), CREAM)))
        frames.append(moved(hero.figure(pose, held), -PUMP_SETBACK))
    # Three loops keep step with the puffball's `swell`.
    return Clip("pump_right", frames, fps=12, feet=(-PUMP_SETBACK, 0))


def release(hero: Hero) -> Clip[Figure]:
    """A fond look, a struggle with the lid, a pop, a dip, and up it goes."""
    fond = Face("open", "smile", 1, 2, (0.8, 1))
    strain = Face("screwed", "grit", -1, -2 if hero.headlong else 3)
    wonder = Face("starry", "laugh" if hero.headlong else "ah", 3, 1, (0.7, -1.2))
    beats = (
        # The jar's foot, the near hand, the lid's angle once off, the hips, the lean and the face.
        ((48, -92), (31, -104), None, 0, 0, fond),
        ((48, -86), (37, -128), None, -3, 3, fond),
        ((50, -76), (39, -118), None, -10, 7, strain),
        ((52, -96), (-62, -128), -50, 2, -7, Face("wide", "gasp", 4, 1, (0.8, 0.6))),
        ((52, -82), (-45, -90), -20, -12, 5, Face("happy", "ee", 2)),
        ((58, -128), (-52, -98), -30, -1, -3, wonder),
        ((53, -180), (-62, -114), -50, 8, -9, wonder),
        ((53, -173), (-58, -104), -40, 5, -7, wonder),
    )
    frames = []
    for frame, (base, hand, lid_angle, rise, lean, face) in enumerate(beats):
        toes = Foot(pitch=max(0, rise * 4.5))
        kicked = Foot(-20, 16, 70) if hero.headlong and frame > 5 else toes
        pose = Pose(View.SIDE, feet=(kicked, toes), face=face, rise=rise, lean=lean)
        pose = replace(pose, tilt=-14 if frame > 4 else 2, flounce=0.8 * (frame in (3, 7)))
        pose = hero.aim(pose, 1, (base[0] - 2, base[1] + 3), Arm(hand="open"))
        # The palm stays level under the jar, wherever the forearm points.
        under = pose.arms[1]
        pose = pose.with_arm(1, replace(under, wrist=100 + lean - under.swing - under.bend))
        pose = hero.aim(pose, 0, hand)
        # The last frame outlasts the swarm, which brings its own light to the jar.
        held = moved(props.jar(frame, empty=frame == len(beats) - 1), *base)
        if lid_angle is None:
            held.append(props.lid((base[0], base[1] - props.JAR_HEIGHT), -8 * (face is strain)))
        else:
            x, y = fist(hero.puppet, pose, 0)
            held.append(props.lid((x - 7, y - 2), lid_angle - 40))
        if frame == 3:
            mouth = (base[0], base[1] - props.JAR_HEIGHT)
            held.append(flat(props.rays(mouth, 10, range(110, 200, 35))))
        frames.append(hero.figure(pose, held))
    order = (0, 0, 0, 1, 2, 1, 2, 2, 3, 3, 4, 4, 5, 6, 6, 7)
    return Clip("release_right", frames, 10, order, holds=True)
