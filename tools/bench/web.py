"""`python -m tools.bench.web URL FILE`: many players follow a walkthrough at once, over HTTP."""

import argparse
import json
import random
import re
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from typing import TypeAlias
from urllib.parse import urlencode, urlsplit

from pointclick.engine.clicks import click_command
from pointclick.engine.commands import Act, Apply
from pointclick.shipped_game import SHIPPED_GAME
from pointclick.web.games import Games
from pointclick.web.live.taps import target_key

Order: TypeAlias = dict[str, object]

_ARRIVING_SECONDS = 20
_HINT: Order = {"command": "hint"}


def as_taps(lines: list[str]) -> Iterator[Order]:
    """What the live page would send for each, in the shipped game."""
    session = Games(SHIPPED_GAME, 0).beginning("en").session
    for line in lines:
        order: Order = {"command": line}
        match command := session.parser.read(line, session.state):
            case Apply(_, held, target):
                order = {"target": target_key(target), "held": target_key(held)}
            case Act(_, target) if command == click_command(
                target, None, session.story, session.state
            ):
                order = {"target": target_key(target)}
        session.submit(command)
        yield order


class Browser:
    """It keeps its cookie, its connection and what it has been sent, as a real one does."""

    def __init__(self, url: str, times: dict[str, list[float]]) -> None:
        self._address, self._times = urlsplit(url).netloc, times
        self._connection = HTTPConnection(self._address)
        self._headers = {"Content-Type": "application/x-www-form-urlencoded"}
        self._known: set[str] = set()
        self._turn = 0

    def fetch(self, path: str, form: dict[str, object] | None = None) -> bytes:
        body = urlencode(form) if form else None
        try:
            self._connection.request("POST" if form else "GET", path, body, self._headers)
            answer = self._connection.getresponse()
        except ConnectionError:
            # The server has closed a connection that was idle.
            self._connection = HTTPConnection(self._address)
            self._connection.request("POST" if form else "GET", path, body, self._headers)
            answer = self._connection.getresponse()
        page = answer.read()
        assert answer.status < 400, (path, answer.status)
        self._headers["Cookie"] = answer.getheader("Set-Cookie", "").partition(";")[0]
        return self.fetch(answer.getheader("Location", "")) if answer.status == 303 else page

    def send(self, order: Order, is_live: bool) -> str:
        """Returns the page, or the live page's panels."""
        form = order | {"turn": self._turn}
        started, self._turn = time.perf_counter(), self._turn + 1
        if is_live:
            body = self.fetch("/game/live/action", form | {"known": " ".join(self._known)})
        else:
            body = self.fetch("/game/action", form)
        self._times["hint" if order == _HINT else "command"].append(time.perf_counter() - started)
        if is_live:
            reply = json.loads(body)
            self._known.update(reply["documents"])
            return str(reply["panels"])
        for picture in set(re.findall(r'/game/picture[^"]*', body.decode())) - self._known:
            self._known.add(picture)
            started = time.perf_counter()
            self.fetch(picture)
            self._times["picture"].append(time.perf_counter() - started)
        return body.decode()


def play(
    options: argparse.Namespace, orders: list[Order], times: dict[str, list[float]], seed: int
) -> bool:
    """Whether it reached an ending."""
    browser, dice, page = Browser(options.url, times), random.Random(seed), ""
    time.sleep(dice.uniform(0, _ARRIVING_SECONDS))
    browser.fetch("/game")
    due = time.perf_counter()
    for order in orders:
        for each in (*[_HINT] * (dice.random() < options.hints), order):
            due += dice.uniform(0.5, 1.5) * options.pause
            time.sleep(max(0, due - time.perf_counter()))
            page = browser.send(each, not options.forms)
    return "Play again?" in page


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.web")
    parser.add_argument("url", help="of a server that you started, such as http://127.0.0.1:8000")
    parser.add_argument("walkthrough", type=Path, help="what `pointclick solve` prints")
    parser.add_argument("--players", type=int, default=100)
    parser.add_argument("--pause", type=float, default=1, help="mean seconds between commands")
    parser.add_argument("--hints", type=float, default=0, help="the share that follow a hint")
    parser.add_argument("--forms", action="store_true", help="as browsers with no script")
    options = parser.parse_args()
    lines = options.walkthrough.read_text(encoding="utf-8").splitlines()
    orders: list[Order] = [{"command": e} for e in lines] if options.forms else [*as_taps(lines)]
    times: dict[str, list[float]] = defaultdict(list)
    with ThreadPoolExecutor(options.players) as pool:
        games = [pool.submit(play, options, orders, times, seed) for seed in range(options.players)]
    print(f"{sum(game.result() for game in games)} of {len(games)} reached an ending")
    for kind, taken in times.items():
        if len(taken) > 1:
            median, slow = statistics.median(taken), statistics.quantiles(taken, n=20)[-1]
            print(f"{kind}: {len(taken)}, median {1000 * median:.0f} ms, 95% in {1000 * slow:.0f}")


if __name__ == "__main__":
    main()
