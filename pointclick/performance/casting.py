"""Who is on a stage, and where they begin."""

import math

from msgspec.structs import replace

from pointclick.engine.scope import costume_of
from pointclick.engine.state import State
from pointclick.engine.truth import current, holds
from pointclick.performance.cels import hand_of
from pointclick.performance.figure import Figure, Role, Who
from pointclick.performance.framing import wanted_camera
from pointclick.performance.gliding import wanted_shifts
from pointclick.performance.tableau import Tableau
from pointclick.stage.camera import camera_for, close_up_camera
from pointclick.stage.placement import UNMAPPED, Placement, Stance, arrival
from pointclick.stage.sights import Sight, free_spot
from pointclick.stage.stage import Stage
from pointclick.story.ids import fold
from pointclick.story.layout import SCREEN, Depth, Layout, Shape, centre, corners, foot
from pointclick.story.media import Point, Spot
from pointclick.story.verbs import Facing
from pointclick.story.world import Character, Story, Thing

ELBOW_ROOM = 115
DUEL_GAP = 320


def set_up(story: Story, state: State, placement: Placement, view: Spot = SCREEN) -> Tableau:
    if state.view:
        return close_up(set_up(story, replace(state, view=None), placement, view), state)
    stage = Stage(story, state, placement.items)
    bare = Tableau(
        stage,
        camera_for(stage.layout.box, view),
        elsewhere=placement.heroes,
        moods=placement.moods,
        held=placement.held,
        is_free=state.is_free,
    )
    tableau = recast(bare, stage, placement)
    if state.encounter and tableau.hero:
        foe = foe_for(state.encounter.monster, tableau, tableau.hero)
        if foe.who.role is Role.FOE and (stance := placement.npcs.get(foe.who.id)):
            foe = replace(foe, position=(stance.x, stance.y), facing=stance.facing)
        tableau = replace(tableau.with_figure(foe), foe=foe.who)
    return replace(tableau, camera=wanted_camera(tableau), shifts=wanted_shifts(tableau))


def close_up(room: Tableau, state: State) -> Tableau:
    """The state's view, over that room."""
    stage = Stage(room.stage.story, state, room.stage.dropped)
    camera = close_up_camera(stage.layout.box, room.camera, stage.story.theme.pixel_art)
    bare = Tableau(
        stage, camera, moods=room.moods, held=room.held, is_free=room.is_free, behind=room
    )
    tableau = recast(bare, stage)
    return replace(tableau, shifts=wanted_shifts(tableau))


def picture_for(layout: Layout | None, tableau: Tableau) -> Tableau | None:
    """A map that fills the screen, as it was drawn and with the camera on its `start`."""
    if layout is None:
        return None
    stage = Stage(tableau.stage.story, tableau.state, {}, layout)
    middle = layout.marks.get("start") or centre(corners(layout.box))
    camera = camera_for(layout.box, fills=True).on(middle)
    return recast_picture(Tableau(stage, camera, clock=tableau.clock), stage.state)


def last_picture(tableau: Tableau) -> Tableau | None:
    """That of the ending, once there is one."""
    ending = tableau.stage.story.endings.get(tableau.state.ending or "")
    return picture_for(ending.picture, tableau) if ending else None


def recast_picture(picture: Tableau | None, state: State) -> Tableau | None:
    """In another state. Its people are the map's `npc` shapes, even those named for heroes."""
    if picture is None:
        return None
    stage = Stage(picture.stage.story, state, {}, picture.stage.layout)
    figures = {each.who: each for each in picture.in_role(Role.PROP)}
    for shape in stage.layout.shapes:
        if shape.kind == "npc" and holds(shape.when, state):
            who = Who(Role.NPC, shape.id)
            figure = picture.figures.get(who) or _npc(who, shape, stage, None)
            figures[who] = _dressed(figure, stage.story.speaker(shape.id, state.scene), state)
    picture = replace(picture, stage=stage, figures=figures)
    return replace(picture, shifts=wanted_shifts(picture))


def room_of(tableau: Tableau) -> Tableau:
    """With no close-up over it."""
    if tableau.behind is None:
        return tableau
    return replace(tableau.behind, moods=tableau.moods, held=tableau.held)


def placement_of(tableau: Tableau) -> Placement:
    """An npc's stance is measured from where the map has them, so an artist can still move them."""
    tableau = room_of(tableau)
    room, homes = tableau.state.room or "", _homes(tableau.stage)
    heroes, npcs = dict(tableau.elsewhere), {}
    for figure in tableau.people:
        home = homes.get(figure.who)
        (x, y), (left, top) = figure.position, foot(home.shape.outline) if home else (0, 0)
        stance = Stance(room, x - left, y - top, figure.facing)
        if figure.who.role is Role.HERO:
            heroes[figure.who.id] = stance
        elif not home or stance != Stance(room, 0, 0, home.shape.facing):
            npcs[figure.who.id] = stance
    placement = Placement(heroes, tableau.stage.dropped, npcs, tableau.moods, tableau.held)
    return placement.valid_in(tableau.state)


