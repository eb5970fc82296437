import itertools
import json
import os
import subprocess
import uuid

import pytest
from hypothesis import settings

from pointclick.cli import main
from pointclick.story.problems import GameError
from pointclick.testing import Playtest
from tests.support.games import BOATHOUSE, write_game
from tests.support.programs import free_port, need, serving
from tests.support.typist import Typist
from tests.support.visitor import mongod

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

QUICK_SEEDS = 4
LONGEST_FILES = ("test_tablet.py", "test_playthrough.py", "test_build.py", "test_endings.py")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A seeded sweep is slow past its first few. Long files go first, so no worker idles."""
    for item in items:
        seed = item.callspec.params.get("seed") if hasattr(item, "callspec") else None
        if isinstance(seed, int) and seed >= QUICK_SEEDS:
            item.add_marker(pytest.mark.slow)
    items.sort(key=lambda item: item.path.name not in LONGEST_FILES)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("POINTCLICK_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.delenv("DB_URL", raising=False)
    return tmp_path / "home"


@pytest.fixture(autouse=True, scope="session")
def shared_cache(tmp_path_factory):
    """Every worker's base folder is in the one folder of this run."""
    with pytest.MonkeyPatch.context() as patch:
        base = tmp_path_factory.getbasetemp()
        run = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
        patch.setenv("POINTCLICK_CACHE", str(run / "cache"))
        yield


@pytest.fixture
def game(tmp_path):
    """Writes an inline game, and returns its folder."""
    numbers = itertools.count()
    return lambda scenes, files=None: write_game(tmp_path / f"game{next(numbers)}", scenes, files)


@pytest.fixture
def story(game):
    """Starts an inline game with no window."""
    return lambda scenes, files=None, seed=0: Typist(game(scenes, files), seed)


@pytest.fixture
def faults(game):
    """What loading a faulty inline game says."""

    def load(scenes, files=None):
        with pytest.raises(GameError) as raised:
            Typist(game(scenes, files))
        return str(raised.value)

    return load


@pytest.fixture
def check(game, capsys):
    """What `check --json` prints for an inline game."""

    def check(scenes, files=None):
        main(["check", str(game(scenes, files)), "--json"])
        return json.loads(capsys.readouterr().out)

    return check


@pytest.fixture
def boathouse():
    return Typist(BOATHOUSE)


@pytest.fixture
def window():
    return Playtest(BOATHOUSE)


@pytest.fixture(scope="session")
def mongo_port(tmp_path_factory):
    need("mongod")
    with serving(port := free_port(), *mongod(port, tmp_path_factory.mktemp("mongo"))):
        yield port


@pytest.fixture(params=["files", "mongo"])
def store(request, monkeypatch):
    """Where `create_app` will keep games."""
    if request.param == "mongo":
        port = request.getfixturevalue("mongo_port")
        monkeypatch.setenv("DB_URL", f"mongodb://127.0.0.1:{port}/{uuid.uuid4().hex}")


@pytest.fixture
def x_screen():
    need("Xvfb", "xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield {
            **os.environ,
            "DISPLAY": f":{server.stdout.readline().strip()}",
            "SDL_VIDEODRIVER": "x11",
        }
        server.terminate()
