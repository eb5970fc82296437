"""A controller, a finger, an AZERTY keyboard and a Mac's mouse."""

import sys

import pygame

from pointclick.testing import Playtest
from tests.support import gamepad


def touch(window, kind, spot):
    window._mouse(kind, spot, button=1, touch=True, rel=(0, 0), buttons=(1, 0, 0))


def test_the_stick_points_and_a_and_x_are_the_mouses_buttons(window):
    gamepad.steer_to(window, window._reveal("bread"))
    gamepad.press(window, "X")
    assert window._play.hand.verbs
    gamepad.press(window, "B")
    gamepad.press(window, "A")
    assert window.inventory == ["bread"]


def test_the_shoulders_step_through_things_both_ways(window):
    stops = []
    for button in ("RIGHTSHOULDER", "RIGHTSHOULDER", "LEFTSHOULDER"):
        gamepad.press(window, button)
        stops.append(window._play.focus.stop.identity)
    assert stops[0] == stops[2] != stops[1]


def test_a_controller_that_is_pulled_out_stops_moving_the_pointer(window):
    gamepad.tilt(window, 1, 0)
    window.advance(0.1)
    window._post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    pointer = window._app.shell.pointer
    window._post(pygame.CONTROLLERDEVICEADDED, device_index=7)
    window.advance(0.1)
    assert window._app.shell.pointer == pointer == (740, 360)


def test_the_tips_name_the_buttons_of_whatever_is_in_use(game):
    window = Playtest(game("game: {tips: true}\nrooms: {hall: {}}"))
    coach = window._play.orders.coach
    gamepad.press(window, "RIGHTSHOULDER")
    assert "press A" in coach._words_of(coach.tip)
    touch(window, pygame.MOUSEMOTION, (5, 5))
    assert coach._words_of(coach.tip).startswith("Tap")


def test_a_tap_acts_and_a_long_press_offers_the_verbs(window):
    bread = window._reveal("bread")
    touch(window, pygame.MOUSEBUTTONDOWN, bread)
    window.advance(0.6)
    touch(window, pygame.MOUSEBUTTONUP, bread)
    window.advance(5)
    assert (bool(window._play.hand.verbs), window.inventory) == (True, [])
    window.press("escape")
    touch(window, pygame.MOUSEBUTTONDOWN, bread)
    touch(window, pygame.MOUSEBUTTONUP, bread)
    window._settle()
    assert window.inventory == ["bread"]


def test_a_finger_drags_an_item_out_of_the_bag(window):
    window.click_on("bread")
    bread, gull = map(window._reveal, ("bread", "gull"))
    touch(window, pygame.MOUSEBUTTONDOWN, bread)
    touch(window, pygame.MOUSEMOTION, gull)
    touch(window, pygame.MOUSEBUTTONUP, gull)
    window._settle()
    assert window.inventory == ["key"]


def test_on_azerty_the_number_row_picks_a_choice_and_otherwise_types(window):
    def press_the_first_key():
        window._post(pygame.KEYDOWN, key=ord("&"), scancode=pygame.KSCAN_1, mod=0)
        window._post(pygame.TEXTINPUT, text="&")
        window._post(pygame.KEYUP, key=ord("&"), mod=0)

    window.type("talk to gull")
    first = window.choices[0]
    press_the_first_key()
    assert first in window.text[0]
    window.type("undo", "undo")
    press_the_first_key()
    assert window._play.line.is_open


def test_on_a_mac_a_click_with_ctrl_is_a_right_click(window, monkeypatch):
    monkeypatch.setattr(pygame.key, "get_mods", lambda: pygame.KMOD_LCTRL)
    monkeypatch.setattr(sys, "platform", "darwin")
    window._click(window._reveal("bread"))
    assert window._play.hand.verbs
