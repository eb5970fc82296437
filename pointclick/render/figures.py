"""Draws figures: scaled by depth, tinted by the room's light, on a soft shadow."""

import colorsys
import functools
import math
import zlib

import pygame
from pygame import Rect, Surface

from pointclick.performance.cels import cel_of
from pointclick.performance.figure import STAND_IN_SIZE, Figure, Role, Who
from pointclick.performance.tableau import Burst, Tableau
from pointclick.render.lettering import CREAM, INK, Ink, heading_font, lettered
from pointclick.render.pictures import canvas, decode, resized, zoomed
from pointclick.render.sheets import Sheet, sheet_of
from pointclick.stage.camera import Camera
from pointclick.stage.poses import first_animation
from pointclick.story.layout import Layout
from pointclick.story.media import WHITE, Spot, Sprite
from pointclick.story.verbs import Facing
from pointclick.story.world import Character

_OFF_THE_FEET = ("sit", "sleep")
_CHEST_HEIGHT = 90
_SKIN = (250, 214, 176)


def colour_of(character: Character) -> Ink:
    """Their own colour, or one that follows from their id."""
    if character.colour:
        return character.colour[:3]
    hue = zlib.crc32(character.id.encode()) % 360 / 360
    red, green, blue = (round(255 * part) for part in colorsys.hsv_to_rgb(hue, 0.62, 0.62))
    return red, green, blue


class Figures:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._light = decode(layout.light) if layout.light else None
        self._sheets: dict[int, Sheet] = {}
        self._builds: dict[int, tuple[float, float]] = {}
        self._posed: dict[Who, tuple[object, dict[tuple[Surface, bool], Surface]]] = {}

    def placed(
        self, figure: Figure, character: Character, tableau: Tableau
    ) -> tuple[Surface, Rect]:
        """The surface has premultiplied alpha, which scales with no dark fringe."""
        cel, hop = cel_of(figure, tableau), 0.0
        if cel and figure.sprite:
            surface, part = self._sheet(figure.sprite).cells[cel.cell]
            across, down = cel.animation.feet
            feet = part.right - across if cel.mirrored else across - part.x, down - part.y
        else:
            surface = _stand_in(colour_of(character), character.name[:1].upper(), figure.facing)
            feet = (surface.width / 2, surface.height - 4)
            hop = 9 * abs(math.sin(figure.strides * math.tau)) if figure.gait == "walk" else 0
        scale = figure.scale * tableau.camera.zoom
        surface = self._lit_and_scaled(figure, surface, bool(cel and cel.mirrored), scale)
        x, y = tableau.camera.to_screen(figure.spot)
        place = Rect((x - round(feet[0] * scale), y - round((feet[1] + hop) * scale)), surface.size)
        if figure.turn % 360:
            surface = pygame.transform.rotozoom(surface, -figure.turn, 1)
            place = surface.get_rect(center=place.center)
        return surface, place

    def draw_shadow(self, screen: Surface, figure: Figure, camera: Camera) -> None:
        is_aloft = figure.flies or figure.offset[1] or (figure.pose or figure.rest) in _OFF_THE_FEET
        if not (is_aloft or figure.who.role is Role.PROP):
            shadow = _shadow(round(1.2 * self.build_of(figure)[0] * figure.scale * camera.zoom))
            screen.blit(shadow, shadow.get_rect(center=camera.to_screen(figure.spot)))

    def draw_burst(self, screen: Surface, burst: Burst, age: float, camera: Camera) -> None:
        animation = next(iter(burst.sprite.animations.values()))
        cell = animation.cells[min(int(age * animation.fps), len(animation.cells) - 1)]
        surface, part = self._sheet(burst.sprite).cells[cell]
        corner = (burst.point[axis] + part[axis] - animation.feet[axis] for axis in (0, 1))
        place = camera.to_screen((next(corner), next(corner)))
        screen.blit(zoomed(surface, camera.zoom), place, special_flags=pygame.BLEND_PREMULTIPLIED)

    def build_of(self, figure: Figure) -> tuple[float, float]:
        """The breadth of the figure at rest, and the height of its head above its feet."""
        if (sprite := figure.sprite) is None:
            return STAND_IN_SIZE
        if id(sprite) not in self._builds:
            rest, _ = first_animation(sprite, ["idle"], Facing.RIGHT)
            surface, part = self._sheet(sprite).cells[rest.cells[0]]
            solid = surface.get_bounding_rect(128)
            self._builds[id(sprite)] = solid.width, rest.feet[1] - part.y - solid.top
        return self._builds[id(sprite)]

    def above(self, figure: Figure, share: float, camera: Camera) -> Spot:
        """The point of the picture at that share of a figure's height."""
        (x, y), height = figure.position, self.build_of(figure)[1] * figure.scale
        return camera.to_screen((x, y - share * height))

    def _sheet(self, sprite: Sprite) -> Sheet:
        if id(sprite) not in self._sheets:
            self._sheets[id(sprite)] = sheet_of(sprite)
        return self._sheets[id(sprite)]

    def _lit_and_scaled(
        self, figure: Figure, cell: Surface, mirrored: bool, scale: float
    ) -> Surface:
        """Kept for as long as the figure stays in one place. A prop is painted in its light."""
        if self._posed.get(figure.who, (None,))[0] != (figure.position, scale):
            self._posed[figure.who] = (figure.position, scale), {}
        kept = self._posed[figure.who][1]
        if (cell, mirrored) not in kept:
            surface = resized(cell, (cell.width * scale, cell.height * scale), smooth=scale < 2)
            surface = kept[cell, mirrored] = pygame.transform.flip(surface, mirrored, False)
            if self._light and figure.who.role is not Role.PROP:
                surface.fill(
                    self._light_on(figure, self._light), special_flags=pygame.BLEND_RGB_MULT
                )
        return kept[cell, mirrored]

    def _light_on(self, figure: Figure, light: Surface) -> pygame.Color:
        left, top, width, height = self._layout.box
        x = (figure.position[0] - left) / width * light.width
        y = (figure.position[1] - _CHEST_HEIGHT * figure.span - top) / height * light.height
        colour = light.get_at(
            (
                int(pygame.math.clamp(x, 0, light.width - 1)),
                int(pygame.math.clamp(y, 0, light.height - 1)),
            )
        )
        return pygame.Color(WHITE).lerp(colour, colour.a / 255)


