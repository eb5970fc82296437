"""Still pictures of rooms, for a browser with no script."""

import hashlib
import io
import threading
from collections import OrderedDict

import pygame
from msgspec.structs import replace

from pointclick.performance.appearance import appearance_of
from pointclick.performance.tableau import Tableau
from pointclick.process_settings import return_freed_pictures
from pointclick.render.painter import Painter
from pointclick.render.portrayal import painter_for, portray
from pointclick.render.room_view import RoomView
from pointclick.session.session import Session
from pointclick.stage.camera import camera_for, whole_size

_PICTURES_KEPT = 100
_LONGEST_SIDE = 4096


def still_of(session: Session) -> Tableau | None:
    """With all of its room in view. None while the hero is off stage."""
    tableau = session.tableau
    if tableau.stage.room is None or tableau.behind:
        return tableau if tableau.behind else None
    box = tableau.stage.layout.box
    width, height = (min(side, _LONGEST_SIDE) for side in whole_size(box))
    return replace(tableau, camera=camera_for(box, (width, height)))


def key_of(still: Tableau, language: str) -> str:
    """Many states look alike, so a picture is known by what shows in it."""
    looks = language, still.state.room, still.state.view, appearance_of(still)
    return hashlib.sha256(repr(looks).encode()).hexdigest()[:24]


class Gallery:
    def __init__(self) -> None:
        self._pictures: OrderedDict[str, bytes] = OrderedDict()
        # While a view is held, its figures' sheets need not be read again.
        self._last: RoomView | None = None
        self._painters: dict[str, Painter] = {}
        # Fonts and surfaces are not safe to share between threads.
        self._easel = threading.Lock()

    def kept(self, key: str) -> bytes | None:
        return self._pictures.get(key)

    def jpeg_of(self, still: Tableau, language: str) -> bytes:
        with self._easel:
            if (key := key_of(still, language)) not in self._pictures:
                self._pictures[key] = self._paint(still, language)
                if len(self._pictures) > _PICTURES_KEPT:
                    self._pictures.popitem(last=False)
            return self._pictures[key]

    def _paint(self, still: Tableau, language: str) -> bytes:
        if language not in self._painters:
            return_freed_pictures()
            self._painters[language] = painter_for(still.stage.story, language)
        view = RoomView(still, painter := self._painters[language])
        pygame.image.save(portray(view, painter).surface, file := io.BytesIO(), "jpg")
        view.let_go_of_the_scenery()
        self._last = view
        return file.getvalue()
