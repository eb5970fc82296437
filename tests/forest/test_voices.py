"""The shipped clips, and a player who cannot read."""

import pytest

from pointclick.engine import clicks, scope
from pointclick.performance.actions import leaves_of
from pointclick.performance.effects import Announced, Told
from pointclick.voices.recordings import Recordings
from pointclick.voices.register import Status
from pointclick.workshop.lines import open_register
from tests.support.games import FOREST
from tests.support.typist import Typist


@pytest.fixture(scope="module")
def register():
    return open_register(FOREST, "en")[2]


def test_every_line_has_its_clip_and_every_clip_its_line(register):
    lacking = [each.line.text for each in register.entries if each.status is not Status.RECORDED]
    assert (lacking, register.orphans) == ([], []), "run `pointclick voice --takes 4`"


def test_the_clips_are_at_most_fifteen_megabytes(register):
    assert sum(each.stat().st_size for each in register.clip_folder.path.iterdir()) <= 15_000_000


def shown_after(reply, session):
    """All that the window would show after that reply, with who says it."""
    narrator, story, state = session.narrator, session.story, session.state
    for effect in leaves_of(reply.action):
        if isinstance(effect, Told) and effect.kind != "unseen":
            yield effect.text, effect.speaker
        elif isinstance(effect, Announced):
            yield from ((effect.name, None), (effect.look, None))
    yield from ((f"{n}. {say}", None) for n, say in enumerate(narrator.choices(state), start=1))
    yield from ((text, None) for text, _ in narrator.goals(state))
    for target in scope.in_reach(story, state):
        yield narrator.name(target, state), None
        commands = clicks.other_commands(target, story, state, False)
        yield from ((narrator.sentence(each, state), None) for each in commands)


@pytest.mark.slow
def test_all_that_is_shown_can_be_heard_in_a_game_played_by_hints():
    game, shown = Typist(FOREST), set()
    for _ in range(1000):
        for line in ("hint", None):
            game.type(line or game.hint)
            hero = game.session.state.hero
            shown |= {(*each, hero) for each in shown_after(game.reply, game.session)}
        if game.ending:
            break
    recordings = Recordings(game.session.story, game.session.language)
    assert game.ending
    assert {each[0] for each in shown if each[0] and not recordings.phrases(*each)} == set()
