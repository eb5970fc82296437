"""Reads heroes, characters, monsters, items, rooms and dialogues."""

from collections.abc import Container

from msgspec.structs import replace

from pointclick.loading import values
from pointclick.loading.context import Context
from pointclick.loading.drafts import RoomDraft, ThingDraft
from pointclick.loading.fields import Fields
from pointclick.loading.fighters import read_health, read_monster, read_stats
from pointclick.loading.layouts import read_layout
from pointclick.loading.mechanisms import Mechanism
from pointclick.loading.nodes import Node, Text, is_blank
from pointclick.loading.reactions import ReactionReader
from pointclick.loading.scripts import ScriptReader
from pointclick.loading.sections import Entry
from pointclick.loading.sprites import Wardrobe
from pointclick.story.conditions import ALWAYS, Variant
from pointclick.story.fighting import ATTACK, ItemKind
from pointclick.story.plans import EXIT_IDS
from pointclick.story.steps import OpenDialogue, Script
from pointclick.story.verbs import REACTION_VERBS, Direction, Trigger, Verb
from pointclick.story.world import (
    Character,
    Choice,
    Dialogue,
    Door,
    Gender,
    Hero,
    Item,
    Monster,
    Room,
    Thing,
)

_GENDERS = {
    **dict.fromkeys(("male", "m", "masculine", "boy", "man", "he"), Gender.MALE),
    **dict.fromkeys(("female", "f", "feminine", "girl", "woman", "she"), Gender.FEMALE),
    **dict.fromkeys(("neutral", "n", "neuter", "nonbinary", "other", "they", "it"), Gender.NEUTRAL),
}
_DIRECTIONS = {each.value: each for each in Direction} | dict(
    zip(("n", "s", "e", "w", "ne", "sw", "nw", "se"), Direction, strict=False)
)
_click = values.one_of({verb.value: verb for verb in REACTION_VERBS})
_DOOR_KEYS = ("direction", "needs", "locked")


