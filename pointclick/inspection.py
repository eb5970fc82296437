"""Reads a game folder and finds all that is wrong with it, for `check` and for live reload."""

from collections.abc import Callable, Container
from pathlib import Path

from msgspec import Struct

from pointclick.analysis.lint import lint
from pointclick.engine import rules
from pointclick.loading.context import context_for
from pointclick.loading.folder import Folder
from pointclick.loading.game import read_game
from pointclick.loading.report import Report
from pointclick.loading.tower import has_tower, load_rulebook
from pointclick.loading.tower_art import load_tower_art
from pointclick.loading.translation_lint import lint_translations
from pointclick.render.media_lint import unreadable_media
from pointclick.session.language import load_language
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
) -> Inspection:
    folder = Folder(root)
    report, story = Report(), None
    with report.carrying_on():
        context = context_for(folder, lang)
        context.report = report
        story = read_game(context)
        report.extend(lint_translations(context))
        for code in story.languages:
            with report.carrying_on():
                load_language(code, root)
        if has_tower(root):
            load_rulebook(root)
            load_tower_art(root, context)
        report.extend(lint(story, context.names.all_read))
        report.extend(unreadable_media(folder, known_good, has_time))
        if not report.errors:
            for path in (path for path in folder.maps() if path not in folder.texts):
                mend = f"give a door `to: {path.stem}`"
                report.warn(Source(folder.name(path)), f"nothing leads to this map; {mend}")
            # An opening that never ends would stop the game before its first screen.
            rules.begin(story, seed=0)
    files = {*folder.texts, *folder.pictures, *folder.sounds}
    return Inspection(None if report.errors else story, report.problems, files)
