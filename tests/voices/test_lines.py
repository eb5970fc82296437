import csv
import json

import openpyxl
import pytest

from tests.support.sounds import tones

GATE = """
    characters: {guard: {name: Guard}}
    rooms:
      hall:
        look: A draughty hall.
        things:
          guard:
            talk:
              - guard: Halt! Who goes there?
              - mood: {guard: cross}
              - guard: Nobody gets past me without a tickit.
              - describe: He frowns.
          door: {open: [end: out]}
"""
TOLD = "I have told you a hundred times before that"
TYPO, MENDED = "Nobody gets past me without a tickit.", "Nobody gets past me without a ticket."


def statuses(studio):
    return {each["text"]: each["status"] for each in studio.lines()}


def test_each_line_is_listed_with_its_speaker_and_file(studio):
    gate = studio(GATE)
    halt = gate.line("Halt! Who goes there?")
    assert halt["file"] == f"assets/voices/en/{halt['id']}.ogg"
    assert (halt["speaker"], halt["status"]) == ("guard", "missing")
    assert gate.line("A draughty hall.")["speaker"] is None
    assert "He frowns." not in statuses(gate)


def test_a_line_is_listed_in_each_form_that_its_blanks_can_take(studio):
    forms = studio("""
        heroes: {ann: {name: Ann, room: hall}, bo: {name: Bo, room: hall}}
        counters: {eggs: 2}
        rooms:
          hall:
            things:
              hen: {look: "{eggs} eggs.", push: "{eggs|No|Some} luck, {hero}.", talk: [hero: Hi.]}
    """).lines()
    assert {(each["speaker"], each["text"]) for each in forms} == {
        *((None, f"{n} eggs.") for n in range(3)),
        *((None, f"{much} luck, {who}.") for much in ("No", "Some") for who in ("Ann", "Bo")),
        *((who, "Hi.") for who in ("ann", "bo")),
    }
    assert len({each["file"] for each in forms}) == len(forms)


def test_a_line_with_too_many_forms_is_named_and_left_out(studio):
    many = studio("counters: {a: 99, b: 99}\nrooms: {hall: {look: '{a} by {b}.'}}")
    _, listed, said = many.run("lines", "--json")
    assert json.loads(listed) == []
    assert "`{a} by {b}.` has more than 2,000 forms" in said


@pytest.mark.parametrize("suffix", [".ogg", ".wav", ".opus", ".WAV", ".flac", ".mp3"])
def test_a_clip_may_have_any_suffix_that_plays(studio, suffix):
    (gate := studio(GATE)).record(TYPO, suffix=suffix)
    assert statuses(gate)[TYPO] == "recorded"


def test_mending_a_typo_keeps_the_clip_until_it_is_recorded_again(studio):
    clip = (gate := studio(GATE)).record(TYPO)
    gate.edit(TYPO, MENDED)
    assert gate.line(MENDED)["status"] == "retake"
    assert (gate.folder / gate.line(MENDED)["file"]).stem == clip.stem
    clip.write_bytes(tones(700))
    assert statuses(gate)[MENDED] == "recorded"
    assert [each.read_bytes() for each in clip.parent.glob("*.wav")] == [tones(700)]


@pytest.mark.parametrize(
    "edits",
    [
        {"Waht?": "What?", "Waht!": "What!"},
        {
            f"{TOLD} the gate is shutt.": f"{TOLD} the gate is shut.",
            f"{TOLD} I am bored": f"{TOLD} I am bored.",
        },
    ],
)
def test_lines_that_open_alike_each_keep_their_own_clip(studio, edits):
    hall = studio(f"rooms: {{hall: {{things: {{cat: {{look: {json.dumps([*edits])}}}}}}}}}")
    clips = {new: hall.record(old).stem for old, new in edits.items()}
    for old, new in edits.items():
        hall.edit(old, new)
    assert {each["text"]: each["id"] for each in hall.lines()} == clips


def test_a_new_take_may_be_in_another_format(studio):
    (gate := studio(GATE)).record(TYPO)
    gate.edit(TYPO, MENDED)
    gate.record(MENDED, tones(700), ".ogg")
    line = gate.line(MENDED)
    assert (line["status"], (gate.folder / line["file"]).read_bytes()) == ("recorded", tones(700))


def test_a_retake_can_be_accepted_as_it_is(studio):
    (gate := studio(GATE)).record(TYPO)
    gate.edit(TYPO, MENDED)
    gate.run("lines", "--accept")
    assert statuses(gate)[MENDED] == "recorded"


def test_adding_and_moving_lines_changes_nothing(studio):
    (gate := studio(GATE)).record_all(tones(440))
    before = gate.lines()
    gate.edit("- guard: Halt!", "- guard: Ahem.\n          - guard: Halt!")
    gate.edit("    talk:", "    push:")
    assert [each for each in gate.lines() if each["text"] != "Ahem."] == before
    assert statuses(gate)["Ahem."] == "missing"


def test_check_counts_missing_clips_retakes_and_orphans(studio):
    gate = studio(GATE)
    assert "clips" not in json.loads(gate.run("check", "--json")[1])
    gate.record("A draughty hall.").with_name("stray.wav").write_bytes(tones(440))
    gate.record(TYPO)
    gate.edit(TYPO, MENDED)
    code, printed, _ = gate.run("check")
    assert (code, printed.splitlines()[0]) == (
        0,
        "Clips in en recorded: 1, missing: 1, retakes: 1, orphans: 1.",
    )


def test_check_names_a_damaged_clip_and_a_miscast_part(studio):
    gate = studio(GATE, {"assets/voices/en.yaml": "speakers: {gaurd: {pace: 1.1}}"})
    clip = gate.record(TYPO, b"RIFF and no more")
    code, _, said = gate.run("check")
    assert code == 0
    assert f"{clip.name}:1: warning: cannot read this clip" in said
    assert "unknown speaker `gaurd`" in said


def test_the_actors_script_goes_by_character_with_the_cue_and_the_mood(studio, tmp_path):
    studio(GATE).run("lines", "-o", tmp_path / "script.xlsx")
    rows = [row[:4] for row in openpyxl.load_workbook(tmp_path / "script.xlsx").active.values]
    assert rows[0] == ("Character", "Line before", "Mood", "Line")
    assert [row[0] for row in rows[1:]] == ["Guard", "Guard", "Narrator"]
    assert rows[2] == ("Guard", "Guard: Halt! Who goes there?", "cross", TYPO)


def test_text_stays_text_in_a_spreadsheet(studio, tmp_path):
    sums = studio("rooms: {hall: {things: {sum: {look: ['=1+1', '007', '-Où ?']}}}}")
    sums.run("lines", "-o", tmp_path / "script.xlsx")
    sums.run("lines", "-o", tmp_path / "script.csv")
    cells = openpyxl.load_workbook(tmp_path / "script.xlsx").active["D"][1:]
    assert [(each.data_type, each.value) for each in cells] == [
        ("s", each) for each in ("=1+1", "007", "-Où ?")
    ]
    with (tmp_path / "script.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row["Line"] for row in csv.DictReader(file)] == ["'=1+1", "'007", "'-Où ?"]
