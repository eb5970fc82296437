"""Loads a whole game folder."""

from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from pointclick.engine.areas import with_areas
from pointclick.loading import values
from pointclick.loading.areas import read_area
from pointclick.loading.context import Context, context_for
from pointclick.loading.counting import CountingReader, read_counters, warn_of_missing_keys
from pointclick.loading.drafts import draft_rooms
from pointclick.loading.fighters import declare_stats
from pointclick.loading.folder import Folder
from pointclick.loading.front_page import picture_map, read_front_page
from pointclick.loading.keepsakes import read_goals, read_keepsakes, read_scrapbook
from pointclick.loading.nodes import Node
from pointclick.loading.reactions import ReactionReader
from pointclick.loading.records import RecordReader
from pointclick.loading.renames import read_renames
from pointclick.loading.scripts import ScriptReader
from pointclick.loading.sections import Entry, Sections
from pointclick.loading.sprites import Wardrobe
from pointclick.loading.staging import read_backdrop
from pointclick.story.media import Sound
from pointclick.story.problems import GameError, Source
from pointclick.story.steps import Roll, steps_of
from pointclick.story.world import Ending, Item, Room, Story, Timer


def load_game(folder: Path, also: Path | None = None, lang: str = "") -> Story:
    """Raises a GameError that holds every error found. The map `also` is made a room."""
    context = context_for(Folder(folder), lang)
    story = read_game(context, also)
    if errors := context.report.errors:
        raise GameError(errors)
    return replace(story, warnings=tuple(context.report.problems))


def translated(story: Story, code: str) -> Story:
    """A story as it was written, in that language if it has been put into it."""
    return load_game(story.folder, lang=code) if code in story.languages[1:] else story


def read_game(context: Context, also: Path | None = None) -> Story:
    """As much of the game as can be read. It is fit to play only if the report has no errors."""
    sections = Sections(context)
    context.names.map_names = [path.stem for path in context.folder.maps()]
    drafts = draft_rooms(sections, context, also)
    wardrobe = Wardrobe(sections.entries("sprites"), context)
    context.costume_named = wardrobe.named
    declare_stats(sections.entries("heroes"), context)
    counter_starts = read_counters(sections.entries("counters"), context)
    CountingReader(context, ScriptReader(context).script).read_codes(sections.entries("codes"))
    things = (body for draft in drafts for each in draft.things.values() for body in each.bodies)
    records = RecordReader(
        context, wardrobe, ReactionReader(context, sections.entries("items"), things)
    )
    for entry in sections.entries("characters"):
        records.character(entry)
    heroes = [records.hero(entry) for entry in sections.entries("heroes")]
    if not heroes and sections.complete:
        source = next((node.source for node in sections.everything()), Source("scenes"))
        context.report.error(source, "a game needs a hero; add one under `heroes`, with a `room`")

    monsters = {entry.name.value: records.monster(entry) for entry in sections.entries("monsters")}
    items = {item.id: item for item in map(records.item, sections.entries("items"))}
    rooms = {each.name.value: records.room(each) for each in drafts if not each.is_template}
    _mark_hiding_places(items.values(), rooms, context)
    areas = {}
    for entry in sections.entries("areas"):
        with context.report.carrying_on(), context.within(entry.name.value):
            areas[entry.name.value] = read_area(entry, records, context)

    dialogues = {each.id: each for each in map(records.dialogue, sections.entries("dialogues"))}
    timers = [_timer(entry, context) for entry in sections.entries("timers")]
    game = context.fields(*sections.nodes("game"))
    front = read_front_page(game, sections, context)
    story = Story(
        id=front.id,
        title=front.title,
        folder=context.folder.root,
        start=game.get("start", ScriptReader(context).script, ()),
        flags={name.value: name.source for name, _ in sections.entries("flags")},
        counters=context.counters,
        counter_starts=counter_starts,
        timers=tuple(sorted(timers, key=lambda timer: timer.seconds)),
        heroes={hero.id: hero for hero in heroes},
        characters=records.characters,
        items=items,
        rooms=rooms,
        monsters=monsters,
        fights=context.fights,
        safe_room=game.get("safe_room", context.id_of("room"), None),
        templates={each.name.value: records.room(each) for each in drafts if each.is_template},
        areas=areas,
        dialogues=dialogues,
        endings={
            name.value: _ending(body, context)
            for name, body in context.fields(*sections.nodes("endings"))
        },
        goals=read_goals(sections.nodes("goals"), context),
        clues=read_keepsakes(sections.nodes("clues"), context),
        scrapbook=read_scrapbook(sections.nodes("scrapbook"), context),
        epilogue=read_keepsakes(sections.nodes("epilogue"), context),
        atlas=game.get("atlas", lambda node: picture_map(node, context), None),
        languages=front.languages,
        tips=game.get("tips", values.truth, False),
        reads_to_me=game.get("read_to_me", values.truth, False),
        cover=front.cover,
        theme=front.theme,
        music=game.get("music", context.music, ()),
        fight_music=game.get("fight_music", context.music, ()),
        credits=game.get("credits", context.lines, ()),
        costumes=wardrobe.costumes,
        captions=_captions(sections.nodes("captions"), context),
        lines=context.told,
        name_forms=context.name_forms,
        renames=read_renames(sections.nodes("renamed"), dialogues, context),
    )
    game.refuse_others()
    if not context.report.errors:
        warn_of_missing_keys(sections.entries("codes"), context)
    for file in context.folder.strays.keys() - context.folder.used:
        context.report.warn(*context.folder.strays[file])
    story = with_areas(story, seed=0)
    rolls = steps_of(Roll, story.scripts())
    hides = (item.hidden for item in story.items.values())
    return replace(story, has_dice=bool(monsters) or any(hides) or any(rolls))


def _mark_hiding_places(items: Iterable[Item], rooms: dict[str, Room], context: Context) -> None:
    for item in (item for item in items if item.hidden):
        things = rooms[item.room].things if item.room in rooms else {}
        if item.hidden in things:
            things[item.hidden] = replace(things[item.hidden], hiding_place=True)
        else:
            context.report.error(item.source, f"give it the `room` that `{item.hidden}` is in")


def _timer(entry: Entry, context: Context) -> Timer:
    id, source = entry.name.value, entry.name.source
    with context.fields(entry.body) as fields, context.within(id):
        if "seconds" not in fields:
            context.report.error(source, "a timer needs `seconds`, such as 30")
        when, seconds = context.when(fields), fields.get("seconds", values.positive, 1)
        return Timer(id, when, seconds, fields.get("do", ScriptReader(context).script, ()), source)


def _ending(body: Node, context: Context) -> Ending:
    with context.fields(body) as fields:
        ending = Ending(
            fields.get("title", lambda node: context.prose(node, "ending"), ""),
            fields.get("text", lambda node: context.prose(node, "ending"), ""),
            fields.get("victory", values.truth, False),
            body.source,
            fields.get("picture", lambda node: read_backdrop(node, context), None),
            fields.get("music", context.music, ()),
        )
        with context.within("ending"):
            return replace(ending, do=fields.get("do", ScriptReader(context).showing, ()))


def _captions(nodes: list[Node], context: Context) -> dict[Sound, str]:
    captions = {}
    for sound, words in context.fields(*nodes):
        with context.report.carrying_on():
            captions[context.sound(sound)] = context.prose(words, "caption")
    return captions
