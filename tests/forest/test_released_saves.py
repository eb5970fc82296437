"""POINTCLICK_RELEASED_STRIDE=1 tries every one of them."""

import os

import pytest

from tests.forest.released_saves import SAVES, bag_of, install, room_of, state_of
from tests.support.games import FOREST
from tests.support.typist import Typist

pytestmark = pytest.mark.slow

STRIDE = int(os.environ.get("POINTCLICK_RELEASED_STRIDE", "202"))


def test_every_released_save_opens_with_its_room_bag_and_flags(home):
    game = Typist(FOREST)
    for save in SAVES:
        install(save, home)
        game.type("load step")
        before, now = state_of(save), game.session.state
        assert game.room == room_of(save)
        assert set(before["flags"]) <= set(game.flags)
        assert set(bag_of(before)) <= set(now.bag)


@pytest.mark.usefixtures("guided")
@pytest.mark.parametrize("step", range(STRIDE // 4, len(SAVES), STRIDE))
def test_hints_finish_a_released_save(home, step):
    install(SAVES[step], home)
    game = Typist(FOREST)
    game.type("load step")
    game.follow_hints()
    assert game.ending
