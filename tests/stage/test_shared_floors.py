import subprocess
import sys

WALKERS = """
import threading
from concurrent.futures import ThreadPoolExecutor
from pointclick.stage.floor import Floor
from pointclick.story.layout import corners

holes = tuple(corners((100 + 150 * i, 100 + 170 * j, 80, 80)) for i in range(4) for j in range(3))
with ThreadPoolExecutor(4) as pool:
    for _ in range(30):
        floor, start = Floor((0, 0, 1280, 720), None, holes), threading.Barrier(4)

        def walk(x):
            start.wait()
            return floor.path((x, 10), (700 - x, 700))[-1]

        assert [*pool.map(walk, (140, 290, 440, 590))] == [(x, 700) for x in (560, 410, 260, 110)]
"""


def test_threads_find_paths_on_one_floor_at_once():
    """In a process of its own, since the fault was a crash."""
    assert subprocess.run([sys.executable, "-c", WALKERS]).returncode == 0
