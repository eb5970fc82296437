"""What only the page of forms shows: a still picture, and a button for everything."""

from functools import cached_property

from msgspec import Struct

from pointclick.engine import clicks, scope
from pointclick.engine.commands import Act
from pointclick.session.session import Session
from pointclick.story.layout import bounds
from pointclick.story.verbs import Verb
from pointclick.story.world import Hero, Item, Target, Thing
from pointclick.web.gallery import key_of, still_of
from pointclick.web.hotspots import hotspots_in
from pointclick.web.page import Button
from pointclick.web.phrasebook import Phrasebook


class Area(Struct, frozen=True):
    """`polygon` is as CSS writes one. Its label is `across` and `down`, in per cent."""

    command: str
    polygon: str
    across: int
    down: int


class Entry(Struct, frozen=True):
    """A thing, item or hero in a list, with all that can be done to it."""

    id: str
    name: str
    commands: list[str]


class PlainPage:
    def __init__(self, session: Session, holding: str = "") -> None:
        self._session = session
        self.held = session.story.items[holding] if holding in session.state.bag else None
        self.still = still_of(session)

    @cached_property
    def _phrasebook(self) -> Phrasebook:
        return Phrasebook(self._session)

    @cached_property
    def picture_key(self) -> str:
        return key_of(self.still, self._session.language.code) if self.still else ""

    @property
    def spots(self) -> list[Area]:
        state, still = self._session.state, self.still
        is_open = state.is_free or (self.held and state.encounter)
        if not (still and is_open):
            return []
        spots, (width, height) = [], still.camera.view
        for hotspot in hotspots_in(still):
            corners = map(still.camera.to_screen, hotspot.outline)
            outline = tuple((100 * x / width, 100 * y / height) for x, y in corners)
            left, top, breadth, _ = bounds(outline)
            polygon = ",".join(f"{x:.1f}% {y:.1f}%" for x, y in outline)
            across, down = (min(100, max(0, round(e))) for e in (left + breadth / 2, top - 5))
            spots.append(Area(self.on_click(hotspot.target), polygon, across, down))
        return spots

    @property
    def exits(self) -> list[Button]:
        doors = (e for e in self._phrasebook.in_sight if isinstance(e, Thing) and e.door)
        return [Button(self._name(e), self._phrasebook.line(Act(Verb.GO, e))) for e in doors]

    @property
    def things(self) -> list[Entry]:
        return [*map(self.entry, (*self._phrasebook.in_sight, *self._phrasebook.bag))]

    @property
    def tries(self) -> list[str]:
        """In a fight: whatever is held, on the monster."""
        foe = scope.foe(self._session.story, self._session.state)
        return [self.on_click(foe)] if foe and self.held else []

    def entry(self, target: Target) -> Entry:
        return Entry(target.id, self._name(target), self._phrasebook.on_asking(target, self.held))

    def on_click(self, target: Target) -> str:
        return self._phrasebook.on_click(target, self.held)

    def on_portrait(self, hero: Hero) -> str:
        return self._phrasebook.line(clicks.portrait_command(hero, self.held, self._session.state))

    def is_held(self, item: Item) -> bool:
        return item is self.held

    def _name(self, target: Target) -> str:
        return self._session.narrator.name(target, self._session.state)
