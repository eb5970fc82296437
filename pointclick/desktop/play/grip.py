"""The pointer's hold on a dial, a slider or a tool, which follows it until it lets go."""

import math

from pointclick.desktop.play.director import Director
from pointclick.desktop.shell import Shell
from pointclick.engine.clicks import nudge
from pointclick.engine.commands import Act
from pointclick.performance.tableau import Carrying, Turning
from pointclick.story.fittings import Dial, Slider
from pointclick.story.media import Point, Spot
from pointclick.story.verbs import Verb
from pointclick.story.world import Target, Thing

# In pixels of the screen.
_HUB = 24
_RAISED = 14


class Grip:
    def __init__(self, shell: Shell, director: Director) -> None:
        self._shell, self._director = shell, director
        self._turned: tuple[Target, Dial | Slider] | None = None
        self._carried: tuple[Thing, Point] | None = None
        self._notch: int | None = None

    def turn(self, target: Target, spot: Spot) -> bool:
        """Takes hold, if it is drawn as a dial or a slider."""
        sights = (each for each in self._director.tableau.stage.sights if each.target is target)
        if control := next(filter(None, (each.shape.control for each in sights)), None):
            self._turned, self._notch = (target, control), None
            self.follow(spot)
        return control is not None

    def carry(self, tool: Thing, spot: Spot) -> None:
        self._carried = tool, self._director.tableau.camera.to_map(spot)
        self.follow(spot)

    def hold_up(self, tool: Thing) -> None:
        """It has been picked by a click or a key, and stays over its place."""
        self._carried, lift = None, _RAISED / self._director.tableau.camera.zoom
        self._director.player.grip(Carrying(tool.id, (0, -lift)))

    def follow(self, spot: Spot) -> None:
        camera = self._director.tableau.camera
        x, y = point = camera.to_map(spot)
        if self._carried:
            tool, (from_x, from_y) = self._carried
            self._director.player.grip(Carrying(tool.id, (x - from_x, y - from_y)))
        elif self._turned:
            _, control = self._turned
            if isinstance(control, Dial) and math.dist(point, control.centre) * camera.zoom < _HUB:
                return
            value = control.value_at(point)
            self._director.player.grip(Turning(control.counter, value))
            if (notch := round(value) % (control.highest + 1)) != self._notch:
                self._notch = notch
                self._shell.audio.play("click")

    def setting(self) -> Act | None:
        """Where a dial or a slider has got to. A click on a dial's hub turns it on by one."""
        if self._turned is None:
            return None
        session, (target, _) = self._shell.session, self._turned
        if self._notch is None:
            return nudge(target, 1, session.story, session.state)
        return Act(Verb.SET, target, self._notch)

    def let_go(self) -> None:
        self._turned = self._carried = None
        if self._director.tableau.grip:
            self._director.player.grip(None)
