import pygame
import pytest

from pointclick.desktop.scenes.pause import PauseScene
from pointclick.testing import Playtest
from tests.support.games import BOATHOUSE
from tests.support.maps import box, tmx
from tests.support.window import press_button


def test_the_boathouse_is_finished_by_clicks_alone(window):
    for id in ["bread", "bread", "gull", "key", "shed_door", "shed_door", "rope", "way_out"]:
        window.click_on(id)
    for id in ["rope", "bo", "bo", "shed_door", "oar"]:
        window.click_on(id)
    window.drag("rope", "oar")
    for id in ["way_out", "mended_oar", "boat"]:
        window.click_on(id)
    assert window.ending == "home"


def test_a_click_shows_its_sentence(window):
    for id in ["bread", "bread", "gull"]:
        window.click_on(id)
    assert window._play.orders.sentence.text == "give bread to gull"


def test_a_click_on_the_floor_walks_there(window):
    window.click(1000, 600)
    assert window.position == (1000, 600)


def test_a_new_click_cancels_the_walk_and_its_action():
    window = Playtest(BOATHOUSE, wait=False)
    window.advance(1)
    window.press("escape")
    window.click_on("bread")
    window.advance(0.2)
    window.click(100, 600)
    window.advance(10)
    assert (window.position, window.inventory) == ((100, 600), [])


def test_a_double_click_hurries():
    reached = []
    for clicks in (1, 2):
        window = Playtest(BOATHOUSE, wait=False)
        window.press("escape")
        for _ in range(clicks):
            window.click(1100, 600)
        window.advance(0.8)
        reached.append(window.position[0])
    assert reached[1] > reached[0] + 200


def test_a_right_click_offers_look_first_and_looking_takes_no_walk(window):
    start = window.position
    window.click_on("gull", button=3)
    window.choose(1)
    assert (window.text, window.position) == (["It is sitting on something shiny."], start)


def test_an_item_is_dropped_from_its_slot_and_lies_at_the_heros_feet(window):
    window.click_on("bread")
    window.click(1100, 600)
    window.click_on("bread", button=3)
    window.choose(2)
    window.click(100, 600)
    window.click_on("bread")
    assert window.inventory == ["bread"]
    assert window.position == pytest.approx((1100, 600), abs=100)


def test_choices_are_picked_by_mouse_or_by_number(window):
    window.click_on("gull")
    window.choose(1)
    assert window.choices == ["Goodbye."]
    window.press("1")
    assert window.choices == []


def test_the_topmost_visible_thing_alone_takes_a_click(game):
    shapes = [box("hotspot", name, 500, 300, 100, 100, look=name) for name in ("wall", "poster")]
    ghost = box("hotspot", "ghost", 500, 300, 100, 100, look="ghost", when="haunted")
    window = Playtest(game("flags: [haunted]", {"maps/hall.tmx": tmx(*shapes, ghost)}))
    window.click(550, 350)
    assert window.text == ["poster"]


def test_the_hero_acts_from_the_nearest_point_to_a_stand_out_of_reach(game):
    room = tmx(
        box("walk", "", 0, 500, 600, 100),
        box("hotspot", "bell", 1000, 200, 60, 60, stand="perch", push="Ding."),
        '<object name="perch" x="1000" y="300"><point/></object>',
    )
    window = Playtest(game("", {"maps/hall.tmx": room}))
    window.click_on("bell")
    assert window.text == ["Ding."]
    assert window.position == pytest.approx((600, 500), abs=3)


def test_a_wide_room_scrolls(game):
    room = tmx(
        box("spawn", "start", 50, 600, 1, 1),
        box("hotspot", "end", 3000, 400, 90, 90, push="Far."),
        width=200,
    )
    window = Playtest(game("", {"maps/hall.tmx": room}))
    window.click_on("end")
    assert window.text == ["Far."]
    assert window.position[0] > 2900


def test_a_full_bag_pages(game):
    items = ", ".join(f"nut{n}: {{look: Number {n}.}}" for n in range(15))
    nuts = ", ".join(f"nut{n}" for n in range(15))
    window = Playtest(
        game(f"game: {{start: [get: [{nuts}]]}}\nitems: {{{items}}}\nrooms: {{hall: {{}}}}")
    )
    for n in (0, 14, 7):
        window.click_on(f"nut{n}", button=3)
        window.choose(1)
        assert window.text == [f"Number {n}."]


@pytest.mark.parametrize(("size", "pixel"), [((640, 720), (500, 480)), ((2560, 720), (1640, 600))])
def test_letterboxing_does_not_shift_clicks(window, size, pixel):
    window._app.shell.display.window.size = size
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1))
    window.advance(10)
    assert window.position == (1000, 600)


@pytest.mark.parametrize(
    "size", [(1024, 768), (1366, 768), (1920, 1080), (2560, 1080), (3840, 2160)]
)
def test_clicks_land_at_any_window_size(window, size):
    window._app.shell.display.window.size = size
    window.click_on("bread")
    assert window.inventory == ["bread"]


def test_a_double_click_on_back_does_not_press_what_was_beneath(window):
    window.press("escape")
    press_button(window, "Settings")
    back = window._app.shell.top.menu.buttons[-1].place.center
    resume = window._app.shell.stack[1].menu.buttons[0].place.center
    for clicks, spot in enumerate((back, resume), start=1):
        window._mouse(pygame.MOUSEBUTTONDOWN, spot, button=1, clicks=clicks)
    assert window._app.shell.is_showing(PauseScene)
