"""Decides what is read aloud, and by whom: the game's recordings, or else the system's speech."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pointclick.desktop.sound.audio import Audio
from pointclick.desktop.sound.speech_queue import SpeechQueue, Utterance
from pointclick.desktop.sound.system_speech import SystemSpeech
from pointclick.performance.recording import Recording, Spoken, letters_in
from pointclick.performance.tableau import Line
from pointclick.session.background import Background
from pointclick.session.session import Session
from pointclick.session.settings import Settings
from pointclick.voices.recordings import Phrase, Recordings

# A pointer that is only passing over things says nothing.
_DWELL_SECONDS = 0.25


class Said(NamedTuple):
    """Words as the log `shows` them, and the `parts` of them that may have recordings."""

    shows: str
    parts: tuple[str, ...] = ()
    speaker: str | None = None


class Reader(SpeechQueue):
    def __init__(self, audio: Audio, session: Session, settings: Callable[[], Settings]) -> None:
        super().__init__(audio)
        self._session, self._settings = session, settings
        self._recordings: dict[str, Recordings] = {}

    @property
    def recordings(self) -> Recordings:
        """Those in the present language."""
        story, language = self._session.story, self._session.language
        if language.code not in self._recordings:
            self._recordings[language.code] = recordings = Recordings(story, language)
            if recordings:
                Background(recordings.warm_up)
        return self._recordings[language.code]

    @property
    def reads_the_story(self) -> bool:
        return self._settings().reading != "none" and self._settings().voices > 0

    @property
    def reads_everything(self) -> bool:
        return self.reads_the_story and self._settings().reading == "all" and bool(self.recordings)

    def forget_recordings(self) -> None:
        self._recordings = {}

    def lit(self, line: Line | None = None) -> Spoken | None:
        """Where the voice has got to, for someone who is being read to."""
        if not self.reads_everything:
            return None
        return (
            Spoken(letters_in(line.text), line.heard.letter) if line and line.heard else self.spoken
        )

    def clip_of(self, line: Line) -> Phrase | None:
        return self.recordings.line(line.text, line.speaker) if self.reads_the_story else None

    def recording_of(self, line: Line) -> Recording | None:
        return self.recordings.load(clip) if (clip := self.clip_of(line)) else None

    def can_repeat(self, said: Said) -> bool:
        return bool(self._recorded(said))

    def repeat(self, said: Said) -> None:
        """It was asked for, so it is read whatever the settings say."""
        self.hush()
        self.add(self._recorded(said, may_be_cut=True))

    def tell(self, said: Said) -> None:
        """Some of the story, after whatever is being read now."""
        recorded = self._recorded(said) if self.reads_the_story else []
        self.add(recorded or self._by_the_system(said.shows, may_be_cut=False))

    def read(self, text: str, at_once: bool = False) -> None:
        """Something that is only on offer, such as a choice or a button."""
        if utterances := self._offered(text):
            if at_once:
                self.hush()
            self.add(utterances)

    def point_at(self, text: str) -> None:
        """It never cuts into the story."""
        if self.may_be_cut and (utterances := self._offered(text)):
            self.hush()
            self.add(utterances, _DWELL_SECONDS)

    def _offered(self, text: str) -> list[Utterance]:
        said = Said(text, (text,))
        recorded = self._recorded(said, may_be_cut=True) if self.reads_everything else []
        return recorded or self._by_the_system(text, may_be_cut=True)

    def _recorded(self, said: Said, may_be_cut: bool = False) -> list[Utterance]:
        """A heading may have no clip, but the last part must."""
        utterances, phrases = [], []
        for part in said.parts:
            phrases = self.recordings.phrases(part, said.speaker, self._session.state.hero)
            letters, at = letters_in(part), 0
            for phrase in phrases:
                begin = partial(self.recordings.load, phrase)
                utterances.append(Utterance(begin, Spoken(letters, at), may_be_cut))
                at += len(letters_in(phrase.text))
        return utterances if phrases else []

    def _by_the_system(self, text: str, may_be_cut: bool) -> list[Utterance]:
        begin = partial(SystemSpeech, text, self._session.language.code)
        return [Utterance(begin, None, may_be_cut)] if text and self._settings().read_aloud else []
