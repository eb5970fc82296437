"""Reads the steps that only show something."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeAlias

from pointclick.loading import values
from pointclick.loading.context import Context
from pointclick.loading.drafts import admit_marks_and_props, named_map
from pointclick.loading.layouts import read_layout
from pointclick.loading.names import SPEAKERS, Kind
from pointclick.loading.nodes import Node, Table, Text
from pointclick.loading.tiled.maps import read_map
from pointclick.story import staging as g
from pointclick.story.layout import Frame, Layer, Layout, Picture, Stamp
from pointclick.story.problems import fault
from pointclick.story.steps import ACTIVE_HERO

_MOVABLE: tuple[Kind, ...] = (*SPEAKERS, "item", "prop", "mark")
_PICTURES = (".png", ".jpg")
_LONGEST = 60
_CLOSEST = 8

_Reader: TypeAlias = Callable[[Node], Sequence[g.Staging]]


class StagingReader:
    def __init__(self, context: Context) -> None:
        self._context = context
        mark = context.id_of("mark")
        self.by_name: dict[str, _Reader] = {
            "walk": self._each(SPEAKERS, lambda who, to: g.Walk(who, mark(to), to.source)),
            "leap": self._each(SPEAKERS, lambda who, to: g.Leap(who, mark(to), to.source)),
            "face": self._each(SPEAKERS, lambda who, to: g.Face(who, values.facing(to), to.source)),
            "animate": self._each(
                _MOVABLE, lambda who, to: g.Animate(who, values.name(to), to.source)
            ),
            "play": self._each(
                _MOVABLE, lambda who, to: g.Animate(who, values.name(to), to.source, waits=False)
            ),
            "pose": self._each(_MOVABLE, lambda who, to: g.Pose(who, _name_or_none(to), to.source)),
            "mood": self._each(SPEAKERS, lambda who, to: g.Mood(who, _name_or_none(to), to.source)),
            "hold": self._each(SPEAKERS, self._hold),
            "move": lambda node: [self._move(node)],
            "burst": self._bursts,
            "camera": lambda node: [self._aim(node)],
            "shake": lambda node: [g.Shake(_seconds(node))],
            "picture": lambda node: [g.ShowPicture(read_backdrop(node, context))],
            "describe": lambda node: [
                g.Describe(context.prose(each, "describe")) for each in values.listing(node)
            ],
            "wait": lambda node: [g.Wait(_seconds(node))],
            "sound": lambda node: [g.PlaySound(context.sound(node))],
            "music": lambda node: [g.PlayMusic(context.music(node))],
            "fade": lambda node: [g.Fade(values.one_of({"out": True, "in": False})(node))],
        }

    def _each(self, kinds: tuple[Kind, ...], make: Callable[[str, Node], g.Staging]) -> _Reader:
        """`walk: gate` is short for `walk: {hero: gate}`."""
        return lambda node: (
            [make(self._id(who, *kinds), what) for who, what in node.entries]
            if isinstance(node, Table)
            else [make(ACTIVE_HERO, node)]
        )

    def _id(self, node: Node, *kinds: Kind) -> str:
        is_the_hero = values.name(node) == ACTIVE_HERO
        return ACTIVE_HERO if is_the_hero else self._context.id_of(*kinds)(node)

    def _place(self, node: Node) -> str:
        return self._id(node, *_MOVABLE)

    def _hold(self, who: str, node: Node) -> g.Hold:
        is_put_away = not _name_or_none(node) and not self._context.names.find("none", "item")
        return g.Hold(who, None if is_put_away else self._context.id_of("item")(node), node.source)

    def _move(self, node: Node) -> g.Move:
        values.pairs(node, "move: {what: ID, to: MARK}")
        plain = g.Move("", None, node.source)
        with self._context.fields(node) as fields:
            return g.Move(
                fields.get("what", self._place, ACTIVE_HERO),
                fields.get("to", self._place, None),
                node.source,
                fields.get("seconds", _seconds, plain.seconds),
                fields.get("arc", values.number, plain.arc),
                fields.get("turn", values.number, plain.turn),
                fields.get("scale", lambda node: values.number(node, 0, 10), None),
            )

    def _bursts(self, node: Node) -> list[g.Burst]:
        bursts = []
        for where, name in values.pairs(node, "burst: {MARK: SPRITE}"):
            if (sprite := self._context.costume_named(name).sprite) is None:
                message = f"`{values.string(name)}` has no picture in assets/sprites"
                raise fault(name.source, message)
            bursts.append(g.Burst(self._place(where), sprite, where.source))
        return bursts

    def _aim(self, node: Node) -> g.Aim:
        if not isinstance(node, Table):
            return g.Aim(self._place(node), node.source)
        with self._context.fields(node) as fields:
            return g.Aim(
                fields.get("to", self._place, ACTIVE_HERO),
                node.source,
                fields.get("zoom", lambda node: values.number(node, 0.1, _CLOSEST), 1),
                fields.get("seconds", _seconds, None),
            )


def read_backdrop(node: Node, context: Context) -> Layout | None:
    """A map, or a picture as a map of its own size."""
    name = values.text(node)
    if not _name_or_none(name):
        return None
    if "." not in name.value:
        suffixes = (
            each for each in _PICTURES if context.folder.optional(f"assets/{name.value}{each}")
        )
        if (suffix := next(suffixes, "")) and context.folder.optional(f"maps/{name.value}.tmx"):
            mend = f"write `{name.value}.tmx` or `{name.value}{suffix}`"
            context.report.warn(name.source, f"a map and a picture both have this name; {mend}")
        name = Text(name.value + (suffix or ".tmx"), name.source)
    is_a_map = name.value.lower().endswith(".tmx")
    file = named_map(name, context) if is_a_map else context.picture(name)
    if file not in context.backdrops:
        context.backdrops[file] = _map(file, context) if is_a_map else _still(file, name, context)
    return context.backdrops[file]


def _map(file: Path, context: Context) -> Layout:
    """The steps that come after may name what is in it."""
    map_file = read_map(context.folder, file, context.report)
    admit_marks_and_props(map_file, context)
    return read_layout(map_file, context)


def _still(file: Path, name: Text, context: Context) -> Layout:
    width, height = size = context.folder.picture_size(file, name.source)
    stamp = Stamp((Frame(Picture(file, (0, 0, *size))),), (width / 2, height / 2), size)
    return Layout(file, (0, 0, *size), behind=(Layer((stamp,)),))


def _seconds(node: Node) -> float:
    return values.number(node, least=0, most=_LONGEST)


def _name_or_none(node: Node) -> str:
    return "" if values.name(node) == "none" else values.name(node)
