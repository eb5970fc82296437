"""Finds what is under a point of the screen, and where on it a thing is."""

import math

from msgspec.structs import replace
from pygame import Rect

from pointclick.engine.scope import foe
from pointclick.render.lens import Lens
from pointclick.render.piece import Piece
from pointclick.render.room_view import RoomView
from pointclick.story.fittings import Dial, Slider
from pointclick.story.layout import encloses
from pointclick.story.media import Spot
from pointclick.story.world import Hero, Item, Target

_SMALLEST_ITEM = 44
_NEAR_MISSES = ((0, 0), (6, 0), (-6, 0), (0, 6), (0, -6))


def target_at(view: RoomView, point: Spot, past: Target | None = None) -> Target | None:
    """Items, then figures, then the topmost shape. It looks `past` whatever is being dragged."""
    pieces = (piece for piece in _clickable(view) if piece.target is not past)
    under = [piece for piece in pieces if _is_hit(view.lens, piece, point)]
    top = max(under, key=_precedence, default=None)
    if top and isinstance(top.target, Hero):
        # A companion may stand anywhere, so one must not hide something small for good.
        small = (each for each in under if each.sight and _area(each) <= _area(top))
        top = max(small, key=_precedence, default=top)
    return top.target if top else None


def place_of(view: RoomView, target: Target) -> Rect | None:
    places = [
        piece.place for piece in (*view.pieces(), *_clickable(view)) if piece.target is target
    ]
    return _on_screen(view, places[0].unionall(places)) if places else None


def targets(view: RoomView) -> list[tuple[Target, Rect]]:
    """Everything that takes a click, and the place of what shows of it."""
    found: dict[int, tuple[Target, Rect]] = {}
    for piece in _clickable(view):
        assert piece.target is not None
        found.setdefault(id(piece.target), (piece.target, _solid_part(view, piece)))
    return [*found.values()]


def _clickable(view: RoomView) -> list[Piece]:
    """The active hero is never in the way. In a fight, there is only the monster."""
    pieces = [piece for piece in view.pieces() if piece.target]
    if monster := foe(view.stage.story, view.stage.state):
        alike = (piece for piece in pieces if piece.target and piece.target.id == monster.id)
        return [replace(piece, target=monster) for piece in alike]
    return [piece for piece in pieces if not (piece.figure and piece.figure is view.tableau.hero)]


def _solid_part(view: RoomView, piece: Piece) -> Rect:
    return view.body_of(piece.figure) if piece.figure else _on_screen(view, piece.place)


def _on_screen(view: RoomView, pixels: Rect) -> Rect:
    return Rect([round(each / view.lens.scale) for each in pixels])


def _is_hit(lens: Lens, piece: Piece, point: Spot) -> bool:
    surface, smallest = piece.surface, _SMALLEST_ITEM * lens.scale
    x, y = ((each + 0.5) * lens.scale for each in point)
    if piece.sight and isinstance(slider := piece.sight.shape.control, Slider):
        at = lens.camera.to_map((x, y))
        if math.dist(at, slider.point_at(slider.value_at(at))) * lens.camera.zoom < smallest / 2:
            return True
    if not piece.place.inflate(smallest, smallest).collidepoint(x, y):
        return False
    if surface is None or (piece.sight and isinstance(piece.sight.shape.control, Dial)):
        assert piece.sight is not None
        return encloses(piece.sight.shape.outline, lens.camera.to_map((x, y)))
    if isinstance(piece.target, Item):
        solid = surface.get_bounding_rect(128).move(piece.place.topleft)
        return solid.inflate([max(0, smallest - side) for side in solid.size]).collidepoint(x, y)
    x, y = x - piece.place.x, y - piece.place.y
    spots = ((int(x + a * lens.scale), int(y + b * lens.scale)) for a, b in _NEAR_MISSES)
    return any(surface.get_rect().collidepoint(at) and surface.get_at(at).a > 128 for at in spots)


def _precedence(piece: Piece) -> tuple[float, ...]:
    if isinstance(piece.target, Item) or piece.figure:
        return (2 if isinstance(piece.target, Item) else 1, 0, piece.baseline, piece.order)
    assert piece.sight is not None
    return (0, piece.sight.shape.level, piece.baseline if piece.surface else math.inf, piece.order)


def _area(piece: Piece) -> int:
    return piece.place.width * piece.place.height
