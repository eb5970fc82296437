"""The game itself: sends each input to the part whose turn it is."""

import pygame
from pygame import Rect

from pointclick.desktop.buttons import button_at
from pointclick.desktop.controls import Control
from pointclick.desktop.cursors import Cursor
from pointclick.desktop.inputs import (
    Click,
    Composing,
    Input,
    Key,
    Move,
    Release,
    RightClick,
    Typed,
    Wheel,
    control_of,
)
from pointclick.desktop.menu import Menu
from pointclick.desktop.play import command_line
from pointclick.desktop.play.drawing import Drawing
from pointclick.desktop.play.loop import PlayLoop
from pointclick.desktop.play.tactics import Tactics
from pointclick.desktop.scenes.ending import EndingScene
from pointclick.desktop.scenes.pause import PauseScene
from pointclick.desktop.shell import Scene, Shell
from pointclick.engine.scope import digit_keys
from pointclick.render.painter import Painter


class PlayScene(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        shell.transcript.clear()
        self.loop = PlayLoop(shell)
        self._drawing = Drawing(shell, self.loop)

    @property
    def is_typing(self) -> bool:
        return self.loop.line.is_open

    @property
    def takes_digits(self) -> bool:
        loop, session = self.loop, self.shell.session
        has_numbers = loop.choices or loop.hand.verbs or digit_keys(session.story, session.state)
        return bool(has_numbers) and not loop.line.is_open

    @property
    def typing_place(self) -> Rect:
        return command_line.PLACE

    def refresh(self) -> None:
        self.loop.refresh()
        self.update(0)

    def handle(self, event: Input) -> None:
        loop = self.loop
        # Several inputs may come in one frame, and each must meet what the last brought about.
        self.update(0)
        if isinstance(event, Click | RightClick):
            loop.line.close()
        if isinstance(event, Click | RightClick | Move):
            loop.focus.clear()

        if isinstance(event, Typed):
            self._type(event)
        elif isinstance(event, Composing):
            if event.text or loop.line.is_open:
                loop.line.handle(event)
        elif isinstance(event, Key) and loop.line.is_open:
            loop.keyboard.edit_line(event)
        elif shortcut := loop.keyboard.shortcuts.get(control_of(event)):
            shortcut()
        elif loop.hand.verbs:
            self._handle_in_verbs(event, loop.hand.verbs)
        elif loop.in_control and not self._is_only_reading_on(event):
            self._handle_in_room(event)
        elif isinstance(event, Click) and (button := button_at(loop.corner_buttons, event.spot)):
            button.action()
        elif isinstance(loop.choices, Tactics):
            self._handle_in_fight(event, loop.choices.menu)
        elif loop.choices:
            self._handle_in_choices(event, loop.choices.menu)
        else:
            self._handle_in_cutscene(event)

    def update(self, seconds: float) -> None:
        shell, loop = self.shell, self.loop
        self.frame_rate = 30 if loop.at_rest else 60
        loop.update(seconds)
        if loop.director.tableau.darkness == 1 and not loop.director.theatre.is_ready:
            # There is nothing to see, and drawing would hold up the reading of the next room.
            self.frame_rate = 2
        has_ended = shell.session.state.ending is not None and not loop.director.busy
        if has_ended and not loop.line.is_open and shell.top is self:
            shell.push(EndingScene)

    def draw(self, painter: Painter) -> None:
        self._drawing.draw(painter)

    def draw_as_backdrop(self, painter: Painter) -> None:
        self.loop.director.theatre.draw(painter)
        painter.dim(self.loop.director.tableau.darkness)

    def cursor(self) -> Cursor:
        return self._drawing.cursor

    def _is_only_reading_on(self, event: Input) -> bool:
        """While a move's line is up, a click on nothing turns its page."""
        loop = self.loop
        if not (loop.director.busy and loop.director.tableau.line):
            return False
        if isinstance(event, Click | RightClick):
            return loop.hand.under(event.spot) == (None, None)
        return isinstance(event, Key) and (loop.focus.stop is None or event.key == pygame.K_SPACE)

    def _handle_in_room(self, event: Input) -> None:
        loop = self.loop
        if isinstance(event, Click | RightClick) or control_of(event):
            loop.director.skip()
        if isinstance(event, Click | RightClick):
            loop.director.dismiss_remark()
        match event:
            case Click(spot):
                loop.hand.click(spot)
            case RightClick(spot):
                loop.hand.right_click(spot)
            case Release(spot):
                loop.hand.release(spot)
            case Move(spot):
                loop.hand.move(spot)
            case Wheel(onward):
                loop.director.bag.turn_page(1 if onward else -1)
            case Key():
                loop.keyboard.handle_in_room(event)

    def _handle_in_verbs(self, event: Input, verbs: Menu) -> None:
        if verbs.handle(event):
            return
        if isinstance(event, Click | RightClick) or control_of(event) is Control.BACK:
            self.loop.hand.put_away()
        if isinstance(event, RightClick):
            self.loop.hand.right_click(event.spot)

    def _handle_in_fight(self, event: Input, tactics: Menu) -> None:
        hand = self.loop.hand
        match event:
            case Click(spot) if not button_at(tactics.buttons, spot):
                self.loop.director.dismiss_remark()
                hand.click_in_a_fight(spot)
            case Release(spot):
                hand.release(spot)
            case Wheel(onward):
                self.loop.director.bag.turn_page(1 if onward else -1)
            case RightClick() | Key(_, Control.BACK) if hand.held:
                hand.put_away()
            case _:
                self._handle_in_choices(event, tactics)

    def _handle_in_choices(self, event: Input, choices: Menu) -> None:
        director = self.loop.director
        remark = director.speech.remark_place
        if isinstance(event, Click) and remark and remark.collidepoint(event.spot):
            director.dismiss_remark()
        elif not choices.handle(event) and control_of(event) is Control.BACK:
            self.shell.push(PauseScene)

    def _handle_in_cutscene(self, event: Input) -> None:
        match event:
            case Click() | RightClick() | Key(_, Control.ACT) | Key(pygame.K_SPACE):
                self.loop.director.advance()
            case Key(_, Control.BACK):
                self.loop.director.skip()

    def _type(self, typed: Typed) -> None:
        """A digit picks a choice or presses a key at once. Anything else opens the command line."""
        loop, verbs, text = self.loop, self.loop.hand.verbs, typed.text
        keys = digit_keys(self.shell.session.story, self.shell.session.state)
        count = len(verbs.buttons) if verbs else len(loop.choices or ())
        if not loop.line.is_open and count < 10 and text in map(str, range(1, count + 1)):
            if verbs:
                verbs.press(verbs.buttons[int(text) - 1])
            else:
                loop.choose(int(text))
        elif not loop.line.is_open and keys and text.isdecimal():
            if pressed := "".join(each for each in text if each in keys):
                loop.orders.type(pressed)
            else:
                self.shell.audio.play("refuse")
        elif loop.line.is_open or text.strip():
            loop.hand.put_away()
            loop.line.handle(typed)
