"""Finds where on the screen a player would click for something."""

import math
from collections.abc import Iterator

from pygame import Rect

from pointclick.desktop.menu import Menu
from pointclick.desktop.play.tray import ROOM_IN_VIEW
from pointclick.desktop.scenes.play import PlayScene
from pointclick.desktop.shell import Shell
from pointclick.engine import scope
from pointclick.render import picking
from pointclick.render.painter import WHOLE_SCREEN
from pointclick.story.media import Spot
from pointclick.story.world import Target


class Locator:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._play = shell.top.loop if isinstance(shell.top, PlayScene) else None

    @property
    def held(self) -> Target | None:
        return self._play.hand.held if self._play else None

    def choice(self, number: int) -> tuple[Spot, bool]:
        """That choice's spot, and True; or the spot that turns the page toward it, and False."""
        play = self._play
        if play and play.choices and 1 <= number <= len(play.choices):
            row = play.choices.rows.get(number)
            button = row or play.choices.more
            assert button is not None
            return button.place.center, row is not None
        menu: Menu | None = play.hand.verbs if play else getattr(self._shell.top, "menu", None)
        if menu is None or not 1 <= number <= len(menu.buttons):
            raise LookupError(f"choice {number} is not on offer")
        return menu.buttons[number - 1].place.center, True

    def is_in_bag(self, id: str) -> bool:
        play, state = self._play, self._shell.session.state
        return play is not None and bool(play.in_control or state.encounter) and id in state.bag

    def visible_spot(self, id: str) -> Spot | None:
        play, target = self._play, self._target(id)
        if play is None or target is None:
            return None
        for button in play.choices.menu.buttons if play.choices else ():
            if button.target is target:
                return button.place.center
        places = [button.place for button in play.hand.buttons() if button.target is target]
        spots = (
            spot for place in places or self._place_in_room(target) for spot in _spots_in(place)
        )
        return next(
            (spot for spot in spots if self._is_open(spot) and play.hand.under(spot)[1] is target),
            None,
        )

    def floor_toward(self, id: str) -> Spot | None:
        """A bare spot to click that scrolls the room toward something."""
        play, target = self._play, self._target(id)
        places = self._place_in_room(target) if target else []
        if play is None or not play.in_control or not places or ROOM_IN_VIEW.contains(places[0]):
            return None
        spots = sorted(_grid(ROOM_IN_VIEW, 40), key=lambda spot: math.dist(spot, places[0].center))
        return next((spot for spot in spots if play.hand.under(spot) == (None, None)), None)

    def _target(self, id: str) -> Target | None:
        story, state = self._shell.session.story, self._shell.session.state
        targets = [*scope.in_reach(story, state), *story.heroes.values()]
        return next((target for target in targets if target.id == id), None)

    def _place_in_room(self, target: Target) -> list[Rect]:
        place = picking.place_of(self._play.director.theatre.view, target) if self._play else None
        return [place] if place else []

    def _is_open(self, spot: Spot) -> bool:
        assert self._play is not None
        choices, verbs = self._play.choices, self._play.hand.verbs
        menus = [*([choices.menu] if choices else []), *([verbs] if verbs else [])]
        return not any(button.place.collidepoint(spot) for menu in menus for button in menu.buttons)


def _spots_in(place: Rect) -> Iterator[Spot]:
    """From the middle outward, coarsely and then finely."""
    place = place.clip(WHOLE_SCREEN)
    if place:
        yield place.center
        for cells in (8, 40):
            pitch = max(1, max(place.size) // cells)
            yield from sorted(_grid(place, pitch), key=lambda spot: math.dist(spot, place.center))


def _grid(place: Rect, pitch: int) -> list[Spot]:
    return [
        (x, y)
        for x in range(place.left, place.right, pitch)
        for y in range(place.top, place.bottom, pitch)
    ]
