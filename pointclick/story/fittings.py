"""Parts of a map that a counter moves, that a hand turns, or that carry words."""

import math

from msgspec import Struct

from pointclick.story.media import Colour, Point


class Follower(Struct, frozen=True):
    """At each step of its counter it has turned `turn` degrees more, or is further along `path`.

    With neither, it shows that frame of its tile. `path` is measured from where it is drawn.
    """

    counter: str
    highest: int
    turn: float = 0
    path: tuple[Point, ...] = ()
    turns_with: str | None = None
    """Another counter, if that is the one that turns it."""

    @property
    def shows_frames(self) -> bool:
        return not (self.turn or self.path)

    def offset_at(self, value: float) -> Point:
        """A path with one corner for each value stops at those. Any other is evenly spaced."""
        legs = [*zip(self.path, self.path[1:], strict=False)]
        lengths = [1 if len(legs) == self.highest else math.dist(*leg) for leg in legs]
        left = sum(lengths) * value / max(1, self.highest)
        for ((x, y), (to_x, to_y)), length in zip(legs, lengths, strict=True):
            if left < length:
                return x + (to_x - x) * left / length, y + (to_y - y) * left / length
            left -= length
        return self.path[-1] if self.path else (0, 0)


class Dial(Struct, frozen=True):
    """Its needle points `first` degrees clockwise of straight up at 0, and `step` more at each."""

    counter: str
    highest: int
    centre: Point
    first: float
    step: float

    @property
    def goes_round(self) -> bool:
        return abs(self.step) * (self.highest + 1) >= 359.9

    def value_at(self, point: Point) -> float:
        """On a dial that goes round, it may be a little past either end."""
        angle = math.degrees(math.atan2(point[0] - self.centre[0], self.centre[1] - point[1]))
        middle = self.first + self.step * self.highest / 2
        value = self.highest / 2 + ((angle - middle + 180) % 360 - 180) / self.step
        return value if self.goes_round else min(self.highest, max(0, value))


class Slider(Struct, frozen=True):
    counter: str
    highest: int
    ends: tuple[Point, Point]

    def point_at(self, value: float) -> Point:
        ((x, y), (to_x, to_y)), share = self.ends, value / max(1, self.highest)
        return x + share * (to_x - x), y + share * (to_y - y)

    def value_at(self, point: Point) -> float:
        (x, y), (to_x, to_y) = self.ends
        along = (point[0] - x) * (to_x - x) + (point[1] - y) * (to_y - y)
        return self.highest * min(1, max(0, along / max(1e-9, math.dist(*self.ends) ** 2)))


class Lettering(Struct, frozen=True):
    """As Tiled has it. `size` is in map pixels, and the words shrink to fit their box."""

    text: str
    size: float = 16
    colour: Colour = (0, 0, 0, 255)
    is_bold: bool = False
    wraps: bool = False
    across: float = 0
    down: float = 0
    """The share of the spare room that is to their left, and above them."""
