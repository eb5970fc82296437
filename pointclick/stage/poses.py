"""Picks from a sprite's animations, making do with those that it has."""

import functools
import re
from collections.abc import Iterable

from pointclick.story.media import Animation, Sprite
from pointclick.story.verbs import Facing


def find_animation(sprite: Sprite, pose: str, facing: Facing) -> tuple[Animation, bool] | None:
    """The animation, and whether to mirror it. One with no direction is taken to face right."""
    for name, is_mirrored in _names_for(pose, facing):
        if name in sprite.animations:
            return sprite.animations[name], is_mirrored
    return None


@functools.lru_cache(maxsize=512)
def _names_for(pose: str, facing: Facing) -> list[tuple[str, bool]]:
    looks_left = facing is Facing.LEFT
    return [
        (f"{pose}_{facing}", False),
        *([(f"{pose}_right", True)] if looks_left else []),
        *([(f"{pose}_left", True)] if facing is Facing.RIGHT else []),
        (pose, looks_left),
        *((f"{pose}_{other}", False) for other in (Facing.DOWN, Facing.RIGHT, Facing.LEFT)),
    ]


def poses_of(sprite: Sprite) -> set[str]:
    """The names that `find_animation` finds something for."""
    ways = "|".join(Facing)
    return {*sprite.animations, *(re.sub(f"_({ways})$", "", name) for name in sprite.animations)}


def first_animation(sprite: Sprite, poses: Iterable[str], facing: Facing) -> tuple[Animation, bool]:
    found = (find_animation(sprite, pose, facing) for pose in poses)
    return next(filter(None, found), (next(iter(sprite.animations.values())), False))
