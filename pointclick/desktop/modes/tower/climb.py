"""The climb itself: its offers while it waits, and the acting of each move."""

import math
from functools import partial

import pygame
from pygame import Rect

from pointclick.desktop.buttons import draw_button
from pointclick.desktop.controls import Control
from pointclick.desktop.inputs import Click, Input, Key, RightClick, Typed, control_of
from pointclick.desktop.inputs import Move as Pointed
from pointclick.desktop.modes.tower import landing
from pointclick.desktop.modes.tower.acting import Reached, score
from pointclick.desktop.modes.tower.context import Tower
from pointclick.desktop.modes.tower.dashboard import draw_dashboard
from pointclick.desktop.modes.tower.foe_panel import draw_foe_panel, draw_intention
from pointclick.desktop.modes.tower.offers import Offers
from pointclick.desktop.modes.tower.pause import ClimbPauseScene
from pointclick.desktop.modes.tower.records import EndScene
from pointclick.desktop.modes.tower.scenery import LandingView
from pointclick.desktop.modes.tower.stage import TowerStage
from pointclick.desktop.modes.tower.travelling import Leaving
from pointclick.desktop.play.hud import corner_button
from pointclick.desktop.scenes.log import LogScene
from pointclick.desktop.shell import Scene
from pointclick.desktop.typesetting import draw_note
from pointclick.performance.effects import Needed, Sounded
from pointclick.render.painter import Painter
from pointclick.story.media import Spot
from pointclick.tower import events as e
from pointclick.tower.moves import Move

_NEWS = Rect(232, 76, 1040, 86)
_A_REAL_MOVE = 60
_WORTH_A_LINE = (e.Cause.PURSE, e.Cause.MILESTONE, e.Cause.THEFT, e.Cause.POISON, e.Cause.REVIVAL)


class ClimbScene(Scene):
    """`shown` is the climb as far as it has been acted out. `news` stays until the next move."""

    takes_digits = True

    def __init__(self, tower: Tower) -> None:
        super().__init__(shell := tower.shell)
        self._tower, self.shown = tower, tower.session.current.climb
        cast = landing.cast_for(tower, self.shown)
        self.stage = TowerStage(tower, tower.art.layout_for(self.shown, tower.book), *cast)
        self._view = LandingView(tower, self.stage)
        self.news = [tower.narrator.question(self.shown)]
        self.offers: Offers | None = None
        self._uses_keys = self._is_pointing = False
        shell.transcript.clear()
        self.refresh()

    def refresh(self) -> None:
        self._pause = corner_button(
            self.shell, 0, "menu", partial(self._tower.push, ClimbPauseScene)
        )
        self.offers = None

    def handle(self, event: Input) -> None:
        self.update(0)
        offers, control = self.offers, control_of(event)
        if isinstance(event, Pointed | Key) and offers:
            self._is_pointing |= isinstance(event, Key) or self._has_moved(event.spot)
        if isinstance(event, Click | Key):
            self._uses_keys = isinstance(event, Key)
        if control is Control.BACK or (
            isinstance(event, Click) and self._pause.place.collidepoint(event.spot)
        ):
            self._pause.action()
        elif control is Control.LOG:
            self.shell.push(LogScene)
        elif offers is None:
            is_space = isinstance(event, Key) and event.key == pygame.K_SPACE
            if isinstance(event, Click | RightClick) or control is Control.ACT or is_space:
                self.stage.skip()
                self.update(0)
        elif isinstance(event, Typed):
            if move := {str(n): each for n, each in enumerate(offers.moves, 1)}.get(event.text):
                self._make(move)
        elif not (isinstance(event, Click) and event.is_repeat):
            # A click that hurries the acting must not make the next move too.
            offers.menu.handle(event)

    def update(self, seconds: float) -> None:
        shell, tower, stage = self.shell, self._tower, self.stage
        stage.update(seconds)
        for effect in stage.player.take_effects():
            match effect:
                case Sounded(sound):
                    shell.audio.play(sound)
                case Needed():
                    stage.prepare(effect)
                case Leaving(tableau):
                    self._view.leave(tableau, self.shown)
                case Reached(beat):
                    self._tell(beat)
        shell.audio.set_loops(tower.art.fight_music if self.shown.foe else tower.art.music)
        if not (stage.player.busy or self.offers) and shell.top is self:
            self._offer()

    def draw(self, painter: Painter) -> None:
        shell, tower, offers, shown = self.shell, self._tower, self.offers, self.shown
        self._view.draw(painter, shown, offers.lit_door if offers else None)
        draw_dashboard(painter, tower, shown)
        draw_note(painter, self._headline, 22, _NEWS, margins=14)
        if shown.foe:
            draw_foe_panel(painter, tower, shown, shown.foe, is_waiting=offers is not None)
        if shown.foe and offers:
            draw_intention(painter, tower, shown, shown.foe, self.stage.tableau.clock)
        self._view.draw_flourishes(painter)
        draw_button(painter, self._pause, self._pause.place.collidepoint(shell.pointer))
        if offers:
            offers.draw(painter)

    def draw_as_backdrop(self, painter: Painter) -> None:
        self._view.draw(painter, self.shown)

    @property
    def _headline(self) -> str:
        """What has just happened is not pushed aside by a pointer that has not moved."""
        lines = [*filter(None, self.news)]
        explanation = self.offers.explanation if self.offers and self._is_pointing else ""
        return explanation or ("\n" if len(lines) < 3 else " ").join(lines)

    def _tell(self, beat: e.Beat) -> None:
        event, self.shown = beat.event, beat.climb
        if not (text := self._tower.narrator.tell(beat)):
            return
        self.shell.tell(text)
        if isinstance(event, e.Won):
            self.news = []
        if _is_news(event):
            self.news.append(text)

    def _has_moved(self, pointer: Spot) -> bool:
        return math.dist(pointer, self._offered_at) > _A_REAL_MOVE

    def _offer(self) -> None:
        tower, narrator = self._tower, self._tower.narrator
        self.shown = tower.session.current.climb
        self.news += filter(None, [tower.session.take_trouble()])
        self.news = self.news or [narrator.question(self.shown) if self.shown.finds else ""]
        if self.shown.over:
            tower.push(EndScene)
            return
        warnings = [] if self.shown.foe else narrator.threat(self.shown)
        self.news += (each for each in warnings if each not in self.news)
        self._is_pointing, self._offered_at = False, self.shell.pointer
        # Enter, pressed once too often, may strike a blow but must not pick a door.
        focus = 0 if self._uses_keys and self.shown.foe else None
        self.offers = Offers(tower, self._make, [self._pause], focus)
        labels = (narrator.label(move, self.shown) for move in self.offers.moves)
        for text in (*narrator.threat(self.shown), *labels):
            self.shell.reader.read(text)

    def _make(self, move: Move) -> None:
        session = self._tower.session
        if move not in session.offers:
            self.shell.audio.play("refuse")
            return
        self.shell.reader.hush()
        self.offers, self.news, beats = None, [], session.make(move)
        self.stage.player.play(score(self._tower, beats, session.current.climb, self.stage.tableau))
        self.update(0)


def _is_news(event: e.Event) -> bool:
    """The rest is plain to see, and is only logged."""
    if isinstance(event, e.Paid | e.Healed | e.Hurt | e.Struck):
        return event.cause in _WORTH_A_LINE
    if isinstance(event, e.Wore):
        return event.makes_a_set
    return not isinstance(event, e.Recovered | e.Found | e.WoreOff)
