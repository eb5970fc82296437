"""What Granny feels and does. Each deed takes her puppet, in whichever costume does it."""

from dataclasses import replace

from tools.art.cast.rig import clips
from tools.art.cast.rig.aiming import aimed, fist, on_head
from tools.art.cast.rig.feelings import drop
from tools.art.cast.rig.moods import Mood, posed
from tools.art.cast.rig.part import CREAM, Figure, Part, flat, inked
from tools.art.cast.rig.pose import Arm, Face, Foot, Pose
from tools.art.cast.rig.puppet import Puppet
from tools.art.kit import Clip, Svg, limb, line, place
from tools.art.pieces.basics import striped
from tools.art.pieces.belongings import crank, wooden_spoon
from tools.art.rooms.cottage.cooking import SOUP
from tools.art.rooms.cottage.furniture import WOOLS

GRASP = Arm(0, 40, "fist", on_top=True)
PAW = Arm(0, 40, "open", on_top=True)
ASTONISHED = Face("wide", "gasp", brows=6)


def moods(rest: Pose) -> list[Mood[Pose]]:
    clasped = (Arm(18, 104, "fist"), Arm(22, 150, "fist", on_top=True))
    flung = (Arm(-70, -70, "open", turned=True), Arm(74, 62, "open"))
    wagging = (Arm(-52, 104, "fist"), Arm(70, 84, "point", on_top=True))
    beaming, scolding = Face("happy", "laugh", brows=3), Face(mouth="fret", brows=-2, worry=-6)
    return [
        posed("happy", replace(rest, arms=clasped, face=beaming, tilt=-9), ("smile", "smile")),
        posed(
            "amazed",
            replace(rest, arms=flung, face=ASTONISHED, lean=-5, tilt=-6, flounce=3),
            ("oh", "oh"),
        ),
        posed(
            "cross", replace(rest, arms=wagging, face=scolding, lean=5, tilt=4), ("wail", "wail")
        ),
    ]


def offer(puppet: Puppet, rest: Pose) -> list[Clip[Figure]]:
    pose = replace(rest.with_arm(1, Arm(62, 26, "open")), lean=4, tilt=-4)
    figures = [puppet.figure(pose), puppet.figure(pose.with_mouth("ah"))]
    x, y = fist(puppet, pose, 1)
    hands = [(x + 6, y - 20)] * 2
    return [
        clips.reach(figures[:1], fps=1.5),
        Clip("offer_right", figures[:1], hands=hands),
        Clip("offer_talk_right", figures, 6, hands=hands),
    ]


def peer(puppet: Puppet, rest: Pose) -> Clip[Figure]:
    """She holds something to the end of her nose, and sniffs it."""
    near = replace(rest, lean=9, face=Face(mouth="oh", brows=-2, worry=-2))
    poses = [aimed(puppet, replace(near, tilt=tilt), 1, (104, -140), GRASP) for tilt in (0, -7)]
    return Clip("peer_right", [*map(puppet.figure, poses)], 6, (0, 1) * 3, hands=[(108, -164)] * 2)


def tug(puppet: Puppet, rest: Pose) -> Clip[Figure]:
    """The crank is stuck fast in the soup."""
    straining = replace(rest, face=Face(mouth="grit", brows=-2, worry=-4))
    figures = []
    for lean, shift in ((8, 6), (-9, -4)):
        pose = replace(straining, lean=lean, shift=shift, flounce=-lean / 6, tilt=-6)
        pose = replace(pose, feet=(Foot(), Foot(10, 0, min(0, 2 * lean))))
        pose = aimed(puppet, pose, 1, (126, -200), Arm(0, 20, "fist"))
        figures.append(_holding_spoon(puppet, pose))
    return Clip("tug_right", figures, 6, (0, 0, 1, 0, 1, 0, 1, 1))


def compare(puppet: Puppet, rest: Pose) -> Clip[Figure]:
    """A spoon in one paw, and a dripping crank in the other."""
    figures = []
    for fall, face in ((0, Face(mouth="wry", worry=4)), (22, ASTONISHED)):
        pose = replace(rest, face=face, tilt=4 - fall / 2, lean=-fall / 6, flounce=fall / 7)
        pose = aimed(puppet, pose, 1, (112, -190), Arm(0, 40, "fist"))
        soup = "".join(drop(112 + x, y + fall, 1.7, colour=SOUP) for x, y in ((26, -86), (36, -62)))
        iron = Part(place(crank(), 126, -152, 0.95, mirror=True))
        figures.append([iron, flat(soup), *_holding_spoon(puppet, pose)])
    return Clip("compare_right", figures, 4, (0, 0, 0, 1, 1, 1), holds=True)


def put_on(squinting: Puppet, seeing: Puppet, rest: Pose, spectacles: Svg) -> Clip[Figure]:
    """Up they go, on upside down and then the right way up, and the world leaps into view."""
    figures = []
    for (x, y), angle, face in (
        ((108, -176), 10, Face(mouth="oh", brows=3)),
        (on_head(squinting, rest, 19, -44), 168, Face(mouth="wry", worry=4)),
    ):
        pose = aimed(squinting, replace(rest, face=face), 1, (x + 30, y + 16), GRASP)
        held = flat(place(place(spectacles, -19, 43), x, y, 1.15, angle))
        figures.append([*squinting.figure(pose), held])
    settling = aimed(seeing, rest.with_eyes("screwed"), 1, (76, -200), GRASP)
    settling = aimed(seeing, settling, 0, (-16, -200), GRASP)
    figures += [seeing.figure(settling), seeing.figure(moods(rest)[1].drawings[0])]
    return Clip("put_on_right", figures, 6, (0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3, 3), holds=True)


def grope(puppet: Puppet, rest: Pose) -> Clip[Figure]:
    """She pats her cap, in case her spectacles are there."""
    puzzled = replace(rest, face=Face(mouth="wry", worry=4), tilt=5)
    poses = [
        aimed(puppet, replace(puzzled, flounce=-squash), 0, (-14, -250 + 5 * squash), PAW)
        for squash in (0, 2)
    ]
    return Clip("fidget_right", [*map(puppet.figure, poses)], 5, (0, 1) * 4)


def knit(puppet: Puppet, rest: Pose) -> Clip[Figure]:
    figures = []
    for stitch in (-1, 1):
        pose = replace(rest, face=Face(gaze=(0.4, 1)), tilt=9, flounce=0.3 * stitch)
        pose = aimed(puppet, pose, 0, (22, -112 + 4 * stitch), GRASP)
        pose = aimed(puppet, pose, 1, (84, -114 - 4 * stitch), GRASP)
        wool = limb([(54, -126, 26), (55, -90, 25), (54 + 4 * stitch, -44, 27)], CREAM)
        needles = line([(14, -110 + 5 * stitch), (74, -140 - 5 * stitch)], "#dce0f0", 3)
        needles += line([(92, -112 - 5 * stitch), (36, -140 + 5 * stitch)], "#dce0f0", 3)
        scarf = Part(inked(wool, WOOLS[1]) + striped(wool, WOOLS, 10) + needles)
        figures.append([*puppet.figure(pose), scarf])
    return Clip("fidget_right", figures, 7, (0, 1) * 9)


def _holding_spoon(puppet: Puppet, pose: Pose) -> Figure:
    pose = pose.with_arm(0, Arm(-62, -66, "fist", turned=True))
    x, y = fist(puppet, pose, 0)
    return [Part(place(wooden_spoon(), x - 3, y - 24, 0.8, -8)), *puppet.figure(pose)]
