"""The store's perspective and its woods."""

from tools.art.kit import Haze, Point

VANISHING = (730, 290)
# How far the floor lies below the eye, at a nearness of 1.
EYE_HEIGHT = 310
AMBER = "#f8b458"
PINE = ("#7c5034", "#c08c50", "#e4b870")
OLD_OAK = ("#3c2434", "#6c4038", "#96603e")
VERDIGRIS = ("#24485c", "#3c7c80", "#84c0a8")


def seen(across: float, height: float, nearness: float) -> Point:
    """Where a point falls in the picture. Things are drawn `nearness` times their size."""
    return VANISHING[0] + across * nearness, VANISHING[1] + (EYE_HEIGHT - height) * nearness


def air(nearness: float) -> Haze:
    amount = max(0, 1 - nearness / 0.66) ** 1.5
    return Haze(AMBER, 0, 420, amount * 0.8, amount * 0.95)
