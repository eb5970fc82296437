"""Draws whichever room or picture a tableau shows, and reads their pictures ahead of time."""

from pointclick.desktop.shell import Shell
from pointclick.performance.cutaways import picture_of
from pointclick.performance.effects import Needed
from pointclick.performance.tableau import Tableau
from pointclick.process_settings import trim_memory
from pointclick.render.painter import Painter
from pointclick.render.room_view import RoomView
from pointclick.render.sheets import Sheet, sheet_of
from pointclick.session.background import Background
from pointclick.story.world import Target


class Theatre:
    def __init__(self, shell: Shell, tableau: Tableau) -> None:
        self._shell = shell
        self.view = RoomView(tableau, shell.painter)
        self._next: RoomView | None = None
        self._reading_next: Background[None] | None = None
        self._parting: Painter | None = None
        self._readings: list[Background[None]] = []
        self._sheets: list[Sheet] = []
        self._pictures: list[RoomView] = []

    @property
    def is_ready(self) -> bool:
        self._readings = [each for each in self._readings if not each.is_done]
        return not self._readings

    @property
    def front(self) -> RoomView:
        """The room, or the picture that hides it."""
        if picture := picture_of(self.view.tableau):
            view = self._view_of_picture(picture)
            view.tableau = picture
            return view
        return self.view

    def prepare(self, needed: Needed) -> None:
        view = None
        if room := needed.room:
            view = self._view_of(room) if room.behind else RoomView(room, self._shell.painter)
        picture = self._view_of_picture(needed.picture) if needed.picture else None
        if view and view.behind:
            self._next = view
        elif view:
            if self.view.tableau.darkness < 1:
                # A still is faded, so that two rooms are never in memory at once.
                self.draw(still := self._shell.painter.blank())
                self._parting = still
            self.view.cool_down()
            self._next, self._sheets = view, []
        elif picture and self.view.tableau.is_dark and self._shell.session.state.ending:
            # The room is unlikely to be seen again, and a finale may have a large cast.
            self.view.cool_down()

        def read() -> None:
            trim_memory()
            self._sheets += map(sheet_of, needed.sprites)
            for each in filter(None, (picture, view)):
                each.warm_up()

        self._readings.append(reading := self._shell.read_aside(read))
        self._reading_next = reading if view else self._reading_next

    def show(self, tableau: Tableau) -> None:
        if tableau.darkness == 1 or not tableau.is_dark:
            self._parting = None
        is_read = self._reading_next and self._reading_next.is_done
        if self._next and not self._parting and is_read and _is_for(self._next, tableau):
            self.view, self._next = self._next, None
        if not _is_for(self.view, tableau):
            self.view = self._view_of(tableau)
        if tableau.is_free:
            self._pictures = []
        elif tableau.picture and self._pictures[1:]:
            is_current = self._pictures[-1].stage.layout is tableau.picture.stage.layout
            self._pictures = self._pictures[-1:] if is_current else self._pictures
        self.view.tableau = tableau

    def draw(self, painter: Painter, lit: Target | None = None) -> None:
        tableau, is_still = self.view.tableau, self._shell.settings.reduced_motion
        if self._parting:
            painter.paste(self._parting)
        elif tableau.darkness == 1:
            # Its pictures may still be being read.
            pass
        else:
            front = self.front
            front.is_still = is_still
            front.draw(painter, lit)
        if tableau.shake != (0, 0):
            painter.scroll(*tableau.shake)

    def _view_of(self, tableau: Tableau) -> RoomView:
        """The room keeps its pictures while a close-up is over it."""
        room = self.view.behind or self.view
        if _is_for(room, tableau):
            return room
        is_behind = tableau.behind and _is_for(room, tableau.behind)
        return RoomView(tableau, self._shell.painter, room if is_behind else None)

    def _view_of_picture(self, picture: Tableau) -> RoomView:
        """The one before it is kept too, to be shown while this is read."""
        for view in self._pictures:
            if view.stage.layout is picture.stage.layout:
                return view
        self._pictures = [*self._pictures[-1:], RoomView(picture, self._shell.painter)]
        return self._pictures[-1]


def _is_for(view: RoomView, tableau: Tableau) -> bool:
    def shown(each: Tableau) -> tuple[int, ...]:
        return id(each.stage.story), id(each.stage.room), id(each.behind and each.behind.stage.room)

    return shown(view.tableau) == shown(tableau)
