"""The floor that the climber is on: its three doors, and the slide to the next."""

import math

from pygame import Rect

from pointclick.desktop.shell import Shell
from pointclick.desktop.tower.set import TowerSet, role
from pointclick.render.painter import Painter
from pointclick.story.layout import SCREEN
from pointclick.story.verbs import Facing
from pointclick.tower.climb import Climb
from pointclick.tower.rulebook import Risk

HERO, FOE, PEDLAR = map(role, ("hero", "foe", "pedlar"))
DOORS = {risk: Rect(250 + 320 * n, 158, 240, 320) for n, risk in enumerate(Risk)}
HERO_FIGHTS_AT, FOE_FIGHTS_AT = (430, 556), (860, 556)

_HERO_WAITS_AT = (120, 612)
_PEDLAR_AT = (1180, 612)
_OPENING_SECONDS = 0.35
_SLIDE_SECONDS = 0.45


class Landing:
    def __init__(self, shell: Shell, climb: Climb) -> None:
        self._shell = shell
        self._opened: Risk | None = None
        self._opened_for = 0.0
        self._leaving: tuple[Painter, int] | None = None
        self._slid = 1.0
        self.floor = climb.floor
        self.set = TowerSet(shell, shell.tower_art.landing(climb.floor))
        self._dress(climb)

    @property
    def sliding(self) -> bool:
        return self._slid < 1

    def open(self, risk: Risk) -> None:
        self._opened, self._opened_for = risk, 0

    def go_to(self, climb: Climb) -> None:
        if climb.floor != self.floor and not self._shell.settings.reduced_motion:
            picture = self._shell.painter.blank()
            self.draw(picture)
            self._leaving, self._slid = (picture, 1 if climb.floor > self.floor else -1), 0
        self._dress(climb)

    def end_the_slide(self) -> None:
        self._slid = 1

    def update(self, seconds: float) -> None:
        self._opened_for += seconds
        self._slid = min(1, self._slid + seconds / _SLIDE_SECONDS)
        if not self.sliding:
            self._leaving = None

    def draw(self, painter: Painter, lit: Risk | None = None) -> None:
        self.set.draw_scenery(painter)
        for risk, place in DOORS.items():
            cells = painter.look.cells(
                painter.look.fitted(self._shell.tower_art.doors[risk], place.size)
            )
            opened = min(1, self._opened_for / _OPENING_SECONDS) * (risk is self._opened)
            door = cells[math.ceil(opened * (len(cells) - 1))]
            painter.picture(door, risk is lit, topleft=place.topleft)
        self.set.draw_figures(painter)
        if self._leaving:
            picture, way = self._leaving
            gone = round(SCREEN[1] * (1 - math.cos(math.pi * self._slid)) / 2)
            painter.scroll(0, way * (gone - SCREEN[1]))
            painter.paste(picture, (0, way * gone))

    def _dress(self, climb: Climb) -> None:
        shell, art = self._shell, self._shell.tower_art
        self.floor, self._opened = climb.floor, None
        if (layout := art.landing(climb.floor)) is not self.set.layout:
            self.set = TowerSet(shell, layout)
        spot = HERO_FIGHTS_AT if climb.foe else _HERO_WAITS_AT
        cast = [self.set.figure(HERO, shell.tower.current.climber.look, spot)]
        if climb.foe:
            cast.append(self.set.figure(FOE, climb.foe.id, FOE_FIGHTS_AT, Facing.LEFT))
        elif climb.stall:
            cast.append(self.set.figure(PEDLAR, art.pedlar, _PEDLAR_AT, Facing.LEFT))
        self.set.cast(*cast)
        shell.audio.set_loops(art.fight_music if climb.foe else art.music)
