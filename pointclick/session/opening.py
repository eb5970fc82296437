"""Opens a game for a player, in the right language."""

from collections.abc import Iterable
from pathlib import Path

from pointclick.loading.game import load_game
from pointclick.session.files import sweep_home
from pointclick.session.language import chosen_code, load_language
from pointclick.session.saves import SaveFolder
from pointclick.session.session import Session
from pointclick.session.settings import remember


def open_session(
    folder: Path, home: Path, seed: int, lang: str | None, preferred: Iterable[str] = ()
) -> Session:
    sweep_home(home)
    story = load_game(folder)
    code = chosen_code(story.languages, lang, preferred)
    if code in story.languages[1:]:
        story = load_game(folder, lang=code)
    session = Session(story, load_language(code, folder), SaveFolder(home, story.id), seed)
    session.on_language = lambda code: remember(home, language=code)
    return session
