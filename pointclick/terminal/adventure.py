"""The adventure in the terminal."""

from msgspec.structs import replace

from pointclick.engine import events as e
from pointclick.parser.choosing import choice_named
from pointclick.parser.grammar import MetaCommand, words_of
from pointclick.parser.phrasings import is_among
from pointclick.parser.readings import Request
from pointclick.performance.cues import Cue, Notice
from pointclick.session.keeper import complaint
from pointclick.session.leaving import saving_on_leaving
from pointclick.session.replies import Reply
from pointclick.session.save_labels import describe, title_of
from pointclick.session.saves import Save
from pointclick.session.session import Session
from pointclick.session.status import status_of
from pointclick.session.typed_lines import TypedLines
from pointclick.story.fighting import Result
from pointclick.story.steps import Say
from pointclick.terminal.console import BOLD, CYAN, DIM, GREEN, MAGENTA, YELLOW, Console, print_json

_MOST_OFFERED = 6


def play_in_terminal(session: Session, as_json: bool = False) -> None:
    console, typed_lines = Console(as_json), TypedLines(session)
    if console.is_live:
        _set_up_line_editing(session)
        session.prepare_hints()

    def show(reply: Reply) -> None:
        if as_json:
            print_json(status_of(session, reply))
        else:
            _print(reply, session, console)

    if not as_json:
        console.announce(session.story.title)
    with saving_on_leaving(session):
        reply = _first_reply(session, console)
        show(reply)
        for line in () if reply.quits else console.lines():
            try:
                reply = typed_lines.run(line)
            except Exception:
                reply = session.rescue()
            show(reply)
            if reply.quits:
                return


def _first_reply(session: Session, console: Console) -> Reply:
    """Someone at a keyboard is offered their saves. Piped commands always meet a new game."""
    if not console.is_live:
        return session.begin()
    language, saves = session.language, session.keeper.to_continue()[:_MOST_OFFERED]
    for spoiled in session.keeper.saves.spoiled():
        console.say(complaint(spoiled.error, spoiled.file, language), YELLOW)
        if earlier := spoiled.earlier:
            saves.append(replace(earlier, name=language.message("earlier_save", name=earlier.name)))
    if not saves:
        return session.begin()
    console.say(language.message("carry_on"))
    says = [f"{language.label('continue')}: {_summary(save, session)}" for save in saves]
    console.offer(says := [*says, language.label("new_game")])
    for line in console.lines():
        reading = session.parser.read(line, session.state)
        is_yes = not line.strip() or is_among(words_of(line), language.grammar.yes)
        number = 1 if is_yes else choice_named(words_of(line), says, language.grammar)
        if number == len(says) or reading == Request(MetaCommand.RESTART):
            return session.begin()
        if number:
            reading = Request(MetaCommand.LOAD, saves[number - 1].name)
        if isinstance(reading, Request) and reading.kind in (MetaCommand.LOAD, MetaCommand.QUIT):
            if not (reply := session.submit(reading)).failed:
                return reply
            console.say("\n".join(reply.lines), YELLOW)
        console.offer(says)
    return session.submit(Request(MetaCommand.QUIT))


def _summary(save: Save, session: Session) -> str:
    details = describe(save, *save.snapshot.fitted_to(session.story), session.language)
    return f"{title_of(save, session.language)} ({'; '.join(details)})"


def _set_up_line_editing(session: Session) -> None:
    # Importing it is what gives input() its editing and history.
    import readline

    def complete(word: str, index: int) -> str | None:
        line = readline.get_line_buffer()[: readline.get_endidx()]
        lines = session.parser.completions(line, session.state)
        endings = [each[len(line) - len(word) :] for each in lines]
        return endings[index] if index < len(endings) else None

    readline.set_completer_delims(" '’")
    readline.set_completer(complete)
    # macOS ships libedit under readline's name, with a syntax of its own.
    is_libedit = "libedit" in (readline.__doc__ or "")
    readline.parse_and_bind("bind ^I rl_complete" if is_libedit else "tab: complete")


def _print(reply: Reply, session: Session, console: Console) -> None:
    for cue in (*reply.cues, *reply.reminder):
        console.draw("" if cue in reply.reminder else _picture(cue, session), MAGENTA)
        for index, line in enumerate(cue.lines if cue.event is not Notice.DRAWN else ()):
            console.say(line, _style(cue, is_first_line=index == 0))
    console.offer([] if reply.quits else session.narrator.choices(session.state))


def _picture(cue: Cue, session: Session) -> str:
    banners = session.language.banners
    match cue.event:
        case Notice.DRAWN:
            return cue.text
        case e.Met(monster):
            return session.story.monsters[monster].art or banners["monster"]
        case e.Settled(result=Result.LOST):
            return banners["defeat"]
        case e.Settled(result=Result.WON):
            return banners["victory"]
        case e.Ended() if session.narrator.ending(cue.state).victory:
            return banners["victory"]
    return ""


def _style(cue: Cue, is_first_line: bool) -> str:
    match cue.event:
        case e.Described() if is_first_line:
            return BOLD
        case e.Ended():
            return MAGENTA
        case Say() | e.Chose():
            return CYAN
        case e.Gained() | e.Dropped() | e.Handed() | e.Switched() | e.Healed():
            return GREEN
        case e.Refused() | e.Hurt() | Notice.FAILED:
            return YELLOW
        case e.Surveyed():
            return DIM
    return ""
