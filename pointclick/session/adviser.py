"""Works out the next leg from any state, with an analysis that is made once and then kept."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress

from pointclick.analysis.budget import Budget, TooHardError
from pointclick.analysis.guide import Guide, Leg
from pointclick.analysis.model.essence import Essence, essence_of, essence_of_plan
from pointclick.analysis.signposts import Signposts, unpack
from pointclick.analysis.sites import Sites
from pointclick.analysis.study import packed_signposts, within_limits
from pointclick.engine.attempts import Attempt
from pointclick.engine.state import State
from pointclick.session.analysis_cache import kept_or_made, key_of
from pointclick.story.problems import GameError
from pointclick.story.world import Story

_STORIES_KNOWN = 8


class Adviser:
    """Any thread may ask, about any story. One that `works_aside` analyses in another process."""

    def __init__(self, works_aside: bool = False) -> None:
        self._works_aside = works_aside
        self._turn = threading.Lock()
        self._known: list[tuple[Story, Essence, str]] = []
        self._held: tuple[str, Signposts | None] | None = None
        self._detour: tuple[str, Signposts] | None = None

    def prepare(self, story: Story, seed: int) -> None:
        with self._turn, suppress(TooHardError), within_limits():
            self._signposts(story, seed)

    def leg(self, story: Story, state: State, attempts: Sequence[Attempt]) -> Leg | None:
        """None if there is no way on. Raises TooHardError."""
        try:
            with self._turn, within_limits():
                signposts = self._signposts(story, state.seed)
                signposts.space.bits.sweep()
                guide = Guide(story, signposts, Budget())
                if guide.locate(state):
                    return guide.leg(state, attempts)
                detours = (guide.leg(state, attempts) for guide in self._detours(story, state))
                return next(filter(None, detours), None)
        except GameError as error:
            raise TooHardError(str(error)) from None

    def _signposts(self, story: Story, seed: int) -> Signposts:
        essence, key = self._rules_of(story)

        def analysis() -> bytes:
            from pointclick.session.analyst import analyse_aside

            made_aside = analyse_aside(story.folder, seed, key) if self._works_aside else None
            return made_aside or packed_signposts(essence, Budget())

        if self._held is None or self._held[0] != key:
            self._held = None
            try:
                self._held = key, unpack(kept_or_made(key, analysis), essence)
            except TooHardError:
                self._held = key, None
        if self._held[1] is None:
            raise TooHardError("it has been tried")
        return self._held[1]

    def _rules_of(self, story: Story) -> tuple[Essence, str]:
        if not any(known is story for known, _, _ in self._known):
            essence = essence_of(story)
            self._known = [(story, essence, key_of(essence)), *self._known][:_STORIES_KNOWN]
        return next((essence, key) for known, essence, key in self._known if known is story)

    def _detours(self, story: Story, state: State) -> Iterator[Guide]:
        """A save of an edited game, or the debug panel, has led where play cannot.

        Stand-ins for its areas are quicker, but an old save's areas may not be like them.
        """
        usual, _ = self._rules_of(story)
        yield self._guide_from(state, story, usual)
        if usual.sketches:
            yield self._guide_from(state, story, essence_of_plan(story))

    def _guide_from(self, state: State, story: Story, essence: Essence) -> Guide:
        key = key_of(essence)
        if self._detour and self._detour[0] == key:
            guide = Guide(story, self._detour[1], Budget())
            if guide.locate(state):
                return guide
        start = Sites(story, essence.sketches).as_modelled(state)
        self._detour = key, unpack(packed_signposts(essence, Budget(), start), essence)
        return Guide(story, self._detour[1], Budget())
