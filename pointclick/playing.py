"""Opens a game for the player at this computer, and hands it to a front end."""

import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from pointclick.session.files import user_home
from pointclick.session.settings import read_settings, settings_faults
from pointclick.story.problems import GameError

if TYPE_CHECKING:
    from pointclick.session.session import Session


class LocalPlayer:
    """Each method imports its front end only when it runs."""

    def __init__(
        self, game: Path, lang: str | None, seed: int | None, llm: str | None, narrates: bool
    ) -> None:
        self._game = game
        self._lang = lang
        self._seed = seed
        self._home = user_home()
        self._settings = read_settings(self._home)
        self._llm = llm or self._settings.llm
        self._narrates = narrates or self._settings.narration

    def play_in_window(self, dev: bool) -> None:
        from pointclick.desktop.display import NoDisplayError
        from pointclick.desktop.first_picture import show_title

        # In a list that the window empties, so that the title's pictures can be let go of.
        shown = []
        with suppress(NoDisplayError):
            if not dev:
                shown.append(show_title(self._game, self._home, self._lang, self._preferred()))

        from pointclick.desktop.launch import play_in_window
        from pointclick.desktop.shell import Screen

        with self._session(is_live=True) as session:
            try:
                first = Screen.PLAY if dev else Screen.TITLE
                play_in_window(session, self._home, first, shown, dev)
            except NoDisplayError:
                from pointclick.terminal.adventure import play_in_terminal

                print(session.language.message("no_display"), file=sys.stderr)
                play_in_terminal(session)

    def play_as_text(self, as_json: bool) -> None:
        from pointclick.terminal.adventure import play_in_terminal

        with self._session(is_live=sys.stdin.isatty()) as session:
            play_in_terminal(session, as_json)

    def climb_in_window(self) -> None:
        from pointclick.desktop.display import NoDisplayError
        from pointclick.desktop.launch import play_in_window
        from pointclick.desktop.modes.tower import MODE
        from pointclick.terminal.tower import climb_in_terminal

        with self._session(is_live=True) as session:
            try:
                play_in_window(session, self._home, MODE.open)
            except NoDisplayError:
                print(session.language.message("no_display"), file=sys.stderr)
                climb_in_terminal(session, self._home, as_json=False)

    def climb_as_text(self, as_json: bool, is_daily: bool) -> None:
        from pointclick.terminal.tower import climb_in_terminal

        with self._session(is_live=sys.stdin.isatty()) as session:
            climb_in_terminal(session, self._home, as_json, is_daily)

    def _preferred(self) -> list[str]:
        import pygame.system

        locales = pygame.system.get_pref_locales()
        system = ("_".join(filter(None, (each["language"], each["country"]))) for each in locales)
        return [*filter(None, [self._settings.language]), *system]

    @contextmanager
    def _session(self, is_live: bool) -> Iterator["Session"]:
        """Piped commands, such as those of `solve`, meet the same luck and language every time."""
        from pointclick.session import play_log
        from pointclick.session.opening import open_session

        luck = secrets.randbits(32) if is_live else 0
        seed = luck if self._seed is None else self._seed
        preferred = self._preferred() if is_live else []
        assistant = None
        if self._llm:
            from pointclick.session.assistant import Assistant

            assistant = Assistant(self._llm, self._narrates)
        session = open_session(self._game, self._home, seed, self._lang, preferred, assistant)
        for warning in session.story.warnings:
            print(warning, file=sys.stderr)
        for fault in settings_faults(self._home):
            print(fault.told_in(session.language), file=sys.stderr)
        with play_log.kept_in(self._home):
            try:
                yield session
            except (GameError, BrokenPipeError):
                raise
            except Exception:
                sys.exit("\n".join(session.rescue().lines))
