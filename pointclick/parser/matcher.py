"""Matches tidy words against the grammar and what is in reach. It remembers nothing."""

from collections.abc import Iterator
from functools import cache
from typing import TypeAlias

from msgspec import Struct

from pointclick.engine import clicks, scope, ways
from pointclick.engine.commands import (
    Act,
    Apply,
    CloseView,
    Command,
    LookAround,
    SetGentle,
    SwitchTo,
    Wait,
)
from pointclick.engine.state import State
from pointclick.parser.grammar import Grammar, Words, words_of
from pointclick.parser.nouns import Nouns
from pointclick.parser.phrasings import ANY, ITEM, NUMBER, SLOTS, THING, fits, is_among, spelt_out
from pointclick.parser.readings import Misread, Request, Travel, Trouble
from pointclick.story.verbs import Verb
from pointclick.story.world import Hero, Item, Story, Target, Thing


class Draft(Struct, frozen=True):
    """A command whose slots may each still mean several things. No verb means `switch to`."""

    verb: Verb | None
    slots: dict[str, list[Target]]
    number: int = 0

    @property
    def open_slot(self) -> str | None:
        return next((slot for slot, found in self.slots.items() if len(found) > 1), None)

    def command(self) -> Command:
        target, item = self.slots[THING][0], self.slots.get(ITEM, [None])[0]
        if self.verb is None:
            assert isinstance(target, Hero)
            return SwitchTo(target)
        if isinstance(item, Item | Thing):
            return Apply(Verb.GIVE if self.verb is Verb.GIVE else Verb.USE, item, target)
        return Act(self.verb, target, self.number)


class Batch(Struct, frozen=True):
    """What `take all` comes to, or the digits of a code."""

    commands: tuple[Command, ...]


Match: TypeAlias = (
    Draft | Batch | LookAround | CloseView | Wait | SetGentle | Request | Travel | Misread
)


