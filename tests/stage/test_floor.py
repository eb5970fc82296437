import math

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from pointclick.stage.floor import Floor
from pointclick.story.layout import corners

MAP = (0, 0, 400, 400)
POINTS = st.tuples(st.integers(-50, 450), st.integers(-50, 450))
OUTLINES = st.lists(POINTS, min_size=3, max_size=7, unique=True).map(tuple)


def length(start, path):
    return sum(map(math.dist, [start, *path], path))


def test_a_path_takes_the_shorter_way_round_a_hole():
    floor = Floor(MAP, None, [corners((100, 160, 200, 200))])
    path = floor.path((70, 200), (330, 200))
    assert length((70, 200), path) == pytest.approx(50 + 200 + 50, abs=5)


def test_a_goal_off_the_floor_becomes_the_nearest_point_on_it():
    floor = Floor(MAP, [corners((0, 300, 400, 100))], [])
    assert floor.path((20, 350), (200, 0))[-1] == pytest.approx((200, 300), abs=2)


def test_a_walk_never_leaves_its_island():
    floor = Floor(MAP, [corners((0, 0, 100, 100)), corners((300, 0, 100, 100))], [])
    assert floor.path((50, 50), (350, 50))[-1] == pytest.approx((100, 50), abs=2)


@given(st.lists(OUTLINES, min_size=1, max_size=3), st.lists(OUTLINES, max_size=3), POINTS, POINTS)
def test_on_any_floor_a_path_stays_on_it_and_can_be_walked_back(patches, holes, start, goal):
    floor = Floor(MAP, [corners((150, 150, 100, 100)), *patches], holes)
    if floor.area.area < 100:
        return
    start = floor.nearest(start)
    path = floor.path(start, goal)
    assert floor.area.buffer(0.1).covers(shapely.LineString([start, *path]))
    assert floor.path(path[-1], start)[-1] == pytest.approx(start, abs=0.1)


def test_floors_with_a_hairline_between_them_are_joined():
    floor = Floor((0, 0, 1280, 720), [corners((0, 400, 600, 99)), corners((601, 420, 600, 50))], [])
    assert floor.path((50, 450), (1000, 450))[-1] == (1000, 450)


def test_a_passage_that_looks_wide_enough_in_a_small_map_can_be_walked():
    patches = [corners((0, 100, 99, 60)), corners((99, 120, 50, 2)), corners((149, 100, 99, 60))]
    assert Floor((0, 0, 320, 180), patches, []).path((9, 130), (200, 130))[-1] == (200, 130)
