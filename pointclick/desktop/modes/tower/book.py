"""The book of all the foes and gear that have been met."""

from functools import partial

from msgspec.structs import replace
from pygame import Rect

from pointclick.desktop.buttons import draw_button, grid, row
from pointclick.desktop.modes.tower.context import Tower
from pointclick.desktop.modes.tower.landing import foe_figure
from pointclick.desktop.modes.tower.stage import TowerStage
from pointclick.desktop.scenes.panel import PanelScene
from pointclick.desktop.typesetting import draw_fitted
from pointclick.render.painter import Painter
from pointclick.story.layout import Layout

_PANEL = Rect(20, 10, 1240, 700)
_LIST = (410, 162)
_ENTRY = Rect(800, 96, 420, 44)
_FEET = (1010, 470)


class BookScene(PanelScene):
    frame_rate = 20

    def __init__(self, tower: Tower) -> None:
        super().__init__(tower.shell)
        self._tower, self._met, book = tower, {*tower.session.career.met}, tower.book
        self._parts = {"book_foes": [*book.enemies, *book.keepers], "book_gear": [*book.gear]}
        self._stage: TowerStage | None = None
        self._turn_to("book_foes")

    def update(self, seconds: float) -> None:
        if self._stage:
            self._stage.update(seconds)

    def draw(self, painter: Painter) -> None:
        self.draw_page(painter, _PANEL, self._tower.words.say("book"), darkness=0.3)
        for button in self.menu.buttons:
            draw_button(
                painter, button, button is self.menu.lit or button is self._buttons.get(self._id)
            )
        if self._id:
            draw_fitted(
                painter, self._tower.words.title(self._id), painter.look.heading(30), _ENTRY
            )
            (self._draw_foe if self._stage else self._draw_gear)(painter)
        self.menu.draw_focus(painter)

    def _turn_to(self, part: str) -> None:
        tower, ids, words = self._tower, self._parts[part], self._tower.words
        tabs = [
            (
                words.say(key, count=len(self._met & {*each}), most=len(each)),
                partial(self._turn_to, key),
            )
            for key, each in self._parts.items()
        ]
        entries = [
            (words.title(id) if id in self._met else "?", partial(self._open_at, id)) for id in ids
        ]
        if part == "book_gear":
            icons = (tower.icon(id, 64) for id in ids)
            buttons = [
                replace(each, picture=icon if id in self._met else replace(icon, dye=(0, 0, 0, 60)))
                for id, icon, each in zip(
                    ids, icons, grid(entries, _LIST, (70, 70), 10, 3), strict=True
                )
            ]
        else:
            buttons = grid(entries, _LIST, (240, 40), 3, 1)
        self._buttons = dict(zip(ids, buttons, strict=True))
        self.set_buttons(
            [*row(tabs, (_LIST[0], 96), (340, 54)), *buttons, *row([self.back], (_LIST[0], 630))]
        )
        self._id, self._stage = "", None
        self._open_at(next((id for id in ids if id in self._met), ""))

    def _open_at(self, id: str) -> None:
        if id in self._met:
            self._id = id
            if id not in self._tower.book.gear:
                foe = replace(foe_figure(self._tower, id), position=_FEET)
                self._stage = TowerStage(self._tower, Layout(), foe)

    def _draw_foe(self, painter: Painter) -> None:
        assert self._stage is not None
        tower, look, book = self._tower, painter.look, self._tower.book
        kind, say, tableau = book.kind_of(self._id), tower.words.say, self._stage.tableau
        for figure in tableau.figures.values():
            self._stage.draw_figure(painter, figure, tableau)
        where = say("lives_on", first=kind.floors[0], last=kind.floors[1])
        if self._id in book.keepers:
            floor = book.milestones.every * (1 + [*book.keepers].index(self._id))
            where = f"{say('keeps', floor=floor)}. {tower.words.about[self._id]}"
        draw_fitted(painter, where, look.body(20), _ENTRY.move_to(y=484, height=76))
        for n, id in enumerate(kind.pattern):
            place = Rect(0, 566, 84, 64).move_to(
                centerx=_FEET[0] + round(86 * (n - (len(kind.pattern) - 1) / 2))
            )
            painter.picture(tower.icon(id, 60), center=place.center)
            draw_fitted(
                painter, tower.words.title(id), look.body(16), place.move(0, 62).move_to(height=44)
            )

    def _draw_gear(self, painter: Painter) -> None:
        tower, gear = self._tower, self._tower.book.gear[self._id]
        painter.picture(tower.icon(self._id, 190), center=(_FEET[0], 256))
        about = _ENTRY.move_to(y=370, height=110)
        draw_fitted(painter, tower.narrator.about(self._id), painter.look.body(23), about)
        badge = painter.picture(tower.icon(gear.family, 72), midleft=(about.x, 560))
        family = Rect(badge.right + 10, 490, about.width - 82, 140)
        draw_fitted(
            painter, tower.narrator.about(gear.family), painter.look.body(20), family, centred=False
        )
