"""A whole game: its people, items, rooms and conversations."""

from collections.abc import Iterator
from enum import Enum, auto
from pathlib import Path
from typing import TypeAlias

from msgspec import Struct

from pointclick.story.conditions import ALWAYS, Condition, Variant
from pointclick.story.fighting import ItemKind, Result
from pointclick.story.layout import Layout
from pointclick.story.media import Colour, Costume, Sound
from pointclick.story.plans import EXIT_IDS, Plan
from pointclick.story.problems import Problem, Source
from pointclick.story.steps import Fight, Script, View, steps_of
from pointclick.story.theme import Theme
from pointclick.story.verbs import Direction, Trigger, Verb


class Gender(Enum):
    """In the order of the forms in `{hero|he|she|they}`."""

    MALE = auto()
    FEMALE = auto()
    NEUTRAL = auto()


class Character(Struct, frozen=True):
    """The look and voice of anyone who can speak."""

    id: str
    name: str
    gender: Gender = Gender.NEUTRAL
    colour: Colour | None = None
    voice: Sound | None = None
    costumes: tuple[Variant[Costume], ...] = ()
    moods: tuple[Variant[str], ...] = ()
    """How they feel while no script says."""


class Noun(Struct, frozen=True):
    """Anything that a player can name or click."""

    id: str
    name: str
    aliases: tuple[str, ...]
    reactions: dict[Trigger, Script]
    source: Source


class Door(Struct, frozen=True):
    to: str
    direction: Direction | None = None
    needs: Condition = ALWAYS
    locked: Script = ()


class Thing(Noun, frozen=True):
    """A tool is one that can be used on another. A click on one with a `key` presses that."""

    character: Character
    when: Condition = ALWAYS
    door: Door | None = None
    hiding_place: bool = False
    click: Verb | None = None
    sets: str | None = None
    key: str | None = None
    is_tool: bool = False

    @property
    def is_hands_on(self) -> bool:
        return bool(self.sets or self.key or self.is_tool)

    def scripts(self) -> list[Script]:
        once_each = {id(script): script for script in self.reactions.values()}
        return [*once_each.values(), *([self.door.locked] if self.door else [])]


class Item(Noun, frozen=True):
    """It may be `hidden` in a thing of its room, until a search rolls its `difficulty`."""

    room: str | None = None
    keep: bool = False
    icon: Path | None = None
    kind: ItemKind | None = None
    stats: dict[str, int] = {}
    heals: int = 0
    loot: bool = False
    hidden: str | None = None
    difficulty: int = 10
    click: Verb | None = None
    """What a left click does to it in the bag. It is then used by dragging."""
    glow: Colour | None = None
    """The light that it sheds. Whoever has it carries it in their hand."""

    @property
    def start(self) -> str | None:
        return inside(self.room, self.hidden) if self.room and self.hidden else self.room


def inside(room: str, thing: str) -> str:
    """The place of an item that is hidden in a thing."""
    return f"{room} > {thing}"


class Hero(Noun, frozen=True):
    character: Character
    room: str | None = None
    playable: Condition = ALWAYS
    hp: int = 10
    stats: dict[str, int] = {}


Target: TypeAlias = Thing | Item | Hero


def trigger_for(verb: Verb, used: Item | Thing) -> Trigger:
    return Trigger(verb, used.id) if isinstance(used, Item) else Trigger(verb, tool=used.id)


class Room(Struct, frozen=True):
    id: str
    name: str
    source: Source
    look: Script = ()
    enter: Script = ()
    things: dict[str, Thing] = {}
    layout: Layout | None = None
    music: tuple[Variant[Sound], ...] = ()
    ambience: tuple[Variant[Sound], ...] = ()
    closing: Script = ()
    """Starts its codes afresh, as its close-up is closed."""

    @property
    def hiding_place(self) -> Thing | None:
        """Of a template: the thing in which an area hides items."""
        own = (thing for id, thing in self.things.items() if id not in EXIT_IDS)
        return next((thing for thing in own if thing.hiding_place), None)

    def scripts(self) -> Iterator[Script]:
        yield from (self.look, self.enter, self.closing)
        for thing in self.things.values():
            yield from thing.scripts()


class Monster(Struct, frozen=True):
    """It says one line of `greets`, `rebuffs` or `taunts` as it meets, ignores or hits the hero.

    In a fight it is the `foe`, a thing that can be talked to or given something.
    """

    foe: Thing
    hp: int
    attack: int
    defence: int
    smarts: float
    art: str
    greets: tuple[str, ...]
    rebuffs: tuple[str, ...]
    taunts: tuple[str, ...]
    afterwards: dict[Result, Script]
    when_hit: tuple[str, ...] = ()
    when_hitting: tuple[str, ...] = ()
    """One of these tells each blow, in place of the engine's words."""

    def scripts(self) -> list[Script]:
        return [*self.afterwards.values(), *self.foe.scripts()]

    @property
    def listens_by_chance(self) -> bool:
        return Trigger(Verb.TALK) not in self.foe.reactions


class Timer(Struct, frozen=True):
    id: str
    when: Condition
    seconds: float
    do: Script
    source: Source


class Area(Struct, frozen=True):
    """A grid of rooms to be made from templates. The first room takes the area's id."""

    id: str
    source: Source
    size: tuple[int, int]
    entrance: str
    goal: str
    templates: tuple[str, ...]
    exits: dict[str, Thing]
    lock: Thing
    locked: Script
    unlocked: Script
    key: str | None
    prize: str | None
    placed: tuple[str, ...]
    hidden: tuple[str, ...]
    monsters: tuple[str, ...]
    danger: float

    @property
    def items(self) -> list[str]:
        return [*filter(None, (self.key, self.prize)), *self.placed, *self.hidden]


