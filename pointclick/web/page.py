"""What both pages show around the picture, as plain values for their templates."""

from pathlib import Path

from msgspec import Struct

from pointclick.engine import scope
from pointclick.engine.commands import Act, CloseView, Command, SetGentle, Wait
from pointclick.engine.vitals import foe_health, health, shows_health
from pointclick.parser.grammar import MetaCommand
from pointclick.parser.lines import LONGEST_LINE
from pointclick.session.language import Language
from pointclick.session.scrapbook import JournalEntry, credits_of, epilogue
from pointclick.session.session import Session
from pointclick.story.text import capitalised
from pointclick.story.verbs import Verb
from pointclick.story.world import Character, Room, Target
from pointclick.web.games import Games
from pointclick.web.phrasebook import word_for
from pointclick.web.sheets import Sheets
from pointclick.web.visit import Visit


class Button(Struct, frozen=True):
    label: str
    command: str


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
    longest_line = LONGEST_LINE

    def __init__(self, session: Session, visit: Visit, games: Games) -> None:
        self._session, self._games = session, games
        self.story, self.state, self.visit = session.story, session.state, visit
        self.room = capitalised(self.name(room)) if (room := session.tableau.stage.room) else ""
        self.choices = session.narrator.choices(self.state)
        self.bag = scope.items_carried(self.story, self.state)
        self.heroes = scope.heroes_in_play(self.story, self.state)
        self.unshaped = session.tableau.stage.unshaped
        self.sheets = Sheets(session)

    @property
    def languages(self) -> list[Language]:
        others = (code for code in self.story.languages if code != self._session.language.code)
        return [*map(self._games.language, others)]

    @property
    def is_a_second_click_likely(self) -> bool:
        """A choice and Undo are still under the pointer once they have been done."""
        return self.visit.command.isdecimal() or self.visit.command == self.line_for(
            MetaCommand.UNDO
        )

    @property
    def drinks(self) -> list[str]:
        potions = scope.potions(self.story, self.state) if self.state.encounter else []
        return [self._line(Act(Verb.USE, each)) for each in potions]

    @property
    def dials(self) -> list[Dial]:
        story, state, language = self.story, self.state, self._session.language
        things = scope.things_here(story, state) if self.state.is_free else []
        return [
            Dial(
                language.fill(language.sentences[Verb.SET], thing=self.name(e), number="").strip(),
                state.counters[e.sets],
                story.counters[e.sets],
            )
            for e in things
            if e.sets
        ]

    @property
    def offers(self) -> dict[str, str]:
        """Commands, by their labels' keys."""
        offers = {
            "back": self.state.view and self._line(CloseView()),
            "wait": scope.running_timers(self.story, self.state) and self._line(Wait()),
            "solve": self._session.may_solve and self.line_for(MetaCommand.SOLVE),
        }
        return {key: line for key, line in offers.items() if line and self.state.is_free}

    @property
    def gentleness(self) -> Button | None:
        if not self.story.monsters or "gentle" in self.story.theme.hidden:
            return None
        label = self._session.language.label(f"gentle_is_{'on' if self.state.gentle else 'off'}")
        return Button(label, self._line(SetGentle(not self.state.gentle)))

    @property
    def gauges(self) -> list[Gauge]:
        story, state, hero = self.story, self.state, self.story.heroes[self.state.hero]
        gauges = [Gauge(self.name(hero), health(story, state, hero.id), hero.hp)]
        if state.encounter:
            name = capitalised(self.name(story.characters[state.encounter.monster]))
            most = story.monsters[state.encounter.monster].hp
            gauges.append(Gauge(name, foe_health(story, state), most))
        return gauges if shows_health(story, state) and "health" not in story.theme.hidden else []

    @property
    def tools(self) -> list[str]:
        """The meta-commands that this game has a use for."""
        story = self.story
        is_used = {
            MetaCommand.HINT: True,
            MetaCommand.UNDO: True,
            MetaCommand.JOURNAL: story.has_journal,
            MetaCommand.MAP: story.atlas or story.plan_around(self.state.room),
        }
        return [each for each in is_used if is_used[each] and each not in story.theme.hidden]

    @property
    def ending(self) -> list[JournalEntry]:
        """Its title and its text, and then the epilogue."""
        ending = self._session.narrator.ending(self.state)
        heading = JournalEntry(ending.title, is_heading=True)
        return [heading, JournalEntry(ending.text), *epilogue(self.story, self.state)]

    @property
    def credits(self) -> list[str]:
        return credits_of(self.story, self.state, self._session.language)

    def line_for(self, name: str, argument: str = "") -> str:
        return f"{word_for(MetaCommand(name), self._session.language)} {argument}".strip()

    def choice_of(self, hero: Target) -> int | None:
        """The number of a choice that is just their name."""
        name = self.name(hero)
        return self.choices.index(name) + 1 if name in self.choices else None

    def name(self, named: Target | Character | Room) -> str:
        return self._session.narrator.name(named, self.state)

    def portrait(self, id: str) -> Path | None:
        if not self.story.has_speaker(id):
            return None
        return scope.costume_in_mood(self.story.speaker(id, self.state.scene), self.state).portrait

    def _line(self, command: Command) -> str:
        return self._session.narrator.sentence(command, self.state)
