"""What a posted form asks for: a line as it would be typed, or a save that must lose no other."""

from collections.abc import Mapping
from itertools import count

from pointclick.parser.grammar import MetaCommand
from pointclick.parser.lines import LONGEST_LINE
from pointclick.parser.readings import Request
from pointclick.session.files import file_name
from pointclick.session.language import Language
from pointclick.session.session import Session
from pointclick.web.phrasebook import word_for
from pointclick.web.turn import Turn


class UnsureError(Exception):
    """A save of that name would be replaced. The same form with `sure` goes ahead."""

    def __init__(self, name: str, language: Language) -> None:
        self.save_name, self.language = name, language


def line_in(form: Mapping[str, str]) -> str:
    return f"{form['command']} {form.get('name', '')}".strip()


def carry_out(form: Mapping[str, str], turn: Turn) -> None:
    session, name = turn.session, form.get("name")
    is_named = name is not None and len(name) < LONGEST_LINE
    if not (is_named and form["command"] == word_for(MetaCommand.SAVE, session.language)):
        turn.type(line_in(form))
        return
    name = (name or "").strip() or free_name(session)
    if file_name(name) in _taken_names(session) and "sure" not in form:
        raise UnsureError(name, session.language)
    turn.submit(Request(MetaCommand.SAVE, name))


def free_name(session: Session) -> str:
    taken, usual = _taken_names(session), session.language.message("default_save")
    names = (f"{usual} {number}" if number > 1 else usual for number in count(1))
    return next(name for name in names if file_name(name) not in taken)


def _taken_names(session: Session) -> set[str]:
    return {file_name(each.name) for each in session.keeper.saves.readable() if not each.is_auto}
