import os
import random
import re
from itertools import takewhile

import pygame
import pytest
import shapely

from pointclick.desktop.scenes.ending import EndingScene
from pointclick.desktop.shell import Screen
from pointclick.engine.commands import SwitchTo
from pointclick.loading.game import load_game
from pointclick.parser.grammar import MetaCommand
from pointclick.parser.readings import Request
from pointclick.session.language import load_language
from pointclick.session.wording import Wording
from pointclick.story.steps import Go
from pointclick.testing import Playtest
from pointclick.web.app import create_app
from tests.forest.keyboard import key_command, pick
from tests.forest.mouse import click_command
from tests.support import gamepad
from tests.support.brute_force import commands_in
from tests.support.games import FOREST
from tests.support.typist import Typist
from tests.support.visitor import Visitor

pytestmark = pytest.mark.slow

STORY = load_game(FOREST)
RANDOM_CLICKS = int(os.environ.get("POINTCLICK_RANDOM_CLICKS", "150"))
RANDOM_STATES = int(os.environ.get("POINTCLICK_RANDOM_STATES", "6"))


def lines_of(played):
    wording = Wording(STORY, load_language("en"))
    return [line for each in played for line in wording.lines(each.command, each.state)]


@pytest.mark.parametrize(("card", "rescued"), [(1, "Marigold"), (2, "Barnaby")])
def test_either_child_reaches_the_credits_by_clicks_alone(walkthroughs, card, rescued):
    window = Playtest(FOREST)
    assert window.choices == ["Everett", "Corinne"]
    window.choose(card)
    for each in walkthroughs[card]:
        click_command(window, each.command, each.state)
        assert window._session.state == each.outcome.state
    assert any(rescued in line for line in window.text)
    assert isinstance(window._app.shell.top, EndingScene)


def test_the_game_is_finished_by_keyboard_alone_with_no_typing(walkthroughs):
    window = Playtest(FOREST)
    pick(window, 1)
    for each in walkthroughs[1]:
        key_command(window, each.command, each.state)
        assert window._session.state == each.outcome.state
    assert window.ending


def test_the_first_act_is_finished_by_controller_alone(walkthroughs, monkeypatch):
    window = Playtest(FOREST, wait=False)
    buttons = {pygame.K_TAB: "RIGHTSHOULDER", pygame.K_RETURN: "A", "return": "A", "escape": "B"}
    buttons |= {"up": "DPAD_UP", "down": "X"}
    for method in ("_tap", "press"):
        monkeypatch.setattr(window, method, lambda key: gamepad.press(window, buttons[key]))
    gamepad.settle(window)
    pick(window, 1)
    for each in takewhile(lambda _: "act_two" not in window.flags, walkthroughs[1]):
        key_command(window, each.command, each.state)
        assert window._session.state == each.outcome.state
    assert "act_two" in window.flags


def test_the_walkthrough_reaches_its_ending_over_http(walkthroughs):
    visitor = Visitor(create_app(FOREST))
    visitor.type("1", *lines_of(walkthroughs[1]))
    assert "Play again?" in visitor.said


def test_the_game_is_as_long_as_promised(walkthroughs):
    assert len(walkthroughs[1]) >= 100
    assert len({each.state.room for each in walkthroughs[1]}) >= 16


def test_saving_and_loading_after_every_command_reaches_the_same_state(walkthroughs):
    game = Typist(FOREST)
    for line in ["1", *lines_of(walkthroughs[1])]:
        game.type(line, "save step", "restart", "load step")
    assert game.session.state == walkthroughs[1][-1].outcome.state


def test_at_most_a_third_of_the_walkthrough_changes_room(walkthroughs):
    for played in walkthroughs.values():
        moves = [each for each in played if each.state.room != each.outcome.state.room]
        assert 3 * sum(not isinstance(each.command, SwitchTo) for each in moves) <= len(played)


@pytest.mark.parametrize("seed", range(RANDOM_STATES))
def test_hints_alone_finish_the_game_from_a_random_state(walkthroughs, seed):
    dice, game = random.Random(seed), Typist(FOREST)
    game.session.state = dice.choice(walkthroughs[1 + seed % 2]).state
    for _ in range(dice.randrange(400)):
        if not game.ending:
            game.session.submit(dice.choice(commands_in(game.session.story, game.session.state)))
    game.follow_hints()
    assert game.ending


@pytest.mark.parametrize("room", STORY.rooms)
def test_random_clicks_leave_the_hero_on_the_floor(walkthroughs, room):
    window, dice = Playtest(FOREST, wait=False), random.Random(room)
    states = [each.state for each in walkthroughs[1]]
    window._session.state = next((each for each in states if each.room == room), states[-9])
    window._session.intervene((Go(room),))
    window._session.submit(Request(MetaCommand.SAVE, "here"))
    shell = window._app.shell
    for _ in range(RANDOM_CLICKS):
        if window.room != room or window.view or window.ending or not shell.is_showing(Screen.PLAY):
            del shell.stack[1:]
            window._session.submit(Request(MetaCommand.LOAD, "here"))
        x, y = dice.randrange(1280), dice.randrange(720)
        # Not a left click on the hint button, whose thinking would outlast the test.
        window.click(x, y, 3 if x > 1140 and y > 650 else dice.choice([1, 1, 1, 3]))
        window._app.step(dice.choice([0.05, 0.5, 3]))
        if not (window._play.director.busy or window.view):
            floor = window._play.director.tableau.stage.floor.area
            assert floor.distance(shapely.Point(window.position)) < 0.01


def test_every_painted_room_has_six_things_to_look_at_and_something_that_moves():
    views = STORY.viewed_rooms()
    for room in (each for each in STORY.rooms.values() if not each.id.endswith("_page")):
        looks = {thing.reactions.get(("look", None, None)) for thing in room.things.values()}
        stamps = [prop.stamp for prop in room.layout.props]
        stamps += (
            stamp for layer in room.layout.behind + room.layout.ahead for stamp in layer.stamps
        )
        assert len(looks - {None}) >= (5 if room.id in views else 6), room.id
        assert any(len(stamp.frames) > 1 for stamp in stamps), room.id


def test_the_assets_leave_the_wheel_room_under_pypis_100_mb():
    assert sum(path.stat().st_size for path in FOREST.glob("assets/**/*.*")) < 99_000_000


def test_the_engine_names_nobody_from_the_game():
    people = [each.id for each in STORY.characters.values() if each.name[0].isupper()]
    named = re.compile("|".join(rf"\b({id}|{id.title()})\b" for id in people))
    sources = [*FOREST.glob("pointclick/**/*.py"), *FOREST.glob("pointclick/**/*.yaml")]
    assert [path.name for path in sources if named.search(path.read_text(encoding="utf-8"))] == []