class Matcher:
    def __init__(self, story: Story, grammar: Grammar, state: State, it: Target | None) -> None:
        self._story, self._grammar, self._state = story, grammar, state
        self.nouns = Nouns(story, state, grammar, it)
        self._phrasings = _ranked((*grammar.verbs.items(), (None, grammar.switch)))

    def match(self, words: Words) -> Match:
        if fixed := self._fixed_phrase(words):
            return fixed
        if self._state.view and (in_view := self._in_view(words)):
            return in_view
        if (doors := self.nouns.way(words)) is not None:
            return Draft(Verb.GO, {THING: doors}) if doors else Misread(Trouble.NO_WAY)
        attempts = list(self._attempts(words))
        if found := [each for each in attempts if not isinstance(each, Misread)]:
            return min(found, key=lambda each: isinstance(each, Draft) and bool(each.open_slot))
        if self._state.view and self._closes_the_view(words):
            return CloseView()
        if is_among(words, self._grammar.wait):
            return Wait(self._timer_named(words))
        if is_among(words, self._grammar.search_around):
            return self._search_around()
        for slots in (s for parts in spelt_out(self._grammar.travel) for s in fits(parts, words)):
            if room := self.nouns.place(slots[THING]):
                return Travel(room)
        return self._trouble(words, [each for each in attempts if isinstance(each, Misread)])

    def _fixed_phrase(self, words: Words) -> Match | None:
        grammar = self._grammar
        for meta_command, phrases in grammar.meta_commands.items():
            if is_among(words, phrases):
                return Request(meta_command)
        if is_among(words, grammar.gentle_on + grammar.gentle_off):
            return SetGentle(is_among(words, grammar.gentle_on))
        return LookAround() if is_among(words, grammar.look_around) else None

    def _in_view(self, words: Words) -> CloseView | Batch | None:
        grammar, keys = self._grammar, scope.digit_keys(self._story, self._state)
        goes = (
            slots for parts in spelt_out(grammar.verbs[Verb.GO]) for slots in fits(parts, words)
        )
        if any(is_among(each, grammar.back) for each in (words, *(s[THING] for s in goes if s))):
            return CloseView()
        for slots in (each for parts in spelt_out(grammar.keying) for each in fits(parts, words)):
            if {*(digits := "".join(slots[NUMBER]))} <= keys.keys():
                return Batch(tuple(clicks.main_command(keys[each]) for each in digits))
        is_closing = words in spelt_out(grammar.close_view) and not self.nouns.way(words)
        return CloseView() if is_closing else None

    def _timer_named(self, words: Words) -> str | None:
        ids = sorted((each.id for each in self._story.timers), key=len, reverse=True)
        return next((id for id in ids if words[1:][-len(words_of(id)) :] == words_of(id)), None)

    def _closes_the_view(self, words: Words) -> bool:
        ways_to_say = spelt_out(self._grammar.close_view)
        named = (slots[THING] for parts in ways_to_say for slots in fits(parts, words) if slots)
        return any(map(self.nouns.is_the_view, named))

    def _search_around(self) -> Match:
        in_sight = scope.in_sight(self._story, self._state)
        searchable = [each for each in in_sight if Verb.SEARCH in scope.verbs_of(each)]
        return Draft(Verb.SEARCH, {THING: searchable}) if searchable else LookAround()

    def _trouble(self, words: Words, absences: list[Misread]) -> Misread:
        said = " ".join(words)
        if self._is_unfinished(words):
            return Misread(Trouble.INCOMPLETE, said)
        if absences:
            return absences[0]
        if self.nouns.among(words, scope.in_reach(self._story, self._state)):
            return Misread(Trouble.NO_VERB, said)
        if any(parts[0] == words[0] for _, parts in self._phrasings):
            return Misread(Trouble.INCOMPLETE, said)
        return Misread(Trouble.UNKNOWN_WORD, words[0])

    def _is_unfinished(self, words: Words) -> bool:
        """`talk to`, `give bread` or `use key on`: a phrasing that stops before its last slot."""
        bag = scope.items_carried(self._story, self._state)
        return any(
            slots.keys() <= {ITEM} and all(self.nouns.among(each, bag) for each in slots.values())
            for _, parts in self._phrasings
            if parts[-1] == THING and parts[-2:-1] != (ANY,)
            for slots in fits(parts[:-1], words)
        )

    def _attempts(self, words: Words) -> Iterator[Draft | Batch | Misread]:
        openings = (*words[:1], *SLOTS)
        for verb, parts in [each for each in self._phrasings if each[1][0] in openings]:
            if verb is Verb.GIVE and parts[1:2] == (ITEM,):
                yield from self._offers(parts[:2], words)
            for slots in fits(parts, words):
                number = self.nouns.number(slots.pop(NUMBER)) if NUMBER in slots else 0
                if number is None:
                    continue
                found = {slot: self._find(verb, slot, each) for slot, each in slots.items()}
                if verb is Verb.GO and len(parts) > 2 and THING in slots:
                    # `go to the exit` means the door of that name, and `go out` the direction.
                    named = self.nouns.doors_named(slots[THING])
                    is_direction = self.nouns.way(slots[THING]) is not None
                    found[THING] = named if named and is_direction else found[THING]
                missing = next((slot for slot in slots if not found[slot]), None)
                if missing is None:
                    yield Draft(verb, _apart(found), number)
                elif verb in (Verb.TAKE, Verb.DROP) and is_among(
                    slots[THING], self._grammar.everything
                ):
                    yield self._everything(verb)
                else:
                    yield self._absence(verb, missing, slots[missing])

    def _offers(self, parts: Words, words: Words) -> Iterator[Draft]:
        """In a fight, there is only the monster to give something to."""
        foe = scope.foe(self._story, self._state)
        bag = scope.items_carried(self._story, self._state)
        for slots in fits(parts, words):
            if foe and (items := self.nouns.among(slots[ITEM], bag)):
                yield Draft(Verb.GIVE, {ITEM: items, THING: [foe]})

    def _everything(self, verb: Verb) -> Batch | Misread:
        items = (scope.items_here if verb is Verb.TAKE else scope.items_carried)(
            self._story, self._state
        )
        acts = tuple(Act(verb, each) for each in items)
        return Batch(acts) if acts else Misread(Trouble.NOTHING_THERE)

    def _find(self, verb: Verb | None, slot: str, words: Words) -> list[Target]:
        story, state, nouns = self._story, self._state, self.nouns
        bag = scope.items_carried(story, state)
        if verb is None:
            on_stage = [hero for hero in story.heroes.values() if state.heroes[hero.id].room]
            return nouns.among(words, on_stage)
        if slot == ITEM:
            tools = [e for e in scope.things_here(story, state) if e.is_tool and verb is Verb.USE]
            at_hand = nouns.among(words, [*bag, *tools])
            return at_hand or nouns.among(words, scope.items_here(story, state))[:1]
        likely: list[Target] = []
        if verb is Verb.DROP:
            likely = nouns.among(words, bag)
        elif verb is Verb.GO:
            if (way := nouns.way(words)) is not None:
                return way
            doors = [thing for thing, _ in ways.doors_here(story, state)]
            likely = nouns.among(words, doors) or nouns.doors_to(words) or self._doors_of(words)
        found = likely or nouns.among(words, scope.in_reach(story, state)) or nouns.way(words) or []
        if verb is Verb.TALK:
            return [each for each in found if Verb.TALK in scope.verbs_of(each)] or found
        if verb is Verb.SET:
            return [each for each in found if isinstance(each, Thing) and each.sets] or found
        if verb is Verb.TAKE:
            return [each for each in found if not scope.is_carried(each, state)] or found
        return found

    def _doors_of(self, words: Words) -> list[Target]:
        """To go into the house is to take the door to the room that is named after it."""
        places = self.nouns.among(words, scope.things_here(self._story, self._state))
        places = [each for each in places if Verb.GO not in scope.verbs_of(each)]
        return [door for each in places for door in self.nouns.doors_to(words_of(each.id))]

    def _absence(self, verb: Verb | None, slot: str, words: Words) -> Misread:
        said = " ".join(word for word in words if not is_among((word,), self._grammar.articles))
        if is_among(words, self._grammar.it):
            return Misread(Trouble.NO_IT, said)
        if verb is None:
            return Misread(Trouble.NO_SUCH_HERO, said)
        if verb is Verb.GO and self.nouns.way(words) is not None:
            return Misread(Trouble.NO_WAY)
        return Misread(Trouble.NOT_IN_BAG if slot == ITEM else Trouble.NOT_SEEN, said)


def _apart(slots: dict[str, list[Target]]) -> dict[str, list[Target]]:
    """In `use shed key on shed`, the second word is not the key again."""
    items = slots.get(ITEM, [])
    others = [each for each in slots[THING] if [each] != items]
    return {**slots, THING: others or slots[THING]}


@cache
def _ranked(lists: tuple[tuple[Verb | None, Words], ...]) -> list[tuple[Verb | None, Words]]:
    """The phrasing with more fixed words is the better guess: `look at X` before `look X`."""
    phrasings = [(verb, parts) for verb, each in lists for parts in spelt_out(each)]
    return sorted(phrasings, key=lambda entry: -sum(part not in SLOTS for part in entry[1]))
