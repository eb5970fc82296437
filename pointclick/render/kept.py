"""Remembers what was last worked out, since most frames need the same again."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Kept(Generic[T]):
    def __init__(self) -> None:
        self._last: tuple[object, T] | None = None

    def get(self, basis: object, make: Callable[[], T]) -> T:
        """It is made afresh only if the `basis` has changed."""
        if self._last is None or self._last[0] != basis:
            self._last = basis, make()
        return self._last[1]
