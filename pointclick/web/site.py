"""What the routes share: the game, its store, and the visitor whose request this is."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from flask import render_template, request
from msgspec.structs import replace

from pointclick.session.files import user_home
from pointclick.session.language import Language, chosen_code
from pointclick.web.cookies import Visitors
from pointclick.web.games import Games
from pointclick.web.media import Media
from pointclick.web.stores import FileStore, Store, StoreError
from pointclick.web.turn import Turn
from pointclick.web.visit import Visit

T = TypeVar("T")

_MOST_TRIES = 50


class OutOfDateError(Exception):
    """The form was shown at an earlier turn. If it `is_repeat`, it is the one that ended that."""

    def __init__(self, is_repeat: bool) -> None:
        self.is_repeat = is_repeat


class Site:
    def __init__(self, game: Path, lang: str | None, seed: int) -> None:
        self.games = Games(game, seed)
        story, self._lang = self.games.story, lang
        self._store = _store_for(story.id)
        self.visitors = Visitors(self._store, story.id)
        self.media = Media(story.folder)
        for code in {chosen_code(story.languages, lang, ()), *story.languages}:
            self.games.opening(code)
            recordings = self.games.recordings(code)
            self.media.offer(self.games.story_in(code), recordings.files)
            if recordings:
                recordings.warm_up()

    @property
    def browsers_language(self) -> Language:
        preferred = request.accept_languages.values()
        return self.games.language(chosen_code(self.games.story.languages, self._lang, preferred))

    def visit(self) -> Visit:
        """Nothing is stored for someone who has only looked."""
        stored = self._store.get(self.visitors.current())
        return stored or self.games.opening(self.browsers_language.code)

    def play(self, command: str, act: Callable[[Turn], object]) -> tuple[Visit, Turn]:
        def play(visit: Visit) -> tuple[Visit, Turn]:
            act(turn := self.games.turn(visit))
            return turn.packed(), turn

        return self.take_turn(command, play)

    def take_turn(self, command: str, play: Callable[[Visit], tuple[Visit, T]]) -> tuple[Visit, T]:
        """A form from an earlier turn is not acted on. One that names no turn takes the next."""
        if (shown_at := request.form.get("turn")) is not None:
            self.visitors.insist_on_a_cookie()
        for _ in range(_MOST_TRIES):
            visit = self.visit()
            if shown_at not in (None, str(visit.turn)):
                raise OutOfDateError((shown_at, command) == (str(visit.turn - 1), visit.command))
            played, result = play(visit)
            played = replace(played, turn=visit.turn + 1, command=command)
            if self._store.put(self.visitors.current(), played):
                return played, result
        raise StoreError

    def render(self, template: str, language: Language, **values: object) -> str:
        title = self.games.story_in(language.code).title
        return render_template(template, language=language, title=title, **values)


def _store_for(game: str) -> Store:
    if url := os.environ.get("DB_URL"):
        from pointclick.web.mongo_store import MongoStore

        return MongoStore(url, game)
    return FileStore(user_home(), game)
