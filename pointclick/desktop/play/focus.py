"""The keyboard in the room: a ring that goes round everything that can be clicked."""

from msgspec import Struct
from pygame import Rect

from pointclick.desktop.buttons import Button
from pointclick.desktop.play.director import Director
from pointclick.desktop.play.hand import Hand
from pointclick.render import picking
from pointclick.render.painter import WHOLE_SCREEN
from pointclick.story.world import Target


class Stop(Struct, frozen=True):
    place: Rect
    button: Button | None
    target: Target | None

    @property
    def identity(self) -> object:
        """What stays the same as it moves about."""
        return (self.target.id, self.button is None) if self.target else self.place.topleft


class Focus:
    def __init__(self, director: Director, hand: Hand) -> None:
        self._director = director
        self._hand = hand
        self._on: object = None

    @property
    def stop(self) -> Stop | None:
        stops = self._stops() if self._on else []
        return next((stop for stop in stops if stop.identity == self._on), None)

    def clear(self) -> None:
        self._on = None

    def move(self, step: int) -> None:
        order = [stop.identity for stop in self._stops()]
        at = order.index(self._on) if self._on in order else min(0, -step)
        self._on = order[(at + step) % len(order)]

    def _stops(self) -> list[Stop]:
        """The room from left to right, and then the buttons. What is out of view is at the edge."""
        view = self._director.theatre.view
        places = sorted(picking.targets(view), key=lambda each: each[1].centerx)
        buttons = sorted(
            self._hand.buttons(),
            key=lambda each: (each.place.y < 60, each.place.y > 600, each.place.x),
        )
        stops = [Stop(at.clamp(WHOLE_SCREEN).clip(WHOLE_SCREEN), None, e) for e, at in places]
        return stops + [Stop(button.place, button, button.target) for button in buttons]
