"""`pointclick voice`: records with Piper whatever no person has."""

import os
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from pointclick.story.languages import lineage
from pointclick.story.problems import Source, fault
from pointclick.voices.cast import Cast, load_cast
from pointclick.voices.clip_folder import OWN_SUFFIX
from pointclick.voices.ledger import fingerprint, write_file
from pointclick.voices.lines import SpokenLine
from pointclick.voices.register import Entry, Register, Status
from pointclick.voices.studio.mastering import as_opus, rate_for
from pointclick.voices.studio.models import load_voices
from pointclick.voices.studio.takes import DOUBTFUL, Booth, Hears
from pointclick.workshop.lines import open_register
from pointclick.workshop.progress import Progress

_TAKES_UNHEARD = 3
_MOST_AT_ONCE = 8


def record_voices(
    root: Path, lang: str | None, takes: int, models: Sequence[Path], jobs: int | None
) -> None:
    """With more `takes` than one, a recogniser picks between them."""
    story, code, register = open_register(root, lang)
    cast = load_cast(story, code)
    register = register.settled()
    if wanted := [entry for entry in register.entries if _is_wanted(entry, register, cast)]:
        booth = Booth(rate_for(cast.kilobits), *_listening(takes, code))
        at_once = max(1, jobs or min(_MOST_AT_ONCE, os.cpu_count() or 1))
        _record(wanted, register, cast, booth, models, at_once)
        register = register.afresh()
    _clear_away(register)
    print(f"Clips {register.afresh().tally}.")


def _is_wanted(entry: Entry, register: Register, cast: Cast) -> bool:
    """A synthetic clip is made again when its words, its casting or a spelling has changed."""
    if entry.clip is None:
        return True
    recipes = register.ledger.recipes_of(entry.clip)
    is_outdated = entry.status is Status.RETAKE or _recipe(entry.line, cast) not in recipes
    return bool(recipes) and is_outdated and entry.clip.file.endswith(OWN_SUFFIX)


def _recipe(line: SpokenLine, cast: Cast) -> str:
    part = cast.part_of(line.speaker)
    numbers = map(float, (part.pace, part.pitch, cast.kilobits))
    return fingerprint(repr((cast.spelt(line.text), part.voice, part.speaker, *numbers)).encode())


def _listening(takes: int, code: str) -> tuple[int, Hears | None]:
    if takes <= 1:
        return _TAKES_UNHEARD, None
    if lineage(code)[-1] != "en":
        raise fault(Source("--takes"), "the recogniser that picks a take knows only English")
    from pointclick.voices.studio.listener import Listener

    return takes, Listener().hears


def _record(
    wanted: list[Entry],
    register: Register,
    cast: Cast,
    booth: Booth,
    models: Sequence[Path],
    jobs: int,
) -> None:
    clip_folder, ledger = register.clip_folder, register.ledger
    began, progress = time.monotonic(), Progress()
    parts = {cast.part_of(entry.line.speaker) for entry in wanted}
    voices = load_voices(parts, clip_folder.folder, models)

    def clip_of(entry: Entry) -> tuple[bytes, float]:
        part = cast.part_of(entry.line.speaker)
        take = booth.record(cast.spelt(entry.line.text), voices[part.voice], part)
        return as_opus(take.samples, rate_for(cast.kilobits), cast.kilobits), take.doubt

    pool = ThreadPoolExecutor(jobs)
    try:
        clips = zip(wanted, pool.map(clip_of, wanted), strict=True)
        for done, (entry, (data, doubt)) in enumerate(clips, start=1):
            file = entry.file if entry.status is Status.RECORDED else entry.line.stem + OWN_SUFFIX
            # A person may have put a clip there since the recording began.
            if ledger.is_a_persons(file):
                continue
            # The note comes first, so that a stop never leaves ours looking like a person's.
            ledger.note_synthetic(data, _recipe(entry.line, cast))
            ledger.save()
            write_file(clip_folder.path / file, data, clip_folder.folder)
            if doubt > DOUBTFUL:
                print(f"Listen to {clip_folder.name_of(file)}: {entry.line.text}", file=sys.stderr)
            progress(f"recorded {done} of {len(wanted)}", time.monotonic() - began)
    finally:
        pool.shutdown(cancel_futures=True)


def _clear_away(register: Register) -> None:
    """Synthetic clips that no line has, and the notes of those that have gone."""
    for clip in register.orphans:
        if not register.ledger.is_a_persons(clip.file):
            with suppress(OSError):
                (register.clip_folder.path / clip.file).unlink()
    register.ledger.forget_the_lost()
    register.ledger.save()
