"""Smoulder: a grand, gruff old dragon, who has not had a good night's sleep in years.

His trunk and quilt never move, because pixels that repeat along a row take little room on disk.
"""

from dataclasses import dataclass, replace

from tools.art.cast.rig import clips
from tools.art.cast.rig.feelings import bonk, hearts, tears, white_flag
from tools.art.cast.rig.monster import Acts, Beat, Monster, Tempo
from tools.art.cast.rig.part import Figure, moved
from tools.art.cast.rig.pose import Face
from tools.art.cast.rig.sheets import Medallion
from tools.art.cast.smoulder import body
from tools.art.cast.smoulder.breath import fire, smoke
from tools.art.cast.smoulder.head import head
from tools.art.kit import Cell, Clip, Point

HEAD_X, HEAD_Y = 88, -256
REACH = (0.3, 0.72, 1, 0.85, 0.35)


@dataclass(frozen=True)
class Posture:
    """`crane` moves his head from where it rests, and `nod` tips it down, in degrees."""

    face: Face
    crane: Point = (0, 0)
    nod: float = 0
    paw: float = 0
    flap: float = 0
    wag: float = 0
    cap: float = 0
    heat: float = 0


def _figure(posture: Posture, breath: Figure) -> Figure:
    x, y = HEAD_X + posture.crane[0], HEAD_Y + posture.crane[1]
    return [
        body.tail(posture.wag),
        body.far_paw(),
        body.trunk(),
        body.neck((x, y)),
        body.quilt(),
        *body.hind_leg(),
        *body.wings(posture.flap),
        *body.toy_knight(),
        body.near_paw(posture.paw),
        *moved(head(posture.face, posture.cap, posture.heat) + breath, x, y, angle=posture.nod),
    ]


def idle(beat: Beat) -> Figure:
    posture = Posture(
        beat.face,
        nod=-4 * beat.effort,
        flap=0.25 * beat.wave() + 0.5 * beat.effort,
        wag=0.6 * beat.wave(0.2),
    )
    return _figure(posture, smoke(beat.phase))


def reach(beat: Beat) -> Figure:
    return _figure(Posture(beat.face, paw=beat.effort), smoke(beat.phase))


def attack(beat: Beat) -> Figure:
    posture = Posture(
        beat.face,
        crane=(beat.lunge(-44, 0, 34), beat.lunge(-8, 0, 44)),
        nod=beat.lunge(-16, 0, 6),
        flap=abs(beat.effort),
        wag=beat.effort,
        cap=beat.strike,
        heat=abs(beat.effort),
    )
    return _figure(posture, fire(beat.strike) if beat.strike > 0.5 else [])


def hurt(beat: Beat) -> Figure:
    reel = beat.effort
    posture = Posture(beat.face, (-36 * reel, 6 * reel), -18 * reel, flap=reel, wag=-reel, cap=reel)
    return _figure(posture, []) + bonk(beat, 196, -262)


def sulk(beat: Beat) -> Figure:
    """Chin on paws, while his tail does the surrendering."""
    wag = 0.6 * beat.wave()
    flag = moved(white_flag(beat), -222 + 20 * wag, -176, 1.2, 8 + 14 * wag)
    posture = Posture(beat.face, (22, 132), 9, flap=-0.8, wag=wag, cap=-0.3)
    return flag + _figure(posture, []) + tears(beat, 112, -132, -40)


def cheer(beat: Beat) -> Figure:
    posture = Posture(
        beat.face,
        (-8, -6 * beat.hop),
        -8 - 5 * beat.hop,
        flap=beat.wave(0.25, cycles=3),
        wag=beat.wave(),
        cap=0.5 * beat.hop,
    )
    return _figure(posture, []) + hearts(beat, (-130, -240), (236, -340), (260, -180))


class Dragon(Monster):
    """A monster who also takes and gives things."""

    def film(self) -> list[Clip[Figure]]:
        hopeful = replace(self.face, brows=2, worry=2, gaze=(0.3, 0.7))
        beats = [Beat(hopeful, frame / len(REACH), effort) for frame, effort in enumerate(REACH)]
        return [*super().film(), clips.reach(beats, fps=6).redrawn(reach)]


MONSTER = Dragon(
    "smoulder",
    Cell(630, 424, feet=(266, 414)),
    Medallion("#f4c878", (110, -272), 0.63),
    Face(mouth="wry", worry=-1.5),
    Acts(idle, attack, hurt, sulk, cheer),
    Tempo(idle=5, talk=6, sulk=5, cheer=8),
)
build = MONSTER.build
