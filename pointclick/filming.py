"""`pointclick film`: plays the commands on standard input, and records the last of them."""

import math
import os
import sys
import tempfile
from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate
from pathlib import Path
from unittest import mock

import pygame
from PIL import Image
from pygame import Surface

from pointclick.render.look import Look
from pointclick.render.painter import Painter
from pointclick.render.pictures import resized
from pointclick.story.problems import Source, fault, trying_to
from pointclick.story.theme import Theme
from pointclick.testing import Playtest
from pointclick.testing.filming import FRAMES_A_SECOND, Frame, filmed

_FILM = (640, 360)
_TALK_COUNTS = 0.15
_STILLS, _ACROSS = 24, 4
_STILL = (480, 270)
_GUTTER, _CAPTION = 6, 22


def save_film(game: Path, output: Path, seed: int, lang: str | None, hides_words: bool) -> None:
    kind = output.suffix.lower()
    if kind not in (".png", ".gif"):
        raise fault(Source(str(output)), "name it .png for a contact sheet, or .gif for a film")
    typed = sys.stdin.buffer.read().decode("utf-8-sig", errors="replace")
    lines = [line for line in typed.splitlines() if line.strip()]
    # A film must neither depend on the player's settings nor add to their saves.
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, POINTCLICK_HOME=home):
        window = Playtest(game, seed, lang or "en", wait=bool(lines))
        with trying_to("write this picture", output, pygame.error):
            (_save_gif if kind == ".gif" else _save_sheet)(
                filmed(window, lines, hides_words), output
            )


def _save_gif(frames: Iterable[Frame], output: Path) -> None:
    pixels = (pygame.image.tobytes(resized(each.picture, _FILM), "RGB") for each in frames)
    first, *rest = (Image.frombytes("RGB", _FILM, each).quantize() for each in pixels)
    first.save(output, save_all=True, append_images=rest, duration=1000 / FRAMES_A_SECOND, loop=0)


def _save_sheet(frames: Iterable[Frame], output: Path) -> None:
    """Stills from the first frame to the last, each with its time."""
    stills = [each._replace(picture=resized(each.picture, _STILL)) for each in frames]
    picked = _telling(stills)
    width, height = _STILL[0] + _GUTTER, _STILL[1] + _CAPTION
    sheet = Surface(
        (_ACROSS * width + _GUTTER, math.ceil(len(picked) / _ACROSS) * height + _GUTTER)
    )
    painter = Painter(sheet, Look(Theme()))
    for place, number in enumerate(picked):
        x, y = _GUTTER + place % _ACROSS * width, _GUTTER + place // _ACROSS * height
        sheet.blit(stills[number].picture, (x, y))
        time, font = f"{number / FRAMES_A_SECOND:.1f} s", painter.look.body(15)
        painter.text(time, font, painter.colours.light, topleft=(x, y + _STILL[1]))
    pygame.image.save(sheet, output)


def _telling(frames: list[Frame]) -> list[int]:
    """The last frame of each line and picture, and others evenly, with fewer of talk."""
    beats = [*{each.beat: n for n, each in enumerate(frames) if each.beat}.values()]
    spare = max(_STILLS // 2, _STILLS - len(beats))
    interest = list(accumulate(_TALK_COUNTS if each.is_talk else 1 for each in frames))
    marks = (interest[0] + n * (interest[-1] - interest[0]) / (spare - 1) for n in range(spare))
    return sorted({*beats, *(min(len(frames) - 1, bisect_left(interest, mark)) for mark in marks)})