class RecordReader:
    """Read characters and heroes before rooms: a thing with the same id is that character."""

    def __init__(self, context: Context, wardrobe: Wardrobe, reactions: ReactionReader) -> None:
        self._context = context
        self._wardrobe = wardrobe
        self._scripts = ScriptReader(context)
        self._reactions = reactions.read
        self.characters: dict[str, Character] = {}

    def character(self, entry: Entry) -> None:
        id = self._context.names.resolve(entry.name, "hero", "character")
        with self._context.fields(entry.body) as fields:
            self.characters[id] = self._persona(fields, entry.name, id, None)

    def hero(self, entry: Entry) -> Hero:
        context, id = self._context, entry.name.value
        with context.fields(entry.body) as fields:
            character = self._persona(fields, entry.name, id, self.characters.get(id))
            self.characters[id] = character
            return Hero(
                id=id,
                name=character.name,
                aliases=self._aliases(fields, id),
                source=entry.name.source,
                character=character,
                room=fields.get("room", context.room_or_nowhere, None),
                playable=fields.get("playable", context.condition, ALWAYS),
                hp=fields.get("hp", read_health, 10),
                stats={ATTACK: 1} | read_stats(fields, context),
                reactions=self._reactions(id, fields),
            )

    def monster(self, entry: Entry) -> Monster:
        context, id = self._context, entry.name.value
        fields = context.fields(entry.body)
        known = self.characters.get(context.names.find(id, "hero", "character") or "")
        character = replace(self._persona(fields, entry.name, id, known), id=id)
        self.characters[id] = character
        context.may_settle = True
        reactions = self._reactions(id, fields, verbs=[Verb.TALK])
        context.may_settle, aliases = False, self._aliases(fields, id)
        with context.within(id):
            if look := fields.get("look", self._scripts.showing, ()):
                reactions[Trigger(Verb.LOOK)] = look
            foe = Thing(id, character.name, aliases, reactions, entry.name.source, character)
            monster = read_monster(fields, foe, context)
        fields.refuse_others()
        return monster

    def item(self, entry: Entry) -> Item:
        context, (name, body) = self._context, entry
        with context.fields(body) as fields:
            kind = fields.get("kind", values.one_of({each.value: each for each in ItemKind}), None)
            return Item(
                id=name.value,
                name=self._words(fields, "name", name, f"{name.value}/name"),
                aliases=self._aliases(fields, name.value),
                source=name.source,
                room=fields.get("room", context.room_or_nowhere, None),
                keep=fields.get("keep", values.truth, False),
                icon=fields.get("icon", context.picture, None)
                or context.picture_if_painted(f"assets/icons/{name.value}.png", name.source),
                kind=kind,
                stats=({ATTACK: 1} if kind is ItemKind.WEAPON else {})
                | read_stats(fields, context),
                heals=fields.get("heals", values.natural, 2 if kind is ItemKind.CONSUMABLE else 0),
                loot=fields.get("loot", values.truth, False),
                hidden=fields.get("hidden", context.id_of("thing"), None),
                difficulty=fields.get("difficulty", values.whole, 10),
                reactions=self._reactions(name.value, fields, is_item=True),
                click=fields.get("click", _click, None),
                glow=fields.get("glow", values.colour, None),
            )

    def room(self, draft: RoomDraft) -> Room:
        own = draft.fields.get("flags", _texts, []) if draft.is_template else []
        with self._context.within(draft.name.value), self._context.names.own_flags(own):
            return self._room(draft)

    def _room(self, draft: RoomDraft) -> Room:
        context, fields, map_file = self._context, draft.fields, draft.map_file
        mechanism = Mechanism(context)
        read = [
            self.thing(each, draft.is_template and id in EXIT_IDS, mechanism, draft.things)
            for id, each in draft.things.items()
        ]
        things = mechanism.joined(read, self._scripts.field(fields, "changed"))
        room = Room(
            id=draft.name.value,
            name=self._words(fields, "name", draft.name, "room name"),
            source=draft.name.source,
            look=self._scripts.field(fields, "look"),
            enter=self._scripts.field(fields, "enter"),
            things=things,
            layout=read_layout(map_file, context, things, mechanism.counters) if map_file else None,
            music=fields.get("music", context.variants(context.music), ()),
            ambience=fields.get("ambience", context.variants(context.sound), ()),
            closing=mechanism.closing(draft.name.source),
        )
        fields.refuse_others(read_elsewhere=("map", "things"))
        return room

    def dialogue(self, entry: Entry) -> Dialogue:
        with self._context.fields(entry.body) as fields:
            with self._context.within(entry.name.value):
                do = self._scripts.field(fields, "do")
                written = fields.get("choices", self._context.fields, ())
                loops = fields.get("loop", values.truth, False)
                again = (OpenDialogue(entry.name.value),) if loops else ()
                choices = tuple(self._choice(name, body, again) for name, body in written)
            return Dialogue(entry.name.value, do, choices, entry.name.source)

    def _choice(self, name: Text, body: Node, again: Script) -> Choice:
        context = self._context
        with context.fields(body) as fields:
            with context.within(name.value):
                do = self._scripts.field(fields, "do")
            return Choice(
                id=name.value,
                say=self._words(fields, "say", name, f"{name.value}/choice"),
                source=name.source,
                do=do if fields.get("leave", values.truth, False) else do + again,
                when=context.when(fields),
                once=fields.get("once", values.truth, False),
                portrait=fields.get("portrait", context.id_of("hero", "character"), None),
                silent=fields.get("silent", values.truth, False) or "portrait" in fields,
            )

    def thing(
        self,
        draft: ThingDraft,
        is_exit: bool = False,
        mechanism: Mechanism | None = None,
        neighbours: Container[str] = (),
    ) -> Thing:
        context = self._context
        with context.fields(*draft.bodies) as fields:
            id = context.names.resolve(draft.name, "thing")
            known = self.characters.get(
                context.names.find(id, "hero", "character", "monster") or ""
            )
            # A template's exits are named by its area.
            known = Character(id, id) if is_exit else known
            character = self._persona(fields, draft.name, id, known)
            thing = Thing(
                id=id,
                name=character.name,
                aliases=self._aliases(fields, id),
                source=draft.name.source,
                character=replace(character, name=known.name) if known else character,
                when=context.when(fields),
                door=None if is_exit else self._door(fields, draft),
                hiding_place=fields.get("hiding_place", values.truth, False),
                reactions=self._reactions(id, fields, neighbours=neighbours),
                click=fields.get("click", _click, None),
            )
            return mechanism.fitted(thing, fields) if mechanism else thing

    def _door(self, fields: Fields, draft: ThingDraft) -> Door | None:
        context = self._context
        door = Door(
            to=fields.get("to", context.id_of("room"), ""),
            direction=fields.get("direction", values.one_of(_DIRECTIONS), None),
            needs=fields.get("needs", context.condition, ALWAYS),
            locked=fields.get("locked", self._scripts.script, ()),
        )
        to, locked = fields.node("to"), fields.node("locked")
        if isinstance(locked, Text) and locked.value.casefold() in ("true", "false"):
            context.report.warn(
                locked.source, "`locked` is what a locked door says; lock it with `needs`"
            )
        is_drawn_so = draft.drawn_as_door and "go" not in fields
        is_meant = to is not None or is_drawn_so or any(key in fields for key in _DOOR_KEYS)
        # Its `to` may be in a file that could not be read.
        is_excused = context.names.is_excused(draft.name.value)
        if is_meant and (to is None or is_blank(to)) and not is_excused:
            context.report.error(
                draft.name.source,
                f"the door `{draft.name.value}` leads nowhere; give it `to`, with a room's id",
            )
        return door if door.to else None

    def _words(self, fields: Fields, key: str, id: Text, about: str) -> str:
        """A name or a choice, which by default is its id."""
        text = fields.get(key, self._context.source_text, id.value.replace("_", " "))
        text = self._context.translated(text, about, (fields.node(key) or id).source)
        return self._context.without_forms(text) if key == "name" else text

    def _persona(self, fields: Fields, name: Text, id: str, known: Character | None) -> Character:
        context = self._context
        base = known or Character(id, "", costumes=(Variant(self._wardrobe.of(name)),))
        is_named_here = known is None or "name" in fields
        return Character(
            id=base.id,
            name=self._words(fields, "name", name, f"{id}/name") if is_named_here else base.name,
            gender=fields.get("gender", values.one_of(_GENDERS), base.gender),
            colour=fields.get("colour", values.colour, base.colour),
            voice=fields.get("voice", context.sound, base.voice),
            costumes=fields.get("sprite", context.variants(self._wardrobe.named), ())
            + base.costumes,
            moods=fields.get("mood", context.variants(values.name), ()) + base.moods,
        )

    def _aliases(self, fields: Fields, id: str) -> tuple[str, ...]:
        """`crust, loaf` means what `[crust, loaf]` does. A translation may have more or fewer."""
        typed = ", ".join(map(self._context.source_text, fields.get("aliases", _texts, [])))
        if typed and (node := fields.node("aliases")):
            typed = self._context.translated(typed, f"{id}/aliases", node.source)
        return tuple(alias.strip() for alias in typed.split(",") if alias.strip())


def _texts(node: Node) -> list[Text]:
    return [*map(values.text, values.listing(node))]
