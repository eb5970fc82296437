"""The climb itself: its offers while it waits, and its playback after each move."""

from functools import partial

import pygame
from pygame import Rect

from pointclick.desktop.buttons import draw_button
from pointclick.desktop.controls import Control
from pointclick.desktop.inputs import Click, Input, Key, RightClick, Typed, control_of
from pointclick.desktop.play.flourishes import draw_flourishes
from pointclick.desktop.play.hud import corner_button
from pointclick.desktop.shell import Scene, Screen, Shell
from pointclick.desktop.tower.dashboard import draw_dashboard, draw_foe_gauge
from pointclick.desktop.tower.landing import FOE, FOE_FIGHTS_AT
from pointclick.desktop.tower.offers import Offers
from pointclick.desktop.tower.playback import Playback
from pointclick.desktop.typesetting import draw_fitted, draw_tag, tag_place
from pointclick.render.painter import WHOLE_SCREEN, Painter
from pointclick.story.media import Spot
from pointclick.tower.moves import Move

_REMARK = Rect(90, 80, 1100, 84)
_LOWEST_GAUGE, _HIGHEST_GAUGE = 380, 272


def _draw_tip(painter: Painter, text: str, above: Spot) -> None:
    draw_tag(painter, text, tag_place(painter.look, text, midbottom=above).clamp(WHOLE_SCREEN))


class ClimbScene(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        shell.transcript.clear()
        self.playback = Playback(shell)
        self.offers: Offers | None = None
        self._uses_keys = False
        self.refresh()

    def refresh(self) -> None:
        self._pause = corner_button(
            self.shell, 0, "menu", partial(self.shell.push, Screen.CLIMB_PAUSE)
        )
        self.offers = None

    def handle(self, event: Input) -> None:
        self.update(0)
        offers, control = self.offers, control_of(event)
        if isinstance(event, Click | Key):
            self._uses_keys = isinstance(event, Key)
        if control is Control.BACK or (
            isinstance(event, Click) and self._pause.place.collidepoint(event.spot)
        ):
            self._pause.action()
        elif control is Control.LOG:
            self.shell.push(Screen.LOG)
        elif offers is None:
            is_space = isinstance(event, Key) and event.key == pygame.K_SPACE
            if isinstance(event, Click | RightClick) or control is Control.ACT or is_space:
                self.playback.advance()
        elif isinstance(event, Typed):
            if move := {str(n): each for n, each in enumerate(offers.moves, 1)}.get(event.text):
                self._make(move)
        elif self.playback.shown.foe or not (isinstance(event, Click) and event.is_repeat):
            # Hurried clicks may strike blows, but must not pick a door or buy.
            offers.menu.handle(event)

    def update(self, seconds: float) -> None:
        shell = self.shell
        self.playback.update(seconds)
        if self.playback.busy or shell.top is not self:
            return
        if shell.tower.current.climb.over:
            shell.push(Screen.CLIMB_END)
        elif self.offers is None:
            # Enter, pressed once too often, may strike a blow but must not pick a door.
            focus = 0 if self._uses_keys and self.playback.shown.foe else None
            self.offers = Offers(shell, self._make, [self._pause], focus)
            for move in self.offers.moves:
                shell.reader.read(shell.tower.narrator.label(move, self.playback.shown))

    def draw(self, painter: Painter) -> None:
        shell, playback, offers = self.shell, self.playback, self.offers
        landing, shown = playback.landing, playback.shown
        landing.draw(painter, offers.lit_door if offers else None)
        draw_dashboard(painter, shell, shown, landing.floor)
        if shown.foe and (foe := landing.set.figures.get(FOE)) and not playback.report:
            head = landing.set.above(foe)[1] + FOE_FIGHTS_AT[1] - foe.position[1]
            y = min(_LOWEST_GAUGE, max(_HIGHEST_GAUGE, round(head) - 16))
            draw_foe_gauge(painter, shell, shown.foe, (FOE_FIGHTS_AT[0], y))
        if remark := playback.remark or self._greeting():
            painter.frame("panel", _REMARK)
            draw_fitted(painter, remark, shell.look.body(23), _REMARK.inflate(-60, -16))
        tableau = landing.set.player.tableau
        draw_flourishes(painter, shell, tableau, lambda figure: landing.set.above(figure, 0.7))
        draw_button(painter, self._pause, self._pause.place.collidepoint(shell.pointer))
        if playback.report:
            playback.report.draw(painter)
        if offers:
            offers.draw(painter)
            if offers.tip and offers.menu.lit:
                _draw_tip(painter, offers.tip, offers.menu.lit.place.move(0, -8).midtop)

    def draw_as_backdrop(self, painter: Painter) -> None:
        self.playback.landing.draw(painter)

    def _greeting(self) -> str:
        climb, words = self.playback.shown, self.shell.tower.narrator.words
        if self.offers is None or climb.foe:
            return ""
        return words.say("pedlar") if climb.stall else words.say("how") * (climb.highest == 1)

    def _make(self, move: Move) -> None:
        if move in self.shell.tower.offers:
            self.offers = None
            self.playback.play(self.shell.tower.make(move))
        else:
            self.shell.audio.play("refuse")
