"""Opens a game for a player, in the right language."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from pointclick.engine.areas import with_areas
from pointclick.loading.game import load_game, translated
from pointclick.session.files import sweep_home
from pointclick.session.host import Host
from pointclick.session.language import chosen_code, load_language
from pointclick.session.saves import SaveFolder
from pointclick.session.session import Session
from pointclick.session.settings import remember

if TYPE_CHECKING:
    from pointclick.session.assistant import Assistant


def open_session(
    folder: Path,
    home: Path,
    seed: int,
    lang: str | None,
    preferred: Iterable[str] = (),
    assistant: "Assistant | None" = None,
) -> Session:
    sweep_home(home)
    story = load_game(folder)
    story = translated(story, code := chosen_code(story.languages, lang, preferred))
    host = Host(
        story_in=lambda code: load_game(folder, lang=code),
        on_language=lambda code: remember(home, language=code),
        assistant=assistant,
    )
    language, saves = load_language(code, folder), SaveFolder(home, story.id)
    return Session(with_areas(story, seed), language, saves, seed, host)
