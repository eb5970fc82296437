"""The twenty-sided die: an icosahedron, turned in space."""

import itertools
import math

import numpy as np
from scipy.spatial.transform import Rotation

from tools.art.interface.ink import GOLD, blank, outline
from tools.art.kit import Canvas, Svg, ellipse, line, place, polygon, ramp
from tools.art.kit.geometry import Curve

SIZE = 192
RADIUS = 89
# Near corners are spread out, as if by a lens, to give the number more room.
BULGE = 0.42
TUMBLE_FRAMES = 6
AMETHYST = ("#3c2078", "#6c3cb4", "#a070e0", "#d4b4f8")
NUMBER_FACE = "#f2e6ff"
# Towards the light; x is right, y is down and z is towards the eye.
LIGHT = np.array((-0.5, -0.62, 0.6))
TUMBLE_AXIS = np.array((0.6, 0.78, 0.1))


def at_rest() -> Curve:
    """The twelve corners on a unit sphere, with one face square to the eye and pointing up."""
    golden = (1 + math.sqrt(5)) / 2
    rectangle = [(0, short, long) for short in (-1, 1) for long in (-golden, golden)]
    corners = np.vstack([np.roll(rectangle, turn, axis=1) for turn in range(3)])
    square_on = Rotation.from_euler("yz", (-math.atan(golden**-2), -math.pi / 2))
    turned: Curve = square_on.apply(corners / math.hypot(1, golden))
    return turned


def visible_faces(corners: Curve) -> list[Curve]:
    # Neighbouring corners are 1.05 apart; the next nearest are 1.7.
    return [
        np.array(trio)
        for trio in itertools.combinations(corners, 3)
        if all(math.dist(*pair) < 1.1 for pair in itertools.combinations(trio, 2))
        and sum(corner[2] for corner in trio) > 0
    ]


def projected(face: Curve) -> Curve:
    flat: Curve = face[:, :2] * RADIUS * (1 + BULGE * face[:, 2:] ** 2)
    return flat


def _solid(corners: Curve) -> Svg:
    facets, edges, gleams = "", "", ""
    for face in visible_faces(corners):
        normal = face.sum(axis=0) / np.linalg.norm(face.sum(axis=0))
        flat = projected(face)
        brightness = 0.2 + 0.68 * float(normal @ LIGHT)
        is_square_on = normal[2] > 0.999
        facets += polygon(flat, NUMBER_FACE if is_square_on else ramp(AMETHYST, brightness))
        if not is_square_on:
            bevel = (flat + flat.mean(axis=0) * 0.7) / 1.7
            facets += polygon(bevel, ramp(AMETHYST, brightness + 0.12))
        for start, end in itertools.combinations(flat, 2):
            edges += line([start, end], "#c0842c", 4.6)
            gleams += line([start - 0.5, end - 0.5], GOLD, 2.8)
        gleams += "".join(ellipse(x, y, 2.8, 2.8, "#ffe890") for x, y in flat)
    return place(facets + edges + gleams, SIZE / 2, SIZE / 2)


def _strip(poses: list[Curve]) -> Canvas:
    canvas = blank(SIZE * len(poses), SIZE)
    for frame, corners in enumerate(poses):
        canvas.paint(place(_solid(corners), frame * SIZE), mottle=0.018, wobble=0.15)
    outline(canvas, 2.6)
    return canvas


def tumbling() -> list[Curve]:
    corners = at_rest()
    # Half a turn about the middle of an edge leaves the die looking the same, so the frames loop.
    first, second = sorted(corners, key=lambda corner: float(corner @ TUMBLE_AXIS))[-2:]
    axis = (first + second) / np.linalg.norm(first + second)
    tilt = Rotation.from_euler("xy", (-14, 22), degrees=True)
    step = math.pi / TUMBLE_FRAMES
    return [
        (tilt * Rotation.from_rotvec(axis * step * frame)).apply(corners)
        for frame in range(TUMBLE_FRAMES)
    ]


def dice() -> dict[str, Canvas]:
    return {"die": _strip([at_rest()]), "die_tumble": _strip(tumbling())}
