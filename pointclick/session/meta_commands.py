"""Answers what is asked of the game rather than of its world, such as a hint or a save."""

from typing import TYPE_CHECKING, assert_never

from pointclick.parser.grammar import MetaCommand, words_of
from pointclick.parser.readings import Request
from pointclick.performance.cues import Notice
from pointclick.session import hinting
from pointclick.session.area_map import area_map
from pointclick.session.endonyms import endonym
from pointclick.session.language import known_codes
from pointclick.session.replies import Reply
from pointclick.story.languages import best_match

if TYPE_CHECKING:
    from pointclick.session.session import Session


def answer(request: Request, session: "Session") -> Reply:
    language = session.language
    narrator = session.narrator
    state = session.state
    keeper = session.keeper
    name = request.name or language.message("default_save")
    match request.kind:
        case MetaCommand.INVENTORY:
            return session.tell(Notice.TOLD, narrator.bag(state))
        case MetaCommand.SHEET:
            return session.tell(Notice.TOLD, narrator.commentary.sheet(state))
        case MetaCommand.MAP:
            if plan := session.story.plan_around(state.room):
                return session.tell(Notice.DRAWN, area_map(plan, state))
            return session.tell(Notice.TOLD, narrator.places(state))
        case MetaCommand.JOURNAL:
            return session.tell(Notice.TOLD, narrator.journal(state))
        case MetaCommand.SCRAPBOOK:
            text = "\n".join(each.text for each in session.scrapbook())
            return session.tell(Notice.TOLD, text or language.message("no_scrapbook"))
        case MetaCommand.HINT:
            return hinting.give_hint(session, hinting.hint_job(session)())
        case MetaCommand.SOLVE:
            return hinting.play_solution(session, hinting.solution_job(session)())
        case MetaCommand.HELP:
            keys = ("help", "help_with_keys") if session.host.has_keys else ("help",)
            return session.tell(Notice.TOLD, "\n".join(map(language.message, keys)))
        case MetaCommand.UNDO:
            return session.undo()
        case MetaCommand.SAVE:
            keeper.save(name, session.snapshot, language)
            return session.say(Notice.TOLD, "saved", name=name)
        case MetaCommand.LOAD:
            return session.load(name)
        case MetaCommand.DELETE:
            keeper.delete(name, language)
            return session.say(Notice.TOLD, "deleted", name=name)
        case MetaCommand.RENAME:
            keeper.name_playthrough(name, session.snapshot, language)
            return session.say(Notice.TOLD, "renamed", name=name)
        case MetaCommand.LANGUAGE:
            return _change_language(request.name, session)
        case MetaCommand.RESTART:
            return session.begin()
        case MetaCommand.QUIT:
            return session.quit()
        case _:
            assert_never(request.kind)


def _change_language(wanted: str, session: "Session") -> Reply:
    """By its code, its name for itself, or its name in the language in use."""
    language, codes = session.language, known_codes(session.story.languages)
    names = {e: (endonym(e), language.grammar.languages.get(e[:2], e)) for e in codes}
    named = [code for code in codes if words_of(wanted) in map(words_of, names[code])]
    if code := best_match([*named, wanted], codes):
        return session.change_language(code)
    return session.say(
        Notice.FAILED, "languages_are", things=language.listed(codes, language.one_of)
    )
