"""A set of buttons that works by mouse or by keyboard."""

from pygame import Vector2

from pointclick.desktop.buttons import Button, button_at, draw_button, draw_focus
from pointclick.desktop.controls import Control
from pointclick.desktop.inputs import Click, Input, Key, Move
from pointclick.desktop.shell import Shell
from pointclick.render.painter import Painter

_ARROWS = {Control.UP: (0, -1), Control.DOWN: (0, 1), Control.LEFT: (-1, 0), Control.RIGHT: (1, 0)}
_ASIDE_COSTS = 3


class Menu:
    """`focus` is the keyboard's button. Hand it on when a menu is laid out again."""

    def __init__(self, shell: Shell, buttons: list[Button], focus: int | None = None) -> None:
        self._shell = shell
        self.buttons = buttons
        self.focus = None if focus is None or not buttons else min(focus, len(buttons) - 1)
        self._read_out = self.lit

    @property
    def lit(self) -> Button | None:
        if self.focus is None:
            return button_at(self.buttons, self._shell.pointer)
        return self.buttons[self.focus]

    def handle(self, event: Input) -> bool:
        """Whether the menu took it."""
        match event:
            case Move():
                self._give_focus(None)
                return False
            case Click(spot) if button := button_at(self.buttons, spot):
                self.focus = None
                self.press(button)
            case Key(_, Control.NEXT, shifted) if self.buttons:
                self._give_focus(self._along(-1 if shifted else 1))
            case Key(_, control) if control in _ARROWS and self.buttons:
                self._give_focus(self._toward(Vector2(_ARROWS[control])))
            case Key(_, Control.ACT) if self.focus is not None:
                self.press(self.buttons[self.focus])
            case _:
                return False
        return True

    def press(self, button: Button) -> None:
        self._shell.audio.play("click")
        button.action()

    def draw(self, painter: Painter) -> None:
        for button in self.buttons:
            draw_button(painter, button, button is self.lit)
        self.draw_focus(painter)

    def draw_focus(self, painter: Painter) -> None:
        if self.focus is not None:
            draw_focus(painter, self.buttons[self.focus].place)

    def _give_focus(self, focus: int | None) -> None:
        self.focus = focus
        if self.lit and self.lit is not self._read_out:
            if focus is None:
                self._shell.reader.point_at(self.lit.label)
            else:
                self._shell.reader.read(self.lit.label, at_once=True)
        self._read_out = self.lit

    def _along(self, step: int) -> int:
        return ((min(0, -step) if self.focus is None else self.focus) + step) % len(self.buttons)

    def _toward(self, way: Vector2) -> int:
        """The nearest button that way; failing that, the next or last in order."""
        costs = {}
        for index, button in enumerate(self.buttons) if self.focus is not None and self.lit else ():
            offset = Vector2(button.place.center) - self.buttons[self.focus or 0].place.center
            if offset.dot(way) > 0:
                costs[index] = offset.dot(way) + _ASIDE_COSTS * abs(offset.cross(way))
        return min(costs, key=costs.__getitem__, default=self._along(round(way.x + way.y)))
