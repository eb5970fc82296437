"""Finds a sound's files, and checks their first bytes."""

import re
from pathlib import Path

from pointclick.loading import limits
from pointclick.loading.folder import Folder
from pointclick.loading.nodes import Text
from pointclick.story.media import Sound
from pointclick.story.problems import Source, fault

SOUND_SUFFIXES = (".ogg", ".opus", ".wav", ".mp3", ".flac")
_SIGNATURE = re.compile(rb"OggS|RIFF|fLaC|ID3|\xff[\xe0-\xff]")


def find_sound(folder: Folder, mention: Text, directory: str, base: Path) -> Sound:
    """`creak` is assets/DIRECTORY/creak.ogg, or its takes creak-1.ogg, creak-2.ogg and so on."""
    takes: Sound = ()
    if not mention.value.lower().endswith(SOUND_SUFFIXES):
        takes = takes_of(folder, f"assets/{directory}/{mention.value}")
        mention = Text(f"{mention.value}.ogg", mention.source)
    if not takes:
        assets = folder.optional("assets") or folder.root / "assets"
        takes = (folder.required(mention, assets / directory, assets, folder.root, base),)
    for take in takes:
        if take not in folder.sounds:
            _check(take, folder, mention.source)
            folder.sounds[take] = mention.source
    return takes


def takes_of(folder: Folder, stem: str) -> Sound:
    def find(name: str) -> Path | None:
        return next(filter(None, (folder.optional(name + end) for end in SOUND_SUFFIXES)), None)

    numbered: list[Path] = []
    while take := find(f"{stem}-{len(numbered) + 1}"):
        numbered.append(take)
    return tuple(filter(None, [find(stem), *numbered]))


def _check(path: Path, folder: Folder, source: Source) -> None:
    name = folder.name(path)
    if not _SIGNATURE.match(folder.head(path)):
        raise fault(source, f"cannot read the sound `{name}`; save it as Ogg Vorbis or WAV")
    if path.stat().st_size > limits.SOUND_BYTES:
        megabytes = limits.SOUND_BYTES // 1_000_000
        raise fault(source, f"`{name}` is larger than the limit of {megabytes} MB")
