"""The clips that most of the cast share, with their usual timing."""

from collections.abc import Sequence

from tools.art.kit.animation import Clip, Drawing

# For the drawings of `acting.idle`: two breaths, then a blink.
BREATHING = (0, 0, 0, 1, 2, 2, 2, 1, 0, 0, 0, 1, 2, 2, 2, 1, 0, 3)
# For those of `acting.talk`: the hand stays up for a while, as the mouth goes on.
CHATTER = (0, 1, 2, 3, 1, 2, 3, 4, 2, 3, 4, 5, 0, 5)


def blinking(frames: int, loops: int) -> list[int]:
    """Go round `loops` times, then once more with the blink that is drawn after the `frames`."""
    return [*range(frames)] * loops + [frames, *range(1, frames)]


def idle(
    drawings: Sequence[Drawing],
    fps: float = 6,
    order: Sequence[int] = BREATHING,
    way: str = "right",
) -> Clip[Drawing]:
    return Clip(f"idle_{way}", drawings, fps, order)


def talk(
    drawings: Sequence[Drawing], fps: float = 8, order: Sequence[int] = CHATTER, way: str = "right"
) -> Clip[Drawing]:
    return Clip(f"talk_{way}", drawings, fps, order)


def reach(drawings: Sequence[Drawing], fps: float = 7, way: str = "right") -> Clip[Drawing]:
    return Clip(f"reach_{way}", drawings, fps)


def cheer(drawings: Sequence[Drawing], fps: float = 11) -> Clip[Drawing]:
    return Clip("cheer_right", drawings, fps, [*range(len(drawings))] * 2)
