"""The timing that all monsters share. Each decides for itself what to do on every beat."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from tools.art.cast.rig import clips
from tools.art.cast.rig.acting import DELIGHT, GESTURE, SPEECH
from tools.art.cast.rig.moods import Mood, save_mood_portraits
from tools.art.cast.rig.part import Figure
from tools.art.cast.rig.pose import Face
from tools.art.cast.rig.puppet import PORTRAIT_MOUTHS
from tools.art.cast.rig.sheets import MEDALLION_RADIUS, Medallion, save_portrait, save_sheet
from tools.art.kit import STENCIL, Cell, Clip, clip, ellipse

LOOP_FRAMES = 6
PLOTTING = Face(mouth="ee", brows=-1, worry=-4)
ROARING = Face("wide", "laugh", brows=1, worry=-4)
WINCING = Face("shut", "wry", brows=-1, worry=5)
STARTLED = Face("wide", "oh", brows=2, worry=3)
GLUM = Face(mouth="wry", worry=5, gaze=(-0.3, 0.8))
AWED = Face("starry", "oh", brows=3)
PINING = Face(mouth="wry", brows=1, worry=5, gaze=(0, 0.3))
GRINNING = replace(DELIGHT, mouth="ee")
# The long wind-up lets a player see the blow coming. It lands on the fifth frame.
LUNGE = (
    (-0.45, PLOTTING),
    (-0.9, PLOTTING),
    (-1, PLOTTING),
    (0.6, ROARING),
    (1, ROARING),
    (0.7, ROARING),
    (0.2, PLOTTING),
)
RECOIL = ((0.7, WINCING), (1, WINCING), (0.75, STARTLED), (0.35, STARTLED), (0.1, GLUM))
SHORT_LOOP_FRAMES = 4
SHORT_LUNGE = (LUNGE[0], LUNGE[2], LUNGE[3], LUNGE[4])
SHORT_RECOIL = (RECOIL[0], RECOIL[1], RECOIL[3])
# Drawings are repeated, so that a short attack too lands on its fifth frame.
SHORT_LUNGE_ORDER = (0, 1, 1, 2, 3, 3, 2)
SHORT_RECOIL_ORDER = (0, 1, 1, 2, 2)
ATTACK_FPS = 12
HURT_FPS = 10


@dataclass(frozen=True)
class Beat:
    """One frame. `phase` runs from 0 up to 1 along its clip.

    `effort` is how far into a gesture or a recoil it is. It is negative while winding up.
    """

    face: Face
    phase: float = 0
    effort: float = 0

    @property
    def wind_up(self) -> float:
        return max(0, -self.effort)

    @property
    def strike(self) -> float:
        return max(0, self.effort)

    @property
    def hop(self) -> float:
        """From 0 up to 1 and back, as a thrown ball goes."""
        return 4 * self.phase * (1 - self.phase)

    def wave(self, lag: float = 0, cycles: int = 1) -> float:
        """A swing between -1 and 1 that loops. Loose things follow `lag` of a cycle behind."""
        return math.sin(math.tau * (self.phase * cycles - lag))

    def lunge(self, back: float, rest: float, forward: float) -> float:
        """A value that passes from `rest` to `back` in the wind-up, and on to `forward`."""
        return rest + (back - rest) * self.wind_up + (forward - rest) * self.strike


Act = Callable[[Beat], Figure]


class Acts(NamedTuple):
    idle: Act
    attack: Act
    hurt: Act
    sulk: Act
    cheer: Act


class Wish(NamedTuple):
    """What it does on being given what it wants, and how it looks ever after.

    At the start of its loop, `overjoyed` keeps its head where `idle` has it, for the portrait.
    """

    deeds: Callable[[], list[Clip[Figure]]]
    overjoyed: Act


class Tempo(NamedTuple):
    """Frames a second. Blows are given and taken at the same pace by all."""

    idle: float
    talk: float
    sulk: float
    cheer: float


@dataclass(frozen=True)
class Monster:
    """Its `idle` act also talks, when it is given an `effort` to gesture with."""

    name: str
    cell: Cell
    medallion: Medallion
    face: Face
    acts: Acts
    wish: Wish
    tempo: Tempo
    idle_order: Sequence[int] = tuple(clips.blinking(LOOP_FRAMES, loops=3))

    def film(self) -> list[Clip[Figure]]:
        speech = [
            (effort, replace(self.face, mouth=mouth, brows=self.face.brows + 2 * effort))
            for effort, mouth in zip(GESTURE, SPEECH, strict=True)
        ]
        acts, tempo = self.acts, self.tempo
        resting = [*loop(self.face), _blink(self.face)]
        return [
            clips.idle(resting, tempo.idle, self.idle_order).redrawn(acts.idle),
            Clip("talk_right", beats(*speech), tempo.talk).redrawn(acts.idle),
            Clip("attack_right", beats(*LUNGE), ATTACK_FPS).redrawn(acts.attack),
            Clip("hurt_right", beats(*RECOIL), HURT_FPS).redrawn(acts.hurt),
            Clip("sulk_right", loop(GLUM), tempo.sulk).redrawn(acts.sulk),
            clips.cheer(loop(DELIGHT), tempo.cheer).redrawn(acts.cheer),
            *self._moods(),
            *self.wish.deeds(),
        ]

    def build(self, assets: Path) -> None:
        save_sheet(assets, self.name, self.cell, self.film())
        talking = [Beat(replace(self.face, mouth=mouth)) for mouth in PORTRAIT_MOUTHS]
        sittings = [self.acts.idle(beat) for beat in (Beat(self.face), _blink(self.face), *talking)]
        save_portrait(assets, self.name, self.medallion, sittings)
        feelings = (_sitting("happy", DELIGHT), _sitting("sad", PINING))
        moods = [each.redrawn(self.acts.idle) for each in feelings]
        save_mood_portraits(assets, self.name, self.medallion, moods)
        # A wish makes them larger, and scatters things round them.
        colour, (x, y), zoom = self.medallion
        further = Medallion(colour, (x, y - 10), zoom * 0.78)
        overjoyed = _sitting("overjoyed", DELIGHT).redrawn(self.wish.overjoyed)
        trimmed = overjoyed.redrawn(lambda figure: _within(further, figure))
        save_mood_portraits(assets, self.name, further, [trimmed])

    def _moods(self) -> list[Clip[Figure]]:
        """A fight ends in the pose `cheer`, which must not undo a wish."""
        acts, tempo = self.acts, self.tempo
        happy = [*map(acts.cheer, loop(DELIGHT))]
        pining = (Beat(PINING), Beat(PINING, 0.5), Beat(replace(PINING, mouth="oh"), 0.5))
        sad = [*map(acts.idle, pining)]
        overjoyed = [*map(self.wish.overjoyed, beats(*[(0, DELIGHT), (0, GRINNING)] * 2))]
        return [
            *(Clip(f"{name}_right", happy, tempo.cheer) for name in ("happy", "happy_talk")),
            Clip("sad_right", sad[:2], tempo.idle / 3),
            Clip("sad_talk_right", sad, tempo.talk * 2 / 3, (0, 2)),
            *(
                Clip(f"{name}_right", overjoyed, tempo.cheer * 2 / 3)
                for name in ("overjoyed", "overjoyed_talk", "cheer_overjoyed")
            ),
        ]


@dataclass(frozen=True)
class Minion:
    """A monster that only fights: it has no talk, no portrait, and half the frames."""

    name: str
    cell: Cell
    face: Face
    acts: Acts
    idle_fps: float = 5
    loops_between_blinks: int = 3

    def film(self) -> list[Clip[Figure]]:
        acts, frames = self.acts, SHORT_LOOP_FRAMES
        resting = [*loop(self.face, frames), _blink(self.face)]
        idle_order = clips.blinking(frames, self.loops_between_blinks)
        lunge, recoil = beats(*SHORT_LUNGE), beats(*SHORT_RECOIL)
        film = (
            clips.idle(resting, self.idle_fps, idle_order).redrawn(acts.idle),
            Clip("attack_right", lunge, ATTACK_FPS, SHORT_LUNGE_ORDER).redrawn(acts.attack),
            Clip("hurt_right", recoil, HURT_FPS, SHORT_RECOIL_ORDER).redrawn(acts.hurt),
            Clip("sulk_right", loop(GLUM, frames), fps=5).redrawn(acts.sulk),
            clips.cheer(loop(DELIGHT, frames), fps=8).redrawn(acts.cheer),
        )
        return [each.redrawn(_smooth) for each in film]

    def build(self, assets: Path) -> None:
        save_sheet(assets, self.name, self.cell, self.film())


def _smooth(figure: Figure) -> Figure:
    """Mottle hardly shows in a fight, and it packs badly."""
    return [replace(part, mottle=0) for part in figure]


def _within(medallion: Medallion, figure: Figure) -> Figure:
    radius = MEDALLION_RADIUS / medallion.zoom
    disc = ellipse(*medallion.centre, radius, radius, STENCIL)
    return [replace(part, svg=clip(disc, part.svg)) for part in figure]


def _blink(face: Face) -> Beat:
    return Beat(replace(face, eyes="shut"))


def _sitting(name: str, face: Face) -> Mood[Beat]:
    talking = (Beat(replace(face, mouth=mouth)) for mouth in ("eh", "oh"))
    return Mood(name, [Beat(face), Beat(face) if face.eyes == "happy" else _blink(face), *talking])


def beats(*moments: tuple[float, Face]) -> list[Beat]:
    """One for each effort and face, evenly spaced along a clip."""
    return [
        Beat(face, frame / len(moments), effort) for frame, (effort, face) in enumerate(moments)
    ]


def loop(face: Face, frames: int = LOOP_FRAMES) -> list[Beat]:
    return beats(*[(0, face)] * frames)
