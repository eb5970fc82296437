import pytest

from tests.support.games import FOREST
from tests.support.typist import Typist

pytestmark = pytest.mark.slow


@pytest.fixture
def game():
    return Typist(FOREST)


def test_a_player_stuck_on_the_tape_measure_hears_about_the_tape_measure(game, walkthroughs):
    game.session.state = next(
        each.state
        for each in walkthroughs[1]
        if each.state.room == "village" and each.state.carries("tape_measure")
    )
    game.type("use tape measure on tower")
    followed = []
    while "height_known" not in game.flags:
        game.type("hint")
        followed.append(game.hint)
        game.type(game.hint)
    assert followed[0] == "talk to Mayor Honk"
    assert len(followed) < 15, followed


def test_picking_who_to_play_is_not_called_leaving(game):
    assert game.type("hint").startswith("One of these choices")


def test_at_the_mayor_each_hint_is_the_mannerly_answer(game, walkthroughs):
    game.session.state = next(
        each.state for each in walkthroughs[1] if (each.state.dialogue or "").startswith("manners")
    )
    while game.session.state.dialogue.startswith("manners"):
        game.type("hint")
        game.type(game.hint)
        if not game.choices:
            break
    assert "belfry_key" in game.inventory
