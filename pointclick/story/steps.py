"""The steps of a script. Those of `staging` only show something; these may change the state."""

from collections.abc import Iterable, Iterator
from typing import Literal, TypeAlias, TypeVar, assert_never, get_args

from msgspec import Struct

from pointclick.story.conditions import ALWAYS, NEVER, Condition, IsHero, Not
from pointclick.story.fighting import Result
from pointclick.story.problems import Source
from pointclick.story.staging import Staging

ACTIVE_HERO = "hero"
"""Stands for whichever hero is active, wherever a step names a speaker or an actor."""

UNWRITTEN = Source("")
"""The source of a step that the engine supplies."""


class Narrate(Struct, frozen=True):
    text: str


class Say(Struct, frozen=True):
    speaker: str
    text: str


class SetFlag(Struct, frozen=True):
    flag: str
    source: Source = UNWRITTEN


class ClearFlag(Struct, frozen=True):
    flag: str
    source: Source = UNWRITTEN


class Add(Struct, frozen=True):
    counter: str
    amount: int
    source: Source = UNWRITTEN


class PutNumber(Struct, frozen=True):
    """The counter takes the number that the player's `set` gave."""

    counter: str


class Get(Struct, frozen=True):
    item: str
    source: Source = UNWRITTEN


class Lose(Struct, frozen=True):
    item: str


class Place(Struct, frozen=True):
    item_or_hero: str
    room: str | None
    source: Source = UNWRITTEN


class Switch(Struct, frozen=True):
    hero: str


class Lead(Struct, frozen=True):
    hero: str


class Go(Struct, frozen=True):
    room: str


class View(Struct, frozen=True):
    """Opens a room as a close-up, or with none closes it."""

    room: str | None


class If(Struct, frozen=True):
    condition: Condition
    then: "Script"
    otherwise: "Script"


class Roll(Struct, frozen=True):
    stat: str
    target: int
    then: "Script"
    otherwise: "Script"


class Lot(Struct, frozen=True):
    weight: float
    when: Condition
    do: "Script"


class Chance(Struct, frozen=True):
    lots: tuple[Lot, ...]


class Fight(Struct, frozen=True):
    """A save names the fight that it was made in by `id`."""

    id: str
    monster: str
    afterwards: dict[Result, "Script"]


class EndFight(Struct, frozen=True):
    result: Result


class Heal(Struct, frozen=True):
    amount: int


class Follow(Struct, frozen=True):
    hero: str


class Stay(Struct, frozen=True):
    hero: str


class OpenDialogue(Struct, frozen=True):
    dialogue: str


class End(Struct, frozen=True):
    ending: str
    source: Source


class Hint(Struct, frozen=True):
    """Does nothing. It is the author's wording for a hint toward the script that it is in."""

    text: str


class Together(Struct, frozen=True):
    """Its `strands` are shown at once, and told one after another. None changes the state."""

    strands: tuple["Script", ...]


Showing: TypeAlias = Narrate | Say | Hint | Staging
"""Each of these is its own event, and changes nothing."""
Relocating: TypeAlias = Place | Switch | Go | View
"""After one of these, the player may be looking at another room."""

_Storing: TypeAlias = (
    SetFlag | ClearFlag | Add | PutNumber | Get | Lose | Lead | Heal | Follow | Stay
)
_Flat: TypeAlias = Showing | Relocating | _Storing | OpenDialogue | EndFight | End
Step: TypeAlias = _Flat | If | Roll | Chance | Fight | Together
Script: TypeAlias = tuple[Step, ...]

_FLAT = frozenset(get_args(_Flat))
"""Looking a type up is many times quicker than `isinstance` with so long a union."""
Idle: TypeAlias = Showing | Together | Heal
"""These never bear on getting about or finishing."""

S = TypeVar("S", bound=Step)


def written_by(step: Step) -> tuple[Literal["FLAG", "COUNTER", "ITEM", "LEAD"], str] | None:
    """The one part of the state that it sets, if that is all that it does.

    The proof leaves such a step out where nothing reads that part, and keeps any other.
    """
    match step:
        case SetFlag(flag) | ClearFlag(flag):
            return "FLAG", flag
        case Add(counter) | PutNumber(counter):
            return "COUNTER", counter
        case Get(item) | Lose(item):
            return "ITEM", item
        case Lead():
            return "LEAD", ""
    return None


def turns_away_if(step: Step) -> Condition:
    """When it closes any close-up, and ends any fight, before it runs."""
    match step:
        case Switch(hero):
            return Not(IsHero(hero))
        case Place(who):
            return IsHero(who)
    return ALWAYS if isinstance(step, Go | View | Fight | End) else NEVER


def branches_of(step: Step) -> list[Script]:
    """The scripts inside a step. Whatever looks through scripts asks here, so none is missed."""
    if type(step) in _FLAT:
        return []
    match step:
        case If() | Roll():
            return [step.then, step.otherwise]
        case Chance(lots):
            return [lot.do for lot in lots]
        case Fight():
            return [*step.afterwards.values()]
        case Together(strands):
            return [*strands]
        case _ if isinstance(step, _Flat):
            return []
        case _:
            assert_never(step)


def only_shows(script: Script) -> bool:
    """Dice count as a change, since the state holds how many have been thrown."""
    return all(isinstance(step, Showing | Together | If) for step in every_step(script))


def conditions_in(step: Step) -> list[Condition]:
    if isinstance(step, Chance):
        return [lot.when for lot in step.lots]
    return [step.condition] if isinstance(step, If) else []


def every_step(script: Script) -> Iterator[Step]:
    """The steps of a script and of all its branches."""
    for step in script:
        yield step
        for branch in branches_of(step):
            yield from every_step(branch)


def steps_of(kind: type[S], scripts: Iterable[Script]) -> list[S]:
    """All of that kind, however deep in the scripts."""
    return [step for script in scripts for step in every_step(script) if isinstance(step, kind)]
