"""What is drawn on a figure: the climber's gear, a keeper's crown, and a dizzy foe's stars."""

from typing import TypeAlias

from msgspec.structs import replace
from pygame import Vector2

from pointclick.desktop.modes.tower.context import Tower
from pointclick.desktop.modes.tower.stage import HERO, VISITOR, TowerStage
from pointclick.performance.cels import cel_of, hand_of, pose_of
from pointclick.performance.figure import Figure
from pointclick.performance.tableau import Tableau
from pointclick.render.prints import Art
from pointclick.story.verbs import Facing
from pointclick.tower.climb import Climb
from pointclick.tower.rulebook import Slot

_Placed: TypeAlias = list[tuple[Art, Vector2]]

_WEAPON, _WINGS, _HAT = 84, 150, 84
_HEAD_TO_SHOULDERS = 104


def trappings(
    tower: Tower, stage: TowerStage, figure: Figure, tableau: Tableau, climb: Climb
) -> tuple[_Placed, _Placed]:
    """Those behind it, and those in front, each with its middle."""

    def icon(id: str, size: int) -> Art:
        # Each size is a picture of its own, so there are few.
        art = tower.icon(id, max(6, 6 * round(size * min(1, figure.scale) / 6)))
        return replace(art, mirrored=figure.facing is Facing.LEFT)

    behind: _Placed = []
    in_front: _Placed = []
    if figure.who == VISITOR and climb.foe:
        top = stage.crown_of(figure, tableau)
        if climb.foe.id in tower.book.keepers:
            in_front.append((icon("star_crown", _HAT), top - (0, 14)))
        if climb.foe.is_dizzy:
            in_front.append((icon("dizzy", 110), top + Vector2(0, 10)))
    elif figure.who == HERO and pose_of(figure, tableau) != "sleep":
        top, worn = stage.crown_of(figure, tableau), climb.worn
        ahead = {Facing.LEFT: -1, Facing.RIGHT: 1}.get(figure.facing, 0)
        if wings := worn.get(Slot.WINGS):
            down = _HEAD_TO_SHOULDERS + 3 * tower.shell.settings.sway(4 * tableau.clock)
            behind.append((icon(wings, _WINGS), top + Vector2(-24 * ahead, down) * figure.scale))
        if hat := worn.get(Slot.HELMET):
            in_front.append((icon(hat, _HAT), top + Vector2(0, 14) * figure.scale))
        if (weapon := worn.get(Slot.WEAPON)) and (cel := cel_of(figure, tableau)) and cel.cell.hand:
            # An icon's handle is at its bottom left.
            art = replace(
                icon(weapon, _WEAPON), degrees=180 if weapon in tower.art.held_by_the_top else 0
            )
            in_front.append(
                (art, hand_of(figure, tableau) + 0.28 * art.box[0] * Vector2(ahead or 1, -1))
            )
    return behind, in_front
