"""Files that a release wrote, which every later one must open."""

import json
import shutil
from pathlib import Path

import pytest
from itsdangerous import Signer

from pointclick.web.app import create_app
from tests.support.games import BOATHOUSE, FOREST
from tests.support.programs import run
from tests.support.typist import Typist
from tests.support.visitor import Visitor

RELEASED = Path(__file__).parent / "released"
EXPECTED = json.loads((RELEASED / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture(autouse=True, params=["format-1", "format-2"])
def released_home(request, home):
    shutil.copytree(RELEASED / request.param, home)


@pytest.mark.parametrize("name", EXPECTED)
def test_saves_still_open_whole(name):
    game = Typist(FOREST)
    game.type(f"load {name}")
    opened = {key: getattr(game, key) for key in EXPECTED[name]}
    # The story has gained counters since.
    if "counters" in opened:
        opened["counters"] = {id: game.counters[id] for id in EXPECTED[name]["counters"]}
    assert opened == EXPECTED[name]


def test_a_save_in_mid_conversation_shows_a_question():
    assert Typist(FOREST).type("load talking").splitlines()[-1].startswith("Otto: ")


def test_an_autosave_outlasts_a_new_game():
    game = Typist(FOREST)
    game.type("1", "go to cottage door", "load autosave 1")
    assert (game.lead, game.inventory) == ("corinne", ["mushroom", "spoon"])


def test_a_climb_still_resumes():
    assert "Floor 12  ·  Health" in run("tower", "--text", typed="1\n").stdout


def test_a_browsers_game_goes_on_with_its_saves_undo_and_pronouns(monkeypatch):
    monkeypatch.setenv("SECRET_KEY", "known")
    visitor = Visitor(create_app(BOATHOUSE))
    cookie = Signer("known", salt="visitor").sign("someone").decode()
    visitor.client.set_cookie("pointclick-db956d14", cookie)
    visitor.look()
    assert (visitor.said, visitor.bag) == ("It is sitting on something shiny.", ["bread"])
    visitor.type("give bread to it")
    assert visitor.bag == ["key"]
    assert "The Beach" in visitor.type("undo", "undo")
    assert "The Jetty" in visitor.type("restart", "load mine")
    assert visitor.bag == ["bread"]
