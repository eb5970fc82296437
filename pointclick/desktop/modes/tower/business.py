"""The small pieces of stage business that a move is acted out in."""

import math

from msgspec.structs import replace

from pointclick.desktop.modes.tower.landing import MEETING, VISITING, door_of, doorstep
from pointclick.desktop.modes.tower.stage import HERO, VISITOR
from pointclick.performance.actions import Action, InTurn, Leaf, Pace, Together, Wait
from pointclick.performance.cels import seconds_of
from pointclick.performance.duel import BLOW_SECONDS
from pointclick.performance.figure import Figure, Who
from pointclick.performance.motions import Face, Gesture, Move, Pose, walk
from pointclick.performance.scenes import Cast, Dismiss, Display
from pointclick.performance.tableau import Blow, Tableau, Token
from pointclick.story.layout import SCREEN
from pointclick.story.media import Point
from pointclick.story.verbs import Facing
from pointclick.tower.rulebook import Risk

_DASH = 3.6
_HOP_SECONDS, _LONGEST_POSE = 0.45, 1.1
_TOKEN_SECONDS = 1.5


class Slide(Leaf, frozen=True):
    """The landing comes into view from above, or from below."""

    is_upward: bool

    def begun(self, tableau: Tableau, pace: Pace) -> Action:
        return Leaf() if pace.is_calm else self

    def during(self, tableau: Tableau, elapsed: float) -> Tableau:
        left = SCREEN[1] * (1 + math.cos(math.pi * elapsed / self.seconds)) / 2
        return replace(tableau, shake=(0, -left if self.is_upward else left))

    def over(self, tableau: Tableau) -> Tableau:
        return replace(tableau, shake=(0, 0))


def dash(tableau: Tableau, to: Point) -> Action:
    return InTurn((walk(tableau.figures[HERO], [to], _DASH), Face(HERO, Facing.RIGHT)))


def open_door(tableau: Tableau, risk: Risk) -> Action:
    door = replace(tableau.figures[HERO], who=door_of(risk), sprite=None, pose="")
    return InTurn((Cast(door), Pose(door.who, "open")))


def open_doorway(tableau: Tableau) -> Risk | None:
    return next((risk for risk in Risk if door_of(risk) in tableau.figures), None)


def arrival(tableau: Tableau, figure: Figure) -> Action:
    """Out of an open door, or else from above. Whoever was there goes first."""
    risk = open_doorway(tableau)
    start = replace(figure, position=doorstep(risk), size=0.3) if risk else aloft(figure)
    hop = Move(start, figure, 110 if risk else 0, seconds=_HOP_SECONDS)
    return Together((dash(tableau, MEETING), InTurn((departure(tableau), Cast(start), hop))))


def departure(tableau: Tableau) -> Action:
    if (figure := tableau.figures.get(VISITOR)) is None:
        return Leaf()
    gone = replace(figure, position=(VISITING[0] + 330, VISITING[1] - 30), size=0)
    return InTurn((Move(figure, gone, 120, seconds=_HOP_SECONDS), Dismiss(VISITOR)))


def aloft(figure: Figure, height: float = 620) -> Figure:
    x, y = figure.position
    return replace(figure, position=(x, y - height), fixed_baseline=y)


def posing(tableau: Tableau, who: Who, pose: str) -> Action:
    """For as long as the pose takes, within reason."""
    figure = tableau.figures.get(who)
    seconds = min(_LONGEST_POSE, max(0.6, seconds_of(pose, figure))) if figure else 0
    return InTurn((Pose(who, pose), Wait(seconds=seconds), Pose(who, "")))


def blow(change: int, who: Who, pose: str) -> Action:
    return InTurn((Gesture(who, pose), Display(Blow(change, who), BLOW_SECONDS), Wait(seconds=0.3)))


def token(picture: str, start: Point, end: Point | None = None, caption: str = "") -> Action:
    return Display(Token(picture, start, end or start, caption), _TOKEN_SECONDS if end else 0.9)
