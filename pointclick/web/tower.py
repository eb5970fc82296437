"""The Endless Tower, as a page of choices. Its career travels inside the visit."""

import functools
import secrets
from collections.abc import Mapping
from contextlib import suppress
from datetime import date

from flask import Blueprint, abort, redirect, request, url_for
from msgspec.structs import replace
from werkzeug.wrappers import Response

from pointclick.loading.tower import load_rulebook
from pointclick.loading.tower_art import TowerArt, load_tower_art
from pointclick.session.tower.narrator import TowerNarrator
from pointclick.session.tower.session import TowerSession
from pointclick.tower.career import DAILY, Career, Climber
from pointclick.web.site import OutOfDateError, Site
from pointclick.web.tower_page import TowerPage
from pointclick.web.visit import Visit


def tower_routes(site: Site) -> Blueprint:
    routes, folder = Blueprint("tower", __name__), site.games.story.folder
    site.media.offer(art := load_tower_art(folder))
    rulebook, narrators = functools.cache(load_rulebook), dict[str, TowerNarrator]()

    def tower_of(visit: Visit) -> TowerSession:
        # Everyone shares the adventure's luck, but each has a tower of their own.
        adventure, seed = site.games.session(visit), secrets.randbits(32)
        tower = TowerSession(adventure, None, book=rulebook(folder), narrators=narrators, seed=seed)
        tower.career = visit.career or Career()
        if tower.career.run:
            tower.resume()
        return tower

    @routes.get("/tower")
    def page() -> str:
        tower = tower_of(visit := site.visit())
        shown = TowerPage(tower, art, site.games.story, "gate" in request.args)
        return site.render(
            "tower.html", site.games.language(visit.language), tower=shown, visit=visit
        )

    @routes.post("/tower/action")
    def action() -> Response:
        def play(visit: Visit) -> tuple[Visit, None]:
            news = _carry_out(request.form, tower := tower_of(visit), art)
            news, turns = [*filter(None, news)], visit.tower_turns + 1
            return replace(visit, career=tower.career, tower_turns=turns, tower_news=(*news,)), None

        with suppress(OutOfDateError):
            site.take_turn("", play)
        return redirect(url_for(".page", gate=1 if "buy" in request.form else None), 303)

    return routes


def _carry_out(form: Mapping[str, str], tower: TowerSession, art: TowerArt) -> list[str]:
    narrator, book, level = tower.narrator, tower.book, form.get("begin")
    offers = {str(n): each for n, each in enumerate(tower.offers if tower.run else (), start=1)}
    if move := offers.get(form.get("move", "")):
        news = tower.make_and_tell(move)
        return news + ([narrator.result(tower.current.result)] if tower.current.climb.over else [])
    if (ware := form.get("buy", "")) in (*book.training, *book.supplies):
        return [
            f"+ {narrator.words.title(ware)}" if tower.buy(ware) else narrator.words.say("too_dear")
        ]
    look = form.get("look", "") if form.get("look") in art.climbers else art.climbers[0]
    climber = Climber(form.get("name", ""), look, level or "")
    if level == DAILY:
        tower.begin_daily(climber, date.today())
    else:
        tower.begin(climber, book.difficulties.get(level or "") or abort(400))
    return []
