"""Plays a reply's cues back, one after another. The engine has settled them all already."""

from typing import assert_never

from pointclick.desktop.play.bag import Bag
from pointclick.desktop.play.captions import RoomCard, SoundCaption
from pointclick.desktop.play.duel import Duel
from pointclick.desktop.play.speech import Speaker, Speech
from pointclick.desktop.play.staging import stage_step
from pointclick.desktop.play.theatre import Theatre
from pointclick.desktop.shell import Shell
from pointclick.desktop.timeline import LONGER_THAN_ANY_BEAT, Playing, Timeline, until
from pointclick.engine import events as e
from pointclick.engine import scope
from pointclick.engine.commands import Act, Apply
from pointclick.engine.state import State
from pointclick.render import picking
from pointclick.session.replies import Cue, Notice, Reply
from pointclick.stage.actor import Actor
from pointclick.story import steps as s
from pointclick.story.layout import SCREEN
from pointclick.story.text import capitalised
from pointclick.story.verbs import HANDS_FREE

_SOUNDS: dict[type, str] = {
    e.Refused: "refuse",
    e.Barred: "refuse",
    e.Gained: "take",
    e.Dropped: "drop",
    e.Handed: "drop",
    e.Arrived: "door",
    e.Switched: "switch",
    e.Ended: "ending",
}
_Told = s.Narrate | s.Say | e.Chose | e.Adventure
_REACH_SECONDS = 0.25


