"""Decodes pictures and sounds whole. Loading a game reads only their first bytes."""

from collections.abc import Callable, Container, Iterator
from pathlib import Path

import pygame

from pointclick.loading.folder import Folder
from pointclick.story.problems import Problem, Source, warning


def unreadable_media(
    folder: Folder, known_good: Container[Path] = (), has_time: Callable[[], bool] = lambda: True
) -> Iterator[Problem]:
    """Sounds are tried only if the mixer is running."""
    sounds = folder.sounds if pygame.mixer.get_init() else {}
    kinds: list[tuple[str, dict[Path, Source], Callable[[Path], object], str]] = [
        ("picture", folder.pictures, pygame.image.load, "PNG or JPEG"),
        ("sound", sounds, pygame.Sound, "Ogg Vorbis or WAV"),
    ]
    for kind, files, decode, formats in kinds:
        for path in (path for path in files if path not in known_good):
            if not has_time():
                yield warning(
                    Source("assets"), "time ran out before every picture and sound was tried"
                )
                return
            try:
                decode(path)
            except (pygame.error, OSError):
                message = (
                    f"cannot read the {kind} `{folder.name(path)}`; save it again as {formats}"
                )
                yield Problem(files[path], message)
