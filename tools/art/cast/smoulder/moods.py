"""What is under the scowl. Each drawing of him is large, so a mood has as few as will do."""

from dataclasses import replace
from typing import NamedTuple

from tools.art.cast.rig.feelings import WATER, drop, twinkle
from tools.art.cast.rig.moods import Mood
from tools.art.cast.rig.part import Figure, flat
from tools.art.cast.rig.pose import Eyes, Face, Mouth
from tools.art.cast.smoulder.breath import bubble, smoke_heart
from tools.art.cast.smoulder.posture import Posture
from tools.art.kit import limb


class Feeling(NamedTuple):
    """`signs` go with his head. He speaks with `mouths`; the sheet has room only for the first."""

    name: str
    posture: Posture
    signs: Figure
    mouths: tuple[Mouth, Mouth]
    blink: Eyes = "shut"

    def drawn(self, eyes: Eyes | None = None, mouth: Mouth | None = None) -> Figure:
        face = self.posture.face
        face = replace(face, eyes=eyes or face.eyes, mouth=mouth or face.mouth)
        return replace(self.posture, face=face).figure(*self.signs)

    def in_portrait(self) -> Mood[Figure]:
        bust = self._replace(posture=replace(self.posture, is_bust=True))
        talking = [bust.drawn(mouth=mouth) for mouth in self.mouths]
        return Mood(self.name, [bust.drawn(), bust.drawn(self.blink), *talking])

    def on_sheet(self) -> Mood[Figure]:
        talking = self.drawn(mouth=self.mouths[0])
        return Mood(self.name, [self.drawn(), self.drawn(self.blink), talking, talking])


TEARS = (
    limb("-10,-15,2 2,-12,5 15,-16,2", WATER)
    + limb("38,-22,1.6 46,-20,4 55,-24,1.6", WATER)
    + limb("-5,-13,4 -9,2,3 -9,14,5", WATER)
    + drop(-9, 28, 2.8)
)
SWEAT = drop(-26, -28, 1.9, 10) + drop(82, -72, 1.7, 40) + drop(100, -62, 1.2, 60)
STARS = twinkle(84, -84, 13, 10) + twinkle(114, -72, 8, 40) + twinkle(-78, 34, 9, -20)

HAPPY = Feeling(
    "happy",
    Posture(
        Face("wide", "ee", brows=4.5, worry=4, gaze=(0.4, 0.2)),
        nod=-5,
        flap=0.4,
        cap=0.5,
        beaming=True,
        flush=0.7,
    ),
    smoke_heart(),
    ("ah", "laugh"),
    blink="happy",
)
SAD = Feeling(
    "sad",
    Posture(
        Face("wide", "wry", brows=1, worry=9.5, gaze=(0.2, 0.9)),
        crane=(18, 56),
        nod=15,
        flap=-0.9,
        wag=-1,
        cap=-1,
    ),
    [flat(TEARS)],
    ("eh", "oh"),
)
SHY = Feeling(
    "shy",
    Posture(
        Face("wide", "smile", brows=2, worry=7, gaze=(-1.3, -0.6)),
        crane=(-26, 30),
        nod=16,
        flap=-0.5,
        wag=0.9,
        cap=-0.5,
        beaming=True,
        flush=1.25,
        wrist=((138, -146), -66),
    ),
    [],
    ("eh", "ee"),
    blink="happy",
)
AMAZED = Feeling(
    "amazed",
    Posture(
        Face("starry", "gasp", brows=7, worry=4, gaze=(0.3, 0)),
        crane=(-12, -4),
        nod=-9,
        paw=0.8,
        flap=1.2,
        wag=0.5,
        cap=1.3,
    ),
    [flat(STARS)],
    ("oh", "ah"),
)
WORRIED = Feeling(
    "worried",
    Posture(
        Face("wide", "fret", brows=2.5, worry=7.5, gaze=(0.7, 0.3)),
        crane=(-16, 18),
        flap=-0.4,
        wag=-0.6,
        cap=-0.4,
        wrist=((160, -160), -84),
    ),
    [flat(SWEAT)],
    ("oh", "eh"),
)
SLEEPY = Feeling(
    "sleepy",
    Posture(
        Face("open", "wry", brows=-0.5, worry=3, gaze=(0, 1.6)),
        crane=(26, 84),
        nod=7,
        flap=-0.8,
        wag=-0.3,
        cap=-1,
    ),
    bubble(),
    ("oh", "ah"),
)
FEELINGS = (HAPPY, SAD, SHY, AMAZED, WORRIED, SLEEPY)
