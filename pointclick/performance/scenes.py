"""Leaves that change the stage as a whole: its room, cast, camera, light and music."""

import math
from typing import ClassVar

from msgspec.structs import replace

from pointclick.performance.actions import Action, InTurn, Leaf, Pace, Wait
from pointclick.performance.casting import last_picture, picture_for, recast, recast_picture
from pointclick.performance.figure import Figure, Role, Who, between
from pointclick.performance.framing import wanted_camera
from pointclick.performance.tableau import Flourish, Overlay, Shot, Tableau
from pointclick.stage.camera import Camera
from pointclick.stage.stage import Stage
from pointclick.story.layout import Layout
from pointclick.story.media import Point, Sound

FADE_SECONDS = 0.3
CUT = 1e-9
"""The seconds of a fade that is over at once."""

_SHAKE_PIXELS = 12
_OVER_THE_ROOM = (
    "clock",
    "darkness",
    "stowed",
    "is_dark",
    "is_scene",
    "is_free",
    "is_passing",
    "line",
    "remark",
)


class Enter(Leaf, frozen=True):
    """Another room takes this one's place. What a script has put over the room stays."""

    room: Tableau

    def over(self, tableau: Tableau) -> Tableau:
        kept = {field: getattr(tableau, field) for field in _OVER_THE_ROOM}
        return replace(self.room, picture=recast_picture(tableau.picture, self.room.state), **kept)


class Show(Leaf, frozen=True):
    """The same room, in another state."""

    stage: Stage

    def over(self, tableau: Tableau) -> Tableau:
        return recast(tableau, self.stage)


class Cast(Leaf, frozen=True):
    figure: Figure
    as_foe: bool = False

    def over(self, tableau: Tableau) -> Tableau:
        figure = tableau.figures.get(self.figure.who, self.figure)
        tableau = tableau.with_figure(replace(figure, lingers_until=-math.inf))
        return replace(tableau, foe=self.figure.who) if self.as_foe else tableau


class Dismiss(Leaf, frozen=True):
    who: Who

    def over(self, tableau: Tableau) -> Tableau:
        """Someone who belongs in the room only stops being the foe."""
        tableau = tableau if self.who.role is Role.NPC else tableau.without(self.who)
        return replace(tableau, foe=None) if tableau.foe == self.who else tableau


class Open(Leaf, frozen=True):
    """A script begins. If it `is_scene`, the bag and buttons make way."""

    is_scene: bool
    is_passing: bool = False

    def over(self, tableau: Tableau) -> Tableau:
        for figure in tableau.people:
            tableau = tableau.changing(figure.who, gait="")
        return replace(
            tableau,
            is_free=False,
            is_scene=self.is_scene,
            is_passing=self.is_passing,
            attended=None,
        )


class Close(Leaf, frozen=True):
    """A script ends, and all that was passing passes."""

    def over(self, tableau: Tableau) -> Tableau:
        state, floor, figures = tableau.state, tableau.stage.floor, {}
        for figure in tableau.people:
            is_hero = figure.who.role is Role.HERO
            position = floor.nearest(figure.position) if is_hero else figure.position
            at_rest = replace(figure, pose="", turn=0, size=1, lifted_from=-math.inf)
            figures[figure.who] = replace(at_rest, position=position, since=tableau.clock)
        figures |= {e.who: e for e in tableau.in_role(Role.PROP) if e.lingers_until > tableau.clock}
        if state.is_free:
            tableau = replace(tableau, moods={}, held={})
        return replace(
            tableau,
            figures=figures,
            shot=None,
            picture=last_picture(tableau),
            music=None,
            is_scene=False,
            is_passing=False,
            is_free=state.is_free,
        )


class Fold(Leaf, frozen=True):
    """A close-up shrinks to where it came from, or grows from there."""

    is_closing: bool

    def begun(self, tableau: Tableau, pace: Pace) -> Action:
        return replace(self, seconds=0) if pace.is_calm else self

    def during(self, tableau: Tableau, elapsed: float) -> Tableau:
        share = elapsed / self.seconds
        return replace(tableau, folded=(share if self.is_closing else 1 - share) ** 2)

    def over(self, tableau: Tableau) -> Tableau:
        return replace(tableau, folded=float(self.is_closing))


