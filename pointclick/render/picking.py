"""Finds what is under a point of a room's picture, and where a thing is in it."""

import math

from pygame import Rect

from pointclick.render.pieces import Piece
from pointclick.render.room_view import RoomView
from pointclick.story.layout import encloses
from pointclick.story.media import Spot
from pointclick.story.world import Hero, Item, Target

_SMALLEST_ITEM = 44
_NEAR_MISSES = ((0, 0), (6, 0), (-6, 0), (0, 6), (0, -6))


def target_at(view: RoomView, point: Spot) -> Target | None:
    """Items, then figures, then the topmost shape."""
    under = [piece for piece in _clickable(view) if _is_hit(view, piece, point)]
    top = max(under, key=_precedence, default=None)
    if top and isinstance(top.target, Hero):
        # A companion may stand anywhere, so one must not hide something small for good.
        small = (each for each in under if each.sight and _area(each) <= _area(top))
        top = max(small, key=_precedence, default=top)
    return top.target if top else None


def place_of(view: RoomView, target: Target) -> Rect | None:
    places = [piece.place for piece in view.pieces() if piece.target is target]
    return places[0].unionall(places) if places else None


def targets(view: RoomView) -> list[tuple[Target, Rect]]:
    """Everything that takes a click, and the place of what shows of it."""
    found: dict[int, tuple[Target, Rect]] = {}
    for piece in _clickable(view):
        assert piece.target is not None
        found.setdefault(id(piece.target), (piece.target, _solid_part(view, piece)))
    return [*found.values()]


def outlines(view: RoomView) -> list[tuple[Target, list[Spot]]]:
    """The shape of everything that takes a click, with whatever wins a click last."""
    # A companion's box is wider than the companion, and must hide nothing.
    pieces = sorted(
        _clickable(view),
        key=lambda piece: (not isinstance(piece.target, Hero), _precedence(piece)),
    )
    return [(piece.target, _outline(view, piece)) for piece in pieces if piece.target]


def _clickable(view: RoomView) -> list[Piece]:
    """The active hero is never in the way."""
    return [
        piece
        for piece in view.pieces()
        if piece.target and not (piece.figure and piece.figure is view.tableau.hero)
    ]


def _outline(view: RoomView, piece: Piece) -> list[Spot]:
    if piece.sight and piece.surface is None:
        return [*map(view.camera.to_screen, piece.sight.shape.outline)]
    box = _solid_part(view, piece)
    return [box.topleft, box.topright, box.bottomright, box.bottomleft]


def _solid_part(view: RoomView, piece: Piece) -> Rect:
    return view.body_of(piece.figure) if piece.figure else piece.place


def _is_hit(view: RoomView, piece: Piece, point: Spot) -> bool:
    surface = piece.surface
    if not piece.place.inflate(_SMALLEST_ITEM, _SMALLEST_ITEM).collidepoint(point):
        return False
    if surface is None:
        assert piece.sight is not None
        on_map = view.camera.to_map((point[0] + 0.5, point[1] + 0.5))
        return encloses(piece.sight.shape.outline, on_map)
    if isinstance(piece.target, Item):
        solid = surface.get_bounding_rect(128).move(piece.place.topleft)
        grow = (max(0, _SMALLEST_ITEM - side) for side in solid.size)
        return solid.inflate(*grow).collidepoint(point)
    spots = ((point[0] + x - piece.place.x, point[1] + y - piece.place.y) for x, y in _NEAR_MISSES)
    return any(surface.get_rect().collidepoint(at) and surface.get_at(at).a > 128 for at in spots)


def _precedence(piece: Piece) -> tuple[float, ...]:
    if isinstance(piece.target, Item) or piece.figure:
        return (2 if isinstance(piece.target, Item) else 1, 0, piece.baseline, piece.order)
    assert piece.sight is not None
    return (0, piece.sight.shape.level, piece.baseline if piece.surface else math.inf, piece.order)


def _area(piece: Piece) -> int:
    return piece.place.width * piece.place.height
