import pygame
import pytest

from pointclick.desktop.scenes.pause import PauseScene
from pointclick.testing import Playtest
from tests.support.games import BOATHOUSE
from tests.support.scenes import TALKER
from tests.support.window import logged, press_button


def test_a_control_moved_to_a_letter_does_not_type_it(window):
    window.type("take bread")
    window.press("escape")
    for words in ("Settings", "Keys", "Undo"):
        press_button(window, words)
    window.press("u")
    window = Playtest(BOATHOUSE)
    window.type("take bread")
    window.press("u")
    assert (window.inventory, window._play.line.is_open) == ([], False)


def test_taking_anothers_key_swaps_the_two(window):
    window._app.shell.change_settings(keys={"hint": "Escape", "undo": "no such key"})
    window.press("f3")
    assert window._app.shell.is_showing(PauseScene)


def test_a_quick_save_does_not_cancel_a_walk(window):
    window._wait = False
    window.click_on("bread")
    window.press("f5")
    window.advance(10)
    assert window.inventory == ["bread"]


def test_alt_f4_does_not_undo(window):
    window.type("take bread")
    window._post(pygame.KEYDOWN, key=pygame.K_F4, mod=pygame.KMOD_LALT)
    assert window.inventory == ["bread"]


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_KP_ENTER])
def test_a_held_enter_acts_once(game, key):
    window = Playtest(game(TALKER), wait=False)
    window.advance(1)
    window.type("talk to cat")
    for _ in range(10):
        window._post(pygame.KEYDOWN, key=key, mod=0)
    assert "Two." not in logged(window)


def test_a_held_key_undoes_once(window):
    window.type("take bread", "west")
    for _ in range(3):
        window._post(pygame.KEYDOWN, key=pygame.K_F4, mod=0)
    assert (window.room, window.inventory) == ("jetty", ["bread"])
