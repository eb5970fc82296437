import unicodedata

import pytest
import yaml
from msgspec.structs import replace

from pointclick.desktop.play import choices, speech, tactics
from pointclick.inspection import inspect_game
from pointclick.loading.game import load_game
from pointclick.render.lettering import width_of, wrapped
from pointclick.render.look import Look
from pointclick.session.language import load_language
from pointclick.session.wording import Wording
from pointclick.story import steps as s
from pointclick.story.text import fill_blanks
from pointclick.story.theme import Theme
from pointclick.testing import Playtest
from tests.support.games import FOREST
from tests.support.typist import Typist

pytestmark = pytest.mark.slow

LOOK = Look(Theme())


def without_accents(text):
    return (
        unicodedata.normalize("NFD", text.replace("’", "'").replace("œ", "oe"))
        .encode("ascii", "ignore")
        .decode()
    )


def keys_of(table, prefix=""):
    nested = (
        keys_of(v, f"{prefix}{k}.")
        for k, v in table.items()
        if isinstance(v, dict) and k not in ("sounds", "languages", "contractions", "banners")
    )
    return {prefix + key for key in table}.union(*nested)


@pytest.mark.parametrize("typed", [str, without_accents])
def test_the_walkthrough_passes_typed_in_french(walkthroughs, typed):
    game = Typist(FOREST, lang="fr")
    wording, french = Wording(game.session.story, game.session.language), game.session.story
    game.type("2")
    for each in walkthroughs[2]:
        game.type(
            *map(typed, wording.lines(in_story(each.command, french, each.state), each.state))
        )
        assert game.session.state == each.outcome.state
    assert "Barnabé" in game.type()


def in_story(command, story, state):
    """The same command, about that story's own things."""
    fields = {
        key: getattr(command, key) for key in ("item", "target", "hero") if hasattr(command, key)
    }
    foes = {id: each.foe for id, each in story.monsters.items() if state.encounter}
    pools = {
        "Thing": story.rooms[state.scene].things | foes,
        "Item": story.items,
        "Hero": story.heroes,
    }
    return replace(command, **{key: pools[type(it).__name__][it.id] for key, it in fields.items()})


def test_nothing_is_untranslated_or_otherwise_amiss():
    assert inspect_game(FOREST).problems == []


def test_the_engine_has_every_word_in_french():
    english, french = (
        yaml.load((FOREST / f"pointclick/languages/{code}.yaml").read_bytes(), yaml.CBaseLoader)
        for code in ("en", "fr")
    )
    assert keys_of(french) == keys_of(english)


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_line_fits_its_panel(lang):
    story = load_game(FOREST, lang=lang)
    steps = [step for script in story.scripts() for step in s.every_step(script)]
    spoken = [step.text for step in steps if isinstance(step, s.Say | s.Narrate)]
    said = [choice.say for each in story.dialogues.values() for choice in each.choices]
    for child in (story.characters["everett"], story.characters["corinne"]):
        for texts, size, width, most in (
            (spoken, 25, speech._WIDEST_TEXT, speech._LINES_A_PAGE),
            (said, 23, choices._WIDEST_TEXT, 2),
        ):
            lines = (fill_blanks(text, child, child, story.counters) for text in texts)
            assert [
                each for each in lines if len(wrapped(each, LOOK.body(size), width)) > most
            ] == []


@pytest.mark.parametrize("clicks", [0, 1])
def test_the_menu_switches_language_and_every_label_fits(clicks):
    window = Playtest(FOREST)
    window.press("escape")
    for _ in range(clicks):
        window.choose(7)
    assert window._app.shell.top.menu.buttons[0].label == ["Back to the game", "Reprendre"][clicks]
    for button in window._app.shell.top.menu.buttons:
        assert width_of(button.label, LOOK.heading(24)) <= button.place.width - 24
    window.press("escape")
    assert window.choices == ["Everett", "Corinne"]


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_fights_buttons_fit_their_words(lang):
    for name in load_language(lang).tactics.values():
        assert width_of(f"3. {name}", LOOK.heading(24)) <= tactics._FIRST.width - 24
