"""The grid that the light travels along."""

from tools.art.kit import Box

COLUMNS = range(160, 961, 160)
ROWS = range(170, 471, 150)
TURNING = ((320, 320), (640, 170), (480, 170), (480, 470), (640, 470))
RUSTY = (640, 320)
CEILING, FLOOR = 50, 530
# Whatever the map copies or turns is painted here, where the light is even.
MIDDLE = (560, 300)


def square(reach: int) -> Box:
    return Box(MIDDLE[0] - reach, MIDDLE[1] - reach, 2 * reach, 2 * reach)
