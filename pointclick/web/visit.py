"""All that is kept of one visitor, between one request and the next."""

from msgspec import Struct

from pointclick.session.files import SaveError, Versioned, file_name
from pointclick.session.memory import Memory
from pointclick.session.saves import Save, Snapshot, Spoiled, listed

MOST_SAVES = 20
"""Of named saves, and as many again of autosaves."""

UNDOS_KEPT = 20


class Line(Struct, frozen=True):
    """`speaker` is a character's id."""

    text: str
    speaker: str | None = None
    name: str = ""
    is_heading: bool = False
    is_drawing: bool = False


class Visit(Versioned, frozen=True):
    """`turn` counts the commands taken. A form names the turn that it was shown at."""

    turn: int
    language: str
    snapshot: Snapshot
    said: tuple[Line, ...]
    command: str = ""
    history: tuple[Snapshot, ...] = ()
    saves: tuple[Save, ...] = ()
    memory: Memory | None = None
    endings: frozenset[str] = frozenset()
    # Format 1 had these in place of `memory`.
    last_deed: str = ""
    asking: tuple[str, ...] = ()


class VisitSaves:
    """Saves travel inside their visit, so that a turn is stored whole or not at all."""

    def __init__(self, saves: tuple[Save, ...], why_full: str, endings: frozenset[str]) -> None:
        self._endings = endings
        self._saves = {file_name(save.key): save for save in saves}
        self._why_full = why_full

    def write(self, save: Save) -> None:
        of_its_kind = sum(each.is_auto == save.is_auto for each in self._saves.values())
        if of_its_kind >= MOST_SAVES and file_name(save.key) not in self._saves:
            raise SaveError("unwritable", self._why_full)
        self._saves[file_name(save.key)] = save

    def read(self, key: str, earlier: bool = False) -> Save:
        if earlier or file_name(key) not in self._saves:
            raise SaveError("missing")
        return self._saves[file_name(key)]

    def delete(self, key: str) -> None:
        del self._saves[file_name(key)]

    def readable(self, earlier: bool = False) -> list[Save]:
        return [] if earlier else listed(self._saves.values())

    def spoiled(self) -> list[Spoiled]:
        return []

    def endings(self) -> frozenset[str]:
        return self._endings

    def note_ending(self, ending: str) -> None:
        self._endings |= {ending}
