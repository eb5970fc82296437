"""A map's unseen parts drawn over the room, for whoever is making it."""

from pygame import Rect

from pointclick.engine.truth import holds
from pointclick.performance.tableau import Tableau
from pointclick.render.lettering import width_of
from pointclick.render.painter import Painter
from pointclick.render.sketch import KIND_COLOURS
from pointclick.story.layout import Outline, centre
from pointclick.story.media import Point
from pointclick.story.theme import Ink

_FLOOR, _BLOCK, _SWITCHED_OFF = (90, 255, 130), (255, 90, 90), (170, 170, 170)
_STAND, _MARK, _PATH = (255, 255, 255), (130, 220, 255), (255, 120, 255)


def draw_outlines(painter: Painter, tableau: Tableau) -> None:
    layout, to_screen, colours = tableau.stage.layout, tableau.camera.to_screen, painter.colours

    def trace(outline: Outline, colour: Ink) -> None:
        for ink, width in ((colours.dark, 5), (colour, 3)):
            painter.lines(ink, map(to_screen, outline), width, closed=True)

    def label(text: str, point: Point, colour: Ink) -> None:
        font = painter.look.body(16, grows=False)
        place = Rect(0, 0, width_of(text, font) + 10, font.line_height + 2)
        place = place.move_to(midtop=to_screen(point)).move(0, 7)
        painter.box(colours.dark, place, radius=4)
        painter.box(colour, place, edge=1, radius=4)
        painter.text(text, font, colours.light, center=place.center)

    for patches, colour in ((layout.floors, _FLOOR), (layout.blocks, _BLOCK)):
        for patch in patches:
            trace(patch.outline, colour if holds(patch.when, tableau.state) else _SWITCHED_OFF)
    for shape in layout.shapes:
        trace(shape.outline, KIND_COLOURS[shape.kind])
        label(shape.id, centre(shape.outline), KIND_COLOURS[shape.kind])
        if shape.patrol:
            trace(shape.patrol, _PATH)
        if shape.stand:
            painter.lines(_STAND, map(to_screen, (centre(shape.outline), shape.stand)), 1)
            painter.disc(_STAND, to_screen(shape.stand), 5)
    stands = {shape.stand for shape in layout.shapes}
    for name, point in layout.marks.items():
        if point not in stands:
            painter.disc(_MARK, to_screen(point), 5)
            label(name, point, _MARK)
