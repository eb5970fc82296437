"""Clips for a cameo who also acts in its room. It faces the player, and is never mirrored."""

from collections.abc import Callable, Sequence

from tools.art.cast.cameos.features import CALM, Feeling
from tools.art.cast.rig.moods import STARING
from tools.art.cast.rig.part import Figure
from tools.art.kit import Clip

_CHATTERING = (1, 0, 1, 1, 0)


def felt_clips(
    figure: Callable[[float, bool, Feeling], Figure], moods: Sequence[Feeling]
) -> list[Clip[Figure]]:
    """At rest and talking, when calm and in each mood."""
    clips = []
    for feeling in (CALM, *moods):
        resting, talking = (
            ("idle", "talk") if feeling is CALM else (feeling.name, f"{feeling.name}_talk")
        )
        still, blinking, speaking = (
            figure(*frame, feeling) for frame in ((0, False), (0, True), (1, False))
        )
        clips += [
            Clip(f"{resting}_down", [still, blinking], 6, STARING),
            Clip(f"{talking}_down", [still, speaking], 8, _CHATTERING),
        ]
    return clips
