"""Puts commands and events into the player's language."""

import zlib
from collections.abc import Iterable
from typing import TypeAlias, assert_never

from pointclick.engine import events as e
from pointclick.engine import scope, ways
from pointclick.engine.attempts import is_hands_on
from pointclick.engine.commands import (
    Act,
    Apply,
    Choose,
    CloseView,
    Command,
    LookAround,
    SetGentle,
    SwitchTo,
    Wait,
)
from pointclick.engine.state import State
from pointclick.engine.travel import places
from pointclick.engine.truth import holds
from pointclick.parser.phrasings import first_wording
from pointclick.parser.readings import Misread, WhichOne
from pointclick.performance.cues import Cue, Notice
from pointclick.session.commentary import Commentary
from pointclick.session.language import Language
from pointclick.session.naming import Naming
from pointclick.session.scrapbook import clues, epilogue
from pointclick.story.fighting import Tactic
from pointclick.story.staging import Describe, Seen, Staging
from pointclick.story.steps import Hint, Narrate, Say
from pointclick.story.text import capitalised
from pointclick.story.world import Character, Ending, Hero, Room, Story, Target, Thing

_Wordless: TypeAlias = Staging | Hint | e.Strand | e.Barred | e.Arrived | e.Viewed | e.Changed
_WordedInCue: TypeAlias = Say | e.Chose | e.Described | e.Surveyed | e.Ended


