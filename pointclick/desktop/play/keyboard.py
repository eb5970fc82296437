"""The keyboard in play: what its controls do in the room, and the line that typing opens."""

from functools import partial

from pointclick.desktop.buttons import Action
from pointclick.desktop.controls import Control
from pointclick.desktop.inputs import Key
from pointclick.desktop.play.command_line import CommandLine
from pointclick.desktop.play.director import Director
from pointclick.desktop.play.focus import Focus
from pointclick.desktop.play.hand import Hand
from pointclick.desktop.play.orders import Orders
from pointclick.desktop.scenes.log import LogScene
from pointclick.desktop.scenes.pause import PauseScene
from pointclick.desktop.shell import Shell
from pointclick.engine.clicks import nudge
from pointclick.engine.commands import CloseView
from pointclick.parser.grammar import MetaCommand
from pointclick.parser.readings import Request
from pointclick.session.saves import QUICK_SAVE


class Keyboard:
    def __init__(self, shell: Shell, director: Director, orders: Orders, hand: Hand) -> None:
        self._shell = shell
        self._director = director
        self._orders = orders
        self._hand = hand
        self.focus = Focus(director, hand)
        self.line = CommandLine(shell)
        self.shortcuts: dict[Control | None, Action] = {
            Control.HINT: orders.ask_for_hint,
            Control.LOG: partial(shell.push, LogScene),
            Control.UNDO: partial(shell.session.submit, Request(MetaCommand.UNDO)),
            Control.QUICK_SAVE: partial(
                shell.session.submit, Request(MetaCommand.SAVE, QUICK_SAVE)
            ),
            Control.QUICK_LOAD: partial(
                shell.session.submit, Request(MetaCommand.LOAD, QUICK_SAVE)
            ),
        }
        """These work at any moment."""

    def edit_line(self, key: Key) -> None:
        if (line := self.line.handle(key)).strip():
            self._orders.type(line)

    def handle_in_room(self, key: Key) -> None:
        hand, stop = self._hand, self.focus.stop
        session, step = self._shell.session, 1 if key.control is Control.UP else -1
        turn = stop and stop.target and nudge(stop.target, step, session.story, session.state)
        match key.control:
            case Control.UP | Control.DOWN if turn:
                hand.order(turn)
            case Control.DOWN | Control.ACT if stop and (turn or key.control is Control.DOWN):
                hand.offer_verbs(stop.button, stop.target, stop.place.center)
                if hand.verbs:
                    hand.verbs.focus = 0
            case Control.NEXT | Control.RIGHT | Control.LEFT:
                self._move_focus(-1 if key.shifted or key.control is Control.LEFT else 1)
            case Control.ACT:
                self._director.dismiss_remark()
                if stop:
                    hand.press(stop.button, stop.target)
            case Control.UP:
                self.line.recall(-1)
            case Control.REVEAL:
                hand.toggle_reveal()
            case Control.BACK if hand.held:
                hand.put_away()
            case Control.BACK if session.state.view:
                hand.order(CloseView())
            case Control.BACK:
                self._shell.push(PauseScene)

    def _move_focus(self, step: int) -> None:
        self.focus.move(step)
        if stop := self.focus.stop:
            name = self._hand.name_of(stop.button, stop.target)
            self._shell.reader.read(
                name or (stop.button.label if stop.button else ""), at_once=True
            )
