"""An optional language model. It can only suggest a command or word a shrug, never act."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import msgspec
import yaml

from pointclick.engine import scope
from pointclick.engine.commands import Act, Apply, Command
from pointclick.engine.state import State
from pointclick.parser.grammar import words_of
from pointclick.parser.spelling import Speller
from pointclick.performance.cues import Notice
from pointclick.session.language import Language
from pointclick.session.narrator import Narrator
from pointclick.session.ollama import Ollama
from pointclick.story.verbs import REACTION_VERBS, Verb
from pointclick.story.world import Item, Story, Target, Thing

_NONE = "none"
_LONGEST_NARRATION = 240
_MOST_COMMANDS = 60
_ANYTHING_CAN = (Verb.LOOK, Verb.USE, Verb.READ, Verb.OPEN)
_IN_A_ROOM = [verb for verb in REACTION_VERBS if verb not in (*_ANYTHING_CAN, Verb.GO)]


class _Prompt(msgspec.Struct, frozen=True):
    system: str
    user: str
    examples: tuple[dict[str, str], ...] = ()


class _Pick(msgspec.Struct):
    command: str


@cache
def _prompts() -> dict[str, _Prompt]:
    file = Path(__file__).resolve().parent.parent / "prompts.yaml"
    return msgspec.convert(yaml.load(file.read_bytes(), yaml.CBaseLoader), dict[str, _Prompt])


class Assistant:
    """Its methods take up to the deadline. Any thread may call them."""

    def __init__(self, model: str, narrates: bool) -> None:
        self._ollama = Ollama(model)
        self.narrates = narrates
        self._ollama.warm_up([*_preamble(), {"role": "user", "content": "?"}])

    def excuse(self, language: Language) -> str:
        """For giving no answer."""
        key = "model_missing" if self._ollama.lacks_the_model else "no_model"
        return language.message(key, name=self._ollama.model)

    def suggest(
        self, line: str, story: Story, state: State, language: Language, recent: Iterable[str]
    ) -> Command | Notice | None:
        """Only among commands about what the line names. FAILED if there is no proper answer."""
        narrator = Narrator(story, language)
        named = _named_in(line, story, state, language)
        commands = {narrator.sentence(each, state): each for each in _worth_trying(named, state)}
        if not commands:
            return None

        def names(targets: Iterable[Target]) -> str:
            return ", ".join(narrator.name(each, state) for each in targets)

        options = [*commands][:_MOST_COMMANDS]
        question = _prompts()["interpret"].user.format(
            room=narrator.name(story.rooms[state.scene], state) if state.scene else "",
            in_sight=names(scope.in_sight(story, state)),
            bag=names(scope.items_carried(story, state)),
            recent="; ".join(recent),
            commands="; ".join(options),
            line=line,
        )
        schema = {
            "type": "object",
            "properties": {"command": {"type": "string", "enum": [*options, _NONE]}},
            "required": ["command"],
        }
        answer = self._ollama.ask([*_preamble(), {"role": "user", "content": question}], schema)
        try:
            pick = msgspec.json.decode(answer, type=_Pick).command
        except (msgspec.DecodeError, RecursionError):
            return Notice.FAILED
        return commands.get(pick) if pick in (*options, _NONE) else Notice.FAILED

    def narrate(self, room: str, command: str, outcome: str, language: Language) -> str | None:
        prompt = _prompts()["narrate"]
        system = prompt.system.format(language=language.name)
        user = prompt.user.format(room=room, command=command, outcome=outcome)
        messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
        text = " ".join(self._ollama.ask(messages).split())
        return text if 0 < len(text) <= _LONGEST_NARRATION and text.isprintable() else None


def _preamble() -> list[dict[str, str]]:
    """The same every time, so that the server reads it only once."""
    prompt = _prompts()["interpret"]
    messages = [{"role": "system", "content": prompt.system}]
    for example in prompt.examples:
        blanks = dict.fromkeys(("room", "in_sight", "bag", "recent"), "…") | example
        answer = msgspec.json.encode(_Pick(example["answer"])).decode()
        messages += [
            {"role": "user", "content": prompt.user.format(**blanks)},
            {"role": "assistant", "content": answer},
        ]
    return messages


def _named_in(line: str, story: Story, state: State, language: Language) -> list[Target]:
    small = {word for each in language.grammar.articles for word in words_of(each)}
    names = {
        id(each): {
            word
            for name in (each.name, *each.aliases)
            for word in words_of(scope.worded(name, story, state))
            if word not in small and len(word) > 2
        }
        for each in scope.in_reach(story, state)
    }
    speller, known = Speller(story, language.grammar), set().union(*names.values())
    typed = {guess for word in words_of(line) for guess in speller.guesses(word, known)}
    return [each for each in scope.in_reach(story, state) if names[id(each)] & typed]


def _worth_trying(targets: list[Target], state: State) -> list[Command]:
    """By what kind of thing each is, never by what it would do, so no solution can leak."""
    commands: list[Command] = [
        command
        for item in targets
        if isinstance(item, Item) and scope.is_carried(item, state)
        for target in targets
        if target is not item
        for command in (Apply(Verb.USE, item, target), Apply(Verb.GIVE, item, target))
    ]
    for target in targets:
        verbs = [*_ANYTHING_CAN, *([Verb.DROP] if scope.is_carried(target, state) else _IN_A_ROOM)]
        if isinstance(target, Thing) and target.door:
            verbs.append(Verb.GO)
        commands += (Act(verb, target) for verb in verbs)
    return commands
