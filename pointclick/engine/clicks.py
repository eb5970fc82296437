"""The command that a click stands for."""

from msgspec.structs import replace

from pointclick.engine.commands import Act, Apply
from pointclick.engine.scope import verbs_of
from pointclick.engine.state import State
from pointclick.story.verbs import CLICK_ORDER, Trigger, Verb
from pointclick.story.world import Hero, Item, Target, Thing


def main_command(target: Target) -> Act:
    """What a left click does to something in the room."""
    if not isinstance(target, Hero) and target.click:
        return Act(target.click, target)
    if isinstance(target, Item):
        return Act(Verb.TAKE, target)
    if isinstance(target, Thing) and target.door:
        return Act(Verb.GO, target)
    own = verbs_of(target)
    verbs = (verb for verb in CLICK_ORDER if verb in own)
    return Act(next(verbs, Verb.LOOK), target)


def other_commands(target: Target, state: State, is_portrait: bool = False) -> list[Act]:
    """What a right click offers: `look`, then whatever a left click would not do."""
    verbs = verbs_of(target)
    if isinstance(target, Item) and state.carries(target.id):
        verbs += [] if target.keep else [Verb.DROP]
    elif not isinstance(target, Hero) and target.click:
        verbs = [*dict.fromkeys([main_command(replace(target, click=None)).verb, *verbs])]
    covered = (Verb.LOOK, None if is_portrait else main_command(target).verb)
    return [Act(verb, target) for verb in (Verb.LOOK, *(v for v in verbs if v not in covered))]


def item_commands(item: Item, target: Target, state: State) -> list[Apply]:
    """What a click with an item in hand can mean. A left click means the first."""
    give, use = Apply(Verb.GIVE, item, target), Apply(Verb.USE, item, target)
    if Trigger(Verb.GIVE, item.id) in target.reactions:
        return [give, use]
    if isinstance(target, Hero):
        is_person = target.id != state.hero
    else:
        is_person = isinstance(target, Thing) and Trigger(Verb.TALK) in target.reactions
    if not is_person:
        return [use]
    return [use, give] if Trigger(Verb.USE, item.id) in target.reactions else [give, use]
