"""A game's state as a still picture, for a save's thumbnail or a web page."""

from pygame import Surface

from pointclick.engine.state import State
from pointclick.performance.casting import set_up
from pointclick.render.room_view import RoomView
from pointclick.stage.placement import Placement
from pointclick.story.layout import SCREEN
from pointclick.story.media import Spot
from pointclick.story.world import Story


def view_of(
    story: Story, state: State, placement: Placement, size: Spot = SCREEN
) -> RoomView | None:
    """None while the active hero is off stage."""
    return RoomView(set_up(story, state, placement, size)) if state.room else None


def portray(view: RoomView) -> Surface:
    picture = Surface(view.camera.view, 0, 32)
    view.draw(picture)
    return picture
