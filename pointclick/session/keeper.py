"""Saves and loads for a session, so that no playthrough is ever saved over by another."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime

from msgspec.structs import replace

from pointclick.session.files import SaveError, file_name
from pointclick.session.language import Language, verbatim
from pointclick.session.saves import (
    AUTOSAVE,
    Save,
    Saves,
    Snapshot,
    autosave_key,
    new_playthrough,
    new_save,
)
from pointclick.session.stopwatch import Stopwatch

SHORT_STEP_BACK = 25
"""A player who loads or undoes their way back by no more moves than this gives them up."""


class KeeperError(Exception):
    """Its arguments are lines for the player."""


class SaveKeeper:
    """It knows which `playthrough` is in hand, and whether that `has_progress` to save."""

    def __init__(self, saves: Saves, game: str) -> None:
        self.saves = saves
        self.stopwatch = Stopwatch()
        self.playthrough, self.moves = new_playthrough(), 0
        self.has_progress = False
        self._game = game
        self._has_complained = False
        self._seen_at: dict[str, datetime] = {}

    def note_move(self) -> None:
        self.moves, self.has_progress = self.moves + 1, True

    def to_continue(self) -> list[Save]:
        """Newest first, but with finished games last."""
        return sorted(self.saves.readable(), key=lambda save: save.is_finished)

    def save(self, name: str, snapshot: Snapshot, language: Language) -> None:
        with _complaining(name, language):
            holder = _named(name, self.saves.readable())
            if _is_the_word_autosave(name) or (holder and holder.key == self._key):
                self._autosave(snapshot, is_finished=snapshot.state.ending is not None)
            elif holder and holder.is_auto:
                raise SaveError("taken")
            else:
                self.saves.write(new_save(self._game, name, snapshot, self.stopwatch.lap()))

    def autosave(self, snapshot: Snapshot, language: Language, is_finished: bool = False) -> None:
        """Raises KeeperError the first time that it fails, so a player who insists can go on."""
        is_in_play = snapshot.playthrough == self.playthrough and snapshot.state.ending is None
        try:
            if self.has_progress and is_in_play:
                self._autosave(snapshot, is_finished)
        except SaveError as error:
            told_already, self._has_complained = self._has_complained, True
            if not told_already:
                raise KeeperError(complaint(error, AUTOSAVE, language)) from error

    def find(self, name: str, language: Language) -> Save:
        """`earlier NAME` is the copy that NAME replaced."""
        try:
            return self._read(name)
        except SaveError as error:
            prefix = language.message("earlier_save", name="").casefold() + " "
            if name.casefold().startswith(prefix):
                with suppress(SaveError):
                    return self._read(name[len(prefix) :], earlier=True)
            advice = self._advice(name, language)
            raise KeeperError(complaint(error, name, language), *advice) from error

    def take_up(self, save: Save, playing: Snapshot, language: Language) -> Snapshot:
        """It becomes a playthrough of its own if playing on would save over a later part of it."""
        snapshot = save.snapshot
        is_own = snapshot.playthrough == playing.playthrough
        if not (is_a_step_back := is_own and playing.moves - snapshot.moves <= SHORT_STEP_BACK):
            self.autosave(playing, language)
        stored = self._stored(autosave_key(snapshot.playthrough))
        self.stopwatch, self.has_progress = Stopwatch(save.seconds), is_a_step_back
        is_behind = (
            stored and stored.snapshot != snapshot and stored.snapshot.moves >= snapshot.moves
        )
        if not snapshot.playthrough or (is_behind and not is_a_step_back):
            return snapshot.forked()
        if stored and (stored.snapshot == snapshot or not is_a_step_back):
            self._seen_at[snapshot.playthrough] = stored.saved_at
        return snapshot

    def adopt(self, snapshot: Snapshot) -> None:
        """Takes over from the only other keeper of these saves."""
        saves = self.saves.readable()
        self._seen_at = {each.snapshot.playthrough: each.saved_at for each in saves if each.is_auto}
        self.has_progress = snapshot.moves > 0 and all(
            each.snapshot.state != snapshot.state for each in saves
        )

    def turn_back(self, earlier: Snapshot, playing: Snapshot, language: Language) -> None:
        """An undo may go back past a load or a restart, into another playthrough."""
        if not (is_own := earlier.playthrough == playing.playthrough):
            self.autosave(playing, language)
        self.has_progress = is_own or earlier.moves > 0

    def name_playthrough(self, name: str, snapshot: Snapshot, language: Language) -> None:
        with _complaining(name, language):
            if not self._stored(self._key):
                self._autosave(snapshot, is_finished=snapshot.state.ending is not None)
            self.rename(self.saves.read(self._key), name, language)

    def rename(self, save: Save, name: str, language: Language) -> None:
        with _complaining(name, language):
            holder = _named(name, self.saves.readable())
            if _is_the_word_autosave(name) or (holder and holder.key != save.key):
                raise SaveError("taken")
            self.saves.write(renamed := replace(save, name=name))
            if file_name(renamed.key) != file_name(save.key):
                self.saves.delete(save.key)

    def delete(self, name: str, language: Language) -> None:
        with _complaining(name, language):
            if not (save := _named(name, self.saves.readable())):
                raise SaveError("missing")
            self.saves.delete(save.key)

    @property
    def _key(self) -> str:
        return autosave_key(self.playthrough)

    def _autosave(self, snapshot: Snapshot, is_finished: bool) -> None:
        stored = self._stored(self._key)
        if stored and (
            # Another running copy has carried this playthrough on, or this one has undone much.
            self._seen_at.get(self.playthrough) != stored.saved_at
            or stored.snapshot.moves - snapshot.moves > SHORT_STEP_BACK
        ):
            snapshot, stored = snapshot.forked(), None
        name = stored.name if stored else self._next_name()
        save = new_save(self._game, name, snapshot, self.stopwatch.lap())
        self.saves.write(replace(save, is_auto=True, is_finished=is_finished))
        self.playthrough = snapshot.playthrough
        self._seen_at[self.playthrough] = save.saved_at
        self.has_progress = self._has_complained = False

    def _stored(self, key: str) -> Save | None:
        with suppress(SaveError):
            return self.saves.read(key)
        return None

    def _next_name(self) -> str:
        """Not that of a deleted one, which can still be had back."""
        known = *self.saves.readable(), *self.saves.readable(earlier=True)
        taken = {file_name(save.name) for save in known}
        names = (f"{AUTOSAVE} {number + 1}" for number in range(len(taken) + 1))
        return next(name for name in names if file_name(name) not in taken)

    def _read(self, name: str, earlier: bool = False) -> Save:
        """Plain `autosave` is that of the game in hand, or else the newest."""
        # An autosave that is damaged or deleted is known only by its earlier copy.
        known = self.saves.readable() + [
            each.earlier for each in self.saves.spoiled() if each.earlier
        ]
        if earlier:
            known += self.saves.readable(earlier=True)
        if _is_the_word_autosave(name):
            autos = sorted((each for each in known if each.is_auto), key=lambda each: each.saved_at)
            own = [each for each in autos if each.key == self._key]
            save = next(reversed(own or autos), None)
        else:
            save = _named(name, known)
        return self.saves.read(save.key if save else name, earlier)

    def _advice(self, name: str, language: Language) -> list[str]:
        names = [save.name for save in self.saves.readable()]
        with suppress(SaveError):
            earlier = self._read(name, earlier=True)
            names.insert(0, language.message("earlier_save", name=earlier.name))
        if not names:
            return []
        return [language.message("saves_are", things=language.listed([*map(verbatim, names)]))]


def _named(name: str, saves: list[Save]) -> Save | None:
    return next((each for each in saves if file_name(each.name) == file_name(name)), None)


def _is_the_word_autosave(name: str) -> bool:
    return file_name(name) == file_name(AUTOSAVE)


@contextmanager
def _complaining(name: str, language: Language) -> Iterator[None]:
    try:
        yield
    except SaveError as error:
        raise KeeperError(complaint(error, name, language)) from error


def complaint(error: SaveError, name: str, language: Language) -> str:
    return language.message(f"save_{error.kind}", name=name, why=error.why)
