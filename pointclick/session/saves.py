"""Saved games, and the folder of them that each game has."""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Protocol

import msgspec
from msgspec import Struct
from msgspec.structs import force_setattr, replace

from pointclick.engine.areas import with_areas
from pointclick.engine.reconcile import reconciled
from pointclick.engine.renaming import renamed
from pointclick.engine.state import State
from pointclick.session.files import (
    FORMAT,
    RecordStore,
    SaveError,
    Versioned,
    earlier_copy,
    file_name,
)
from pointclick.session.question import Quote
from pointclick.stage.placement import Placement
from pointclick.story.world import Story

# The same in every language, so that a change of language does not hide them.
AUTOSAVE, QUICK_SAVE = "autosave", "quick"


class Snapshot(Struct, frozen=True):
    """`playthrough` tells this game from every other, and `moves` how far it has come."""

    state: State
    placement: Placement
    question: tuple[Quote, ...] = ()
    playthrough: str = ""
    moves: int = 0

    def forked(self) -> "Snapshot":
        return replace(self, playthrough=new_playthrough())

    def fitted_to(self, story: Story) -> tuple[Story, "Snapshot"]:
        """The story with this game's generated areas, and this game as it stands in that story."""
        state = renamed(self.state, story.renames)
        story = with_areas(story, state.seed, state.plans)
        state = reconciled(state, story)
        placement = self.placement.renamed(story.renames.nouns).valid_in(state)
        return story, replace(self, state=state, placement=placement)


def new_playthrough() -> str:
    return secrets.token_hex(6)


def autosave_key(playthrough: str) -> str:
    """Format 1 had one autosave, and no playthroughs."""
    return f"{AUTOSAVE} {playthrough}".strip()


class Save(Versioned, frozen=True):
    """The autosave of a game that `is_finished` holds the moment before its ending."""

    name: str
    saved_at: Annotated[datetime, msgspec.Meta(tz=True)]
    snapshot: Snapshot
    seconds: Annotated[int, msgspec.Meta(ge=0, le=10**9)] = 0
    is_auto: bool = False
    is_finished: bool = False

    def __post_init__(self) -> None:
        if self.format == 1 and file_name(self.name) == file_name(AUTOSAVE):
            force_setattr(self, "is_auto", True)
            force_setattr(self, "name", f"{AUTOSAVE} 1")

    @property
    def key(self) -> str:
        """What it is filed under. An autosave keeps its place whatever it is called."""
        return autosave_key(self.snapshot.playthrough) if self.is_auto else self.name


class Finishes(Versioned, frozen=True):
    """The endings that have been seen, in any playthrough."""

    endings: frozenset[str]


class Spoiled(Struct, frozen=True):
    """A file that cannot be loaded, and its earlier copy if that can."""

    file: str
    error: SaveError
    earlier: Save | None


def new_save(game: str, name: str, snapshot: Snapshot, seconds: float) -> Save:
    return Save(FORMAT, game, name, datetime.now().astimezone(), snapshot, round(seconds))


def listed(saves: Iterable[Save]) -> list[Save]:
    """Newest first, each key once and each name once: two running copies may have picked one."""
    by_key = {file_name(each.key): each for each in sorted(saves, key=_when)}
    by_name: dict[str, Save] = {}
    for save in sorted(by_key.values(), key=lambda each: (each.is_auto, each.key)):
        while file_name(save.name) in by_name:
            save = replace(save, name=f"{save.name}+")
        by_name[file_name(save.name)] = save
    return sorted(by_name.values(), key=_when, reverse=True)


def _when(save: Save) -> datetime:
    return save.saved_at


class Saves(Protocol):
    """Wherever a player's saves are kept. Each method may raise a SaveError."""

    def write(self, save: Save) -> None: ...

    def read(self, key: str, earlier: bool = False) -> Save: ...

    def delete(self, key: str) -> None: ...

    def readable(self, earlier: bool = False) -> list[Save]:
        """As `listed` gives them."""

    def spoiled(self) -> list[Spoiled]: ...

    def endings(self) -> frozenset[str]:
        """Raises SaveError if they cannot be read."""

    def note_ending(self, ending: str) -> None: ...


class SaveFolder:
    def __init__(self, home: Path, game: str) -> None:
        self._store = RecordStore(home / "saves" / file_name(game), Save, game)
        self._finishes, self._game = RecordStore(home / "saves" / "endings", Finishes, game), game

    def write(self, save: Save) -> None:
        self._store.write(save.key, save)

    def read(self, key: str, earlier: bool = False) -> Save:
        return self._store.read(key, earlier)

    def delete(self, key: str) -> None:
        self._store.delete(key)

    def readable(self, earlier: bool = False) -> list[Save]:
        return listed(filter(None, map(self._if_readable, self._store.files(earlier))))

    def spoiled(self) -> list[Spoiled]:
        spoiled = []
        for path in self._store.files():
            try:
                self._store.read_file(path)
            except SaveError as error:
                spoiled.append(Spoiled(path.name, error, self._earlier_of(path)))
        return spoiled

    def endings(self) -> frozenset[str]:
        try:
            return self._finishes.read(self._game).endings
        except SaveError as error:
            if error.kind != "missing":
                raise
        return frozenset()

    def note_ending(self, ending: str) -> None:
        seen = frozenset([ending])
        for earlier in (False, True):
            with suppress(SaveError):
                seen |= self._finishes.read(self._game, earlier).endings
        self._finishes.write(self._game, Finishes(FORMAT, self._game, seen))

    def _earlier_of(self, path: Path) -> Save | None:
        """Only while `load earlier NAME` would still mean this one."""
        with suppress(SaveError):
            earlier = self._store.read_file(earlier_copy(path))
            return earlier if earlier == self.read(earlier.key, earlier=True) else None
        return None

    def _if_readable(self, path: Path) -> Save | None:
        with suppress(SaveError):
            return self._store.read_file(path)
        return None
