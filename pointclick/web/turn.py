"""One request's play: what is asked of a session, and all that it answers."""

from msgspec import DecodeError, Raw, json

from pointclick.engine.clicks import is_walked_to
from pointclick.engine.commands import Act, Apply
from pointclick.engine.events import Chose, Described, Ended, Surveyed
from pointclick.engine.scope import speakers_name
from pointclick.parser.grammar import MetaCommand
from pointclick.parser.readings import Reading, Request
from pointclick.performance import blocking
from pointclick.performance.actions import Action, after
from pointclick.performance.cues import Cue
from pointclick.session.files import FORMAT, SaveError
from pointclick.session.replies import Reply
from pointclick.session.saves import Snapshot
from pointclick.session.session import Session
from pointclick.session.typed_lines import TypedLines
from pointclick.story.steps import Say
from pointclick.story.text import capitalised
from pointclick.web.phrasebook import Phrasebook, is_plain
from pointclick.web.visit import UNDOS_KEPT, TranscriptLine, Visit

_DRAWN = (MetaCommand.JOURNAL, MetaCommand.MAP)


class Turn:
    """If it `is_watched`, the hero walks up to things first. `actions` play on from its `start`."""

    def __init__(self, session: Session, visit: Visit | None = None) -> None:
        self.session, self._visit = session, visit
        self._past = [*visit.history] if visit else []
        self.is_watched = False
        self.start = session.tableau
        self.actions: list[Action] = []
        self._cues: list[Cue] = []
        self._opens = ""

    def type(self, line: str) -> None:
        session, typed_lines = self.session, TypedLines(self.session)
        memory, reading = session.memory, typed_lines.read(line)
        if not is_plain(line, reading, session) and (
            meaning := Phrasebook(session).meaning_of(line)
        ):
            session.memory = memory
            self.submit(meaning)
        else:
            typed_lines.follow(line, reading, self.submit)

    def submit(self, reading: Reading) -> Reply:
        session = self.session
        story, state = session.story, session.state
        if (
            self.is_watched
            and isinstance(reading, Act | Apply)
            and is_walked_to(reading, story, state)
        ):
            self.actions.append(walks := blocking.approach(session.tableau, reading.target))
            session.note_walk(after(walks, session.tableau))
        if reading == Request(MetaCommand.UNDO) and self._past and not session.history:
            session.recall(_snapshot_in(self._past.pop()))
        if isinstance(reading, Request) and reading.kind in _DRAWN:
            self._opens, reply = reading.kind, session.reply()
        else:
            reply = session.submit(reading)
        self.actions.append(reply.action)
        self._cues += reply.cues
        return reply

    def packed(self) -> Visit:
        session = self.session
        cues = *self._cues, *session.latest.reminder
        return Visit(
            FORMAT,
            session.story.id,
            turn=0,
            language=session.language.code,
            snapshot=session.snapshot,
            said=tuple(line for cue in cues for line in self._lines(cue)),
            history=(*self._past, *(Raw(json.encode(e)) for e in session.history))[-UNDOS_KEPT:],
            saves=tuple(session.keeper.saves.readable()),
            memory=session.memory,
            endings=session.keeper.saves.endings(),
            opens=self._opens,
            career=self._visit.career if self._visit else None,
            tower_turns=self._visit.tower_turns if self._visit else 0,
        )

    def _lines(self, cue: Cue) -> list[TranscriptLine]:
        match cue.event:
            case Say() | Chose() if cue.text:
                id = cue.event.speaker if isinstance(cue.event, Say) else cue.state.hero
                name = speakers_name(id, self.session.story, cue.state)
                return [TranscriptLine(cue.text, id, name)]
            case Described() | Ended():
                return [
                    TranscriptLine(capitalised(e), is_heading=n == 0)
                    for n, e in enumerate(cue.lines)
                ]
            case Surveyed():
                # The page lists things and exits itself.
                return []
        return [TranscriptLine(text) for text in cue.lines]


def _snapshot_in(raw: Raw) -> Snapshot:
    try:
        return json.decode(raw, type=Snapshot)
    except DecodeError as error:
        raise SaveError("damaged") from error
