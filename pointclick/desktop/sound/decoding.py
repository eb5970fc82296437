"""Reads sounds without stopping the mixer for long.

SDL stops it while decoding anything but WAV, about 2 ms for each second of sound, and it has only
23 ms in hand. So Ogg Vorbis is decoded a piece at a time, and the mixer runs in between.
"""

import io
import math
import wave
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from pointclick.desktop.sound.vorbis import NotVorbisError, Vorbis

_PIECE_SECONDS = 2
# A file this small is over in a moment.
_SMALL_BYTES = 20_000
_FIRST_BYTES = 32_768
_SIGNED_16_BITS = -16


def decode(file: Path) -> pygame.Sound:
    if file.stat().st_size > _SMALL_BYTES and (sound := _in_pieces(file, math.inf)):
        return sound
    return pygame.Sound(file)


def decode_opening(file: Path, seconds: float) -> pygame.Sound:
    """At least that much of it, if it is so long."""
    return _in_pieces(file, seconds) or _cut_short(file, seconds)


def _in_pieces(file: Path, seconds: float) -> pygame.Sound | None:
    """None if it cannot be done."""
    rate, sample_format, channels = pygame.mixer.get_init() or (0, 0, 0)
    if file.suffix.lower() != ".ogg" or sample_format != _SIGNED_16_BITS:
        return None
    with suppress(NotVorbisError, OSError, pygame.error), TemporaryDirectory() as folder:
        vorbis, joined = Vorbis(file.read_bytes()), io.BytesIO()
        # From memory, SDL would wait for Python's lock at each read, with the mixer stopped.
        on_disk = Path(folder, "piece.ogg")
        with wave.open(joined, "wb") as whole:
            whole.setparams((channels, 2, vorbis.rate, 0, "NONE", ""))
            # Resampled pieces would click where they meet, so only the whole is resampled.
            for piece in vorbis.pieces(_PIECE_SECONDS * vorbis.rate, labelled_rate=rate):
                on_disk.write_bytes(piece.file)
                decoded, wanted = pygame.Sound(on_disk).get_raw(), piece.new_samples * channels * 2
                if not 0 < wanted <= len(decoded):
                    return None
                whole.writeframes(decoded[-wanted:])
                if whole.tell() >= seconds * vorbis.rate:
                    break
        joined.seek(0)
        return pygame.Sound(joined)
    return None


def _cut_short(file: Path, seconds: float) -> pygame.Sound:
    """SDL decodes a file that is cut short as far as it goes."""
    with file.open("rb") as whole:
        head = b""
        while more := whole.read(len(head) or _FIRST_BYTES):
            head += more
            # It may not be past its headers yet.
            with suppress(pygame.error):
                if (opening := pygame.Sound(io.BytesIO(head))).get_length() >= seconds:
                    return opening
    return pygame.Sound(file)
