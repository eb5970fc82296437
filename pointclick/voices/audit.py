"""What `check` says of a game's clips. A game with none hears nothing of them."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from pointclick.loading.folder import Folder
from pointclick.loading.game import translated
from pointclick.loading.limits import CLIP_SECONDS
from pointclick.loading.report import Report
from pointclick.loading.samples import seconds_in
from pointclick.session.language import load_language
from pointclick.story.languages import gettext_form
from pointclick.story.problems import Problem, Source, warning
from pointclick.story.world import Story
from pointclick.voices.cast import cast_files, load_cast
from pointclick.voices.clip_folder import VOICES, ClipFolder, languages_voiced
from pointclick.voices.lines import lines_of
from pointclick.voices.register import Register, Tally


class Audit(Struct, frozen=True):
    tallies: dict[str, Tally]
    """By language."""
    problems: list[Problem]


def audit_voices(story: Story, has_time: Callable[[], bool]) -> Audit:
    """Nothing here is an error, since the game plays all the same."""
    folder, report, tallies = Folder(story.folder), Report(), {}
    with report.carrying_on():
        for code in cast_files(folder):
            with report.carrying_on():
                load_cast(story, code)
        for code in languages_voiced(folder):
            clip_folder = ClipFolder(folder, code)
            if clip_folder.clips and code not in story.languages:
                known = ", ".join(map(gettext_form, story.languages))
                report.warn(
                    Source(folder.name(clip_folder.path)), f"the game's languages are {known}"
                )
            elif clip_folder.clips:
                lines = lines_of(translated(story, code), load_language(code, story.folder))
                tally = tallies[code] = Register(lines, clip_folder).tally
                if tally.missing or tally.retakes or tally.orphans:
                    mend = f"run `pointclick lines --lang {gettext_form(code)}` on this game"
                    report.warn(Source(f"{VOICES}/{clip_folder.path.name}"), f"{tally}; {mend}")
                report.extend(_unplayable(clip_folder, has_time))
    return Audit(tallies, [warning(each.source, each.detail) for each in report.problems])


def _unplayable(clip_folder: ClipFolder, has_time: Callable[[], bool]) -> Iterator[Problem]:
    for clip in (each for each in clip_folder.clips if has_time()):
        if (path := clip_folder.path_of(clip)) is None:
            trouble = "this is not a file inside the game"
        elif not (seconds := seconds_in(path)):
            trouble = "cannot read this clip; record it again, as Ogg or WAV"
        else:
            trouble = f"a clip may last {CLIP_SECONDS} seconds" if seconds > CLIP_SECONDS else ""
        if trouble:
            yield warning(Source(clip_folder.name_of(clip.file)), trouble)
