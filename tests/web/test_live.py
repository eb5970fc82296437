"""What the page's script is sent."""

import random

import pytest

from pointclick.web.app import create_app
from pointclick.web.live.reel import difference
from tests.support import recipes
from tests.support.games import BOATHOUSE, PIXEL
from tests.support.visitor import Visitor


def patched(table, patch):
    merged = {
        key: patched(table.get(key, {}), e) if isinstance(e, dict) else e
        for key, e in patch.items()
    }
    return {key: value for key, value in (table | merged).items() if value is not None}


def leaves(node):
    parts = node.get("in_turn") or node.get("together")
    return [leaf for part in parts for leaf in leaves(part)] if parts else [node]


def played(reply):
    view = reply["start"]
    for leaf in leaves(reply["scene"]):
        for patch in (
            leaf.get("speak", {}),
            *(e for _, e in leaf.get("keys", ())),
            leaf.get("after", {}),
        ):
            view = patched(view, patch)
    return patched({}, view)


def test_every_scene_of_a_game_ends_in_its_last_view_and_names_only_files_that_are_served():
    visitor, documents = Visitor(create_app(PIXEL)), {}
    replies = [visitor.tap("resume")]
    for line in (PIXEL / "walkthrough.txt").read_text("utf-8").splitlines():
        documents |= replies[-1]["documents"]
        replies.append(visitor.tap(command=line, known=" ".join(documents)))
        assert not replies[-1]["documents"].keys() & documents.keys()
    assert all(played(each) == patched({}, each["end"]) for each in replies)
    assert "Case Cracked" in replies[-1]["panels"] and any(
        each.get("meanwhile") for each in replies
    )
    files = {file for each in documents.values() for file in each["files"]} | {
        *replies[1]["end"]["music"]
    }
    assert {visitor.client.get(f"/art/file/{each}").status_code for each in files} == {200}


def test_a_tap_walks_the_hero_up_to_a_thing_before_it_is_taken(visitor):
    reply = visitor.tap(target="item:bread")
    first, *_ = leaves(reply["scene"])
    assert first["keys"][0][1]["figures"][reply["end"]["hero"]]["gait"] == "walk"
    assert visitor.bag == ["bread"]
    visitor.tap(target="thing:gull", held="item:bread")
    assert visitor.bag == ["key"]


def test_a_walk_stores_nothing_and_the_next_command_starts_from_where_it_ended(visitor):
    hero = (walk := visitor.tap("walk", x="900", y="600"))["end"]["hero"]
    there = walk["end"]["figures"][hero]
    assert (visitor.turn, there != walk["start"]["figures"][hero]) == ("0", True)
    reply = visitor.tap(command="look", **{hero: f"{there['x']},{there['y']}"})
    assert reply["start"]["figures"][hero]["x"] == there["x"]
    assert visitor.tap(command="look", **{hero: "-9000,0"})["end"]["figures"][hero]["x"] > 0


def test_a_repeated_tap_acts_once(visitor):
    visitor.tap(command="take bread")
    assert visitor.tap(command="undo", turn="0")["is_stale"]
    assert visitor.bag == ["bread"]


def test_a_timer_is_handed_to_the_page_and_run_when_it_says(game):
    visitor = Visitor(create_app(game(recipes.TIMED_DOOR)))
    [timer] = visitor.tap(command="pull lever")["timers"]
    assert visitor.tap(timer=timer["id"])["timers"] == []


@pytest.mark.parametrize("path", ["x.png", "..%2Fscenes%2Fgame.yaml", ""])
def test_no_other_file_is_served(visitor, path):
    assert visitor.client.get(f"/art/file/{path}").status_code == 404


def test_no_form_brings_a_traceback():
    visitor, dice = Visitor(create_app(BOATHOUSE)), random.Random(0)
    values = ["", "nan", "1e999", "-3", "7,7", "item:bread", "thing:gull", "hero:ada", "look", "é"]
    fields = [
        "command",
        "target",
        "held",
        "value",
        "timer",
        "x",
        "y",
        "portrait",
        "hero:ada",
        "name",
    ]
    for _ in range(300):
        form = {each: dice.choice(values) for each in dice.sample(fields, 3)}
        route = dice.choice(
            ["action", "action", "walk", "verbs", "menu", "map", "things", "journal"]
        )
        answer = visitor.client.post(f"/game/live/{route}", data=form | {"turn": visitor.turn})
        assert answer.status_code in (200, 400), form
        visitor.look()


def test_a_difference_holds_only_what_has_changed():
    before, after = {"a": {"x": 1, "y": 2}, "b": 1, "c": [1]}, {"a": {"x": 1, "y": 3}, "c": [1]}
    assert difference(before, after) == {"a": {"y": 3}, "b": None}
