"""Plays actions as time passes and clicks come."""

from collections import deque

from msgspec.structs import replace

from pointclick.performance import ambience
from pointclick.performance.actions import (
    Action,
    Await,
    InTurn,
    Leaf,
    Listen,
    Pace,
    Together,
    after,
    leaves_of,
)
from pointclick.performance.effects import Announced, Effect, Needed, Told
from pointclick.performance.figure import Role, Who
from pointclick.performance.foley import Foley
from pointclick.performance.motions import HURRY
from pointclick.performance.speech import ReadingPause, Speak
from pointclick.performance.tableau import Carrying, Tableau, Turning


class _Run:
    """An action under way. Its `parts` are those that are not yet over."""

    def __init__(self, action: Action, is_bound: bool = False) -> None:
        self.action = action
        self.is_begun = is_bound
        self.elapsed = 0.0
        self.parts = deque(() if isinstance(action, Leaf) else map(_Run, action.parts))

    def effects_to_come(self) -> list[Effect]:
        if isinstance(self.action, Effect):
            return [self.action]
        return [effect for part in self.parts for effect in part.effects_to_come()]

    def leaves_to_come(self) -> list[Leaf]:
        """A `Together` is ended whole, so that its later parts still have the last word."""
        if isinstance(self.action, InTurn):
            return [leaf for part in self.parts for leaf in part.leaves_to_come()]
        return list(leaves_of(self.action))


def _ended(action: Action, tableau: Tableau) -> Tableau:
    """What was set going in passing, such as a gesture, is not begun again."""
    return _timed_as(tableau, after(action, tableau))


def _timed_as(before: Tableau, ended: Tableau) -> Tableau:
    ended = replace(ended, overlays=before.overlays)
    for who, figure in before.figures.items():
        ended = ended.changing(who, gestured=figure.gestured, since=figure.since)
    if before.picture and ended.picture:
        return replace(ended, picture=_timed_as(before.picture, ended.picture))
    return ended


class Player:
    """It plays one scene at a time. Between scenes, a free walk can be cut short at any moment.

    The window sets `is_ready` for an `Await` to end, and `is_reading_aloud` to keep a line up and
    hold back the next recording.
    """

    def __init__(self, tableau: Tableau, pace: Pace) -> None:
        self.tableau, self.pace = tableau, pace
        self.is_ready = True
        self.is_reading_aloud = False
        self._scene: _Run | None = None
        self._free_walk: _Run | None = None
        self._haste = 1.0
        self._speaking: _Run | None = None
        self._is_clicked = False
        self._effects: list[Effect] = []
        self._foley = Foley(tableau)
        self._remarked = "", 0.0

    @property
    def busy(self) -> bool:
        return self._scene is not None

    @property
    def is_walking_freely(self) -> bool:
        return self._free_walk is not None

    @property
    def at_rest(self) -> bool:
        return not (self.busy or self.is_walking_freely) and ambience.is_settled(self.tableau)

    @property
    def _has_words_to_hear(self) -> bool:
        """Those that the window has not been handed yet count too."""
        return self.is_reading_aloud or any(
            isinstance(each, Announced) or (isinstance(each, Told) and each.kind == "remark")
            for each in self._effects
        )

    def take_effects(self) -> list[Effect]:
        effects, self._effects = self._effects, []
        return effects

    def play(self, scene: Action) -> None:
        """Any other is skipped first."""
        self.skip()
        self._scene, self._remarked = _Run(scene), ("", 0)
        self.update(0)

    def walk_freely(self, walks: Action, up_to: Who | None = None) -> None:
        self.halt()
        self.tableau = replace(self.tableau, attended=up_to)
        self._free_walk, self._haste = _Run(walks), 1
        self.update(0)

    def halt(self) -> None:
        if self._free_walk or self.tableau.attended:
            self._free_walk = None
            self.tableau = replace(ambience.stood_still(self.tableau, Role.HERO), attended=None)

    def hurry(self) -> None:
        self._haste = HURRY

    def click(self) -> None:
        """Finishes a page that is typing, turns one that is not, or sends a flourish away."""
        self._is_clicked = True
        self.update(0)

    def grip(self, grip: Turning | Carrying | None) -> None:
        self.tableau = replace(self.tableau, grip=grip)
        if grip:
            self.update(0)

    def dismiss_remark(self) -> None:
        self.tableau = replace(self.tableau, remark="")

    def skip(self) -> None:
        if scene := self._scene:
            self._effects += (each for each in scene.effects_to_come() if each.outlasts_a_skip)
            self.tableau = ambience.settled(after(InTurn((*scene.leaves_to_come(),)), self.tableau))
            self._scene = self._speaking = None

    def update(self, seconds: float) -> None:
        self.tableau = ambience.later(self.tableau, seconds, self.pace.is_calm)
        if self._free_walk and self._advance(self._free_walk, seconds * self._haste) is not None:
            self._free_walk = None
        if self._scene and self._advance(self._scene, seconds) is not None:
            self._scene = None
        self._is_clicked = False
        self._effects += self._foley.listen(self.tableau)
        self._time_the_remark(seconds)

    def _time_the_remark(self, seconds: float) -> None:
        text, (last, age) = self.tableau.remark, self._remarked
        if not self.is_reading_aloud:
            age += seconds
        self._remarked = text, age if text == last else 0
        if text and self._remarked[1] > self.pace.seconds_to_read(len(text)):
            self.dismiss_remark()

    def _advance(self, run: _Run, seconds: float) -> float | None:
        """The time that is left over, if it is over."""
        match run.action:
            case Together():
                lefts = [(part, self._advance(part, seconds)) for part in run.parts]
                run.parts = deque(part for part, left in lefts if left is None)
                left = None if run.parts else min((each or 0 for _, each in lefts), default=seconds)
            case Speak() if self._speaking not in (None, run):
                # There is one panel, so lines take turns.
                return None
            case Leaf() if not run.is_begun:
                self._speaking = run if isinstance(run.action, Speak) else self._speaking
                run.is_begun = True
                run.parts.append(_Run(run.action.begun(self.tableau, self.pace), is_bound=True))
                return self._advance(run, seconds)
            case Leaf() if not run.parts:
                return self._advance_leaf(run, run.action, seconds)
            case _:
                left = seconds
                while run.parts and (left := self._advance(run.parts[0], left or 0)) is not None:
                    run.parts.popleft()
        if left is not None and isinstance(run.action, Together | Speak):
            self.tableau = _ended(run.action, self.tableau)
            self._speaking = None if self._speaking is run else self._speaking
        return left

    def _advance_leaf(self, run: _Run, leaf: Leaf, seconds: float) -> float | None:
        if isinstance(leaf, Await) and not self.is_ready:
            return None
        if isinstance(leaf, Listen) and self._has_words_to_hear:
            is_clicked, self._is_clicked = self._is_clicked, False
            return 0 if is_clicked else None
        if leaf.is_clickable and self._is_clicked:
            run.elapsed, self._is_clicked = leaf.seconds, False
        elif not (isinstance(leaf, ReadingPause) and self.is_reading_aloud):
            run.elapsed += seconds
        if run.elapsed < leaf.seconds:
            self.tableau = leaf.during(self.tableau, run.elapsed)
            return None
        self.tableau = leaf.over(self.tableau)
        if isinstance(leaf, Effect):
            self._effects.append(leaf)
            # An `Await` must give the window its chance to start on what is needed.
            self.is_ready &= not isinstance(leaf, Needed)
        return 0 if run.elapsed == leaf.seconds else run.elapsed - leaf.seconds
