"""The Flask application: its routes, and what it says when something is amiss."""

import os
from pathlib import Path

from flask import Flask, Response, abort, current_app, redirect, render_template, request, url_for
from werkzeug.exceptions import HTTPException, SecurityError
from werkzeug.wrappers import Response as AnyResponse

from pointclick.parser.lines import LONGEST_LINE
from pointclick.session.files import SaveError, user_home
from pointclick.session.keeper import complaint
from pointclick.session.language import Language, chosen_code
from pointclick.shipped_game import SHIPPED_GAME
from pointclick.web import guards
from pointclick.web.art import art_routes, portraits_in
from pointclick.web.cookies import Visitors
from pointclick.web.gallery import Gallery
from pointclick.web.games import Games
from pointclick.web.page import Page
from pointclick.web.stores import FileStore, Store, StoreError
from pointclick.web.visit import Visit

_MOST_TRIES = 50


def create_app(game: str | Path = SHIPPED_GAME, lang: str | None = None, seed: int = 0) -> Flask:
    """Games are kept in MongoDB if DB_URL is set, and otherwise under POINTCLICK_HOME."""
    site = _Site(Games(Path(game), seed), lang)
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = guards.LARGEST_REQUEST
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.before_request(guards.refuse_foreign_posts)
    app.after_request(guards.add_safety_headers)
    app.after_request(site.visitors.keep)
    app.add_url_rule("/", "home", lambda: redirect(url_for("game")))
    app.add_url_rule("/game", view_func=site.game)
    app.add_url_rule("/game/picture", view_func=site.picture)
    app.add_url_rule("/game/action", view_func=site.action, methods=["POST"])
    app.register_blueprint(art_routes(site.games.story))
    for kind in (StoreError, SaveError, HTTPException):
        app.register_error_handler(kind, site.apologise)
    return app


def _store_for(game: str) -> Store:
    if url := os.environ.get("DB_URL"):
        from pointclick.web.mongo_store import MongoStore

        return MongoStore(url, game)
    return FileStore(user_home(), game)


class _Site:
    def __init__(self, games: Games, lang: str | None) -> None:
        self.games = games
        self._lang = lang
        self._store = _store_for(games.story.id)
        self.visitors = Visitors(self._store, games.story.id)
        self._gallery = Gallery()
        self._portraits = portraits_in(games.story)
        for code in {chosen_code(games.story.languages, lang, ()), *games.story.languages}:
            games.opening(code)

    def game(self) -> str:
        visit = self._visit(self.visitors.current())
        session = self.games.session(visit)
        page = Page(session, self._gallery.picture_of(session), request.args.get("hold", ""))
        return render_template(
            "game.html",
            page=page,
            visit=visit,
            title=session.story.title,
            language=session.language,
            languages=[self.games.language(code) for code in session.story.languages],
            portraits=self._portraits,
            was_stale="stale" in request.args,
            longest=LONGEST_LINE,
        )

    def picture(self) -> Response:
        key = request.args.get("v", "")
        picture = self._gallery.kept(key) or self._gallery.picture_of(
            self.games.session(self._visit(self.visitors.current()))
        )
        if picture is None:
            abort(404)
        keeping = "private, max-age=86400" if picture.key == key else "no-store"
        return Response(picture.jpeg, mimetype="image/jpeg", headers={"Cache-Control": keeping})

    def action(self) -> AnyResponse:
        """A form from an earlier turn is not acted on. One that names no turn takes the next."""
        visitor, form = self.visitors.current(), request.form
        line, shown_at = f"{form['command']} {form.get('name', '')}".strip(), form.get("turn")
        for _ in range(_MOST_TRIES):
            visit = self._visit(visitor)
            if shown_at not in (None, str(visit.turn)):
                is_repeat = (shown_at, line) == (str(visit.turn - 1), visit.command)
                return redirect(url_for("game", stale=None if is_repeat else 1), 303)
            if self._store.put(visitor, self.games.play(visit, line)):
                return redirect(url_for("game"), 303)
        raise StoreError

    def apologise(self, error: Exception) -> tuple[str, int] | HTTPException:
        if isinstance(error, SecurityError):
            # A page cannot link to anything under a host that is not trusted.
            return error
        language: Language = self.games.language(self._code())
        if isinstance(error, HTTPException):
            status, words = error.code or 500, language.label("refused", why=error.name)
        elif isinstance(error, SaveError):
            # What cannot be read is left as it is, under the old cookie's name.
            self.visitors.start_afresh()
            status, words = 409, complaint(error, self.games.story.title, language)
        else:
            current_app.logger.warning(
                "The store cannot be reached: %s", type(error.__cause__).__name__
            )
            status, words = 503, language.label("store_is_away")
        retry = request.form if status == 503 and request.method == "POST" else None
        title = self.games.story.title
        return render_template(
            "sorry.html", words=words, retry=retry, title=title, language=language
        ), status

    def _visit(self, visitor: str) -> Visit:
        """Nothing is stored for someone who has only looked."""
        return self._store.get(visitor) or self.games.opening(self._code())

    def _code(self) -> str:
        preferred = request.accept_languages.values()
        return chosen_code(self.games.story.languages, self._lang, preferred)
