"""What people do with nothing written: turn to speak, be in shot, and show what they use."""

from collections.abc import Container, Iterator, Sequence

from pointclick.engine import events as e
from pointclick.engine.attempts import is_hands_on
from pointclick.engine.commands import Act, Apply, Command
from pointclick.performance.actions import Action, Wait
from pointclick.performance.blocking import make_room, turn_to
from pointclick.performance.cues import Cue
from pointclick.performance.effects import Sounded
from pointclick.performance.figure import Figure, Role, Who
from pointclick.performance.framing import gaze_to_see
from pointclick.performance.motions import Gesture, Hold, face
from pointclick.performance.scenes import Gaze
from pointclick.performance.tableau import Tableau
from pointclick.story import staging as g
from pointclick.story.layout import bounds
from pointclick.story.steps import Say
from pointclick.story.verbs import HANDS_FREE
from pointclick.story.world import Item, Story

SOUNDS: dict[type, str] = {
    e.Refused: "refuse",
    e.Barred: "refuse",
    e.Gained: "take",
    e.Dropped: "drop",
    e.Handed: "drop",
    e.Arrived: "door",
    e.Switched: "switch",
    e.Ended: "ending",
}
_REACH_SECONDS, _SHOWING_SECONDS = 0.25, 0.55


def sound_of(event: object, story: Story) -> str | None:
    """An ending's own music is not played over."""
    ending = story.endings.get(event.ending) if isinstance(event, e.Ended) else None
    return None if ending and ending.music else SOUNDS.get(type(event))


def acknowledge(command: Command | None, cues: Sequence[Cue], tableau: Tableau) -> Iterator[Action]:
    """Every action is heard, and one done by hand is seen, unless its script shows it."""
    if not isinstance(command, Act | Apply):
        return
    events, hero = [type(cue.event) for cue in cues], tableau.hero
    if not any(event in SOUNDS or event is g.PlaySound for event in events[:3]):
        yield Sounded("look" if command.verb in HANDS_FREE else "use")
    refusals = [cue.event.reason for cue in cues if isinstance(cue.event, e.Refused)]
    is_tried = not {*refusals} & {e.Reason.NOT_HERE, e.Reason.NOT_CARRIED, e.Reason.CHOOSE_FIRST}
    if hero is None or not is_tried or tableau.state.dialogue or tableau.stage.is_close_up:
        return
    if tableau.state.encounter and not isinstance(command, Apply):
        return
    yield from (*turn_to(command.target, tableau), make_room(tableau))
    if command.verb in HANDS_FREE or g.Hold in events:
        return
    if isinstance(command, Apply) and isinstance(command.item, Item):
        yield from (Hold(hero.who.id, command.item.id), Gesture(hero.who, "reach"))
        yield from (Wait(seconds=_SHOWING_SECONDS), Hold(hero.who.id, None))
    elif not refusals and hero.sprite:
        is_a_move = is_hands_on(command, tableau.stage.story, tableau.state)
        yield from (Gesture(hero.who, "reach"), Wait(seconds=0 if is_a_move else _REACH_SECONDS))


def speaker_of(cue: Cue) -> str | None:
    if isinstance(cue.event, Say):
        return cue.event.speaker
    return cue.state.hero if isinstance(cue.event, e.Chose) else None


def turn_to_speak(
    speaker: str, others: Sequence[str], directed: Container[Who], tableau: Tableau
) -> Iterator[Action]:
    """They speak to the first of the `others` who is here. Anyone but a hero speaks to the hero.

    Whoever a script has `directed` to face some way, or has posed, stays so.
    """
    figure = tableau.find(speaker)
    if figure is None or figure.who.role is Role.PROP:
        return
    present = (each for id in others if id != speaker and (each := tableau.find(id)))
    listener = next(present, None if figure is tableau.hero else tableau.hero)
    if listener and figure.who.role is not Role.HERO and listener.who.role is not Role.HERO:
        listener = tableau.hero
    party = (each for who, each in tableau.figures.items() if who.role is Role.HERO)
    audience = (listener,) if figure.who.role is Role.HERO else party
    for one, other in ((figure, listener), *((each, figure) for each in audience)):
        if one and other and one.who not in directed and (one.pose or one.rest) == "idle":
            yield face(one, other.position)


def keep_in_shot(speaker: str, tableau: Tableau) -> Iterator[Action]:
    figure, sights = tableau.find(speaker), tableau.stage.sights
    shapes = (bounds(each.shape.outline) for each in sights if each.target.id == speaker)
    box = _box_of(figure) if figure else next(shapes, None)
    if box and not tableau.shot and (point := gaze_to_see(box, tableau)):
        yield Gaze(point)


def _box_of(figure: Figure) -> tuple[float, float, float, float]:
    (x, y), height = figure.position, figure.height
    return x, y - height, 0, height
