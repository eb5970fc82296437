"""Draws whichever room or picture a tableau shows, and reads their pictures ahead of time."""

from pointclick.desktop.shell import Shell
from pointclick.engine.truth import holds
from pointclick.performance.effects import Needed
from pointclick.performance.tableau import Tableau
from pointclick.render.painter import Painter
from pointclick.render.room_view import RoomView
from pointclick.render.scenery import Scenery
from pointclick.render.sheets import Sheet, sheet_of
from pointclick.session.background import Background
from pointclick.stage.camera import camera_for
from pointclick.story.layout import Layout, centre, corners
from pointclick.story.world import Target


class Theatre:
    def __init__(self, shell: Shell, tableau: Tableau) -> None:
        self._shell = shell
        self.view = RoomView(tableau, shell.painter)
        self._next: RoomView | None = None
        self._parting: Painter | None = None
        self._readings: list[Background[None]] = []
        self._sheets: list[Sheet] = []
        self._pictures: list[tuple[Layout, Scenery]] = []

    @property
    def is_ready(self) -> bool:
        self._readings = [each for each in self._readings if not each.is_done]
        return not self._readings

    def prepare(self, needed: Needed) -> None:
        view = None
        if room := needed.room:
            view = self._view_of(room) if room.behind else RoomView(room, self._shell.painter)
        pictures = [self._scenery_of(each) for each in needed.pictures]
        if view and view.behind:
            self._next = view
        elif view:
            if self.view.tableau.darkness < 1:
                # A still is faded, so that two rooms are never in memory at once.
                self.draw(still := self._shell.painter.blank())
                self._parting = still
            self.view.cool_down()
            self._next, self._sheets = view, []

        def read() -> None:
            self._sheets += map(sheet_of, needed.sprites)
            for each in pictures:
                each.warm_up()
            if view:
                view.warm_up()

        self._readings.append(self._shell.read_aside(read))

    def show(self, tableau: Tableau) -> None:
        if tableau.darkness == 1 or not tableau.is_dark:
            self._parting = None
        if self._next and not self._parting and self.is_ready and _is_for(self._next, tableau):
            self.view, self._next = self._next, None
        if not _is_for(self.view, tableau):
            self.view = self._view_of(tableau)
        if tableau.is_free:
            self._pictures = []
        self.view.tableau = tableau

    def draw(self, painter: Painter, lit: Target | None = None) -> None:
        tableau, is_still = self.view.tableau, self._shell.settings.reduced_motion
        ending = tableau.stage.story.endings.get(tableau.state.ending or "")
        if self._parting:
            painter.paste(self._parting)
        elif tableau.darkness == 1:
            # Its pictures may still be being read.
            pass
        elif picture := (ending and ending.picture) or tableau.picture:
            seconds = 0 if is_still else tableau.clock
            self._scenery_of(picture).draw_empty(
                painter, seconds, lambda when: holds(when, tableau.state)
            )
        else:
            self.view.is_still = is_still
            self.view.draw(painter, lit)
        if tableau.shake != (0, 0):
            painter.scroll(*tableau.shake)

    def _view_of(self, tableau: Tableau) -> RoomView:
        """The room keeps its pictures while a close-up is over it."""
        room = self.view.behind or self.view
        if _is_for(room, tableau):
            return room
        is_behind = tableau.behind and _is_for(room, tableau.behind)
        return RoomView(tableau, self._shell.painter, room if is_behind else None)

    def _scenery_of(self, picture: Layout) -> Scenery:
        if not any(layout is picture for layout, _ in self._pictures):
            camera = camera_for(picture.box, fills=True).on(centre(corners(picture.box)))
            self._pictures = [
                *self._pictures[-1:],
                (picture, Scenery(picture, camera, self._shell.painter)),
            ]
        return next(scenery for layout, scenery in self._pictures if layout is picture)


def _is_for(view: RoomView, tableau: Tableau) -> bool:
    def shown(each: Tableau) -> tuple[int, ...]:
        return id(each.stage.story), id(each.stage.room), id(each.behind and each.behind.stage.room)

    return shown(view.tableau) == shown(tableau)
