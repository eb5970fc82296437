"""The active hero's character sheet."""

from pygame import Rect

from pointclick.desktop.buttons import column
from pointclick.desktop.play.gauges import draw_hearts
from pointclick.desktop.scenes.panel import PanelScene
from pointclick.desktop.shell import Shell
from pointclick.desktop.typesetting import draw_fitted
from pointclick.engine.vitals import health
from pointclick.render.painter import Painter
from pointclick.story.fighting import ATTACK, DEFENCE, TALENTS

_PANEL = Rect(220, 100, 840, 520)
_PERSON = Rect(250, 140, 310, 0)
_STATS = Rect(590, 138, 430, 372)


class SheetScene(PanelScene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.set_buttons(column([self.back], midtop=(_PANEL.centerx, _PANEL.bottom - 88)))

    def draw(self, painter: Painter) -> None:
        painter.dim(0.55)
        painter.frame("panel", _PANEL)
        self._draw_person(painter)
        self._draw_stats(painter)
        self.menu.draw(painter)

    def _draw_person(self, painter: Painter) -> None:
        session, look = self.shell.session, painter.look
        story, state = session.story, session.state
        hero = story.heroes[state.hero]
        face = look.face(hero.character, state, 192)
        painter.picture(face, midtop=_PERSON.midtop)
        name = session.narrator.name(hero, state)
        draw_fitted(painter, name, look.heading(38), _PERSON.move_to(y=340, height=60))
        if story.monsters and look.shows("health"):
            left, told = health(story, state, hero.id), session.narrator.commentary.health(state)
            draw_hearts(painter, left, hero.hp, _PERSON.move(0, 286).midtop)
            draw_fitted(painter, told, look.body(22), _PERSON.move_to(y=446, height=70))

    def _draw_stats(self, painter: Painter) -> None:
        session = self.shell.session
        commentary = session.narrator.commentary
        own = session.story.heroes[session.state.hero].stats
        stats = commentary.stats(session.state)
        pitch = _STATS.height // len(stats)
        for index, (stat, value) in enumerate(stats.items()):
            row = Rect(_STATS.x, _STATS.y + index * pitch, _STATS.width, pitch)
            emblem = f"stat_{stat}" if stat in (ATTACK, DEFENCE, *TALENTS) else "die"
            painter.picture(painter.look.art(emblem, pitch - 10), topleft=row.topleft)
            cells = {(66, 180): commentary.stat_name(stat), (254, 44): str(value)}
            if bonus := value - own.get(stat, 0):
                cells[300, 140] = self.shell.label("from_items", bonus=bonus)
            for (x, width), text in cells.items():
                cell = Rect(row.x + x, row.y, width, pitch - 10)
                font = painter.look.heading(17 if x == 300 else 26)
                draw_fitted(painter, text, font, cell, centred=False)
