"""The tower in the terminal, played by numbers."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict

from pointclick.loading.tower_art import load_tower_art
from pointclick.session.session import Session
from pointclick.session.tower.session import TowerSession
from pointclick.terminal.console import BOLD, Console, print_json
from pointclick.tower import powers
from pointclick.tower.career import CUSTOM, NORMAL, Climber
from pointclick.tower.rulebook import Difficulty, Stat


class _Status(Struct, frozen=True):
    text: list[str]
    floor: int
    hp: int
    coins: int
    choices: list[str]
    over: bool
    max_hp: int
    attack: int
    speed: int
    enemy: str | None
    enemy_hp: int
    worn: dict[str, str]
    intent: str | None


class _QuitError(Exception):
    """The player has gone. Everything is kept already."""


def climb_in_terminal(session: Session, home: Path, as_json: bool, is_daily: bool = False) -> None:
    tower = TowerSession(session, home, keeps_runs=not as_json)
    look = load_tower_art(session.story.folder).climbers[0]
    if as_json:
        _climb_as_json(tower, look, is_daily)
    else:
        _Menus(tower, look).run(is_daily)


def _climb_as_json(tower: TowerSession, look: str, is_daily: bool) -> None:
    """One run, with an object for the opening and for each line."""
    console = Console(as_json=True)
    if is_daily:
        tower.begin_daily(Climber("", look), date.today())
    else:
        tower.begin(Climber("", look), tower.book.difficulties[NORMAL])
    print_json(_status(tower, [tower.narrator.words.say("how")]))
    for line in console.lines():
        index = _index(line, len(tower.offers))
        if index is not None:
            text = tower.make_and_tell(tower.offers[index])
        elif _means_quit(line, tower):
            print_json(_status(tower, []))
            return
        else:
            key = "pick_number" if tower.offers else "is_over"
            text = [tower.narrator.words.say(key, count=len(tower.offers))]
        print_json(_status(tower, text))


class _Menus:
    def __init__(self, tower: TowerSession, look: str) -> None:
        self._tower = tower
        self._look = look
        self._words = tower.narrator.words
        self._console = Console(as_json=False)
        self._lines = self._console.lines()

    def run(self, is_daily: bool) -> None:
        tower, say = self._tower, self._words.say
        self._console.announce(say("title"))
        with suppress(_QuitError):
            if is_daily:
                self._begin_daily()
            while True:
                left = tower.career.run
                entries: dict[str, Callable[[], None]] = {
                    **({say("resume", floor=left.climb.floor): self._resume} if left else {}),
                    say("new_run"): self._begin,
                    say("shop"): self._shop,
                    say("records"): self._records,
                    say("daily"): self._begin_daily,
                    say("book"): self._book,
                }
                entries[[*entries][self._ask(self._wallet(), [*entries])]]()

    def _begin(self) -> None:
        tower, words = self._tower, self._words
        name = self._ask_name()
        levels = [*tower.book.difficulties, CUSTOM]
        level = levels[self._ask(words.say("difficulty"), [words.names[id] for id in levels])]
        difficulty = tower.book.difficulties.get(level) or self._custom()
        tower.begin(Climber(name, self._look, level), difficulty)
        self._climb()

    def _begin_daily(self) -> None:
        self._console.say(self._words.say("daily_about"))
        self._tower.begin_daily(Climber(self._ask_name(), self._look), date.today())
        self._climb()

    def _ask_name(self) -> str:
        if left := self._tower.career.run:
            self._console.say(self._words.say("replaces", floor=left.climb.floor))
        self._console.say(self._words.say("name"), BOLD)
        return self._read()

    def _custom(self) -> Difficulty:
        steps = self._tower.book.custom_steps
        ask = partial(self._ask, choices=[*map(self._words.times, steps)])
        return Difficulty(
            **{key: steps[ask(self._words.names[key])] for key in asdict(Difficulty())}
        )

    def _resume(self) -> None:
        self._tower.resume()
        self._climb()

    def _climb(self) -> None:
        tower = self._tower
        self._console.say(tower.narrator.question(tower.current.climb))
        while offers := tower.offers:
            climb = tower.current.climb
            standing = "\n".join(tower.narrator.standing(climb) + tower.narrator.threat(climb))
            move = offers[self._ask(standing, _choices(tower))]
            self._console.say("\n".join(tower.make_and_tell(move)))
        self._console.say(tower.narrator.result(tower.current.result), BOLD)
        self._console.say("\n".join(_table(tower, tower.current.climber.level, tower.current.day)))

    def _shop(self) -> None:
        tower, say = self._tower, self._words.say
        while True:
            prices = tower.prices
            labels = [tower.narrator.ware(id, cost) for id, cost in prices.items()]
            if not (index := self._ask(self._wallet(), [say("back"), *labels])):
                return
            ware = [*prices][index - 1]
            self._console.say(
                f"+ {self._words.title(ware)}" if tower.buy(ware) else say("too_dear")
            )

    def _records(self) -> None:
        career = self._tower.career
        days = ("", date.today().isoformat())
        tables = ((each.climber.level, each.day) for each in career.results if each.day in days)
        for level, day in dict.fromkeys(tables):
            self._console.say("\n".join(_table(self._tower, level, day)))
        if not career.results:
            self._console.say(self._words.say("no_records"))

    def _book(self) -> None:
        book, words, met = self._tower.book, self._words, self._tower.career.met
        for key, ids in (
            ("book_foes", [*book.enemies, *book.keepers]),
            ("book_gear", [*book.gear]),
        ):
            known = [id for id in ids if id in met]
            self._console.say(words.say(key, count=len(known), most=len(ids)), BOLD)
            for id in known:
                about = (
                    self._tower.narrator.about(id)
                    if id in book.gear
                    else ", ".join(map(words.title, book.kind_of(id).pattern))
                )
                self._console.say(words.say("offer", title=words.title(id), about=about))

    def _wallet(self) -> str:
        return self._words.say("wallet", coins=self._tower.career.coins)

    def _ask(self, question: str, choices: Sequence[str]) -> int:
        self._console.say(self._tower.take_trouble())
        self._console.say(question, BOLD)
        self._console.offer([*choices])
        while (index := _index(self._read(), len(choices))) is None:
            self._console.say(self._words.say("pick_number", count=len(choices)))
        return index

    def _read(self) -> str:
        line = next(self._lines, None)
        if line is None or _means_quit(line, self._tower):
            raise _QuitError
        return line


def _index(line: str, count: int) -> int | None:
    return {str(index + 1): index for index in range(count)}.get(line.strip(" \t.)"))


def _means_quit(line: str, tower: TowerSession) -> bool:
    return line.strip().casefold() in ("quit", tower.narrator.words.messages["quit"])


def _choices(tower: TowerSession) -> list[str]:
    return [tower.narrator.label(move, tower.current.climb) for move in tower.offers]


def _table(tower: TowerSession, level: str, day: str) -> list[str]:
    results = enumerate(tower.career.best(level, day), start=1)
    rows = (f"  {rank}. {tower.narrator.result(each)}" for rank, each in results)
    return [tower.narrator.words.names.get(level, level), *rows]


def _status(tower: TowerSession, text: list[str]) -> _Status:
    climb = tower.current.climb
    stat = partial(powers.whole, tower.book, climb)
    return _Status(
        text=[*text, *tower.narrator.threat(climb), *filter(None, [tower.take_trouble()])],
        floor=climb.floor,
        hp=climb.health,
        coins=climb.coins,
        choices=_choices(tower),
        over=climb.over,
        max_hp=stat(Stat.HEALTH),
        attack=stat(Stat.ATTACK),
        speed=stat(Stat.SPEED),
        enemy=climb.foe.id if climb.foe else None,
        enemy_hp=climb.foe.health if climb.foe else 0,
        worn={str(slot): id for slot, id in climb.worn.items()},
        intent=tower.narrator.intention(climb, climb.foe).icon if climb.foe else None,
    )