class Gaze(Leaf, frozen=True):
    """With no point, the camera goes back to the hero."""

    point: Point | None

    def over(self, tableau: Tableau) -> Tableau:
        return replace(tableau, gaze=self.point)


class Pan(Leaf, frozen=True):
    shot: Shot | None
    start: Camera | None = None

    def begun(self, tableau: Tableau, pace: Pace) -> Action:
        if self.start:
            return self
        if pace.is_calm:
            return InTurn((Pan(self.shot, tableau.camera), Wait(seconds=self.seconds)))
        return replace(self, start=tableau.camera)

    def during(self, tableau: Tableau, elapsed: float) -> Tableau:
        assert self.start is not None
        arrived, share = self.over(tableau), (1 - math.cos(math.pi * elapsed / self.seconds)) / 2
        start, end = self.start, arrived.camera
        # The view's width changes evenly, so that its edges keep to straight lines.
        width = 1 / start.closeness + share * (1 / end.closeness - 1 / start.closeness)
        return replace(arrived, camera=end.on(between(start.centre, end.centre, share), 1 / width))

    def over(self, tableau: Tableau) -> Tableau:
        tableau = replace(tableau, shot=self.shot)
        return replace(tableau, camera=wanted_camera(tableau))


class Shake(Leaf, frozen=True):
    def begun(self, tableau: Tableau, pace: Pace) -> Action:
        return Wait(seconds=self.seconds) if pace.is_calm else self

    def during(self, tableau: Tableau, elapsed: float) -> Tableau:
        reach = _SHAKE_PIXELS * min(1, 3 * (1 - elapsed / self.seconds))
        shake = reach * math.sin(71 * elapsed + 1), reach * math.cos(53 * elapsed)
        return replace(tableau, shake=shake)

    def over(self, tableau: Tableau) -> Tableau:
        return replace(tableau, shake=(0, 0))


class Fade(Leaf, frozen=True):
    """With no `seconds`, it goes on while other things happen."""

    to_black: bool

    def begun(self, tableau: Tableau, pace: Pace) -> Action:
        left = abs(self.to_black - tableau.darkness)
        return replace(self, seconds=max(CUT, self.seconds * left)) if self.seconds else self

    def during(self, tableau: Tableau, elapsed: float) -> Tableau:
        return replace(tableau, is_dark=self.to_black)

    def over(self, tableau: Tableau) -> Tableau:
        darkness = float(self.to_black) if self.seconds else tableau.darkness
        return replace(tableau, is_dark=self.to_black, darkness=darkness)


class ShowPicture(Leaf, frozen=True):
    picture: Layout | None

    def over(self, tableau: Tableau) -> Tableau:
        return replace(tableau, picture=picture_for(self.picture, tableau))


class Music(Leaf, frozen=True):
    music: Sound

    def over(self, tableau: Tableau) -> Tableau:
        return replace(tableau, music=self.music)


class Display(Leaf, frozen=True):
    """Shows a flourish until it is over. With `lingers`, it does so while other things happen."""

    what: Flourish
    lingers: float = 0

    def during(self, tableau: Tableau, elapsed: float) -> Tableau:
        shown = Overlay(self.what, tableau.clock - elapsed, self.lingers or self.seconds)
        return replace(tableau, overlays=(*self._others(tableau), shown))

    def over(self, tableau: Tableau) -> Tableau:
        if self.lingers:
            return self.during(tableau, 0)
        return replace(tableau, overlays=self._others(tableau))

    def _others(self, tableau: Tableau) -> tuple[Overlay, ...]:
        return tuple(each for each in tableau.overlays if each.what is not self.what)


class Flash(Display, frozen=True):
    """One that a click sends away."""

    is_clickable: ClassVar[bool] = True
