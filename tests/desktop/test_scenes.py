import pygame
import pytest

from pointclick.desktop.scenes.ending import EndingScene
from pointclick.desktop.scenes.log import LogScene
from pointclick.desktop.shell import Screen
from pointclick.testing import Playtest
from tests.support.games import BOATHOUSE, WALKTHROUGH
from tests.support.maps import box, tmx
from tests.support.scenes import TALKER
from tests.support.window import logged, press_button

SAVE, LOAD, UNDO = 2, 3, 4

CUTSCENE = """
    flags: [rung]
    items: {coin: {}}
    rooms:
      hall:
        things:
          bell:
            push:
              - Dong.
              - fade: out
              - go: attic
              - get: coin
              - walk: window
              - wait: 1
              - set: rung
      attic: {}
"""
ATTIC = tmx(
    box("walk", "", 0, 400, 1280, 200), '<object name="window" x="900" y="450"><point/></object>'
)


def pick(window, *entries):
    window.press("escape")
    for entry in entries:
        window.choose(entry)


def test_the_menu_saves_and_loads_the_heros_place_too(window):
    window.click_on("bread")
    window.click(1000, 600)
    pick(window, SAVE, 1)
    window.type("drop bread", "west")
    pick(window, LOAD, 2)
    assert (window.room, window.inventory, window.position) == ("jetty", ["bread"], (1000, 600))


def test_the_menu_undoes(window):
    window.click_on("bread")
    pick(window, UNDO)
    assert window.inventory == []


def test_the_ending_rolls_credits_and_offers_another_game(window):
    window.type(*WALKTHROUGH)
    assert isinstance(window._app.shell.top, EndingScene)
    window.choose(1)
    assert (window.ending, window.flags, window.room) == (None, [], "jetty")


def test_the_title_screen_continues_the_game_that_was_left(window):
    window.click_on("bread")
    window.press("escape")
    labels = [button.label for button in window._app.shell.top.menu.buttons]
    window.choose(labels.index("Title screen") + 1)
    window.choose(1)
    assert window.inventory == ["bread"]
    assert window.position is not None


def test_the_command_line_recalls_earlier_lines(window):
    window.type("push door")
    for _ in range(2):
        window.press("up")
        window.press("return")
    assert window.text == ["Nobody is going to answer."]


def test_accents_can_be_typed_with_a_dead_key(game):
    window = Playtest(game("items: {cake: {name: éclair, room: hall}}\nrooms: {hall: {}}"))
    for text in ("take ", "é", "clair"):
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=0, mod=0, unicode=""))
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))
    window.press("return")
    assert window.inventory == ["cake"]


@pytest.mark.parametrize("beats", range(0, 24, 2))
def test_skipping_at_any_beat_ends_as_watching_does(game, beats):
    folder = game(CUTSCENE, {"maps/attic.tmx": ATTIC})
    window = Playtest(folder, wait=False)
    window.advance(1)
    window.type("push bell")
    for _ in range(beats):
        window.advance(0.15)
        window.press("space")
    assert window._play.director.busy or beats > 18
    window._play.director.skip()
    assert (window.room, window.position, window.flags) == ("attic", (900, 450), ["rung"])
    assert not window._play.director.tableau.darkness


def test_saving_in_a_cutscene_keeps_all_of_it(game):
    folder = game(CUTSCENE, {"maps/attic.tmx": ATTIC})
    window = Playtest(folder, wait=False)
    window.advance(1)
    window.type("push bell", "save midway")
    later = Playtest(folder)
    later.type("load midway")
    assert (later.room, later.inventory, later.flags) == ("attic", ["coin"], ["rung"])


def test_speech_waits_for_the_player_and_fits_the_screen(game):
    line = "Blah, blah. " * 80 + "x" * 300
    window = Playtest(game(f"game: {{start: [hero: '{line}']}}\nrooms: {{hall: {{}}}}"), wait=False)
    director, pages = window._play.director, 0
    window.advance(60)
    while place := director.speech.line_place:
        assert pygame.Rect(0, 0, 1280, 720).contains(place)
        window.advance(10)
        window.press("space")
        pages += 1
    assert pages > 4


def test_hovering_changes_the_cursor_and_the_picture(tmp_path):
    window = Playtest(BOATHOUSE)
    seen = []
    for spot in [(900, 300), (630, 300), (1145, 400)]:
        window.hover(*spot)
        window.screenshot(tmp_path / "shot.png")
        seen.append((id(window._app.shell.top.cursor()), (tmp_path / "shot.png").read_bytes()))
    assert len({cursor for cursor, _ in seen}) == len({picture for _, picture in seen}) == 3


@pytest.mark.parametrize("undo", [lambda w: w.type("undo"), lambda w: w.choose(3)])
def test_an_ending_can_be_undone(game, undo):
    window = Playtest(game("rooms: {hall: {things: {bell: {push: [end: rung]}}}}"))
    window.type("push bell")
    undo(window)
    assert window.ending is None


def test_continuing_in_a_new_window_finds_the_hero_where_they_stood(window):
    window.click_on("bread")
    window.click(1000, 600)
    window.type("save")
    later = Playtest(BOATHOUSE)
    later._app.shell.switch_to(Screen.TITLE)
    later.choose(1)
    assert later.position == (1000, 600)


def test_the_log_holds_what_was_said_even_if_it_was_skipped(game):
    window = Playtest(game(TALKER), wait=False)
    window.advance(1)
    window.type("talk to cat")
    window.press("escape")
    window.click(122, 28)
    assert window._app.shell.is_showing(LogScene)
    assert logged(window)[-2:] == ["One.", "Two."]


def test_saving_and_loading_by_mouse_alone(window):
    window.click_on("bread")
    window.click(1240, 680)
    for words in ("Save", "Save"):
        press_button(window, words)
    window.type("restart")
    window.click(1240, 680)
    for words in ("Load", "Slot 1. "):
        press_button(window, words)
    assert window.inventory == ["bread"]


def test_every_screen_has_a_scene(window):
    assert window._app.shell._scenes.keys() == {*Screen}