class Narrator:
    def __init__(self, story: Story, language: Language) -> None:
        self._story = story
        self._language = language
        self.naming = Naming(story, language)
        self.commentary = Commentary(story, language)

    def name(self, named: Target | Character | Room, state: State) -> str:
        return self._worded(named.name, state)

    def choices(self, state: State) -> list[str]:
        if state.encounter:
            return [self._language.tactics[tactic] for tactic in Tactic]
        on_offer = scope.choices_on_offer(self._story, state)
        return [self._worded(choice.say, state) for choice in on_offer]

    def ending(self, state: State) -> Ending:
        written = self._story.endings.get(state.ending or "", Ending())
        title = written.title or self._language.message("the_end")
        return Ending(
            self._worded(title, state), self._worded(written.text, state), written.victory
        )

    def sentence(self, command: Command, state: State) -> str:
        """A line that the player could have typed for this command."""
        sentences = self._language.sentences

        def name(target: Target) -> str:
            return self.naming.bare(target.name, state)

        match command:
            case LookAround():
                return sentences["look_around"]
            case CloseView():
                return sentences["close_view"]
            case Wait(None):
                return sentences["wait"]
            case Wait(timer):
                return self._language.fill(
                    sentences["wait_for"], timer=str(timer).replace("_", " ")
                )
            case Act(verb, target, number):
                return self._language.fill(sentences[verb], thing=name(target), number=number)
            case Apply(verb, item, target):
                names = {"item": name(item), "thing": name(target)}
                return self._language.fill(sentences[f"{verb}_item"], **names)
            case SwitchTo(hero):
                return self._language.fill(sentences["switch"], thing=name(hero))
            case Choose(number):
                return str(number)
            case SetGentle(gentle):
                return sentences["gentle_on" if gentle else "gentle_off"]
            case _:
                assert_never(command)

    def bag(self, state: State) -> str:
        items = [self.the(item, state) for item in scope.items_carried(self._story, state)]
        if not items:
            return self._language.message("empty_bag")
        return self._language.message("bag", things=self._language.listed(items))

    def goals(self, state: State) -> list[tuple[str, bool]]:
        """The journal's lines, each with whether it is done."""
        listed = (goal for goal in self._story.goals if holds(goal.when, state))
        return [(self._worded(goal.text, state), holds(goal.done, state)) for goal in listed]

    def journal(self, state: State) -> str:
        lines = [f"[{'x' if done else ' '}] {text}" for text, done in self.goals(state)]
        lines += (f"(?) {each.text}" for each in clues(self._story, state))
        return "\n".join(lines) or self._language.message("no_goals")

    def places(self, state: State) -> str:
        if names := [self.naming.bare(room.name, state) for room in places(self._story, state)]:
            return self._language.message("places", things=self._language.listed(names))
        return self._language.message("no_map")

    def puzzlement(self, reading: Misread | WhichOne, state: State) -> str:
        language = self._language
        if state.ending is not None:
            return language.refusals[e.Reason.GAME_OVER]
        if state.is_choosing:
            return language.refusals[e.Reason.CHOOSE_FIRST]
        if isinstance(reading, Misread):
            return language.troubles[reading.trouble].format(words=reading.words)
        names = [self.the(each, state) for each in reading.candidates]
        if len(set(names)) < len(names):
            numbered = enumerate(names, start=1)
            names = [language.message("numbered", thing=name, number=n) for n, name in numbered]
        return language.message("which_one", things=language.listed(names, language.one_of))

    def account(self, before: State, outcome: e.Outcome, command: Command | None) -> list[Cue]:
        """With what a player who cannot see the picture would miss. No command goes unanswered."""
        cues, state = self.cues(outcome.beats, command), outcome.state
        is_changed = state != before
        if is_changed and before.scene == state.scene:
            known = self._inscriptions(before)
            cues += (_aside(each, state) for each in self._inscriptions(state) if each not in known)
        if command and not any(cue.lines for cue in cues) and not state.is_choosing:
            text = self._language.message("done" if is_changed else "nothing_happens")
            is_seen = is_changed or any(isinstance(each.event, Seen) for each in cues)
            is_seen |= is_hands_on(command, self._story, before)
            cues.append(_aside(text, state) if is_seen else Cue(Notice.TOLD, state, text, (text,)))
        return cues

    def cues(self, beats: Iterable[e.Beat], command: Command | None = None) -> list[Cue]:
        return [self._cue(beat, command) for beat in beats]

    def _cue(self, beat: e.Beat, command: Command | None) -> Cue:
        event, state = beat.event, beat.state
        match event:
            case Say(speaker, words):
                return self._speech(beat, speaker, words)
            case e.Chose(words):
                return self._speech(beat, state.hero, words)
            case e.Described(lines):
                assert state.scene is not None
                told = [self._worded(line, state) for line in lines]
                title = self.name(self._story.rooms[state.scene], state)
                return Cue(event, state, " ".join(told), (title, *told))
            case e.Surveyed():
                return Cue(event, state, lines=self._survey(state))
            case e.Ended():
                ending, cards = self.ending(state), epilogue(self._story, state)
                told = [ending.title, ending.text, *(card.text for card in cards)]
                return Cue(event, state, lines=tuple(filter(None, told)))
            case e.Struck() | e.Hurt() if own := self.commentary.own_words(event, state):
                return Cue(event, state, own[0], own)
        text = self._remark(event, state, command)
        return Cue(event, state, text, (text,) if text else ())

    def _remark(self, event: e.Event, state: State, command: Command | None) -> str:
        story, message = self._story, self._language.message
        match event:
            case Narrate(text) | Describe(text):
                return self._worded(text, state)
            case e.Changed() if isinstance(command, SetGentle):
                return message("gentle_on" if command.gentle else "gentle_off")
            case _ if isinstance(event, e.Adventure):
                return self.commentary.on(event, state)
            case e.Refused():
                return self._refusal(event, state, command)
            case e.Gained(item):
                return message("gained", item=self.the(story.items[item], state))
            case e.Dropped(item):
                return message("dropped", item=self.the(story.items[item], state))
            case e.Handed(item, hero):
                taker = self.the(story.heroes[hero], state)
                return message("handed", item=self.the(story.items[item], state), thing=taker)
            case e.Waited():
                return message("waited")
            case e.Viewed() if isinstance(command, CloseView):
                return message("stepped_back")
            case e.Switched():
                return message("switched", thing=self.name(story.heroes[state.hero], state))
            case _ if isinstance(event, _Wordless | _WordedInCue):
                return ""
            case _:
                assert_never(event)

    def _speech(self, beat: e.Beat, speaker: str, words: str) -> Cue:
        name = scope.speakers_name(speaker, self._story, beat.state)
        text = self._worded(words, beat.state)
        line = self._language.speech.format(speaker=name, text=text)
        return Cue(beat.event, beat.state, text, (line,))

    def _refusal(self, refused: e.Refused, state: State, command: Command | None) -> str:
        thing = self.the(refused.about, state) if refused.about else ""
        item = self.the(command.item, state) if isinstance(command, Apply) else ""
        if refused.reason is not e.Reason.NO_REACTION:
            highest = self._story.counters.get(getattr(refused.about, "sets", ""))
            refusal = self._language.refusals[refused.reason]
            return self._language.fill(refusal, thing=thing, item=item, highest=highest)
        assert isinstance(command, Act | Apply)
        if isinstance(command, Act) and isinstance(dial := command.target, Thing) and dial.sets:
            number, highest = state.counters[dial.sets], self._story.counters[dial.sets]
            text = self._language.message("dial_reads", thing=thing, number=number, highest=highest)
            return capitalised(text)
        replies = self._language.shrugs[f"{command.verb}_item" if item else command.verb]
        pick = zlib.crc32(f"{state.seed} {item} {thing}".encode()) % len(replies)
        return self._language.fill(replies[pick], thing=thing, item=item)

    def _survey(self, state: State) -> tuple[str, ...]:
        language = self._language
        in_sight = scope.in_sight(self._story, state)
        seen = [
            self.the(each, state)
            for each in in_sight
            if not (isinstance(each, Thing) and each.door)
        ]
        exits = [
            language.message(
                "way",
                thing=self.the(thing, state),
                direction=first_wording(language.grammar.directions[door.direction]),
            )
            if door.direction
            else self.the(thing, state)
            for thing, door in ways.doors_here(self._story, state)
        ]
        lists = {"in_sight": seen, "ways": exits}
        told = (language.message(k, things=language.listed(e)) for k, e in lists.items() if e)
        return *self._inscriptions(state), *told

    def _inscriptions(self, state: State) -> list[str]:
        """What is written in the picture, but for labels that only repeat a thing's name."""
        things = scope.things_here(self._story, state)
        names = {"", *(self.name(each, state) for each in things), *(each.key for each in things)}
        written = (" ".join(each.split()) for each in scope.words_in_sight(self._story, state))
        return [self._language.message("written", words=e) for e in written if e not in names]

    def the(self, target: Target, state: State) -> str:
        naming = self.naming.bare if isinstance(target, Hero) else self.naming.the
        return naming(target.name, state)

    def _worded(self, text: str, state: State) -> str:
        return scope.worded(text, self._story, state)


def _aside(text: str, state: State) -> Cue:
    return Cue(Describe(text), state, text, (text,))
