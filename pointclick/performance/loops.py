"""The music and ambience that go with a tableau."""

from pointclick.engine.truth import current
from pointclick.performance.tableau import Tableau
from pointclick.story.media import Sound
from pointclick.story.world import Ending


def loops_of(tableau: Tableau) -> tuple[Sound, Sound]:
    """They follow from what is on stage, so those of a room that is skipped are never asked for."""
    story, room, state = tableau.stage.story, tableau.stage.room, tableau.state
    if state.ending is not None:
        return story.endings.get(state.ending, Ending()).music or story.music, ()
    if tableau.behind and not (room and (room.music or room.ambience)):
        room = tableau.behind.stage.room
    music = current(room.music, state, ()) if room else story.music
    music = (story.fight_music if state.encounter else ()) or music
    ambience = current(room.ambience, state, ()) if room else ()
    return music if tableau.music is None else tableau.music, ambience
