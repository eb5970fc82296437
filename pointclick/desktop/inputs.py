"""What the player did, in the screen's own coordinates."""

import sys
from typing import TypeAlias

import pygame
from msgspec import Struct

from pointclick.desktop.controls import Control, Keymap
from pointclick.desktop.display import Display
from pointclick.render.painter import WHOLE_SCREEN
from pointclick.story.media import Spot


class Move(Struct, frozen=True):
    spot: Spot


class Click(Struct, frozen=True):
    spot: Spot
    is_repeat: bool = False
    """Whether it follows quickly on another in the same place."""


class RightClick(Struct, frozen=True):
    spot: Spot


class Release(Struct, frozen=True):
    spot: Spot


class Wheel(Struct, frozen=True):
    onward: bool


class Key(Struct, frozen=True):
    """`control` is what the player has set that key to do."""

    key: int
    control: Control | None = None
    shifted: bool = False


class Typed(Struct, frozen=True):
    """Text comes apart from keys, so that dead keys and input methods work."""

    text: str


class Composing(Struct, frozen=True):
    """What an input method has so far, and may yet change."""

    text: str


Input: TypeAlias = Move | Click | RightClick | Release | Wheel | Key | Typed | Composing


def control_of(event: Input) -> Control | None:
    return event.control if isinstance(event, Key) else None


def key_of(event: pygame.Event) -> int:
    """The keypad's Enter is the same key as the other."""
    return pygame.K_RETURN if event.key == pygame.K_KP_ENTER else int(event.key)


def is_held(event: pygame.Event, modifier: int) -> bool:
    return bool(getattr(event, "mod", 0) & modifier)


def types_text(key: int) -> bool:
    """Whether a `Typed` follows that key."""
    return key <= sys.maxunicode and chr(key).isprintable()


def digit_of(event: pygame.Event) -> str:
    """For a key of the number row, whatever it types: on AZERTY, digits need Shift."""
    place = getattr(event, "scancode", 0) - pygame.KSCAN_1
    is_plain = not is_held(event, pygame.KMOD_SHIFT | pygame.KMOD_ALT | pygame.KMOD_MODE)
    return "1234567890"[place] if 0 <= place <= 9 and is_plain else ""


def _is_a_macs_right_click() -> bool:
    return sys.platform == "darwin" and bool(pygame.key.get_mods() & pygame.KMOD_CTRL)


def input_from(event: pygame.Event, display: Display, keymap: Keymap) -> Input | None:
    match event.type, getattr(event, "button", None):
        case pygame.MOUSEMOTION, _:
            return Move(display.to_screen(event.pos))
        case pygame.MOUSEBUTTONUP, pygame.BUTTON_LEFT:
            return Release(display.to_screen(event.pos))
        case pygame.MOUSEBUTTONDOWN, pygame.BUTTON_LEFT | pygame.BUTTON_RIGHT:
            spot = display.to_screen(event.pos)
            if WHOLE_SCREEN.collidepoint(spot):
                is_left = event.button == pygame.BUTTON_LEFT and not _is_a_macs_right_click()
                is_repeat = getattr(event, "clicks", 1) > 1
                return Click(spot, is_repeat) if is_left else RightClick(spot)
        case pygame.MOUSEWHEEL, _ if event.y:
            return Wheel(onward=event.y < 0)
        case pygame.KEYDOWN, _:
            key = key_of(event)
            return Key(key, keymap.control_of(key), is_held(event, pygame.KMOD_SHIFT))
        case pygame.TEXTINPUT, _:
            return Typed(event.text)
        case pygame.TEXTEDITING, _:
            return Composing(event.text)
    return None
