"""Music, ambience, effects and speech, as the frame loop asks. None of it makes a frame wait."""

from collections import Counter
from pathlib import Path

from pointclick.desktop.sound.effects import Ambience, Effects
from pointclick.desktop.sound.mixer_thread import MixerThread
from pointclick.desktop.sound.music import Music
from pointclick.desktop.sound.voice import Voice
from pointclick.loading.theme_sounds import takes_for
from pointclick.session.settings import Settings
from pointclick.story.media import Sound
from pointclick.story.theme import Theme


class Audio:
    def __init__(self, settings: Settings, theme: Theme) -> None:
        self._theme = theme
        self._thread = MixerThread()
        self._plays: Counter[Sound] = Counter()
        self._effects, self._ambience, self._music = Effects(), Ambience(), Music(self._thread)
        self._voice, self._speeches = Voice(self._thread, self._music), 0
        self._loops: tuple[Sound, Sound] = (), ()
        self.set_volumes(settings)

    def set_volumes(self, settings: Settings) -> None:
        self._settings = settings
        self._thread.call(lambda: self._music.set_volume(_gain(settings.music)))
        self._thread.call(lambda: self._ambience.set_volume(_gain(settings.sounds)))

    def adopt(self, theme: Theme) -> None:
        """Effects are read from their files again."""
        self._theme, self._effects = theme, Effects()

    def play(self, sound: Sound | str, is_voice: bool = False) -> None:
        """Plays a game's sound, or the theme's of that name."""
        if takes := takes_for(sound, self._theme):
            take = takes[self._plays[takes] % len(takes)]
            volume = _gain(self._settings.voices if is_voice else self._settings.sounds)
            self._thread.call(lambda: self._effects.play(take, volume))
            self._plays[takes] += 1

    def speak(self, clip: Path | None, start: float = 0) -> None:
        """From that many seconds in, cutting off any other. None only cuts it off."""
        self._speeches = number = self._speeches + 1
        volume = _gain(self._settings.voices)

        def speak() -> None:
            # One that is already cut off is never decoded.
            if clip and number == self._speeches:
                self._voice.play(clip, start, volume)
            else:
                self._voice.stop()

        self._thread.call(speak)

    def set_loops(self, music: Sound, ambience: Sound = ()) -> None:
        """Fades across to these. One that is playing already plays on."""
        if (music, ambience) != self._loops:
            self._loops = music, ambience
            # Each looks when its turn comes, so one that is already outdated is never decoded.
            # Ambience goes first, since decoding it could put a tune out of step with its stream.
            self._thread.call(lambda: self._ambience.change_to(self._loops[1]))
            self._thread.call(lambda: self._music.change_to(self._loops[0]))


def _gain(percent: int) -> float:
    """Squared, so that each step sounds about as large as the last."""
    return (percent / 100) ** 2
