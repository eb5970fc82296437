"""A fight's choices, in the bag's place, with any potions beside them."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from pointclick.desktop.buttons import Button
from pointclick.desktop.menu import Menu
from pointclick.desktop.shell import Shell
from pointclick.engine.commands import Act, Choose, Command
from pointclick.engine.scope import potions
from pointclick.render.painter import Painter
from pointclick.story.verbs import Verb

_FIRST = Rect(310, 646, 168, 64)
_PITCH = 172
_POTION = Rect(828, 646, 64, 64)
_MOST_POTIONS = 2


class Tactics:
    """Stands in for `Choices`."""

    as_cards = False
    more = None

    def __init__(self, shell: Shell, attempt: Callable[[Command], None], focus: int | None) -> None:
        self._shell = shell
        story, state = shell.session.story, shell.session.state
        self.rows = {
            n: Button(_FIRST.move((n - 1) * _PITCH, 0), partial(attempt, Choose(n)), f"{n}. {say}")
            for n, say in enumerate(shell.session.narrator.choices(state), start=1)
        }
        self._potions = [
            Button(
                _POTION.move(index * (_POTION.width + 4), 0),
                partial(attempt, Act(Verb.USE, potion)),
                shell.session.narrator.sentence(Act(Verb.USE, potion), state),
                shell.look.icon(potion, 52),
                potion,
            )
            for index, potion in enumerate(potions(story, state)[:_MOST_POTIONS])
        ]
        self.menu = Menu(shell, [*self.rows.values(), *self._potions], focus)

    def __len__(self) -> int:
        return len(self.rows)

    def draw(self, painter: Painter) -> None:
        for potion in self._potions:
            frame = "button_lit" if potion is self.menu.lit else "button"
            painter.frame(frame, potion.place)
        self.menu.draw(painter)
