"""Finds every room and thing, in scenes and in maps, before any script can mention one."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from pointclick.loading import limits, values
from pointclick.loading.context import Context
from pointclick.loading.fields import Fields
from pointclick.loading.layouts import THING_CLASSES, classed_objects
from pointclick.loading.names import did_you_mean
from pointclick.loading.nodes import Listing, Node, Table, Text
from pointclick.loading.sections import Entry, Sections
from pointclick.loading.tiled.maps import read_map
from pointclick.loading.tiled.records import MapFile
from pointclick.story.ids import fold
from pointclick.story.problems import GameError, Source
from pointclick.story.verbs import REACTION_VERBS

_ROOM_PROPERTIES = ("name", "look", "music", "ambience")
_THING_PROPERTIES = (
    "name",
    "aliases",
    "tags",
    "click",
    "to",
    "direction",
    "needs",
    "locked",
    "when",
    "sprite",
    "hiding_place",
    "sets",
    "swaps",
    "changed",
    *REACTION_VERBS,
)
_KEYS_THAT_NAME_ROOMS = ("to", "room", "go", "view", "safe_room")


class ThingDraft(Struct):
    name: Text
    bodies: list[Node]
    drawn_as_door: bool = False


class RoomDraft(Struct, frozen=True):
    name: Text
    fields: Fields
    things: dict[str, ThingDraft]
    map_file: MapFile | None
    is_template: bool = False


def draft_rooms(sections: Sections, context: Context, also: Path | None = None) -> list[RoomDraft]:
    """The rooms and templates in the scenes, each map that something leads to, and `also`."""
    drafts = [_draft(entry, context) for entry in sections.entries("rooms")]
    drafts += (
        replace(_draft(entry, context), is_template=True) for entry in sections.entries("templates")
    )
    if also and not any(each.map_file and each.map_file.path == also for each in drafts):
        name = Text(also.stem, Source(context.folder.name(also)))
        body = Table(
            ((Text("map", name.source), Text(name.source.file, name.source)),), name.source
        )
        context.names.admit("room", name)
        drafts.append(_draft(Entry(name, body), context))
    unsearched = sections.everything() + [body for draft in drafts for body in _bodies(draft)]
    while unsearched:
        for name in _room_mentions(unsearched.pop()):
            with context.report.carrying_on():
                if not context.names.find(name.value, "room") and (path := _own_map(name, context)):
                    name = Text(path.stem, name.source)
                    context.names.declare("room", name)
                    drafts.append(_draft(Entry(name, Table((), name.source)), context))
                    unsearched += _bodies(drafts[-1])
    return drafts


def named_map(node: Node, context: Context) -> Path:
    name = values.text(node)
    if not Path(name.value).suffix:
        name = Text(f"{name.value}.tmx", name.source)
    root = context.folder.root
    bases = [root, root / "maps"] if "/" in name.value else [root / "maps", root]
    return context.folder.required(name, *bases)


def _own_map(name: Text, context: Context) -> Path | None:
    """A JSON map is found too, so that it is refused with advice and not passed over."""
    stems = dict.fromkeys([name.value, fold(name.value), fold(name.value).replace("_", " ")])
    paths = (f"maps/{stem}{suffix}" for suffix in (".tmx", ".tmj", ".json") for stem in stems)
    return next(filter(None, map(context.folder.optional, paths)), None)


def _draft(entry: Entry, context: Context) -> RoomDraft:
    written = context.fields(entry.body)
    listed = written.get("things", context.fields, ())
    things = {fold(name.value): ThingDraft(name, [body]) for name, body in listed}
    map_file = None
    with context.report.carrying_on():
        map_file = _map_of(entry.name, written, context)
    bodies = [entry.body]
    if map_file:
        bodies.append(_only(map_file.properties, _ROOM_PROPERTIES, context))
        _add_drawn(map_file, things, context)
    for thing in things.values():
        context.names.admit("thing", thing.name)
    return RoomDraft(entry.name, context.fields(*bodies), things, map_file)


def _map_of(room: Text, fields: Fields, context: Context) -> MapFile | None:
    if "map" in fields:
        path = fields.get("map", lambda node: named_map(node, context), None)
    else:
        path = _own_map(room, context)
    try:
        return read_map(context.folder, path, context.report) if path else None
    except GameError:
        assert path is not None
        context.names.excuse(context.folder.read(path, limits.MAP_BYTES))
        raise


def admit_marks_and_props(map_file: MapFile, context: Context) -> None:
    for kind, each in classed_objects(map_file):
        if each.name and not each.closed:
            context.names.admit("mark", Text(fold(each.name), each.source))
        if each.name and kind == "prop":
            context.names.admit("prop", Text(fold(each.name), each.source))


def _add_drawn(map_file: MapFile, things: dict[str, ThingDraft], context: Context) -> None:
    admit_marks_and_props(map_file, context)
    for kind, each in classed_objects(map_file):
        name = Text(each.name, each.source)
        if each.name and kind in THING_CLASSES:
            thing = things.setdefault(fold(each.name), ThingDraft(name, []))
            thing.drawn_as_door |= kind == "door"
            # A thing may be drawn as several shapes, copied from one another.
            copies = (e for e in thing.bodies if e.source.part and isinstance(e, Table))
            known = {_said(entry) for body in copies for entry in body.entries}
            own = _only(each.properties, _THING_PROPERTIES, context).entries
            fresh = (entry for entry in own if _said(entry) not in known)
            thing.bodies.append(Table(tuple(fresh), each.source))


def _said(entry: tuple[Text, Node]) -> tuple[str, object]:
    key, value = entry
    return fold(key.value), value.value if isinstance(value, Text) else value


def _only(properties: Table, wanted: tuple[str, ...], context: Context) -> Table:
    """Artists may keep properties of their own, so only a near miss is remarked on."""
    for key, _ in properties.entries:
        if fold(key.value) not in wanted and (
            mend := did_you_mean(key.value, wanted, closeness=0.75)
        ):
            context.report.warn(key.source, f"the property `{key.value}` means nothing here{mend}")
    kept = (entry for entry in properties.entries if fold(entry[0].value) in wanted)
    return Table(tuple(kept), properties.source)


def _bodies(draft: RoomDraft) -> list[Node]:
    return [body for thing in draft.things.values() for body in thing.bodies if body.source.part]


def _room_mentions(node: Node) -> Iterator[Text]:
    if isinstance(node, Listing):
        for entry in node.entries:
            yield from _room_mentions(entry)
    elif isinstance(node, Table):
        for key, value in node.entries:
            if not isinstance(value, Text):
                yield from _room_mentions(value)
            elif fold(key.value) in _KEYS_THAT_NAME_ROOMS:
                yield values.text(value)
