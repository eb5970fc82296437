"""One save as a card: a thumbnail, its name, place, date and play time."""

from functools import cached_property

import pygame
from pygame import Rect, Surface

from pointclick.desktop.shell import Shell
from pointclick.desktop.typesetting import draw_fitted
from pointclick.render.lettering import INK, heading_font
from pointclick.render.pictures import resized
from pointclick.render.portrayal import portray, view_of
from pointclick.render.room_view import RoomView
from pointclick.session.background import Background
from pointclick.session.save_labels import describe, title_of
from pointclick.session.saves import Save, Snapshot
from pointclick.story.world import Story

_PICTURE = Rect(14, 12, 208, 117)


class SaveCard:
    """The thumbnail is drawn from the save's state, so a terminal's save has one too."""

    def __init__(self, shell: Shell, save: Save | None, title: str = "") -> None:
        self._shell = shell
        self._save = save
        self._picture: Surface | None = None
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
            self._picture = resized(portray(self._view), _PICTURE.size)
            self._view.cool_down()
        return False

    @cached_property
    def _fitted(self) -> tuple[Story, Snapshot] | None:
        return self._save.snapshot.fitted_to(self._shell.session.story) if self._save else None

    @cached_property
    def _view(self) -> RoomView | None:
        if self._fitted is None:
            return None
        story, snapshot = self._fitted
        return view_of(story, snapshot.state, snapshot.placement)

    @cached_property
    def _details(self) -> str:
        if self._save is None or self._fitted is None:
            return ""
        return "\n".join(describe(self._save, *self._fitted, self._shell.session.language))

    def draw(self, screen: Surface, place: Rect) -> None:
        sized = self._shell.skin.sized
        if self._save is None:
            draw_fitted(screen, self.title, sized(20), place.inflate(-48, -24))
            return
        frame = _PICTURE.move(place.topleft)
        if self._picture:
            screen.blit(self._picture, frame)
        pygame.draw.rect(screen, INK, frame.inflate(4, 4), 3, border_radius=4)
        title = Rect(frame.right + 16, frame.y - 2, place.right - frame.right - 30, 38)
        draw_fitted(screen, self.title, sized(24), title, heading_font, centred=False)
        details = title.move_to(y=title.bottom, height=86)
        draw_fitted(screen, self._details, sized(19), details, centred=False)
