"""The map of visited places. A click on one travels there."""

from functools import partial

from pygame import Rect

from pointclick.desktop.buttons import Button, button_at, column
from pointclick.desktop.inputs import Click, Input
from pointclick.desktop.menu import Menu
from pointclick.desktop.scenes.panel import PanelScene
from pointclick.desktop.shell import Shell
from pointclick.engine.travel import places
from pointclick.engine.truth import holds
from pointclick.parser.readings import Travel
from pointclick.render.lettering import width_of
from pointclick.render.painter import Painter
from pointclick.render.scenery import Scenery
from pointclick.stage.camera import camera_for
from pointclick.story.layout import SCREEN

_PICTURE = Rect(0, 0, 170, 120)


class AtlasScene(PanelScene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        story, state = shell.session.story, shell.session.state
        assert story.atlas is not None
        camera = camera_for(story.atlas.box)
        self._scenery = Scenery(story.atlas, camera, shell.painter)
        self._places: dict[str, Button] = {}
        for room in places(story, state):
            name = shell.session.narrator.name(room, state)
            place = Rect(
                0, 0, width_of(name, shell.look.heading(20)) + 30, shell.look.sized(20) + 20
            )
            place.center = camera.to_screen(story.atlas.marks[room.id])
            travel = partial(self._travel, room.id)
            self._places[room.id] = Button(place.clamp((0, 0), SCREEN), travel, name)
        back = column([self.back], midtop=(SCREEN[0] // 2, 650))
        self.menu = Menu(shell, [*self._places.values(), *back])

    def handle(self, event: Input) -> None:
        """A click on a place's picture counts as one on its name."""
        if isinstance(event, Click) and not button_at(self.menu.buttons, event.spot):
            for button in self._places.values():
                if _PICTURE.move_to(midbottom=button.place.midtop).collidepoint(event.spot):
                    event = Click(button.place.center)
        super().handle(event)

    def draw(self, painter: Painter) -> None:
        story, state = self.shell.session.story, self.shell.session.state
        self._scenery.draw_empty(painter, 0, lambda when: holds(when, state))
        self.menu.draw(painter)
        for index, hero in enumerate(story.heroes.values()):
            if button := self._places.get(state.heroes[hero.id].room or ""):
                face = painter.look.face(hero.character, state, 48)
                painter.picture(face, bottomleft=button.place.move(44 * index, 4).topleft)

    def _travel(self, room: str) -> None:
        self.shell.session.submit(Travel(room))
        self.shell.pop()
