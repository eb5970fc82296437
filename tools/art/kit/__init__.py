"""The painting kit: shapes are SVG strings, joined with `+`; paint and light are numpy.

    def paint_stone(canvas: Canvas) -> None:
        canvas.shade(560, 580, 44, 8)
        canvas.paint(ellipse(560, 560, 40, 24, "#b39d90"), form=10, rim=2, drop=3)

Every canvas of a `Room` uses the room's coordinates, whatever its box.
"""

from tools.art.kit.animation import Cell, Clip
from tools.art.kit.brush import FLAT, HUNG, RAISED, SMOOTH, SOFT, SOLID, TOON, Brush
from tools.art.kit.budget import build_within, save_jpeg_within
from tools.art.kit.canvas import DENSITY, Canvas, Haze, Style
from tools.art.kit.colour import STENCIL, Colour, Ramp, mix, ramp, rgb
from tools.art.kit.export import save_png, strip
from tools.art.kit.geometry import Box, Point, Points, parse_points, spline, stroke_frame
from tools.art.kit.jitter import Jitter
from tools.art.kit.lighting import Grade, Lamp, Lighting, Rays
from tools.art.kit.performer import Act, Performer, Trouper, painted, save_performers, tweened
from tools.art.kit.room import Cutout, Loop, Painter, Room, Tint
from tools.art.kit.shapes import (
    Svg,
    blob,
    clip,
    ellipse,
    fade,
    gradient,
    leaf,
    limb,
    line,
    place,
    polygon,
    rectangle,
    ring,
    rounded,
    star,
)
from tools.art.kit.sprite import save_sprite

__all__ = [
    "DENSITY", "FLAT", "HUNG", "RAISED", "SMOOTH", "SOFT", "SOLID", "STENCIL", "TOON", "Act", "Box",
    "Brush", "Canvas", "Cell", "Clip", "Colour", "Cutout", "Grade", "Haze", "Jitter", "Lamp",
    "Lighting", "Loop", "Painter", "Performer", "Point", "Points", "Ramp", "Rays", "Room", "Style",
    "Svg", "Tint", "Trouper", "blob", "build_within", "clip", "ellipse", "fade", "gradient", "leaf",
    "limb", "line", "mix", "painted", "parse_points", "place", "polygon", "ramp", "rectangle",
    "rgb", "ring", "rounded", "save_jpeg_within", "save_performers", "save_png", "save_sprite",
    "spline", "star", "strip", "stroke_frame", "tweened",
]  # fmt: skip
