"""Runs the window on the real clock."""

from pathlib import Path

import pygame

from pointclick.desktop.app import App
from pointclick.desktop.display import Display
from pointclick.desktop.scenes.crash import CrashScene
from pointclick.desktop.scenes.play import PlayScene
from pointclick.desktop.shell import Opener, Screen
from pointclick.desktop.title_page import TitlePage
from pointclick.process_settings import favour_frames
from pointclick.session.leaving import saving_on_leaving
from pointclick.session.session import Session
from pointclick.session.settings import read_settings

_FRAME_RATE = 60
_DOZING_FRAME_RATE, _MINIMISED_FRAME_RATE = 15, 5
# After a stall, such as a dragged window, the game carries on instead of catching up.
_LONGEST_STEP = 0.1


def play_in_window(
    session: Session,
    home: Path,
    first: Screen | Opener,
    shown: list[tuple[Display, TitlePage] | None] | None = None,
    dev: bool = False,
) -> None:
    """Raises NoDisplayError if nobody would see it."""
    try:
        app = _open(session, home, first, shown.pop() if shown else None)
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


def _open(
    session: Session, home: Path, first: Screen | Opener, shown: tuple[Display, TitlePage] | None
) -> App:
    if shown:
        return App(session, home, shown[0], first, title=shown[1])
    return App(session, home, Display(session.story.title, read_settings(home).full_screen), first)


def _run(app: App) -> None:
    """A scene at rest is drawn only as often as it asks, and soon is woken no more often."""
    shell, clock = app.shell, pygame.Clock()
    undrawn, untouched = 1.0, 1.0
    while shell.running:
        rate = max(_DOZING_FRAME_RATE, shell.top.frame_rate) if untouched > 1 else _FRAME_RATE
        seconds = clock.tick(_MINIMISED_FRAME_RATE if app.minimised else rate) / 1000
        undrawn += seconds
        try:
            inputs, had_events = app.inputs, app.step(min(_LONGEST_STEP, seconds))
            untouched = 0 if app.inputs != inputs else untouched + seconds
            # Begun sooner, it would hold up the reading of the first room.
            if isinstance(top := shell.top, PlayScene) and not top.loop.director.tableau.darkness:
                shell.session.prepare_hints()
            is_due = undrawn + 0.5 / _FRAME_RATE >= 1 / shell.top.frame_rate
            if not app.minimised and (had_events or is_due):
                app.draw()
                shell.display.present()
                undrawn = 0
        except Exception:
            if shell.is_showing(CrashScene):
                raise
            app.recover()
