import numpy as np
import pytest
import soundfile

from tests.support.games import FOREST
from tests.support.programs import need
from tools.sound import recording
from tools.sound.catalogue import RECORDINGS


def test_an_effect_is_made_as_it_is_stored_and_as_loud_as_it_should_be(tmp_path, monkeypatch):
    need("oggenc")
    door = next(each for each in RECORDINGS if each.name == "door")
    stored, _ = soundfile.read(door.path)
    monkeypatch.setattr(recording, "ASSETS", tmp_path / "assets")
    (tmp_path / "assets").mkdir()
    door.build()
    made, _ = soundfile.read(door.path)
    assert door.path.resolve().is_relative_to(tmp_path)
    assert door.loudness(made) == pytest.approx(door.lufs, abs=1)
    assert np.corrcoef(made.ravel(), stored.ravel())[0, 1] > 0.95


def test_every_sound_of_the_game_has_a_recipe_and_every_recipe_a_file():
    files = {*FOREST.glob("assets/music/*.ogg"), *FOREST.glob("assets/sounds/*.ogg")}
    files |= {*FOREST.glob("pointclick/theme/sounds/*.ogg")}
    assert {each.path.resolve() for each in RECORDINGS} == files
