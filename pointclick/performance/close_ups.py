"""Opens a close-up over a room, and closes it."""

from collections.abc import Iterator

from msgspec.structs import replace

from pointclick.engine.commands import Act, Apply, Command
from pointclick.engine.state import State
from pointclick.performance.actions import Action, Await
from pointclick.performance.blocking import place_of
from pointclick.performance.casting import close_up, recast, room_of
from pointclick.performance.effects import Needed, Sounded
from pointclick.performance.scenes import Close, Enter, Fold
from pointclick.performance.tableau import Tableau
from pointclick.stage.stage import Stage
from pointclick.story.layout import SCREEN

_OPENING_SECONDS, _CLOSING_SECONDS = 0.28, 0.18
_THE_BAG = SCREEN[0] // 2, SCREEN[1] - 40


def change_view(tableau: Tableau, state: State, command: Command | None) -> Iterator[Action]:
    room = Close().over(room_of(tableau))
    room = recast(room, Stage(room.stage.story, replace(state, view=None), room.stage.dropped))
    if tableau.behind:
        yield from (Fold(True, seconds=_CLOSING_SECONDS), Enter(room))
    if state.view:
        place = place_of(command.target, room) if isinstance(command, Act | Apply) else None
        source = room.camera.to_screen(place) if place else _THE_BAG
        view = replace(close_up(room, state), source=source, folded=1)
        yield from (Needed(view), Await(), Sounded("page"), Enter(view))
        yield Fold(False, seconds=_OPENING_SECONDS)
