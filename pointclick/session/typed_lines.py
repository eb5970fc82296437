"""A typed line from start to finish: each of its commands in turn."""

from collections.abc import Callable

from msgspec.structs import replace

from pointclick.engine import events as e
from pointclick.parser.readings import Reading, WhichOne
from pointclick.performance.cues import Cue, Notice
from pointclick.session.model_help import ModelHelp, is_shrug
from pointclick.session.replies import Reply
from pointclick.session.session import Session


class TypedLines:
    """`run` takes every step. The window takes them itself, to walk and wait in between."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.model_help = ModelHelp(session)

    def run(self, line: str) -> Reply:
        """One reply, with the cues of all the line's commands."""
        return self.follow(line, self.read(line), self._session.submit)

    def follow(self, line: str, first: Reading, submit: Callable[[Reading], Reply]) -> Reply:
        model = self.model_help
        replies: list[Reply] = []
        reading: Reading | None = first
        while reading is not None:
            reply = submit(reading)
            if not replies and (suggest := model.suggestion_job(line, reading)):
                reply = model.offer(suggest())
            elif (narrate := model.narration_job(reply)) and (words := narrate()):
                reply = replace(reply, cues=tuple(_reworded(cue, words) for cue in reply.cues))
            replies.append(reply)
            reading = self.read_on(reading, reply)
        return replace(replies[-1], cues=tuple(cue for reply in replies for cue in reply.cues))

    def read(self, line: str) -> Reading:
        return self._session.parser.read(line, self._session.state)

    def read_on(self, done: Reading, reply: Reply) -> Reading | None:
        """The line's next command, unless the last went wrong or asked a question."""
        session = self._session
        self.model_help.note(done)
        if isinstance(done, WhichOne) or any(map(_is_setback, reply.cues)):
            session.parser.stop()
        return session.parser.read_on(session.state)


def _is_setback(cue: Cue) -> bool:
    if isinstance(cue.event, e.Refused):
        return cue.event.reason not in (e.Reason.JUST_GO, e.Reason.ALREADY_CARRIED, e.Reason.KEPT)
    return cue.event in (Notice.FAILED, Notice.QUIT)


def _reworded(cue: Cue, words: str) -> Cue:
    return replace(cue, text=words, lines=(words,)) if is_shrug(cue) else cue
