"""Whatever the code can say or read has its words."""

import re
from collections import defaultdict

import pytest

from pointclick.parser.grammar import MetaCommand
from pointclick.parser.phrasings import spelt_out
from pointclick.session.language import built_in_codes, load_language
from pointclick.story.verbs import REACTION_VERBS, Verb
from tests.support.games import FOREST


@pytest.fixture(params=built_in_codes())
def language(request):
    return load_language(request.param)


def test_every_verb_and_chore_can_be_typed_and_worded(language):
    assert (language.grammar.verbs.keys(), language.grammar.meta_commands.keys()) == (
        {*Verb},
        {*MetaCommand},
    )
    assert {*Verb} <= language.sentences.keys()
    assert {*REACTION_VERBS} <= language.shrugs.keys()


def test_no_phrasing_belongs_to_two_verbs(language):
    owners = defaultdict(list)
    for verb, phrasings in language.grammar.verbs.items():
        for words in spelt_out(phrasings):
            owners[" ".join(words)].append(verb)
    # It pushes a thing, and failing that goes to a place.
    owners.pop("move THING", None)
    assert {phrasing: verbs for phrasing, verbs in owners.items() if verbs[1:]} == {}


@pytest.mark.parametrize(("method", "table"), [("label", "interface"), ("message", "messages")])
def test_every_key_that_the_code_names_has_words(method, table):
    files = [*FOREST.glob("pointclick/**/*.py"), *FOREST.glob("pointclick/**/*.html")]
    code = "".join(path.read_text(encoding="utf-8") for path in files)
    named = set(re.findall(rf"""\b{method}\(\s*["'](\w+)["']""", code))
    assert len(named) > 20
    assert named - getattr(load_language("en"), table).keys() == set()
