"""A game controller, as a mouse and a few keys: its left stick is the pointer."""

from collections.abc import Iterator
from contextlib import suppress

import pygame
from pygame import Vector2
from pygame._sdl2 import controller

from pointclick.desktop.controls import Control
from pointclick.desktop.inputs import Click, Input, Key, Move, Release, RightClick, Wheel
from pointclick.story.layout import SCREEN
from pointclick.story.media import Spot

EVENTS = (
    pygame.CONTROLLERDEVICEADDED,
    pygame.CONTROLLERDEVICEREMOVED,
    pygame.CONTROLLERAXISMOTION,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
)

_FULL_TILT, _DEAD_ZONE, _TOP_SPEED = 32767, 0.2, 1000
_STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
_TRIGGERS = (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT)
_STEPS = {
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Key(pygame.K_UNKNOWN, Control.NEXT, shifted=True),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Key(pygame.K_UNKNOWN, Control.NEXT),
    pygame.CONTROLLER_BUTTON_DPAD_UP: Key(pygame.K_UNKNOWN, Control.UP),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Key(pygame.K_UNKNOWN, Control.DOWN),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Key(pygame.K_UNKNOWN, Control.LEFT),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Key(pygame.K_UNKNOWN, Control.RIGHT),
}
_SHORTCUTS = {
    pygame.CONTROLLER_BUTTON_B: Control.BACK,
    pygame.CONTROLLER_BUTTON_START: Control.BACK,
    pygame.CONTROLLER_BUTTON_Y: Control.HINT,
    pygame.CONTROLLER_BUTTON_BACK: Control.UNDO,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Control.REVEAL,
}


class Gamepad:
    """Once it has stepped to something, A and X act on that, until the stick moves again."""

    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        self._axes: dict[int, float] = {}
        self._spot = Vector2(SCREEN) / 2
        self._is_stepping = False
        # SDL then announces those that are plugged in already, and any that come later.
        with suppress(pygame.error):
            controller.init()

    def inputs_from(self, event: pygame.Event, pointer: Spot) -> Iterator[Input]:
        self._start_from(pointer)
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error):
                self._open.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open, self._axes = [each for each in self._open if each.attached()], {}
        elif event.type == pygame.CONTROLLERAXISMOTION:
            was, self._axes[event.axis] = self._axes.get(event.axis, 0), event.value / _FULL_TILT
            if event.axis in _TRIGGERS and was < 0.5 <= self._axes[event.axis]:
                yield Wheel(onward=event.axis == _TRIGGERS[1])
        elif event.type == pygame.CONTROLLERBUTTONDOWN:
            yield from self._pressed(event.button)
        elif event.button == pygame.CONTROLLER_BUTTON_A and not self._is_stepping:
            yield Release(self._pointer)

    def drift(self, seconds: float, pointer: Spot) -> Iterator[Input]:
        """A slight tilt is slow enough to pick out small things."""
        tilt = Vector2([self._axes.get(axis, 0) for axis in _STICK])
        if tilt.length() > _DEAD_ZONE:
            self._start_from(pointer)
            share = (min(1, tilt.length()) - _DEAD_ZONE) / (1 - _DEAD_ZONE)
            moved = self._spot + tilt.normalize() * _TOP_SPEED * share**2 * seconds
            self._spot = Vector2([pygame.math.clamp(moved[i], 0, SCREEN[i] - 1) for i in (0, 1)])
            self._is_stepping = False
            yield Move(self._pointer)

    @property
    def _pointer(self) -> Spot:
        return round(self._spot.x), round(self._spot.y)

    def _start_from(self, pointer: Spot) -> None:
        """The mouse may have moved it."""
        if pointer != self._pointer and min(pointer) >= 0:
            self._spot = Vector2(pointer)

    def _pressed(self, button: int) -> Iterator[Input]:
        self._is_stepping |= button in _STEPS
        if button in _STEPS:
            yield _STEPS[button]
        elif button in _SHORTCUTS:
            yield Key(pygame.K_UNKNOWN, _SHORTCUTS[button])
        elif button in (pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_X):
            is_a = button == pygame.CONTROLLER_BUTTON_A
            if self._is_stepping:
                yield Key(pygame.K_UNKNOWN, Control.ACT if is_a else Control.DOWN)
            else:
                yield Click(self._pointer) if is_a else RightClick(self._pointer)
