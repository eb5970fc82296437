"""What a page's buttons stand for. Each posts a line that could have been typed."""

from collections import Counter
from itertools import product

from msgspec.structs import astuple

from pointclick.engine import clicks, rules, scope
from pointclick.engine.commands import Act, Apply, CloseView, Command, LookAround, SwitchTo, Wait
from pointclick.parser.grammar import Chore
from pointclick.parser.lines import Parser
from pointclick.parser.phrasings import first_wording
from pointclick.session.session import Session
from pointclick.story.verbs import Verb
from pointclick.story.world import Hero, Item, Noun, Target, Thing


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
        for target in [*self.in_sight, *self.bag]:
            for command in (clicks.main_command(target), *self._others(target)):
                self.line(command)
        self.line(CloseView())
        self.line(Wait())
        for hero in self.heroes:
            self.on_click(hero, None)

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
        state = self._session.state
        if held and held is not target:
            return self.line(clicks.item_commands(held, target, state)[0])
        if isinstance(target, Hero) and target in self.heroes:
            return self.line(LookAround() if target.id == state.hero else SwitchTo(target))
        command, story = clicks.main_command(target), self._session.story
        is_idle = command.verb is Verb.LOOK
        return self.line((is_idle and clicks.nudge(target, 1, story, state)) or command)

    def on_asking(self, target: Target, held: Item | None) -> list[str]:
        """Everything that can be done with it."""
        state = self._session.state
        if held and held is not target:
            return [self.line(each) for each in clicks.item_commands(held, target, state)]
        commands = self._others(target)
        if target not in self.bag and (main := clicks.main_command(target)).verb is not Verb.LOOK:
            commands.append(main)
        return [self.line(each) for each in commands]

    def chore(self, chore: Chore, name: str = "") -> str:
        word = first_wording(self._session.language.grammar.chores[chore])
        return f"{word} {name}".strip()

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
        name, state = self._session.narrator.name, self._session.state
        names = Counter(name(each, state) for each in (*self.in_sight, *self.bag))
        return any(
            names[name(each, state)] > 1
            for each in astuple(command)
            if isinstance(each, Thing | Item | Hero)
        )

    def _word_the_pairs(self) -> None:
        """All at once, so that twins are numbered alike for a page and for its post."""
        if not self._has_pairs:
            self._has_pairs = True
            for held, target in product(self.bag, [*self.in_sight, *self.bag]):
                for command in clicks.item_commands(held, target, self._session.state):
                    self.line(command)


def _identity(command: Command) -> tuple[object, ...]:
    parts = astuple(command)
    return type(command), *(id(part) if isinstance(part, Noun) else part for part in parts)
