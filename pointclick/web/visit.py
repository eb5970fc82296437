"""All that is kept of one visitor, between one request and the next."""

from datetime import datetime

from msgspec import Raw, Struct

from pointclick.session.files import SaveError, Versioned, file_name
from pointclick.session.memory import Memory
from pointclick.session.saves import AUTOSAVE, Save, Snapshot, Spoiled, listed
from pointclick.tower.career import Career

MOST_SAVES = 20
"""Of named saves. As many autosaves are kept besides."""

UNDOS_KEPT = 20


class TranscriptLine(Struct, frozen=True):
    """`speaker` is a character's id."""

    text: str
    speaker: str | None = None
    name: str = ""
    is_heading: bool = False


class Visit(Versioned, frozen=True):
    """`turn` counts the commands taken. A form names the turn that it was shown at."""

    turn: int
    language: str
    snapshot: Snapshot
    said: tuple[TranscriptLine, ...]
    command: str = ""
    history: tuple[Raw, ...] = ()
    """Snapshots, which are read only to undo, since that costs more than the rest of a turn."""
    saves: tuple[Save, ...] = ()
    memory: Memory | None = None
    endings: frozenset[str] = frozenset()
    opens: str = ""
    """The sheet that the last command asked for, such as the journal."""
    career: Career | None = None
    tower_turns: int = 0
    tower_news: tuple[str, ...] = ()
    # Format 1 had these in place of `memory`.
    last_deed: str = ""
    asking: tuple[str, ...] = ()

    @property
    def has_begun(self) -> bool:
        """Whether a turn has been taken in the adventure, and not only in the tower."""
        return self.turn > self.tower_turns

    @property
    def is_idle(self) -> bool:
        """Whether its visitor has never made a move, and so has nothing to lose."""
        return not (
            self.snapshot.moves or self.history or self.saves or self.endings or self.career
        )


class VisitSaves:
    """Saves travel inside their visit, so that a turn is stored whole or not at all."""

    def __init__(self, saves: tuple[Save, ...], why_full: str, endings: frozenset[str]) -> None:
        self._endings = endings
        self._saves = {file_name(save.key): save for save in saves}
        self._why_full = why_full

    def write(self, save: Save) -> None:
        """An autosave is never refused. It displaces the one that was played least."""
        alike = [each for each in self._saves.values() if each.is_auto == save.is_auto]
        if len(alike) >= MOST_SAVES and file_name(save.key) not in self._saves:
            if not save.is_auto:
                raise SaveError("unwritable", self._why_full)
            self.delete(min(alike, key=_worth).key)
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


def _worth(save: Save) -> tuple[bool, int, datetime]:
    """One that the player has named goes last."""
    return not save.name.startswith(AUTOSAVE), save.snapshot.moves, save.saved_at
