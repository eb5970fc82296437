"""When a session's language model is asked, and what becomes of its answer."""

from collections import deque
from collections.abc import Callable
from functools import partial

from pointclick.engine import events as e
from pointclick.engine.commands import Act, Apply, Command
from pointclick.parser.readings import Misread, Reading, Trouble
from pointclick.performance.cues import Cue, Notice
from pointclick.session.replies import Reply
from pointclick.session.session import Session

_RECENT_TURNS = 3
_BEYOND_THE_RULES = (
    *(Trouble.UNKNOWN_WORD, Trouble.MUDDLED, Trouble.INCOMPLETE),
    *(Trouble.NOT_SEEN, Trouble.NOT_IN_BAG),
)


class ModelHelp:
    """A job is slow work, which any thread may do. There is none if the model is not needed."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._recent: deque[str] = deque(maxlen=_RECENT_TURNS)

    def note(self, done: Reading) -> None:
        if isinstance(done, Act | Apply):
            self._recent.append(self._session.narrator.sentence(done, self._session.state))

    def suggestion_job(
        self, line: str, reading: Reading
    ) -> Callable[[], Command | Notice | None] | None:
        """For a line that the parser could not read. FAILED means no proper answer came."""
        session, assistant = self._session, self._session.host.assistant
        is_lost = isinstance(reading, Misread) and reading.trouble in _BEYOND_THE_RULES
        if not (assistant and is_lost and session.state.is_free):
            return None
        setting = session.story, session.state, session.language
        return partial(assistant.suggest, line, *setting, [*self._recent])

    def offer(self, suggestion: Command | Notice | None) -> Reply:
        session, message = self._session, self._session.language.message
        if suggestion is None:
            return session.latest
        if isinstance(suggestion, Notice):
            assert session.host.assistant is not None
            said = [*session.latest.lines, session.host.assistant.excuse(session.language)]
            return session.tell(Notice.FAILED, "\n".join(said))
        session.parser.offer(suggestion, session.state)
        sentence = session.narrator.sentence(suggestion, session.state)
        return session.tell(Notice.FAILED, message("did_you_mean", command=sentence))

    def narration_job(self, reply: Reply) -> Callable[[], str | None] | None:
        """For a command that the story has no answer to."""
        session, assistant = self._session, self._session.host.assistant
        if not (assistant and assistant.narrates and any(map(is_shrug, reply.cues))):
            return None
        assert reply.command is not None
        state = reply.cues[-1].state
        room = session.narrator.name(session.story.rooms[state.scene], state) if state.scene else ""
        tried, outcome = session.narrator.sentence(reply.command, state), " ".join(reply.lines)
        return partial(assistant.narrate, room, tried, outcome, session.language)


def is_shrug(cue: Cue) -> bool:
    return isinstance(cue.event, e.Refused) and cue.event.reason is e.Reason.NO_REACTION
