"""A camera, and how its picture comes out in a window's pixels."""

from msgspec import Struct
from msgspec.structs import replace

from pointclick.render.painter import Painter
from pointclick.render.pictures import PIXEL_ART_ZOOM
from pointclick.stage.camera import Camera
from pointclick.story.media import Point, Spot


class Lens(Struct, frozen=True):
    """Its `camera` gives pixels, `scale` of them to a unit of the screen."""

    camera: Camera
    scale: float
    is_pixel_art: bool

    @property
    def is_hard(self) -> bool:
        return self.is_pixel_art or self.camera.zoom / self.scale >= PIXEL_ART_ZOOM

    def snapped(self, point: Point) -> Spot:
        """To a pixel; in pixel art, to one of the map's."""
        step, origin = max(1, self.camera.zoom if self.is_pixel_art else 0), self.camera.origin
        x, y = (origin[i] + round(step * round((point[i] - origin[i]) / step)) for i in (0, 1))
        return x, y

    def is_hard_at(self, zoom: float) -> bool:
        """For a picture that is drawn that much larger. Reducing one smoothly blurs nothing."""
        return self.is_pixel_art or (self.is_hard and zoom >= 1)


def lens_of(camera: Camera, painter: Painter) -> Lens:
    scale, (width, height), (x, y) = painter.scale, camera.view, camera.origin
    view = (round(width * scale), round(height * scale))
    origin = (round(x * scale), round(y * scale))
    in_pixels = replace(camera, view=view, zoom=camera.zoom * scale, origin=origin)
    return Lens(in_pixels, scale, painter.look.theme.pixel_art)
