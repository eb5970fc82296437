import pytest

from tests.support.games import BOATHOUSE, FOREST
from tools.bench.monkey import Monkey

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("folder", "screens"), [(BOATHOUSE, 6), (FOREST, 12)])
def test_random_input_on_any_screen_raises_nothing(folder, screens, monkeypatch):
    monkeypatch.setattr("pointclick.desktop.sound.system_speech._SPEAKERS", [])
    monkey = Monkey(folder, seed=1)
    for _ in range(1500):
        monkey.act()
    assert len(monkey.visits) >= screens
