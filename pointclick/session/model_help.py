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
    """`consultation` and `narration` make slow work ready, which any thread may then do."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._recent: deque[str] = deque(maxlen=_RECENT_TURNS)

    def note(self, done: Reading) -> None:
        if isinstance(done, Act | Apply):
            self._recent.append(self._session.narrator.sentence(done, self._session.state))

    def wants_advice(self, reading: Reading) -> bool:
        state = self._session.state
        is_lost = isinstance(reading, Misread) and reading.trouble in _BEYOND_THE_RULES
        return (
            bool(self._session.host.assistant)
            and is_lost
            and not (state.is_choosing or state.ending)
        )

    def consultation(self, line: str) -> Callable[[], Command | Notice | None]:
        """FAILED means that there was no proper answer."""
        session = self._session
        assert session.host.assistant is not None
        return partial(
            session.host.assistant.suggest,
            line,
            session.story,
            session.state,
            session.language,
            [*self._recent],
        )

    def offer(self, advice: Command | Notice | None) -> Reply:
        session, message = self._session, self._session.language.message
        if advice is None:
            return session.latest
        if isinstance(advice, Notice):
            assert session.host.assistant is not None
            said = [*session.latest.lines, session.host.assistant.excuse(session.language)]
            return session.tell(Notice.FAILED, "\n".join(said))
        session.parser.offer(advice, session.state)
        sentence = session.narrator.sentence(advice, session.state)
        return session.tell(Notice.FAILED, message("did_you_mean", command=sentence))

    def wants_narration(self, reply: Reply) -> bool:
        assistant = self._session.host.assistant
        return bool(assistant and assistant.narrates) and any(map(is_shrug, reply.cues))

    def narration(self, reply: Reply) -> Callable[[], str | None]:
        session, state = self._session, reply.cues[-1].state
        assert session.host.assistant is not None and reply.command is not None
        room = session.narrator.name(session.story.rooms[state.scene], state) if state.scene else ""
        tried, outcome = session.narrator.sentence(reply.command, state), " ".join(reply.lines)
        return partial(session.host.assistant.narrate, room, tried, outcome, session.language)


def is_shrug(cue: Cue) -> bool:
    return isinstance(cue.event, e.Refused) and cue.event.reason is e.Reason.NO_REACTION
