"""Pictures of rooms as they stand, with the outline of each thing that can be clicked."""

import hashlib
import io
import threading
from collections import OrderedDict, deque

import pygame
from msgspec import Struct

from pointclick.render import picking
from pointclick.render.painter import Painter
from pointclick.render.portrayal import painter_for, portray, view_of
from pointclick.render.room_view import RoomView
from pointclick.session.session import Session
from pointclick.stage.camera import whole_size
from pointclick.story.layout import SCREEN
from pointclick.story.media import Spot
from pointclick.story.world import Item

_PICTURES_KEPT = 200
_VIEWS_HELD = 3
_LONGEST_SIDE = 4096


class Hotspot(Struct, frozen=True):
    """`outline` is in per cent of the picture. Later ones lie on top."""

    id: str
    is_item: bool
    outline: tuple[tuple[float, float], ...]


class Picture(Struct, frozen=True):
    key: str
    size: Spot
    jpeg: bytes
    hotspots: tuple[Hotspot, ...]


class Gallery:
    """Many states look alike, so a picture is kept by what shows in it."""

    def __init__(self) -> None:
        self._pictures: OrderedDict[str, Picture] = OrderedDict()
        # While a view is held, its figures' sheets need not be read again.
        self._recent: deque[RoomView] = deque(maxlen=_VIEWS_HELD)
        self._painters: dict[str, Painter] = {}
        # Fonts and surfaces are not safe to share between threads.
        self._easel = threading.Lock()

    def kept(self, key: str) -> Picture | None:
        return self._pictures.get(key)

    def picture_of(self, session: Session) -> Picture | None:
        state = session.state
        layout = session.story.rooms[state.room].layout if state.room and not state.view else None
        width, height = whole_size(layout.box) if layout else SCREEN
        size = min(width, _LONGEST_SIDE), min(height, _LONGEST_SIDE)
        painter = self._painter(session)
        if (view := view_of(session.story, state, session.placement, painter, size)) is None:
            return None
        looks = session.language.code, state.room, state.view, view.appearance()
        key = hashlib.sha256(repr(looks).encode()).hexdigest()[:24]
        if picture := self.kept(key):
            return picture
        with self._easel:
            picture = self._pictures[key] = self._pictures.get(key) or self._paint(
                key, view, painter
            )
            if len(self._pictures) > _PICTURES_KEPT:
                self._pictures.popitem(last=False)
            return picture

    def _painter(self, session: Session) -> Painter:
        if (code := session.language.code) not in self._painters:
            with self._easel:
                self._painters[code] = painter_for(session.story, code)
        return self._painters[code]

    def _paint(self, key: str, view: RoomView, painter: Painter) -> Picture:
        surface, file = portray(view, painter).surface, io.BytesIO()
        pygame.image.save(surface, file, "jpg")
        self._recent.append(view)
        width, height = surface.size
        hotspots = tuple(
            Hotspot(
                target.id,
                isinstance(target, Item),
                tuple((100 * x / width, 100 * y / height) for x, y in outline),
            )
            for target, outline in picking.outlines(view)
        )
        return Picture(key, surface.size, file.getvalue(), hotspots)
