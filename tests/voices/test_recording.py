"""`pointclick voice`, with the real Piper and a real model."""

import importlib.util
import os

import pytest

from pointclick.loading.samples import read_samples
from pointclick.voices.cast import Cast, Part
from tests.support.programs import do_without
from tests.support.sounds import tones

HALT, TICKET = "Halt! Who goes there?", "Nobody gets past me without a ticket."
GATE = f"""
    characters: {{guard: {{name: Guard}}}}
    rooms:
      hall:
        look: {TICKET}
        things: {{guard: {{talk: [guard: "{HALT}", guard: {TICKET}]}}}}
"""


@pytest.fixture
def gate(studio):
    voice = os.environ.get("POINTCLICK_TEST_VOICE")
    if not (voice and importlib.util.find_spec("piper")):
        do_without("the voice extra, and a voice's name in POINTCLICK_TEST_VOICE")
    cast = f"narrator: {{voice: {voice}}}\nspeakers: {{guard: {{pace: 0.6, pitch: -2}}}}"
    return studio(GATE, {"assets/voices/en.yaml": cast})


def clips(gate):
    return {each.name: each.read_bytes() for each in gate.folder.glob("assets/voices/en/*-*")}


def test_it_records_what_is_missing_and_never_a_persons_line(gate):
    own = gate.record(HALT, suffix=".ogg")
    assert gate.run("voice")[1] == "Clips recorded: 3, missing: 0, retakes: 0, orphans: 0.\n"
    seconds = {}
    for line in (each for each in gate.lines() if each["text"] == TICKET):
        samples, rate = read_samples(gate.folder / line["file"])
        seconds[line["speaker"]] = len(samples) / rate
        assert 0.2 < abs(samples).max() < 0.99
    assert 1.2 < seconds[None] < seconds["guard"] / 1.2 < 4

    before = clips(gate)
    (gate.folder / next(e["file"] for e in gate.lines() if e["speaker"] is None)).unlink()
    gate.edit(HALT, "Halt! Who goes here?")
    assert "recorded: 2, missing: 0, retakes: 1" in gate.run("voice")[1]
    assert clips(gate).keys() == before.keys()
    assert all(clips(gate)[name] == clip for name, clip in before.items() if "guard" in name)
    assert own.read_bytes() == tones(440)


def test_its_own_clip_of_an_edited_line_is_replaced(gate):
    gate.run("voice")
    gate.edit(HALT, "Halt! Who goes here?")
    assert "recorded: 3, missing: 0, retakes: 0, orphans: 0" in gate.run("voice")[1]


def test_lines_that_sound_alike_are_not_recorded_again(gate):
    gate.edit(f"guard: {TICKET}", 'guard: "halt! who goes there?"')
    gate.run("voice", "--jobs", 1)
    times = [each.stat().st_mtime_ns for each in gate.folder.glob("assets/voices/en/*")]
    gate.run("voice")
    assert times == [each.stat().st_mtime_ns for each in gate.folder.glob("assets/voices/en/*")]


def test_a_voice_that_is_not_there_is_named(gate):
    (gate.folder / "assets/voices/en.yaml").write_text("narrator: {voice: mine.onnx}")
    code, _, said = gate.run("voice")
    assert code == 1
    assert "mine.onnx" in said


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("P.S. Mind the STEP", "Pee ess, Mind the Step."),
        ("Wheee! WHEEE!", "Whee! Whee!"),
        ("“Well…” (a pause)", "Well, a pause."),
    ],
)
def test_a_line_is_respelt_for_speaking(written, said):
    assert Cast(Part(), spellings={"P.S.": "Pee ess,", "wheee": "Whee"}).spelt(written) == said
