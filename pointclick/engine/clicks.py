"""The command that a click stands for."""

from msgspec.structs import replace

from pointclick.engine.commands import Act, Apply, SwitchTo
from pointclick.engine.rules import objection
from pointclick.engine.scope import things_here, verbs_of
from pointclick.engine.state import State
from pointclick.story.verbs import CLICK_ORDER, Trigger, Verb
from pointclick.story.world import Hero, Item, Story, Target, Thing, trigger_for


def main_command(target: Target) -> Act:
    """What a left click does to something in the room."""
    if isinstance(target, Item):
        return Act(Verb.TAKE, target)
    if isinstance(target, Thing) and target.click:
        return Act(target.click, target)
    if isinstance(target, Thing) and target.door:
        return Act(Verb.GO, target)
    own = verbs_of(target)
    verbs = (verb for verb in CLICK_ORDER if verb in own)
    return Act(next(verbs, Verb.LOOK), target)


def click_command(
    target: Target, held: Item | Thing | None, story: Story, state: State
) -> Act | Apply:
    """With or without something in hand. A dial with nothing else to do turns on by one."""
    if held and held is not target:
        return item_commands(held, target, state)[0]
    command = main_command(target)
    return (command.verb is Verb.LOOK and nudge(target, 1, story, state)) or command


def portrait_command(hero: Hero, held: Item | Thing | None, state: State) -> Act | Apply | SwitchTo:
    if held:
        return item_commands(held, hero, state)[0]
    return Act(Verb.LOOK, hero) if hero.id == state.hero else SwitchTo(hero)


def nudge(target: Target, step: int, story: Story, state: State) -> Act | None:
    """Sets something that has a counter to the next number or the last, going round."""
    if not (isinstance(target, Thing) and target.sets):
        return None
    values = story.counters[target.sets] + 1
    return Act(Verb.SET, target, (state.counters[target.sets] + step) % values)


def other_commands(
    target: Target, story: Story, state: State, is_portrait: bool = False
) -> list[Act | Apply]:
    """What a right click offers: `look`, then whatever a left click would not do."""
    verbs, is_tool = verbs_of(target), isinstance(target, Thing) and target.is_tool
    if isinstance(target, Item) and state.carries(target.id):
        if not (target.keep or state.view):
            verbs.append(Verb.DROP)
    elif isinstance(target, Thing) and target.click:
        verbs = [*dict.fromkeys([main_command(replace(target, click=None)).verb, *verbs])]
    covered = (Verb.LOOK, None if is_portrait or is_tool else main_command(target).verb)
    acts = [Act(verb, target) for verb in (Verb.LOOK, *(v for v in verbs if v not in covered))]
    return [*acts, *filter(None, (nudge(target, step, story, state) for step in (1, -1)))]


def tool_commands(tool: Target, story: Story, state: State) -> list[Apply]:
    """One for each thing here that it can be used on."""
    return [
        Apply(Verb.USE, tool, each)
        for each in things_here(story, state)
        if isinstance(tool, Thing) and trigger_for(Verb.USE, tool) in each.reactions
    ]


def item_commands(item: Item | Thing, target: Target, state: State) -> list[Apply]:
    """What a click with something in hand can mean. A left click means the first."""
    give, use = Apply(Verb.GIVE, item, target), Apply(Verb.USE, item, target)
    if isinstance(item, Thing):
        return [use]
    if Trigger(Verb.GIVE, item.id) in target.reactions:
        return [give, use]
    if isinstance(target, Hero):
        is_person = target.id != state.hero
    else:
        can_talk = Trigger(Verb.TALK) in target.reactions or state.encounter
        is_person = isinstance(target, Thing) and bool(can_talk)
    if not is_person:
        return [use]
    return [use, give] if Trigger(Verb.USE, item.id) in target.reactions else [give, use]


def is_walked_to(command: Act | Apply, story: Story, state: State) -> bool:
    """Whether the hero goes up to its target first."""
    is_at_hand = state.view or state.encounter or command.verb is Verb.LOOK
    return not (is_at_hand or objection(story, state, command))
