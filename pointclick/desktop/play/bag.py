"""The bag along the bottom of the screen, and items on their way into it."""

import math
from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface, Vector2

from pointclick.desktop.buttons import Button, draw_button
from pointclick.desktop.shell import Shell
from pointclick.engine.scope import items_carried
from pointclick.performance.cels import hand_of
from pointclick.performance.tableau import Flight, Tableau
from pointclick.render.lettering import body_font, heading_font, outlined, shortened
from pointclick.render.pictures import resized
from pointclick.stage.stage import Stage
from pointclick.story.layout import SCREEN
from pointclick.story.media import Spot
from pointclick.story.world import Item

TRAY = Rect(330, 640, 620, 80)
ROOM_IN_VIEW = Rect(4, 4, 1272, TRAY.y - 8)
SLOTS = 6

_FIRST_SLOT = Rect(397, 650, 76, 68)
_SLOT_PITCH = 82
_ICON = 60
_LIFT = 70


def slot_place(index: int) -> Rect:
    return _FIRST_SLOT.move(index * _SLOT_PITCH, 0)


class Bag:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.items: list[Item] = []
        self._page = 0
        self._stage: Stage | None = None

    @property
    def pages(self) -> int:
        return max(1, math.ceil(len(self.items) / SLOTS))

    @property
    def _first(self) -> int:
        """The last page overlaps the one before, so that it is never nearly empty."""
        return max(0, min(self._page * SLOTS, len(self.items) - SLOTS))

    def show(self, tableau: Tableau) -> None:
        """It turns to the page that a new item is on."""
        if tableau.stage is not self._stage:
            had, self._stage = self.items, tableau.stage
            self.items = items_carried(tableau.stage.story, tableau.state)
            has_gained = self.items[:-1] == had
            self._page = self.pages - 1 if has_gained else min(self._page, self.pages - 1)

    def turn_page(self, step: int) -> None:
        if self.pages > 1:
            self._page = (self._page + step) % self.pages
            self._shell.audio.play("page")

    def slots(self, pick_up: Callable[[Item], None]) -> list[Button]:
        return [
            Button(self._slot(item), partial(pick_up, item), target=item) for item in self.on_page()
        ]

    def arrows(self) -> list[Button]:
        picture, label = self._shell.skin.picture, self._shell.label("more")
        return [
            Button(
                Rect(x, 654, 56, 60),
                partial(self.turn_page, step),
                label,
                picture("more", 42, step < 0),
            )
            for x, step in ((TRAY.x + 10, -1), (TRAY.right - 66, 1))
            if self.pages > 1
        ]

    def draw(self, screen: Surface, held: Item | None, tableau: Tableau) -> None:
        skin, pointer = self._shell.skin, self._shell.pointer
        screen.blit(skin.picture("tray"), TRAY)
        on_page, flying = self.on_page(), [flight.item for flight, _ in self._flights(tableau)]
        for index in range(SLOTS):
            place = slot_place(index)
            item = on_page[index] if index < len(on_page) else None
            is_lit = item is not None and (item is held or place.collidepoint(pointer))
            screen.blit(skin.picture("slot_lit" if is_lit else "slot"), place)
            if item and item is not held and item.id not in flying:
                self.draw_icon(screen, item, place.center)
        for arrow in self.arrows():
            draw_button(screen, skin, arrow, arrow.place.collidepoint(pointer))

    def draw_flights(self, screen: Surface, tableau: Tableau) -> None:
        for flight, age in self._flights(tableau):
            self._draw_flight(screen, flight, age, tableau)

    def draw_icon(self, screen: Surface, item: Item, centre: Spot) -> None:
        """An item with no icon of its own is a parcel with its name on."""
        icon = self._shell.skin.icon(item, _ICON)
        screen.blit(icon, icon.get_rect(center=centre))
        if item.icon is None:
            font = body_font(14, "Bold")
            name = outlined(shortened(self._name(item), font, _FIRST_SLOT.width), font, rim=1)
            screen.blit(name, name.get_rect(center=centre).move(0, 22))

    def _flights(self, tableau: Tableau) -> list[tuple[Flight, float]]:
        overlays = () if self._shell.settings.reduced_motion else tableau.overlays
        return [(e.what, tableau.clock - e.since) for e in overlays if isinstance(e.what, Flight)]

    def _draw_flight(self, screen: Surface, flight: Flight, age: float, tableau: Tableau) -> None:
        item, camera, hero = tableau.stage.story.items[flight.item], tableau.camera, tableau.hero
        in_hand = (
            hero and not tableau.stage.layout.close_up and camera.to_screen(hand_of(hero, tableau))
        )
        lay = camera.to_screen(flight.lay_at) if flight.lay_at else in_hand or Vector2(SCREEN) / 2
        start, raised = Vector2(camera.enlarged((round(lay[0]), round(lay[1])))), Vector2(0, 0)
        if flight.lay_at:
            raised.y = -_LIFT * math.sin(math.pi / 2 * min(1, age / (0.7 * flight.LIFTING)))
        flown = max(0, 1 - (flight.seconds - age) / flight.FLYING)
        arc = math.sin(math.pi * flown)
        spot = (start + raised).lerp(self._slot(item).center, min(1, flown**2)) - (0, 70 * arc)
        icon = self._shell.skin.icon(item, 2 * _ICON)
        icon = resized(icon, (icon.width * (0.5 + 0.4 * arc), icon.height * (0.5 + 0.4 * arc)))
        place = icon.get_rect(center=spot)
        screen.blit(icon, place)
        name = outlined(self._name(item), heading_font(20))
        screen.blit(name, name.get_rect(midbottom=place.midtop))

    def _name(self, item: Item) -> str:
        return self._shell.session.narrator.name(item, self._shell.session.state)

    def on_page(self) -> list[Item]:
        return self.items[self._first :][:SLOTS]

    def _slot(self, item: Item) -> Rect:
        return slot_place(max(0, self.items.index(item) - self._first) if item in self.items else 0)
