"""Square tiles, for a wall or a floor."""

from tools.art.kit import STENCIL, Box, Canvas, Colour, Jitter, Ramp, Svg, mix, rectangle, rounded
from tools.art.pieces.vaulting import Surface
from tools.art.rooms.climb import landing


def tiles(surface: Surface, area: Box, size: tuple[int, int], colours: Ramp) -> Svg:
    """Chequered in `colours`, each a little off its shade and its square."""
    jitter, svg = Jitter("tiles", *area), ""
    width, height = size
    for row, top in enumerate(range(area.y, area.y + area.height, height)):
        for column, left in enumerate(range(area.x, area.x + area.width, width)):
            right, foot = left + width - 4, top + height - 3
            corners = ((left, top), (right, top), (right, foot), (left, foot))
            colour = colours[(row + column) % len(colours)]
            svg += rounded(
                [surface(x + jitter.spread(0.7), y + jitter.spread(0.5)) for x, y in corners],
                mix(colour, colours[0], jitter.uniform(0, 0.22)),
                2,
            )
    return svg


def paint_tiled_floor(canvas: Canvas, colours: Ramp, grout: Colour) -> None:
    floor = rectangle(-10, landing.FLOOR_Y, 1300, 260, grout)
    floor += tiles(landing.on_floor, landing.FLOOR_PLAN, (72, 46), colours)
    canvas.paint(floor, mottle=0.015)
    canvas.wash(rectangle(-10, landing.FLOOR_Y - 6, 1300, 18, STENCIL), softness=7, strength=0.55)
