"""What the active hero can see, reach and choose."""

from pointclick.engine.state import State
from pointclick.engine.truth import current, holds
from pointclick.story.fighting import Tactic
from pointclick.story.media import Costume
from pointclick.story.text import capitalised, fill_blanks
from pointclick.story.verbs import REACTION_VERBS, Trigger, Verb
from pointclick.story.world import Character, Choice, Hero, Item, Story, Target, Thing, Timer


def things_here(story: Story, state: State) -> list[Thing]:
    things = story.rooms[state.scene].things.values() if state.scene else ()
    return [thing for thing in things if holds(thing.when, state)]


def items_here(story: Story, state: State) -> list[Item]:
    return [story.items[item] for item in state.held_by(state.scene)]


def items_carried(story: Story, state: State) -> list[Item]:
    return [story.items[item] for item in state.bag]


def companions(story: Story, state: State) -> list[Hero]:
    others = (hero for hero in story.heroes.values() if hero.id != state.hero)
    return [hero for hero in others if state.is_here(hero.id) and state.view is None]


def foe(story: Story, state: State) -> Thing | None:
    return story.monsters[state.encounter.monster].foe if state.encounter else None


def in_sight(story: Story, state: State) -> list[Target]:
    if monster := foe(story, state):
        return [monster]
    return [*things_here(story, state), *items_here(story, state), *companions(story, state)]


def in_reach(story: Story, state: State) -> list[Target]:
    return [*in_sight(story, state), *items_carried(story, state), story.heroes[state.hero]]


def worded(text: str, story: Story, state: State) -> str:
    """An author's text with its blanks filled in."""
    if "{" not in text:
        return text
    return fill_blanks(
        text, story.characters[state.hero], story.characters[state.lead], state.counters
    )


def speakers_name(id: str, story: Story, state: State) -> str:
    """As it heads their lines."""
    return capitalised(worded(story.speaker(id, state.scene).name, story, state))


def costume_of(character: Character, state: State) -> Costume:
    return current(character.costumes, state, Costume())


def costume_in_mood(character: Character, state: State, mood: str | None = None) -> Costume:
    """With the portrait for a script's `mood`, or else for how they feel in that state."""
    return costume_of(character, state).in_mood(mood or current(character.moods, state, ""))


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


def running_timers(story: Story, state: State) -> list[Timer]:
    return [timer for timer in story.timers if holds(timer.when, state)]


def digit_keys(story: Story, state: State) -> dict[str, Thing]:
    """Those of the close-up, which the keyboard's digits press."""
    things = things_here(story, state) if state.view and not state.is_choosing else []
    return {each.key: each for each in things if each.key in [*"0123456789"] and each.key}


def words_in_sight(story: Story, state: State) -> list[str]:
    """What is written in the picture, for a player who cannot see it."""
    layout = story.rooms[state.scene].layout if state.scene else None
    written = (each for each in layout.inscriptions if holds(each.when, state)) if layout else ()
    return [worded(each.lettering.text, story, state) for each in written]


def verbs_of(target: Target) -> list[Verb]:
    """The verbs that it has an answer of its own to."""
    verbs = {verb for verb in REACTION_VERBS if Trigger(verb) in target.reactions}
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
