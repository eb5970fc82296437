"""What keeps other sites out: where a post may come from, and what a page may do."""

from urllib.parse import urlsplit

from flask import Response, abort, request
from werkzeug.exceptions import SecurityError

LARGEST_REQUEST = 16_384
LOOPBACK = ("127.0.0.1", "localhost", "::1")

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; img-src 'self'; font-src 'self'; style-src 'self'; "
        "script-src 'self'; connect-src 'self'; media-src 'self'; "
        "style-src-attr 'unsafe-inline'; form-action 'self'; "
        "frame-ancestors 'none'; base-uri 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def refuse_other_hosts() -> None:
    """For a server on loopback, at which another site could point a name of its own.

    Flask's TRUSTED_HOSTS would do, but that it cannot hold an IPv6 address.
    """
    if urlsplit(f"//{request.host}").hostname not in LOOPBACK:
        raise SecurityError


def refuse_foreign_posts() -> None:
    """A browser always says where a post came from. A program that does not has no victim."""
    if request.method == "POST" and not _is_from_here():
        abort(403)


def _is_from_here() -> bool:
    if site := request.headers.get("Sec-Fetch-Site"):
        return site in ("same-origin", "none")
    # Over plain HTTP, only the page's address says.
    if not (source := request.headers.get("Origin") or request.referrer):
        return True
    try:
        page, host = urlsplit(source), urlsplit(f"//{request.host}")
        may_have_lost_its_port = host.port is None and _is_behind_a_proxy()
        return page.hostname == host.hostname and (page.port == host.port or may_have_lost_its_port)
    except ValueError:
        return False


def _is_behind_a_proxy() -> bool:
    """For a Host with no port, which reaches this server directly only on the usual ones."""
    is_forwarded = any(
        name.startswith(("X-Forwarded-", "Forwarded")) for name, _ in request.headers
    )
    return is_forwarded or request.environ.get("SERVER_PORT") not in ("80", "443")


def add_safety_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response
