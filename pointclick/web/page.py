"""Gathers what the game's page shows, as plain values for its template."""

from msgspec import Struct

from pointclick.engine import scope
from pointclick.engine.commands import Act, CloseView, Wait
from pointclick.engine.travel import places
from pointclick.engine.vitals import foe_health, health
from pointclick.parser.grammar import Chore
from pointclick.session.save_labels import describe, title_of
from pointclick.session.session import Session
from pointclick.story.text import capitalised
from pointclick.story.verbs import Verb
from pointclick.story.world import Item, Target, Thing
from pointclick.web.gallery import Picture
from pointclick.web.phrasebook import Phrasebook


class Button(Struct, frozen=True):
    label: str
    command: str


class Area(Struct, frozen=True):
    """`polygon` is as CSS writes one, and `middle` is where its name shows."""

    name: str
    command: str
    polygon: str
    middle: tuple[float, float]


class Entry(Struct, frozen=True):
    """A thing, item or hero in a list, with all that can be done to it."""

    id: str
    name: str
    commands: list[str]


class Slot(Struct, frozen=True):
    """A save."""

    name: str
    title: str
    whereabouts: str


class Dial(Struct, frozen=True):
    """Its `command` lacks only the number."""

    command: str
    value: int
    highest: int


class Gauge(Struct, frozen=True):
    name: str
    left: int
    most: int


class Page:
    def __init__(self, session: Session, picture: Picture | None, holding: str) -> None:
        self._session = session
        self._phrasebook = Phrasebook(session)
        self.picture = picture
        state = session.state
        self.is_free = not (state.is_choosing or state.ending)
        self.held = next((item for item in self._phrasebook.bag if item.id == holding), None)
        self.held_name = self._name(self.held) if self.held else ""
        room = session.story.rooms[state.scene] if state.scene else None
        self.room = capitalised(session.narrator.name(room, state)) if room else ""
        self.choices = session.narrator.choices(state)

    @property
    def spots(self) -> list[Area]:
        in_sight = {(each.id, isinstance(each, Item)): each for each in self._phrasebook.in_sight}
        spots = []
        is_open = self.is_free or (self.held and self._session.state.encounter)
        for hotspot in self.picture.hotspots if self.picture and is_open else ():
            if target := in_sight.get((hotspot.id, hotspot.is_item)):
                xs, ys = zip(*hotspot.outline, strict=True)
                polygon = ",".join(f"{x:.1f}% {y:.1f}%" for x, y in hotspot.outline)
                middle = (
                    round(min(92, max(8, (min(xs) + max(xs)) / 2)), 1),
                    round(max(6, min(ys)), 1),
                )
                command = self._phrasebook.on_click(target, self.held)
                spots.append(Area(self._name(target), command, polygon, middle))
        return spots

    @property
    def exits(self) -> list[Button]:
        doors = (
            each for each in self._phrasebook.in_sight if isinstance(each, Thing) and each.door
        )
        return [
            Button(self._name(each), self._phrasebook.line(Act(Verb.GO, each))) for each in doors
        ]

    @property
    def things(self) -> list[Entry]:
        return [self._entry(each) for each in self._phrasebook.in_sight]

    @property
    def bag(self) -> list[Entry]:
        return [self._entry(each) for each in self._phrasebook.bag]

    @property
    def heroes(self) -> list[Entry]:
        phrasebook = self._phrasebook
        return [
            Entry(each.id, self._name(each), [phrasebook.on_click(each, None)])
            for each in phrasebook.heroes
        ]

    @property
    def tries(self) -> list[str]:
        """In a fight: each potion, and whatever is held, on the monster."""
        story, state = self._session.story, self._session.state
        if (foe := scope.foe(story, state)) is None:
            return []
        drinks = [self._phrasebook.line(Act(Verb.USE, e)) for e in scope.potions(story, state)]
        return drinks + ([self._phrasebook.on_click(foe, self.held)] if self.held else [])

    @property
    def dials(self) -> list[Dial]:
        story, state = self._session.story, self._session.state
        things = scope.things_here(story, state) if self.is_free else []
        sentence = self._session.language.sentences[Verb.SET]
        return [
            Dial(
                self._session.language.fill(sentence, thing=self._name(each), number="").strip(),
                state.counters[each.sets],
                story.counters[each.sets],
            )
            for each in things
            if each.sets
        ]

    @property
    def offers(self) -> list[Button]:
        session, line, label = self._session, self._phrasebook.line, self._session.language.label
        wanted = [
            (session.state.view, Button(label("back"), line(CloseView()))),
            (
                scope.running_timers(session.story, session.state),
                Button(label("wait"), line(Wait())),
            ),
            (session.may_solve, Button(label("solve"), self.chore(Chore.SOLVE))),
        ]
        return [button for is_wanted, button in wanted if is_wanted and self.is_free]

    @property
    def gauges(self) -> list[Gauge]:
        story, state = self._session.story, self._session.state
        hero = story.heroes[state.hero]
        gauges = [Gauge(self._name(hero), health(story, state, hero.id), hero.hp)]
        if state.encounter:
            name = self._session.narrator.name(story.characters[state.encounter.monster], state)
            most = story.monsters[state.encounter.monster].hp
            gauges.append(Gauge(capitalised(name), foe_health(story, state), most))
        return gauges if story.monsters and "health" not in story.theme.hidden else []

    @property
    def chores(self) -> list[Button]:
        story, label = self._session.story, self._session.language.label
        wanted = {
            Chore.HINT: "hint",
            Chore.UNDO: "undo",
            **({Chore.JOURNAL: "journal"} if story.goals else {}),
            **({Chore.SCRAPBOOK: "scrapbook"} if story.scrapbook else {}),
            **({Chore.SHEET: "sheet"} if story.has_dice else {}),
            **({Chore.MAP: "map"} if story.plan_around(self._session.state.room) else {}),
        }
        return [Button(label(key), self._phrasebook.chore(chore)) for chore, key in wanted.items()]

    @property
    def journeys(self) -> list[Button]:
        session, state = self._session, self._session.state
        names = (
            session.narrator.name(each, state)
            for each in places(session.story, state)
            if each.id != state.room
        )
        return [Button(name, session.language.label("travel_to", place=name)) for name in names]

    @property
    def saves(self) -> list[Slot]:
        story, language = self._session.story, self._session.language
        return [
            Slot(
                each.name,
                title_of(each, language),
                describe(each, *each.snapshot.fitted_to(story), language)[0],
            )
            for each in self._session.keeper.saves.readable()
        ]

    def chore(self, name: str, argument: str = "") -> str:
        return self._phrasebook.chore(Chore(name), argument)

    def _name(self, target: Target) -> str:
        return self._session.narrator.name(target, self._session.state)

    def _entry(self, target: Target) -> Entry:
        return Entry(target.id, self._name(target), self._phrasebook.on_asking(target, self.held))