def recast(tableau: Tableau, stage: Stage, placement: Placement = Placement()) -> Tableau:  # noqa: B008
    """In another state of the same room. Whoever was there already stays as they are."""
    state, was, behind = stage.state, tableau.figures, tableau.behind
    if behind:
        behind = recast(behind, Stage(stage.story, replace(state, view=None), stage.dropped))
        behind = replace(behind, shifts=wanted_shifts(behind))
    figures = {
        who: each
        for who, each in was.items()
        if who.role in (Role.FOE, Role.PROP)
        # An item that the story has put somewhere else is no longer where a script threw it.
        if state.items.get(who.id) == tableau.state.items.get(who.id)
    }
    for who, sight in _homes(stage).items():
        assert isinstance(sight.target, Thing)
        figure = was.get(who) or _npc(who, sight.shape, stage, placement.npcs.get(who.id))
        figures[who] = _dressed(figure, sight.target.character, state)
    here = [Who(Role.HERO, id) for id in stage.story.heroes if state.is_here(id) and not behind]
    stances = {id: at for id, at in placement.heroes.items() if at.room == state.room}
    # Those with a place of their own first, so that newcomers step around them.
    here.sort(key=lambda who: (who not in was and who.id not in stances, who.id != state.hero))
    for who in here:
        figure = was.get(who) or _hero(
            who, tableau, stage, stances.get(who.id), [*figures.values()]
        )
        if who in was and stage.floor is not tableau.stage.floor:
            figure = replace(figure, position=stage.floor.nearest(figure.position))
        figures[who] = _dressed(figure, stage.story.characters[who.id], state)
    elsewhere = {
        id: at
        for id, at in tableau.elsewhere.items()
        if at.room != state.room and id in state.heroes and state.heroes[id].room == at.room
    }
    tableau = replace(tableau, picture=recast_picture(tableau.picture, state))
    return replace(tableau, stage=stage, figures=figures, elsewhere=elsewhere, behind=behind)


def foe_for(monster: str, tableau: Tableau, hero: Figure) -> Figure:
    """A monster that is a thing here fights where it stands. Any other comes to the hero."""
    stage, (x, y) = tableau.stage, hero.position
    for role in (Role.NPC, Role.FOE):
        if (figure := tableau.figures.get(Who(role, monster))) and (
            figure.sprite or role is Role.FOE
        ):
            return figure
    left, _, width, _ = stage.layout.box
    across = math.copysign(DUEL_GAP * stage.unit, left + width / 2 - x)
    spot = stage.layout.marks.get("monster") or stage.floor.nearest((x + across, y))
    figure = _figure(Who(Role.FOE, monster), spot, Facing.LEFT, stage)
    return _dressed(figure, stage.story.characters[monster], stage.state)


def prop_for(id: str, tableau: Tableau) -> Figure | None:
    """A thing, item, prop or mark that is not a figure yet. An item that is nowhere is in hand."""
    stage, hero = tableau.stage, tableau.hero
    sight = next((each for each in stage.sights if each.target.id == id), None)
    prop = next((each for each in stage.layout.props if each.name == fold(id)), None)
    holders = (tableau.find(who) for who, item in tableau.held.items() if item == id)
    if holder := next(holders, None):
        spot, baseline = hand_of(holder, tableau), holder.baseline + 1
    elif sight and (sight.shape.stamp or not prop):
        spot, baseline = foot(sight.shape.outline), sight.shape.baseline
    elif prop:
        spot, baseline = prop.foot, prop.baseline
    elif hero and id in stage.story.items:
        spot, baseline = hand_of(hero, tableau), hero.baseline + 1
    elif mark := stage.layout.marks.get(id):
        spot, baseline = mark, mark[1]
    else:
        return None
    thing = sight.target if sight and isinstance(sight.target, Thing) else None
    costume = (
        costume_of(thing.character, stage.state) if thing else stage.story.costumes.get(fold(id))
    )
    sprite = costume.sprite if costume else None
    who = Who(Role.PROP, id)
    return Figure(
        who, spot, Facing.RIGHT, Depth(), 1, sprite, fixed_scale=1, fixed_baseline=baseline
    )


def _dressed(figure: Figure, character: Character, state: State) -> Figure:
    sprite, mood = costume_of(character, state).sprite, current(character.moods, state, "")
    return replace(figure, sprite=sprite, mood=mood)


def _homes(stage: Stage) -> dict[Who, Sight]:
    npcs = (each for each in reversed(stage.sights) if each.shape.kind == "npc")
    return {Who(Role.NPC, each.target.id): each for each in npcs}


def _npc(who: Who, shape: Shape, stage: Stage, stance: Stance | None) -> Figure:
    (x, y), stance = foot(shape.outline), stance or Stance("", 0, 0, shape.facing)
    position = x + stance.x, y + stance.y
    waypoints = range(len(shape.patrol))
    return replace(
        _figure(who, position, stance.facing, stage),
        rest="idle" if stance.x or stance.y else shape.pose,
        fixed_scale=shape.scale,
        fixed_baseline=None if shape.baseline == y else shape.baseline,
        waypoint=min(waypoints, key=lambda n: math.dist(shape.patrol[n], position), default=0),
    )


def _hero(
    who: Who, before: Tableau, stage: Stage, stance: Stance | None, others: list[Figure]
) -> Figure:
    if double := before.figures.get(Who(Role.NPC, who.id)):
        return _figure(who, double.position, double.facing, stage)
    if stance:
        return _figure(who, stage.floor.nearest((stance.x, stance.y)), stance.facing, stage)
    assert stage.room is not None
    stance = arrival(stage.room, stage.state.heroes[who.id].came_from)
    taken = [each.position for each in others if each.who.role is Role.HERO]
    spot = free_spot((stance.x, stance.y), taken, ELBOW_ROOM * stage.unit, stage.floor.nearest)
    return _figure(who, spot, stance.facing, stage)


def _figure(who: Who, position: Point, facing: Facing, stage: Stage) -> Figure:
    if stage.layout is UNMAPPED:
        # With no map yet, people are as large as in the game's other rooms.
        unit = next((each.layout.unit for each in stage.story.rooms.values() if each.layout), 1)
        return Figure(who, position, facing, Depth(0, 1 / unit, 1, 1 / unit), unit)
    return Figure(who, position, facing, stage.layout.depth, stage.unit)
