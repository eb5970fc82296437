"""The rotunda's perspective, and its colours, which the close-up of the mirrors shares."""

import math

from tools.art.kit import Point

MIDDLE, HORIZON = 640, 260
RADIUS, EYE_HEIGHT = 620, 290
# The rotunda's radius, as a share of its distance from the viewer.
NEARNESS = 0.5
# Heights: where the arches spring, and where the dome begins.
SPRING, CORNICE = 286, 380
OCULUS = (640, 50)
# The middle of the cushion's top, where the prize lies.
PRIZE = (640, 380)

GOLD = ("#b87028", "#eab040", "#ffe890")
MARBLE = ("#9c94c8", "#dcd8f0", "#fcf8ff")
LAPIS = ("#1c2058", "#303c84", "#5064b0")
STARLIGHT = "#d8e4ff"
NIGHT = "#0c0c28"


def nearness(bearing: float, reach: float = 1) -> float:
    """The scale of things there, where 1 is their size in the middle of the floor."""
    return 1 / (1 + NEARNESS * reach * math.cos(math.radians(bearing)))


def at(bearing: float, reach: float = 1, height: float = 0) -> Point:
    """`bearing` is in degrees, rightwards from the back; `reach` is 1 at the columns."""
    turn, size = math.radians(bearing), nearness(bearing, reach)
    # The cornice bows more than it truly would, to show that it is a ring.
    bow = 0.14 * height * (reach * math.cos(turn) - 1)
    return MIDDLE + RADIUS * reach * math.sin(turn) * size, HORIZON + (
        EYE_HEIGHT - height
    ) * size + bow


def arc(first: float, last: float, reach: float = 1, height: float = 0) -> list[Point]:
    """A level curve between two bearings."""
    return [at(first + (last - first) * step / 48, reach, height) for step in range(49)]
