"""Copies what matters of a story, and nothing else, so that a model cannot depend on the rest."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from pointclick.analysis.model.relevance import Relevance
from pointclick.story import steps as s
from pointclick.story.verbs import Trigger, Verb
from pointclick.story.world import (
    Character,
    Choice,
    Dialogue,
    Door,
    Hero,
    Item,
    Monster,
    Noun,
    Room,
    Story,
    Thing,
    inside,
)

_NOBODY = Character("", "")


def wordless(story: Story, relevance: Relevance) -> Story:
    copy = _Copier(relevance)
    return Story(
        id="",
        title="",
        folder=story.folder,
        start=relevance.cut(story.start),
        flags={},
        counters={id: top for id, top in story.counters.items() if relevance.counts(id)},
        heroes={id: copy.hero(each) for id, each in story.heroes.items()},
        characters={},
        items={id: copy.item(each) for id, each in story.items.items() if relevance.tracks(id)},
        rooms={id: copy.room(each) for id, each in story.rooms.items()},
        dialogues={id: copy.dialogue(each) for id, each in story.dialogues.items()},
        endings={},
        counter_starts={id: n for id, n in story.counter_starts.items() if relevance.counts(id)},
        timers=tuple(
            replace(each, do=relevance.cut(each.do))
            for each in story.timers
            if relevance.cut_reaction(each.do)
        ),
        monsters={id: copy.monster(each) for id, each in story.monsters.items()},
        fights={id: relevance.cut_fight(each) for id, each in story.fights.items()},
        safe_room=story.safe_room,
        plans=story.plans,
    )


class _Copier:
    def __init__(self, relevance: Relevance) -> None:
        self._relevance, self._cut = relevance, relevance.cut
        starts = relevance.starts.items()
        self._places = {place for id, places in starts if relevance.tracks(id) for place in places}

    def hero(self, hero: Hero) -> Hero:
        gifts = [each for each in hero.reactions if each.verb is Verb.GIVE]
        reactions = self._reactions(hero, *gifts)
        bare = Hero(hero.id, "", (), reactions, hero.source, _NOBODY, hero.room, hero.playable, 1)
        return replace(bare, stats=hero.stats)

    def item(self, item: Item) -> Item:
        reactions = self._reactions(
            item, Trigger(Verb.TAKE), *([Trigger(Verb.USE)] if item.heals else [])
        )
        bare = Item(item.id, "", (), reactions, item.source, keep=item.keep, loot=item.loot)
        return replace(bare, stats=item.stats, heals=min(item.heals, 1), difficulty=item.difficulty)

    def room(self, room: Room) -> Room:
        things = {id: self._thing(each) for id, each in room.things.items()}
        kept = {
            id: each
            for id, each in things.items()
            if each.door or each.reactions or inside(room.id, id) in self._places
        }
        look, enter, closing = map(self._cut, (room.look, room.enter, room.closing))
        return Room(room.id, "", room.source, look, enter, kept, closing=closing)

    def dialogue(self, dialogue: Dialogue) -> Dialogue:
        choices = tuple(
            Choice(each.id, "", each.source, self._cut(each.do), each.when, each.once)
            for each in dialogue.choices
        )
        return Dialogue(dialogue.id, self._cut(dialogue.do), choices, dialogue.source)

    def monster(self, monster: Monster) -> Monster:
        afterwards = {result: self._cut(each) for result, each in monster.afterwards.items()}
        attack, cut = min(monster.attack, 1), partial(self._relevance.cut_parley, monster)
        reactions = self._reactions(monster.foe, Trigger(Verb.TALK), cut=cut)
        foe = Thing(monster.foe.id, "", (), reactions, monster.foe.source, _NOBODY)
        return Monster(foe, 1, attack, 0, 0, "", (), (), (), afterwards)

    def _thing(self, thing: Thing) -> Thing:
        door = thing.door and Door(
            thing.door.to, None, thing.door.needs, self._cut(thing.door.locked)
        )
        reactions = self._reactions(thing, *([Trigger(Verb.GO)] if door else []))
        return Thing(thing.id, "", (), reactions, thing.source, _NOBODY, thing.when, door)

    def _reactions(
        self, noun: Noun, *defaults: Trigger, cut: Callable[[s.Script], s.Script] | None = None
    ) -> dict[Trigger, s.Script]:
        """One that only talks still matters if it takes the place of one of these `defaults`."""
        return {
            trigger: kept
            for trigger, script in noun.reactions.items()
            if (kept := (cut or self._relevance.cut_reaction)(script)) or trigger in defaults
            if trigger.item is None or self._relevance.tracks(trigger.item)
        }
