"""The browser keeps no session, yet must answer as one does."""

import random

import pytest

from pointclick.engine import scope
from pointclick.engine.events import Surveyed
from pointclick.web.app import create_app
from pointclick.web.visit import UNDOS_KEPT
from tests.support.brute_force import commands_in
from tests.support.games import BOATHOUSE, FOREST
from tests.support.typist import Typist
from tests.support.visitor import Visitor

TWINS = """
    items: {red: {name: red key, room: hall}, blue: {name: blue key, room: hall}}
    monsters: {rat: {hp: 4}}
    rooms:
      hall:
        things:
          a: {name: box, open: [fight: rat]}
          b: {name: box, open: Empty., use blue: [end: open]}
"""
ANY_TIME = [
    *("hint", "hint", "hint", "again", "again", "look", "undo", "inventory", "zorble", "", "yes"),
    *("take it", "drop it", "look at it", "open it", "take all", "1", "2", "3", "the first one"),
    *("take key", "blue", "open box", "go back", "save one", "load one", "load autosave", "help"),
]
NOW_AND_THEN = ["restart", "rename game mine", "delete save one", "language fr", "langue en"]


def random_line(terminal, dice):
    session, luck = terminal.session, dice.random()
    if luck < 0.45:
        return dice.choice(NOW_AND_THEN if luck < 0.02 else ANY_TIME)
    if isinstance(terminal.hint, str) and luck < 0.8:
        return terminal.hint
    commands = commands_in(session.story, session.state)
    if luck < 0.6 and commands:
        thing = dice.choice(scope.in_reach(session.story, session.state))
        return f"look at {session.narrator.name(thing, session.state)}"
    return session.narrator.sentence(dice.choice(commands), session.state) if commands else "undo"


def letters(text):
    """The page lays speakers and headings out in its own way."""
    return "".join(filter(str.isalnum, text.casefold()))


@pytest.mark.parametrize(
    ("name", "seed"), [("boathouse", 0), ("boathouse", 1), ("twins", 2), ("forest", 3)]
)
@pytest.mark.slow
def test_the_same_random_lines_get_the_same_replies(game, name, seed):
    folder = {"boathouse": BOATHOUSE, "forest": FOREST, "twins": game(TWINS)}[name]
    terminal, browser = Typist(folder, seed), Visitor(create_app(folder, "en", seed))
    terminal.session.host.has_keys = False
    dice, lines = random.Random(seed), []
    for _ in range(150):
        lines.append(line := random_line(terminal, dice))
        terminal.type(line)
        # The page lists what is in sight for itself, and keeps fewer steps to undo.
        while len(terminal.session.history) > UNDOS_KEPT:
            terminal.session.history.popleft()
        cues = (*terminal.reply.cues, *terminal.reply.reminder)
        said = [line for cue in cues if not isinstance(cue.event, Surveyed) for line in cue.lines]
        said += (f"{number}. {say}" for number, say in enumerate(terminal.choices, start=1))
        assert letters(browser.type(line)).startswith(letters(" ".join(said))), lines[-6:]
        assert browser.bag == terminal.session.state.bag
