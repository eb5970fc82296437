"""Turns a reply into an action. The engine has settled everything already."""

from collections.abc import Iterable, Iterator, Sequence
from typing import assert_never

from msgspec.structs import replace

from pointclick.engine import events as e
from pointclick.engine.attempts import is_hands_on
from pointclick.engine.commands import Command
from pointclick.engine.state import State
from pointclick.performance import duel, manners
from pointclick.performance.actions import Action, Await, InTurn, Together, after
from pointclick.performance.blocking import make_room
from pointclick.performance.casting import placement_of, set_up
from pointclick.performance.close_ups import change_view
from pointclick.performance.cues import Cue, Notice
from pointclick.performance.directions import directed
from pointclick.performance.effects import Announced, Needed, Quit, Sounded, Told
from pointclick.performance.figure import Role, Who
from pointclick.performance.motions import Gesture
from pointclick.performance.scenes import (
    FADE_SECONDS,
    Close,
    Display,
    Enter,
    Fade,
    Gaze,
    Open,
    Pan,
    Show,
)
from pointclick.performance.speech import Ask, Remark, Speak
from pointclick.performance.tableau import Flight, Line, Tableau
from pointclick.stage.placement import Stance
from pointclick.stage.stage import Stage
from pointclick.story import staging as g
from pointclick.story.layout import centre
from pointclick.story.media import Point
from pointclick.story.steps import Hint, Narrate, Say
from pointclick.story.text import capitalised

_Spoken = Narrate | Say | e.Chose
_Directed = g.Walk | g.Leap | g.Move | g.Pose | g.Burst | g.Aim | g.Shake | g.ShowPicture | g.Fade
"""Any of these makes a script a scene."""

_NEWS = (Notice.TOLD, Notice.HINTED, Notice.FAILED, Notice.DRAWN, Notice.QUIT)
_ZOOM_OUT_SECONDS = 0.5


def cut_to(room: Tableau, is_held_dark: bool = False) -> Action:
    """Through black, while the next room's pictures are read."""
    through = Needed(room), Fade(True, seconds=FADE_SECONDS), Await(), Enter(room)
    return InTurn((*through, Fade(is_held_dark)))


def score(
    cues: Sequence[Cue],
    tableau: Tableau,
    state: State,
    command: Command | None = None,
    reminder: Sequence[Cue] = (),
) -> Action:
    """It ends in that `state`. `reminder` is any question that the cues leave standing."""
    scorer = _Scorer(cues, tableau, state.is_choosing, is_reminded=bool(reminder))
    is_news = command is None and all(cue.event in _NEWS for cue in cues)
    scorer.add([Remark("")])
    if not is_news:
        scorer.open(command)
    for index in range(len(cues)):
        scorer.follow(index)
    for cue in [each for each in reminder if isinstance(each.event, _Spoken)][-1:]:
        scorer.ask_again(cue)
    if not is_news:
        scorer.close(state)
    return InTurn(tuple(scorer.parts))


