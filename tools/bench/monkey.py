"""`python -m tools.bench.monkey [N]` throws seeded random input at every screen of the window."""

import argparse
import os
import random
import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import pygame

from pointclick.desktop.modes import modes_of
from pointclick.desktop.scenes.play import PlayScene
from pointclick.desktop.shell import Screen
from pointclick.engine.attempts import Attempt
from pointclick.engine.state import State
from pointclick.shipped_game import SHIPPED_GAME
from pointclick.story import steps
from pointclick.story.problems import Source
from pointclick.story.world import Story
from pointclick.testing import Playtest

LINES = [
    *("save a", "load a", "load earlier a", "undo", "restart", "language fr", "language en"),
    *("look", "take all", "n", "e", "w", "in", "up", "go back", "map", "journal", "hint", "1", "2"),
    *("é" * 600, "\u200b", "🐉", "{hero}", "a\tb", " ", "sauver b", "charger b", "annuler"),
]
KEY_NAMES = "return escape tab space up down left right backspace delete home f3 f4 f5 f9 f11 a 1"
SIZES = [(1280, 720), (1024, 768), (1366, 768), (2560, 1080), (480, 270), (500, 900)]


class NoAdvice:
    """Working out real hints would take most of the time and memory."""

    def prepare(self, story: Story, seed: int) -> None:
        pass

    def leg(self, story: Story, state: State, attempts: Sequence[Attempt]) -> None:
        return None


class Monkey:
    def __init__(self, game: Path, seed: int) -> None:
        self.visits: Counter[str] = Counter()
        self._dice = random.Random(seed)
        self._window = Playtest(game, seed, wait=False)
        self._app, self._session = self._window._app, self._window._session
        self._session.host.adviser = NoAdvice()
        self._keys = [*map(pygame.key.key_code, KEY_NAMES.split()), pygame.K_PAGEUP, 0]

    def act(self) -> None:
        dice, app = self._dice, self._app
        acts = (
            self._click_a_button,
            self._click,
            self._press,
            self._type,
            self._resize,
            self._leap,
        )
        dice.choices(acts, (35, 30, 24, 9, 1, 1))[0]()
        app.step(dice.choice([0, 0.02, 0.3, 3]))
        app.draw()
        self.visits[type(app.shell.top).__name__] += 1

    def _click_a_button(self) -> None:
        top = self._app.shell.top
        choices = top.loop.choices if isinstance(top, PlayScene) else None
        owner = choices or getattr(top, "offers", None) or top
        buttons = owner.menu.buttons if hasattr(owner, "menu") else []
        if buttons:
            self._window._click(
                self._dice.choice(buttons[: self._dice.choice([3, 99])]).place.center
            )
        else:
            self._click()

    def _click(self) -> None:
        spot = self._dice.randrange(-20, 1300), self._dice.randrange(-20, 740)
        if self._dice.random() < 0.1:
            self._window._post(pygame.MOUSEWHEEL, x=0, y=self._dice.choice([-1, 1]))
        self._window._click(spot, self._dice.choice([1, 1, 1, 3, 2]))

    def _press(self) -> None:
        key = self._dice.choice(self._keys)
        self._window._tap(key, chr(key) if key in (pygame.K_a, pygame.K_1, pygame.K_SPACE) else "")

    def _type(self) -> None:
        self._window._post(pygame.TEXTINPUT, text=self._dice.choice(LINES))
        self._window._tap(pygame.K_RETURN)

    def _resize(self) -> None:
        self._app.shell.display.window.size = self._dice.choice(SIZES)
        self._app.shell.display.present()

    def _leap(self) -> None:
        """Random input seldom gets far into a story, or back to its title."""
        shell, story = self._app.shell, self._session.story
        if not shell.is_showing(Screen.PLAY):
            return
        room, item = self._dice.choice([*story.rooms]), self._dice.choice([*story.items])
        leaps: list[steps.Script] = [(steps.Get(item), steps.Go(room))] * 6
        leaps.append((steps.End("over", Source("")),))
        if self._dice.random() < 0.5:
            mode = self._dice.choice([None, *modes_of(story.folder).values()])
            shell.switch_to(mode.open if mode else Screen.TITLE)
        elif self._session.state.room:
            self._session.intervene(self._dice.choice(leaps))


def _resident_mib() -> int:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") >> 20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=100_000)
    count = parser.parse_args().count
    with tempfile.TemporaryDirectory() as home:
        # With no PATH there is no voice to read aloud.
        os.environ.update(POINTCLICK_HOME=home, PATH="")
        monkey = Monkey(SHIPPED_GAME, seed=0)
        for done in range(1, count + 1):
            monkey.act()
            if done % max(1, count // 10) == 0:
                print(f"{done:,} inputs: {_resident_mib()} MiB", flush=True)
        print(dict(monkey.visits))


if __name__ == "__main__":
    main()
