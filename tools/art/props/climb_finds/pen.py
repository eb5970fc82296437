"""The inked solids that finds are built from. They have no mottle, which would double a sheet."""

from dataclasses import replace

from tools.art.cast.rig.part import Figure, Part, flat, inked
from tools.art.climb_icons.parts import dots
from tools.art.kit import Colour, Points, Svg, blob, ellipse, line, mix, parse_points, place, star

WHITE = "#fffdf6"
GOLD = "#f8c440"
RED = "#e8484c"
PINK = "#f8a0bc"
BLUE = "#5088e0"
WATER = "#8cd8f8"
GREEN = "#68bc50"
STINK = "#b0dc58"
VIOLET = "#9868d8"
WOOD = "#b87844"
DARK_WOOD = "#80502f"
STEEL = "#c8d0e4"
HOLLOW = "#301c38"
LINE_WIDTH = 1.4


def piece(shapes: Svg, colour: Colour, markings: Svg = "", form: float = 5) -> Part:
    return Part(inked(shapes, colour, markings, LINE_WIDTH), form, drop=0, depth=0.4, mottle=0)


def solid(outline: Points, colour: Colour, markings: Svg = "", form: float = 5) -> Part:
    return piece(blob(outline, colour), colour, markings, form)


def patch(outline: Points, colour: Colour, markings: Svg = "") -> Part:
    """A solid too small or too thin to shade."""
    return solid(outline, colour, markings, form=0)


def oval(x: float, y: float, rx: float, ry: float, colour: Colour, markings: Svg = "") -> Part:
    thickness = min(rx, ry)
    form = thickness / 8 if thickness > 16 else 0
    return piece(ellipse(x, y, rx, ry, colour), colour, markings, form)


def lumps(discs: str, colour: Colour, markings: Svg = "") -> Part:
    """Cloud, foam or cream: discs, each given as `x,y,radius`, inside one outline."""
    return piece(dots(discs, colour), colour, markings, form=3)


def beads(discs: str, colour: Colour) -> Part:
    """Bubbles, drops or crumbs: discs, each given as `x,y,radius`, with a gleam."""
    gleams = "".join(
        ellipse(x - r / 3, y - r / 3, r / 4, r / 4, WHITE) for x, y, r in parse_points(discs)
    )
    return piece(dots(discs, colour), colour, gleams, form=0)


def ropes(paths: str, colour: Colour, width: float) -> Part:
    """Outlined strokes, separated by `|`."""
    passes = ((mix(colour, "#341428", 0.72), width + 2 * LINE_WIDTH), (colour, width))
    return flat("".join(line(path, *each) for each in passes for path in paths.split("|")))


def sparkles(points: str, colour: Colour = "#fff090") -> Part:
    """Glints, each given as `x,y,radius`."""
    glints = "".join(star(x, y, r, colour, waist=0.36) for x, y, r in parse_points(points))
    return flat(inked(glints, "#f8a030", width=0.8))


def gleam(points: str, width: float = 5) -> Svg:
    return line(points, WHITE, width, 0.65)


def squashed(figure: Figure, squash: float, angle: float = 0, y: float = 0) -> Figure:
    """Squashed or stretched about its feet, keeping its bulk."""
    return [
        replace(part, svg=place(part.svg, 0, y, squash**-0.5, angle, squash=squash**1.5))
        for part in figure
    ]


def mirrored(figure: Figure) -> Figure:
    """A figure and its mirror image in x = 0."""
    return [replace(part, svg=part.svg + place(part.svg, mirror=True)) for part in figure]
