"""Gives the window a game's look, in the player's language and at their size."""

from collections import Counter
from collections.abc import Iterable

from pointclick.desktop.display import Display
from pointclick.render.look import Look
from pointclick.session.language import Language
from pointclick.session.settings import Settings
from pointclick.story.layout import Layout, zoom_for
from pointclick.story.theme import Theme


def dress(
    display: Display,
    theme: Theme,
    language: Language,
    settings: Settings,
    words: Iterable[str],
    layouts: Iterable[Layout | None],
) -> None:
    """`words` and `layouts` are those of the game, as far as it has been read."""
    sample = "".join([*words, *language.interface.values()])
    look = Look(theme, language.code, sample, settings.text_size, settings.high_contrast)
    zooms = Counter(zoom_for(each.box) for each in layouts if each and theme.pixel_art)
    display.dress(look, max(zooms, key=zooms.__getitem__, default=None))
