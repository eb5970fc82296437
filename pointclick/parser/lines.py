"""Reads one player's lines, as forgivingly as is safe. A wrong action is worse than none."""

import re
from collections import deque
from functools import cached_property
from itertools import groupby

from msgspec.structs import replace

from pointclick.engine import scope
from pointclick.engine.commands import Choose, Command, SetGentle
from pointclick.engine.references import command_for, command_ref, target_ref
from pointclick.engine.state import State
from pointclick.parser.antecedents import Antecedents, Asked
from pointclick.parser.choosing import choice_named, tactic_named
from pointclick.parser.completion import completions
from pointclick.parser.grammar import (
    DRASTIC_META_COMMANDS,
    NAMED_META_COMMANDS,
    Grammar,
    Words,
    words_of,
)
from pointclick.parser.matcher import Batch, Draft, Match, Matcher
from pointclick.parser.nouns import Nouns
from pointclick.parser.phrasings import first_within, first_wording, is_among
from pointclick.parser.readings import Misread, Reading, Request, Trouble, WhichOne
from pointclick.parser.spelling import Speller
from pointclick.parser.tidying import clauses, tidyings
from pointclick.story.verbs import Verb
from pointclick.story.world import Story

LONGEST_LINE = 500
_LONGEST_META_COMMAND = 3
"""In words, before the name that it takes."""
_NOT_WHOLE = re.compile(r"\s[-−–]\s*\d|\d[.,/]\d|\s[.,]\d")
"""A line's words have lost their signs and points."""


