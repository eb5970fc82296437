"""The tower's words in one language, from words/CODE.yaml and tale_words/CODE.yaml."""

from pathlib import Path

from pointclick.loading.folder import Folder
from pointclick.loading.tower import TOWER, read_record
from pointclick.story.languages import best_match, code_of
from pointclick.story.text import capitalised
from pointclick.tower.rulebook import Record


class OptionWords(Record, frozen=True):
    label: str
    lucky: str
    unlucky: str = ""


class TaleWords(Record, frozen=True):
    text: str
    options: dict[str, OptionWords]


class Words(Record, frozen=True):
    """A hint has its `hint`, an answer for each thing that it suggests, and one for `misled`."""

    names: dict[str, str]
    about: dict[str, str]
    greetings: dict[str, list[str]]
    farewells: dict[str, str]
    tales: dict[str, TaleWords]
    hints: dict[str, dict[str, str]]
    messages: dict[str, str]

    def say(self, key: str, **blanks: object) -> str:
        return capitalised(self.messages[key].format(**blanks))

    def times(self, factor: float) -> str:
        return f"×{factor:g}".replace(".", self.messages["decimal_point"])

    def title(self, id: str) -> str:
        return capitalised(self.names[id])


def load_words(game: Path, code: str) -> Words:
    """In English, if the tower has not been put into that language."""
    folder = Folder(game)
    written = {code_of(each.stem): each.stem for each in folder.within(f"{TOWER}/words", ".yaml")}
    name = written.get(best_match([code], [*written]) or "", "en")
    return read_record(folder, Words, f"words/{name}", f"tale_words/{name}")
