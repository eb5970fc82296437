"""Where the camera wants to be."""

from pointclick.performance.figure import Figure
from pointclick.performance.tableau import Tableau
from pointclick.stage.camera import Camera
from pointclick.story.layout import CLEAR_OF_INTERFACE, SCREEN, Box
from pointclick.story.media import Point

# In pixels of the screen.
_EYE_LEVEL = 120
_EDGE = 100
_WELL_INSIDE = 160


def wanted_camera(tableau: Tableau) -> Camera:
    camera, hero = tableau.camera, tableau.hero
    if shot := tableau.shot:
        figure = tableau.figures.get(shot.who)
        return camera.on(middle_of(figure) if figure else shot.point, shot.closeness)
    if tableau.gaze or hero is None:
        return camera.on(tableau.gaze or camera.centre)
    x, y = hero.position
    return camera.on((x, y - _EYE_LEVEL * tableau.stage.unit))


def middle_of(figure: Figure) -> Point:
    return figure.spot[0], figure.spot[1] - (figure.height / 2 if figure.sprite else 0)


def gaze_to_see(box: Box, tableau: Tableau) -> Point | None:
    """The least turn that has a speaker well in shot, if they are not in it."""
    camera, unit = wanted_camera(tableau), tableau.stage.unit
    view, centre = camera.in_view, list(camera.centre)
    margins = (_EDGE, _EDGE), (CLEAR_OF_INTERFACE[0], SCREEN[1] - CLEAR_OF_INTERFACE[1])
    for axis, (before, after) in enumerate(margins):
        short = box[axis] - view[axis] - before * unit
        past = box[axis] + box[axis + 2] - view[axis] - view[axis + 2] + after * unit
        if short < 0 or past > 0:
            both = short < 0 and past > 0
            slack = 0 if both else min(_WELL_INSIDE * unit, abs(short - past) / 2)
            centre[axis] += short - slack if short < 0 else past + slack
    turned = camera.on((centre[0], centre[1]))
    return None if turned.centre == camera.centre else turned.centre
