"""`pointclick film`: plays the commands on standard input, and records the last of them."""

import math
import os
import sys
import tempfile
from pathlib import Path
from unittest import mock

import pygame
from pygame import Surface

from pointclick.render.lettering import CREAM, body_font, lettered
from pointclick.render.pictures import resized
from pointclick.story.problems import Source, fault
from pointclick.testing import Playtest
from pointclick.testing.filming import FRAMES_A_SECOND, filmed

_FRAME = (640, 360)
_MOST_STILLS, _ACROSS = 24, 4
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
        frames = [resized(screen, _FRAME) for screen in filmed(window, lines, hides_words)]
    try:
        (_save_gif if kind == ".gif" else _save_sheet)(frames, output)
    except (pygame.error, OSError) as error:
        raise fault(Source(str(output)), f"cannot write this picture: {error}") from None


def _save_gif(frames: list[Surface], output: Path) -> None:
    from PIL import Image

    first, *rest = (Image.frombytes("RGB", e.size, pygame.image.tobytes(e, "RGB")) for e in frames)
    first.save(output, save_all=True, append_images=rest, duration=1000 / FRAMES_A_SECOND, loop=0)


def _save_sheet(frames: list[Surface], output: Path) -> None:
    """Evenly spaced stills from the first frame to the last, each with its time."""
    count = min(_MOST_STILLS, len(frames))
    picked = [round(n * (len(frames) - 1) / max(1, count - 1)) for n in range(count)]
    width, height = _STILL[0] + _GUTTER, _STILL[1] + _CAPTION
    sheet = Surface((_ACROSS * width + _GUTTER, math.ceil(count / _ACROSS) * height + _GUTTER))
    for place, number in enumerate(picked):
        x, y = _GUTTER + place % _ACROSS * width, _GUTTER + place // _ACROSS * height
        sheet.blit(resized(frames[number], _STILL), (x, y))
        time = lettered(f"{number / FRAMES_A_SECOND:.1f} s", body_font(15), CREAM)
        sheet.blit(time, (x, y + _STILL[1]))
    pygame.image.save(sheet, output)
