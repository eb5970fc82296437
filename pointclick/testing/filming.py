"""Watches a Playtest frame by frame, as a player who lets each line go by."""

import sys
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Surface

from pointclick.desktop.shell import Screen
from pointclick.testing.playtest import Playtest

FRAMES_A_SECOND = 10

_LONGEST_SECONDS = 120
_LAST_SECONDS = 0.5
_GLANCE_SECONDS = 0.6


class Frame(NamedTuple):
    """`beat` is any line or full-screen picture that it shows."""

    picture: Surface
    is_talk: bool
    beat: object = None


def filmed(window: Playtest, lines: Sequence[str], hides_words: bool) -> Iterator[Frame]:
    """The last of the lines, or with none the opening. The one surface is drawn on afresh."""
    for typed in lines[:-1]:
        window.type(typed)
        _report_any_failure(window, typed)
    shell, play = window._app.shell, window._play
    assert play is not None
    play.director.hides_words = hides_words
    play.director.player.pace = replace(
        play.director.player.pace,
        seconds_to_read=lambda _: _GLANCE_SECONDS,
        recording_of=lambda _: None,
    )
    window._wait = False
    # Out of the way, so that nothing is lit or named.
    window.hover(0, 0)
    window.type(*lines[-1:])
    for typed in lines[-1:]:
        _report_any_failure(window, typed)
    rested = 0
    for _ in range(_LONGEST_SECONDS * FRAMES_A_SECOND):
        window._app.draw()
        line, picture = play.director.tableau.line, play.director.tableau.picture
        words = (line.text, line.page) if line and not hides_words else None
        beat = (words, picture and picture.stage.layout.file) if words or picture else None
        yield Frame(shell.display.screen, line is not None, beat)
        rested = rested + 1 if play.at_rest or not shell.is_showing(Screen.PLAY) else 0
        if rested > _LAST_SECONDS * FRAMES_A_SECOND:
            return
        play.orders.answers.wait()
        for _ in range(3):
            window._app.step(1 / 3 / FRAMES_A_SECOND)


def _report_any_failure(window: Playtest, typed: str) -> None:
    if (reply := window._session.latest).failed:
        print(f"{typed}: {reply.lines[0]}", file=sys.stderr)
