import pytest

from pointclick.testing import Playtest
from tests.forest.released_saves import SAVES, install, room_of
from tests.support.games import FOREST

pytestmark = pytest.mark.slow

TUNE = ["fish_bell", "sun_bell", "star_bell", "sun_bell", "leaf_bell"]


def loaded(home, save):
    install(save, home)
    game = Playtest(FOREST)
    game.type("load step")
    return game


def first_in(room, later=0):
    return [each for each in SAVES if room_of(each) == room][later]


@pytest.mark.parametrize("seconds", [0.1, 0.8])
def test_the_tune_is_rung_at_a_natural_pace(home, seconds):
    game = loaded(home, first_in("belfry"))
    game.click_on("bell_frame")
    game._wait = False
    for bell in TUNE:
        game.click_on(bell)
        game.advance(seconds)
    assert "tune_played" in game.flags


def test_a_released_save_in_mid_tune_plays_on(home):
    game = loaded(home, first_in("bells", later=3))
    assert game.room == "bells"
    for id in (*TUNE[3:], "step_back", "rope"):
        game.click_on(id)
    assert "rope" in game.inventory


def test_a_released_save_at_the_dial_plays_on(home):
    game = loaded(home, first_in("dial", later=-3))
    assert (game.room, game.counters["hour"]) == ("dial", 2)
    game.click(820, 476)
    for id in ("doorbell", "step_back"):
        game.click_on(id)
    assert (game.room, "dial_solved" in game.flags) == ("castle_gate", True)
