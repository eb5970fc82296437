"""The story's timers, which in the window run out by themselves."""

from pygame import Rect

from pointclick.engine.scope import running_timers
from pointclick.render.painter import Painter
from pointclick.session.session import Session
from pointclick.story.conditions import ALWAYS
from pointclick.story.world import Timer

_BAR = Rect(1052, 18, 210, 18)


class Timers:
    """How long each has run is not saved, so after a load or an undo they start afresh."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._elapsed: dict[str, float] = {}

    def reset(self) -> None:
        self._elapsed = {}

    def update(self, seconds: float) -> None:
        self._elapsed = {each.id: self._elapsed.get(each.id, 0) + seconds for each in self._running}

    def take_expired(self) -> Timer | None:
        timer = next((each for each in self._running if self._share_left(each) == 0), None)
        if timer:
            del self._elapsed[timer.id]
        return timer

    def draw(self, painter: Painter) -> None:
        """Of the one that is nearest its end. One that always runs is no race."""
        shares = [self._share_left(each) for each in self._running if each.when != ALWAYS]
        if shares and painter.look.shows("timer"):
            colours, left = painter.colours, _BAR.inflate(-8, -8)
            is_round = not painter.look.theme.pixel_art
            painter.box(colours.dark, _BAR, radius=9 if is_round else 0)
            left.width = round(left.width * min(shares))
            painter.box(colours.bright, left, radius=5 if is_round else 0)

    @property
    def _running(self) -> list[Timer]:
        return running_timers(self._session.story, self._session.state)

    def _share_left(self, timer: Timer) -> float:
        return max(0, 1 - self._elapsed.get(timer.id, 0) / timer.seconds)
