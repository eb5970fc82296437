"""Plays visitors' turns. Each request sets up a session from its visit, and packs it away after."""

import functools
import threading
from pathlib import Path

from msgspec.structs import replace

from pointclick.engine.areas import with_areas
from pointclick.engine.commands import Act, Apply
from pointclick.engine.events import Chose, Described, Ended, Surveyed
from pointclick.engine.references import command_ref
from pointclick.loading.game import load_game
from pointclick.performance.cues import Cue, Notice
from pointclick.session.adviser import Adviser
from pointclick.session.background import Background
from pointclick.session.dictation import Dictation
from pointclick.session.files import FORMAT
from pointclick.session.language import Language, known_codes, load_language
from pointclick.session.memory import Memory
from pointclick.session.replies import Reply
from pointclick.session.session import Session
from pointclick.story.languages import best_match
from pointclick.story.steps import Say
from pointclick.story.text import capitalised
from pointclick.story.world import Story
from pointclick.web.phrasebook import Phrasebook
from pointclick.web.visit import MOST_SAVES, UNDOS_KEPT, Line, Visit, VisitSaves


class Games:
    """Everyone has the same seed, so they share generated areas and one analysis for hints."""

    def __init__(self, game: Path, seed: int) -> None:
        self._seed = seed
        self._lock = threading.RLock()
        self._stories: dict[str, Story] = {}
        self._adviser = Adviser(works_aside=True)
        self._prepare_hints = functools.cache(self._begin_analysis)
        self.story = with_areas(load_game(game), seed)
        self.language = functools.cache(lambda code: load_language(code, game))
        self.opening = functools.cache(self._opening)

    def story_in(self, code: str) -> Story:
        if code not in self.story.languages[1:]:
            return self.story
        with self._lock:
            if code not in self._stories:
                self._stories[code] = with_areas(
                    load_game(self.story.folder, lang=code), self._seed
                )
            return self._stories[code]

    def session(self, visit: Visit) -> Session:
        code = best_match([visit.language], known_codes(self.story.languages))
        session = self._new_session(code or self.story.languages[0], visit)
        session.take_up(visit.snapshot, visit.history)
        session.memory = visit.memory or _memory_from_lines(visit, session)
        return session

    def play(self, visit: Visit, line: str) -> Visit:
        self._prepare_hints()
        session = self.session(visit)
        meaning = Phrasebook(session).meaning_of(line)
        reply = session.submit(meaning) if meaning else Dictation(session).run(line)
        return replace(_packed(session, reply), turn=visit.turn + 1, command=line)

    def _begin_analysis(self) -> None:
        """Not before the first turn, since a thread does not cross a server's fork."""
        Background(lambda: self._adviser.prepare(self.story, self._seed))

    def _opening(self, code: str) -> Visit:
        session = self._new_session(code, None)
        return _packed(session, session.begin())

    def _new_session(self, code: str, visit: Visit | None) -> Session:
        language: Language = self.language(code)
        saves = VisitSaves(
            visit.saves if visit else (),
            language.label("most_saves", count=MOST_SAVES),
            visit.endings if visit else frozenset(),
        )
        session = Session(self.story_in(code), language, saves, self._seed)
        session.story_in = self.story_in
        session.counsel.adviser = self._adviser
        return session


def _memory_from_lines(visit: Visit, session: Session) -> Memory:
    """Format 1 kept the lines that `it`, `again` and a question had come from."""
    parser, state = session.parser, session.state
    if isinstance(deed := parser.read(visit.last_deed, state), Act | Apply):
        parser.antecedents = parser.antecedents.after(command_ref(deed, session.story, state.room))
    for line in visit.asking:
        parser.read(line, state)
    return session.memory


def _packed(session: Session, reply: Reply) -> Visit:
    return Visit(
        FORMAT,
        session.story.id,
        turn=0,
        language=session.language.code,
        snapshot=session.snapshot,
        said=tuple(line for cue in (*reply.cues, *reply.reminder) for line in _lines(cue, session)),
        history=tuple(session.history)[-UNDOS_KEPT:],
        saves=tuple(session.keeper.saves.readable()),
        memory=session.memory,
        endings=session.keeper.saves.endings(),
    )


def _lines(cue: Cue, session: Session) -> list[Line]:
    match cue.event:
        case Say() | Chose() if cue.text:
            id = cue.event.speaker if isinstance(cue.event, Say) else cue.state.hero
            name = session.narrator.name(session.story.speaker(id, cue.state.scene), cue.state)
            return [Line(cue.text, id, capitalised(name))]
        case Described() | Ended():
            return [Line(capitalised(text), is_heading=n == 0) for n, text in enumerate(cue.lines)]
        case Surveyed():
            # The page lists things and exits itself.
            return []
        case Notice.DRAWN:
            return [Line(cue.text, is_drawing=True)]
    return [Line(text) for text in cue.lines]
