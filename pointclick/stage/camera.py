"""The one transform between a map and the screen, for drawing and for clicks alike."""

import math

from msgspec import Struct
from msgspec.structs import replace

from pointclick.story.layout import SCREEN, Box, zoom_for
from pointclick.story.media import Point, Spot

_CLOSE_UP, _CLOSE_UP_LIFT = (1120, 600), 32
"""It is clear of the bag, and leaves some of the room in sight."""


def whole_size(box: Box) -> Spot:
    """Of a view that shows all of a map at once."""
    return round(box[2] * zoom_for(box)), round(box[3] * zoom_for(box))


class Camera(Struct, frozen=True):
    """A map's `origin` lies at that pixel of the view, and is drawn at that `zoom`.

    A script may bring it `closeness` times nearer, which enlarges the `crop` of that picture.
    """

    box: Box
    view: Spot
    zoom: float
    centre: Point = (0, 0)
    closeness: float = 1
    origin: Spot = (0, 0)
    lift: int = 0
    """How far above the middle of the view a small map is."""

    def on(self, point: Point, closeness: float = 1) -> "Camera":
        """Centred there, as far as the map's edges allow."""
        x, y = self._clamped(point, 1)
        # In whole pixels, so that no picture shifts against another.
        origin = -round(x * self.zoom - self.view[0] / 2), -round(y * self.zoom - self.view[1] / 2)
        return replace(
            self, centre=self._clamped(point, closeness), closeness=closeness, origin=origin
        )

    @property
    def in_view(self) -> Box:
        width, height = (side / self.zoom / self.closeness for side in self.view)
        return self.centre[0] - width / 2, self.centre[1] - height / 2, width, height

    @property
    def crop(self) -> Box:
        left, top, width, height = self.in_view
        return *self.to_screen((left, top)), width * self.zoom, height * self.zoom

    @property
    def frame(self) -> Box:
        """The part of the view that the map covers."""
        left, top, width, height = self.box
        (x, y), (right, bottom) = map(self.to_screen, ((left, top), (left + width, top + height)))
        return x, y, right - x, bottom - y

    def to_screen(self, point: Point) -> Spot:
        x, y = self.origin
        return round(point[0] * self.zoom) + x, round(point[1] * self.zoom) + y

    def to_map(self, point: Point) -> Point:
        x, y = self.origin
        return (point[0] - x) / self.zoom, (point[1] - y) / self.zoom

    def enlarged(self, spot: Spot) -> Spot:
        """Where a pixel of the picture is once its crop fills the view."""
        if self.closeness == 1:
            return spot
        left, top, _, _ = self.crop
        return round((spot[0] - left) * self.closeness), round((spot[1] - top) * self.closeness)

    def _clamped(self, point: Point, closeness: float) -> Point:
        def along(axis: int) -> float:
            middle = self.box[axis] + self.box[axis + 2] / 2 + axis * self.lift / self.zoom
            slack = max(0, self.box[axis + 2] - self.view[axis] / self.zoom / closeness) / 2
            return min(middle + slack, max(middle - slack, point[axis]))

        return along(0), along(1)


def camera_for(box: Box, view: Spot = SCREEN, fills: bool = False) -> Camera:
    """If it `fills` the view, nothing shows around the map."""
    zoom = max(view[0] / box[2], view[1] / box[3]) if fills else zoom_for(box)
    return Camera(box, view, zoom).on((0, 0))


def close_up_camera(box: Box, behind: Camera, is_pixel_art: bool) -> Camera:
    """A close-up that is small enough is drawn on the same scale as the room behind it."""
    width, height = (_CLOSE_UP[axis] * min(1, behind.view[axis] / SCREEN[axis]) for axis in (0, 1))
    zoom = min(width / box[2], height / box[3], max(1, behind.zoom))
    zoom = math.floor(zoom) or zoom if is_pixel_art else zoom
    return Camera(box, behind.view, zoom, lift=_CLOSE_UP_LIFT).on((0, 0))
