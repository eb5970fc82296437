"""What the active hero can see, reach and choose."""

from pointclick.engine.state import State
from pointclick.engine.truth import current, holds
from pointclick.story.fighting import Tactic
from pointclick.story.media import Costume
from pointclick.story.text import fill_blanks
from pointclick.story.verbs import Verb
from pointclick.story.world import Character, Choice, Hero, Item, Story, Target, Thing


def things_here(story: Story, state: State) -> list[Thing]:
    things = story.rooms[state.room].things.values() if state.room else ()
    return [thing for thing in things if holds(thing.when, state)]


def items_here(story: Story, state: State) -> list[Item]:
    return [story.items[item] for item in state.held_by(state.room)]


def items_carried(story: Story, state: State) -> list[Item]:
    return [story.items[item] for item in state.bag]


def companions(story: Story, state: State) -> list[Hero]:
    return [h for h in story.heroes.values() if h.id != state.hero and state.is_here(h.id)]


def in_sight(story: Story, state: State) -> list[Target]:
    return [*things_here(story, state), *items_here(story, state), *companions(story, state)]


def in_reach(story: Story, state: State) -> list[Target]:
    return [*in_sight(story, state), *items_carried(story, state), story.heroes[state.hero]]


def worded(text: str, story: Story, state: State) -> str:
    """An author's text with its blanks filled in."""
    return fill_blanks(
        text, story.characters[state.hero], story.characters[state.lead], state.counters
    )


def costume_of(character: Character, state: State) -> Costume:
    return current(character.costumes, state, Costume())


def is_carried(target: Target, state: State) -> bool:
    return isinstance(target, Item) and state.carries(target.id)


def is_playable(hero: Hero, state: State) -> bool:
    return state.heroes[hero.id].room is not None and holds(hero.playable, state)


def heroes_in_play(story: Story, state: State) -> list[Hero]:
    """The active one, and those who can be switched to."""
    heroes = story.heroes.values()
    return [each for each in heroes if each.id == state.hero or is_playable(each, state)]


def potions(story: Story, state: State) -> list[Item]:
    return [item for item in items_carried(story, state) if item.heals]


def verbs_of(target: Target) -> list[Verb]:
    """The verbs that it has an answer of its own to."""
    verbs = {trigger.verb for trigger in target.reactions if trigger.item is None}
    if isinstance(target, Thing) and target.hiding_place:
        verbs.add(Verb.SEARCH)
    if isinstance(target, Item) and target.heals:
        verbs.add(Verb.USE)
    return [verb for verb in Verb if verb in verbs]


def choice_count(story: Story, state: State) -> int:
    return len(Tactic) if state.encounter else len(choices_on_offer(story, state))


def choices_on_offer(story: Story, state: State) -> list[Choice]:
    if state.dialogue is None:
        return []
    return [
        choice
        for choice in story.dialogues[state.dialogue].choices
        if (state.dialogue, choice.id) not in state.spent and holds(choice.when, state)
    ]
