"""Maps and sprites as JSON. They never change, so a page is sent each only once."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeAlias

import msgspec

from pointclick.story.fittings import Dial, Follower
from pointclick.story.layout import Layout, Shape, centre
from pointclick.story.media import Sprite
from pointclick.web.media import Media

Json: TypeAlias = dict[str, object]

_DOCUMENTS_KEPT = 1000


class Document(NamedTuple):
    key: str
    json: msgspec.Raw


class Documents:
    """A file is written as its token."""

    def __init__(self, media: Media) -> None:
        self._media = media
        self._kept: OrderedDict[int, tuple[object, Document]] = OrderedDict()
        self._lock = threading.Lock()

    def encode(self, value: object) -> bytes:
        return msgspec.json.encode(value, enc_hook=self._media.token)

    def of_map(self, layout: Layout) -> Document:
        return self._of(layout, lambda: _map(layout))

    def of_sprite(self, sprite: Sprite) -> Document:
        return self._of(sprite, lambda: {"files": [sprite.sheet], **msgspec.structs.asdict(sprite)})

    def _of(self, record: object, describe: Callable[[], Json]) -> Document:
        """The record is held, so that no other can take its id."""
        with self._lock:
            if id(record) not in self._kept:
                json = self.encode(describe())
                key = hashlib.sha256(json).hexdigest()[:10]
                self._kept[id(record)] = record, Document(key, msgspec.Raw(json))
                if len(self._kept) > _DOCUMENTS_KEPT:
                    self._kept.popitem(last=False)
            return self._kept[id(record)][1]


def _map(layout: Layout) -> Json:
    """A view names the parts that show by their places in these lists."""
    layers = *layout.behind, *layout.ahead
    stamps = [stamp for each in layers for stamp in each.stamps]
    stamps += filter(None, (each.stamp for each in layout.shapes))
    stamps += (each.stamp for each in layout.props)
    files: set[Path] = {frame.picture.file for each in stamps for frame in each.frames}
    return {
        "files": sorted(files | {*filter(None, [layout.light])}),
        "box": layout.box,
        "start": layout.marks.get("start"),
        "colour": layout.colour,
        "light": layout.light,
        "is_painted": layout.painted,
        "parallax_origin": layout.parallax_origin,
        "layers": [
            {"stamps": e.stamps, "parallax": e.parallax, "repeat": e.repeat} for e in layers
        ],
        "first_ahead": len(layout.behind),
        "motes": [{"box": e.box, "colour": e.colour, "count": e.count} for e in layout.motes],
        "floors": [] if layout.painted else [each.outline for each in layout.floors],
        "props": [
            {
                "stamp": e.stamp,
                "baseline": e.baseline,
                "follows": _track(e.follower),
                "hub": e.stamp.centre,
            }
            for e in layout.props
        ],
        "shapes": [*map(shape_json, layout.shapes)],
        "inscriptions": [
            {
                key: getattr(each, key)
                for key in ("lettering", "centre", "size", "rotation", "baseline")
            }
            for each in layout.inscriptions
        ],
    }


def shape_json(shape: Shape) -> Json:
    control = "dial" if isinstance(shape.control, Dial) else "slider"
    return {
        "outline": shape.outline,
        "stamp": shape.stamp,
        "baseline": shape.baseline,
        "level": shape.level,
        "hub": centre(shape.outline),
        "follows": _track(shape.follower),
        control: shape.control,
    }


def _track(follower: Follower | None) -> Json | None:
    """`stops` has its offset at each value of its counter."""
    if follower is None:
        return None
    stops = [*map(follower.offset_at, range(follower.highest + 1))] if follower.path else None
    turns_with = follower.turns_with or follower.counter
    return {
        "counter": follower.counter,
        "turn": follower.turn,
        "turns_with": turns_with,
        "stops": stops,
    }
