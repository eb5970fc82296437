"""Damages our own files at random. POINTCLICK_MUTATIONS=2000 tries more than CI does."""

import faulthandler
import os
import random
import re
import shutil
from contextlib import suppress

import pytest
from msgspec.structs import replace

from pointclick.engine import rules
from pointclick.engine.commands import Act, Choose
from pointclick.engine.scope import in_reach
from pointclick.inspection import inspect_game
from pointclick.render.portrayal import painter_for, portray, view_of
from pointclick.stage.placement import Placement
from pointclick.story.problems import GameError
from pointclick.story.verbs import REACTION_VERBS
from tests.support import recipes
from tests.support.games import BOATHOUSE, FOREST, WALKTHROUGH
from tests.support.maps import PAINT, SHELF, box, tmx, words
from tests.support.typist import Typist

pytestmark = pytest.mark.slow

ROUNDS = int(os.environ.get("POINTCLICK_MUTATIONS", "25"))
ODDITIES = [
    *(
        "",
        " ",
        "\n",
        "\t",
        ":",
        "- ",
        "#",
        "'",
        '"',
        "{",
        "}",
        "[",
        "]",
        "(",
        ")",
        ",",
        "|",
        "&a",
        "*a",
    ),
    *(
        "0",
        "-1",
        "0.5",
        "1e99",
        "nan",
        "inf",
        "9" * 30,
        "²",
        "٣",
        "\0",
        "\ufeff",
        "é",
        "none",
        "not",
        "null",
    ),
]
TOKEN = re.compile(r"\w+|\s+|.", re.DOTALL)

CONDITIONS = """
flags: [a, b]
counters: {n: 3, m: 3}
items: {key: {room: hall}}
rooms:
  hall:
    things:
      x: {when: "not a and (has(key) or n >= 2) and n != m or hero == ada and visited(hall)"}
      y: {when: "at(ada, hall) and here(ada) or came_from == hall", look: "{n|no|a} {hero|he|she}"}
"""
THEME = """
theme:
  pixel_art: true
  colours: {ink: "#99ffee", paper: "#001122", accent: "#ff4060", fade: "#000000"}
  speech: overhead
  hide: [undo, hint]
rooms: {hall: {}}
"""
SHEET = """
sprites: {winch: {feet: [3, 4], speed: 9}}
heroes: {ada: {room: hall, sprite: winch}}
rooms: {hall: {}}
"""
DIALS = tmx(
    box("dial", "clock", 600, 200, 200, 200, start_angle=-90, end_angle=90),
    box("slider", "clock", 100, 500, 400, 40),
    words("It is {hour}."),
)


def mutated(text, dice):
    tokens = TOKEN.findall(text)
    for _ in range(dice.choice([1, 1, 2, 4])):
        solid = [n for n, each in enumerate(tokens) if each.strip()] or [0]
        at = dice.choice(solid) if dice.random() < 0.8 else dice.randrange(len(tokens))
        span = slice(at, at + dice.choice([0, 1, 1, 1, 3]))
        tokens[span] = [dice.choice(dice.choice([ODDITIES, tokens]))]
    return "".join(tokens)


@pytest.fixture(autouse=True)
def no_hang():
    faulthandler.dump_traceback_later(120 + ROUNDS, exit=True)
    yield
    faulthandler.cancel_dump_traceback_later()


@pytest.fixture
def subjects(game, tmp_path):
    """A folder, and the file in it to damage."""
    sheet = {
        f"assets/sprites/{e.name}": e.read_bytes() for e in FOREST.glob("assets/sprites/winch.*")
    }
    scenes = {"conditions": CONDITIONS, "theme": THEME, **recipes.RECIPES}
    found = {name: (game(text), "scenes/game.yaml") for name, text in scenes.items()}
    boathouse = shutil.copytree(BOATHOUSE, tmp_path / "boathouse")
    return found | {
        "scene": (boathouse, max(boathouse.glob("scenes/*"), key=lambda each: each.stat().st_size)),
        "map": (boathouse, "maps/jetty.tmx"),
        "pieces": (game(recipes.BOOKS, PAINT | {"maps/books.tmx": SHELF}), "maps/books.tmx"),
        "dials": (game(recipes.DIAL, {"maps/hall.tmx": DIALS}), "maps/hall.tmx"),
        "sheet": (game(SHEET, sheet), "assets/sprites/winch.json"),
        "sprite": (game(SHEET, sheet), "scenes/game.yaml"),
    }


def play_and_draw(story, dice):
    state, painter = rules.begin(story, 0).state, painter_for(story)
    for _ in range(12):
        act = Act(dice.choice(REACTION_VERBS), dice.choice(in_reach(story, state)))
        state = rules.perform(story, state, Choose(1) if state.is_choosing else act).state
    for room in (None, *story.rooms):
        if view := view_of(story, replace(state, view=room), Placement(), painter):
            portray(view, painter)


@pytest.mark.parametrize(
    "name",
    ["scene", "conditions", "theme", "map", "pieces", "dials", "sheet", "sprite", *recipes.RECIPES],
)
def test_a_damaged_file_gives_a_game_or_a_message(subjects, name):
    folder, file = subjects[name]
    assert inspect_game(folder).story
    whole, refused = (folder / file).read_text(encoding="utf-8"), 0
    for seed in range(ROUNDS):
        dice = random.Random(f"{name} {seed}")
        (folder / file).write_text(mutated(whole, dice), encoding="utf-8")
        inspection = inspect_game(folder)
        refused += bool(inspection.problems)
        assert inspection.story or all(each.message for each in inspection.problems)
        if inspection.story:
            with suppress(GameError):
                play_and_draw(inspection.story, dice)
    assert refused


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_damaged_line_gets_an_answer(game, lang):
    lines = [*WALKTHROUGH, "set clock to 4", "use safe", "type 2089", "go back", "solve it", "wait"]
    lines += ["règle clock sur 4", "use table", "pour big jug into small jug", "give whistle"]
    for folder in (BOATHOUSE, *map(game, recipes.RECIPES.values())):
        player, dice = Typist(folder, lang=lang), random.Random(lang)
        for _ in range(4 * ROUNDS):
            line = dice.choice(lines)
            player.type(mutated(line, dice) if dice.random() < 0.7 else line)
            assert player.text or player.choices
