"""One thing to draw in a room, or to click."""

from msgspec import Struct
from pygame import Rect, Surface

from pointclick.performance.figure import Figure
from pointclick.stage.sights import Sight
from pointclick.story.world import Target


class Piece(Struct, frozen=True):
    """One with no surface is a shape on the background. Its `place` is in pixels.

    `order` is that of its sight in the map.
    """

    baseline: float
    id: str
    place: Rect
    surface: Surface | None = None
    target: Target | None = None
    sight: Sight | None = None
    figure: Figure | None = None
    order: int = 0
    is_premultiplied: bool = False

    @property
    def kind(self) -> str:
        return self.sight.shape.kind if self.sight else ""
