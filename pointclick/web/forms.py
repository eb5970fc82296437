"""The routes of the page of forms, which needs no script."""

from flask import Blueprint, Response, abort, redirect, request, url_for
from werkzeug.wrappers import Response as AnyResponse

from pointclick.web.gallery import Gallery, key_of, still_of
from pointclick.web.page import Page
from pointclick.web.plain_page import PlainPage
from pointclick.web.posts import UnsureError, carry_out, line_in
from pointclick.web.site import OutOfDateError, Site


def form_routes(site: Site) -> Blueprint:
    routes, games, gallery = Blueprint("forms", __name__), site.games, Gallery()

    @routes.get("/")
    def home() -> AnyResponse:
        return redirect(url_for(".game"))

    @routes.get("/game")
    def game() -> str:
        """It holds the live page too, which a script shows in its place."""
        session = games.session(visit := site.visit())
        page, plain = Page(session, visit, games), PlainPage(session, request.args.get("hold", ""))
        return site.render("game.html", session.language, page=page, plain=plain)

    @routes.get("/game/picture")
    def picture() -> Response:
        jpeg = gallery.kept(key := request.args.get("v", ""))
        is_that_one = jpeg is not None
        if jpeg is None:
            session = games.session(site.visit())
            still, code = still_of(session) or abort(404), session.language.code
            jpeg, is_that_one = gallery.jpeg_of(still, code), key_of(still, code) == key
        keeping = "private, max-age=86400" if is_that_one else "no-store"
        return Response(jpeg, mimetype="image/jpeg", headers={"Cache-Control": keeping})

    @routes.post("/game/action")
    def action() -> AnyResponse | str:
        form = request.form
        try:
            site.play(line_in(form), lambda turn: carry_out(form, turn))
        except OutOfDateError as error:
            return redirect(url_for(".game", stale=None if error.is_repeat else 1), 303)
        except UnsureError as doubt:
            return site.render("unsure.html", doubt.language, doubt=doubt)
        return redirect(url_for(".game", typed=1 if "typed" in form else None), 303)

    @routes.post("/game/afresh")
    def afresh() -> AnyResponse:
        """A game that cannot be read is left as it is, under the old cookie's name."""
        site.visitors.start_afresh()
        return redirect(url_for(".game"), 303)

    return routes
