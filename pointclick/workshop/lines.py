"""`pointclick lines`: every line that can be spoken, as a list or as a script for actors."""

import json
import sys
from pathlib import Path

from pointclick.loading.folder import Folder
from pointclick.loading.game import load_game, translated
from pointclick.session.language import chosen_code, load_language
from pointclick.story.problems import GameError
from pointclick.story.world import Story
from pointclick.voices.clip_folder import ClipFolder
from pointclick.voices.forms import MOST_FORMS
from pointclick.voices.lines import lines_of
from pointclick.voices.passages import Passage
from pointclick.voices.register import Entry, Register
from pointclick.workshop.actors_script import write_script


def list_lines(
    root: Path, lang: str | None, as_json: bool, script: Path | None, accepts_retakes: bool
) -> None:
    story, _, register = open_register(root, lang)
    try:
        register = register.settled(accepts_retakes)
    except GameError as error:
        # A game that cannot be written to can still be listed.
        if accepts_retakes:
            raise
        print(error, file=sys.stderr)
    if script:
        write_script(script, story, register)
    if as_json:
        print(json.dumps([_described(register, each) for each in register.entries], indent=1))
        return
    for entry in () if script else register.entries:
        who = f"{entry.line.speaker}: " if entry.line.speaker else ""
        print(
            f"{entry.status:8}  {register.clip_folder.name_of(entry.file)}  {who}{entry.line.text}"
        )
    for clip in () if script else register.orphans:
        print(f"{'orphan':8}  {register.clip_folder.name_of(clip.file)}")
    print(f"Clips {register.tally}.")


def open_register(root: Path, lang: str | None) -> tuple[Story, str, Register]:
    """With the code of the language, which by default is the one that the game is written in."""
    story = load_game(root)
    story = translated(story, code := chosen_code(story.languages, lang, preferred=()))
    lines = lines_of(story, load_language(code, story.folder), _tell_of_too_many_forms)
    return story, code, Register(lines, ClipFolder(Folder(story.folder), code))


def _described(register: Register, entry: Entry) -> dict[str, str | None]:
    return {
        "id": entry.id,
        "speaker": entry.line.speaker,
        "text": entry.line.text,
        "file": register.clip_folder.name_of(entry.file),
        "status": entry.status,
    }


def _tell_of_too_many_forms(passage: Passage) -> None:
    print(
        f"warning: `{passage.text}` has more than {MOST_FORMS:,} forms, so it is left out; "
        "give its counters lower bounds, or split it into lines",
        file=sys.stderr,
    )
