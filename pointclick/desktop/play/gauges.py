"""Hearts, and the map of a generated area."""

from pygame import Rect, Vector2

from pointclick.engine.state import State
from pointclick.render.lettering import width_of
from pointclick.render.painter import Painter
from pointclick.story.layout import SCREEN
from pointclick.story.media import Spot
from pointclick.story.plans import Plan
from pointclick.story.theme import mixed

_MOST_HEARTS = 10
_MAP_PITCH = 38
_MAP_SPAN = 5


def draw_hearts(painter: Painter, left: int, most: int, centre: Spot, size: int = 28) -> None:
    """A heart for each point of health, or one heart and a number if there are too many."""
    look, font = painter.look, painter.look.heading(22, grows=False)
    if not look.shows("health"):
        return
    number = f"{left} / {most}" if most > _MOST_HEARTS else ""
    hearts = [True] if number else [n < left for n in range(most)]
    row = Rect(0, 0, len(hearts) * size + width_of(number, font), size).move_to(center=centre)
    painter.box((*painter.colours.paper, 200), row.inflate(14, 6), radius=size)
    for index, is_full in enumerate(hearts):
        heart = look.art("heart" if is_full else "heart_empty", size)
        painter.picture(heart, topleft=(row.x + index * size, row.y))
    painter.text(number, font, midright=row.midright)


def draw_area_map(painter: Painter, plan: Plan, state: State) -> None:
    """The rooms seen so far, and their ways out. A large area shows the part around the hero."""
    here, colours = plan.cells[state.room or ""], painter.colours
    columns = _window(here.column, 1 + max(cell.column for cell in plan.cells.values()))
    rows = _window(here.row, 1 + max(cell.row for cell in plan.cells.values()))
    grid = Rect(0, 0, len(columns) * _MAP_PITCH, len(rows) * _MAP_PITCH)
    grid.topright = (SCREEN[0] - 28, 28)
    seen = {id for id in plan.cells if id in state.visited or id == state.room}
    centres = {
        id: grid.topleft
        + _MAP_PITCH * Vector2(cell.column - columns[0] + 0.5, cell.row - rows[0] + 0.5)
        for id, cell in plan.cells.items()
    }
    beyond = {there for id in seen for there in plan.cells[id].exits.values()}
    painter.frame("panel", grid.inflate(36, 36))
    with painter.clipped(grid):
        for id in seen:
            for there in plan.cells[id].exits.values():
                painter.lines(colours.ink, (centres[id], centres[there]), 6)
        for id in seen | beyond:
            room = Rect(0, 0, 27, 27).move_to(center=centres[id])
            fill = mixed(colours.paper, colours.ink, 0.5 if id in seen else 0.14)
            painter.box(colours.bright if id == state.room else fill, room, radius=6)
            painter.box(colours.ink, room, edge=2, radius=6)
            if id == state.room:
                painter.disc(colours.dark, room.center, 6)
            elif id not in seen:
                painter.text("?", painter.look.heading(18, grows=False), center=room.center)


def _window(middle: int, count: int) -> range:
    first = max(0, min(middle - _MAP_SPAN // 2, count - _MAP_SPAN))
    return range(first, min(count, first + _MAP_SPAN))
