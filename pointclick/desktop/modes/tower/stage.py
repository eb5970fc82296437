"""A painted place in the tower, with a player to act in it, and the drawing of both."""

import math

from msgspec.structs import replace
from pygame import Vector2

from pointclick.desktop.modes.tower.context import Tower
from pointclick.performance.actions import Pace
from pointclick.performance.effects import Needed
from pointclick.performance.figure import Figure, Role, Who
from pointclick.performance.player import Player
from pointclick.performance.tableau import Tableau
from pointclick.render.figures import Figures
from pointclick.render.painter import Painter
from pointclick.render.scenery import Scenery
from pointclick.render.sheets import Sheet, sheet_of
from pointclick.session.background import Background
from pointclick.stage.camera import camera_for
from pointclick.stage.stage import Stage
from pointclick.story.layout import Depth, Layout
from pointclick.story.media import Costume, Point, Spot
from pointclick.story.verbs import Facing
from pointclick.story.world import Character

HERO, VISITOR = Who(Role.NPC, "climber"), Who(Role.FOE, "visitor")

_DEPTH = Depth(far_y=470, far_scale=0.94, near_y=620, near_scale=1)
_TALLEST = 340
_WORDLESS = Pace(lambda _: (), 1, lambda _: math.inf)


def figure_of(
    tower: Tower, who: Who, look: str, spot: Point, facing: Facing = Facing.RIGHT, grown: float = 1
) -> Figure:
    sprite = tower.shell.session.story.costumes.get(look, Costume()).sprite
    figure = Figure(who, spot, facing, _DEPTH, 1, sprite)
    scale = min(grown, _TALLEST / sprite.height) if sprite else 1
    return figure if scale == 1 else replace(figure, fixed_scale=scale)


def tableau_of(tower: Tower, layout: Layout, *figures: Figure) -> Tableau:
    session, cast = tower.shell.session, {each.who: each for each in figures}
    return Tableau(Stage(session.story, session.state, {}, layout), camera_for(layout.box), cast)


class _Place:
    def __init__(self, tableau: Tableau, painter: Painter) -> None:
        self.layout = tableau.stage.layout
        self.scenery = Scenery(self.layout, tableau.camera, painter)
        self.figures = Figures(self.layout)


class TowerStage:
    def __init__(self, tower: Tower, layout: Layout, *figures: Figure) -> None:
        self._shell = shell = tower.shell
        pace = replace(_WORDLESS, is_calm=shell.settings.reduced_motion)
        self.player = Player(tableau_of(tower, layout, *figures), pace)
        self._places = [_Place(self.tableau, shell.painter)]
        self._readings: list[Background[None]] = []
        self._sheets: list[Sheet] = []

    @property
    def tableau(self) -> Tableau:
        return self.player.tableau

    def prepare(self, needed: Needed) -> None:
        """Reads its pictures while the acting goes on."""
        place = self._place_of(needed.room) if needed.room else None

        def read() -> None:
            self._sheets = [*self._sheets[-2:], *map(sheet_of, needed.sprites)]
            if place:
                place.scenery.warm_up()

        self._readings.append(self._shell.read_aside(read))

    def update(self, seconds: float) -> None:
        self._readings = [each for each in self._readings if not each.is_done]
        self.player.is_ready = not self._readings
        self.player.update(seconds)

    def skip(self) -> None:
        """The blows that were skipped do not all show at once."""
        self.player.skip()
        self.player.tableau = replace(self.tableau, overlays=())

    def above(self, figure: Figure, share: float = 1) -> Spot:
        return self._place_of(self.tableau).figures.above(figure, share, self.tableau.camera)

    def crown_of(self, figure: Figure, tableau: Tableau) -> Vector2:
        """The top of its head, in whatever pose it is in."""
        place, anyone = self._place_of(tableau), Character("", "")
        lens = place.scenery.lens
        picture, pixels = place.figures.placed(figure, anyone, tableau, lens, self._shell.look)
        solid = picture.get_bounding_rect(128)
        brow = picture.subsurface(solid.move_to(height=solid.height // 4)).get_bounding_rect(128)
        return (Vector2(pixels.topleft) + solid.topleft + brow.midtop) / lens.scale

    def draw_scenery(self, painter: Painter, tableau: Tableau) -> None:
        seconds = 0 if self._shell.settings.reduced_motion else tableau.clock
        self._place_of(tableau).scenery.draw_empty(painter, seconds, lambda _: True)

    def draw_figure(self, painter: Painter, figure: Figure, tableau: Tableau) -> None:
        place = self._place_of(tableau)
        if figure.sprite or figure.who.role is not Role.PROP:
            place.figures.draw(painter, figure, tableau, place.scenery.lens)

    def draw(self, painter: Painter) -> None:
        self.draw_scenery(painter, self.tableau)
        for figure in self.tableau.figures.values():
            self.draw_figure(painter, figure, self.tableau)

    def _place_of(self, tableau: Tableau) -> _Place:
        """The one before it is kept too, since it is seen sliding away."""
        for place in self._places:
            if place.layout is tableau.stage.layout:
                return place
        self._places = [*self._places[-1:], _Place(tableau, self._shell.painter)]
        return self._places[-1]
