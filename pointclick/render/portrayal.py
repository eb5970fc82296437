"""A game's state as a still picture, for a save's thumbnail or a web page."""

from pygame import Surface

from pointclick.engine.state import State
from pointclick.performance.casting import set_up
from pointclick.render.look import Look
from pointclick.render.painter import Painter
from pointclick.render.room_view import RoomView
from pointclick.stage.placement import Placement
from pointclick.story.layout import SCREEN
from pointclick.story.media import Spot
from pointclick.story.world import Story


def look_for(story: Story, language: str) -> Look:
    return Look(story.theme, language, "".join(story.lines.values()))


def painter_for(story: Story, language: str = "") -> Painter:
    """One with no window. It has nothing to draw on until it is asked for a `blank`."""
    return Painter(Surface((0, 0), 0, 32), look_for(story, language or story.languages[0]))


def view_of(
    story: Story, state: State, placement: Placement, painter: Painter, size: Spot = SCREEN
) -> RoomView | None:
    """None while the active hero is off stage."""
    return RoomView(set_up(story, state, placement, size), painter) if state.room else None


def portray(view: RoomView, painter: Painter) -> Painter:
    picture = painter.blank(view.camera.view)
    view.draw(picture)
    return picture
