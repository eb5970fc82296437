"""A panel with a line of text to fill in."""

from abc import abstractmethod

import pygame
from pygame import Rect

from pointclick.desktop.inputs import Composing, Input, Key, Typed
from pointclick.desktop.scenes.panel import PanelScene
from pointclick.desktop.text_field import TextField


class Form(PanelScene):
    """Keys go to the field until one moves the focus to a button, and typing brings them back."""

    field: TextField

    @property
    def is_typing(self) -> bool:
        return self.menu.focus is None

    @property
    def typing_place(self) -> Rect:
        return self.field.place

    @abstractmethod
    def submit(self) -> None: ...

    def handle(self, event: Input) -> None:
        if isinstance(event, Typed | Composing) and event.text.strip():
            self.menu.focus = None
        is_enter = isinstance(event, Key) and event.key == pygame.K_RETURN
        if self.is_typing and is_enter and not self.field.is_composing:
            self.submit()
        elif not (self.is_typing and self.field.handle(event)):
            super().handle(event)
