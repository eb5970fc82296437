"""A puzzle's moves as one outcome, for a player who has asked to have it solved."""

from collections.abc import Sequence

from msgspec.structs import replace

from pointclick.engine.events import Beat, Outcome
from pointclick.story.staging import Describe, Wait
from pointclick.story.steps import Narrate

_BETWEEN_MOVES = Wait(0.6)


def demonstrated(moves: Sequence[Outcome]) -> Outcome:
    """Only the last move's narration waits to be read."""
    *earlier, last = moves
    beats: list[Beat] = []
    for move in earlier:
        beats += (
            replace(beat, event=Describe(beat.event.text))
            if isinstance(beat.event, Narrate)
            else beat
            for beat in move.beats
        )
        beats.append(Beat(_BETWEEN_MOVES, move.state))
    return Outcome(last.state, (*beats, *last.beats))
