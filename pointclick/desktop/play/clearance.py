"""Keeps words clear of faces."""

from collections.abc import Iterable, Sequence

from pygame import Rect

from pointclick.performance.figure import Role
from pointclick.performance.framing import wanted_camera
from pointclick.render import picking
from pointclick.render.room_view import RoomView

_HEAD, _HAT = 0.45, 0.16
_SMALL = 90


def bodies_in(view: RoomView, speaker: str | None) -> dict[str, Rect]:
    """Of everyone drawn and any thing that speaks, as they will be once the camera settles."""
    tableau, camera = view.tableau, wanted_camera(view.tableau)
    if tableau.picture or tableau.darkness == 1:
        return {}
    things = picking.targets(view) if speaker else ()
    places = {target.id: place for target, place in things if target.id == speaker}
    for figure in tableau.people:
        if not (figure.who.role is Role.HERO and tableau.stage.is_close_up):
            places[figure.who.id] = view.body_of(figure)
    shift = [camera.origin[axis] - tableau.camera.origin[axis] for axis in (0, 1)]
    return {
        id: Rect(camera.enlarged(place.move(shift).topleft), place.scale_by(camera.closeness).size)
        for id, place in places.items()
    }


def faces_in(view: RoomView, speaker: str | None = None) -> list[Rect]:
    """The speaker's is there twice, so that it counts for more."""
    bodies, people = bodies_in(view, speaker), [each.who.id for each in view.tableau.people]
    places = (bodies[id] for id in (*people, speaker) if id in bodies)
    return [*map(_face_of, places)]


def _face_of(body: Rect) -> Rect:
    """A hat may be hidden. Something small is all face."""
    height = min(body.height, max(_HEAD * body.height, _SMALL))
    return Rect(body.x, body.y + _HAT * height, body.width, (1 - _HAT) * height)


def covering(place: Rect, faces: Iterable[Rect]) -> int:
    return sum(part.width * part.height for part in map(place.clip, faces))


def clearest(places: Sequence[Rect], faces: Sequence[Rect]) -> Rect:
    """The first that covers least."""
    return min(places, key=lambda place: covering(place, faces))
