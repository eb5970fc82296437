"""Hints and solutions for a session. The slow part of each is a job that any thread may do.

Analysis takes long to import, so that waits until it is wanted.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from pointclick.performance.cues import Notice
from pointclick.session.demonstration import demonstrated
from pointclick.session.replies import Reply

if TYPE_CHECKING:
    from pointclick.analysis.rehearsal import Played
    from pointclick.session.hints import Advice, Hints
    from pointclick.session.session import Session


def hint_job(session: "Session") -> "Callable[[], Advice]":
    return partial(_hints_for(session).advice, session.state, session.memory)


def give_hint(session: "Session", advice: "Advice") -> Reply:
    session.memory = session.memory.hinted(advice.given, advice.puzzle)
    cue = session.notice(Notice.HINTED, advice.text)
    if advice.puzzle and session.may_solve:
        cue = replace(cue, lines=(*cue.lines, session.language.message("hint_offer")))
    return session.reply(cue, hint=advice.command)


def solution_job(session: "Session") -> "Callable[[], list[Played]]":
    if not session.may_solve:
        return list
    return partial(_hints_for(session).solution, session.state, session.memory)


def play_solution(session: "Session", played: "list[Played]") -> Reply:
    """It is one step to undo."""
    if not played:
        return session.say(Notice.FAILED, "not_solved_yet")
    session.memory = replace(session.memory, hints_at={})
    preface = session.notice(Notice.TOLD, session.language.message("solved_for_you"))
    return session.accept(demonstrated([each.outcome for each in played]), None, preface)


def _hints_for(session: "Session") -> "Hints":
    from pointclick.session.hints import Hints

    return Hints(session.story, session.language, session.host.adviser)
