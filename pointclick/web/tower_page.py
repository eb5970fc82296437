"""What the tower's page shows, as plain values for its template."""

from pathlib import Path

from msgspec import Struct

from pointclick.loading.tower_art import TowerArt
from pointclick.session.tower.explainer import Card
from pointclick.session.tower.session import LONGEST_NAME, TowerSession
from pointclick.stage.poses import first_animation
from pointclick.story.layout import Layout
from pointclick.story.media import Costume
from pointclick.story.verbs import Facing
from pointclick.story.world import Story
from pointclick.tower.career import DAILY
from pointclick.tower.climb import Climb
from pointclick.tower.moves import Open

_TALLEST = 340


class CutOut(Struct, frozen=True):
    """One cell of a sheet, drawn at that `scale` about its `feet`."""

    sheet: Path
    area: tuple[int, int, int, int]
    feet: tuple[float, float]
    scale: float
    is_mirrored: bool


class TowerPage:
    """With no `climb`, it is at the gate."""

    longest_name = LONGEST_NAME

    def __init__(
        self, tower: TowerSession, art: TowerArt, story: Story, is_at_the_gate: bool
    ) -> None:
        self._tower, self.art, self._story = tower, art, story
        self.narrator, self.words, self.career = tower.narrator, tower.narrator.words, tower.career
        self.climb: Climb | None = tower.run.climb if tower.run and not is_at_the_gate else None
        self.levels, self.wares = [*tower.book.difficulties, DAILY], tower.prices

    @property
    def layout(self) -> Layout:
        return self.art.layout_for(self.climb, self._tower.book) if self.climb else self.art.gate

    @property
    def climber(self) -> CutOut | None:
        run = self._tower.run
        return self.cut_out(run.climber.look if run else self.art.climbers[0])

    @property
    def company(self) -> CutOut | None:
        if not (self.climb and (look := self.art.look_of_company(self.climb, self._tower.book))):
            return None
        is_met = self.climb.foe or look == self.art.pedlar
        return self.cut_out(look, Facing.LEFT if is_met else Facing.RIGHT)

    @property
    def cards(self) -> list[tuple[Card, Path | None]]:
        """Each with its picture."""
        assert self.climb is not None
        cards = {each: self.narrator.card(each, self.climb) for each in self._tower.offers}
        doors, icons = self.art.doors, self.art.icons
        return [
            (card, doors[move.risk] if isinstance(move, Open) else icons.get(card.icon))
            for move, card in cards.items()
        ]

    @property
    def records(self) -> dict[str, list[str]]:
        tables = {level: self._tower.best(level) for level in self.levels}
        return {level: [*map(self.narrator.result, best)] for level, best in tables.items() if best}

    def cut_out(self, look: str, facing: Facing = Facing.RIGHT) -> CutOut | None:
        if (sprite := self._story.costumes.get(look, Costume()).sprite) is None:
            return None
        animation, is_mirrored = first_animation(sprite, ["idle"], facing)
        cell, scale = animation.cells[0], min(1, _TALLEST / sprite.height) / sprite.density
        return CutOut(sprite.sheet, cell.area, cell.feet, scale, is_mirrored)
