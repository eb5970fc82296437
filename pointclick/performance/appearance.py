"""Tells whether two tableaux would be drawn alike, without reading a picture."""

from pointclick.engine.scope import words_in_sight
from pointclick.engine.truth import holds
from pointclick.performance.tableau import Tableau
from pointclick.story.layout import Layer, Motes, Patch, Prop


def appearance_of(tableau: Tableau) -> object:
    """Of one room, at rest."""
    stage, layout = tableau.stage, tableau.stage.layout
    switched: tuple[Layer | Prop | Motes | Patch, ...] = (
        *layout.behind,
        *layout.props,
        *layout.ahead,
        *layout.motes,
        *layout.floors,
        *layout.blocks,
    )
    controls = filter(None, (each.control for each in layout.shapes))
    return (
        [holds(each.when, stage.state) for each in switched],
        [(each.target.id, each.shape.outline) for each in stage.sights],
        [
            (each.who, each.position, each.facing, each.rest, each.sprite and each.sprite.sheet)
            for each in tableau.people
        ],
        [stage.state.counters[each.counter] for each in (*stage.followers.values(), *controls)],
        tableau.shifts,
        words_in_sight(stage.story, stage.state),
        tableau.behind and appearance_of(tableau.behind),
        (stage.state.hero, tableau.moods, tableau.in_hand),
        [each.mood for each in tableau.people],
    )
