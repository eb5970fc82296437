"""What is worked out while play goes on: a hint, or a language model's help."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal, TypeVar

from pointclick.parser.readings import Reading
from pointclick.performance.cues import Notice
from pointclick.session import hinting
from pointclick.session.background import Background
from pointclick.session.model_help import ModelHelp
from pointclick.session.replies import Reply
from pointclick.session.session import Session

T = TypeVar("T")
_Asked = Literal["hint", "model"]


class SlowAnswers:
    """An answer reaches the session in `deliver`, unless play has overtaken it."""

    def __init__(self, session: Session, model: ModelHelp) -> None:
        self._session = session
        self._model = model
        self._awaited: dict[_Asked, Background[Any]] = {}

    @property
    def busy(self) -> bool:
        return bool(self._awaited)

    @property
    def awaits_hint(self) -> bool:
        return "hint" in self._awaited

    def ask_for_hint(self) -> None:
        give = partial(hinting.give_hint, self._session)
        self._ask("hint", hinting.hint_job(self._session), give, if_overtaken=self.ask_for_hint)

    def ask_for_solution(self) -> None:
        play = partial(hinting.play_solution, self._session)
        self._ask("hint", hinting.solution_job(self._session), play)

    def ask_for_suggestion(self, line: str, reading: Reading) -> None:
        if job := self._model.suggestion_job(line, reading):
            self._ask("model", job, self._model.offer)

    def ask_for_narration(self, reply: Reply) -> None:
        if job := self._model.narration_job(reply):
            self._ask("model", job, lambda words: words and self._session.tell(Notice.TOLD, words))

    def wait(self) -> None:
        for answer in self._awaited.values():
            answer.wait()

    def deliver(self) -> bool:
        """At most one. Returns whether any was ready."""
        ready = next((asked for asked, answer in self._awaited.items() if answer.is_done), None)
        if ready:
            self._awaited.pop(ready).deliver()
        return ready is not None

    def _ask(
        self,
        asked: _Asked,
        work: Callable[[], T],
        then: Callable[[T], object],
        if_overtaken: Callable[[], None] = lambda: None,
    ) -> None:
        session, state = self._session, self._session.state
        # A change of language fits the state afresh, so that overtakes it too.
        self._awaited[asked] = Background(
            work, lambda result: then(result) if session.state is state else if_overtaken()
        )
