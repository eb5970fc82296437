"""Reads a map's followers, dials, sliders and words."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from pointclick.loading import values
from pointclick.loading.context import Context
from pointclick.loading.fields import Fields
from pointclick.loading.nodes import Node, Text
from pointclick.loading.tiled.records import MapObject
from pointclick.story.conditions import ALWAYS, And, Condition
from pointclick.story.fittings import Dial, Follower, Slider
from pointclick.story.layout import Inscription, Prop, Shape, bounds, centre, encloses, foot
from pointclick.story.media import Point
from pointclick.story.problems import fault

_A_HAIR = 0.001
_angle = partial(values.number, least=-3600, most=3600)


class FittingReader:
    """`counters` gives the one that each thing sets or swaps, and `find` an object of the map."""

    def __init__(
        self,
        context: Context,
        counters: Mapping[str, str],
        find: Callable[[Node, str], MapObject],
    ) -> None:
        self._context, self._counters, self._find = context, counters, find

    def control(self, kind: str, id: str, each: MapObject, fields: Fields) -> Dial | Slider | None:
        if kind not in ("dial", "slider"):
            return None
        if (counter := self._counters.get(id)) is None:
            raise fault(each.source, f"a {kind} needs a counter; give `{id}` `sets: COUNTER`")
        highest = self._context.counters[counter]
        if kind == "slider":
            track = self._path(fields) or _track_of(each)
            return Slider(counter, highest, (track[0], track[-1]))
        first = fields.get("start_angle", _angle, 0)
        last = fields.get("end_angle", _angle, first + 360 * highest / (highest + 1))
        step = (last - first) / max(1, highest) or 360
        return Dial(counter, highest, centre(each.outline), first, step)

    def follower(
        self, id: str, each: MapObject, fields: Fields, control: Dial | Slider | None = None
    ) -> Follower | None:
        """A thing follows its own counter. A dial's picture turns with it."""
        counter = fields.get("follows", self._context.id_of("counter"), self._counters.get(id))
        turn, path = fields.get("turn", _angle, 0), self._path(fields)
        if counter is None:
            if "follows" not in fields and path:
                raise fault(each.source, "a `path` needs `follows`, with a counter's id")
            return None
        turn = turn or (control.step if isinstance(control, Dial) and each.stamp else 0)
        x, y = centre(each.outline)
        offsets = tuple((across - x, down - y) for across, down in path)
        if turn or path or (each.stamp and each.stamp.frames[1:]):
            other = fields.get("turns_with", self._context.id_of("counter"), None)
            return Follower(counter, self._context.counters[counter], turn, offsets, other)
        if "follows" in fields:
            self._context.report.warn(
                each.source, "to follow a counter it needs `turn`, `path`, or an animated tile"
            )
        return None

    def inscription(self, each: MapObject, fields: Fields, when: Condition) -> Inscription:
        assert each.lettering is not None
        text = self._context.prose(Text(each.lettering.text, each.source), "written")
        first, second, *_, last = (*each.outline, *each.outline[:1] * 2)[:4]
        return Inscription(
            replace(each.lettering, text=text),
            centre(each.outline),
            (math.dist(first, second), math.dist(first, last)),
            math.degrees(math.atan2(second[1] - first[1], second[0] - first[0])),
            fields.get("baseline", values.number, foot(each.outline)[1]),
            when,
        )

    def _path(self, fields: Fields) -> tuple[Point, ...]:
        return fields.get("path", lambda node: self._find(node, "path").outline, ())


def on_its_host(
    words: Inscription,
    number: int,
    props: Sequence[Prop],
    shapes: Sequence[Shape],
    presence: Mapping[str, Condition],
) -> Inscription:
    """Words ride on their own shape, or else on the topmost picture that they lie on."""
    under: list[Prop | Shape] = [each for each in shapes if each.number == number] or [
        *(each for each in props if _covers(each, words.centre)),
        *(each for each in shapes if each.stamp and encloses(each.outline, words.centre)),
    ]
    if not under:
        return words
    host = max(reversed(under), key=lambda each: each.baseline)
    shown = host.when if isinstance(host, Prop) else presence.get(host.id, ALWAYS)
    return replace(
        words, host=host.number, baseline=host.baseline + _A_HAIR, when=And((words.when, shown))
    )


def _covers(prop: Prop, point: Point) -> bool:
    return all(abs(point[n] - prop.stamp.centre[n]) <= prop.stamp.size[n] / 2 for n in (0, 1))


def _track_of(each: MapObject) -> tuple[Point, ...]:
    """A line is followed as it was drawn. A box runs rightward, or upward if it is tall."""
    (left, top, width, height), (x, y) = bounds(each.outline), centre(each.outline)
    if not each.closed:
        return each.outline
    return ((left, y), (left + width, y)) if width >= height else ((x, top + height), (x, top))
