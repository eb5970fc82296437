"""What a command shows of the puzzle that a player is working on."""

from msgspec import Struct
from msgspec.structs import replace

from pointclick.engine.commands import Act, Apply, Command
from pointclick.engine.references import CommandRef, Order, TargetRef
from pointclick.engine.state import State
from pointclick.story.verbs import Verb
from pointclick.story.world import Story, Thing


class Attempt(Struct, frozen=True, omit_defaults=True):
    """The things that were handled, and the flags and counters that this changed."""

    nouns: tuple[TargetRef, ...] = ()
    changed: tuple[str, ...] = ()


def is_hands_on(command: Command | None, story: Story, state: State) -> bool:
    """Whether it is a move in a close-up, or with a key, a dial or a tool."""
    if not (isinstance(command, Act | Apply) and isinstance(command.target, Thing)):
        return False
    layout = story.rooms[state.room].layout if state.room else None
    is_close = state.view is not None or bool(layout and layout.close_up)
    has_a_tool = isinstance(command, Apply) and isinstance(command.item, Thing)
    is_fiddly = is_close or has_a_tool or command.target.is_hands_on
    return is_fiddly and not (command.target.door or state.is_choosing)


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
    if command.tool:
        used.append(replace(command.target, id=command.tool))
    handled = [] if command.target.kind == "hero" and used else [command.target]
    return None if is_in_passing else Attempt((*handled, *used), changed)
