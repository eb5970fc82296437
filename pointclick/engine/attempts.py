"""What a command shows of the puzzle that a player is working on."""

from msgspec import Struct

from pointclick.engine.references import CommandRef, Order, TargetRef
from pointclick.engine.state import State
from pointclick.story.verbs import Verb


class Attempt(Struct, frozen=True, omit_defaults=True):
    """The things that were handled, and the flags and counters that this changed."""

    nouns: tuple[TargetRef, ...] = ()
    changed: tuple[str, ...] = ()


def attempt_of(command: CommandRef, before: State, after: State) -> Attempt | None:
    """None for mere getting about, and for picking things up."""
    counted = (id for id, value in after.counters.items() if value != before.counters.get(id))
    changed = (*sorted(before.flags ^ after.flags), *counted)
    if not isinstance(command, Order):
        return Attempt((), changed) if changed else None
    is_in_passing = (
        command.verb in (None, Verb.DROP)
        or (command.verb is Verb.GO and after.room != before.room)
        or (command.verb is Verb.TAKE and after.items != before.items)
    )
    used = [TargetRef("item", command.item)] if command.item else []
    handled = [] if command.target.kind == "hero" and used else [command.target]
    return None if is_in_passing else Attempt((*handled, *used), changed)
