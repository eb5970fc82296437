"""How often a visitor may ask, and how many new ones an address may bring. Each worker counts."""

import os
import time

from flask import Flask, request
from limits import RateLimitItem, RateLimitItemPerHour, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests
from werkzeug.middleware.proxy_fix import ProxyFix

from pointclick.story.problems import Source, fault
from pointclick.web.cookies import Visitors

REQUESTS_A_MINUTE, NEWCOMERS_AN_HOUR = 3000, 1000


class TooManyVisitorsError(TooManyRequests):
    pass


def limit(app: Flask, visitors: Visitors) -> None:
    limiter = FixedWindowRateLimiter(MemoryStorage())
    requests = RateLimitItemPerMinute(_number("POINTCLICK_REQUEST_LIMIT", REQUESTS_A_MINUTE))
    newcomers = RateLimitItemPerHour(_number("POINTCLICK_VISITOR_LIMIT", NEWCOMERS_AN_HOUR))

    def count(rate: RateLimitItem, whom: str | None, refusal: type[TooManyRequests]) -> None:
        key = whom or request.remote_addr or ""
        if rate.amount and not limiter.hit(rate, key):
            left = limiter.get_window_stats(rate, key).reset_time - time.time()
            raise refusal(retry_after=max(1, round(left)))

    @app.before_request
    def count_request() -> None:
        # Pictures and sounds are the same for everyone, and need neither cookie nor store.
        if request.blueprint not in (None, "art"):
            count(requests, visitors.known(), TooManyRequests)

    visitors.on_newcomer = lambda: count(newcomers, None, TooManyVisitorsError)
    proxies = _number("POINTCLICK_PROXIES", 0)
    app.wsgi_app = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=0)  # type: ignore[method-assign]


def _number(variable: str, default: int) -> int:
    written = os.environ.get(variable, "").strip() or str(default)
    if not written.isdecimal():
        raise fault(Source(variable), f"expected a whole number, not `{written}`")
    return int(written)
