"""Recorded lines in the window."""

import pytest

from pointclick.desktop.scenes.journal import JournalScene
from pointclick.desktop.scenes.log import LogScene
from pointclick.desktop.scenes.pause import PauseScene
from pointclick.desktop.shell import Screen
from pointclick.desktop.sound.audio import Audio
from pointclick.testing import Playtest
from tests.support.sounds import FAINT, LOUD, Mix, tones
from tests.support.window import pixels, press_button

FIRST, SECOND, THIRD, TUNE = 700, 1100, 1760, 300
LONG = " ".join(["Stay, and I shall tell you of every gate that I have guarded."] * 4)
GATE = f"""
    game: {{read_to_me: true, start: [get: key]}}
    flags: [through]
    characters: {{guard: {{name: Guard}}}}
    items: {{key: {{name: brass key}}}}
    goals: {{gate: {{text: Get past the guard., done: through}}}}
    rooms:
      hall:
        music: hall
        things:
          guard:
            talk: [guard: Halt!, guard: Who goes there?, guard: Off you go.]
            push: [guard: "{LONG}"]
            pull: [dialogue: toll]
          door: {{open: [set: through, end: out]}}
    dialogues:
      toll: {{do: [guard: Well?], choices: {{a: {{say: I am a friend.}}, b: {{say: Goodbye.}}}}}}
"""


@pytest.fixture
def gate(studio):
    return studio(GATE, {"assets/music/hall.wav": tones(TUNE)})


@pytest.fixture
def spoken(monkeypatch):
    """The opening of each clip's name as it starts, with how far in. None is a stop."""
    calls = []

    def speak(_audio, clip, start=0):
        if clip or (calls and calls[-1]):
            calls.append(clip and (clip.stem.rpartition("-")[0], round(start, 1)))

    monkeypatch.setattr(Audio, "speak", speak)
    return calls


def playing(gate, **settings):
    window = Playtest(gate.folder, wait=False)
    window._app.shell.change_settings(**settings)
    window.advance(5)
    return window


def names(spoken):
    return [each[0].partition("-")[2] for each in spoken if each]


def shown(window):
    line = window._play.director.tableau.line
    return line and line.text


@pytest.mark.slow
def test_in_the_real_mix_a_clip_starts_with_its_line_and_stops_at_a_click(gate):
    for text, pitch in (("Halt!", FIRST), ("Who goes there?", SECOND), ("Off you go.", THIRD)):
        gate.record(text, tones(pitch, seconds=20))
    steps = 2, "talk to guard", 2, "press space", 1, "press space", 1, "press escape", 3
    mix = Mix(gate.folder, *steps, settles=False)
    _, talked, _, clicked, _, clicked_again, _, skipped, _ = mix.began
    first, second, third = map(mix.span, (FIRST, SECOND, THIRD))
    assert talked <= first[0] < clicked - 5
    assert clicked - 1 <= first[1] <= second[0] < clicked_again - 3
    assert clicked_again - 1 <= second[1] <= third[0] < skipped - 3
    assert skipped - 1 <= third[1] < skipped + 10
    assert FAINT < mix[TUNE][clicked] < mix[TUNE][talked - 1] / 2
    assert mix[TUNE][-1] > 0.9 * mix[TUNE][talked - 1] > LOUD


def test_text_that_moves_on_by_itself_waits_for_its_clip(gate):
    gate.record("Halt!", tones(FIRST, seconds=8))
    window = playing(gate, auto_advance=True)
    window.type("talk to guard")
    window.advance(8)
    assert shown(window) == "Halt!"
    window.advance(1.5)
    assert shown(window) == "Who goes there?"


def test_a_mouth_follows_the_sound(gate):
    gate.record("Halt!", tones(FIRST, 0, FIRST))
    window, mouth = playing(gate), []
    window.type("talk to guard")
    while not shown(window):
        window.advance(0.05)
    for seconds in (0.5, 1, 1, 1):
        window.advance(seconds)
        mouth.append(window._play.director.tableau.line.is_sounding)
    assert mouth == [True, False, True, False]


@pytest.mark.parametrize("clip", [None, b"", b"OggS" + bytes(99), tones(FIRST)[:44]])
def test_a_line_babbles_if_its_clip_is_missing_or_damaged(gate, spoken, monkeypatch, clip):
    file = gate.record("Halt!")
    gate.record("Who goes there?")
    file.unlink() if clip is None else file.write_bytes(clip)
    babble = []
    monkeypatch.setattr(Audio, "play", lambda _, _sound, is_voice=False: babble.append(is_voice))
    window = playing(gate, text_speed="slow")
    window.type("talk to guard")
    window.advance(2)
    assert (shown(window), any(babble), names(spoken)) == ("Halt!", True, [])
    babble.clear()
    window.press("space")
    window.advance(2)
    assert (any(babble), names(spoken)) == (False, ["who-goes-there"])


def test_a_clip_that_is_a_link_out_of_the_game_is_not_heard(gate, spoken, tmp_path):
    clip = gate.record("Halt!")
    clip.symlink_to(clip.rename(tmp_path / "elsewhere.wav"))
    Playtest(gate.folder).type("talk to guard")
    assert spoken == []


