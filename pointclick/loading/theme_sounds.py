"""A theme's sounds, by name. Those that it lacks are the engine's."""

import functools

from pointclick.engine_files import SOUNDS
from pointclick.loading.folder import Folder
from pointclick.loading.sounds import takes_of
from pointclick.story.media import Sound
from pointclick.story.theme import Theme

_built_in = functools.cache(functools.partial(takes_of, Folder(SOUNDS)))


def takes_for(sound: Sound | str, theme: Theme) -> Sound:
    return theme.sounds.get(sound) or _built_in(sound) if isinstance(sound, str) else sound