class Parser:
    """It holds the rest of a long line. Whoever plays the commands keeps `antecedents` current."""

    def __init__(self, story: Story, grammar: Grammar) -> None:
        self._story = story
        self._grammar = grammar
        self.antecedents = Antecedents()
        self._rest: deque[Words | Command] = deque()
        self._verb: Words = ()

    @cached_property
    def speller(self) -> Speller:
        return Speller(self._story, self._grammar)

    def offer(self, command: Command, state: State) -> None:
        """A `yes` now means this."""
        offered = command_ref(command, self._story, state.scene)
        self.antecedents = replace(self.antecedents, offered=offered)

    def read(self, line: str, state: State) -> Reading:
        """The line's first command. `read_on` gives any others."""
        asked, offered = self._asked(), command_for(self.antecedents.offered, self._story)
        self.antecedents = replace(self.antecedents, asked=None, offered=None)
        self._rest.clear()
        if len(line) > LONGEST_LINE:
            return Misread(Trouble.TOO_LONG, str(LONGEST_LINE))
        words, matcher = words_of(line), self._matcher(state)
        if not words:
            return Misread(Trouble.UNKNOWN_WORD if line.strip() else Trouble.BLANK, line.strip())
        if offered and any(is_among(each, self._grammar.yes) for each in self._tidy(words)):
            return offered
        if asked and (answer := self._answer(asked, words, matcher.nouns)):
            return self._settle(answer, state)
        if request := self._named_meta_command(line):
            return request
        whole = self._understand(words, state, guessing=False)
        if isinstance(whole, Draft) and whole.verb is Verb.SET and _NOT_WHOLE.search(line):
            whole = replace(whole, number=-1)
        is_one_piece = _NOT_WHOLE.search(line) and any(
            e.sets for e in scope.things_here(self._story, state)
        )
        if isinstance(whole, Misread) and whole.trouble is not Trouble.NEGATED and not is_one_piece:
            first, *others = clauses(line, self._grammar) or [words]
            self._rest, self._verb = deque(others), ()
            return self._clause(first, state)
        return self._settle(whole, state)

    def read_on(self, state: State) -> Reading | None:
        if not self._rest:
            return None
        following = self._rest.popleft()
        return self._clause(following, state) if isinstance(following, tuple) else following

    def completions(self, line: str, state: State) -> list[str]:
        return completions(line, self._story, self._grammar, state)

    def stop(self) -> None:
        self._rest.clear()

    def _clause(self, words: Words, state: State) -> Reading:
        """In `take the cup and the plate`, the plate borrows the verb."""
        found = self._understand(words, state, guessing=True)
        if isinstance(found, Misread) and self._verb:
            borrowed = self._understand(self._verb + words, state, guessing=True)
            found = borrowed if isinstance(borrowed, Draft) else found
        elif isinstance(found, Draft) and found.verb and len(found.slots) == 1:
            self._verb = words_of(first_wording(self._grammar.verbs[found.verb]).partition(" ")[0])
        return self._settle(found, state)

    def _understand(self, words: Words, state: State, guessing: bool) -> Match | Command:
        """Names come before negations, so that a "No Entry" sign can be read."""
        number = re.fullmatch(r"\d{1,9}", " ".join(words))
        if number and not scope.digit_keys(self._story, state):
            return Choose(int(number[0]))
        matcher, tidy = self._matcher(state), self._tidy(words)
        negation = first_within(words, self._grammar.negations)
        if negation and set(negation) <= matcher.nouns.vocabulary():
            negation = None
        matches = [matcher.match(each) for each in tidy]
        found = next((each for each in matches if not isinstance(each, Misread)), None)
        if state.is_choosing and (choice := self._choice(words, state, found)):
            return choice
        if negation and not isinstance(found, Request):
            return Misread(Trouble.NEGATED, " ".join(negation))
        if any(is_among(each, self._grammar.again) for each in tidy):
            last = command_for(self.antecedents.last, self._story)
            return last or Misread(Trouble.NO_IT, " ".join(words))
        if not found and any(is_among(each, self._grammar.yes) for each in tidy):
            return Misread(Trouble.UNASKED)
        if found or not guessing:
            return found or matches[0]
        return self._respelt(words, matcher) or self._complaint(tidy, matches)

    def _choice(self, words: Words, state: State, found: Match | None) -> Choose | None:
        """A choice's exact words beat a meta-command, and a meta-command beats a loose match."""
        story = self._story
        says = [
            scope.worded(each.say, story, state) for each in scope.choices_on_offer(story, state)
        ]
        if state.encounter:
            is_exact = isinstance(found, Request | SetGentle)
            number = None if is_exact else tactic_named(words, self._grammar)
        elif isinstance(found, Request | SetGentle) and words not in map(words_of, says):
            number = None
        else:
            number = choice_named(words, says, self._grammar)
        return Choose(number) if number else None

    def _respelt(self, words: Words, matcher: Matcher) -> Match | None:
        """Only if the likeliest respellings that make sense all make the same sense."""
        respellings = self.speller.respellings(words, matcher.nouns.vocabulary())
        for _, equals in groupby(respellings, key=lambda each: each[0]):
            senses = [sense for _, each in equals if (sense := self._sense(each, matcher))]
            if senses:
                return senses[0] if all(each == senses[0] for each in senses) else None
        return None

    def _sense(self, guess: Words, matcher: Matcher) -> Match | None:
        matches = map(matcher.match, self._tidy(guess))
        found = next((each for each in matches if not isinstance(each, Misread)), None)
        is_drastic = isinstance(found, Request) and found.kind in DRASTIC_META_COMMANDS
        return None if is_drastic or first_within(guess, self._grammar.negations) else found

    def _complaint(self, tidy: list[Words], matches: list[Match]) -> Match:
        """About the tidiest form of the line, naming a word that is the trouble."""
        words, complaint = min(zip(tidy, matches, strict=True), key=lambda each: len(each[0]))
        unknown = next((word for word in words if not self.speller.is_known(word)), None)
        vague = (Trouble.UNKNOWN_WORD, Trouble.INCOMPLETE)
        if isinstance(complaint, Misread) and complaint.trouble in vague and unknown:
            return Misread(Trouble.UNKNOWN_WORD, unknown)
        if isinstance(complaint, Misread) and complaint.trouble is Trouble.UNKNOWN_WORD:
            return Misread(Trouble.MUDDLED, " ".join(words))
        return complaint

    def _named_meta_command(self, line: str) -> Request | None:
        for length in range(_LONGEST_META_COMMAND, 0, -1):
            parts = line.split(maxsplit=length)
            for meta_command in NAMED_META_COMMANDS:
                said = words_of(" ".join(parts[:length]))
                if len(said) >= length and is_among(
                    said, self._grammar.meta_commands[meta_command]
                ):
                    return Request(meta_command, "".join(parts[length:]).strip())
        return None

    def _asked(self) -> Draft | None:
        if (asked := self.antecedents.asked) is None:
            return None
        slots = {
            slot: [*filter(None, (each.found_in(self._story) for each in refs))]
            for slot, refs in asked.slots.items()
        }
        draft = Draft(asked.verb, slots, asked.number)
        return draft if draft.open_slot and all(slots.values()) else None

    def _answer(self, asked: Draft, words: Words, nouns: Nouns) -> Draft | None:
        slot = asked.open_slot
        assert slot is not None
        candidates = asked.slots[slot]
        padding = (*self._grammar.one, *self._grammar.articles)
        words = min(self._tidy(words), key=len)
        words = tuple(word for word in words if not is_among((word,), padding)) or words
        by_place = [
            candidate
            for place, candidate in enumerate(candidates)
            if is_among(words, (str(place + 1), *self._grammar.ordinals[place : place + 1]))
        ]
        found = by_place or nouns.among(words, candidates)
        return replace(asked, slots={**asked.slots, slot: found}) if found else None

    def _settle(self, found: Match | Command, state: State) -> Reading:
        if isinstance(found, Batch):
            self._rest.extendleft(reversed(found.commands[1:]))
            return found.commands[0]
        if not isinstance(found, Draft):
            return found
        if slot := found.open_slot:
            slots = {
                slot: [target_ref(each, self._story, state.scene) for each in targets]
                for slot, targets in found.slots.items()
            }
            self.antecedents = replace(
                self.antecedents, asked=Asked(found.verb, slots, found.number)
            )
            return WhichOne(tuple(found.slots[slot]))
        return found.command()

    def _tidy(self, words: Words) -> list[Words]:
        return list(tidyings(words, self._grammar))

    def _matcher(self, state: State) -> Matcher:
        it = self.antecedents.it.found_in(self._story) if self.antecedents.it else None
        return Matcher(self._story, self._grammar, state, it)
