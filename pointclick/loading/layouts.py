"""Gives a map's layers and objects their meaning in a room."""

from collections.abc import Iterator, Mapping
from typing import Literal

from pointclick.loading import values
from pointclick.loading.context import Context
from pointclick.loading.fields import Fields
from pointclick.loading.fittings import FittingReader, on_its_host
from pointclick.loading.names import SPEAKERS, Kind, did_you_mean
from pointclick.loading.nodes import Node, Text
from pointclick.loading.tiled.records import MapFile, MapLayer, MapObject
from pointclick.story.conditions import ALWAYS, And, Condition
from pointclick.story.ids import fold
from pointclick.story.layout import (
    Depth,
    Inscription,
    Layer,
    Layout,
    Motes,
    Outline,
    Patch,
    Prop,
    Shape,
    Spawn,
    bounds,
    centre,
    corners,
    foot,
    zoom_for,
)
from pointclick.story.media import Point
from pointclick.story.problems import fault
from pointclick.story.verbs import Facing
from pointclick.story.world import Thing

THING_CLASSES = ("hotspot", "npc", "door", "dial", "slider")
CLASSES = ("walk", "block", *THING_CLASSES, "item", "prop", "spawn", "motes", "text")

_SHAPE_KINDS: dict[str, Literal["hotspot", "npc", "door", "item"]] = {
    "hotspot": "hotspot", "npc": "npc", "door": "door", "item": "item",
    "dial": "hotspot", "slider": "hotspot",
}  # fmt: skip
_NO_PARALLAX = "its layer's parallax does not apply to it; move it to a layer with none"
_POINT_REACH = 24
_MOTE_COLOUR = (255, 236, 170, 255)


def class_of(each: MapObject, layer: MapLayer) -> str:
    """The object's own class, else its layer's class or name. Blank if that is none of ours."""
    is_mere_note = (
        each.is_note and not each.name and "text" not in map(fold, (layer.class_name, layer.name))
    )
    inherited = [] if is_mere_note else [layer.class_name, layer.name]
    claims = [each.class_name] if each.class_name else inherited
    return next((fold(claim) for claim in claims if fold(claim) in CLASSES), "")


def classed_objects(map_file: MapFile) -> Iterator[tuple[str, MapObject]]:
    for layer in map_file.layers:
        yield from ((class_of(each, layer), each) for each in layer.objects)


def bare_layout(map_file: MapFile) -> Layout:
    """Only the pictures, as Tiled draws them."""
    layers = (
        Layer(
            (*layer.stamps, *(each.stamp for each in layer.objects if each.stamp)),
            repeat=layer.repeat,
        )
        for layer in map_file.layers
    )
    return Layout(map_file.path, map_file.box, behind=tuple(layers))


def read_layout(
    map_file: MapFile,
    context: Context,
    things: Mapping[str, Thing] = {},
    counters: Mapping[str, str] = {},
) -> Layout:
    """`counters` gives the one that each of the `things` sets or swaps."""
    return _LayoutReader(map_file, context, things, counters).read()


