"""The bag along the bottom of the screen, and items on their way into it."""

import math
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import Rect, Vector2
from pygame.typing import Point

from pointclick.desktop.buttons import Button, draw_button
from pointclick.desktop.play import hud
from pointclick.desktop.play.tray import Tray
from pointclick.desktop.shell import Shell
from pointclick.engine.scope import items_carried
from pointclick.performance.cels import hand_of
from pointclick.performance.tableau import Flight, Tableau
from pointclick.render.lettering import shortened
from pointclick.render.painter import Painter
from pointclick.stage.stage import Stage
from pointclick.story.layout import SCREEN
from pointclick.story.world import Item, Target

_ICON = 60
_LIFT = 70


class Bag:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.items: list[Item] = []
        self.tray = Tray(0)
        self._page = 0
        self._stage: Stage | None = None

    @property
    def pages(self) -> int:
        return max(1, math.ceil(len(self.items) / self.tray.slots))

    @property
    def _first(self) -> int:
        """The last page overlaps the one before, so that it is never nearly empty."""
        return max(0, min(self._page * self.tray.slots, len(self.items) - self.tray.slots))

    def covers(self, spot: Point) -> bool:
        return self._shell.look.shows("bag") and self.tray.place.collidepoint(spot)

    def show(self, tableau: Tableau) -> None:
        """It turns to the page that a new item is on."""
        if tableau.stage is not self._stage:
            had, self._stage = self.items, tableau.stage
            self.items = items_carried(tableau.stage.story, tableau.state)
            self.tray = Tray(len(self.items), *hud.room_for_the_bag(self._shell, tableau.state))
            has_gained = self.items[:-1] == had
            self._page = self.pages - 1 if has_gained else min(self._page, self.pages - 1)

    def turn_page(self, step: int) -> None:
        if self.pages > 1:
            self._page = (self._page + step) % self.pages
            self._shell.audio.play("page")

    def buttons(self, pick_up: Callable[[Item], None]) -> list[Button]:
        slots = [Button(self._slot(e), partial(pick_up, e), target=e) for e in self.on_page()]
        return [*self._arrows(), *slots] if self._shell.look.shows("bag") else []

    def on_page(self) -> list[Item]:
        return self.items[self._first :][: self.tray.slots]

    def draw(
        self, painter: Painter, held: Target | None, lit: Button | None, tableau: Tableau
    ) -> None:
        if not painter.look.shows("bag"):
            return
        painter.frame("tray", self.tray.place)
        on_page, flying = self.on_page(), [flight.item for flight, _ in self._flights(tableau)]
        for index in range(self.tray.slots):
            place = self.tray.slot(index)
            item = on_page[index] if index < len(on_page) else None
            is_lit = item is not None and (item is held or (lit is not None and lit.place == place))
            slot = painter.look.art("slot_lit" if is_lit else "slot", place.size)
            painter.picture(slot, center=place.center)
            if item and item is not held and item.id not in flying:
                self.draw_icon(painter, item, place.center, min(_ICON, place.width - 4))
        for arrow in self._arrows():
            draw_button(painter, arrow, lit is not None and lit.place == arrow.place)

    def draw_flights(self, painter: Painter, tableau: Tableau, are_named: bool) -> None:
        for flight, age in self._flights(tableau):
            place = self._draw_flight(painter, flight, age, tableau)
            if are_named:
                name = self._name(tableau.stage.story.items[flight.item])
                painter.text(name, painter.look.heading(20), rim=2, midbottom=place.midtop)

    def draw_icon(self, painter: Painter, item: Item, centre: Point, size: int = _ICON) -> None:
        """An item with no icon of its own is a parcel with its name on."""
        place = painter.picture(painter.look.icon(item, size), center=centre)
        if item.icon is None:
            font = painter.look.heading(14 if size == _ICON else 11, grows=False)
            name = shortened(self._name(item), font, size + 4)
            painter.text(name, font, rim=1, midbottom=place.midbottom)

    def _arrows(self) -> list[Button]:
        more, label = self._shell.look.art("more", 42), self._shell.label("more")
        return [
            Button(
                self.tray.arrow(step > 0),
                partial(self.turn_page, step),
                label,
                replace(more, mirrored=step < 0),
            )
            for step in (-1, 1)
            if self.tray.is_paged
        ]

    def _flights(self, tableau: Tableau) -> list[tuple[Flight, float]]:
        overlays = () if self._shell.settings.reduced_motion else tableau.overlays
        return [(e.what, tableau.clock - e.since) for e in overlays if isinstance(e.what, Flight)]

    def _draw_flight(self, painter: Painter, flight: Flight, age: float, tableau: Tableau) -> Rect:
        item, camera, hero = tableau.stage.story.items[flight.item], tableau.camera, tableau.hero
        in_hand = (
            hero and not tableau.stage.is_close_up and camera.to_screen(hand_of(hero, tableau))
        )
        lay = camera.to_screen(flight.lay_at) if flight.lay_at else in_hand or Vector2(SCREEN) / 2
        start, raised = Vector2(camera.enlarged((round(lay[0]), round(lay[1])))), Vector2(0, 0)
        if flight.lay_at:
            raised.y = -_LIFT * math.sin(math.pi / 2 * min(1, age / (0.7 * flight.LIFTING)))
        flown = max(0, 1 - (flight.seconds - age) / flight.FLYING)
        arc = math.sin(math.pi * flown)
        spot = (start + raised).lerp(self._slot(item).center, min(1, flown**2)) - (0, 70 * arc)
        return painter.picture(painter.look.icon(item, _ICON + 4 * round(12 * arc)), center=spot)

    def _name(self, item: Item) -> str:
        return self._shell.session.narrator.name(item, self._shell.session.state)

    def _slot(self, item: Item) -> Rect:
        index = self.items.index(item) - self._first if item in self.items else 0
        return self.tray.slot(max(0, index))
