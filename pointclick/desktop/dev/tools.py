"""Lies over every scene: reloads files, shows their problems, and opens the debug panel."""

import re
import time
from collections import deque

import pygame
from pygame import Rect

from pointclick.desktop.dev.panel import GOLD, SHADE, Panel, draw_text
from pointclick.desktop.dev.reloader import Reloader
from pointclick.desktop.inputs import Input, Key
from pointclick.desktop.scenes.play import PlayScene
from pointclick.desktop.shell import Screen, Shell
from pointclick.render.lettering import width_of, wrapped
from pointclick.render.outlines import draw_outlines
from pointclick.render.painter import Painter
from pointclick.story.problems import GameError, Problem
from pointclick.story.steps import Script

_STATUS = Rect(0, 590, 450, 24)
_KEYS = "F1 debug  ·  F2 outlines  ·  F6 replay"
_NEWS_SECONDS = 3
_PROBLEMS = Rect(20, 130, 860, 22)
_MOST_PROBLEM_LINES = 18
_ERROR, _WARNING = (120, 24, 40, 235), (96, 72, 16, 235)
_FRAMES_TIMED = 120


class DevTools:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.reloader = Reloader(shell)
        self.panel = Panel(shell, self._run)
        self._panel_is_open = self._outlines_are_on = False
        self._frame_began = time.perf_counter()
        self._frame_times: deque[float] = deque(maxlen=_FRAMES_TIMED)

    def handle(self, event: Input) -> bool:
        """Whether the game should not see it."""
        match event:
            case Key(pygame.K_F1):
                self._panel_is_open = self._outlines_are_on = not self._panel_is_open
            case Key(pygame.K_F2):
                self._outlines_are_on = not self._outlines_are_on
            case Key(pygame.K_F6):
                self._shell.session.replay()
                self._shell.switch_to(Screen.PLAY)
            case _:
                return self._panel_is_open and self.panel.handle(event)
        return True

    def update(self, seconds: float) -> None:
        self.reloader.update(seconds)
        self._frame_began = time.perf_counter()

    def draw(self, painter: Painter) -> None:
        self._frame_times.append(1000 * (time.perf_counter() - self._frame_began))
        scene = self._shell.top
        if isinstance(scene, PlayScene) and self._outlines_are_on:
            draw_outlines(painter, scene.loop.director.tableau)
        self._draw_status(painter)
        self._draw_problems(painter)
        if self._panel_is_open:
            self.panel.draw(painter)

    def _run(self, script: Script) -> None:
        try:
            self._shell.session.intervene(script)
        except GameError as error:
            self.reloader.problems = list(error.problems)
        else:
            self._shell.switch_to(Screen.PLAY)

    def _draw_status(self, painter: Painter) -> None:
        times = self._frame_times
        timing = f"frame {sum(times) / len(times):.1f} ms, worst {max(times):.0f}"
        status = f"{_KEYS}  ·  {timing}  ·  problems: {len(self.reloader.problems)}"
        if self.reloader.news_age < _NEWS_SECONDS:
            status = f"Read again: {self.reloader.news}"
        place = _STATUS.move_to(width=width_of(status, painter.look.body(16, grows=False)) + 16)
        painter.box(SHADE, place)
        draw_text(painter, status, place.move(8, 0), GOLD)

    def _draw_problems(self, painter: Painter) -> None:
        """Errors always; warnings while the panel is open."""
        errors = [each for each in self.reloader.problems if each.severity == "error"]
        shown = errors or (self.reloader.problems if self._panel_is_open else [])
        font, width = painter.look.body(16, grows=False), _PROBLEMS.width - 20
        texts = map(_in_words, shown[:_MOST_PROBLEM_LINES])
        lines = [line for text in texts for line in wrapped(text, font, width)]
        heading = ["Showing the last good version. Mend this and save again:"] if errors else []
        for row, line in enumerate(heading + lines[:_MOST_PROBLEM_LINES]):
            place = _PROBLEMS.move(0, row * _PROBLEMS.height)
            painter.box(_ERROR if errors else _WARNING, place)
            draw_text(painter, line, place.inflate(-20, 0))


def _in_words(problem: Problem) -> str:
    detail = re.sub("`([^`]*)`", r"“\1”", problem.detail)
    return f"{problem.source.file}, line {problem.source.line}:  {detail}"
