"""Smoulder: a grand, gruff old dragon, who has not had a good night's sleep in years.

His trunk and quilt never move, because pixels that repeat along a row take little room on disk.
His sheet is the largest in the game, so his clips have fewer drawings than other monsters' do.
"""

from dataclasses import replace
from pathlib import Path

from tools.art.cast.rig import clips, monster
from tools.art.cast.rig.acting import DELIGHT
from tools.art.cast.rig.feelings import bonk, hearts, tears, white_flag
from tools.art.cast.rig.monster import GLUM, Beat, beats, loop
from tools.art.cast.rig.moods import mood_clips, save_mood_portraits
from tools.art.cast.rig.part import Figure, moved
from tools.art.cast.rig.pose import Face, Mouth
from tools.art.cast.rig.puppet import PORTRAIT_MOUTHS
from tools.art.cast.rig.sheets import Medallion, save_portrait, save_sheet
from tools.art.cast.smoulder.breath import fire, smoke
from tools.art.cast.smoulder.moods import FEELINGS, HAPPY
from tools.art.cast.smoulder.posture import Posture
from tools.art.kit import Cell, Clip

CELL = Cell(630, 434, feet=(266, 424))
SCOWL = Face(mouth="wry", worry=-1.5)
# Each mouth, with its phase and its effort.
GRUMBLING: tuple[tuple[Mouth, float, float], ...] = (
    ("eh", 0.2, 0.4),
    ("ah", 0.4, 1),
    ("oh", 0.6, 0.7),
)


def idle(beat: Beat) -> Figure:
    posture = Posture(
        beat.face,
        nod=-4 * beat.effort,
        flap=0.25 * beat.wave() + 0.5 * beat.effort,
        wag=0.6 * beat.wave(0.2),
    )
    return posture.figure(*smoke(beat.phase))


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
    return posture.figure(*(fire(beat.strike) if beat.strike > 0.5 else []))


def hurt(beat: Beat) -> Figure:
    reel = beat.effort
    posture = Posture(beat.face, (-36 * reel, 6 * reel), -18 * reel, flap=reel, wag=-reel, cap=reel)
    return posture.figure() + bonk(beat, 196, -262)


def sulk(beat: Beat) -> Figure:
    """Chin on paws, while his tail does the surrendering."""
    wag = 0.6 * beat.wave()
    flag = moved(white_flag(beat), -222 + 20 * wag, -176, 1.2, 8 + 14 * wag)
    posture = Posture(beat.face, (22, 132), 9, flap=-0.8, wag=wag, cap=-0.3)
    return flag + posture.figure() + tears(beat, 112, -132, -40)


def cheer(beat: Beat) -> Figure:
    posture = Posture(
        beat.face,
        (-8, -6 * beat.hop),
        -8 - 7 * beat.hop,
        paw=0.9 * beat.hop,
        flap=beat.wave(0.25, cycles=2),
        wag=beat.wave(),
        cap=beat.hop,
        beaming=True,
        flush=0.7,
    )
    return posture.figure() + hearts(beat, (-130, -240), (236, -340), (260, -180))


def yawn(beat: Beat) -> Figure:
    gape = beat.effort
    posture = Posture(beat.face, (-22 * gape, 0), -24 * gape, flap=1.2 * gape, cap=gape)
    return replace(posture, wrist=((186, -120 - 70 * gape), -70)).figure()


def _gruff_clips() -> list[Clip[Figure]]:
    resting = [*loop(SCOWL, 5), Beat(replace(SCOWL, eyes="shut"))]
    speech = [
        Beat(replace(SCOWL, mouth=mouth, brows=2 * effort), phase, effort)
        for mouth, phase, effort in GRUMBLING
    ]
    lunge, recoil = beats(*monster.SHORT_LUNGE), beats(*monster.SHORT_RECOIL)
    gaping = [Beat(Face("shut", "oh", 3, 3), 0, 0.4), Beat(Face("shut", "gasp", 5, 4), 0, 1)]
    return [
        clips.idle(resting, 5, clips.blinking(5, loops=3)).redrawn(idle),
        clips.talk([resting[0], *speech], 7, (1, 2, 3, 1, 2, 0)).redrawn(idle),
        Clip("attack_right", lunge, monster.ATTACK_FPS, monster.SHORT_LUNGE_ORDER).redrawn(attack),
        Clip("roar_right", lunge, 8, (0, 1, 1, 1, *(2, 3) * 5)).redrawn(attack),
        Clip("splutter_right", lunge[:2], 6, (0, 0, 1, 0, 1, 1, 1)).redrawn(attack),
        Clip("hurt_right", recoil, monster.HURT_FPS, monster.SHORT_RECOIL_ORDER).redrawn(hurt),
        Clip("fidget_right", gaping, 6, (0, 0, *(1,) * 7, 0, 0)).redrawn(yawn),
    ]


def _gentle_clips() -> list[Clip[Figure]]:
    beaten = loop(GLUM, 3)
    moaning = [*beaten, Beat(replace(GLUM, mouth="eh"), 1 / 3)]
    hopeful = Face("wide", "smile", brows=2, worry=2, gaze=(0.3, 0.7))
    reaching = [Posture(hopeful, paw=lift).figure() for lift in (0.5, 1)]
    return [
        Clip("sulk_right", beaten, 4).redrawn(sulk),
        Clip("sulk_talk_right", moaning, 6, (0, 3, 2, 3)).redrawn(sulk),
        Clip("cheer_right", loop(DELIGHT, 4), 7, (0, 1, 2, 3) * 3).redrawn(cheer),
        Clip("reach_right", reaching, 6, (0, 1, 1, 1, 0)),
        _wagging(),
        *(
            clip
            for clip in mood_clips([feeling.on_sheet() for feeling in FEELINGS])
            if clip.name != "happy_right"
        ),
    ]


def _wagging() -> Clip[Figure]:
    """He stays happy for the rest of the game, so that mood alone has a loop of its own."""
    swings = [replace(HAPPY.posture, wag=wag, flap=0.4 + 0.3 * wag) for wag in (-1, 1)]
    drawings = [HAPPY.drawn(), *(swing.figure(*HAPPY.signs) for swing in swings)]
    order = (*(0, 1, 0, 2) * 4, 3, 1, 0, 2)
    return Clip("happy_right", [*drawings, HAPPY.drawn(HAPPY.blink)], 6, order)


def film() -> list[Clip[Figure]]:
    return [*_gruff_clips(), *_gentle_clips()]


def _medallion(posture: Posture) -> Medallion:
    x, y = posture.head_at
    return Medallion("#f4c878", (x + 22, y - 16), 0.63)


def build(assets: Path) -> None:
    save_sheet(assets, "smoulder", CELL, film())
    faces = [SCOWL, replace(SCOWL, eyes="shut")]
    faces += [replace(SCOWL, mouth=mouth) for mouth in PORTRAIT_MOUTHS]
    save_portrait(assets, "smoulder", _medallion(Posture(SCOWL)), [idle(Beat(f)) for f in faces])
    for feeling in FEELINGS:
        medallion = _medallion(feeling.posture)
        save_mood_portraits(assets, "smoulder", medallion, [feeling.in_portrait()])
