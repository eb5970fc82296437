"""Plays visitors' turns. Each request sets up a session from its visit, and packs it away after."""

from functools import cache
from pathlib import Path

from pointclick.engine.areas import with_areas
from pointclick.engine.commands import Act, Apply
from pointclick.engine.references import command_ref
from pointclick.loading.game import load_game, translated
from pointclick.parser.grammar import MetaCommand
from pointclick.parser.readings import Request
from pointclick.session.host import Host
from pointclick.session.language import Language, known_codes, load_language
from pointclick.session.memory import Memory
from pointclick.session.session import Session
from pointclick.story.languages import best_match
from pointclick.voices.recordings import Recordings
from pointclick.web.turn import Turn
from pointclick.web.visit import MOST_SAVES, Visit, VisitSaves


class Games:
    """Everyone has the same seed, so they share generated areas and one analysis for hints."""

    def __init__(self, game: Path, seed: int) -> None:
        self._seed = seed
        self.story = with_areas(load_game(game), seed)
        # A site asks for each language before it serves, so no two threads make the same one.
        self.story_in = cache(lambda code: with_areas(translated(self.story, code), seed))
        self.language = cache(lambda code: load_language(code, game))
        self.recordings = cache(lambda code: Recordings(self.story_in(code), self.language(code)))
        self.opening = cache(lambda code: self.beginning(code).packed())
        self._host = Host(self.story_in, has_keys=False)

    def session(self, visit: Visit) -> Session:
        code = best_match([visit.language], known_codes(self.story.languages))
        session = self._new_session(code or self.story.languages[0], visit)
        session.take_up(visit.snapshot)
        session.memory = visit.memory or _memory_from_lines(visit, session)
        return session

    def turn(self, visit: Visit) -> Turn:
        # Not before the first turn, since a thread does not cross a server's fork.
        self._host.prepare_hints(self.story, self._seed)
        return Turn(self.session(visit), visit)

    def beginning(self, code: str) -> Turn:
        (turn := Turn(self._new_session(code, None))).submit(Request(MetaCommand.RESTART))
        return turn

    def _new_session(self, code: str, visit: Visit | None) -> Session:
        language: Language = self.language(code)
        saves = VisitSaves(
            visit.saves if visit else (),
            language.label("most_saves", count=MOST_SAVES),
            visit.endings if visit else frozenset(),
        )
        return Session(self.story_in(code), language, saves, self._seed, self._host)


def _memory_from_lines(visit: Visit, session: Session) -> Memory:
    """Format 1 kept the lines that `it`, `again` and a question had come from."""
    parser, state = session.parser, session.state
    if isinstance(deed := parser.read(visit.last_deed, state), Act | Apply):
        parser.antecedents = parser.antecedents.after(command_ref(deed, session.story, state.room))
    for line in visit.asking:
        parser.read(line, state)
    return session.memory
