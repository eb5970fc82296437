"""The moods and the business of the baker, the miller and the carpenter."""

from collections.abc import Sequence

from tools.art.cast.rig.aiming import on_head
from tools.art.cast.rig.moods import Mood, mood_clips
from tools.art.cast.rig.part import Figure, moved
from tools.art.cast.rig.pose import Pose
from tools.art.cast.rig.puppet import Puppet
from tools.art.kit import Clip


def wearing(puppet: Puppet, pose: Pose, parts: Figure) -> Figure:
    """The figure, with `parts` that are drawn around its neck and move with its head."""
    x, y = on_head(puppet, pose, 0, 0)
    return puppet.figure(pose) + moved(parts, x, y, angle=pose.lean + pose.tilt)


def thrifty_clips(moods: Sequence[Mood[Figure]]) -> list[Clip[Figure]]:
    """Broad figures cost twice what a child does, so only their portraits blink in a mood."""
    return mood_clips(
        [Mood(name, [rest, rest, talking, rest]) for name, (rest, _, talking, _) in moods]
    )
