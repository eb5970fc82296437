"""The room behind a close-up, and the close-up as it grows out of that."""

from collections.abc import Callable

import pygame
from pygame import Rect, Vector2

from pointclick.performance.tableau import Tableau
from pointclick.render.kept import Kept
from pointclick.render.painter import Painter

_DIMNESS = 0.62
_EDGES = 7, 3


class Backdrop:
    """A still, so that a close-up costs no more to draw than a room."""

    def __init__(self) -> None:
        self._stills = Kept[tuple[Painter, Painter]]()

    def draw(
        self, painter: Painter, looks: object, draw_room: Callable[[Painter], None], folded: float
    ) -> None:
        """The room is drawn again only when its `looks` change."""

        def stills() -> tuple[Painter, Painter]:
            size = Vector2(painter.surface.size) / painter.scale
            bright, dim = (painter.blank((round(size.x), round(size.y))) for _ in range(2))
            draw_room(bright)
            dim.paste(bright)
            dim.dim(_DIMNESS)
            return bright, dim

        bright, dim = self._stills.get((looks, painter.surface.size, painter.look), stills)
        painter.paste(bright if folded else dim)
        painter.dim(_DIMNESS * (1 - folded) if folded else 0)


def draw_mount(painter: Painter, tableau: Tableau) -> None:
    """Around a close-up that is a whole picture, and not a cut-out."""
    frame, colours = Rect(tableau.camera.frame), painter.colours
    for colour, width in zip((colours.dark, colours.light), _EDGES, strict=True):
        painter.box(colour, frame.inflate(2 * width, 2 * width))


def draw_shrunk(painter: Painter, tableau: Tableau, draw: Callable[[Painter], None]) -> None:
    """On its way from or to the thing that it is a close-up of."""
    frame, scale, folded = Rect(tableau.camera.frame), painter.scale, tableau.folded
    frame = Rect([round(each * scale) for each in frame.inflate(2 * _EDGES[0], 2 * _EDGES[0])])
    whole = Painter(painter.surface.copy(), painter.look, scale)
    draw(whole)
    cut = whole.surface.subsurface(frame.clip(whole.surface.get_rect()))
    middle = Vector2(frame.center).lerp(Vector2(tableau.source or frame.center) * scale, folded)
    shrunk = pygame.transform.scale_by(cut, 1 - 0.95 * folded)
    shrunk.set_alpha(round(255 * min(1, 2 * (1 - folded))))
    painter.surface.blit(shrunk, shrunk.get_rect(center=middle))
