"""A map's unseen parts drawn over the room, for whoever is making it."""

import pygame
from pygame import Surface

from pointclick.engine.truth import holds
from pointclick.performance.tableau import Tableau
from pointclick.render.lettering import CREAM, INK, Ink, body_font, lettered
from pointclick.render.sketch import KIND_COLOURS
from pointclick.story.layout import Outline, centre
from pointclick.story.media import Point

_FLOOR, _BLOCK, _SWITCHED_OFF = (90, 255, 130), (255, 90, 90), (170, 170, 170)
_STAND, _MARK, _PATH = (255, 255, 255), (130, 220, 255), (255, 120, 255)


def draw_outlines(screen: Surface, tableau: Tableau) -> None:
    layout, to_screen = tableau.stage.layout, tableau.camera.to_screen

    def trace(outline: Outline, colour: Ink) -> None:
        for ink, width in ((INK, 5), (colour, 3)):
            pygame.draw.lines(screen, ink, True, [*map(to_screen, outline)], width)

    def label(text: str, point: Point, colour: Ink) -> None:
        tag = lettered(text, body_font(16, "Bold"), CREAM)
        place = tag.get_rect(midtop=to_screen(point)).move(0, 8)
        pygame.draw.rect(screen, INK, place.inflate(10, 2), border_radius=4)
        pygame.draw.rect(screen, colour, place.inflate(10, 2), 1, border_radius=4)
        screen.blit(tag, place)

    for patches, colour in ((layout.floors, _FLOOR), (layout.blocks, _BLOCK)):
        for patch in patches:
            trace(patch.outline, colour if holds(patch.when, tableau.state) else _SWITCHED_OFF)
    for shape in layout.shapes:
        trace(shape.outline, KIND_COLOURS[shape.kind])
        label(shape.id, centre(shape.outline), KIND_COLOURS[shape.kind])
        if shape.patrol:
            trace(shape.patrol, _PATH)
        if shape.stand:
            pygame.draw.aaline(
                screen, _STAND, to_screen(centre(shape.outline)), to_screen(shape.stand)
            )
            pygame.draw.circle(screen, _STAND, to_screen(shape.stand), 5)
    stands = {shape.stand for shape in layout.shapes}
    for name, point in layout.marks.items():
        if point not in stands:
            pygame.draw.circle(screen, _MARK, to_screen(point), 5)
            label(name, point, _MARK)
