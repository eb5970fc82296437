"""The slow part of hints and of solving a puzzle, made ready for any thread to do."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from pointclick.engine.state import State
from pointclick.session.background import Background
from pointclick.session.language import Language
from pointclick.session.memory import Memory
from pointclick.story.world import Story

if TYPE_CHECKING:
    from pointclick.analysis.rehearsal import Played
    from pointclick.session.hints import Advice, Advises, Hints


class HintJobs:
    """Analysis is imported only when it is first wanted."""

    def __init__(self) -> None:
        self._is_preparing = False

    @cached_property
    def adviser(self) -> "Advises":
        from pointclick.session.adviser import Adviser

        return Adviser(works_aside=self._is_preparing)

    def prepare(self, story: Story, seed: int) -> None:
        """For a player in real time: the analysis is found or made before they ask for it."""
        if not self._is_preparing:
            self._is_preparing = True
            Background(lambda: self.adviser.prepare(story, seed))

    def advice(
        self, story: Story, language: Language, state: State, memory: Memory
    ) -> "Callable[[], Advice]":
        return partial(self._hints(story, language).advice, state, memory)

    def solution(
        self, story: Story, language: Language, state: State, memory: Memory
    ) -> "Callable[[], list[Played]]":
        if not memory.may_solve(state):
            return list
        return partial(self._hints(story, language).solution, state, memory)

    def _hints(self, story: Story, language: Language) -> "Hints":
        from pointclick.session.hints import Hints

        return Hints(story, language, self.adviser)