def test_an_edited_line_is_heard_with_its_old_clip(gate, spoken):
    gate.record("Who goes there?")
    gate.edit("Who goes there?", "Who goes THERE?")
    Playtest(gate.folder).type("talk to guard")
    assert names(spoken) == ["who-goes-there"]


def test_a_line_plays_the_clip_of_the_present_language(gate, spoken):
    gate.record("Halt!")
    (gate.folder / "assets/languages").mkdir()
    po = gate.folder / "assets/languages/fr.po"
    po.write_text('msgctxt "hall/guard/talk/guard says"\nmsgid "Halt!"\nmsgstr "Halte !"')
    Playtest(gate.folder, lang="fr").type("parler à guard")
    assert spoken == []
    gate.record("Halte !", None, ".wav", "--lang", "fr")
    Playtest(gate.folder, lang="fr").type("parler à guard")
    assert names(spoken) == ["halte"]


def test_a_click_turns_to_the_next_page_of_a_clip(gate, spoken):
    gate.record(LONG, tones(FIRST, seconds=12))
    window = playing(gate)
    window.type("push guard")
    window.advance(2)
    window.press("space")
    (_, start), _, (_, later) = spoken
    assert start == 0
    assert 7 < later < 11


def test_a_line_waits_under_a_menu(gate, spoken):
    gate.record("Halt!", tones(FIRST, seconds=9))
    window = playing(gate)
    window.type("talk to guard")
    window.advance(3)
    window._app.shell.push(PauseScene)
    window.advance(20)
    assert spoken[-1] is None
    window.press("escape")
    assert 2 < spoken[-1][1] < 3.5


def test_a_line_can_be_heard_again_from_the_log(gate, spoken):
    gate.record("Halt!")
    (window := Playtest(gate.folder)).type("talk to guard")
    spoken.clear()
    window._app.shell.push(LogScene)
    press_button(window, "Guard: Halt!")
    window.advance(0.1)
    assert names(spoken) == ["halt"]


def test_a_line_waits_for_the_room_to_be_described(studio, spoken):
    hall = studio("rooms: {hall: {things: {door: {to: yard}}}, yard: {look: Mud., enter: Ugh.}}")
    hall.record_all(tones(FIRST, seconds=3))
    window = playing(hall)
    window.type("go door")
    window.advance(3)
    assert names(spoken) == ["mud"]
    window.advance(3)
    assert names(spoken) == ["mud", "ugh"]


@pytest.mark.parametrize(
    ("reading", "heard"),
    [("none", ""), ("story", "well"), ("all", "well 1 i-am-a-friend 2 goodbye")],
)
def test_choices_are_read_only_to_those_who_ask(gate, spoken, reading, heard):
    gate.record_all(tones(FIRST, seconds=0.3))
    window = playing(gate, reading=reading)
    spoken.clear()
    window.type("pull guard")
    window.advance(5)
    assert names(spoken) == heard.split()


def test_a_composed_sentence_is_read_in_parts(gate, spoken):
    gate.record_all(tones(FIRST, seconds=0.3))
    window = playing(gate, reading="all")
    spoken.clear()
    window.type("drop guard")
    window.advance(3)
    assert names(spoken) == ["you-arent-carrying", "guard"]


def test_what_is_pointed_at_is_named_but_never_over_the_story(gate, spoken):
    gate.record_all(tones(FIRST))
    window = playing(gate, reading="all")
    spoken.clear()
    window.hover(*window._reveal("key"))
    window.advance(2)
    assert names(spoken) == ["the-brass-key"]
    window.type("drop guard")
    window.advance(0.2)
    window.hover(*window._reveal("door"))
    window.advance(4)
    assert names(spoken)[1:] == ["you-arent-carrying", "guard"]


def test_the_journal_is_read_and_the_word_being_spoken_is_lit(gate, spoken):
    gate.record_all(tones(FIRST, seconds=2))
    window, pictures = playing(gate, reading="all"), []
    window._app.shell.push(JournalScene)
    for _ in range(30):
        window.advance(0.1)
        pictures.append(pixels(window))
    assert names(spoken)[-1] == "get-past-the-guard"
    assert len({*pictures}) == len(["Get", "past", "the", "guard", "none"])


@pytest.mark.parametrize(("answer", "reading"), [("Read to me", "all"), ("myself", "none")])
def test_a_new_game_asks_aloud_whether_to_read(gate, spoken, answer, reading):
    gate.record_all(tones(FIRST, seconds=0.3))
    window = playing(gate, reading="none")
    window._app.shell.switch_to(Screen.TITLE)
    press_button(window, "New game")
    window.hover(0, 0)
    window.advance(2)
    assert names(spoken) == ["shall-i-read-the-story-to-you", "read-to-me", "ill-read-myself"]
    press_button(window, answer)
    assert window._app.shell.is_showing(Screen.PLAY)
    assert window._app.shell.settings.reading == reading
