"""The routes that the page's script calls. Each answers with a scene, or a sheet to open."""

from collections.abc import Sequence

from flask import Blueprint, Response, request
from msgspec.structs import replace

from pointclick.engine.scope import digit_keys, running_timers
from pointclick.performance import blocking
from pointclick.performance.actions import Action, InTurn, after
from pointclick.performance.ambience import rounds
from pointclick.performance.casting import last_picture, picture_for
from pointclick.performance.tableau import Tableau
from pointclick.session.session import Session
from pointclick.story.conditions import ALWAYS
from pointclick.web.live.documents import Documents, Json
from pointclick.web.live.reel import Reel
from pointclick.web.live.taps import as_they_stand, command_in, number_in, target_named
from pointclick.web.live.views import Views
from pointclick.web.page import Page
from pointclick.web.plain_page import PlainPage
from pointclick.web.posts import UnsureError, carry_out, line_in
from pointclick.web.site import OutOfDateError, Site
from pointclick.web.turn import Turn
from pointclick.web.visit import Visit

_SECONDS_A_TURN = 1000
"""Each turn has a stretch of the clock to itself."""


def live_routes(site: Site) -> Blueprint:
    routes, games = Blueprint("live", __name__, url_prefix="/game/live"), site.games
    documents = Documents(site.media)

    def performance(
        session: Session, visit: Visit, start: Tableau, actions: Sequence[Action]
    ) -> Json:
        views = Views(session, documents, games.recordings(session.language.code))
        start = replace(start, clock=visit.turn * _SECONDS_A_TURN, picture=last_picture(start))
        reel = Reel(views, start)
        json = {"start": reel.view, "scene": reel.of(InTurn((*actions,))), "end": reel.view}
        if session.tableau.is_free:
            json["meanwhile"] = reel.of(rounds(session.tableau))
        known = request.form.get("known", "").split()
        return {**json, "documents": {k: each for k, each in views.used.items() if k not in known}}

    def answer(turn: Turn, visit: Visit, **more: object) -> Response:
        session, story, state = turn.session, turn.session.story, turn.session.state
        timers = [
            {"id": each.id, "seconds": each.seconds, "is_race": each.when != ALWAYS}
            for each in running_timers(story, state)
        ]
        return sent(
            performance(session, visit, turn.start, turn.actions)
            | {
                "turn": visit.turn,
                "language": session.language.code,
                "panels": site.render(
                    "panels.html", session.language, page=Page(session, visit, games)
                ),
                "timers": timers,
                "takes_digits": bool(digit_keys(story, state)),
                "jumps": session.latest.jumps,
                **more,
            }
        )

    def sent(json: Json) -> Response:
        return Response(documents.encode(json), mimetype="application/json")

    @routes.post("/resume")
    def resume(**more: object) -> Response:
        """A newcomer sees the opening, and anyone else how things stand."""
        site.visitors.insist_on_a_cookie()
        if not (visit := site.visit()).has_begun:
            return answer(games.beginning(visit.language), visit, **more)
        turn = Turn(games.session(visit))
        turn.actions.append(turn.session.reply().action)
        return answer(turn, visit, **more)

    @routes.post("/cover")
    def cover() -> Response:
        session = games.session(visit := games.opening(site.browsers_language.code))
        picture = picture_for(session.story.cover, session.tableau)
        return sent(performance(session, visit, picture, []) if picture else {})

    @routes.post("/action")
    def action() -> Response:
        form = request.form

        def act(turn: Turn) -> None:
            session, turn.is_watched = turn.session, True
            turn.start = as_they_stand(session.tableau, form)
            session.note_walk(turn.start)
            if "command" in form:
                carry_out(form, turn)
            else:
                turn.submit(command_in(form, session.story, session.state))

        try:
            visit, turn = site.play(line_in(form) if "command" in form else "", act)
        except OutOfDateError:
            return resume(is_stale=True)
        except UnsureError as doubt:
            return sent({"sheet": site.render("sheets/unsure.html", doubt.language, doubt=doubt)})
        return answer(turn, visit, opens=visit.opens)

    @routes.post("/walk")
    def walk() -> Response:
        """Nothing is stored, as the next command says where everyone has got to."""
        form, session = request.form, games.session(visit := site.visit())
        if form.get("turn") != str(visit.turn) or not session.tableau.is_free:
            return resume(is_stale=True)
        start = as_they_stand(session.tableau, form)
        walks = blocking.walk_to(start, (number_in(form["x"]), number_in(form["y"])))
        session.note_walk(after(walks, start))
        return sent(performance(session, visit, start, [walks]))

    @routes.post("/<any(menu, journal, map, things, verbs):name>")
    def sheet(name: str) -> Response:
        session = games.session(visit := site.visit())
        values: Json = {"page": Page(session, visit, games), "plain": (plain := PlainPage(session))}
        if name == "verbs":
            target = target_named(request.form["target"], session.story, session.state)
            values["entry"] = plain.entry(target)
        return sent({"sheet": site.render(f"sheets/{name}.html", session.language, **values)})

    return routes
