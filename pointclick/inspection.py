"""Reads a game folder and finds all that is wrong with it, for `check` and for live reload."""

from collections.abc import Callable, Container, Iterator
from pathlib import Path

from msgspec import Struct

from pointclick.analysis.lint import lint
from pointclick.engine import rules
from pointclick.loading.catalogue import LANGUAGES, translations
from pointclick.loading.context import Context, context_for
from pointclick.loading.folder import Folder
from pointclick.loading.game import read_game
from pointclick.loading.report import Report
from pointclick.loading.tower import has_tower, load_rulebook
from pointclick.loading.tower_art import load_tower_art
from pointclick.loading.translation_lint import lint_translations, translated_texts
from pointclick.render.letter_lint import missing_letters, unreadable_fonts
from pointclick.render.media_lint import unreadable_media
from pointclick.session.language import load_language
from pointclick.story.languages import code_of
from pointclick.story.problems import Problem, Source
from pointclick.story.world import Story


class Inspection(Struct, frozen=True):
    """There is a `story` only if there are no errors. `files` are those that the game uses."""

    story: Story | None
    problems: list[Problem]
    files: set[Path]


def inspect_game(
    root: Path,
    known_good: Container[Path] = (),
    lang: str = "",
    has_time: Callable[[], bool] = lambda: True,
    meanwhile: Callable[[Story], object] = lambda _: None,
) -> Inspection:
    """`meanwhile` is given a story that plays, before its pictures and sounds are tried."""
    folder = Folder(root)
    report, story = Report(), None
    with report.carrying_on():
        context = context_for(folder, lang)
        context.report = report
        story = read_game(context)
        report.extend(lint_translations(context))
        report.extend(unreadable_fonts(folder.fonts.items()))
        for code in story.languages:
            with report.carrying_on():
                report.extend(missing_letters(story.theme, code, _texts(story, code, context)))
        if has_tower(root):
            load_rulebook(root)
            load_tower_art(root, context)
        report.extend(lint(story, context.names.all_read))
        if not report.errors:
            for path in (path for path in folder.maps() if path not in folder.texts):
                mend = f"give a door `to: {path.stem}`"
                report.warn(Source(folder.name(path)), f"nothing leads to this map; {mend}")
            # An opening that never ends would stop the game before its first screen.
            rules.begin(story, seed=0)
            meanwhile(story)
        report.extend(unreadable_media(folder, known_good, has_time))
    return Inspection(None if report.errors else story, report.problems, folder.used)


def _texts(story: Story, code: str, context: Context) -> Iterator[tuple[str, Source]]:
    """What a player reads in that language, and where it is written."""
    language, folder = load_language(code, story.folder), context.folder
    for own in (each for each in folder.within(LANGUAGES, ".yaml") if code_of(each.stem) == code):
        words = [language.name, *language.interface.values(), *language.messages.values()]
        yield "".join(words), Source(folder.name(own))
    if code == story.languages[0]:
        yield from ((line.text, source) for line, source in context.catalogue.asked.items())
    else:
        yield from translated_texts(folder, translations(folder)[code])
