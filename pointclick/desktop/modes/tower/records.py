"""The table of best climbs, and the screen at the end of one."""

from functools import partial

from pygame import Rect

from pointclick.desktop.buttons import Entry, draw_tick, row
from pointclick.desktop.modes.tower.context import Tower
from pointclick.desktop.modes.tower.pieces import draw_stat
from pointclick.desktop.play.flourishes import draw_banner
from pointclick.desktop.scenes.panel import PanelScene
from pointclick.desktop.typesetting import draw_fitted
from pointclick.render.painter import Painter
from pointclick.session.stopwatch import on_the_clock
from pointclick.tower.career import CUSTOM, DAILY, NORMAL, Result

_PANEL = Rect(120, 24, 1040, 672)
_ROW = 50
# The shares of a row where its rank, name, floor and time begin, and where it ends.
_COLUMNS = (0.03, 0.11, 0.48, 0.8, 0.99)


def _draw_table(
    painter: Painter, tower: Tower, results: list[Result], place: Rect, own: Result | None
) -> None:
    say, font = tower.words.say, painter.look.body(23)
    if not results:
        draw_fitted(painter, say("no_records"), font, place)
    for index, result in enumerate(results):
        line = place.move_to(y=place.y + index * _ROW, height=_ROW - 4)
        if result == own:
            painter.frame("button_lit", line)
        floor, time = say("floor", floor=result.floor), on_the_clock(result.seconds)
        for n, text in enumerate((f"{index + 1}.", result.climber.name, floor, time)):
            left, right = (line.x + round(line.width * share) for share in _COLUMNS[n : n + 2])
            cell = line.move_to(x=left, width=right - left - 6)
            draw_fitted(painter, text, font, cell, centred=False)


class RecordsScene(PanelScene):
    def __init__(self, tower: Tower) -> None:
        super().__init__(tower.shell)
        self._tower = tower
        words, climber = tower.words, tower.session.career.climber
        self._levels = [*tower.book.difficulties, CUSTOM, DAILY]
        self._show(climber.level if climber and climber.level in self._levels else NORMAL)
        entries = [(words.names[id], partial(self._show, id)) for id in self._levels]
        tabs = row(entries, (640, 110), (186, 54))
        self.set_buttons(tabs + row([self.back], (640, 608)))

    def draw(self, painter: Painter) -> None:
        self.draw_page(painter, _PANEL, self._tower.words.say("records"), darkness=0.3)
        results = self._tower.session.best(self._level)
        _draw_table(painter, self._tower, results, Rect(270, 190, 740, 400), None)
        self.menu.draw(painter)
        tab = self.menu.buttons[self._levels.index(self._level)].place
        draw_tick(painter, Rect(tab.right - 25, tab.top - 3, 26, 26), is_ticked=True)

    def _show(self, level: str) -> None:
        self._level = level


class EndScene(PanelScene):
    def __init__(self, tower: Tower) -> None:
        super().__init__(shell := tower.shell)
        self._tower = tower
        say = tower.words.say
        run = self._run = tower.session.current
        self._result = run.result
        self._is_record = tower.session.is_record
        entries: list[Entry] = [
            (say("again"), partial(self._go_to, "daily" if run.day else "new_run")),
            (say("shop"), partial(self._go_to, "shop")),
            self.back,
        ]
        self.set_buttons(row(entries, (640, 608)))
        shell.audio.set_loops(tower.art.music)
        shell.reader.read(tower.narrator.result(self._result))
        if self._is_record:
            shell.audio.play("victory")

    def close(self) -> None:
        self._tower.switch_to(self._tower.gate)

    def draw(self, painter: Painter) -> None:
        shell, climb, words = self.shell, self._run.climb, self._tower.words
        level = self._run.climber.level
        self.draw_page(
            painter, _PANEL, f"{self._run.climber.name}  ·  {words.names.get(level, level)}"
        )
        if self._is_record:
            draw_banner(painter, words.say("record"), (366, 180), 0.52)
        floor = Rect(170, 250 if self._is_record else 200, 410, 110)
        draw_fitted(painter, words.say("floor", floor=climb.highest), shell.look.heading(76), floor)
        figures = {
            "hourglass": words.say("time", time=on_the_clock(self._run.seconds)),
            "attack": words.say("wins", count=climb.wins),
            "coins": words.say("earned", count=climb.earned),
        }
        for index, (id, text) in enumerate(figures.items()):
            draw_stat(
                painter, self._tower, id, text, Rect(200, floor.bottom + 20 + 62 * index, 390, 52)
            )
        results = self._tower.session.career.best(level, self._run.day)
        _draw_table(painter, self._tower, results, Rect(620, 150, 500, 400), self._result)
        self.menu.draw(painter)

    def _go_to(self, page: str) -> None:
        self.close()
        self._tower.push(self._tower.pages[page])
