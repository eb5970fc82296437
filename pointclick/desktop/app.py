"""The scene manager: events in, time on, a picture out."""

from pathlib import Path
from typing import Protocol

import pygame

from pointclick.desktop import gamepad
from pointclick.desktop.controls import Control
from pointclick.desktop.cursors import draw_cursor, system_cursor
from pointclick.desktop.display import Display
from pointclick.desktop.inputs import (
    Click,
    Input,
    Key,
    Move,
    Release,
    RightClick,
    Typed,
    digit_of,
    input_from,
    is_held,
    key_of,
    types_text,
)
from pointclick.desktop.scenes.crash import CrashScene
from pointclick.desktop.scenes.play import PlayScene
from pointclick.desktop.scenes.title import TitleScene
from pointclick.desktop.shell import InputDevice, Opener, Screen, Shell
from pointclick.desktop.title_page import TitlePage
from pointclick.desktop.touch import Touch
from pointclick.process_settings import return_freed_pictures
from pointclick.render.painter import Painter
from pointclick.session.session import Session

_SCENES = {Screen.TITLE: TitleScene, Screen.PLAY: PlayScene}
_REPEATING = (Control.NEXT, Control.UP, Control.DOWN, Control.LEFT, Control.RIGHT)
_KEY_REPEAT_MS = (400, 40)


class Overlay(Protocol):
    """Lies over every scene. `handle` says whether it took the input."""

    def handle(self, event: Input) -> bool: ...

    def update(self, seconds: float) -> None: ...

    def draw(self, painter: Painter) -> None: ...


class App:
    def __init__(
        self,
        session: Session,
        home: Path,
        display: Display,
        first: Screen | Opener,
        title: TitlePage | None = None,
    ) -> None:
        return_freed_pictures()
        self.shell = Shell(session, home, display, _SCENES)
        self._clicked_on: object = None
        self._keys_down: set[int] = set()
        self._key_was_a_control = False
        self._digit = ""
        self._gamepad, self._touch = gamepad.Gamepad(), Touch()
        self.shell.early_title = title
        self.shell.switch_to(first)
        self.minimised = False
        self.inputs = 0
        """How many the player has made."""
        self.overlay: Overlay | None = None
        pygame.key.set_repeat(*_KEY_REPEAT_MS)

    def step(self, seconds: float) -> bool:
        """Returns whether there were any events."""
        if self.overlay:
            self.overlay.update(seconds)
        for event in (events := pygame.event.get()):
            self._handle(event)
        for each in (held := [*self._gamepad.drift(seconds, self.shell.pointer)]):
            self._deliver(each, InputDevice.GAMEPAD)
        for each in self._touch.wait(seconds):
            self._deliver(each, InputDevice.TOUCH)
        self.shell.top.update(seconds)
        self.shell.reader.update(seconds)
        return bool(events or held)

    def recover(self) -> None:
        """Call it while handling an unexpected error."""
        self.shell.session.rescue()
        self.shell.display.screen.set_clip(None)
        self.shell.switch_to(CrashScene)

    def draw(self) -> None:
        shell, display = self.shell, self.shell.display
        display.follow_the_window()
        painter = shell.painter
        if shell.top is not shell.stack[0]:
            shell.stack[0].draw_as_backdrop(painter)
        shell.top.draw(painter)
        if self.overlay:
            self.overlay.draw(painter)
        if shell.device is InputDevice.GAMEPAD:
            # Not every system lets a program move its pointer.
            draw_cursor(painter, shell.top.cursor(), shell.pointer)
        display.set_cursor(system_cursor(shell.top.cursor(), painter.look, display.pointer_scale))
        if place := shell.top.typing_place:
            display.set_typing_place(place)

    def _handle(self, event: pygame.Event) -> None:
        shell = self.shell
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            shell.quit()
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWEXPOSED):
            self.minimised = event.type == pygame.WINDOWMINIMIZED
        elif event.type == pygame.WINDOWLEAVE:
            shell.pointer = (-1, -1)
        elif event.type in gamepad.EVENTS:
            for each in self._gamepad.inputs_from(event, shell.pointer):
                self._deliver(each, InputDevice.GAMEPAD)
        elif event.type == pygame.KEYUP:
            self._digit = ""
            self._keys_down.discard(key_of(event))
            self._key_was_a_control = False
        elif event.type == pygame.KEYDOWN and self._is_unwanted_repeat(key_of(event)):
            pass
        elif _is_alt_and(event, pygame.K_RETURN):
            self._toggle_full_screen()
        elif _is_alt_and(event, pygame.K_F4):
            # Windows closes the window, and sends the key too.
            pass
        elif (player_input := input_from(event, shell.display, shell.keymap)) is None:
            pass
        elif getattr(event, "touch", False):
            for each in self._touch.inputs_from(player_input):
                self._deliver(each, InputDevice.TOUCH)
        else:
            self._digit = digit_of(event) if event.type == pygame.KEYDOWN else self._digit
            is_a_digit = isinstance(player_input, Typed) and self._digit and shell.top.takes_digits
            self._deliver(Typed(self._digit) if is_a_digit else player_input, InputDevice.MOUSE)

    def _is_unwanted_repeat(self, key: int) -> bool:
        """A held key may edit or move about, but must not save, choose or undo again and again."""
        was_down = key in self._keys_down
        self._keys_down.add(key)
        control = self.shell.keymap.control_of(key)
        is_text = self.shell.top.is_typing and key not in (pygame.K_RETURN, pygame.K_ESCAPE)
        return was_down and not is_text and control not in (None, *_REPEATING)

    def _deliver(self, event: Input, device: InputDevice) -> None:
        shell = self.shell
        self.inputs += 1
        if device is not shell.device:
            shell.device = device
            pygame.mouse.set_visible(device is InputDevice.MOUSE)
        if isinstance(event, Click):
            # The rest of a double click must not land on the screen that the first opened.
            if event.is_repeat and self._clicked_on is not shell.top:
                return
            self._clicked_on = shell.top
        match event:
            case Move(spot) | Click(spot) | RightClick(spot) | Release(spot):
                shell.pointer = spot
            case Key(key, control):
                is_control = control is not None and not shell.top.is_typing
                self._key_was_a_control = is_control and types_text(key)
                if is_control and control is Control.FULL_SCREEN:
                    self._toggle_full_screen()
                    return
            case Typed() if self._key_was_a_control:
                return
        if not (self.overlay and self.overlay.handle(event)):
            shell.top.handle(event)

    def _toggle_full_screen(self) -> None:
        self.shell.change_settings(full_screen=not self.shell.settings.full_screen)


def _is_alt_and(event: pygame.Event, key: int) -> bool:
    return event.type == pygame.KEYDOWN and is_held(event, pygame.KMOD_ALT) and key_of(event) == key
