"""Runs the player on the window's clock, and makes the sounds and captions that it asks for."""

import math

from msgspec.structs import replace

from pointclick.desktop.play.bag import Bag
from pointclick.desktop.play.captions import RoomCard, SoundCaption
from pointclick.desktop.play.speech import Speech
from pointclick.desktop.play.theatre import Theatre
from pointclick.desktop.reader import Said
from pointclick.desktop.shell import Screen, Shell
from pointclick.engine.scope import speakers_name
from pointclick.performance.actions import Action, Pace
from pointclick.performance.effects import Announced, Needed, Quit, Sounded, Told
from pointclick.performance.loops import loops_of
from pointclick.performance.player import Player
from pointclick.performance.tableau import Line, Tableau


class Director:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.speech = Speech(shell)
        self.player = Player(replace(shell.session.tableau, darkness=1), self._pace())
        self.theatre = Theatre(shell, self.tableau)
        self.hides_words = False
        """For a film that tests whether the acting tells the story."""
        self.bag = Bag(shell)
        self.room_card = RoomCard(shell)
        self.sound_caption = SoundCaption(shell)

    @property
    def tableau(self) -> Tableau:
        return self.player.tableau

    @property
    def busy(self) -> bool:
        return self.player.busy

    def play(self, scene: Action) -> None:
        self.skip()
        self._shell.reader.hush()
        self.player.is_reading_aloud = False
        self.room_card.make_way()
        self.player.play(scene)
        self._follow_the_player()

    def advance(self) -> None:
        """The player has clicked to get on."""
        if not (self.tableau.line and self.tableau.line.letters is not None):
            self._shell.reader.hush()
        self.player.click()
        self._follow_the_player()

    def skip(self) -> None:
        if self.busy:
            self.player.skip()
            self._follow_the_player()
            self._shell.reader.hush()

    def dismiss_remark(self) -> None:
        if self.tableau.remark:
            self.player.dismiss_remark()
            self._shell.reader.hush()

    def refresh(self) -> None:
        self.player.pace = self._pace()

    def update(self, seconds: float) -> None:
        self.room_card.update(seconds)
        self.sound_caption.update(seconds)
        self.player.is_ready = self.theatre.is_ready
        self.player.is_reading_aloud = self._shell.reader.busy
        self.player.update(seconds)
        self._follow_the_player()

    def _pace(self) -> Pace:
        settings, reader = self._shell.settings, self._shell.reader
        seconds_to_read = settings.seconds_to_read if settings.auto_advance else lambda _: math.inf
        return Pace(
            self.speech.pages,
            settings.letters_a_second,
            seconds_to_read,
            settings.reduced_motion,
            reader.recording_of,
            follows_the_voice=settings.reading == "all",
        )

    def _follow_the_player(self) -> None:
        shell, tableau = self._shell, self.tableau
        for effect in self.player.take_effects():
            match effect:
                case Sounded(sound, is_voice) if not (is_voice and shell.settings.read_aloud):
                    shell.audio.play(sound, is_voice)
                    if not isinstance(sound, str):
                        self.sound_caption.show(sound)
                case Told():
                    self._tell(effect)
                case Announced(name, look):
                    room = tableau.stage.room
                    self.room_card.show(name, look, stays=bool(room and room.layout is None))
                case Needed():
                    if effect.room:
                        self.room_card.clear()
                    self.theatre.prepare(effect)
                case Quit():
                    shell.quit()
        self.theatre.show(tableau)
        self.bag.show(tableau)
        self.speech.follow(self.theatre)
        shell.audio.set_loops(*loops_of(tableau))
        # Under a menu, a line waits to go on from where it was.
        if shell.stack and shell.is_showing(Screen.PLAY):
            shell.reader.follow(tableau.line.heard if tableau.line else None)

    def _tell(self, told: Told) -> None:
        shell, (text, speaker) = self._shell, (told.text, told.speaker)
        shows = text
        if speaker:
            name = speakers_name(speaker, self.tableau.stage.story, self.tableau.state)
            shows = shell.session.language.speech.format(speaker=name, text=text)
        shell.transcript.append(
            said := Said(shows, (text,) if told.kind != "unseen" else (), speaker)
        )
        if not (told.kind == "line" and shell.reader.clip_of(Line(text, speaker))):
            shell.reader.tell(said)