class Director:
    """It reads the session, and never changes it."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.theatre = Theatre(shell)
        self.speech = Speech(shell)
        self.aside = Speech(shell, below=self.speech)
        """For remarks while `speech` holds a question."""
        self._remarks = self.speech
        self.bag = Bag(shell)
        self.room_card = RoomCard(shell)
        self.sound_caption = SoundCaption(shell)
        self._timeline = Timeline()
        self.duel = Duel(shell, self.theatre, self.speech, self._timeline)
        self.last_speaker: Actor | None = None
        self._skipping = False
        self._music_is_scripted = False

    @property
    def busy(self) -> bool:
        return self._timeline.busy

    def play(self, reply: Reply) -> None:
        self.skip()
        self._timeline.start(self._perform(reply))
        self.update(0)

    def advance(self) -> None:
        """The player has clicked to get on."""
        if not self.speech.typing:
            self._shell.reader.hush()
        self.duel.hurry()
        self.speech.advance()

    def skip(self) -> None:
        """The same playing, with time hurried and no lines waited for, so it ends the same."""
        self._skipping = self._shell.audio.muted = True
        while self.busy:
            self.update(LONGER_THAN_ANY_BEAT)
        self._skipping = self._shell.audio.muted = False

    def update(self, seconds: float) -> None:
        words = self.speech, self.aside, self.room_card, self.sound_caption
        for part in (self.theatre, self.bag, *words, self.duel):
            part.update(seconds)
        self._timeline.update(seconds)

    def _perform(self, reply: Reply) -> Playing:
        session, theatre = self._shell.session, self.theatre
        final = session.state
        told = [cue for cue in reply.cues if isinstance(cue.event, _Told)]
        question = told[-1] if told and final.is_choosing and not reply.reminder else None
        asked = [cue for cue in reply.reminder if isinstance(cue.event, s.Narrate | s.Say)]
        has_moved = any(cue.event in (Notice.JUMPED, Notice.RELOADED) for cue in reply.cues)
        stays = bool(reply.reminder) and self.speech.holds_a_question and not (has_moved or told)
        self._remarks = self.aside if asked or stays else self.speech
        self.aside.close()
        if not stays:
            self.speech.close()
        self._shell.reader.hush()
        self.room_card.make_way()
        yield from self._acknowledge(reply)
        for cue in reply.cues:
            if isinstance(cue.event, e.Gained):
                self.bag.expect(
                    session.story.items[cue.event.item], self._whereabouts_of(cue.event.item)
                )
            if isinstance(cue.event, e.Adventure):
                yield from self.duel.before(cue.event)
            yield from self._follow(cue)
            yield from self._act_out(cue, is_question=cue is question)
        for cue in () if stays else asked[-1:]:
            self.speech.ask_again(cue.text, self._speaker_of(cue)[0])
        self._music_is_scripted = False
        self._show(final)
        if theatre.stage:
            theatre.stage.ground_heroes()
            if not final.is_choosing:
                self.last_speaker = None
                theatre.stage.keep_in_view(None)
            if final.encounter is None:
                theatre.stage.dismiss_foe()
        theatre.to_black = False
        yield from until(lambda: not theatre.fading)

    def _acknowledge(self, reply: Reply) -> Playing:
        """Every action is heard, and one done by hand is seen."""
        if not isinstance(command := reply.command, Act | Apply):
            return
        events = [type(cue.event) for cue in reply.cues]
        if not any(event in _SOUNDS or event is s.PlaySound for event in events[:3]):
            self._shell.audio.play("look" if command.verb in HANDS_FREE else "use")
        stage = self.theatre.stage
        if stage and command.verb not in HANDS_FREE and e.Refused not in events:
            stage.hero.gesture("reach")
            yield from self._timeline.pause(_REACH_SECONDS if stage.hero.gesturing else 0)

    def _follow(self, cue: Cue) -> Playing:
        """Brings the picture to the cue's state, through black if that is another room."""
        theatre, state = self.theatre, cue.state
        jumped = cue.event is Notice.JUMPED
        theatre.note_stances()
        if jumped:
            theatre.placement = self._shell.session.placement
        elif not isinstance(cue.event, Notice):
            theatre.placement = theatre.placement.after(
                e.Beat(cue.event, state), self._shell.session.story
            )
        if sound := _SOUNDS.get(type(cue.event)):
            self._shell.audio.play(sound)
        if cue.event is Notice.RELOADED:
            theatre.open_room(state)
        if not (jumped or isinstance(cue.event, e.Arrived) or state.room != theatre.state.room):
            self._show(state)
            return
        held_black = theatre.to_black and not jumped
        self.room_card.clear()
        yield from theatre.change_room(state)
        self._music_is_scripted = False
        self._show(state)
        theatre.to_black = held_black

    def _show(self, state: State) -> None:
        if state is not self.theatre.state:
            self.theatre.show(state)
        self.bag.show(scope.items_carried(self._shell.session.story, state))
        if not self._music_is_scripted:
            self.theatre.play_loops()

    def _act_out(self, cue: Cue, is_question: bool) -> Playing:
        stage = self.theatre.stage
        match event := cue.event:
            case s.Narrate() | s.Say() | e.Chose():
                yield from self._speak(cue, is_question)
            case e.Gained():
                yield from until(lambda: self.bag.settled)
            case e.Described():
                has_no_picture = stage is not None and stage.room.layout is None
                self.room_card.show(capitalised(cue.lines[0]), cue.text, stays=has_no_picture)
            case e.Refused() | e.Barred() | Notice.FAILED:
                self._shrug(cue)
            case e.Handed() | Notice.TOLD | Notice.HINTED:
                self._remarks.remark(cue.text)
            case e.Changed():
                if cue.text:
                    self._remarks.remark(cue.text)
            case e.Woke():
                self.theatre.to_black = False
                yield from self._speak(cue, is_question)
            case _ if isinstance(event, e.Adventure):
                yield from self.duel.after(event, cue.text)
            case Notice.QUIT:
                self._shell.quit()
            case s.PlayMusic(music):
                self._music_is_scripted = True
                self.theatre.play_loops(music)
            case s.PlaySound(sound):
                self._shell.audio.play(sound)
                self.sound_caption.show(sound)
            case s.Wait(seconds):
                yield from self._timeline.pause(seconds)
            case s.Fade(to_black):
                self.theatre.to_black = to_black
                yield from until(lambda: not self.theatre.fading)
            case s.Walk() | s.Leap() | s.Face() | s.Animate():
                yield from stage_step(event, stage) if stage else ()
            case e.Arrived() | e.Switched() | e.Dropped() | e.Ended() | e.Surveyed() | s.Hint():
                pass
            case Notice.JUMPED | Notice.RELOADED | Notice.DRAWN:
                pass
            case _:
                assert_never(event)

    def _speaker_of(self, cue: Cue) -> tuple[Speaker | None, Actor | None]:
        """Brings them into view."""
        if not isinstance(cue.event, s.Say | e.Chose):
            return None, None
        session, stage = self._shell.session, self.theatre.stage
        id = cue.event.speaker if isinstance(cue.event, s.Say) else cue.state.hero
        character = session.story.speaker(id, cue.state.room)
        name = capitalised(session.narrator.name(character, cue.state))
        actor = stage.actor(id) if stage else None
        if stage and actor:
            stage.keep_in_view(actor)
            self.last_speaker = actor if actor is not stage.hero else self.last_speaker
        return Speaker(name, character, scope.costume_of(character, cue.state)), actor

    def _speak(self, cue: Cue, is_question: bool) -> Playing:
        """A question stays beside its choices. A picked choice, read already, goes by itself."""
        speech, (speaker, actor) = self.speech, self._speaker_of(cue)
        is_echo = isinstance(cue.event, e.Chose) and not is_question
        speech.say(cue.text, speaker, is_echo)
        speech.is_question = is_question
        while speech.showing and not self._skipping and not (is_question and speech.all_told):
            if actor:
                actor.talking = speech.typing
            yield None
        if actor:
            actor.talking = False
        if is_question:
            speech.jump_to_end()
        else:
            speech.close()

    def _shrug(self, cue: Cue) -> None:
        if cue.event is Notice.FAILED:
            self._shell.audio.play("refuse")
        if cue.text:
            self._remarks.remark(cue.text)
        if self.theatre.stage:
            self.theatre.stage.hero.gesture("shrug")

    def _whereabouts_of(self, item: str) -> tuple[int, int]:
        """Where an item flies from: its place in the room, or else the hero's hands."""
        view, story = self.theatre.view, self._shell.session.story
        holders = story.items[item], story.heroes[self.theatre.state.hero]
        place = view and next(filter(None, (picking.place_of(view, it) for it in holders)), None)
        return place.center if place else (SCREEN[0] // 2, SCREEN[1] // 2)
