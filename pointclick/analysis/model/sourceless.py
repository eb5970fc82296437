"""Compares rules wherever their lines are."""

from msgspec import Struct
from msgspec.structs import astuple

from pointclick.story.problems import Source


def without_sources(value: object) -> object:
    match value:
        case str() | int() | None:
            return value
        case Source():
            return None
        case Struct():
            return type(value).__name__, without_sources(astuple(value))
        case dict():
            return without_sources(list(value.items()))
        case tuple() | list():
            return list(map(without_sources, value))
    return value
