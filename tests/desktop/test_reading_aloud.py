import sys
import time

from pointclick.desktop.sound import system_speech
from pointclick.testing import Playtest
from tests.support.programs import need


def read_out(window):
    while window._app.shell.reader.busy:
        window._app.step(0)
        time.sleep(0.01)


def test_text_is_read_aloud_as_text(game, tmp_path, monkeypatch):
    script = f"import sys; open({str(tmp_path / 'heard')!r}, 'wb').write(sys.stdin.buffer.read())"
    monkeypatch.setattr(system_speech, "_SPEAKERS", [[sys.executable, "-c", script]])
    window = Playtest(game("rooms: {hall: {things: {cat: {look: '--help $(é)'}}}}"), wait=False)
    window.advance(1)
    window._app.shell.change_settings(read_aloud=True)
    window.type("look at cat")
    read_out(window)
    assert (tmp_path / "heard").read_text(encoding="utf-8") == "--help $(é)"


def test_the_real_espeak_takes_what_it_is_given(window, tmp_path, monkeypatch):
    need("espeak-ng")
    to_a_file = [
        [*command, "-w", str(tmp_path / "said.wav")] for command in system_speech._SPEAKERS
    ]
    monkeypatch.setattr(system_speech, "_SPEAKERS", to_a_file)
    window._app.shell.change_settings(read_aloud=True)
    window._app.shell.reader.read("Où est la clé ?")
    read_out(window)
    assert (tmp_path / "said.wav").stat().st_size > 10_000
