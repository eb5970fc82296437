"""A painted place in the tower, and the drawing of whoever is in it."""

from msgspec.structs import replace

from pointclick.desktop.shell import Shell
from pointclick.performance.actions import Pace
from pointclick.performance.figure import Figure, Role, Who
from pointclick.performance.player import Player
from pointclick.performance.tableau import Tableau
from pointclick.render.figures import Figures
from pointclick.render.painter import Painter
from pointclick.render.scenery import Scenery
from pointclick.stage.camera import camera_for
from pointclick.stage.stage import Stage
from pointclick.story.layout import Depth, Layout
from pointclick.story.media import Costume, Spot
from pointclick.story.verbs import Facing

_DEPTH = Depth(far_y=470, far_scale=0.86, near_y=620, near_scale=1)
_TALLEST = 300
_WORDLESS = Pace(lambda _: (), 1, lambda _: 0)


def role(name: str) -> Who:
    return Who(Role.NPC, name)


class TowerSet:
    def __init__(self, shell: Shell, layout: Layout) -> None:
        self.layout = layout
        self._shell = shell
        self._camera = camera_for(layout.box)
        self._scenery = Scenery(layout, self._camera, shell.painter)
        self._drawn: dict[Who, Figures] = {}
        stage = Stage(shell.session.story, shell.session.state, {}, layout)
        self.player = Player(Tableau(stage, self._camera), _WORDLESS)

    @property
    def figures(self) -> dict[Who, Figure]:
        return self.player.tableau.figures

    def figure(self, who: Who, look: str, spot: Spot, facing: Facing = Facing.RIGHT) -> Figure:
        sprite = self._shell.session.story.costumes.get(look, Costume()).sprite
        figure, drawn = Figure(who, spot, facing, _DEPTH, 1, sprite), Figures(self.layout)
        height = drawn.build_of(figure)[1]
        # Each role has its own, so that a sheet is let go of when another takes the role.
        self._drawn[who] = drawn
        return replace(figure, fixed_scale=_TALLEST / height) if height > _TALLEST else figure

    def cast(self, *figures: Figure) -> None:
        """These, and nobody else."""
        cast = {each.who: each for each in figures}
        self.player.tableau = replace(self.player.tableau, figures=cast)

    def above(self, figure: Figure, share: float = 1) -> Spot:
        return self._drawn[figure.who].above(figure, share, self._camera)

    def update(self, seconds: float) -> None:
        self.player.update(seconds)

    def draw_scenery(self, painter: Painter) -> None:
        seconds = 0 if self._shell.settings.reduced_motion else self.player.tableau.clock
        self._scenery.draw_empty(painter, seconds, lambda _: True)

    def draw_figures(self, painter: Painter) -> None:
        lens = self._scenery.lens
        for figure in sorted(self.figures.values(), key=lambda each: each.baseline):
            self._drawn[figure.who].draw(painter, figure, self.player.tableau, lens)

    def draw(self, painter: Painter) -> None:
        self.draw_scenery(painter)
        self.draw_figures(painter)
