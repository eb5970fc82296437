import pytest

from tests.support.games import BOATHOUSE, FOREST
from tests.support.typist import Typist

TALK = """
    rooms: {hall: {things: {troll: {talk: [dialogue: troll]}}}}
    dialogues:
      troll:
        choices:
          girl: {say: "Did you let a girl across?", do: Girl.}
          who: {say: "Who are you, then?", do: Who.}
"""


@pytest.mark.parametrize(
    ("line", "picked"),
    [
        ("what did you say", None),
        ("a", None),
        ("you", None),
        ("girl", "Girl."),
        ("who are you", "Who."),
    ],
)
def test_little_words_alone_pick_no_choice(story, line, picked):
    (game := story(TALK)).type("talk to troll", line)
    assert game.choices if picked is None else game.text[-1] == picked


@pytest.mark.parametrize("line", ["save as Tom", "Save game as Tom", "save Tom"])
def test_as_is_no_part_of_a_saves_name(boathouse, line):
    assert boathouse.type(line, "load Tom").startswith("Loaded")


def test_a_language_can_be_named_in_the_one_in_use():
    game = Typist(FOREST)
    assert "français" in game.type("language French")
    assert "English" in game.type("langue anglais")


def test_a_saves_name_is_not_contracted_as_french_is():
    game = Typist(BOATHOUSE, lang="fr")
    assert "avant de le donner" in game.type("sauvegarder avant de le donner")
    assert "avant de le donner" in game.type("charger autre")
