"""Runs the window on the real clock."""

from pathlib import Path

import pygame

from pointclick.desktop.app import App
from pointclick.desktop.display import Display
from pointclick.desktop.process_settings import favour_frames
from pointclick.desktop.shell import Screen
from pointclick.session.leaving import saving_on_leaving
from pointclick.session.session import Session
from pointclick.session.settings import read_settings

_FRAME_RATE = 60
_MINIMISED_FRAME_RATE = 5
# After a stall, such as a dragged window, the game carries on instead of catching up.
_LONGEST_STEP = 0.1


def play_in_window(
    session: Session, home: Path, first: Screen, display: Display | None = None, dev: bool = False
) -> None:
    """Raises NoDisplayError if nobody would see it."""
    try:
        display = display or Display(session.story.title, read_settings(home).full_screen)
        app = App(session, home, display, first)
        if dev:
            from pointclick.desktop.dev.tools import DevTools

            app.overlay = DevTools(app.shell)
            session.begin()
        app.shell.keeps_real_time = True
        favour_frames()
        try:
            with saving_on_leaving(session):
                _run(app)
        finally:
            app.shell.reader.hush()
    finally:
        pygame.quit()


def _run(app: App) -> None:
    """Input is read at the full rate, but a scene at rest is drawn only as often as it asks."""
    shell, clock = app.shell, pygame.Clock()
    undrawn = 1.0
    while shell.running:
        seconds = clock.tick(_MINIMISED_FRAME_RATE if app.minimised else _FRAME_RATE) / 1000
        undrawn += seconds
        try:
            had_input = app.step(min(_LONGEST_STEP, seconds))
            if shell.is_showing(Screen.PLAY):
                shell.session.prepare_hints()
            is_due = undrawn + 0.5 / _FRAME_RATE >= 1 / shell.top.frame_rate
            if not app.minimised and (had_input or is_due):
                app.draw()
                shell.display.present()
                undrawn = 0
        except Exception:
            if shell.is_showing(Screen.MISHAP):
                raise
            app.recover()
