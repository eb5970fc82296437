"""Reads scripts, and the reactions that hold them."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from pointclick.loading import values
from pointclick.loading.commas import warn_of_a_comma
from pointclick.loading.context import Context
from pointclick.loading.counting import CountingReader
from pointclick.loading.fields import Fields, cut_short
from pointclick.loading.names import SPEAKERS, Kind, did_you_mean
from pointclick.loading.nodes import Listing, Node, Table, Text, is_blank
from pointclick.loading.staging import StagingReader
from pointclick.story import steps as s
from pointclick.story.conditions import ALWAYS
from pointclick.story.fighting import Result
from pointclick.story.ids import fold
from pointclick.story.problems import GameError, fault
from pointclick.story.staging import Leap, Move, Walk

_StepReader: TypeAlias = Callable[[Node], Sequence[s.Step]]
_SETTLED = values.one_of({each.value: each for each in Result if each is not Result.LOST})


class ScriptReader:
    def __init__(self, context: Context) -> None:
        self._context = context
        id_of = context.id_of
        self._reserved: dict[str, _StepReader] = {
            "set": lambda node: [s.SetFlag(id, node.source) for id in self._ids(node, "flag")],
            "clear": lambda node: [s.ClearFlag(id, node.source) for id in self._ids(node, "flag")],
            "get": lambda node: [s.Get(id, node.source) for id in self._ids(node, "item")],
            "lose": lambda node: [*map(s.Lose, self._ids(node, "item"))],
            "add": lambda node: [
                s.Add(id_of("counter")(key), values.whole(amount), key.source)
                for key, amount in values.pairs(node, "add: {COUNTER: 1}")
            ],
            "place": lambda node: [
                s.Place(id_of("item", "hero")(key), context.room_or_nowhere(room), key.source)
                for key, room in values.pairs(node, "place: {ID: ROOM}")
            ],
            "switch": lambda node: [s.Switch(id_of("hero")(node))],
            "lead": lambda node: [s.Lead(id_of("hero")(node))],
            "go": lambda node: [s.Go(id_of("room")(node))],
            "dialogue": lambda node: [s.OpenDialogue(id_of("dialogue")(node))],
            "end": lambda node: [s.End(values.string(node), node.source)],
            "chance": lambda node: [s.Chance(tuple(self._lots(node)))],
        }
        self._forks: dict[str, Callable[[Fields, Node], s.Step]] = {
            "if": self._branch,
            "roll": self._roll,
            "fight": self._fight,
        }
        # A game's own speaker wins over these names, so adding one breaks no game.
        self._unless_a_speaker: dict[str, _StepReader] = {
            "hint": context.hints,
            "heal": lambda node: [s.Heal(values.natural(node))],
            "follow": lambda node: [*map(s.Follow, self._ids(node, "hero"))],
            "stay": lambda node: [*map(s.Stay, self._ids(node, "hero"))],
            "view": lambda node: [s.View(self._room_to_view(node))],
            "settle": lambda node: [self._settle(node)],
            "together": lambda node: [self._together(node)],
            **StagingReader(context).by_name,
            **CountingReader(context, self.script).by_name,
        }

    def script(self, node: Node) -> s.Script:
        steps: list[s.Step] = []
        entries = values.listing(node)
        for before, entry in zip((None, *entries), entries, strict=False):
            if before:
                warn_of_a_comma(before, steps, entry, self._context.report)
            with self._context.report.carrying_on():
                steps += self._steps(entry)
        return tuple(steps)

    def showing(self, node: Node) -> s.Script:
        """A script that may not change the state."""
        steps: list[s.Step] = []
        for entry in values.listing(node):
            if s.only_shows(script := self.script(Listing((entry,), entry.source))):
                steps += script
            else:
                self._context.report.error(
                    entry.source,
                    "only speech and staging can go in a `together` or an ending's `do`, and this "
                    "changes the state; move it to before or after",
                )
        return tuple(steps)

    def field(self, fields: Fields, key: str) -> s.Script:
        with self._context.within(key):
            return fields.get(key, self.script, ())

    def afterwards(self, fields: Fields) -> dict[Result, s.Script]:
        may_settle, self._context.may_settle = self._context.may_settle, False
        scripts = {result: self.field(fields, result) for result in Result}
        self._context.may_settle = may_settle
        return scripts

    def _steps(self, node: Node) -> Iterator[s.Step]:
        match node:
            case Text():
                if text := self._context.prose(node):
                    yield s.Narrate(text)
            case Listing():
                yield from self.script(node)
            case Table() if forks := [e for e in node.entries if fold(e[0].value) in self._forks]:
                (key, value), fields = forks[0], self._context.fields(node)
                step = self._forks[fold(key.value)](fields, value)
                fields.refuse_others(read_elsewhere=(fold(key.value),))
                yield step
            case Table():
                for key, value in node.entries:
                    yield from self._keyed(key, value)

    def _together(self, node: Node) -> s.Together:
        strands = tuple(map(self.showing, values.listing(node)))
        moved: dict[str, s.Script] = {}
        for strand in strands:
            for step in s.every_step(strand):
                if (
                    isinstance(step, Walk | Leap | Move)
                    and moved.setdefault(step.actor, strand) is not strand
                ):
                    message = f"`{step.actor}` is sent to two places at once; say WHO goes to each"
                    self._context.report.warn(step.source, message)
        return s.Together(strands)

    def _branch(self, fields: Fields, condition: Node) -> s.If:
        if is_blank(condition):
            self._context.report.error(condition.source, "`if` needs a condition")
        when = fields.get("if", self._context.condition, ALWAYS)
        return s.If(when, *self._then_and_else(fields, "if", condition))

    def _roll(self, fields: Fields, node: Node) -> s.Roll:
        branches = self._then_and_else(fields, "roll", node)
        pairs = values.pairs(node, "roll: {strength: 12}")
        if len(pairs) != 1:
            raise fault(node.source, "a roll tests one stat, as in `roll: {strength: 12}`")
        return s.Roll(
            self._context.id_of("stat")(pairs[0][0]), values.whole(pairs[0][1]), *branches
        )

    def _then_and_else(self, fields: Fields, key: str, node: Node) -> tuple[s.Script, s.Script]:
        if "then" not in fields:
            self._context.report.error(
                node.source, f"`{key}` needs a `then` under it, in line with the `{key}`"
            )
        return fields.get("then", self.script, ()), fields.get("else", self.script, ())

    def _fight(self, fields: Fields, node: Node) -> s.Fight:
        afterwards, monster = self.afterwards(fields), self._context.id_of("monster")(node)
        fight = s.Fight(self._context.new_id(monster), monster, afterwards)
        self._context.fights[fight.id] = fight
        return fight

    def _room_to_view(self, node: Node) -> str | None:
        is_none = values.name(node) == "none"
        return None if is_none else self._context.id_of("room")(node)

    def _settle(self, node: Node) -> s.EndFight:
        if not self._context.may_settle:
            raise fault(
                node.source,
                "`settle` ends a fight, so it goes in a monster's `talk`, `give` or `use`",
            )
        return s.EndFight(_SETTLED(node))

    def _lots(self, node: Node) -> Iterator[s.Lot]:
        for fields in map(self._context.fields, values.listing(node)):
            lot = s.Lot(
                fields.get("weight", lambda node: values.number(node, least=0), 1),
                self._context.when(fields),
                fields.get("do", self.script, ()),
            )
            fields.refuse_others()
            if lot.weight:
                yield lot

    def _keyed(self, key: Text, value: Node) -> Sequence[s.Step]:
        name = fold(key.value)
        if isinstance(value, Text) and value.cut and is_blank(value):
            raise fault(key.source, cut_short(value))
        if is_blank(value):
            raise fault(
                key.source,
                f"nothing follows `{key.value}`; if it is part of a sentence, "
                "put the sentence in quotes",
            )
        if name in self._reserved:
            return self._reserved[name](value)
        is_a_step_too = name in self._unless_a_speaker
        if (speaker := self._speaker(key)) and (isinstance(value, Text) or not is_a_step_too):
            if is_a_step_too and self._names_something(value):
                self._context.report.warn(
                    key.source,
                    f"this is spoken by your `{speaker}`; to use the step of that name, "
                    f"give `{speaker}` another id",
                )
            return [s.Say(speaker, self._context.prose(value, f"{speaker} says"))]
        if is_a_step_too:
            return self._unless_a_speaker[name](value)
        if name in ("then", "else", *Result):
            owner = "`if` or `roll`" if name in ("then", "else") else "`fight`"
            raise fault(key.source, f"`{name}` belongs to the {owner} above it; remove its dash")
        names = self._context.names
        if names.is_excused(name):
            raise GameError([])
        known = [
            *self._reserved,
            *self._unless_a_speaker,
            *self._forks,
            s.ACTIVE_HERO,
            *names.known(*SPEAKERS),
        ]
        mend = did_you_mean(name, known) or "."
        raise fault(
            key.source,
            f"unknown step or speaker `{key.value}`{mend} If this is narration with a colon in "
            "it, put this line in quotes",
        )

    def _names_something(self, value: Node) -> bool:
        """Whether it reads like what a step takes, and not like a line."""
        typed = values.string(value)
        is_an_id = typed.islower() and self._context.names.find(
            typed, "mark", "item", "room", *SPEAKERS
        )
        return bool(is_an_id) or typed.lower().endswith((".png", ".jpg", ".jpeg", ".tmx"))

    def _speaker(self, key: Text) -> str | None:
        if fold(key.value) == s.ACTIVE_HERO:
            return s.ACTIVE_HERO
        return self._context.names.find(key.value, *SPEAKERS)

    def _ids(self, node: Node, kind: Kind) -> list[str]:
        return [*self._context.ids_of(kind)(node)]
