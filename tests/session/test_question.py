"""What is being asked is always shown, in the present language."""

import pytest

from pointclick.testing import Playtest
from pointclick.web.app import create_app
from tests.support.typist import Typist
from tests.support.visitor import Visitor
from tests.support.window import pixels

RIDDLES = """
    game: {id: riddles}
    endings: {done: {title: Home, text: And so to bed.}}
    monsters: {rat: {}}
    rooms:
      hall:
        things:
          sign: {talk: [dialogue: own]}
          owl: {talk: [Hoo., {owl: "Which is heavier?"}, dialogue: led_into]}
          hole: {open: [fight: rat]}
          bed: {use: [end: done]}
    dialogues:
      own: {do: [{sign: "Which is heavier?"}], choices: {lead: {}, again: {do: [dialogue: own]}}}
      led_into: {choices: {lead: {}, again: {do: [dialogue: led_into]}}}
"""
FRENCH = {
    "assets/languages/fr.po": """
msgctxt "own/do/sign says"
msgid "Which is heavier?"
msgstr "Lequel est le plus lourd ?"

msgctxt "hall/owl/talk/owl says"
msgid "Which is heavier?"
msgstr "Lequel est le plus lourd ?"
"""
}
INTERRUPTIONS = [
    *(["save"], ["zorble"], ["hint"], ["inventory"], ["9"], ["gentle on"], ["load nothing"]),
    *(["save", "restart", "load"], ["gentle on", "gentle off", "undo"], ["language en"]),
]
STANDING = [
    ("talk to sign", "Which is heavier?"),
    ("talk to owl", "Which is heavier?"),
    ("open hole", "The rat blocks your way!"),
    ("use bed", "And so to bed."),
]


@pytest.mark.parametrize(("opening", "standing"), STANDING)
def test_the_terminal_and_the_browser_say_it_again_once(game, opening, standing):
    folder = game(RIDDLES)
    for player in (Typist(folder), Visitor(create_app(folder))):
        player.type(opening)
        for lines in INTERRUPTIONS:
            assert player.type(*lines).count(standing) == 1, lines


@pytest.mark.parametrize("opening", ["talk to sign", "talk to owl"])
def test_it_follows_a_change_of_language_even_through_a_save(game, opening):
    player = Typist(folder := game(RIDDLES, FRENCH))
    assert "plus lourd" in player.type(opening, "save x", "language fr")
    assert "plus lourd" in Typist(folder, lang="fr").type("charger x")


def test_a_question_that_has_been_reworded_is_asked_as_it_is_now(story):
    story(RIDDLES).type("talk to sign", "save")
    assert story(RIDDLES.replace("heavier", "dearer")).type("load").endswith("Which is dearer?")


def test_a_choice_that_only_comes_back_does_not_lose_it(story):
    assert story(RIDDLES).type("talk to owl", "again").endswith("Which is heavier?")


@pytest.mark.parametrize("lines", INTERRUPTIONS, ids=" ".join)
def test_the_window_keeps_it_beside_its_choices(game, lines):
    def screen(scenes):
        window = Playtest(game(scenes))
        window.type("talk to owl", *lines)
        window.advance(8)
        return pixels(window)

    assert screen(RIDDLES) != screen(RIDDLES.replace("heavier", "dearer"))
