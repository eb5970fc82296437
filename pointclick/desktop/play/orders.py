"""Takes the hero to where a command is done, and submits it on arrival."""

from collections.abc import Callable

from pointclick.desktop.play.captions import SentenceLine
from pointclick.desktop.play.coach import Coach
from pointclick.desktop.play.director import Director
from pointclick.desktop.play.slow_answers import SlowAnswers
from pointclick.desktop.shell import Shell
from pointclick.engine.clicks import is_walked_to
from pointclick.engine.commands import Act, Apply, Choose, Command, Wait
from pointclick.parser.grammar import MetaCommand
from pointclick.parser.readings import Misread, Reading, Request, Travel, WhichOne
from pointclick.performance import blocking
from pointclick.session.replies import Reply
from pointclick.session.typed_lines import TypedLines
from pointclick.story.media import Point


class Orders:
    """Clicks and typed lines both come through here. They call `play` to have a reply played."""

    def __init__(self, shell: Shell, director: Director, play: Callable[[], None]) -> None:
        self._shell, self._session = shell, shell.session
        self._director, self._play = director, play
        self._typed_lines = TypedLines(shell.session)
        self.answers = SlowAnswers(shell.session, self._typed_lines.model_help)
        self.sentence = SentenceLine(shell)
        self.coach = Coach(shell)
        self.pending: Act | Apply | None = None
        self._reply = Reply()
        self._last_typed: Reading | None = None

    @property
    def busy(self) -> bool:
        return bool(self.pending or self._last_typed or self.answers.busy)

    def type(self, line: str) -> None:
        reading = self._typed_lines.read(line)
        self._follow(reading)
        self.answers.ask_for_suggestion(line, reading)

    def ask_for_hint(self) -> None:
        self.sentence.show(self._shell.label("thinking"))
        self.answers.ask_for_hint()

    def ask_for_solution(self) -> None:
        self.sentence.show(self._shell.label("thinking"))
        self.answers.ask_for_solution()

    def attempt(self, command: Command) -> None:
        session, player = self._session, self._director.player
        self.cancel()
        if session.state.view or isinstance(command, Wait):
            self.sentence.hide()
        elif not isinstance(command, Choose):
            self.sentence.show(session.narrator.sentence(command, session.state))
        if isinstance(command, Act | Apply) and is_walked_to(command, session.story, session.state):
            self.pending, other = command, player.tableau.figure_of(command.target)
            player.walk_freely(
                blocking.approach(player.tableau, command.target), other.who if other else None
            )
            self._act_on_arrival()
        else:
            self._perform(command)

    def walk_to(self, goal: Point) -> Point | None:
        """Returns where the walk will end."""
        self.cancel()
        self.sentence.hide()
        self.coach.note(None)
        player = self._director.player
        end = blocking.destination_of(
            walks := blocking.walk_to(player.tableau, goal), player.tableau
        )
        player.walk_freely(walks)
        return end

    def cancel(self) -> None:
        self.pending = self._last_typed = None
        self._director.player.halt()

    def update(self, seconds: float) -> None:
        self._tell_the_session()
        self.sentence.update(seconds)
        if self.pending or self.answers.busy:
            self.sentence.keep_up()
        if self.pending:
            self._act_on_arrival()
        elif not self._director.busy:
            self._carry_on()

    def _act_on_arrival(self) -> None:
        if (command := self.pending) and not self._director.player.is_walking_freely:
            self.pending = None
            self._perform(command)

    def _carry_on(self) -> None:
        """With the rest of a typed line, or with what has been worked out meanwhile."""
        if done := self._last_typed:
            self._last_typed = None
            if reading := self._typed_lines.read_on(done, self._reply):
                self._follow(reading)
        elif self.answers.deliver():
            self._play()
            self.sentence.clear()
            if self.answers.awaits_hint:
                self.sentence.show(self._shell.label("thinking"))

    def _follow(self, reading: Reading) -> None:
        slow = {MetaCommand.HINT: self.ask_for_hint, MetaCommand.SOLVE: self.ask_for_solution}
        if isinstance(reading, Request) and reading.kind in slow:
            self._reply = Reply()
            slow[reading.kind]()
        elif isinstance(reading, Request | Travel | Misread | WhichOne):
            self.cancel()
            self._submit(reading)
        else:
            self._director.skip()
            self.attempt(reading)
        self._last_typed = reading

    def _perform(self, command: Command) -> None:
        self._submit(command)
        self.coach.note(command)
        self.answers.ask_for_narration(self._reply)

    def _submit(self, reading: Reading) -> None:
        self._tell_the_session()
        self._reply = self._session.submit(reading)
        self._play()

    def _tell_the_session(self) -> None:
        """Where the player has walked to. It knows already where a scene will leave everyone."""
        if not self._director.busy:
            self._session.note_walk(self._director.tableau)
