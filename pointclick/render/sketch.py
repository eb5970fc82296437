"""A room with no art yet, as plain shapes with labels."""

import pygame
from pygame import Rect, Surface

from pointclick.engine.scope import worded
from pointclick.engine.truth import holds
from pointclick.performance.tableau import Tableau
from pointclick.render.lettering import INK, heading_font, outlined, shortened
from pointclick.stage.sights import Sight
from pointclick.story.layout import centre

KIND_COLOURS = {
    "hotspot": (120, 170, 190),
    "npc": (206, 140, 170),
    "door": (196, 120, 80),
    "item": (240, 196, 90),
}

_WALL = (58, 62, 104)
_FLOOR = (232, 212, 170)
_HORIZON = 0.62


def draw_ground(screen: Surface, tableau: Tableau, frame: Rect) -> None:
    stage = tableau.stage
    wall = pygame.Color(stage.layout.colour[:3] if stage.layout.colour else _WALL)
    ground = wall.lerp(_FLOOR, 0.4)
    frame = frame.clip(screen.get_rect())
    screen.fill(wall, frame)
    if stage.room and stage.room.layout is None:
        screen.fill(ground, (0, frame.height * _HORIZON, *frame.size))
    for patches, colour in (
        (stage.layout.floors, ground),
        (stage.layout.blocks, wall.lerp(INK, 0.3)),
    ):
        for patch in patches:
            if holds(patch.when, stage.state):
                pygame.draw.polygon(screen, colour, [*map(tableau.camera.to_screen, patch.outline)])


def draw_sight(screen: Surface, tableau: Tableau, sight: Sight) -> None:
    stage, camera = tableau.stage, tableau.camera
    points = [*map(camera.to_screen, sight.shape.outline)]
    pygame.draw.polygon(screen, KIND_COLOURS[sight.shape.kind], points)
    pygame.draw.lines(screen, INK, True, points, 3)
    font = heading_font(18)
    label = outlined(
        shortened(worded(sight.target.name, stage.story, stage.state), font, 320), font
    )
    place = label.get_rect(center=camera.to_screen(centre(sight.shape.outline)))
    if place.colliderect(screen.get_rect()):
        screen.blit(label, place.clamp(screen.get_rect()))
