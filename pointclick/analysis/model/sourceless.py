"""Compares rules wherever their lines are."""

from pathlib import PurePath

from msgspec import Struct
from msgspec.structs import astuple

from pointclick.story.problems import Source


def without_sources(value: object) -> object:
    match value:
        case str() | int() | None:
            return value
        case Source():
            return None
        case PurePath():
            # An analysis that is made on one system is used on another.
            return value.as_posix()
        case Struct():
            return type(value).__name__, without_sources(astuple(value))
        case dict():
            return without_sources(list(value.items()))
        case tuple() | list():
            return list(map(without_sources, value))
    return value


def are_alike(one: object, other: object) -> bool:
    """It stops at the first difference."""
    if type(one) is not type(other) or isinstance(one, Source):
        return type(one) is type(other)
    if isinstance(one, Struct) and isinstance(other, Struct):
        one, other = astuple(one), astuple(other)
    if isinstance(one, tuple) and isinstance(other, tuple):
        return len(one) == len(other) and all(map(are_alike, one, other))
    return one == other
