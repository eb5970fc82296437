"""Faults in how a room is drawn. Play gets round each of them, so they are warnings."""

import difflib
import math
from collections.abc import Iterator

import shapely

from pointclick.stage.camera import Camera, camera_for
from pointclick.stage.floor import Floor
from pointclick.stage.placement import arrival
from pointclick.story.conditions import ALWAYS
from pointclick.story.layout import (
    CLEAR_OF_INTERFACE,
    SCREEN,
    Layout,
    Shape,
    bounds,
    centre,
    corners,
)
from pointclick.story.problems import Problem, warning
from pointclick.story.world import Room

_NEAR_ENOUGH = 16
_LEAST_IN_VIEW = 8


def lint_map(room: Room, is_viewed: bool = False) -> Iterator[Problem]:
    if layout := room.layout:
        yield from _things_with_no_shape(room, layout)
        yield from _buried_things(room, layout)
        yield from _crossed_floors(layout)
        yield from _stands_out_of_reach(room, layout)
        yield from [*_map_larger_than_picture(layout)] or _shapes_out_of_sight(layout, is_viewed)


def _things_with_no_shape(room: Room, layout: Layout) -> Iterator[Problem]:
    drawn = {shape.id for shape in layout.shapes if shape.kind != "item"}
    only_drawn = {id: thing for id, thing in room.things.items() if thing.source.part}
    for id, thing in room.things.items():
        # A thing that was first met in the map has a shape, though maybe a faulty one.
        if id not in drawn and not thing.source.part and layout.file:
            mend = f"draw a {'door' if thing.door else 'hotspot'} named `{id}`"
            for near in difflib.get_close_matches(id, only_drawn, n=1, cutoff=0.75):
                mend = f"is `{near}`, at {only_drawn[near].source}, meant to be it?"
                yield warning(
                    only_drawn[near].source, f"no scene has `{near}`; did you mean `{id}`?"
                )
            yield warning(
                thing.source,
                f"`{id}` has no shape in {layout.file.name}, so it shows as a button; {mend}",
            )


def _buried_things(room: Room, layout: Layout) -> Iterator[Problem]:
    """The higher layer takes a click, then a shape with no picture, and then the later shape."""
    drawn = (each for each in layout.shapes if each.id in room.things)
    shapes = sorted(drawn, key=lambda each: (each.level, _is_bare(each)))
    areas = [shapely.make_valid(shapely.Polygon(each.outline)) for each in shapes]
    tree, covers = shapely.STRtree(areas), dict[str, list[Shape]]()
    for index, shape in enumerate(shapes):
        lasting = ALWAYS, room.things[shape.id].when
        over = [
            n
            for n in tree.query(areas[index])
            if n > index and _is_bare(shapes[n]) and room.things[shapes[n].id].when in lasting
        ]
        showing = areas[index].difference(shapely.union_all([areas[n] for n in over]))
        is_buried = over and shape.kind in ("hotspot", "door") and showing.area < 1
        covers[shape.id] = (
            [shapes[n] for n in over] if is_buried and covers.get(shape.id) != [] else []
        )
    for id, over_it in covers.items():
        if over_it:
            yield warning(
                next(each.source for each in shapes if each.id == id),
                f"no click can reach it, since `{over_it[0].id}` lies over all of it; "
                "put it on a higher layer",
            )


def _is_bare(shape: Shape) -> bool:
    return shape.kind in ("hotspot", "door") and shape.stamp is None


def _crossed_floors(layout: Layout) -> Iterator[Problem]:
    for patch in (*layout.floors, *layout.blocks):
        if not shapely.Polygon(patch.outline).is_valid:
            yield warning(
                patch.source, "this floor's outline crosses itself; it is mended, but untangle it"
            )


def _stands_out_of_reach(room: Room, layout: Layout) -> Iterator[Problem]:
    """Judged on the floor at its most open, from every way into the room."""
    stands = [(shape, shape.stand) for shape in layout.shapes if shape.stand]
    if not stands:
        return
    floor = Floor(
        layout.box,
        [patch.outline for patch in layout.floors] or None,
        [patch.outline for patch in layout.blocks if patch.when == ALWAYS],
    )
    ways_in = [None, *layout.spawns, *(each.door.to for each in room.things.values() if each.door)]
    entrances = [(at.x, at.y) for at in (arrival(room, way) for way in ways_in)]
    for shape, stand in stands:
        others = [point for point in entrances[1:] if point != stand]
        gap = min(math.dist(floor.closest_from(at, stand), stand) for at in [entrances[0], *others])
        if gap > _NEAR_ENOUGH * layout.unit:
            yield warning(
                shape.source,
                f"its stand point cannot be reached: a walk ends {gap:.0f} pixels short; "
                "move the point onto the floor, or join the floors",
            )


def _map_larger_than_picture(layout: Layout) -> Iterator[Problem]:
    """Tiled's new maps are far larger than a screen, and it is easy to leave one so."""
    stamps = [stamp for layer in layout.behind for stamp in layer.stamps]
    if len(stamps) == 1 and not any(layout.behind[0].repeat) and layout.source:
        (width, height), (_, _, across, down) = stamps[0].size, layout.box
        if height >= SCREEN[1] / 2 and across > 1.1 * width and down > 1.1 * height:
            yield warning(
                layout.source,
                f"this map is {across:.0f}×{down:.0f} pixels, but its picture is only "
                f"{width:.0f}×{height:.0f}; in Tiled, use Map > Resize Map",
            )


def _shapes_out_of_sight(layout: Layout, is_viewed: bool) -> Iterator[Problem]:
    whole, camera = shapely.Polygon(corners(layout.box)), camera_for(layout.box)
    for shape in layout.shapes:
        if not whole.intersects(shapely.envelope(shapely.MultiPoint(shape.outline))):
            yield warning(shape.source, "it lies outside the map; move it in")
        elif not is_viewed and _is_under_interface(shape, camera):
            top, bottom = CLEAR_OF_INTERFACE
            yield warning(
                shape.source,
                f"it is hidden under the interface; move it between y = {top} and {bottom} "
                "of the screen",
            )


def _is_under_interface(shape: Shape, camera: Camera) -> bool:
    camera = camera.on(centre(shape.outline))
    _, top, _, height = bounds(tuple(map(camera.to_screen, shape.outline)))
    in_view = min(top + height, CLEAR_OF_INTERFACE[1]) - max(top, CLEAR_OF_INTERFACE[0])
    return in_view < min(_LEAST_IN_VIEW, height)
