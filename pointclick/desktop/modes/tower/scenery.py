"""Draws a landing: its window and doors, whoever is on it, and the slide to the next."""

import math

from pygame import Rect, Vector2

from pointclick.desktop.modes.tower.context import Tower
from pointclick.desktop.modes.tower.landing import DOORS, door_of
from pointclick.desktop.modes.tower.stage import VISITOR, TowerStage
from pointclick.desktop.modes.tower.trappings import trappings
from pointclick.desktop.play.flourishes import draw_flourishes, popping
from pointclick.performance.tableau import Tableau, Token
from pointclick.render.painter import Painter
from pointclick.story.layout import SCREEN
from pointclick.tower.climb import Climb
from pointclick.tower.rulebook import Risk

_FRAME, _PANE, _VIEW = Rect(34, 100, 192, 266), Rect(58, 124, 144, 214), (144, 4214)
_VIEW_A_FLOOR = 40
_OPENING_SECONDS = 0.3
_TOKEN = 96
_DIMNESS = 0.35
_TOKEN_RESTS = 0.6


class LandingView:
    def __init__(self, tower: Tower, stage: TowerStage) -> None:
        self._tower, self._stage = tower, stage
        self._left: Painter | None = None

    def leave(self, tableau: Tableau, climb: Climb) -> None:
        """Keeps a picture of that landing, to slide away."""
        self._left = self._tower.shell.painter.blank()
        self._draw_landing(self._left, tableau, climb, None)

    def draw(self, painter: Painter, climb: Climb, lit: Risk | None = None) -> None:
        tableau = self._stage.tableau
        self._draw_landing(painter, tableau, climb, lit)
        if tableau.shake != (0, 0):
            painter.scroll(*tableau.shake)
        if self._left and tableau.shake[0] == 0 != (down := tableau.shake[1]):
            painter.paste(self._left, (0, down - math.copysign(SCREEN[1], down)))

    def draw_flourishes(self, painter: Painter) -> None:
        shell, tableau = self._tower.shell, self._stage.tableau
        draw_flourishes(painter, shell, tableau, lambda figure: self._stage.above(figure, 0.7))
        for each in tableau.overlays:
            if isinstance(each.what, Token):
                self._draw_token(painter, each.what, tableau.clock - each.since, each.seconds)

    def _draw_landing(
        self, painter: Painter, tableau: Tableau, climb: Climb, lit: Risk | None
    ) -> None:
        self._stage.draw_scenery(painter, tableau)
        if tableau.stage.layout is not self._tower.art.nook:
            self._draw_window(painter, climb.floor)
            for risk in DOORS:
                self._draw_door(painter, risk, tableau, risk is lit)
        if company := tableau.figures.get(VISITOR):
            # The doors would draw the eye from the pair of them.
            painter.dim(_DIMNESS * min(1, company.size))
        for figure in sorted(tableau.figures.values(), key=lambda each: each.baseline):
            behind, in_front = trappings(self._tower, self._stage, figure, tableau, climb)
            for art, middle in behind:
                painter.picture(art, center=middle)
            self._stage.draw_figure(painter, figure, tableau)
            for art, middle in in_front:
                painter.picture(art, center=middle)

    def _draw_window(self, painter: Painter, floor: int) -> None:
        art, look = self._tower.art, painter.look
        risen = min(_VIEW_A_FLOOR * (floor - 1), _VIEW[1] - _PANE.height)
        with painter.clipped(_PANE):
            painter.picture(
                look.fitted(art.view, _VIEW), bottomleft=_PANE.move(0, risen).bottomleft
            )
        painter.picture(look.fitted(art.window, _FRAME.size), topleft=_FRAME.topleft)

    def _draw_door(self, painter: Painter, risk: Risk, tableau: Tableau, is_lit: bool) -> None:
        cells = painter.look.cells(
            painter.look.fitted(self._tower.art.doors[risk], DOORS[risk].size)
        )
        door = tableau.figures.get(door_of(risk))
        opened = min(1, (tableau.clock - door.since) / _OPENING_SECONDS) if door else 0
        painter.picture(
            cells[math.ceil(opened * (len(cells) - 1))], is_lit, topleft=DOORS[risk].topleft
        )

    def _draw_token(self, painter: Painter, token: Token, age: float, seconds: float) -> None:
        is_calm = self._tower.shell.settings.reduced_motion
        flown = 0 if is_calm else max(0, age / seconds - _TOKEN_RESTS) / (1 - _TOKEN_RESTS)
        spot = Vector2(token.start).lerp(token.end, min(1, flown) ** 2)
        area = Rect(0, 0, 420, 200).move_to(center=spot)
        with painter.layer(area, zoom=1 if is_calm else popping(age, seconds)) as layer:
            place = layer.picture(self._tower.icon(token.picture, _TOKEN), center=spot)
            font = layer.look.heading(28, grows=False)
            layer.text(token.caption, font, layer.colours.bright, rim=3, midtop=place.midbottom)
