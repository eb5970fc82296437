"""`pointclick serve`: the application under a small server, for a household."""

import importlib.util
import logging
import os
import socket
import sys
from pathlib import Path

import segno
from werkzeug.serving import get_interface_ip, make_server

from pointclick.web.app import create_app
from pointclick.web.guards import LOOPBACK, refuse_other_hosts

_EVERY_ADDRESS = {"0.0.0.0": socket.AF_INET, "": socket.AF_INET, "::": socket.AF_INET6}


def serve(game: Path, host: str, port: int, lang: str | None, seed: int | None) -> int:
    if os.environ.get("DB_URL") and importlib.util.find_spec("pymongo") is None:
        print('DB_URL needs the mongo extra: pip install -e ".[web,mongo]"', file=sys.stderr)
        return 1
    if port not in range(65_536):
        print("--port: a port is a number from 0 to 65535", file=sys.stderr)
        return 1
    app, host = create_app(game, lang, seed or 0), host.strip("[]")
    if host in LOOPBACK:
        app.before_request(refuse_other_hosts)
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    server = make_server(host, port, app, threaded=True)
    announce(host, server.port)
    server.serve_forever()
    return 0


def announce(host: str, port: int) -> None:
    """With a code for a tablet's camera, unless only this computer can play."""
    reached_at = get_interface_ip(_EVERY_ADDRESS[host]) if host in _EVERY_ADDRESS else host
    url = f"http://{_in_a_url(reached_at)}:{port}/game"
    if host not in LOOPBACK:
        segno.make_qr(url).terminal()
    print(f"Play at {url}  (Ctrl+C stops the server)", flush=True)


def _in_a_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host
