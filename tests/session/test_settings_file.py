import json

import pytest

from pointclick.session.settings import read_settings, remember
from tests.support.games import BOATHOUSE
from tests.support.programs import run

TRAILING_COMMA = b'{\n  "music": 20,\n}\n'


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.json"


@pytest.mark.parametrize(
    "damage", [TRAILING_COMMA, b"", b"[]", b"\xff\xfe\xfd", b"[" * 100_000], ids=len
)
def test_a_damaged_file_is_never_written_over_and_changes_are_still_kept(home, file, damage):
    file.write_bytes(damage)
    remember(home, sounds=5)
    remember(home, voices=6)
    assert (read_settings(home).sounds, read_settings(home).voices) == (5, 6)
    assert file.read_bytes() == damage


def test_it_is_named_with_its_line_and_is_used_again_once_mended(home, file):
    file.write_bytes(TRAILING_COMMA)
    assert f"{file} has a mistake near line " in run("text", BOATHOUSE, typed="language fr").stderr
    file.write_bytes(TRAILING_COMMA.replace(b",", b""))
    assert read_settings(home).music == 20


def test_a_key_that_makes_no_sense_is_named_and_kept(home, file):
    file.write_text('\ufeff{"musik": 1, "sounds": "loud", "voices": 7}', encoding="utf-8")
    assert "`musik` and `sounds`" in run("text", BOATHOUSE).stderr
    remember(home, music=3)
    assert (
        json.loads(file.read_text()).items() >= {"musik": 1, "sounds": "loud", "voices": 7}.items()
    )
