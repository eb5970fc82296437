"""The one voice that is heard: a line's recording, or else whatever is waiting to be read."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from pointclick.desktop.sound.audio import Audio
from pointclick.desktop.sound.system_speech import SystemSpeech
from pointclick.performance.recording import Moment, Recording, Spoken

_MOST_WAITING = 64
# A frame is never this long, so the line has jumped.
_JUMP_SECONDS = 0.25


class Utterance(NamedTuple):
    """`begin` is left until its time comes. `spoken` is where in its text a recording starts."""

    begin: Callable[[], Recording | SystemSpeech | None]
    spoken: Spoken | None = None
    may_be_cut: bool = False


class SpeechQueue:
    """It keeps the game's time, so it works the same with no audio device."""

    def __init__(self, audio: Audio) -> None:
        self._audio = audio
        self._waiting: deque[Utterance] = deque(maxlen=_MOST_WAITING)
        self._current: Utterance | None = None
        self._saying: Moment | SystemSpeech | None = None
        self._line: Moment | None = None
        self._delay = 0.0

    @property
    def busy(self) -> bool:
        """A line that is being followed does not count."""
        return self._saying is not None or bool(self._waiting)

    @property
    def may_be_cut(self) -> bool:
        utterances = (
            [self._current, *self._waiting] if self._saying and self._current else self._waiting
        )
        return self._line is None and all(each.may_be_cut for each in utterances)

    @property
    def spoken(self) -> Spoken | None:
        if isinstance(self._saying, Moment) and self._current and (start := self._current.spoken):
            return Spoken(start.letters, start.at + self._saying.letter)
        return None

    def add(self, utterances: list[Utterance], delay: float = 0) -> None:
        self._delay = self._delay if self.busy else delay
        self._waiting += utterances

    def follow(self, line: Moment | None) -> None:
        """Keeps the sound with the line that is on the screen, wherever that has got to."""
        last, self._line = self._line, line
        if line is None:
            if last and last.recording.seconds - last.seconds > _JUMP_SECONDS:
                self._audio.speak(None)
        elif not (last and _goes_on(last, line)):
            self._drop_everything()
            self._audio.speak(
                line.recording.file, line.seconds if line.seconds > _JUMP_SECONDS else 0
            )

    def hush(self) -> None:
        self._drop_everything()
        self._line = None
        self._audio.speak(None)

    def update(self, seconds: float) -> None:
        self._delay -= seconds
        match self._saying:
            case Moment(recording, heard) if heard + seconds < recording.seconds:
                self._saying = Moment(recording, heard + seconds)
            case SystemSpeech(is_over=False):
                pass
            case _:
                self._saying = None
        while self._waiting and not (self._saying or self._line or self._delay > 0):
            self._current = self._waiting.popleft()
            if isinstance(begun := self._current.begin(), Recording):
                self._audio.speak(begun.file)
            self._saying = Moment(begun, 0) if isinstance(begun, Recording) else begun

    def _drop_everything(self) -> None:
        if isinstance(self._saying, SystemSpeech):
            self._saying.stop()
        self._waiting.clear()
        self._saying = None


def _goes_on(last: Moment, now: Moment) -> bool:
    return last.recording is now.recording and 0 <= now.seconds - last.seconds <= _JUMP_SECONDS
