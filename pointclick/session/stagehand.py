"""Keeps a session's stage from one reply to the next."""

from collections.abc import Callable
from functools import cached_property

from pointclick.engine.state import State
from pointclick.performance.actions import Action, InTurn, after
from pointclick.performance.scenes import Enter
from pointclick.performance.score import cut_to, score
from pointclick.performance.speech import Ask, Remark
from pointclick.performance.tableau import Tableau
from pointclick.session.replies import Reply


class Stagehand:
    def __init__(self, first: Callable[[], Tableau]) -> None:
        self._first = first
        self._entrance: Action = InTurn()

    @cached_property
    def tableau(self) -> Tableau:
        """The first is set up only if it is wanted, which a game that is taken up never does."""
        return self._first()

    def cut_to(self, tableau: Tableau) -> None:
        """Through black, as the next reply begins."""
        self._entrance = InTurn((Ask(None), Remark(""), cut_to(tableau)))

    def swap_for(self, tableau: Tableau) -> None:
        """With no fade, as the next reply begins."""
        self._entrance = InTurn((Ask(None), Enter(tableau)))

    def act_out(self, reply: Reply, state: State) -> Action:
        entrance, self._entrance = self._entrance, InTurn()
        start = after(entrance, self.tableau)
        action = score(reply.cues, start, state, reply.command, reply.reminder)
        self.tableau = after(action, start)
        return InTurn((entrance, action))
