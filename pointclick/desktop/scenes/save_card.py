"""One save as a card: a thumbnail, its name, place, date and play time."""

from functools import cached_property

from pygame import Rect

from pointclick.desktop.shell import Shell
from pointclick.desktop.typesetting import draw_fitted
from pointclick.render.painter import Painter
from pointclick.render.portrayal import portray, view_of
from pointclick.render.room_view import RoomView
from pointclick.session.background import Background
from pointclick.session.save_labels import describe, title_of
from pointclick.session.saves import Save, Snapshot
from pointclick.story.layout import SCREEN
from pointclick.story.world import Story

_PICTURE = Rect(14, 12, 208, 117)


class SaveCard:
    """The thumbnail is drawn from the save's state, so a terminal's save has one too."""

    def __init__(self, shell: Shell, save: Save | None, title: str = "") -> None:
        self._shell = shell
        self._save = save
        self._picture: Painter | None = None
        self._reading: Background[None] | None = None
        self.title = title_of(save, shell.session.language) if save and not title else title

    @property
    def summary(self) -> str:
        return f"{self.title}. {self._details}"

    def develop(self) -> bool:
        """Gets on with the thumbnail, whose pictures are read aside. Returns whether it is done."""
        if self._picture or self._view is None:
            return True
        self._reading = self._reading or self._shell.read_aside(self._view.warm_up)
        if self._reading.is_done:
            self._picture = portray(self._view, self._reduced)
            self._view.cool_down()
        return False

    @cached_property
    def _reduced(self) -> Painter:
        return self._shell.painter.blank(zoom=_PICTURE.width / SCREEN[0])

    @cached_property
    def _fitted(self) -> tuple[Story, Snapshot] | None:
        return self._save.snapshot.fitted_to(self._shell.session.story) if self._save else None

    @cached_property
    def _view(self) -> RoomView | None:
        if self._fitted is None:
            return None
        story, snapshot = self._fitted
        return view_of(story, snapshot.state, snapshot.placement, self._reduced)

    @cached_property
    def _details(self) -> str:
        if self._save is None or self._fitted is None:
            return ""
        return "\n".join(describe(self._save, *self._fitted, self._shell.session.language))

    def draw(self, painter: Painter, place: Rect) -> None:
        look = painter.look
        if self._save is None:
            draw_fitted(painter, self.title, look.body(20), place.inflate(-48, -24))
            return
        frame = _PICTURE.move(place.topleft)
        if self._picture:
            painter.paste(self._picture, frame.topleft)
        painter.box(painter.colours.ink, frame.inflate(4, 4), edge=3, radius=4)
        title = Rect(frame.right + 16, frame.y - 2, place.right - frame.right - 30, 38)
        draw_fitted(painter, self.title, look.heading(24), title, centred=False)
        details = title.move_to(y=title.bottom, height=86)
        draw_fitted(painter, self._details, look.body(19), details, centred=False)