class _LayoutReader:
    def __init__(
        self,
        map_file: MapFile,
        context: Context,
        things: Mapping[str, Thing],
        counters: Mapping[str, str],
    ) -> None:
        self._things = things
        self._map = map_file
        self._context = context
        self._by_id = {each.id: each for _, each in classed_objects(map_file)}
        self._by_name = {fold(each.name): each for each in self._by_id.values()}
        described = [context.fields(each.properties) for each in self._by_id.values()]
        routes = (fields.node(key) for fields in described for key in ("patrol", "path"))
        self._routes = {id(self._find(node)) for node in routes if isinstance(node, Text)}
        self._fittings = FittingReader(context, counters, self._object)
        self._inscriptions: dict[int, Inscription] = {}
        self._props: list[Prop] = []
        self._patches: dict[str, list[Patch]] = {"walk": [], "block": []}
        self._shapes: list[Shape] = []
        self._spawns: dict[str, Spawn] = {}
        self._marks: dict[str, Point] = {}
        self._motes: list[Motes] = []

    def read(self) -> Layout:
        behind: list[Layer] = []
        ahead: list[Layer] = []
        people_level = self._people_level()
        for level, layer in enumerate(self._map.layers):
            groups = [self._context.fields(table) for table in layer.properties]
            when = _all_of([self._context.when(fields) for fields in groups])
            stamps = list(layer.stamps)
            for each in layer.objects:
                kind = class_of(each, layer)
                with self._context.report.carrying_on():
                    self._add(kind, each, level, when)
                if each.stamp and kind not in ("prop", *_SHAPE_KINDS):
                    stamps.append(each.stamp)
                elif kind and layer.parallax != (1, 1):
                    self._context.report.warn(each.source, _NO_PARALLAX)
            in_front = any(fields.get("foreground", values.truth, False) for fields in groups)
            if stamps:
                side = ahead if in_front or (level > people_level and behind) else behind
                is_grid = len(layer.stamps) > 1
                side.append(Layer(tuple(stamps), when, layer.parallax, layer.repeat, is_grid))
        fields = self._context.fields(self._map.properties)
        presence = {id: thing.when for id, thing in self._things.items()}
        return Layout(
            file=self._map.path,
            box=self._map.box,
            colour=self._map.colour,
            behind=tuple(behind),
            props=tuple(self._props),
            ahead=tuple(ahead),
            floors=tuple(self._patches["walk"]),
            blocks=tuple(self._patches["block"]),
            shapes=tuple(self._shapes),
            spawns=self._spawns,
            marks=self._marks,
            motes=tuple(self._motes),
            depth=self._depth(fields),
            source=self._map.properties.source,
            close_up=fields.get("close_up", values.truth, False),
            inscriptions=tuple(
                on_its_host(each, number, self._props, self._shapes, presence)
                for number, each in self._inscriptions.items()
            ),
            parallax_origin=self._map.parallax_origin,
            light=fields.get("light", self._context.picture, None),
            steps=fields.get("steps", self._context.sound, None),
        )

    def _people_level(self) -> int:
        """People walk in the top layer of props; failing that, of shapes; failing that, on top."""
        levels = [
            (kind == "prop", level)
            for level, layer in enumerate(self._map.layers)
            for each in layer.objects
            if (kind := class_of(each, layer))
        ]
        return max(levels, default=(False, len(self._map.layers)))[1]

    def _add(self, kind: str, each: MapObject, level: int, layer_when: Condition) -> None:
        fields = self._context.fields(each.properties)
        if id(each) in self._routes and not each.class_name:
            # Whatever class its layer gives, it is only a route.
            return
        if each.name and not each.closed:
            room = self._context.names.find(each.name, "room")
            self._marks |= dict.fromkeys(filter(None, (fold(each.name), room)), each.outline[0])
        if kind in _SHAPE_KINDS:
            self._shapes.append(self._shape(kind, each, fields, level, layer_when))
        if _is_to_be_drawn(each, kind):
            own = ALWAYS if kind in _SHAPE_KINDS else self._context.when(fields)
            self._inscriptions[each.id] = self._fittings.inscription(
                each, fields, _all_of([layer_when, own])
            )
        if kind in _SHAPE_KINDS or (each.is_note and kind in ("", "text")):
            return
        if not kind:
            if mend := did_you_mean(each.class_name, CLASSES):
                self._context.report.warn(
                    each.source, f"its class `{each.class_name}` means nothing here{mend}"
                )
            elif each.closed and not (each.class_name or each.stamp):
                self._context.report.warn(
                    each.source,
                    "this shape has no class, so it does nothing; "
                    "set its Class (or Type) to `hotspot`, `door` or `walk`",
                )
            return
        when = _all_of([layer_when, self._context.when(fields)])
        if kind in self._patches:
            if not each.closed:
                raise fault(
                    each.source, f"a `{kind}` must be a closed shape, not a point or a line"
                )
            steps = fields.get("steps", self._context.sound, None)
            self._patches[kind].append(Patch(each.outline, each.source, when, steps))
        elif kind == "prop" and each.stamp:
            baseline = fields.get("baseline", values.number, foot(each.outline)[1])
            key, follower = f"{each.name}/{each.id:08}", self._fittings.follower("", each, fields)
            name, base = fold(each.name), foot(each.outline)
            self._props.append(Prop(key, each.stamp, baseline, when, name, base, each.id, follower))
        elif kind == "spawn":
            self._spawn(each, fields)
        elif kind == "motes":
            count = fields.get("count", lambda node: values.whole(node, 0, 500), 20)
            colour = fields.get("colour", values.colour, _MOTE_COLOUR)
            self._motes.append(Motes(bounds(each.outline), colour, count, when))

    def _spawn(self, each: MapObject, fields: Fields) -> None:
        name = fold(each.name) or "start"
        room = self._context.names.find(name, "room")
        facing = fields.get("facing", values.facing, None)
        self._spawns[room or name] = Spawn(centre(each.outline), facing)
        if name != "start" and room is None:
            mend = did_you_mean(name, ["start", *self._context.names.known("room")])
            self._context.report.warn(
                each.source, f"a spawn is named `start` or after a room{mend}"
            )

    def _shape(
        self, kind: str, each: MapObject, fields: Fields, level: int, layer_when: Condition
    ) -> Shape:
        if not each.name:
            raise fault(
                each.source,
                f"this {kind} needs a name; fill in Name, near the top of its Properties",
            )
        # Only a picture can have someone who is not one of its things.
        is_a_guest = kind == "npc" and not self._things
        kinds: tuple[Kind, ...] = ("item",) if kind == "item" else ("thing",)
        id = self._context.names.resolve(
            Text(each.name, each.source), *(SPEAKERS if is_a_guest else kinds)
        )
        when = self._context.when(fields) if is_a_guest else ALWAYS
        reach = _POINT_REACH / zoom_for(self._map.box)
        outline = each.outline if each.closed else _box_around(each.outline, reach)
        control = self._fittings.control(kind, id, each, fields)
        return Shape(
            id=id,
            kind=_SHAPE_KINDS[kind],
            outline=outline,
            baseline=fields.get("baseline", values.number, foot(outline)[1]),
            level=level,
            source=each.source,
            stamp=each.stamp,
            stand=fields.get("stand", self._stand, None),
            facing=fields.get("facing", values.facing, Facing.DOWN),
            pose=fold(fields.get("pose", values.string, "idle")),
            scale=fields.get("scale", _scale, None),
            patrol=fields.get("patrol", self._patrol, ()) if kind == "npc" else (),
            number=each.id,
            follower=self._fittings.follower("" if kind == "item" else id, each, fields, control),
            control=control,
            when=_all_of([layer_when, when]),
        )

    def _find(self, node: Node) -> MapObject | None:
        """Tiled writes an object property as a number. A name will do too."""
        typed = values.string(node)
        if typed.isdecimal():
            return self._by_id.get(int(typed[:18]))
        return self._by_name.get(fold(typed))

    def _object(self, node: Node, key: str) -> MapObject:
        if (found := self._find(node)) is None:
            typed = values.string(node)
            raise fault(node.source, f"`{key}` points to object {typed}, which is not on this map")
        return found

    def _stand(self, node: Node) -> Point:
        return centre(self._object(node, "stand").outline)

    def _patrol(self, node: Node) -> Outline:
        """A line is walked there and back."""
        route = self._object(node, "patrol")
        if len(set(route.outline)) < 2:
            raise fault(node.source, "a `patrol` must be a polyline or a polygon, not a point")
        return route.outline if route.closed else route.outline + route.outline[-2:0:-1]

    def _depth(self, fields: Fields) -> Depth:
        _, top, _, height = self._map.box
        depth = Depth(
            fields.get("far_y", values.number, top),
            fields.get("far_scale", _scale, 1),
            fields.get("near_y", values.number, top + height),
            fields.get("near_scale", _scale, 1),
        )
        if depth.far_y < depth.near_y:
            return depth
        self._context.report.error(
            self._map.properties.source, "`far_y` must be less than `near_y`"
        )
        return Depth()


def _is_to_be_drawn(each: MapObject, kind: str) -> bool:
    """Text with no class is an artist's note."""
    has_class = kind == "text" or fold(each.class_name) not in ("", "note", "comment")
    return each.is_note and each.is_visible and has_class


def _scale(node: Node) -> float:
    return values.number(node, least=0.01, most=10)


def _all_of(conditions: list[Condition]) -> Condition:
    return And(tuple(condition for condition in conditions if condition != ALWAYS))


def _box_around(outline: Outline, reach: float) -> Outline:
    """Something to click, for a thing that was drawn as a point or a line."""
    left, top, width, height = bounds(outline)
    return corners((left - reach, top - 2 * reach, width + 2 * reach, height + 2 * reach))