class Choice(Struct, frozen=True):
    """One with a `portrait` is shown as that character's card, and so is `silent`: not spoken."""

    id: str
    say: str
    source: Source
    do: Script = ()
    when: Condition = ALWAYS
    once: bool = False
    portrait: str | None = None
    silent: bool = False


class Dialogue(Struct, frozen=True):
    id: str
    do: Script
    choices: tuple[Choice, ...]
    source: Source

    def scripts(self) -> list[Script]:
        return [self.do, *(choice.do for choice in self.choices)]


class Goal(Struct, frozen=True):
    """A line of the journal, listed while `when` holds and ticked once `done` does."""

    text: str
    when: Condition
    done: Condition


class Keepsake(Struct, frozen=True):
    """A clue, a card of the epilogue, or an entry of the scrapbook. It may need an `ending`."""

    text: str
    picture: Path | None
    when: Condition
    ending: str | None = None


class Collection(Struct, frozen=True):
    title: str
    keepsakes: tuple[Keepsake, ...]


class Ending(Struct, frozen=True):
    title: str = ""
    text: str = ""
    victory: bool = False
    source: Source | None = None
    picture: Layout | None = None
    music: Sound = ()
    do: Script = ()


class FrontPage(Struct, frozen=True):
    """The part of a story that its title screen needs."""

    id: str
    title: str
    languages: tuple[str, ...]
    cover: Layout | None
    theme: Theme


class Renames(Struct, frozen=True):
    """What each id that a save may hold is now, by its folded form."""

    nouns: dict[str, str] = {}
    """Heroes, items and rooms."""
    flags: dict[str, str] = {}
    counters: dict[str, str] = {}
    dialogues: dict[str, str] = {}
    monsters: dict[str, str] = {}
    templates: dict[str, str] = {}
    things: dict[str, str] = {}
    choices: dict[str, dict[str, str]] = {}


class Story(Struct, frozen=True):
    id: str
    title: str
    folder: Path
    start: Script
    flags: dict[str, Source]
    counters: dict[str, int]
    heroes: dict[str, Hero]
    characters: dict[str, Character]
    items: dict[str, Item]
    rooms: dict[str, Room]
    dialogues: dict[str, Dialogue]
    endings: dict[str, Ending]
    counter_starts: dict[str, int] = {}
    timers: tuple[Timer, ...] = ()
    """The briefest first."""
    monsters: dict[str, Monster] = {}
    fights: dict[str, Fight] = {}
    safe_room: str | None = None
    templates: dict[str, Room] = {}
    areas: dict[str, Area] = {}
    plans: dict[str, Plan] = {}
    goals: tuple[Goal, ...] = ()
    clues: tuple[Keepsake, ...] = ()
    scrapbook: tuple[Collection, ...] = ()
    epilogue: tuple[Keepsake, ...] = ()
    atlas: Layout | None = None
    tips: bool = False
    reads_to_me: bool = False
    languages: tuple[str, ...] = ("en",)
    """The one that it is written in, and then its translations."""
    cover: Layout | None = None
    theme: Theme = Theme()
    music: Sound = ()
    fight_music: Sound = ()
    has_dice: bool = False
    credits: tuple[str, ...] = ()
    costumes: dict[str, Costume] = {}
    captions: dict[Sound, str] = {}
    lines: dict[str, str] = {}
    """Every text, by an id that is the same in each language."""
    name_forms: dict[str, dict[str, str]] = {}
    """For a name that has them, such as its accusative."""
    renames: Renames = Renames()
    warnings: tuple[Problem, ...] = ()

    @property
    def front_page(self) -> FrontPage:
        return FrontPage(self.id, self.title, self.languages, self.cover, self.theme)

    def speaker(self, id: str, room: str | None) -> Character:
        """Rooms may each have a `guard`: the one in `room` is meant before any other."""
        if id in self.characters:
            return self.characters[id]
        here = [self.rooms[room]] if room else []
        rooms = [*here, *self.rooms.values(), *self.templates.values()]
        return next(each.things[id].character for each in rooms if id in each.things)

    def names_of(self, noun: Noun) -> tuple[str, ...]:
        """All that a player may call it."""
        return noun.name, *noun.aliases, *self.name_forms.get(noun.name, {}).values()

    @property
    def has_journal(self) -> bool:
        return bool(self.goals or self.clues or self.scrapbook)

    def has_speaker(self, id: str) -> bool:
        rooms = (*self.rooms.values(), *self.templates.values())
        return id in self.characters or any(id in each.things for each in rooms)

    def aftermath(self, fight: Fight, result: Result) -> Script:
        return self.monsters[fight.monster].afterwards[result] + fight.afterwards[result]

    def plan_around(self, room: str | None) -> Plan | None:
        return next((plan for plan in self.plans.values() if room in plan.cells), None)

    def written_rooms(self) -> list[Room]:
        """A generated room counts once, as its template."""
        built = (room for id, room in self.rooms.items() if not self.plan_around(id))
        return [*built, *self.templates.values()]

    def viewed_rooms(self) -> set[str]:
        """Those that some script opens as a close-up."""
        return {step.room for step in steps_of(View, self.scripts()) if step.room}

    def scripts(self) -> Iterator[Script]:
        yield from self.scripts_outside_dialogues()
        for dialogue in self.dialogues.values():
            yield from dialogue.scripts()

    def scripts_outside_dialogues(self) -> Iterator[Script]:
        yield self.start
        for room in (*self.rooms.values(), *self.templates.values()):
            yield from room.scripts()
        yield from (ending.do for ending in self.endings.values())
        for monster in self.monsters.values():
            yield from monster.scripts()
        yield from (timer.do for timer in self.timers)
        for noun in (*self.heroes.values(), *self.items.values()):
            yield from noun.reactions.values()
