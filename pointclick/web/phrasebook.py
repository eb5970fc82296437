"""What a page's buttons stand for. Each posts a line that could have been typed."""

from collections import Counter
from itertools import product

from msgspec.structs import astuple

from pointclick.engine import clicks, rules, scope
from pointclick.engine.commands import Act, Apply, Choose, CloseView, Command, SwitchTo, Wait
from pointclick.parser.grammar import MetaCommand
from pointclick.parser.lines import Parser
from pointclick.parser.phrasings import first_wording
from pointclick.parser.readings import Reading, Request
from pointclick.session.language import Language
from pointclick.session.session import Session
from pointclick.story.verbs import Verb
from pointclick.story.world import Item, Noun, Target


def word_for(meta_command: MetaCommand, language: Language) -> str:
    return first_wording(language.grammar.meta_commands[meta_command])


class Phrasebook:
    """Two things may share a name, so a button's line is looked up here before it is parsed."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.meanings: dict[str, Command] = {}
        self._lines: dict[tuple[object, ...], str] = {}
        self._has_pairs = False
        story, state = session.story, session.state
        self.in_sight = scope.in_sight(story, state)
        self.bag = scope.items_carried(story, state)
        self.heroes = scope.heroes_in_play(story, state)
        self._twins = _twins_among([*self.in_sight, *self.bag], session)
        for target in [*self.in_sight, *self.bag]:
            for command in (clicks.main_command(target), *self._others(target)):
                self.line(command)
        self.line(CloseView())
        self.line(Wait())
        for hero in self.heroes:
            self.line(SwitchTo(hero))

    def line(self, command: Command) -> str:
        if isinstance(command, Apply) and isinstance(command.item, Item):
            self._word_the_pairs()
        key = _identity(command)
        if key not in self._lines:
            sentence = line = self._session.narrator.sentence(command, self._session.state)
            twins = 0
            while line in self.meanings or (not twins and self._has_a_twin(command)):
                twins += 1
                line = f"{sentence} ({twins})"
            self.meanings[line], self._lines[key] = command, line
        return self._lines[key]

    def on_click(self, target: Target, held: Item | None) -> str:
        return self.line(
            clicks.click_command(target, held, self._session.story, self._session.state)
        )

    def on_asking(self, target: Target, held: Item | None) -> list[str]:
        """Everything that can be done with it."""
        state = self._session.state
        if held and held is not target:
            return [self.line(each) for each in clicks.item_commands(held, target, state)]
        commands = self._others(target)
        if target not in self.bag and (main := clicks.main_command(target)).verb is not Verb.LOOK:
            commands.append(main)
        return [self.line(each) for each in commands]

    def meaning_of(self, line: str) -> Command | None:
        """Only where the parser would not read it so, since a typed line looks just the same."""
        if line not in self.meanings:
            self._word_the_pairs()
        session, meaning = self._session, self.meanings.get(line)
        if meaning is None or rules.objection(session.story, session.state, meaning):
            return None
        reading = Parser(session.story, session.language.grammar).read(line, session.state)
        return None if reading == meaning else meaning

    def _others(self, target: Target) -> list[Act | Apply]:
        story, state = self._session.story, self._session.state
        return [
            *clicks.other_commands(target, story, state),
            *clicks.tool_commands(target, story, state),
        ]

    def _has_a_twin(self, command: Command) -> bool:
        """Its plain line is left for a player to type, and to be asked which is meant."""
        return any(id(each) in self._twins for each in astuple(command))

    def _word_the_pairs(self) -> None:
        """All at once, so that twins are numbered alike for a page and for its post."""
        if not self._has_pairs:
            self._has_pairs = True
            for held, target in product(self.bag, [*self.in_sight, *self.bag]):
                for command in clicks.item_commands(held, target, self._session.state):
                    self.line(command)


def is_plain(line: str, reading: Reading, session: Session) -> bool:
    """Whether the line cannot be a button's for anything else, which spares making a phrasebook."""
    if isinstance(reading, Act | Apply):
        in_reach = scope.in_reach(session.story, session.state)
        is_its_own = session.narrator.sentence(reading, session.state) == line
        return is_its_own and not _twins_among(in_reach, session)
    return isinstance(reading, Choose | SwitchTo) or (
        isinstance(reading, Request) and " " not in line
    )


def _twins_among(targets: list[Target], session: Session) -> set[int]:
    names = {id(each): session.narrator.name(each, session.state) for each in targets}
    counts = Counter(names.values())
    return {key for key, name in names.items() if counts[name] > 1}


def _identity(command: Command) -> tuple[object, ...]:
    parts = astuple(command)
    return type(command), *(id(part) if isinstance(part, Noun) else part for part in parts)
