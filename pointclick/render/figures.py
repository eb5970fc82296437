"""Draws figures: scaled by depth, tinted by the room's light, on a soft shadow."""

import math
from collections.abc import Callable
from functools import partial
from itertools import product
from typing import TypeAlias

import pygame
from pygame import Rect, Surface

from pointclick.performance.cels import FIDGET, cel_of
from pointclick.performance.figure import STAND_IN_SIZE, Figure, Role, Who
from pointclick.performance.tableau import Burst, Tableau
from pointclick.render.lens import Lens
from pointclick.render.look import Look, colour_of
from pointclick.render.painter import Painter
from pointclick.render.pictures import decode, roughly_resized, turned
from pointclick.render.sheets import Sheet, sheet_of
from pointclick.render.stand_ins import DOLL_DENSITY, DOLL_FEET, peg_doll, shadow
from pointclick.stage.camera import Camera
from pointclick.stage.poses import find_animation, first_animation
from pointclick.story.layout import Layout
from pointclick.story.media import WHITE, Cell, Point, Spot, Sprite
from pointclick.story.verbs import Facing
from pointclick.story.world import Character

_OFF_THE_FEET = ("sit", "sleep")
_CHEST_HEIGHT = 90
_POSES_KEPT = 12
_SIZE_STEPS = 300

_Cut: TypeAlias = tuple[Surface, Point]
"""A picture of a figure, and where its feet are."""


