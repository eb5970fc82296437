"""Which parts of its map a stage shows, and which of them take a tap."""

from collections.abc import Iterator, Sequence

from pointclick.engine.scope import worded
from pointclick.engine.truth import holds
from pointclick.performance.figure import Role, Who
from pointclick.performance.tableau import Tableau
from pointclick.stage.stage import Stage
from pointclick.story.ids import fold
from pointclick.story.layout import Layer, Motes, foot
from pointclick.story.world import Item
from pointclick.web.live.documents import Json, shape_json
from pointclick.web.live.taps import figure_key, tap_json


def scenery_of(tableau: Tableau) -> Json:
    """It depends only on the stage, and on which figures and held items there are."""
    stage, layout = tableau.stage, tableau.stage.layout

    def shown(parts: Sequence[Layer | Motes]) -> list[int]:
        return [index for index, each in enumerate(parts) if holds(each.when, stage.state)]

    controls = filter(None, (each.control for each in layout.shapes))
    counters = {each.counter for each in (*stage.followers.values(), *controls)}
    counters |= {each.turns_with for each in stage.followers.values() if each.turns_with}
    moved = {fold(each.who.id): each.who for each in tableau.in_role(Role.PROP)}
    return {
        "layers": shown((*layout.behind, *layout.ahead)),
        "motes": shown(layout.motes),
        "pieces": [*_props(stage, moved), *_sights(tableau, moved), *_inscriptions(stage)],
        "counters": {id: stage.state.counters[id] for id in counters},
    }


def _props(stage: Stage, moved: dict[str, Who]) -> Iterator[Json]:
    """A hidden one shows while a script has it away from its `home`."""
    shown = {id(each) for each in stage.props}
    named = {each.name for each in stage.props}
    stamped = {fold(each.target.id) for each in stage.sights if moved and each.shape.stamp}
    for index, prop in enumerate(stage.layout.props):
        who = None if prop.name in stamped else moved.get(prop.name)
        if who and (id(prop) in shown or prop.name not in named):
            home = next(each.foot for each in stage.layout.props if each.name == prop.name)
            is_hidden = id(prop) not in shown
            yield {"prop": index, "with": figure_key(who), "home": home, "is_hidden": is_hidden}
            named.add(prop.name)
        elif id(prop) in shown:
            yield {"prop": index}


def _sights(tableau: Tableau, moved: dict[str, Who]) -> Iterator[Json]:
    stage = tableau.stage
    numbers = {id(each): index for index, each in enumerate(stage.layout.shapes)}
    for sight in stage.sights:
        shape, target = sight.shape, sight.target
        figure = tableau.figure_of(target) if shape.kind == "npc" else None
        is_in_hand = isinstance(target, Item) and target.id in tableau.held.values()
        if is_in_hand or (figure and figure.sprite):
            continue
        piece: Json = {"shape": numbers[id(shape)]} if id(shape) in numbers else shape_json(shape)
        piece["tap"] = tap_json(target, stage.story, stage.state)
        if isinstance(target, Item) and not shape.stamp and (target.icon or stage.layout.painted):
            piece["icon"] = target.icon or "parcel"
        if who := figure.who if figure else moved.get(fold(target.id)):
            piece |= {"with": figure_key(who), "home": foot(shape.outline)}
        yield piece


def _inscriptions(stage: Stage) -> Iterator[Json]:
    layout = stage.layout
    for index, words in enumerate(layout.inscriptions):
        if holds(words.when, stage.state):
            shape = next((n for n, e in enumerate(layout.shapes) if e.number == words.host), None)
            prop = next((n for n, e in enumerate(layout.props) if e.number == words.host), None)
            text = worded(words.lettering.text, stage.story, stage.state)
            yield {"inscription": index, "text": text, "host": {"shape": shape, "prop": prop}}
