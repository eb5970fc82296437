import json

import pytest

from pointclick.cli import main
from tests.support.sounds import tones


class Studio:
    """An inline game, and what an author does with its lines."""

    def __init__(self, folder, capsys):
        self.folder, self._capsys = folder, capsys

    def run(self, command, *options):
        code = main([command, str(self.folder), *map(str, options)])
        return code, *self._capsys.readouterr()

    def lines(self, *options):
        return json.loads(self.run("lines", "--json", *options)[1])

    def line(self, text, *options):
        [found] = [each for each in self.lines(*options) if each["text"] == text]
        return found

    def record(self, text, sound=None, suffix=".wav", *options):
        return self._save(self.line(text, *options), sound or tones(440), suffix)

    def record_all(self, sound):
        for line in self.lines():
            self._save(line, sound, ".wav")

    def edit(self, old, new):
        [file] = (each for each in self.folder.glob("scenes/*") if old in each.read_text("utf-8"))
        file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")

    def _save(self, line, sound, suffix):
        file = (self.folder / line["file"]).with_suffix(suffix)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(sound)
        return file


@pytest.fixture
def studio(game, capsys):
    return lambda scenes, files=None: Studio(game(scenes, files), capsys)
