"""All that a session needs from the program that it runs in."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from pointclick.session.background import Background
from pointclick.story.world import Story

if TYPE_CHECKING:
    from pointclick.session.assistant import Assistant
    from pointclick.session.hints import Advises


class Host:
    """`story_in` gives the story in a language, and `on_language` hears of a change to one."""

    def __init__(
        self,
        story_in: Callable[[str], Story],
        on_language: Callable[[str], object] = lambda _: None,
        assistant: "Assistant | None" = None,
        has_keys: bool = True,
    ) -> None:
        self.story_in = story_in
        self.on_language = on_language
        self.assistant = assistant
        self.has_keys = has_keys
        self._is_analysing = False

    @cached_property
    def adviser(self) -> "Advises":
        from pointclick.session.adviser import Adviser

        return Adviser(works_aside=self._is_analysing)

    def prepare_hints(self, story: Story, seed: int) -> None:
        """For a player in real time: the analysis is found or made before they ask for it."""
        if not self._is_analysing:
            self._is_analysing = True
            Background(lambda: self.adviser.prepare(story, seed))
