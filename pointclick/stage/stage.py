"""One room as a state has it: its floor, and what is in sight. Who stands where is not here."""

from collections.abc import Mapping
from functools import cached_property, lru_cache

from pointclick.engine import scope
from pointclick.engine.state import State
from pointclick.engine.truth import holds
from pointclick.stage.floor import Floor
from pointclick.stage.placement import UNMAPPED, Stance
from pointclick.stage.sights import Sight, sights_in
from pointclick.story.fittings import Follower
from pointclick.story.layout import Box, Layout, Outline, Patch, Prop, Shape, encloses
from pointclick.story.media import Point, Sound
from pointclick.story.world import Hero, Story, Target


class Stage:
    """It never changes. There is no `room` while the hero is off stage, nor in a mere `layout`."""

    def __init__(
        self,
        story: Story,
        state: State,
        dropped: Mapping[str, Stance],
        layout: Layout | None = None,
    ) -> None:
        self.story, self.state = story, state
        self.room = story.rooms[state.scene] if state.scene and layout is None else None
        self.layout = layout or (self.room.layout if self.room else None) or UNMAPPED
        self.is_picture = layout is not None
        self.unit = self.layout.unit
        self.dropped = {id: at for id, at in dropped.items() if state.items.get(id) == at.room}

    @cached_property
    def floor(self) -> Floor:
        layout = self.layout
        floors, blocks = (
            tuple(patch.outline for patch in self._laid(each))
            for each in (layout.floors, layout.blocks)
        )
        return _floor(layout.box, floors if layout.floors else None, blocks)

    @cached_property
    def sights(self) -> list[Sight]:
        if self.room is None:
            return []
        return list(sights_in(self.room, self.story, self.state, self.dropped, self.floor.nearest))

    @cached_property
    def unshaped(self) -> list[Target]:
        """What is in sight but has no place in the picture."""
        in_sight = [] if self.state.encounter else scope.in_sight(self.story, self.state)
        return [each for each in in_sight if not (isinstance(each, Hero) or self.sight_of(each))]

    @cached_property
    def glowing(self) -> dict[str, str]:
        """Which hero has each item that sheds light."""
        places = {id: self.state.items[id] for id, each in self.story.items.items() if each.glow}
        return {id: at for id, at in places.items() if at and at in self.state.heroes}

    @cached_property
    def props(self) -> list[Prop]:
        return [prop for prop in self.layout.props if holds(prop.when, self.state)]

    @cached_property
    def followers(self) -> dict[int, Follower]:
        """By their objects' numbers."""
        objects: tuple[Prop | Shape, ...] = (*self.layout.props, *self.layout.shapes)
        return {each.number: each.follower for each in objects if each.follower}

    @property
    def is_close_up(self) -> bool:
        """Whether no hero is drawn, and nobody walks."""
        return self.layout.close_up or self.state.view is not None

    def sight_of(self, target: Target) -> Sight | None:
        return next((sight for sight in self.sights if sight.target is target), None)

    def footsteps_at(self, point: Point) -> Sound | None:
        underfoot = (
            each.steps
            for each in reversed(self._laid(self.layout.floors))
            if each.steps is not None and encloses(each.outline, point)
        )
        return next(underfoot, self.layout.steps)

    def _laid(self, patches: tuple[Patch, ...]) -> list[Patch]:
        return [patch for patch in patches if holds(patch.when, self.state)]


@lru_cache(maxsize=16)
def _floor(box: Box, floors: tuple[Outline, ...] | None, blocks: tuple[Outline, ...]) -> Floor:
    return Floor(box, floors, blocks)
