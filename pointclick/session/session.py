"""One player's game. Every front end plays through this."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from pointclick.engine import events as e
from pointclick.engine import rules
from pointclick.engine.areas import with_areas
from pointclick.engine.commands import CloseView, Command, LookAround
from pointclick.engine.references import CommandRef, command_for, command_ref
from pointclick.engine.state import State, initial_state
from pointclick.engine.travel import journey
from pointclick.parser.grammar import MetaCommand
from pointclick.parser.lines import Parser
from pointclick.parser.readings import Misread, Reading, Request, Travel, WhichOne
from pointclick.performance.actions import InTurn
from pointclick.performance.casting import placement_of, set_up
from pointclick.performance.cues import Cue, Notice
from pointclick.performance.tableau import Tableau
from pointclick.session import play_log
from pointclick.session.files import SaveError
from pointclick.session.host import Host
from pointclick.session.keeper import KeeperError, SaveKeeper
from pointclick.session.language import Language, load_language
from pointclick.session.memory import Memory
from pointclick.session.meta_commands import answer
from pointclick.session.narrator import Narrator
from pointclick.session.question import Quote, asked_again, question_after
from pointclick.session.replies import Reply
from pointclick.session.saves import Saves, Snapshot
from pointclick.session.scrapbook import JournalEntry, scrapbook
from pointclick.session.stagehand import Stagehand
from pointclick.session.stopwatch import Stopwatch
from pointclick.stage.placement import Placement
from pointclick.story.problems import GameError
from pointclick.story.steps import Narrate, Say, Script, Showing
from pointclick.story.world import Story

UNDO_STEPS = 1000


class Session:
    """Its `story` has the generated areas of its `seed`. A front end may set `on_reply`."""

    def __init__(
        self, story: Story, language: Language, saves: Saves, seed: int, host: Host
    ) -> None:
        self.language, self.seed, self.host = language, seed, host
        self.keeper = SaveKeeper(saves, story.id)
        self.on_reply: Callable[[Reply], object] = lambda _: None
        self._adopt(story, Memory())
        self.state = initial_state(story, seed)
        self.latest = Reply()
        self.history: deque[Snapshot] = deque(maxlen=UNDO_STEPS)
        self._stagehand = Stagehand(partial(set_up, story, self.state, Placement()))
        self._last_script: tuple[Snapshot, CommandRef] | None = None
        self._question: tuple[Quote, ...] = ()
        self._begun = False

    @property
    def tableau(self) -> Tableau:
        """The stage as the last reply left it, or as the player has walked about it since."""
        return self._stagehand.tableau

    def note_walk(self, walked: Tableau) -> None:
        self._stagehand.tableau = walked

    @property
    def memory(self) -> Memory:
        return replace(self._memory, antecedents=self.parser.antecedents)

    @memory.setter
    def memory(self, memory: Memory) -> None:
        self._memory, self.parser.antecedents = memory, memory.antecedents

    @property
    def may_solve(self) -> bool:
        return self._memory.may_solve(self.state)

    @property
    def snapshot(self) -> Snapshot:
        keeper, placement = self.keeper, placement_of(self.tableau).valid_in(self.state)
        return Snapshot(self.state, placement, self._question, keeper.playthrough, keeper.moves)

    def prepare_hints(self) -> None:
        self.host.prepare_hints(self.story, self.seed)

    def begin(self) -> Reply:
        """Starts a new game, once any other is safe. Raises GameError if its opening never ends."""
        if failures := self.autosave():
            return self.reply(*failures)
        if (story := with_areas(self.story, self.seed)) is not self.story:
            self._adopt(story, self.memory)
        outcome = rules.begin(self.story, self.seed)
        self._remember(self.snapshot)
        jump = self._jump(Snapshot(initial_state(self.story, self.seed), Placement()).forked())
        self.state, self._question = outcome.state, question_after(outcome, self.story)
        self.memory, self._last_script = Memory(), None
        self.keeper.stopwatch, self.keeper.has_progress = Stopwatch(), False
        return self.reply(jump, *self.narrator.cues(outcome.beats))

    def take_up(self, snapshot: Snapshot) -> None:
        """Carries on a game from where another session left it, with nothing said."""
        snapshot = self._in_a_playthrough(snapshot)
        self._stagehand.tableau = self._adopt_snapshot(self._fitted(snapshot, self.story))
        self.keeper.adopt(snapshot)

    def recall(self, snapshot: Snapshot) -> None:
        """One more step to undo, from before the game was taken up."""
        self.history.appendleft(self._in_a_playthrough(snapshot))

    def scrapbook(self) -> list[JournalEntry]:
        return scrapbook(self.story, self.state, self.keeper.saves, self.language)

    def tell(self, notice: Notice, text: str) -> Reply:
        return self.reply(self.notice(notice, text))

    def say(self, notice: Notice, key: str, **blanks: object) -> Reply:
        """One of the language's messages."""
        return self.reply(self._message(notice, key, **blanks))

    def reply(self, *cues: Cue, hint: str | None = None) -> Reply:
        """With no cues, it is only a reminder of any question that stands."""
        return self._handed_on(self._staged(Reply(cues, hint)))

    def notice(self, notice: Notice, text: str) -> Cue:
        return Cue(notice, self.state, text, tuple(text.split("\n")))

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

    def accept(self, outcome: e.Outcome, command: Command | None, *preface: Cue) -> Reply:
        """Makes it the present state, as one step to undo."""
        before, after = self.state, outcome.state
        ref = command_ref(command, self.story, before.scene) if command else None
        self.memory = self.memory.after(ref, before, after)
        if ref and any(isinstance(beat.event, Showing) for beat in outcome.beats):
            self._last_script = self.snapshot, ref
        if after != before:
            self._remember(self.snapshot)
            self.keeper.note_move()
        standing = self._question if after.dialogue == before.dialogue else ()
        self.state, self._question = after, question_after(outcome, self.story) or standing
        cues = *preface, *self.narrator.account(before, outcome, command)
        reply = self._staged(Reply(cues, command=command))
        # Only now is it known where the action leaves everyone standing.
        if failures := self._keep_progress(before):
            warning = self._stagehand.act_out(Reply(failures), after)
            reply = replace(reply, cues=cues + failures, action=InTurn((reply.action, warning)))
        return self._handed_on(reply)

    def reload(self, story: Story) -> Reply:
        """Plays on in an edited story."""
        fitted = self._fitted(self.snapshot, story)
        self.state = fitted.state
        self._stagehand.swap_for(set_up(self.story, self.state, fitted.placement))
        return self.reply(Cue(Notice.RELOADED, self.state))

    def replay(self) -> Reply:
        """For an author: the last command that ran a script, or else the opening, once more."""
        if self._last_script is None:
            return self.begin()
        snapshot, ref = self._last_script
        self._remember(self.snapshot)
        self._resume(snapshot, "")
        return self.submit(command) if (command := command_for(ref, self.story)) else self.latest

    def intervene(self, script: Script) -> Reply:
        """Runs a developer's script. Raises GameError if it never ends."""
        play_log.note_script(script)
        return self.accept(rules.intervene(self.story, self.state, script), None)

    def autosave(self) -> tuple[Cue, ...]:
        """Keeps any progress, or the moment before an ending. Returns a cue if that newly fails."""
        is_finished = self.state.ending is not None
        last = self.history[-1] if is_finished and self.history else self.snapshot
        try:
            self.keeper.autosave(last, self.language, is_finished)
        except KeeperError as error:
            return (self.notice(Notice.FAILED, str(error)),)
        return ()

    def rescue(self) -> Reply:
        """Call it while handling an unexpected error: it logs that, and saves the game."""
        log = play_log.note_error()
        name = self.language.message("rescue_save")
        saved = self.submit(Request(MetaCommand.SAVE, name)).cues if self._begun else ()
        return self.reply(self._message(Notice.FAILED, "mishap", log=log), *saved)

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
        return self.reply(*self.autosave(), self._message(Notice.QUIT, "goodbye"))

    def change_language(self, code: str) -> Reply:
        story = self.host.story_in(code)
        self.language = load_language(code, story.folder)
        self.host.on_language(code)
        cues = self.reload(story).cues
        return self.reply(
            *cues, self._message(Notice.TOLD, "language_set", name=self.language.name)
        )

    def _in_a_playthrough(self, snapshot: Snapshot) -> Snapshot:
        """Format 1 did not tell them apart."""
        own = replace(snapshot, playthrough=self.keeper.playthrough, moves=1)
        return snapshot if snapshot.playthrough else own

    def _keep_progress(self, before: State) -> tuple[Cue, ...]:
        state = self.state
        if state.ending and state != before and self.story.scrapbook:
            # A disk that is full is told of by the autosave.
            with suppress(SaveError):
                self.keeper.saves.note_ending(state.ending)
        return () if (state.room, state.ending) == (before.room, before.ending) else self.autosave()

    def _adopt(self, story: Story, memory: Memory) -> None:
        self.story = story
        self.narrator = Narrator(story, self.language)
        self.parser = Parser(story, self.language.grammar)
        self.memory = memory

    def _fitted(self, snapshot: Snapshot, story: Story) -> Snapshot:
        story, snapshot = snapshot.fitted_to(story)
        if story is not self.story:
            self._adopt(story, self.memory)
        return snapshot

    def _perform(self, command: Command) -> Reply:
        return self.accept(rules.perform(self.story, self.state, command), command)

    def _travel(self, room: str) -> Reply:
        if rules.objection(self.story, self.state, LookAround()) or room == self.state.room:
            return self._perform(CloseView() if self.state.view else LookAround())
        if outcome := journey(self.story, self.state, room):
            return self.accept(outcome, None)
        return self.say(Notice.FAILED, "no_journey")

    def _resume(self, snapshot: Snapshot, text: str) -> Reply:
        snapshot = self._fitted(snapshot, self.story)
        outcome = rules.recap(self.story, snapshot.state)
        jump = self._jump(replace(snapshot, state=outcome.state))
        return self.reply(jump, self.notice(Notice.TOLD, text), *self.narrator.cues(outcome.beats))

    def _jump(self, snapshot: Snapshot) -> Cue:
        self._stagehand.cut_to(self._adopt_snapshot(snapshot))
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

    def _message(self, notice: Notice, key: str, **blanks: object) -> Cue:
        return self.notice(notice, self.language.message(key, **blanks))

    def _staged(self, reply: Reply) -> Reply:
        """With any question that still stands, and the action that shows it all."""
        events = (cue.event for cue in reply.cues)
        is_shown = any(isinstance(each, Narrate | Say | e.Adventure | e.Ended) for each in events)
        if not (is_shown or reply.quits):
            again = asked_again(self._question, self.state, self.story)
            reminder = self.narrator.cues(e.Beat(each, self.state) for each in again)
            reply = replace(reply, reminder=(*reminder,))
        return replace(reply, action=self._stagehand.act_out(reply, self.state))

    def _handed_on(self, reply: Reply) -> Reply:
        self.latest = reply
        self.keeper.stopwatch.lap()
        play_log.note_reply(reply)
        self.on_reply(reply)
        return reply
