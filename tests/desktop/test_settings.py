import pytest

from pointclick.desktop.shell import Screen
from pointclick.session.settings import Settings, read_settings
from pointclick.testing import Playtest
from tests.support.games import BOATHOUSE, FOREST
from tests.support.scenes import TALKER
from tests.support.window import logged, pixels, press_button


def test_settings_are_changed_by_mouse_and_remembered(window, home):
    window.click(1240, 680)
    for words in ("Settings", "Text size", "Text size", "High contrast", "Text speed", "Voices"):
        press_button(window, words)
    window.choose(1)
    wanted = Settings(text_size=150, high_contrast=True, text_speed="fast", voices=0, music=90)
    assert Playtest(BOATHOUSE)._app.shell.settings == wanted


def test_one_bad_setting_does_not_lose_the_others(home):
    home.mkdir()
    (home / "settings.json").write_text('\ufeff{"music": 900, "sounds": 40}', encoding="utf-8")
    assert read_settings(home) == Settings(sounds=40)


@pytest.mark.parametrize("by_itself", [False, True])
def test_text_waits_for_the_player_unless_it_is_set_to_move_on(game, by_itself):
    window = Playtest(game(TALKER), wait=False)
    window._app.shell.change_settings(auto_advance=by_itself)
    window.advance(1)
    window.type("talk to cat")
    window.advance(10)
    assert window._play.director.busy != by_itself


def test_a_sound_has_its_caption(game):
    scenes = (
        "captions: {ding: A bell rings}\nrooms: {hall: {things: {bell: {push: [sound: ding]}}}}"
    )
    sound = (FOREST / "assets/sounds/tick.ogg").read_bytes()
    window = Playtest(game(scenes, {"assets/sounds/ding.ogg": sound}))
    window._app.shell.change_settings(captions=True)
    window.type("push bell")
    assert "[A bell rings]" in logged(window)


@pytest.mark.parametrize("is_reduced", [False, True])
@pytest.mark.slow
def test_reduced_motion_stills_the_title(is_reduced):
    window = Playtest(FOREST)
    window._app.shell.change_settings(reduced_motion=is_reduced)
    window._app.shell.switch_to(Screen.TITLE)
    before = pixels(window)
    window.advance(1)
    assert (pixels(window) == before) == is_reduced
