"""Where feet may go, and the shortest way across it."""

import heapq
import math
from collections.abc import Iterable
from functools import lru_cache

import shapely
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from pointclick.story.layout import Box, Outline, bounds, corners, encloses, zoom_for
from pointclick.story.media import Point

# In pixels of the screen. Feet stay this far in, so that rounding cannot put them over an edge.
_MARGIN = 1.5
_UNSEEN_GAP = 3
_TOLERANCE = 0.01
_ANSWERS_KEPT = 64


class Floor:
    """With `patches` of None, all of the map is floor."""

    def __init__(
        self, box: Box, patches: Iterable[Outline] | None, holes: Iterable[Outline]
    ) -> None:
        whole = shapely.Polygon(corners(box))
        unit = 1 / zoom_for(box)
        ground = (
            whole if patches is None else whole.intersection(_joined(patches, _UNSEEN_GAP * unit))
        )
        self.area: BaseGeometry = ground.difference(_merged(holes))
        inset = self.area.buffer(-_MARGIN * unit, join_style="mitre")
        parts = shapely.get_parts(self.area.buffer(0) if inset.is_empty else inset)
        self._islands = [_Island(part) for part in parts if not part.is_empty]

    def nearest(self, point: Point) -> Point:
        island = self._island_near(point)
        return island.nearest(point) if island else point

    def distance(self, point: Point) -> float:
        return math.dist(point, self.nearest(point))

    def closest_from(self, start: Point, goal: Point) -> Point:
        """Where a walk toward `goal` would end."""
        island = self._island_near(start)
        return island.nearest(goal) if island else start

    def path(self, start: Point, goal: Point) -> list[Point]:
        """The turns and end of the shortest walk to the reachable point that is nearest `goal`."""
        island = self._island_near(start)
        return [*island.path(island.nearest(start), island.nearest(goal))] if island else [start]

    def path_around(
        self, start: Point, goal: Point, obstacles: Iterable[Outline]
    ) -> list[Point] | None:
        """As `path`, but round any obstacles that are not at its ends. None if that is not easy."""
        path, island = self.path(start, goal), self._island_near(start)
        apart = [e for e in obstacles if not (encloses(e, start) or encloses(e, path[-1]))]
        if island is None or not any(_are_near(each, (start, *path)) for each in apart):
            return path
        line, holes = shapely.LineString([start, *path]), [*map(shapely.polygons, apart)]
        if not (crossed := [each for each in holes if each.intersects(line)]):
            return path
        start, longest = island.nearest(start), line.length + sum(each.length for each in crossed)
        for part in shapely.get_parts(island.shape.difference(shapely.union_all(holes))):
            if all(part.dwithin(shapely.Point(end), _TOLERANCE) for end in (start, path[-1])):
                detour = _Island(part).path(start, path[-1])
                if (
                    detour[-1] == path[-1]
                    and shapely.LineString([start, *detour]).length <= longest
                ):
                    return detour
        return None

    def _island_near(self, point: Point) -> "_Island | None":
        if len(self._islands) == 1:
            return self._islands[0]
        spot = shapely.Point(point)
        return min(self._islands, key=lambda island: island.shape.distance(spot), default=None)


class _Island:
    """A connected piece of floor. A shortest path bends only at corners that jut into it."""

    def __init__(self, shape: shapely.Polygon) -> None:
        self.shape = shapely.orient_polygons(shape)
        self._lenient = shape.buffer(_TOLERANCE, join_style="mitre").wkb
        rings = [self.shape.exterior, *self.shape.interiors]
        self._corners = [corner for ring in rings for corner in _jutting(ring)]
        self._views: dict[Point, list[Point]] = {}
        # Working out where a party goes asks the same things several times.
        self.nearest = lru_cache(_ANSWERS_KEPT)(self._nearest)
        self.path = lru_cache(_ANSWERS_KEPT)(self._path)

    def _nearest(self, point: Point) -> Point:
        x, y = shapely.shortest_line(self.shape, shapely.Point(point)).coords[0]
        return x, y

    def _path(self, start: Point, goal: Point) -> list[Point]:
        if start == goal or self._visible(start, [goal]):
            return [goal]
        last_turns = set(self._visible(goal, self._corners))
        came_from: dict[Point, Point] = {}
        frontier = [(0.0, 0.0, start, start)]
        while frontier and goal not in came_from:
            _, walked, here, before = heapq.heappop(frontier)
            if here in came_from:
                continue
            came_from[here] = before
            onward = (
                self._visible(here, self._corners) if here in (start, goal) else self._view(here)
            )
            for there in [goal] if here in last_turns else onward:
                length = walked + math.dist(here, there)
                if there not in came_from:
                    heapq.heappush(frontier, (length + math.dist(there, goal), length, there, here))
        path = [goal if goal in came_from else start]
        while came_from[path[-1]] != start:
            path.append(came_from[path[-1]])
        return path[::-1]

    def _view(self, corner: Point) -> list[Point]:
        if corner not in self._views:
            self._views[corner] = self._visible(corner, self._corners)
        return self._views[corner]

    def _visible(self, origin: Point, points: list[Point]) -> list[Point]:
        others = [point for point in points if point != origin]
        if not others:
            return []
        # A copy, as a server's threads share floors and GEOS crashes if two use a prepared shape.
        shapely.prepare(lenient := shapely.from_wkb(self._lenient))
        clear = shapely.covers(lenient, shapely.linestrings([(origin, to) for to in others]))
        return [point for point, seen in zip(others, clear, strict=True) if seen]


def _are_near(one: Outline, other: Outline) -> bool:
    """Whether their boxes overlap, which is far quicker to ask than whether they do."""
    a, b = bounds(one), bounds(other)
    return all(a[i] <= b[i] + b[i + 2] and b[i] <= a[i] + a[i + 2] for i in (0, 1))


def _joined(patches: Iterable[Outline], gap: float) -> BaseGeometry:
    """Floors that look joined are joined."""
    merged = _merged(patches)
    closed = merged.buffer(gap / 2, join_style="mitre").buffer(-gap / 2, join_style="mitre")
    return merged.union(closed)


def _merged(outlines: Iterable[Outline]) -> BaseGeometry:
    """An outline that crosses itself is mended."""
    polygons = (shapely.Polygon(outline) for outline in outlines)
    return shapely.union_all(
        [shapely.make_valid(each, method="structure", keep_collapsed=False) for each in polygons]
    )


def _jutting(ring: shapely.LinearRing) -> list[Point]:
    points = [(x, y) for x, y in ring.coords[:-1]]
    triples = zip(points[-1:] + points[:-1], points, points[1:] + points[:1], strict=True)
    return [
        b for a, b, c in triples if (b[0] - a[0]) * (c[1] - b[1]) < (b[1] - a[1]) * (c[0] - b[0])
    ]


def stopping_short(path: list[Point], by: float) -> list[Point]:
    """The turns and end of a walk along the path that stops that far short."""
    line = shapely.LineString(path)
    part = substring(line, 0, line.length - by) if line.length > by else None
    return [(x, y) for x, y in part.coords[1:]] if part else []