class _Scorer:
    """Its `tableau` is how things stand after its `parts` so far."""

    def __init__(
        self, cues: Sequence[Cue], tableau: Tableau, asks: bool, is_reminded: bool
    ) -> None:
        self.tableau = tableau
        self.parts: list[Action] = []
        self._cues = cues
        self._forks: list[tuple[Tableau, list[Action], list[Action]]] = []
        self._bound_for: dict[Who, Point | None] = {}
        self._faced: set[Who] = set()
        self._has_turned_away = self._is_passing = False
        self._command: Command | None = None
        told = [n for n, cue in enumerate(cues) if isinstance(cue.event, _Spoken | e.Adventure)]
        self._keeps_its_question = is_reminded and not told
        self._question = told[-1] if told and asks and not is_reminded else None

    def add(self, actions: Iterable[Action]) -> None:
        for action in list(actions):
            self.parts.append(action)
            self.tableau = after(action, self.tableau)

    def open(self, command: Command | None) -> None:
        events = [cue.event for cue in self._cues]
        lines = sum(isinstance(each, _Spoken) for each in events)
        is_scene = lines > 1 or any(isinstance(each, _Directed) for each in events)
        is_a_move = is_hands_on(command, self.tableau.stage.story, self.tableau.state)
        is_a_peek = any(isinstance(each, e.Viewed) for each in events) and not lines
        is_an_antic = any(isinstance(each, g.Animate) and not each.waits for each in events)
        is_slight = is_a_move or is_a_peek or is_an_antic
        self._command = command
        # An ending would take the screen before a passing remark could be read.
        is_the_last = any(isinstance(each, e.Ended) for each in events)
        self._is_passing = is_slight and not (is_scene or is_the_last) and self._question is None
        self.add([Open(is_scene, self._is_passing)])
        if not self._keeps_its_question:
            self.add([Ask(None)])
        self._has_turned_away = self.tableau.state.is_choosing
        self.add(manners.acknowledge(command, self._cues, self.tableau))

    def close(self, state: State) -> None:
        self.add(self._catch_up(Cue(e.Changed(), state)))
        tableau = self.tableau
        if tableau.shot and tableau.shot.closeness > 1:
            self.add([Pan(None, seconds=_ZOOM_OUT_SECONDS)])
        if self._has_turned_away and not tableau.state.is_choosing:
            self.add([Gaze(None)])
        if tableau.foe and not tableau.state.encounter:
            self.add(duel.leave(tableau.foe, tableau))
        is_scene = tableau.is_scene
        self.add([Close()])
        if is_scene:
            self.add([make_room(self.tableau)])
        if tableau.is_dark:
            self.add([Fade(False, seconds=FADE_SECONDS)])

    def ask_again(self, cue: Cue) -> None:
        line = Line(cue.text, manners.speaker_of(cue))
        if line != self.tableau.line:
            if line.speaker:
                self.add(manners.keep_in_shot(line.speaker, self.tableau))
            self.add([Told(line.text, line.speaker), Ask(line)])

    def follow(self, index: int) -> None:
        cue = self._cues[index]
        if isinstance(cue.event, e.Adventure):
            self.add(duel.wind_up(cue.event, self.tableau))
        if sound := manners.sound_of(cue.event, self.tableau.stage.story):
            self.add([Sounded(sound)])
        before = self.tableau
        self.add(self._catch_up(cue))
        if isinstance(cue.event, e.Strand):
            self._fork(cue.event, index)
        else:
            self.add(self._act_out(cue, index, before))

    def _catch_up(self, cue: Cue) -> Iterator[Action]:
        """Brings the picture to the cue's state."""
        tableau, state, stage = self.tableau, cue.state, self.tableau.stage
        if isinstance(cue.event, e.Arrived) or state.room != tableau.state.room:
            placement = placement_of(tableau).valid_in(state)
            if isinstance(cue.event, e.Arrived):
                others = {id: at for id, at in placement.heroes.items() if id != state.hero}
                placement = replace(placement, heroes=others, npcs={})
            self._faced.clear()
            yield cut_to(set_up(stage.story, state, placement), tableau.is_dark)
        elif state.view != tableau.state.view:
            yield from change_view(tableau, state, self._command)
        elif state is not tableau.state:
            dropped = stage.dropped
            if isinstance(cue.event, e.Dropped) and (hero := tableau.hero) and state.room:
                dropped = dropped | {
                    cue.event.item: Stance(state.room, *hero.position, hero.facing)
                }
            yield Show(Stage(stage.story, state, dropped))

    def _fork(self, strand: e.Strand, index: int) -> None:
        """Each strand is scored from where they all begin."""
        if strand is e.Strand.FIRST:
            if not self._forks:
                self._bound_for = dict.fromkeys(_travellers(self._cues[index:], self.tableau))
            self._forks.append((self.tableau, self.parts, []))
            self.parts = []
            return
        ends = self.tableau.figures
        self.tableau, outer, strands = self._forks[-1]
        if strand is e.Strand.NEXT:
            for who in self._bound_for:
                if ends[who].position != self.tableau.figures[who].position:
                    self._bound_for[who] = ends[who].position
            strands.append(InTurn(tuple(self.parts)))
            self.parts = []
        else:
            self.parts = outer
            self._forks.pop()
            self.add([Together(tuple(strands))])

    def _act_out(self, cue: Cue, index: int, before: Tableau) -> Iterator[Action]:
        hero = self.tableau.hero
        match event := cue.event:
            case Narrate() if self._is_passing:
                yield from _remark(cue.text)
            case e.Described() if cue.state.view and self.tableau.stage.layout.file:
                yield from _remark(cue.text)
            case Narrate() | Say() | e.Chose():
                yield from self._speak(cue, index)
            case e.Gained(item):
                sight = before.stage.sight_of(before.stage.story.items[item])
                lay_at = centre(sight.shape.outline) if sight else None
                thrown = before.figures.get(Who(Role.PROP, item))
                flight = Flight(item, thrown.position if thrown else lay_at)
                yield Display(flight, seconds=flight.seconds)
            case e.Described():
                yield Announced(capitalised(cue.lines[0]), cue.text)
            case e.Refused() | e.Barred() | Notice.FAILED:
                if event is Notice.FAILED:
                    yield Sounded("refuse")
                yield from _remark(cue.text)
                if hero:
                    yield Gesture(hero.who, "shrug")
            case e.Handed() | e.Changed() | e.Waited() | Notice.TOLD | Notice.HINTED:
                yield from _remark(cue.text)
            case e.Woke():
                yield from (Fade(False), *duel.follow_through(event, self.tableau))
                yield from self._speak(cue, index)
            case _ if isinstance(event, e.Adventure):
                is_a_roll = isinstance(event, e.Rolled)
                yield from [Told(cue.text, kind="unseen")] if is_a_roll else _remark(cue.text)
                yield from duel.follow_through(event, self.tableau)
            case g.Describe():
                yield Told(cue.text, kind="unseen")
            case _ if isinstance(event, g.Staging):
                if isinstance(event, g.Face | g.Walk) and (actor := self.tableau.find(event.actor)):
                    note = self._faced.add if isinstance(event, g.Face) else self._faced.discard
                    note(actor.who)
                yield from directed(event, self.tableau, self._bound_for if self._forks else {})
            case e.Ended(id) if (ending := before.stage.story.endings.get(id)) and ending.picture:
                yield from directed(g.ShowPicture(ending.picture), self.tableau, {})
            case Notice.QUIT:
                yield Quit()
            case e.Arrived() | e.Switched() | e.Dropped() | e.Ended() | e.Surveyed() | Hint():
                pass
            case e.Viewed() | e.Strand() | Notice.JUMPED | Notice.RELOADED | Notice.DRAWN:
                pass
            case _:
                assert_never(event)

    def _speak(self, cue: Cue, index: int) -> Iterator[Action]:
        tableau, speaker = self.tableau, manners.speaker_of(cue)
        figure = tableau.find(speaker) if speaker else None
        if speaker:
            nearest_first = (
                *reversed(self._cues[max(0, index - 4) : index]),
                *self._cues[index + 1 :][:4],
            )
            others = [*filter(None, map(manners.speaker_of, nearest_first))]
            yield from manners.turn_to_speak(speaker, others, self._faced, tableau)
            for gaze in manners.keep_in_shot(speaker, tableau):
                self._has_turned_away = True
                yield gaze
        is_question = index == self._question
        is_echo = isinstance(cue.event, e.Chose) and not is_question
        if cue.text:
            yield Told(cue.text, speaker, "line")
            yield Speak(
                Line(cue.text, speaker), figure.who if figure else None, is_question, is_echo
            )


def _travellers(cues: Sequence[Cue], tableau: Tableau) -> Iterator[Who]:
    """Whoever goes somewhere in the `together` that these cues begin with."""
    depth = 0
    for event in (cue.event for cue in cues):
        depth += (event is e.Strand.FIRST) - (event is e.Strand.JOINED)
        if not depth:
            return
        if isinstance(event, g.Walk | g.Leap | g.Move) and (figure := tableau.find(event.actor)):
            yield figure.who


def _remark(text: str) -> list[Action]:
    return [Told(text), Remark(text)] if text else []
