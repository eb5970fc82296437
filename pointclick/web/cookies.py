"""Tells visitors apart by a signed cookie."""

import os
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

from flask import Response, g, request
from itsdangerous import BadSignature, Signer

from pointclick.session.files import file_name
from pointclick.web.stores import Store

_LIFE_SECONDS = 400 * 24 * 3600


class NoCookieError(Exception):
    pass


class Visitors:
    def __init__(self, store: Store, game: str) -> None:
        self._store = store
        self.on_newcomer: Callable[[], None] = lambda: None
        # Cookies do not tell ports apart, so two games on one host need two names.
        self._name = f"pointclick-{file_name(game)[-8:]}"

    @cached_property
    def _signer(self) -> Signer:
        return Signer(os.environ.get("SECRET_KEY") or self._store.secret(), salt="visitor")

    def known(self) -> str | None:
        """None for someone with no cookie, or a forged one."""
        if "visitor" not in g and self._name in request.cookies:
            with suppress(BadSignature):
                g.visitor = self._signer.unsign(request.cookies[self._name]).decode()
        return str(g.visitor) if "visitor" in g else None

    def current(self) -> str:
        return self.known() or self.start_afresh()

    def insist_on_a_cookie(self) -> None:
        """For a request that follows a page, which gave one."""
        if self._name not in request.cookies:
            self.start_afresh()
            raise NoCookieError

    def start_afresh(self) -> str:
        self.on_newcomer()
        # The store holds the key, and must be missed now and not as the answer leaves.
        _ = self._signer
        g.visitor = secrets.token_hex(16)
        return str(g.visitor)

    def keep(self, response: Response) -> Response:
        if "visitor" in g and response.status_code != 429:
            is_secure = request.is_secure or request.headers.get("X-Forwarded-Proto") == "https"
            value = self._signer.sign(g.visitor).decode()
            response.set_cookie(
                self._name, value, _LIFE_SECONDS, secure=is_secure, httponly=True, samesite="Lax"
            )
            response.headers.setdefault("Cache-Control", "no-store")
        return response
