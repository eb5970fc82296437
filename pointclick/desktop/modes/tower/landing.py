"""Where everything is on a landing, and who is on it while a climb waits."""

from msgspec.structs import replace
from pygame import Rect

from pointclick.desktop.modes.tower.context import Tower
from pointclick.desktop.modes.tower.stage import HERO, VISITOR, figure_of, tableau_of
from pointclick.performance.figure import Figure, Role, Who
from pointclick.performance.tableau import Tableau
from pointclick.story.media import Point
from pointclick.story.verbs import Facing
from pointclick.tower.climb import Climb
from pointclick.tower.rulebook import Risk

DOORS = {risk: Rect(250 + 320 * n, 158, 240, 320) for n, risk in enumerate(Risk)}
WAITING, MEETING, VISITING = (130, 622), (430, 520), (810, 520)

_KEEPERS_SIZE = 1.45


def door_of(risk: Risk) -> Who:
    """A door is on stage only while it is open."""
    return Who(Role.PROP, risk)


def doorstep(risk: Risk) -> Point:
    return DOORS[risk].centerx, DOORS[risk].bottom + 4


def is_a_thing(figure: Figure) -> bool:
    return figure.sprite is not None and "act" in figure.sprite.animations


def visitor(tower: Tower, look: str, grown: float = 1) -> Figure:
    """Things face the way that they were painted, and people face the climber."""
    figure = figure_of(tower, VISITOR, look, VISITING, Facing.RIGHT, grown)
    return figure if is_a_thing(figure) else replace(figure, facing=Facing.LEFT)


def foe_figure(tower: Tower, id: str) -> Figure:
    look = tower.book.kind_of(id).look
    return visitor(tower, look or id, _KEEPERS_SIZE if look else 1)


def company_of(tower: Tower, climb: Climb) -> Figure | None:
    """Whoever or whatever the climb is waiting on."""
    if climb.foe:
        return foe_figure(tower, climb.foe.id)
    if (look := tower.art.look_of_company(climb, tower.book)) is None:
        return None
    figure = visitor(tower, look)
    return replace(figure, pose="act", since=-9) if climb.finds else figure


def hero_figure(tower: Tower, spot: Point) -> Figure:
    return figure_of(tower, HERO, tower.session.current.climber.look, spot)


def cast_for(tower: Tower, climb: Climb) -> list[Figure]:
    company = company_of(tower, climb)
    return [hero_figure(tower, MEETING), company] if company else [hero_figure(tower, WAITING)]


def landing_for(tower: Tower, climb: Climb, *figures: Figure) -> Tableau:
    return tableau_of(tower, tower.art.layout_for(climb, tower.book), *figures)
