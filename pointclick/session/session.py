"""One player's game. Every front end plays through this."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec.structs import replace

from pointclick.engine import events as e
from pointclick.engine import rules
from pointclick.engine.areas import with_areas
from pointclick.engine.attempts import is_hands_on
from pointclick.engine.commands import CloseView, Command, LookAround
from pointclick.engine.references import CommandRef, command_for, command_ref
from pointclick.engine.state import initial_state
from pointclick.engine.travel import journey
from pointclick.loading.game import load_game
from pointclick.parser.grammar import MetaCommand
from pointclick.parser.lines import Parser
from pointclick.parser.readings import Misread, Reading, Request, Travel, WhichOne
from pointclick.performance.actions import Action, InTurn, after
from pointclick.performance.casting import placement_of, set_up
from pointclick.performance.cues import Cue, Notice
from pointclick.performance.scenes import Enter
from pointclick.performance.score import cut_to, score
from pointclick.performance.speech import Ask, Remark
from pointclick.performance.tableau import Tableau
from pointclick.session import play_log
from pointclick.session.demonstration import demonstrated
from pointclick.session.files import SaveError
from pointclick.session.hint_jobs import HintJobs
from pointclick.session.keeper import KeeperError, SaveKeeper
from pointclick.session.language import Language, load_language
from pointclick.session.memory import Memory
from pointclick.session.meta_commands import answer
from pointclick.session.narrator import Narrator
from pointclick.session.question import Quote, asked_again, question_after
from pointclick.session.replies import Reply
from pointclick.session.saves import Saves, Snapshot
from pointclick.session.scrapbook import JournalEntry, scrapbook
from pointclick.session.stopwatch import Stopwatch
from pointclick.stage.placement import Placement
from pointclick.story.problems import GameError
from pointclick.story.staging import Describe, Seen
from pointclick.story.steps import Narrate, Say, Script, Showing
from pointclick.story.world import Story

if TYPE_CHECKING:
    from pointclick.analysis.rehearsal import Played
    from pointclick.session.assistant import Assistant
    from pointclick.session.hints import Advice

UNDO_STEPS = 1000


class Session:
    def __init__(self, story: Story, language: Language, saves: Saves, seed: int) -> None:
        self.language = language
        self.keeper = SaveKeeper(saves, story.id)
        # A front end may replace these.
        self.on_language: Callable[[str], object] = lambda _: None
        self.story_in: Callable[[str], Story] = lambda code: load_game(story.folder, lang=code)
        self.on_reply: Callable[[Reply], object] = lambda _: None
        self.has_keys = True
        self.assistant: Assistant | None = None
        self.hint_jobs = HintJobs()
        self._memory = Memory()
        self.parser = Parser(story, language.grammar)
        self._adopt(with_areas(story, seed))
        self.state = initial_state(self.story, seed)
        self._entrance: Action = InTurn()
        self._last_scene: tuple[Snapshot, CommandRef] | None = None
        self._question: tuple[Quote, ...] = ()
        self.latest = Reply()
        self.seed = seed
        self.history: deque[Snapshot] = deque(maxlen=UNDO_STEPS)
        self._begun = False

    @cached_property
    def tableau(self) -> Tableau:
        """The stage as the last reply left it, or as the player has walked about it since."""
        return set_up(self.story, self.state, Placement())

    @property
    def memory(self) -> Memory:
        return replace(self._memory, antecedents=self.parser.antecedents)

    @memory.setter
    def memory(self, memory: Memory) -> None:
        self._memory, self.parser.antecedents = memory, memory.antecedents

    def prepare_hints(self) -> None:
        self.hint_jobs.prepare(self.story, self.seed)

    def advice(self) -> "Callable[[], Advice]":
        return self.hint_jobs.advice(self.story, self.language, self.state, self.memory)

    def advise(self, advice: "Advice") -> Reply:
        self.memory = self.memory.hinted(advice.given, advice.puzzle)
        cue = self._notice(Notice.HINTED, advice.text)
        if advice.puzzle and self.may_solve:
            cue = replace(cue, lines=(*cue.lines, self.language.message("hint_offer")))
        return self._reply(cue, hint=advice.command)

    @property
    def may_solve(self) -> bool:
        return self._memory.may_solve(self.state)

    def solution(self) -> "Callable[[], list[Played]]":
        return self.hint_jobs.solution(self.story, self.language, self.state, self.memory)

    def solve(self, played: "list[Played]") -> Reply:
        """It is one step to undo."""
        if not played:
            return self.say(Notice.FAILED, "not_solved_yet")
        self.memory = replace(self.memory, hints_at={})
        outcome = demonstrated([each.outcome for each in played])
        return self._accept(outcome, None, self._message(Notice.TOLD, "solved_for_you"))

    @property
    def placement(self) -> Placement:
        return placement_of(self.tableau).valid_in(self.state)

    @property
    def snapshot(self) -> Snapshot:
        keeper = self.keeper
        return Snapshot(
            self.state, self.placement, self._question, keeper.playthrough, keeper.moves
        )

    def begin(self) -> Reply:
        """Starts a new game, once any other is safe. Raises GameError if its opening never ends."""
        if failures := self.autosave():
            return self._reply(*failures)
        if (story := with_areas(self.story, self.seed)) is not self.story:
            self._adopt(story)
        outcome = rules.begin(self.story, self.seed)
        self._remember(self.snapshot)
        jump = self._jump(Snapshot(initial_state(self.story, self.seed), Placement()).forked())
        self.state, self._question = outcome.state, question_after(outcome, self.story)
        self.memory, self._last_scene = Memory(), None
        self.keeper.stopwatch, self.keeper.has_progress = Stopwatch(), False
        return self._reply(jump, *self._cues(outcome, None))

    def take_up(self, snapshot: Snapshot) -> None:
        """Carries on a game from where another session left it, with nothing said."""
        self.tableau = self._adopt_snapshot(
            self._fitted(now := self._in_a_playthrough(snapshot), self.story)
        )
        self.keeper.adopt(now)

    def recall(self, snapshot: Snapshot) -> None:
        """One more step to undo, from before the game was taken up."""
        self.history.appendleft(self._in_a_playthrough(snapshot))

    def _in_a_playthrough(self, snapshot: Snapshot) -> Snapshot:
        """Format 1 did not tell them apart."""
        own = replace(snapshot, playthrough=self.keeper.playthrough, moves=1)
        return snapshot if snapshot.playthrough else own

    def scrapbook(self) -> list[JournalEntry]:
        return scrapbook(self.story, self.state, self.keeper.saves, self.language)

    def tell(self, notice: Notice, text: str) -> Reply:
        return self._reply(self._notice(notice, text))

    def say(self, notice: Notice, key: str, **blanks: object) -> Reply:
        """One of the language's messages."""
        return self._reply(self._message(notice, key, **blanks))

    def remind(self) -> Reply:
        """Of any question that stands."""
        return self._reply()

    def submit(self, reading: Reading) -> Reply:
        play_log.note_reading(reading)
        if isinstance(reading, Misread | WhichOne):
            notice = Notice.FAILED if isinstance(reading, Misread) else Notice.TOLD
            return self.tell(notice, self.narrator.puzzlement(reading, self.state))
        try:
            match reading:
                case Request():
                    return answer(reading, self)
                case Travel(room):
                    return self._travel(room)
            return self._perform(reading)
        except KeeperError as error:
            return self.tell(Notice.FAILED, "\n".join(error.args))
        except GameError as error:
            return self.say(Notice.FAILED, "game_fault", why=error)

    def reload(self, story: Story) -> Reply:
        """Plays on in an edited story."""
        fitted = self._fitted(self.snapshot, story)
        self.state = fitted.state
        self._entrance = InTurn(
            (Ask(None), Enter(set_up(self.story, self.state, fitted.placement)))
        )
        return self._reply(Cue(Notice.RELOADED, self.state))

    def replay(self) -> Reply:
        """For an author: the last command that ran a script, or else the opening, once more."""
        if self._last_scene is None:
            return self.begin()
        snapshot, ref = self._last_scene
        self._remember(self.snapshot)
        self._resume(snapshot, "")
        return self.submit(command) if (command := command_for(ref, self.story)) else self.latest

    def intervene(self, script: Script) -> Reply:
        """Runs a developer's script. Raises GameError if it never ends."""
        play_log.note_script(script)
        return self._accept(rules.intervene(self.story, self.state, script), None)

    def autosave(self) -> tuple[Cue, ...]:
        """Keeps any progress, or the moment before an ending. Returns a cue if that newly fails."""
        is_finished = self.state.ending is not None
        last = self.history[-1] if is_finished and self.history else self.snapshot
        try:
            self.keeper.autosave(last, self.language, is_finished)
        except KeeperError as error:
            return (self._notice(Notice.FAILED, str(error)),)
        return ()

    def rescue(self) -> Reply:
        """Call it while handling an unexpected error: it logs that, and saves the game."""
        log = play_log.note_error()
        name = self.language.message("rescue_save")
        saved = self.submit(Request(MetaCommand.SAVE, name)).cues if self._begun else ()
        return self._reply(self._message(Notice.FAILED, "mishap", log=log), *saved)

    def _adopt(self, story: Story) -> None:
        self.story = story
        self.narrator = Narrator(story, self.language)
        memory, self.parser = self.memory, Parser(story, self.language.grammar)
        self.memory = memory

    def _fitted(self, snapshot: Snapshot, story: Story) -> Snapshot:
        story, snapshot = snapshot.fitted_to(story)
        if story is not self.story:
            self._adopt(story)
        return snapshot

    def _perform(self, command: Command) -> Reply:
        return self._accept(rules.perform(self.story, self.state, command), command)

    def _travel(self, room: str) -> Reply:
        if rules.objection(self.story, self.state, LookAround()) or room == self.state.room:
            return self._perform(CloseView() if self.state.view else LookAround())
        if outcome := journey(self.story, self.state, room):
            return self._accept(outcome, None)
        return self.say(Notice.FAILED, "no_journey")

    def _accept(self, outcome: e.Outcome, command: Command | None, *preface: Cue) -> Reply:
        before = self.state
        ref = command_ref(command, self.story, before.scene) if command else None
        self.memory = self.memory.after(ref, before, outcome.state)
        if ref and any(isinstance(beat.event, Showing) for beat in outcome.beats):
            self._last_scene = self.snapshot, ref
        changed = outcome.state != before
        if changed:
            self._remember(self.snapshot)
            self.keeper.note_move()
        is_same_talk = outcome.state.dialogue == before.dialogue
        self._question = question_after(outcome, self.story) or self._question * is_same_talk
        self.state = outcome.state
        cues = [*preface, *self._cues(outcome, command)]
        if before.scene == self.state.scene and changed:
            known = self.narrator.inscriptions(before)
            cues += (
                self._aside(e) for e in self.narrator.inscriptions(self.state) if e not in known
            )
        if command and not any(cue.lines for cue in cues) and not self.state.is_choosing:
            cue = self._message(Notice.TOLD, "done" if changed else "nothing_happens")
            is_seen = changed or any(isinstance(each.event, Seen) for each in cues)
            is_seen |= is_hands_on(command, self.story, before)
            cues.append(self._aside(cue.text) if is_seen else cue)
        reply = self._staged(Reply(tuple(cues), command=command))
        # Only now is it known where the scene leaves everyone standing.
        if self.state.ending and changed and self.story.scrapbook:
            # A disk that is full is told of by the autosave.
            with suppress(SaveError):
                self.keeper.saves.note_ending(self.state.ending)
        has_moved_on = (self.state.room, self.state.ending) != (before.room, before.ending)
        if has_moved_on and (failures := self.autosave()):
            scene = InTurn((reply.scene, score(failures, self.tableau, self.state)))
            reply = replace(reply, cues=reply.cues + failures, scene=scene)
        return self._handed_on(reply)

    def undo(self) -> Reply:
        if not self.history:
            return self.say(Notice.FAILED, "nothing_to_undo")
        self.keeper.turn_back(self.history[-1], self.snapshot, self.language)
        return self._resume(self.history.pop(), self.language.message("undone"))

    def load(self, name: str) -> Reply:
        playing, save = self.snapshot, self.keeper.find(name, self.language)
        snapshot = self.keeper.take_up(save, playing, self.language)
        self._remember(playing)
        return self._resume(snapshot, self.language.message("loaded", name=name))

    def quit(self) -> Reply:
        return self._reply(*self.autosave(), self._message(Notice.QUIT, "goodbye"))

    def change_language(self, code: str) -> Reply:
        story = self.story_in(code)
        self.language = load_language(code, story.folder)
        self.on_language(code)
        cues = self.reload(story).cues
        return self._reply(
            *cues, self._message(Notice.TOLD, "language_set", name=self.language.name)
        )

    def _resume(self, snapshot: Snapshot, text: str) -> Reply:
        snapshot = self._fitted(snapshot, self.story)
        outcome = rules.recap(self.story, snapshot.state)
        jump = self._jump(replace(snapshot, state=outcome.state))
        return self._reply(jump, self._notice(Notice.TOLD, text), *self._cues(outcome, None))

    def _jump(self, snapshot: Snapshot) -> Cue:
        self._entrance = InTurn((Ask(None), Remark(""), cut_to(self._adopt_snapshot(snapshot))))
        return Cue(Notice.JUMPED, self.state)

    def _adopt_snapshot(self, snapshot: Snapshot) -> Tableau:
        """Returns its stage."""
        self.state = snapshot.state
        self._question = snapshot.question
        self.keeper.playthrough, self.keeper.moves = snapshot.playthrough, snapshot.moves
        self._begun = True
        self.memory = self.memory.after(None, self.state, self.state)
        return set_up(self.story, self.state, snapshot.placement.valid_in(self.state))

    def _remember(self, snapshot: Snapshot) -> None:
        if self._begun:
            self.history.append(snapshot)

    def _cues(self, outcome: e.Outcome, command: Command | None) -> list[Cue]:
        return [self.narrator.cue(beat, command) for beat in outcome.beats]

    def _message(self, notice: Notice, key: str, **blanks: object) -> Cue:
        return self._notice(notice, self.language.message(key, **blanks))

    def _notice(self, notice: Notice, text: str) -> Cue:
        return Cue(notice, self.state, text, tuple(text.split("\n")))

    def _aside(self, text: str) -> Cue:
        """For a player who cannot see the picture."""
        return Cue(Describe(text), self.state, text, (text,))

    def _reply(self, *cues: Cue, hint: str | None = None) -> Reply:
        return self._handed_on(self._staged(Reply(cues, hint)))

    def _staged(self, reply: Reply) -> Reply:
        """With any question that still stands, and the scene that acts it all out."""
        events = (cue.event for cue in reply.cues)
        is_shown = any(isinstance(each, Narrate | Say | e.Adventure | e.Ended) for each in events)
        again = (
            [] if is_shown or reply.quits else asked_again(self._question, self.state, self.story)
        )
        reminder = tuple(self.narrator.cue(e.Beat(each, self.state), None) for each in again)
        entrance, self._entrance = self._entrance, InTurn()
        start = after(entrance, self.tableau)
        scene = score(reply.cues, start, self.state, reply.command, reminder)
        self.tableau = after(scene, start)
        return replace(reply, reminder=reminder, scene=InTurn((entrance, scene)))

    def _handed_on(self, reply: Reply) -> Reply:
        self.latest = reply
        self.keeper.stopwatch.lap()
        play_log.note_reply(reply)
        self.on_reply(reply)
        return reply
