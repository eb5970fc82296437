"""What a visitor is told when something is amiss."""

from contextlib import suppress

from flask import Flask, Response, make_response, request
from werkzeug.exceptions import HTTPException, SecurityError

from pointclick.session.files import SaveError
from pointclick.session.keeper import complaint
from pointclick.session.language import Language
from pointclick.web.cookies import NoCookieError
from pointclick.web.limits import TooManyVisitorsError
from pointclick.web.site import Site
from pointclick.web.stores import StoreError


def apologise_in(app: Flask, site: Site) -> None:
    def language_for(error: Exception) -> Language:
        if isinstance(error, HTTPException) and error.code != 429:
            with suppress(StoreError, SaveError):
                if site.visitors.known():
                    return site.games.language(site.visit().language)
        return site.browsers_language

    def apologise(error: Exception) -> Response | HTTPException:
        if isinstance(error, SecurityError):
            # A page cannot link to anything under a host that is not trusted.
            return error
        if isinstance(error, StoreError):
            app.logger.warning("The store cannot be reached: %s", type(error.__cause__).__name__)
        status, words = _explained(error, site.games.story.title, language := language_for(error))
        retry = request.form if status == 503 and request.endpoint == "forms.action" else None
        page = site.render(
            "sorry.html", language, words=words, retry=retry, is_damaged=status == 409
        )
        response = make_response(page, status)
        if isinstance(error, HTTPException):
            response.headers.update(error.get_headers())
        return response

    for kind in (StoreError, SaveError, NoCookieError, HTTPException):
        app.register_error_handler(kind, apologise)


def _explained(error: Exception, title: str, language: Language) -> tuple[int, str]:
    label = language.label
    match error:
        case TooManyVisitorsError():
            return 429, label("too_many_visitors")
        case HTTPException(code=code):
            why = f"why_{code}" if f"why_{code}" in language.interface else "why_other"
            return code or 500, label("refused", why=label(why))
        case SaveError():
            return 409, complaint(error, title, language)
        case NoCookieError():
            return 400, label("needs_cookies")
    return 503, label("store_is_away")
