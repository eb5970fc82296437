"""Writes commands as lines that the parser reads back as those very commands."""

from collections.abc import Iterator
from itertools import product

from msgspec.structs import replace

from pointclick.engine.commands import Act, Apply, Command, SwitchTo
from pointclick.engine.state import State
from pointclick.parser.antecedents import Antecedents
from pointclick.parser.lines import Parser
from pointclick.parser.readings import WhichOne
from pointclick.session.language import Language
from pointclick.session.narrator import Narrator
from pointclick.story.world import Story, Target


class Wording:
    def __init__(self, story: Story, language: Language) -> None:
        self._parser = Parser(story, language.grammar)
        self._narrator = Narrator(story, language)

    def lines(self, command: Command, state: State) -> list[str]:
        """One line, unless things share every name; then it is followed by which one is meant."""
        for variant in _renamings(command):
            line = " ".join(self._narrator.sentence(variant, state).split())
            self._parser.antecedents = Antecedents()
            if self._parser.read(line, state) == command:
                return [line]
        lines = [self._narrator.sentence(command, state)]
        meant = _targets(command)
        while isinstance(asked := self._parser.read(lines[-1], state), WhichOne):
            numbers = (n for n, each in enumerate(asked.candidates, start=1) if each in meant)
            lines.append(str(next(numbers, 1)))
        return lines


def _targets(command: Command) -> list[Target]:
    match command:
        case Act(_, target) | SwitchTo(target):
            return [target]
        case Apply(_, item, target):
            return [item, target]
    return []


def _renamings(command: Command) -> Iterator[Command]:
    """The command under each combination of its targets' names, aliases and ids."""
    fields = [field for field in ("item", "target", "hero") if hasattr(command, field)]
    options = (
        [replace(each, name=name) for name in (each.name, *each.aliases, each.id.replace("_", " "))]
        for each in _targets(command)
    )
    for targets in product(*options):
        yield replace(command, **dict(zip(fields, targets, strict=True)))
