"""Draws a map's words, and what a counter or the player's hand has moved."""

import math
from collections import defaultdict
from collections.abc import Hashable

import pygame
from msgspec.structs import replace
from pygame import Surface, Vector2

from pointclick.engine.scope import worded
from pointclick.performance.gliding import value_shown
from pointclick.performance.tableau import Shift, Tableau
from pointclick.render.fonts import Font
from pointclick.render.kept import Kept
from pointclick.render.lens import Lens
from pointclick.render.lettering import OVERHANG, lettered, width_of, wrapped
from pointclick.render.look import Look
from pointclick.render.painter import Painter
from pointclick.render.pictures import canvas, turned, with_alpha
from pointclick.render.piece import Piece
from pointclick.story.fittings import Dial, Follower, Lettering
from pointclick.story.layout import Inscription, Stamp, bounds
from pointclick.story.media import Point

_SMALLEST_POINTS = 6
_NEEDLE = 0.42
"""Of a dial's width."""


class Fittings:
    """It keeps the last picture of each, since most frames need the same again."""

    def __init__(self, look: Look) -> None:
        self._look = look
        self._kept: defaultdict[Hashable, Kept[Surface]] = defaultdict(Kept)

    def shifted(self, piece: Piece, shift: Shift | None, pivot: Point, lens: Lens) -> Piece:
        if shift is None or shift == Shift():
            return piece
        offset, hub = Vector2(shift.offset), Vector2(lens.camera.to_screen(pivot))
        middle = hub + (piece.place.center - hub).rotate(shift.angle) + offset * lens.camera.zoom
        if (surface := piece.surface) and shift.angle % 360:
            upright = surface if piece.is_premultiplied else None
            source = surface

            def make() -> Surface:
                ready = upright or with_alpha(source).premul_alpha()
                return turned(ready, shift.angle, 1, lens.is_hard)

            surface = self._kept[piece.id, piece.order].get((source, shift.angle), make)
            piece = replace(piece, surface=surface, is_premultiplied=True, place=surface.get_rect())
        if sight := piece.sight:
            corners = ((Vector2(e) - pivot).rotate(shift.angle) for e in sight.shape.outline)
            outline = tuple((x, y) for x, y in (each + pivot + offset for each in corners))
            piece = replace(
                piece, sight=replace(sight, shape=replace(sight.shape, outline=outline))
            )
        return replace(piece, place=piece.place.move_to(center=middle))

    def written(self, words: Inscription, order: int, tableau: Tableau, lens: Lens) -> Piece:
        text = worded(words.lettering.text, tableau.stage.story, tableau.state)
        zoom = lens.camera.zoom

        def make() -> Surface:
            lettering = replace(words.lettering, text=text)
            block = _block(lettering, words.size, zoom / lens.scale, lens.scale, self._look)
            return turned(block, words.rotation, 1, lens.is_hard)

        surface = self._kept[order].get((text, zoom), make)
        place = surface.get_rect(center=lens.camera.to_screen(words.centre))
        return Piece(words.baseline, f"words {order}", place, surface, is_premultiplied=True)


def seconds_into(stamp: Stamp, follower: Follower | None, tableau: Tableau, clock: float) -> float:
    """The moment of a tile's animation to show. One that follows a counter shows that frame."""
    if not (follower and follower.shows_frames):
        return clock
    frame = min(max(0, round(value_shown(follower, tableau))), len(stamp.frames) - 1)
    return (sum(each.milliseconds for each in stamp.frames[:frame]) + 0.5) / 1000


def draw_bare_controls(painter: Painter, tableau: Tableau) -> None:
    """A needle or a knob, for a dial or a slider that no picture follows."""
    stage, camera, colours = tableau.stage, tableau.camera, painter.colours
    followed = {each.counter for each in stage.followers.values()}
    for shape in (each.shape for each in stage.sights):
        if (control := shape.control) is None or control.counter in followed:
            continue
        value = value_shown(control, tableau)
        if isinstance(control, Dial):
            reach = Vector2(0, -_NEEDLE * min(bounds(shape.outline)[2:]))
            tip = control.centre + reach.rotate(control.first + control.step * value)
            line, knob = (control.centre, (tip.x, tip.y)), control.centre
        else:
            line, knob = control.ends, control.point_at(value)
        for colour, width, radius in ((colours.dark, 10, 16), (colours.bright, 4, 12)):
            painter.lines(colour, map(camera.to_screen, line), width)
            painter.disc(colour, camera.to_screen(knob), radius)


def _block(lettering: Lettering, box: Point, zoom: float, scale: float, look: Look) -> Surface:
    """Laid out in the screen's units, so that it breaks alike in any window."""
    width, height = (max(1, side * zoom) for side in box)
    font, lines = _fitted(
        lettering, width, height, max(_SMALLEST_POINTS, round(lettering.size * zoom)), look
    )
    margin = math.ceil(OVERHANG * font.points * scale)
    sheet = canvas((math.ceil(width * scale) + 2 * margin, math.ceil(height * scale) + 2 * margin))
    top = (height - len(lines) * font.line_height) * lettering.down
    for index, line in enumerate(lines):
        row = lettered(line, font, lettering.colour[:3], scale)
        x = margin + (width * scale - row.width) * lettering.across
        y = (top + index * font.line_height) * scale
        sheet.blit(row, (x, y), special_flags=pygame.BLEND_PREMULTIPLIED)
    sheet.fill((lettering.colour[3],) * 4, special_flags=pygame.BLEND_RGBA_MULT)
    return sheet


def _fitted(
    lettering: Lettering, width: float, height: float, points: int, look: Look
) -> tuple[Font, list[str]]:
    """A translation may be longer. No word is broken while a smaller size would keep it whole."""
    text = lettering.text
    while True:
        font = (look.heading if lettering.is_bold else look.body)(points, grows=False)
        lines = wrapped(text, font, round(width)) if lettering.wraps else text.split("\n")
        wholes = [e for e in text.split() if e.isascii()] if lettering.wraps else lines
        is_narrow = all(width_of(each, font) <= width for each in wholes)
        is_short = (len(lines) - 1) * font.line_height + points <= height
        if (is_narrow and is_short) or points <= _SMALLEST_POINTS:
            return font, lines
        points = min(points - 1, round(0.95 * points))
