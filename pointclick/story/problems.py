"""Faults in a game's files, each with the place to mend it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Literal

from msgspec import Struct


class Source(Struct, frozen=True, order=True):
    """A line of a file, named from the game folder. In a map, `part` names the object."""

    file: str
    line: int = 1
    part: str = ""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Problem(Struct, frozen=True, order=True):
    source: Source
    message: str
    severity: Literal["error", "warning"] = "error"

    @property
    def detail(self) -> str:
        return f"{self.source.part}: {self.message}" if self.source.part else self.message

    def __str__(self) -> str:
        label = "warning: " if self.severity == "warning" else ""
        return f"{self.source}: {label}{self.detail}"


class GameError(Exception):
    """The game cannot be played as it is written."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__("\n".join(map(str, self.problems)))


def fault(source: Source, message: str) -> GameError:
    return GameError([Problem(source, message)])


@contextmanager
def trying_to(deed: str, file: object, *errors: type[Exception]) -> Iterator[None]:
    """An OSError, or another of those `errors`, becomes a fault that says what cannot be done."""
    errors += (OSError,)
    try:
        yield
    except errors as error:
        why = getattr(error, "strerror", None) or error
        raise fault(Source(str(file)), f"cannot {deed}: {why}") from None


def warning(source: Source, message: str) -> Problem:
    return Problem(source, message, "warning")
