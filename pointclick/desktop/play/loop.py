"""Joins up the play screen's parts, and keeps them in step with the session."""

from pointclick.desktop.buttons import Button
from pointclick.desktop.play import hud
from pointclick.desktop.play.choices import Choices
from pointclick.desktop.play.director import Director
from pointclick.desktop.play.hand import Hand
from pointclick.desktop.play.keyboard import Keyboard
from pointclick.desktop.play.orders import Orders
from pointclick.desktop.play.tactics import Tactics
from pointclick.desktop.play.timers import Timers
from pointclick.desktop.shell import Screen, Shell
from pointclick.engine.commands import Choose, Wait

_SKIP_OFFERED_AFTER = 1.2


class PlayLoop:
    """The hand and keyboard give orders, orders go to the session, and its replies are played."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.director = Director(shell)
        self.orders = Orders(shell, self.director, self._play_replies)
        self.hand = Hand(shell, self.director, self.orders)
        self.keyboard = Keyboard(shell, self.director, self.orders, self.hand)
        self.line, self.focus = self.keyboard.line, self.keyboard.focus
        self.choices: Choices | Tactics | None = None
        self._tactic_in_focus: int | None = None
        self._busy_for = 0.0
        self.timers = Timers(shell.session)

    @property
    def in_control(self) -> bool:
        """Whether the room takes clicks."""
        return not self._is_held_up and self.choices is None

    @property
    def _is_held_up(self) -> bool:
        """By a script, unless it is only a hands-on move, which the next one may cut short."""
        tableau, state = self.director.tableau, self._shell.session.state
        has_stayed = state.is_free and tableau.state.scene == state.scene
        return self.director.busy and not (tableau.is_passing and has_stayed)

    @property
    def at_rest(self) -> bool:
        """Whether nothing more will happen until the player acts."""
        return self.director.player.at_rest and not (self.orders.busy or self._shell.replies)

    @property
    def offers_a_skip(self) -> bool:
        return self._is_held_up and self._busy_for > _SKIP_OFFERED_AFTER

    @property
    def corner_buttons(self) -> list[Button]:
        """Those that work just now."""
        buttons = self.hand.round_buttons()
        names = [*buttons]
        if self._is_held_up:
            names = ["menu"] if self.offers_a_skip or not self.director.tableau.is_scene else []
        elif isinstance(self.choices, Choices):
            names = ["menu", "hint", "undo", "log"]
        elif self.choices:
            names = [name for name in names if name != "reveal"]
        working = [buttons[name] for name in names if name in buttons]
        if self.offers_a_skip and self._shell.look.shows("skip"):
            working.append(hud.corner_button(self._shell, 1, "skip", self.director.skip))
        return working

    def choose(self, number: int) -> None:
        self.orders.attempt(Choose(number))

    def refresh(self) -> None:
        self.choices = None
        self.hand.refresh()
        self.director.refresh()

    def update(self, seconds: float) -> None:
        if not all(reply.is_only_news for reply in self._shell.replies):
            # A menu has loaded, undone or begun.
            self.orders.cancel()
        self._play_replies()
        self.director.update(seconds)
        self.orders.update(seconds)
        self.hand.since_click += seconds
        self._busy_for = self._busy_for + seconds if self.director.busy else 0
        if not self.director.busy:
            self._offer_choices()
        if self.in_control and self.at_rest and not self.director.room_card.showing:
            self.orders.coach.read_out()
        self._run_timers(seconds)

    def _run_timers(self, seconds: float) -> None:
        """A hero who has set out in time is let finish."""
        shell, orders = self._shell, self.orders
        is_reading = self.director.tableau.line or self.line.is_open or self.hand.verbs
        is_free = self.in_control and shell.is_showing(Screen.PLAY) and not is_reading
        if is_free and shell.settings.timers and not shell.session.state.ending:
            self.timers.update(seconds)
            if not (orders.pending or self.director.busy) and (timer := self.timers.take_expired()):
                orders.attempt(Wait(timer.id))
        else:
            self.timers.update(0)

    def _play_replies(self) -> None:
        """Whoever asked for it, a reply reaches the stage through here."""
        while self._shell.replies:
            reply = self._shell.replies.popleft()
            self._withdraw_choices()
            if reply.jumps:
                self.timers.reset()
            if not reply.is_only_news:
                self.hand.put_away()
            if reply.is_only_news and (self.director.busy or self.orders.pending):
                # Saving should not cut a scene or a walk short.
                self.orders.sentence.show(" ".join(reply.lines[:1]))
            else:
                self.director.play(reply.action)
                if self.director.tableau.is_scene or self._shell.session.state.view:
                    self.orders.sentence.hide()

    def _withdraw_choices(self) -> None:
        if isinstance(self.choices, Tactics):
            self._tactic_in_focus = self.choices.menu.focus
        self.choices = None

    def _offer_choices(self) -> None:
        shell, state = self._shell, self._shell.session.state
        if state.encounter is None:
            self._tactic_in_focus = None
        if isinstance(self.choices, Tactics) and self.choices.page != self.director.bag.on_page():
            self._withdraw_choices()
        if self.choices is None and state.encounter:
            self.choices = Tactics(shell, self.director.bag, self.hand, self._tactic_in_focus)
        elif self.choices is None and state.dialogue is not None:
            self.choices = Choices(shell, self.choose, self.director.speech.answers_place)
