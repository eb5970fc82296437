"""Before a climb: who is climbing, and how hard it is to be."""

from datetime import date
from functools import partial

from msgspec.structs import asdict, replace
from pygame import Rect

from pointclick.desktop.buttons import Button, Entry, draw_tick, row
from pointclick.desktop.modes.tower.climb import ClimbScene
from pointclick.desktop.modes.tower.context import Tower
from pointclick.desktop.scenes.form import Form
from pointclick.desktop.text_field import TextField
from pointclick.desktop.typesetting import draw_fitted
from pointclick.render.painter import Painter
from pointclick.session.tower.session import LONGEST_NAME
from pointclick.story.media import Costume
from pointclick.story.world import Character
from pointclick.tower.career import CUSTOM, Climber

_PANEL = Rect(160, 30, 960, 660)
_FACE = Rect(0, 116, 150, 150)
_FIELD = Rect(390, 276, 500, 66)
_DIFFICULTY = Rect(200, 354, 880, 40)
_WARNING = Rect(200, 540, 880, 56)


class SetupScene(Form):
    def __init__(self, tower: Tower, is_daily: bool = False) -> None:
        super().__init__(tower.shell)
        self._tower, self._is_daily = tower, is_daily
        book, looks = tower.book, tower.art.climbers
        self._climber = tower.session.career.climber or Climber("", looks[0])
        self._difficulty = book.difficulties.get(self._climber.level, tower.session.career.custom)
        self.field = TextField(_FIELD, LONGEST_NAME)
        if self._climber.name not in map(self._own_name, looks):
            self.field.set(self._climber.name)
        self.refresh()

    def refresh(self) -> None:
        words = self._tower.words
        levels = [*self._tower.book.difficulties, CUSTOM]
        looks = self._tower.art.climbers
        faces = [self._face(look, n - (len(looks) - 1) / 2) for n, look in enumerate(looks)]
        entries = [(words.names[each], partial(self._set_level, each)) for each in levels]
        tabs = row(entries, (640, 398), (214, 58))
        dials = row([self._dial(key) for key in asdict(self._difficulty)], (640, 472), (288, 52))
        last = row([(words.say("start"), self.submit), self.back], (640, 602))
        self._chosen = [e for id, e in zip(looks, faces, strict=True) if id == self._climber.look]
        if self._is_daily:
            tabs, dials = [], []
        self._chosen += (
            tab for id, tab in zip(levels, tabs, strict=False) if id == self._climber.level
        )
        self.set_buttons([*faces, *tabs, *dials, *last])

    def draw(self, painter: Painter) -> None:
        look, tower = painter.look, self._tower.session
        say = tower.narrator.words.say
        self.draw_page(painter, _PANEL, say("name"), darkness=0.3)
        self.field.draw(painter, self._own_name(self._climber.look), self.is_typing)
        if self._is_daily:
            draw_fitted(painter, say("daily"), look.heading(32), _DIFFICULTY.move(0, 30))
            draw_fitted(
                painter, say("daily_about"), look.body(23), _DIFFICULTY.move(0, 90).inflate(0, 20)
            )
        else:
            draw_fitted(painter, say("difficulty"), look.heading(24), _DIFFICULTY)
        if left := tower.career.run:
            draw_fitted(painter, say("replaces", floor=left.climb.floor), look.body(21), _WARNING)
        self.menu.draw(painter)
        for button in self._chosen:
            box = Rect(0, 0, 26, 26).move_to(center=button.place.topright)
            draw_tick(painter, box.move(-12, 10), is_ticked=True)

    def _own_name(self, look: str) -> str:
        hero = self.shell.session.story.characters.get(look)
        return hero.name if hero else self._tower.words.say("nameless")

    def _face(self, look: str, offset: float) -> Button:
        name, costume = self._own_name(look), self.shell.session.story.costumes.get(look, Costume())
        face, *_ = self.shell.look.faces(Character(look, name), costume, _FACE.w)
        place = _FACE.move_to(centerx=round(640 + 190 * offset))
        return Button(place, partial(self._set_look, look), name, face)

    def _dial(self, key: str) -> Entry:
        words, value = self._tower.words, getattr(self._difficulty, key)
        return f"{words.names[key]} {words.times(value)}", partial(self._turn_dial, key)

    def _set_look(self, look: str) -> None:
        self._climber = replace(self._climber, look=look)
        self.refresh()

    def _set_level(self, level: str) -> None:
        self._climber = replace(self._climber, level=level)
        self._difficulty = self._tower.book.difficulties.get(level, self._difficulty)
        self.refresh()

    def _turn_dial(self, key: str) -> None:
        steps, value = self._tower.book.custom_steps, getattr(self._difficulty, key)
        following = next((step for step in steps if step > value), steps[0])
        self._difficulty = replace(self._difficulty, **{key: following})
        self._set_level(CUSTOM)

    def submit(self) -> None:
        name = self.field.text.strip() or self._own_name(self._climber.look)
        climber = replace(self._climber, name=name)
        if self._is_daily:
            self._tower.session.begin_daily(climber, date.today())
        else:
            self._tower.session.begin(climber, self._difficulty)
        self._tower.switch_to(ClimbScene)
