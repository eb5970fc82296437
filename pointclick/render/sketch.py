"""A room with no art yet, as plain shapes with labels."""

from pygame import Rect

from pointclick.engine.scope import worded
from pointclick.engine.truth import holds
from pointclick.performance.tableau import Tableau
from pointclick.render.lettering import shortened, width_of
from pointclick.render.painter import Painter
from pointclick.stage.sights import Sight
from pointclick.story.layout import centre
from pointclick.story.theme import mixed

KIND_COLOURS = {
    "hotspot": (120, 170, 190),
    "npc": (206, 140, 170),
    "door": (196, 120, 80),
    "item": (240, 196, 90),
}
"""Those that Tiled gives each class, by the project's own settings."""

_HORIZON = 0.62


def draw_ground(painter: Painter, tableau: Tableau) -> None:
    stage, colours, frame = tableau.stage, painter.colours, Rect(tableau.camera.frame)
    wall = stage.layout.colour[:3] if stage.layout.colour else colours.wall
    ground, block = mixed(wall, colours.light, 0.34), mixed(wall, colours.dark, 0.3)
    painter.box(wall, frame)
    if stage.room and stage.room.layout is None:
        painter.box(ground, frame.move(0, frame.height * _HORIZON).clip(frame))
    for patches, colour in ((stage.layout.floors, ground), (stage.layout.blocks, block)):
        for patch in patches:
            if holds(patch.when, stage.state):
                painter.polygon(colour, map(tableau.camera.to_screen, patch.outline))


def draw_sight(painter: Painter, tableau: Tableau, sight: Sight) -> None:
    stage, camera, font = tableau.stage, tableau.camera, painter.look.heading(18, grows=False)
    points, view = [*map(camera.to_screen, sight.shape.outline)], Rect((0, 0), camera.view)
    painter.polygon(KIND_COLOURS[sight.shape.kind], points)
    painter.lines(painter.colours.dark, points, 3, closed=True)
    if any(each.host == sight.shape.number for each in stage.layout.inscriptions):
        return
    name = shortened(worded(sight.target.name, stage.story, stage.state), font, 320)
    place = Rect(0, 0, width_of(name, font) + 4, font.line_height + 4)
    place.center = camera.to_screen(centre(sight.shape.outline))
    if place.colliderect(view):
        painter.text(name, font, rim=2, center=place.clamp(view).center)
