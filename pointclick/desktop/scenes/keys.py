"""The screen where controls are moved to other keys."""

from functools import partial

import pygame
from pygame import Rect

from pointclick.desktop.buttons import Entry, grid, row
from pointclick.desktop.controls import Control
from pointclick.desktop.inputs import Click, Input, Key, RightClick
from pointclick.desktop.scenes.panel import PanelScene
from pointclick.desktop.shell import Shell
from pointclick.render.painter import Painter

_PANEL = Rect(50, 20, 1180, 680)


class KeysScene(PanelScene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._awaited: Control | None = None
        self.refresh()

    @property
    def is_typing(self) -> bool:
        return self._awaited is not None

    def refresh(self) -> None:
        reset = self.shell.label("usual_keys"), partial(self.shell.change_settings, keys={})
        controls = grid([self._entry(each) for each in Control], (640, 108), (550, 60), across=2)
        self.set_buttons(controls + row([reset, self.back], (640, 618)))

    def handle(self, event: Input) -> None:
        control = self._awaited
        if control is None:
            super().handle(event)
        elif isinstance(event, Key | Click | RightClick):
            self._awaited = None
            if isinstance(event, Key) and pygame.key.name(event.key, use_compat=False):
                backs_out = event.key == pygame.K_ESCAPE and control is not Control.BACK
                if not backs_out:
                    self.shell.keymap.bind(control, event.key)
            self.shell.change_settings(keys=self.shell.keymap.moved)

    def draw(self, painter: Painter) -> None:
        self.draw_page(painter, _PANEL, self.shell.label("keys"))
        self.menu.draw(painter)

    def _entry(self, control: Control) -> Entry:
        label, name = self.shell.label, self.shell.keymap.name_of(control)
        keycap = self.shell.session.language.keycaps.get(name, name)
        key = label("press_a_key") if control is self._awaited else keycap
        return label(f"key_{control}", name=key), partial(self._await, control)

    def _await(self, control: Control) -> None:
        self._awaited = control
        self.refresh()
