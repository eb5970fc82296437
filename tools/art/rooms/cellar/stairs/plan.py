"""The round shaft's perspective, and its colours."""

import math

from tools.art.kit import Point

MIDDLE, HORIZON = 640, 170
RADIUS, EYE_HEIGHT = 610, 420
# The shaft's radius, as a share of its distance from the viewer.
NEARNESS = 0.47
# The middle of the bright door at the top of the stair.
DOOR = (900, 150)

WALL = ("#5c8478", "#80a070", "#b0b478")
TRIM = ("#b0a484", "#e0cc9c")
COBBLES = ("#7c8c78", "#a8ac80", "#ccbc88")
BRICKS = ("#a86c58", "#cc9468")
MORTAR = "#384c54"
IVY = ("#24544c", "#3f7f4c", "#8db04c", "#c8d470")
MOSS = ("#2c5c48", "#5c9448", "#b4cc5c")
SUNLIGHT = "#fff0a8"
NIGHT = "#0c1222"


def at(bearing: float, reach: float = 1, height: float = 0) -> Point:
    """`bearing` is in degrees, rightwards from the back; `reach` is 1 at the wall."""
    turn = math.radians(bearing)
    depth = reach * math.cos(turn)
    size = 1 / (1 + NEARNESS * depth)
    # The walls close in and their courses bow, as if one were craning to see the top.
    taper = 1 - height * 0.00026
    bow = 50 * (height / EYE_HEIGHT) ** 2 * (depth - 0.8)
    return (
        MIDDLE + RADIUS * reach * math.sin(turn) * size * taper,
        HORIZON + (EYE_HEIGHT - height) * size + bow,
    )


def arc(first: float, last: float, reach: float = 1, height: float = 0) -> list[Point]:
    """A level curve between two bearings."""
    return [at(first + (last - first) * step / 40, reach, height) for step in range(41)]


def wall(along: float, down: float) -> Point:
    """The wall unrolled, measured from its foot at the back."""
    return at(math.degrees(along / RADIUS), 1, -down)