@functools.lru_cache(maxsize=128)
def _shadow(width: int) -> Surface:
    disc = canvas((64, 64))
    for radius in range(32, 0, -1):
        pygame.draw.circle(
            disc, (30, 24, 66, round(130 * (1 - (radius / 32) ** 2) ** 1.5)), (32, 32), radius
        )
    return resized(disc, (width, width * 0.27))


@functools.lru_cache(maxsize=32)
def _stand_in(colour: Ink, initial: str, facing: Facing) -> Surface:
    """A wooden peg doll, for anyone who has no sprite yet. Drawn double size, for smooth edges."""
    doll = canvas((2 * STAND_IN_SIZE[0], 2 * STAND_IN_SIZE[1]))
    for grow, coat, skin in ((6, INK, INK), (0, colour, _SKIN)):
        body = Rect(32, 130, 136, 220).inflate(2 * grow, 2 * grow)
        pygame.draw.rect(doll, coat, body, 0, 18 + grow, 64 + grow, 64 + grow)
        pygame.draw.circle(doll, skin, (100, 78), 66 + grow)
    glance = {Facing.LEFT: -20, Facing.RIGHT: 20}.get(facing, 0)
    if facing is not Facing.UP:
        for eye in (78, 122):
            pygame.draw.circle(doll, INK, (eye + glance, 74), 8)
        pygame.draw.arc(doll, INK, (80 + glance, 80, 40, 34), 1.15 * math.pi, 1.85 * math.pi, 5)
    letter = lettered(initial, heading_font(84), CREAM)
    doll.blit(letter, letter.get_rect(center=(100, 245)))
    return resized(doll.premul_alpha(), STAND_IN_SIZE)
