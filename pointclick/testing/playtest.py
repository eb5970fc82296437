"""Drives the real game from a test, with no screen and no waiting."""

import os
import shutil
import tempfile
import weakref
from pathlib import Path
from unittest import mock

import pygame

from pointclick.desktop.app import App
from pointclick.desktop.display import Display
from pointclick.desktop.inputs import types_text
from pointclick.desktop.play.loop import PlayLoop
from pointclick.desktop.scenes.play import PlayScene
from pointclick.desktop.shell import Screen
from pointclick.performance.casting import room_of
from pointclick.performance.cels import pose_of
from pointclick.performance.figure import Role
from pointclick.performance.tableau import Tableau
from pointclick.session.opening import open_session
from pointclick.session.status import Status, status_of
from pointclick.story.layout import SCREEN
from pointclick.story.media import Spot
from pointclick.testing.locator import Locator

_FRAME = 1 / 30
_MOST_FRAMES = 30 * 3600
_MOST_TRIES = 200


class Playtest:
    """A new game in the real window's code, under SDL's dummy drivers, on a simulated clock.

    Input goes in as pygame events. Each action returns once the game waits for the player again,
    having clicked through any speech; with `wait=False` it returns at once, and only `advance`
    moves time. Saves go to POINTCLICK_HOME if that is set, and otherwise to a temporary folder.
    Whatever the window's `size`, points are given on the 1280×720 screen.
    """

    def __init__(
        self,
        game_dir: str | os.PathLike[str],
        seed: int = 0,
        lang: str = "en",
        wait: bool = True,
        size: tuple[int, int] = SCREEN,
    ) -> None:
        home = os.environ.get("POINTCLICK_HOME")
        if not home:
            home = tempfile.mkdtemp(prefix="pointclick-")
            weakref.finalize(self, shutil.rmtree, home, ignore_errors=True)
        self._session = open_session(Path(game_dir), Path(home), seed, lang)
        self._wait = wait
        drivers = {
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": os.environ.get("SDL_AUDIODRIVER", "dummy"),
        }
        with mock.patch.dict(os.environ, drivers):
            display = Display(self._session.story.title, size=(size[0], size[1]))
            self._app = App(self._session, Path(home), display, Screen.PLAY)
        self._session.begin()
        pygame.event.clear()
        self._settle()

    @property
    def hero(self) -> str:
        return self._session.state.hero

    @property
    def room(self) -> str | None:
        return self._session.state.room

    @property
    def view(self) -> str | None:
        """The room that is open as a close-up."""
        return self._session.state.view

    @property
    def counters(self) -> dict[str, int]:
        return self._status.counters

    @property
    def inventory(self) -> list[str]:
        return self._status.inventory

    @property
    def flags(self) -> list[str]:
        return self._status.flags

    @property
    def choices(self) -> list[str]:
        return self._status.choices

    @property
    def ending(self) -> str | None:
        return self._session.state.ending

    @property
    def text(self) -> list[str]:
        """The lines that the latest command brought."""
        return self._status.text

    @property
    def position(self) -> tuple[float, float] | None:
        """The active hero's feet, in map pixels. None while they are off stage."""
        return hero.position if (hero := room_of(self._tableau).hero) else None

    @property
    def figures(self) -> dict[str, tuple[float, float, str]]:
        """Everyone who is drawn: their feet in map pixels, and their pose without its direction."""
        tableau = self._tableau
        is_unseen = {Role.HERO: tableau.stage.is_close_up}
        drawn = [each for each in tableau.people if not is_unseen.get(each.who.role)]
        drawn.sort(key=lambda each: each.who.role is Role.HERO)
        return {each.who.id: (*each.spot, pose_of(each, tableau)) for each in drawn}

    @property
    def camera(self) -> tuple[float, float, float, float]:
        """The part of the map that is in view: its left, top, width and height."""
        return self._tableau.camera.in_view

    def type(self, *lines: str) -> None:
        for line in lines:
            self._post(pygame.TEXTINPUT, text=line)
            # A choice's number needs no Enter.
            if self._play and self._play.line.is_open:
                self._tap(pygame.K_RETURN)
            self._settle()

    def click(self, x: float, y: float, button: int = 1) -> None:
        self._click((round(x), round(y)), button)
        self._settle()

    def click_on(self, id: str, button: int = 1) -> None:
        """Clicks a thing, item, bag slot or portrait, first scrolling or paging to it if need be.

        Raises LookupError if a player could not click it.
        """
        self.click(*self._reveal(id), button)

    def choose(self, n: int) -> None:
        """Clicks the nth choice, or the nth entry of whichever menu is open."""
        for _ in range(_MOST_TRIES):
            spot, is_choice = self._locator().choice(n)
            self._click(spot)
            if is_choice:
                break
        self._settle()

    def press(self, key: int | str) -> None:
        """`key` is a pygame key code, or a name such as "escape" or "1"."""
        code = pygame.key.key_code(key) if isinstance(key, str) else key
        letter = key if isinstance(key, str) and len(key) == 1 else None
        self._tap(code, (letter or chr(code)) if types_text(code) else "")
        self._settle()

    def hover(self, x: float, y: float) -> None:
        self._mouse(pygame.MOUSEMOTION, (round(x), round(y)), rel=(0, 0), buttons=(0, 0, 0))
        self._app.draw()

    def drag(self, from_id: str, to_id: str) -> None:
        self._reveal(to_id)
        start = self._reveal(from_id)
        self.hover(*start)
        self._mouse(pygame.MOUSEBUTTONDOWN, start, button=1)
        end = self._reveal(to_id)
        self.hover(*end)
        self._mouse(pygame.MOUSEBUTTONUP, end, button=1)
        self._settle()

    def advance(self, seconds: float) -> None:
        frames, rest = divmod(seconds, _FRAME)
        for step in [_FRAME] * int(frames) + [rest]:
            self._app.step(step)
        self._app.draw()

    def screenshot(self, path: str | os.PathLike[str]) -> None:
        self._app.draw()
        pygame.image.save(self._app.shell.display.compose(), Path(path))

    @property
    def _status(self) -> Status:
        return status_of(self._session, self._session.latest)

    @property
    def _tableau(self) -> Tableau:
        return self._play.director.tableau if self._play else self._session.tableau

    @property
    def _play(self) -> PlayLoop | None:
        bottom = self._app.shell.stack[0]
        return bottom.loop if isinstance(bottom, PlayScene) else None

    def _locator(self) -> Locator:
        return Locator(self._app.shell)

    def _reveal(self, id: str) -> Spot:
        """Pages the bag or walks toward it, as a player would, until it can be clicked."""
        for _ in range(_MOST_TRIES):
            locator = self._locator()
            if spot := locator.visible_spot(id):
                return spot
            if locator.is_in_bag(id):
                self._post(pygame.MOUSEWHEEL, x=0, y=-1)
                continue
            held = locator.held
            if not self._wait or (toward := locator.floor_toward(id)) is None:
                break
            self.click(*toward)
            if held:
                self.click_on(held.id)
        raise LookupError(f"`{id}` is not on the screen to be clicked, in room `{self.room}`")

    def _settle(self) -> None:
        self._app.step(0)
        for _ in range(_MOST_FRAMES if self._wait else 0):
            play = self._play
            if play is None or not self._app.shell.is_showing(Screen.PLAY) or play.at_rest:
                break
            play.orders.answers.wait()
            is_told = play.director.tableau.line or (
                self._app.shell.reader.spoken and not play.in_control
            )
            if play.director.busy and is_told and not play.line.is_open:
                self._tap(pygame.K_SPACE)
            self._app.step(_FRAME)
        self._app.draw()

    def _click(self, spot: Spot, button: int = 1) -> None:
        self._mouse(pygame.MOUSEMOTION, spot, rel=(0, 0), buttons=(0, 0, 0))
        self._mouse(pygame.MOUSEBUTTONDOWN, spot, button=button)
        self._mouse(pygame.MOUSEBUTTONUP, spot, button=button)

    def _tap(self, key: int, text: str = "") -> None:
        self._post(pygame.KEYDOWN, key=key, mod=0, unicode=text)
        if text:
            self._post(pygame.TEXTINPUT, text=text)
        self._post(pygame.KEYUP, key=key, mod=0)

    def _mouse(self, kind: int, spot: Spot, **details: object) -> None:
        self._post(kind, pos=self._app.shell.display.to_window(spot), **details)

    def _post(self, kind: int, **details: object) -> None:
        pygame.event.post(pygame.Event(kind, details))
        self._app.step(0)
