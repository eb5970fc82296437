"""Text measured and wrapped in the units of the screen, and set at any size."""

import bisect
import functools
import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby

import pygame
from pygame import Surface

from pointclick.render.fonts import Face, Font, has_letter, is_readable
from pointclick.render.pictures import canvas
from pointclick.render.writing import is_right_to_left, is_simple, pieces_of, runs_of, script_of
from pointclick.story.theme import Ink

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")
_UNSEEN = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe00-\ufe0f\ufeff]")
# In points: how far down a line its letters stand, and the room left above and below for accents.
_BASELINE, OVERHANG = 0.97, 0.3


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)


def runs_leftward(text: str, font: Font) -> bool:
    return is_right_to_left(text, font.is_habitually_leftward)


@functools.lru_cache(maxsize=2048)
def width_of(text: str, font: Font) -> int:
    return sum(type.size(run)[0] for run, _, type in _runs(text, font, font.points))


def lettered(text: str, font: Font, colour: Ink, scale: float) -> Surface:
    """Premultiplied. It reaches `OVERHANG` above its line, and as far below."""
    pixels = max(1, round(font.points * scale))
    # SDL refuses text that has no width, such as a lone accent.
    parts = [
        (type.render(run, face.is_smooth, colour), type.get_ascent())
        for run, face, type in _runs(text, font, pixels)
        if type.size(run)[0]
    ]
    height = round((font.line_height + 2 * OVERHANG * font.points) * scale)
    line, x = canvas((max(1, sum(part.width for part, _ in parts)), height)), 0
    for part, ascent in parts:
        line.blit(part, (x, round((OVERHANG + _BASELINE) * pixels) - ascent))
        x += part.width
    return line.premul_alpha()


def shortened(text: str, font: Font, width: int) -> str:
    if width_of(text, font) <= width:
        return text
    return text[: _fitting(text, font, width - width_of("…", font))].rstrip() + "…"


def wrapped(text: str, font: Font, width: int, most: int | None = None) -> list[str]:
    """If it takes more than the `most` lines, the last ends in an ellipsis."""
    lines = [line for paragraph in text.split("\n") for line in _wrap(paragraph, font, width)]
    if most is not None and len(lines) > most:
        return [*lines[: most - 1], shortened(f"{lines[most - 1]}…", font, width)]
    return lines


def forget_lettering() -> None:
    width_of.cache_clear()
    _type.cache_clear()


def _wrap(paragraph: str, font: Font, width: int) -> Iterator[str]:
    line = ""
    for piece in pieces_of(paragraph):
        if line and width_of((line + piece).rstrip(" "), font) > width:
            yield line.rstrip(" ")
            line = ""
        is_alone, line = not line, line + piece
        while is_alone and (cut := _fitting(line, font, width)) < len(line.rstrip(" ")):
            yield line[:cut]
            line = line[cut:]
    yield line.rstrip(" ")


def _fitting(text: str, font: Font, width: int) -> int:
    """How many letters fit, and at least one."""
    counts = range(1, min(len(text), max(1, width)) + 1)
    return max(1, bisect.bisect(counts, width, key=lambda count: width_of(text[:count], font)))


def _runs(text: str, font: Font, pixels: int) -> Iterator[tuple[str, Face, pygame.Font]]:
    """From left to right, each in one face, script and direction."""
    text, first = _UNSEEN.sub("", printable(text)), font.faces[0]
    if is_simple(text) and all(has_letter(first.file, letter) for letter in {*text}):
        if text:
            yield (text, first, _type(first, pixels, None, False))
        return
    for run, is_leftward in runs_of(text, runs_leftward(text, font)):
        parts = [
            ("".join(letter for letter, _ in part), face, _type(face, pixels, script, is_leftward))
            for (face, script), part in groupby(_settings(run, font), key=lambda each: each[1])
        ]
        yield from reversed(parts) if is_leftward else parts


def _settings(run: str, font: Font) -> Iterator[tuple[str, tuple[Face, str | None]]]:
    """Each letter with its face and script. A space or a mark goes with what is before it."""
    last = None
    for letter in run:
        kind = unicodedata.category(letter)[0]
        if not (last and (kind == "C" or (kind in "MZ" and has_letter(last[0].file, letter)))):
            able = (face for face in font.faces if has_letter(face.file, letter))
            face = next(able, None) or next(each for each in font.faces if is_readable(each.file))
            last = face, script_of(letter)
        yield letter, last


@functools.lru_cache(maxsize=96)
def _type(face: Face, pixels: int, script: str | None, is_leftward: bool) -> pygame.Font:
    pygame.font.init()
    # A font does not outlive pygame.quit(), which a program's own tests may call.
    pygame.register_quit(_type.cache_clear)
    type = pygame.Font(face.file, pixels)
    type.bold = face.is_thickened
    if script:
        type.set_script(script)
    if is_leftward:
        type.set_direction(pygame.DIRECTION_RTL)
    return type