class Figures:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._light = decode(layout.light) if layout.light else None
        self._sheets: dict[int, Sheet] = {}
        self._builds: dict[int, tuple[float, float]] = {}
        self._posed: dict[Who, tuple[object, dict[object, _Cut]]] = {}

    def placed(
        self, figure: Figure, character: Character, tableau: Tableau, lens: Lens, look: Look
    ) -> tuple[Surface, Rect]:
        """In pixels. The surface has premultiplied alpha, which scales with no dark fringe."""
        cel, hop = cel_of(figure, tableau), 0.0
        if cel and (sprite := figure.sprite):
            surface, feet = self._in_cell(figure, sprite, cel.cell, cel.mirrored, lens)
        else:
            initial, font = character.name[:1].upper(), look.heading(42, grows=False)
            doll = peg_doll(colour_of(character), initial, figure.facing, font, look.colours)
            scale, whole = figure.scale / DOLL_DENSITY * lens.camera.zoom, (doll, DOLL_FEET)
            surface, feet = self._dressed(figure, (doll, False), lambda: whole, scale, lens)
            if figure.gait == "walk":
                hop = 18 * scale * abs(math.sin(figure.strides * math.tau))
        x, y = lens.camera.to_screen(figure.spot)
        place = Rect(lens.snapped((x - feet[0], y - feet[1] - hop)), surface.size)
        if figure.turn % 360:
            surface = turned(surface, figure.turn, 1, lens.is_hard)
            place = surface.get_rect(center=place.center)
        return surface, place

    def draw(self, painter: Painter, figure: Figure, tableau: Tableau, lens: Lens) -> None:
        """By itself, with nothing to stand behind."""
        surface, place = self.placed(
            figure, Character(figure.who.id, figure.who.id), tableau, lens, painter.look
        )
        self.draw_shadow(painter, figure, lens)
        painter.surface.blit(surface, place, special_flags=pygame.BLEND_PREMULTIPLIED)

    def draw_shadow(self, painter: Painter, figure: Figure, lens: Lens) -> None:
        is_aloft = figure.flies or figure.offset[1] or (figure.pose or figure.rest) in _OFF_THE_FEET
        if not (is_aloft or figure.who.role is Role.PROP):
            camera = lens.camera
            width = round(1.2 * self.build_of(figure)[0] * figure.scale * camera.zoom)
            blot = shadow(
                width, painter.colours.fade, max(1, camera.zoom) if lens.is_hard else None
            )
            corner = blot.get_rect(center=camera.to_screen(figure.spot)).topleft
            painter.surface.blit(blot, lens.snapped(corner))

    def draw_burst(self, screen: Surface, burst: Burst, age: float, lens: Lens) -> None:
        animation, sprite = next(iter(burst.sprite.animations.values())), burst.sprite
        cell = animation.cells[min(animation.frames_in(age), len(animation.cells) - 1)]
        (surface, feet), scale = self._sheet(sprite).cut(cell), lens.camera.zoom / sprite.density
        x, y = lens.camera.to_screen(burst.point)
        screen.blit(
            turned(surface, 0, scale, lens.is_hard_at(scale)),
            (x - round(feet[0] * scale), y - round(feet[1] * scale)),
            special_flags=pygame.BLEND_PREMULTIPLIED,
        )

    def warm_up(self, figure: Figure, lens: Lens) -> None:
        """Cuts out the cells that it will stand and walk with."""
        if sprite := figure.sprite:
            poses = ("walk", "idle") if figure.who.role is Role.HERO else ("walk", "idle", FIDGET)
            found = (find_animation(sprite, *each) for each in product(poses, Facing))
            self._sheet(sprite).cut_ahead(
                {cell for animation, _ in filter(None, found) for cell in animation.cells}
            )
            # The sheet keeps no large cell, so a giant's are kept only as they are drawn.
            found = (find_animation(sprite, each, figure.facing) for each in (figure.rest, FIDGET))
            drawn = ((cell, flip) for each, flip in filter(None, found) for cell in each.cells)
            for cell, mirrored in [*dict.fromkeys(drawn)][:_POSES_KEPT]:
                self._in_cell(figure, sprite, cell, mirrored, lens)

    def build_of(self, figure: Figure) -> tuple[float, float]:
        """The breadth of the figure at rest, and the height of its head above its feet."""
        if (sprite := figure.sprite) is None:
            return STAND_IN_SIZE
        if id(sprite) not in self._builds:
            rest, _ = first_animation(sprite, ["idle"], Facing.RIGHT)
            surface, feet = self._sheet(sprite).cut(rest.cells[0])
            solid, density = surface.get_bounding_rect(128), sprite.density
            self._builds[id(sprite)] = solid.width / density, (feet[1] - solid.top) / density
        return self._builds[id(sprite)]

    def above(self, figure: Figure, share: float, camera: Camera) -> Spot:
        """The point of the picture at that share of a figure's height."""
        (x, y), height = figure.position, self.build_of(figure)[1] * figure.scale
        return camera.to_screen((x, y - share * height))

    def _sheet(self, sprite: Sprite) -> Sheet:
        if id(sprite) not in self._sheets:
            self._sheets[id(sprite)] = sheet_of(sprite)
        return self._sheets[id(sprite)]

    def _in_cell(
        self, figure: Figure, sprite: Sprite, cell: Cell, mirrored: bool, lens: Lens
    ) -> _Cut:
        cut, zoom = partial(self._sheet(sprite).cut, cell), lens.camera.zoom
        return self._dressed(
            figure, (cell, mirrored), cut, figure.scale / sprite.density * zoom, lens
        )

    def _dressed(
        self,
        figure: Figure,
        pose: tuple[object, bool],
        cut: Callable[[], _Cut],
        scale: float,
        lens: Lens,
    ) -> _Cut:
        """Scaled, lit, and mirrored if its `pose` says so. A prop is painted in its light."""
        is_painted = figure.who.role is Role.PROP
        light = self._light_on(figure, self._light) if self._light and not is_painted else None
        wanted = round(scale * _SIZE_STEPS), light, id(figure.sprite)
        basis, kept = self._posed.get(figure.who, (None, {}))
        if basis != wanted or len(kept) > _POSES_KEPT:
            _, kept = self._posed[figure.who] = wanted, {}
        if pose not in kept:
            (cell, (across, down)), (_, mirrored) = cut(), pose
            surface = _scaled(cell, scale, lens)
            if mirrored or surface is cell:
                surface = pygame.transform.flip(surface, mirrored, False)
            if light:
                surface.fill(light, special_flags=pygame.BLEND_RGB_MULT)
            across = cell.width - across if mirrored else across
            kept[pose] = (
                surface,
                (across * surface.width / cell.width, down * surface.height / cell.height),
            )
        return kept[pose]

    def _light_on(self, figure: Figure, light: Surface) -> pygame.Color:
        left, top, width, height = self._layout.box
        x = (figure.position[0] - left) / width * light.width
        y = (figure.position[1] - _CHEST_HEIGHT * figure.span - top) / height * light.height
        colour = light.get_at(Rect(x, y, 1, 1).clamp(light.get_rect()).topleft)
        return pygame.Color(WHITE).lerp(colour, colour.a / 255)


def _scaled(cell: Surface, scale: float, lens: Lens) -> Surface:
    """Pixel art that stands further off has fewer pixels, each still the size of its room's."""
    zoom = lens.camera.zoom
    if lens.is_pixel_art and zoom > 1 and 2 * scale >= zoom:
        cell, scale = turned(cell, 0, scale / zoom, is_hard=True), zoom
    return roughly_resized(cell, (cell.width * scale, cell.height * scale), lens.is_hard_at(scale))
