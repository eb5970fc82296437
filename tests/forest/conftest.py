import pytest

from pointclick.analysis.budget import Budget
from pointclick.analysis.guide import Guide
from pointclick.analysis.model.essence import essence_of
from pointclick.analysis.signposts import unpack
from pointclick.analysis.study import packed_signposts
from pointclick.engine import rules
from pointclick.engine.commands import Choose
from pointclick.loading.game import load_game
from pointclick.session.analysis_cache import kept_or_made, key_of
from tests.support.games import FOREST


@pytest.fixture(scope="session")
def guided():
    story = load_game(FOREST)
    essence = essence_of(story)
    packed = kept_or_made(key_of(essence), lambda: packed_signposts(essence, Budget(3600)))
    return story, Guide(story, unpack(packed, essence), Budget(3600))


@pytest.fixture(scope="session")
def walkthroughs(guided):
    """For seed 0, by the card picked at "Who's playing?", which they leave out."""
    story, guide = guided
    opening = rules.begin(story, 0).state
    return {
        card: guide.walkthrough(rules.perform(story, opening, Choose(card)).state)
        for card in (1, 2)
    }
