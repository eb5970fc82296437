"""The ids that a game declares, and the check of each mention against them."""

import difflib
import functools
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Literal, TypeAlias

from pointclick.loading.nodes import Text
from pointclick.story.conditions import OWN_FLAG
from pointclick.story.ids import fold
from pointclick.story.problems import GameError, fault

Kind: TypeAlias = Literal[
    "flag", "counter", "hero", "character", "item", "room", "thing", "dialogue", "sprite", "mark",
    "monster", "template", "stat", "prop", "code", "tag", "timer",
]  # fmt: skip

SPEAKERS: tuple[Kind, ...] = ("hero", "character", "monster", "thing")

_ONE_SET: tuple[Kind, ...] = ("hero", "item", "room")


def did_you_mean(name: str, known: Iterable[str], closeness: float = 0.6) -> str:
    return _nearest(name.casefold(), tuple(known), closeness)


@functools.lru_cache(maxsize=256)
def _nearest(name: str, known: tuple[str, ...], closeness: float) -> str:
    """Kept, since every map has the same few properties to ask about."""
    close = difflib.get_close_matches(name, known, n=1, cutoff=closeness)
    return f"; did you mean `{close[0]}`?" if close else ""


def defined_twice(name: Text, first: Text) -> GameError:
    return fault(name.source, f"`{name.value}` is defined twice: here and at {first.source}")


class Names:
    def __init__(self) -> None:
        self._declared: defaultdict[Kind, dict[str, Text]] = defaultdict(dict)
        self._unread = ""
        self.map_names: list[str] = []

    def declare(self, kind: Kind, name: Text) -> str:
        key = fold(name.value)
        if not key:
            raise fault(name.source, f"this {kind} needs an id")
        for rival in _ONE_SET if kind in _ONE_SET else (kind,):
            if key in self._declared[rival]:
                raise defined_twice(name, self._declared[rival][key])
        return self.admit(kind, name)

    def admit(self, kind: Kind, name: Text) -> str:
        """Declares an id that may recur, as a thing's does from room to room."""
        return self._declared[kind].setdefault(fold(name.value), name).value

    def alias(self, kind: Kind, name: Text, id: str) -> None:
        """Unless the name is taken."""
        self._declared[kind].setdefault(fold(name.value), Text(id, name.source))

    @contextmanager
    def own_flags(self, flags: Iterable[Text]) -> Iterator[None]:
        """Inside the block these are flags too, of which each generated room has its own."""
        shared = self._declared["flag"]
        own = {fold(each.value): Text(OWN_FLAG + each.value, each.source) for each in flags}
        self._declared["flag"] = shared | own if own else shared
        yield
        self._declared["flag"] = shared

    def excuse(self, file: bytes) -> None:
        """Ids that occur in a file that could not be read are not reported as unknown."""
        self._unread += fold(file.decode(errors="ignore").replace("\0", ""))

    def find(self, name: str, *kinds: Kind) -> str | None:
        key = fold(name)
        found = (self._declared[kind].get(key) for kind in kinds)
        return next((text.value for text in found if text), None)

    def known(self, *kinds: Kind) -> list[str]:
        return [text.value for kind in kinds for text in self._declared[kind].values()]

    def resolve(self, name: Text, *kinds: Kind) -> str:
        """The id as it was declared."""
        if (id := self.find(name.value, *kinds)) is not None:
            return id
        what = " or ".join(kinds)
        if not name.value:
            raise fault(name.source, f"name the {what} here")
        if self.is_excused(name.value):
            raise GameError([])
        known = self.known(*kinds) + (self.map_names if "room" in kinds else [])
        mend = did_you_mean(name.value, known) or _where_to_declare(name, kinds)
        raise fault(name.source, f"unknown {what} `{name.value}`{mend}")

    @property
    def all_read(self) -> bool:
        return not self._unread

    def is_excused(self, name: str) -> bool:
        return bool(self._unread) and fold(name) in self._unread


def _where_to_declare(name: Text, kinds: tuple[Kind, ...]) -> str:
    match kind := "mark" if "mark" in kinds else kinds[0]:
        case "room":
            return f"; draw maps/{name.value}.tmx, or add it under `rooms` in a scene"
        case "mark":
            return "; add a point of that name to the room's map"
        case "tag":
            return "; add it to a thing's `tags`"
        case "stat":
            return "; give it to a hero, under `stats`"
        case "hero":
            return "; add it under `heroes`"
        case _:
            return f"; add it under `{kind}s`"
