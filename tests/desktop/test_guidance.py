"""The journal, the atlas, the tips, revealing hotspots, close-ups and companions."""

import math

import pytest

from pointclick.testing import Playtest
from tests.support.maps import box, props, tmx
from tests.support.scenes import PARTY
from tests.support.window import pixels

COUNTRY = """
    game: {atlas: atlas.tmx, tips: true}
    flags: [shut]
    goals:
      sea: {text: Reach the sea., done: visited(beach)}
      home: {text: Go home., when: visited(beach)}
    items: {pin: {room: hall}}
    rooms:
      hall: {things: {door: {to: lane}}}
      lane: {things: {path: {to: beach}, gate: {to: hall, needs: not shut}}}
      beach: {things: {steps: {to: lane}, lever: {pull: [set: shut]}}}
"""
ATLAS = tmx(
    *(f'<object name="{id}" x="{x}" y="300"/>' for id, x in [("hall", 200), ("beach", 900)])
)
MAP_BUTTON = (1055, 680)


@pytest.fixture
def country(game):
    return Playtest(game(COUNTRY, {"maps/atlas.tmx": ATLAS}))


def test_the_journal_lists_and_ticks_goals(country):
    country.type("journal")
    assert country.text == ["[ ] Reach the sea."]
    country.type("go door", "go path", "journal")
    assert country.text == ["[x] Reach the sea.", "[ ] Go home."]


def test_the_map_travels_only_to_visited_places_in_one_undoable_step(country):
    country.type("travel to beach")
    assert country.room == "hall"
    country.type("go door", "go path")
    country.click(*MAP_BUTTON)
    country.click(200, 300)
    assert country.room == "hall"
    country.type("undo")
    assert country.room == "beach"


def test_travel_does_not_pass_a_locked_door(country):
    country.type("go door", "go path", "pull lever", "go to the hall")
    assert (country.room, country.text) == ("beach", ["You can't get there from here just now."])


def test_each_tip_stays_until_it_has_been_tried(country):
    coach, tips = country._play.orders.coach, []
    for act in (
        lambda: country.click(300, 560),
        lambda: country.type("look at pin"),
        lambda: country.click_on("pin"),
        lambda: country.drag("pin", "door"),
    ):
        tips.append(coach.tip)
        act()
    assert (tips, coach.tip) == (["tip_walk", "tip_look", "tip_take", "tip_use"], None)


def test_nobody_walks_in_a_close_up(game):
    dial = tmx(box("hotspot", "knob", 100, 200, 80, 80, push="Click."), head=props(close_up="true"))
    window = Playtest(game("", {"maps/hall.tmx": dial}))
    start = window.position
    window.click(900, 500)
    window.click_on("knob")
    assert (window.text, window.position) == (["Click."], start)


def test_a_companion_trails_the_hero_across_the_room(game):
    window = Playtest(game(PARTY))
    window.type("talk to bo")
    window.click(60, 560)
    window.advance(1)
    behind = window.figures["bo"][:2]
    assert 100 < math.dist(behind, window.position) < 200


def test_a_key_and_a_button_reveal_the_hotspots(window):
    plain = pixels(window)
    window.press("space")
    revealed = pixels(window)
    window.click(74, 28)
    window.hover(-1, -1)
    assert revealed != plain == pixels(window)
