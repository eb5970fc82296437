import pytest

from tests.support import playhouse


@pytest.fixture
def staged(game):
    """Begins a script in the playhouse, with no window."""

    def staged(script, *objects, pace=playhouse.PACE, **more):
        folder = game(playhouse.scenes(script, **more), playhouse.files(*objects))
        return playhouse.Rehearsal(folder, pace).type("pull bell").wait(0.26)

    return staged
