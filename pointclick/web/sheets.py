"""What is shown only when asked for: the journal, the map, the saves and the character sheet."""

from msgspec import Struct

from pointclick.engine.travel import places
from pointclick.session.area_map import marks_of
from pointclick.session.save_labels import LONGEST_NAME, title_of, whereabouts
from pointclick.session.scrapbook import JournalEntry, clues
from pointclick.session.session import Session
from pointclick.web.posts import free_name


class Slot(Struct, frozen=True):
    """A save."""

    name: str
    title: str
    whereabouts: str


class Sheets:
    longest_name = LONGEST_NAME

    def __init__(self, session: Session) -> None:
        self._session = session

    @property
    def goals(self) -> list[tuple[str, bool]]:
        """Each with whether it is done. Those that are come last."""
        return sorted(self._session.narrator.goals(self._session.state), key=lambda each: each[1])

    @property
    def clues(self) -> list[JournalEntry]:
        return clues(self._session.story, self._session.state)

    @property
    def scrapbook(self) -> list[JournalEntry]:
        return self._session.scrapbook()

    @property
    def stats(self) -> dict[str, int]:
        commentary = self._session.narrator.commentary
        stats = commentary.stats(self._session.state) if self._session.story.has_dice else {}
        return {commentary.stat_name(stat): value for stat, value in stats.items()}

    @property
    def area(self) -> list[list[str]]:
        """Rows of the names of marks, in a generated area."""
        plan = self._session.story.plan_around(self._session.state.room)
        rows = marks_of(plan, self._session.state) if plan else []
        return [[mark.name.lower() for mark in row] for row in rows]

    @property
    def places(self) -> list[str]:
        session, state = self._session, self._session.state
        elsewhere = (each for each in places(session.story, state) if each.id != state.room)
        return [session.narrator.name(each, state) for each in elsewhere]

    @property
    def saves(self) -> list[Slot]:
        story, language = self._session.story, self._session.language
        return [
            Slot(
                each.name,
                title_of(each, language),
                whereabouts(each, *each.snapshot.fitted_to(story), language),
            )
            for each in self._session.keeper.saves.readable()
        ]

    @property
    def free_name(self) -> str:
        return free_name(self._session)
