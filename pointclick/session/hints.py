"""Hints from any state, each more telling than the last."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from pointclick.analysis.budget import TooHardError
from pointclick.analysis.guide import Leg
from pointclick.analysis.model.deeds import Pick, WorkOut
from pointclick.analysis.rehearsal import Played, Rehearsal
from pointclick.engine import rules
from pointclick.engine.attempts import Attempt, is_hands_on
from pointclick.engine.commands import Act, Apply, Choose, Wait
from pointclick.engine.references import Order, command_for, command_ref
from pointclick.engine.scope import choices_on_offer, worded
from pointclick.engine.state import State
from pointclick.parser.grammar import words_of
from pointclick.parser.phrasings import first_within
from pointclick.session.language import Language
from pointclick.session.memory import LastHint, Memory
from pointclick.session.narrator import Narrator
from pointclick.session.wording import Wording
from pointclick.story.fighting import Tactic
from pointclick.story.steps import Hint
from pointclick.story.world import Story

_MOST_MOVES = 500


class Advises(Protocol):
    def prepare(self, story: Story, seed: int) -> None: ...

    def leg(self, story: Story, state: State, attempts: Sequence[Attempt]) -> Leg | None:
        """None if there is no way on. Raises TooHardError."""


class Advice(Struct, frozen=True):
    """`command` is the exact line to type next, and `given` is what to remember of it."""

    text: str
    command: str | None = None
    given: LastHint | None = None
    puzzle: str | None = None
    """The room of the hands-on puzzle that it is about."""


class Hints:
    """It changes nothing, so any thread may ask."""

    def __init__(self, story: Story, language: Language, adviser: Advises) -> None:
        self._story, self._language, self._adviser = story, language, adviser
        self._narrator, self._message = Narrator(story, language), language.message

    def advice(self, state: State, memory: Memory) -> Advice:
        if state.ending is not None:
            return Advice(self._message("hint_over"))
        try:
            last = memory.hint
            leg = self._resumed(last, state) or self._adviser.leg(
                self._story, state, memory.in_mind
            )
        except TooHardError:
            return Advice(self._message("hint_too_hard"))
        if leg is None:
            return Advice(self._message("hint_stuck"), self._language.sentences["undo"])
        if is_to_leave := _leaves_a_talk(leg, self._story):
            goodbye = self._goodbye(leg.played[0])
            is_on_course = goodbye.outcome.state == leg.played[0].outcome.state
            leg = replace(leg, played=[goodbye, *(leg.played[1:] if is_on_course else [])])
        line = Wording(self._story, self._language).lines(leg.played[0].command, state)[0]
        clues = self._clues(leg, line, is_to_leave)
        topic = leg.aim, leg.room, is_to_leave
        depth = last.depth + 1 if last and (last.aim, last.room, last.is_to_leave) == topic else 0
        puzzle = state.scene if self._is_all_hands_on(leg, state) else None
        # Its every move is a new aim, but it is all one puzzle.
        depth = max(depth, memory.hints_at.get(puzzle or "", 0))
        steps = tuple(
            (_digest(each.state), command_ref(each.command, self._story, each.state.scene))
            for each in leg.played
        )
        given = LastHint(*topic, min(depth, len(clues) - 1), steps)
        return Advice(clues[given.depth], line, given, puzzle)

    def solution(self, state: State, memory: Memory) -> list[Played]:
        """All the moves that are left of the hands-on puzzle in front of the player."""
        played: list[Played] = []
        now = state
        with suppress(TooHardError):
            while now.ending is None and len(played) < _MOST_MOVES:
                leg = self._adviser.leg(self._story, now, memory.in_mind)
                if leg is None or not self._is_all_hands_on(leg, state):
                    break
                played += leg.played
                now = played[-1].outcome.state
        return played

    def _is_all_hands_on(self, leg: Leg, start: State) -> bool:
        return all(
            each.state.scene == start.scene and is_hands_on(each.command, self._story, each.state)
            for each in leg.played
        )

    def _resumed(self, last: LastHint | None, state: State) -> Leg | None:
        """What is left of the last hint's steps, if the player is still on them."""
        digests = [digest for digest, _ in last.steps] if last else []
        if not last or _digest(state) not in digests:
            return None
        rehearsal = Rehearsal(self._story, state)
        for digest, ref in last.steps[len(digests) - 1 - digests[::-1].index(_digest(state)) :]:
            command, now = command_for(ref, self._story), rehearsal.state
            # The game may have been edited since.
            if not command or _digest(now) != digest or rules.objection(self._story, now, command):
                return None
            rehearsal.play(command)
        return Leg(rehearsal.played, last.aim, last.room)

    def _goodbye(self, planned: Played) -> Played:
        """Of the choices that only end the talk, one that says so, or else the planned one."""
        state, ways_out = planned.state, []
        for number, choice in enumerate(choices_on_offer(self._story, state), start=1):
            outcome = rules.perform(self._story, state, Choose(number))
            if outcome.state == replace(state, dialogue=None):
                words = words_of(f"{choice.id} {choice.say}")
                is_polite = first_within(words, self._language.grammar.farewells) is not None
                ways_out.append((is_polite, number, Played(state, Choose(number), outcome)))
        return max(ways_out)[2] if ways_out else planned

    def _clues(self, leg: Leg, line: str, is_to_leave: bool) -> list[str]:
        """Where to look, what matters, in the author's words where there are any, and how."""
        state, command, message = leg.played[0].state, leg.played[0].command, self._message
        if not isinstance(command, Choose):
            how = message("hint_exact", command=line)
            if state.encounter and isinstance(command, Apply):
                foe = self._narrator.the(command.target, state)
                return [message("hint_monster", foe=foe), *self._written(leg), how]
            if state.encounter:
                return [message("hint_outmatched"), how]
            return [self._where(leg), *(self._written(leg) or [self._what_matters(leg)]), how]
        say = self._narrator.choices(state)[command.number - 1]
        if is_to_leave:
            return [message("hint_leave"), message("hint_leave_by", number=line, say=say)]
        how = message("hint_choose", number=line, say=say)
        if state.encounter:
            foe = self._narrator.naming.the(
                self._story.characters[state.encounter.monster].name, state
            )
            tactic = list(Tactic)[command.number - 1]
            return [message(f"hint_{tactic}", foe=foe), *self._written(leg), how]
        return [message("hint_choice"), *self._written(leg), how]

    def _where(self, leg: Leg) -> str:
        story, state = self._story, leg.played[0].state
        if leg.room is None or leg.room == state.room:
            return self._message("hint_here")
        if leg.room in state.visited and not story.plan_around(leg.room):
            return self._message(
                "hint_there", place=self._narrator.naming.bare(story.rooms[leg.room].name, state)
            )
        return self._message("hint_explore")

    def _written(self, leg: Leg) -> list[str]:
        events = (beat.event for each in leg.played for beat in each.outcome.beats)
        hints = (each.text for each in events if isinstance(each, Hint))
        return [worded(text, self._story, leg.played[0].state) for text in dict.fromkeys(hints)]

    def _what_matters(self, leg: Leg) -> str:
        the, state = self._narrator.the, leg.played[0].state
        acts = [each.command for each in leg.played if isinstance(each.command, Act | Apply)]
        aim = command_for(leg.aim, self._story) if isinstance(leg.aim, Order) else None
        if isinstance(leg.aim, Wait):
            return self._message("hint_wait")
        if isinstance(leg.aim, WorkOut):
            inside = (e.command for e in leg.played if e.outcome.state.scene == leg.aim.view)
            aim = next(inside, None)
        match aim if isinstance(aim, Act | Apply) or not acts else acts[-1]:
            case Apply(_, item, target):
                return self._message("hint_pair", item=the(item, state), thing=the(target, state))
            case Act(_, target):
                return self._message("hint_thing", thing=the(target, state))
        return self._message("hint_look")


def _leaves_a_talk(leg: Leg, story: Story) -> bool:
    """At its first step, with nothing gained by that. Only its aim sets a flag that matters."""
    before, command, after = (step := leg.played[0]).state, step.command, step.outcome.state
    if not (before.dialogue and isinstance(command, Choose)):
        return False
    is_the_aim = leg.aim == Pick(
        before.dialogue, choices_on_offer(story, before)[command.number - 1].id
    )
    asides = {field: getattr(after, field) for field in ("spent", "draws", "flags", "counters")}
    return not is_the_aim and after == replace(before, dialogue=None, **asides)


def _digest(state: State) -> str:
    return hashlib.blake2b(
        msgspec.json.encode(state, order="deterministic"), digest_size=6
    ).hexdigest()
