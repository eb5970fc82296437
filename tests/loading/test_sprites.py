from pointclick.inspection import inspect_game
from tests.support.maps import png

SPARKS = """
heroes: {ada: {room: hall}}
rooms: {hall: {}}
sprites: {ada: {frame: [10, 10], animations: {idle: {row: 1, frames: 5%s}}}}
"""
SHEET = {"assets/sprites/ada.png": png("red", (30, 30))}


def test_frames_that_wrap_run_on_into_the_next_row(game):
    story = inspect_game(game(SPARKS % ", wrap: true", SHEET)).story
    idle = story.characters["ada"].costumes[0].value.sprite.animations["idle"]
    assert idle.cells == ((0, 1), (1, 1), (2, 1), (0, 2), (1, 2))


def test_other_frames_may_not(game):
    problems = inspect_game(game(SPARKS % "", SHEET)).problems
    assert any("runs off its sheet" in each.message for each in problems)
