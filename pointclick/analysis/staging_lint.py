"""Staging that will not be seen, because a pose, mood, mark or actor is not there. Play goes on."""

from collections.abc import Iterator

from pointclick.analysis.whereabouts import Placed, placed_steps
from pointclick.loading.names import did_you_mean
from pointclick.stage.poses import poses_of
from pointclick.story import staging as g
from pointclick.story.ids import fold
from pointclick.story.layout import Layout
from pointclick.story.media import Costume
from pointclick.story.problems import Problem, warning
from pointclick.story.steps import ACTIVE_HERO
from pointclick.story.world import Room, Story


def lint_staging(story: Story) -> Iterator[Problem]:
    """Each step is judged in all the rooms where it may run, and one of them is enough."""
    every_room = story.templates | story.rooms
    for step, ids, pictures in placed_steps(story):
        rooms, subject = [every_room[id] for id in sorted(ids)], g.subject_of(step)
        subjects = [*story.heroes] if subject == ACTIVE_HERO else [*filter(None, [subject])]
        if named_in := [each for each in pictures if any(map(each.names, subjects))]:
            absence = _absence_from_pictures(step, named_in)
        else:
            absence = _absence(step, rooms, story) if rooms else None
        if fault := absence or _lack(step, rooms, story):
            yield warning(step.source, fault)


def _absence_from_pictures(step: Placed, pictures: list[Layout]) -> str | None:
    """What is in a picture can only go to somewhere else in it."""
    place, file = getattr(step, "mark", None), pictures[0].file
    if place is None or file is None or any(each.names(place) for each in pictures):
        return None
    return f"`{place}` is not in {file.name}, so this does nothing; add a point of that name to it"


def _absence(step: Placed, rooms: list[Room], story: Story) -> str | None:
    where = f"`{rooms[0].id}`" if len(rooms) == 1 else "any room where this runs"
    if isinstance(step, g.Acting) and not isinstance(step, g.Mood):
        needs_a_figure = isinstance(step, g.Walk | g.Leap | g.Face | g.Hold)
        if not any(_has(room, step.actor, story, needs_a_figure) for room in rooms):
            mend = "draw it there as an `npc`" if needs_a_figure else "draw it there"
            return f"`{step.actor}` is not in the picture of {where}, so this does nothing; {mend}"
    place = step.target if isinstance(step, g.Aim) else getattr(step, "mark", None)
    only_marks = isinstance(step, g.Walk | g.Leap)
    for room in rooms:
        is_marked = room.layout is not None and place in room.layout.marks
        if place is None or is_marked or (not only_marks and _has(room, place, story, False)):
            return None
    return f"`{place}` is not in {where}, so this does nothing; add a point of that name to the map"


def _has(room: Room, id: str, story: Story, needs_a_figure: bool) -> bool:
    """Heroes, monsters and items may turn up anywhere."""
    if id == ACTIVE_HERO or id in story.heroes or id in story.monsters:
        return True
    shapes = room.layout.shapes if room.layout else ()
    if needs_a_figure:
        return any(shape.id == id and shape.kind == "npc" for shape in shapes)
    return id in story.items or (room.layout is not None and room.layout.names(id))


def _lack(step: Placed, rooms: list[Room], story: Story) -> str | None:
    if not isinstance(step, g.Animate | g.Pose | g.Mood):
        return None
    costumes = _costumes(step.actor, rooms, story)
    known = {pose for each in costumes if each.sprite for pose in poses_of(each.sprite)}
    who = "no hero has a" if step.actor == ACTIVE_HERO else f"`{step.actor}` has no"
    if isinstance(step, g.Mood):
        known |= {mood for each in costumes for mood in each.moods}
        mend = did_you_mean(step.mood, known) or "; paint a portrait or an animation of that name"
        return f"{who} mood `{step.mood}`{mend}" if step.mood and step.mood not in known else None
    mend = did_you_mean(step.pose, known) or "; add it to the sprite's `animations`"
    return f"{who} pose `{step.pose}`{mend}" if step.pose and step.pose not in known else None


def _costumes(id: str, rooms: list[Room], story: Story) -> list[Costume]:
    ids = list(story.heroes) if id == ACTIVE_HERO else [id]
    characters = [story.characters[each] for each in ids if each in story.characters]
    speakers = (*rooms, *story.rooms.values())
    characters += (room.things[id].character for room in speakers if id in room.things)
    worn = [variant.value for each in characters for variant in each.costumes]
    return [*worn, story.costumes.get(fold(id), Costume())]
