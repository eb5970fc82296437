"""The Flask application, put together from its routes and guards."""

import functools
import gc
from pathlib import Path

from flask import Flask, request

from pointclick.loading.tower import has_tower
from pointclick.shipped_game import SHIPPED_GAME
from pointclick.web import guards
from pointclick.web.apologies import apologise_in
from pointclick.web.art import art_routes
from pointclick.web.forms import form_routes
from pointclick.web.limits import limit
from pointclick.web.live.routes import live_routes
from pointclick.web.live.taps import target_key
from pointclick.web.site import Site
from pointclick.web.tower import tower_routes

_freeze_once = functools.cache(gc.freeze)


def create_app(game: str | Path = SHIPPED_GAME, lang: str | None = None, seed: int = 0) -> Flask:
    """Games are kept in MongoDB if DB_URL is set, and otherwise under POINTCLICK_HOME."""
    site, app = Site(Path(game), lang, seed), Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = guards.LARGEST_REQUEST
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    story, offers_tower = site.games.story, has_tower(site.games.story.folder)
    app.jinja_env.globals |= {
        "media": site.media.url,
        "theme": story.theme,
        "target_key": target_key,
    }
    app.jinja_env.globals["offers_tower"] = offers_tower and "tower" not in story.theme.hidden
    app.before_request(_spare_the_story_from_sweeps)
    app.before_request(guards.refuse_foreign_posts)
    limit(app, site.visitors)
    app.after_request(guards.add_safety_headers)
    app.after_request(site.visitors.keep)
    for routes in (form_routes, live_routes, art_routes):
        app.register_blueprint(routes(site))
    if offers_tower:
        app.register_blueprint(tower_routes(site))
    apologise_in(app, site)
    return app


def _spare_the_story_from_sweeps() -> None:
    """Each takes 0.2 s. Under a real server, what has been loaded lives as long as the process."""
    if "SERVER_SOFTWARE" in request.environ:
        _freeze_once()
