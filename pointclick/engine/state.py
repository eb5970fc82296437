"""The state store: everything that play can change, as one value that refers to content by id."""

from msgspec import Struct

from pointclick.story.conditions import OWN_FLAG
from pointclick.story.plans import Plan
from pointclick.story.world import Story


class Whereabouts(Struct, frozen=True):
    room: str | None
    came_from: str | None = None


class Encounter(Struct, frozen=True):
    fight: str
    monster: str
    wounds: int = 0


class State(Struct, frozen=True):
    """`items` maps each item to the hero or place that holds it, in the order they got there.

    `seed` and `draws` are the random generator. The heroes of `party` go everywhere together.
    `view` is the room that is open as a close-up.
    """

    hero: str
    lead: str
    heroes: dict[str, Whereabouts]
    items: dict[str, str | None]
    counters: dict[str, int]
    seed: int
    flags: frozenset[str] = frozenset()
    visited: frozenset[str] = frozenset()
    spent: frozenset[tuple[str, str]] = frozenset()
    dialogue: str | None = None
    ending: str | None = None
    draws: int = 0
    wounds: dict[str, int] = {}
    encounter: Encounter | None = None
    gentle: bool = False
    party: frozenset[str] = frozenset()
    plans: dict[str, Plan] = {}
    view: str | None = None

    @property
    def is_choosing(self) -> bool:
        return self.dialogue is not None or self.encounter is not None

    @property
    def is_free(self) -> bool:
        """Whether the hero can go about: in no talk or fight, and with the game not over."""
        return not (self.is_choosing or self.ending)

    @property
    def room(self) -> str | None:
        return self.heroes[self.hero].room

    @property
    def scene(self) -> str | None:
        """The room whose things are in reach."""
        return self.view or self.room

    @property
    def came_from(self) -> str | None:
        return self.heroes[self.hero].came_from

    @property
    def bag(self) -> list[str]:
        return self.held_by(self.hero)

    def flag_key(self, flag: str) -> str:
        return f"{self.room}/{flag.removeprefix(OWN_FLAG)}" if flag.startswith(OWN_FLAG) else flag

    def held_by(self, holder: str | None) -> list[str]:
        return [item for item, place in self.items.items() if holder and place == holder]

    def carries(self, item: str) -> bool:
        return self.items[item] == self.hero

    def is_here(self, hero: str) -> bool:
        return self.room is not None and self.heroes[hero].room == self.room


def initial_state(story: Story, seed: int) -> State:
    first = next(iter(story.heroes))
    return State(
        hero=first,
        lead=first,
        heroes={hero.id: Whereabouts(hero.room) for hero in story.heroes.values()},
        items={item.id: item.start for item in story.items.values()},
        counters=dict.fromkeys(story.counters, 0) | story.counter_starts,
        seed=seed,
        plans=story.plans,
    )
