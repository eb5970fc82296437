"""Opens the window on the title screen, before the game has been loaded."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from threading import Thread

from pointclick.desktop.buttons import draw_button
from pointclick.desktop.display import Display
from pointclick.desktop.dressing import dress
from pointclick.desktop.title_page import TitlePage
from pointclick.loading.context import context_for
from pointclick.loading.folder import Folder
from pointclick.loading.front_page import peek_at_front_page
from pointclick.process_settings import return_freed_pictures
from pointclick.session.language import chosen_code, load_language
from pointclick.session.saves import SaveFolder
from pointclick.session.settings import read_settings
from pointclick.story.problems import GameError


def show_title(
    game: Path, home: Path, lang: str | None, preferred: Sequence[str]
) -> tuple[Display, TitlePage] | None:
    """None if the title cannot be drawn so early. Clicks on it wait in the event queue."""
    return_freed_pictures()
    with suppress(GameError):
        if front := peek_at_front_page(context_for(Folder(game), "")):
            code = chosen_code(front.languages, lang, preferred)
            if code in front.languages[1:]:
                front = peek_at_front_page(context_for(Folder(game), code)) or front
            language, settings = load_language(code, game), read_settings(home)
            display = Display(front.title, settings.full_screen)
            dress(display, front.theme, language, settings, [front.title], [front.cover])
            painter, saves = display.painter, SaveFolder(home, front.id)
            page = TitlePage(front, game, painter)
            page.draw_cover(painter, 0, lambda _: True)
            page.draw_title(painter)
            for button in page.buttons(saves, language, painter.look, lambda _: None):
                draw_button(painter, button, is_lit=False)
            display.present()
            Thread(target=page.warm_up, daemon=True).start()
            return display, page
    return None
