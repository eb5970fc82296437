"""Commands and events as log records, and the file that keeps them."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from enum import Enum
from pathlib import Path

from msgspec import Struct
from msgspec.structs import astuple

from pointclick.engine.commands import Act
from pointclick.engine.events import Arrived, Changed, Described, Surveyed
from pointclick.parser.readings import Reading
from pointclick.performance.cues import Cue, Notice
from pointclick.session.replies import Reply
from pointclick.story.problems import Source
from pointclick.story.steps import Script
from pointclick.story.verbs import Verb
from pointclick.story.world import Noun

LOG = logging.getLogger("pointclick.play")

_PACKAGE = logging.getLogger("pointclick")
_LOG_BYTES = 1_000_000
_OLD_LOGS = 3


@contextmanager
def kept_in(home: Path) -> Iterator[None]:
    """Meanwhile, the package's records go to a rotating file. If that fails, play goes on."""
    from logging.handlers import RotatingFileHandler

    file = home / "logs" / "pointclick.log"
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
    handler = RotatingFileHandler(
        file, maxBytes=_LOG_BYTES, backupCount=_OLD_LOGS, encoding="utf-8", delay=True
    )
    handler.setFormatter(logging.Formatter("%(asctime)s %(process)d %(message)s"))
    logging.raiseExceptions = False
    _PACKAGE.setLevel(logging.INFO)
    _PACKAGE.addHandler(handler)
    try:
        yield
    finally:
        _PACKAGE.removeHandler(handler)
        _PACKAGE.setLevel(logging.NOTSET)
        with suppress(OSError):
            handler.close()


def note_error() -> str:
    """Logs the error that is being handled, and says in which file."""
    LOG.exception("Unexpected error")
    files = (each for each in _PACKAGE.handlers if isinstance(each, logging.FileHandler))
    return next((each.baseFilename for each in files), "stderr")


def note_reading(reading: Reading) -> None:
    if LOG.isEnabledFor(logging.INFO):
        LOG.info("> %s", _brief(reading))


def note_reply(reply: Reply) -> None:
    if LOG.isEnabledFor(logging.INFO):
        for cue in reply.cues:
            if not isinstance(cue.event, Changed):
                LOG.info("  %s", _in_context(cue))


def note_script(script: Script) -> None:
    LOG.info("> %s", _brief(script))


def note_move(move: object, events: Iterable[object]) -> None:
    """One of the tower's."""
    if LOG.isEnabledFor(logging.INFO):
        LOG.info("> %s: %s", _brief(move), "; ".join(map(_brief, events)))


def _in_context(cue: Cue) -> str:
    match cue.event:
        case Notice():
            return f"{cue.event.name.capitalize()} {cue.text}".strip()
        case Arrived() | Described() | Surveyed():
            return f"{type(cue.event).__name__} {cue.state.scene}"
    return _brief(cue.event)


def _brief(value: object) -> str:
    match value:
        case Noun():
            return value.id
        case Source():
            return ""
        case Enum():
            return value.name.lower()
        case Act(verb, target) if verb is not Verb.SET:
            return f"Act {_brief((verb, target))}"
        case Struct():
            return f"{type(value).__name__} {_brief(astuple(value))}".strip()
        case tuple():
            return " ".join(filter(None, (_brief(each) for each in value if each is not None)))
    return " ".join(str(getattr(value, "name", value)).split())
