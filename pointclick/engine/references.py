"""Targets and commands by id, so that they can be stored, and outlast a change of language."""

from typing import Literal, TypeAlias

from msgspec import Struct

from pointclick.engine.commands import (
    Act,
    Apply,
    Choose,
    CloseView,
    Command,
    LookAround,
    SetGentle,
    SwitchTo,
    Wait,
)
from pointclick.story.verbs import Verb
from pointclick.story.world import Hero, Item, Story, Target, Thing


class TargetRef(Struct, frozen=True, omit_defaults=True):
    """A thing's id is unique only within its `room`."""

    kind: Literal["thing", "item", "hero", "monster"]
    id: str
    room: str = ""

    def found_in(self, story: Story) -> Target | None:
        if self.kind == "thing":
            return story.rooms[self.room].things.get(self.id) if self.room in story.rooms else None
        if self.kind == "monster":
            return story.monsters[self.id].foe if self.id in story.monsters else None
        return (story.items if self.kind == "item" else story.heroes).get(self.id)


class Order(Struct, frozen=True, tag=True, omit_defaults=True):
    """A command that has a target. With no verb it means `switch to`."""

    verb: Verb | None
    target: TargetRef
    item: str | None = None
    tool: str | None = None
    number: int = 0


CommandRef: TypeAlias = Order | LookAround | CloseView | Wait | Choose | SetGentle


def target_ref(target: Target, story: Story, likeliest_room: str | None) -> TargetRef:
    if not isinstance(target, Thing):
        return TargetRef("item" if isinstance(target, Item) else "hero", target.id)
    if target.id in story.monsters and story.monsters[target.id].foe == target:
        return TargetRef("monster", target.id)
    rooms = filter(story.rooms.__contains__, (likeliest_room or "", *story.rooms))
    homes = (id for id in rooms if story.rooms[id].things.get(target.id) == target)
    return TargetRef("thing", target.id, next(homes, likeliest_room or ""))


def command_ref(command: Command, story: Story, likeliest_room: str | None) -> CommandRef:
    match command:
        case Act(verb, target, number):
            return Order(verb, target_ref(target, story, likeliest_room), number=number)
        case Apply(verb, Thing() as tool, target):
            return Order(verb, target_ref(target, story, likeliest_room), tool=tool.id)
        case Apply(verb, item, target):
            return Order(verb, target_ref(target, story, likeliest_room), item.id)
        case SwitchTo(hero):
            return Order(None, TargetRef("hero", hero.id))
    return command


def command_for(ref: CommandRef | None, story: Story) -> Command | None:
    """None if it names something that the story no longer has."""
    if not isinstance(ref, Order):
        return ref
    target = ref.target.found_in(story)
    if target is None or (ref.item is not None and ref.item not in story.items):
        return None
    if ref.verb is None:
        return SwitchTo(target) if isinstance(target, Hero) else None
    if ref.tool is not None:
        tool = TargetRef("thing", ref.tool, ref.target.room).found_in(story)
        return Apply(Verb.USE, tool, target) if isinstance(tool, Thing) else None
    if ref.item is None:
        return Act(ref.verb, target, ref.number)
    return Apply(Verb.GIVE if ref.verb is Verb.GIVE else Verb.USE, story.items[ref.item], target)
