"""Performing scenery: its acts become clips that stand where the map expects them."""

import json

import pytest
from PIL import Image

for module in ("resvg_py", "scipy", "oxipng"):
    pytest.importorskip(module, reason=f"painting needs {module}, from the `art` extra")

from tools.art import __main__ as painting  # noqa: E402
from tools.art.kit import (  # noqa: E402
    DENSITY,
    Act,
    Box,
    Performer,
    Room,
    Trouper,
    ellipse,
    painted,
    tweened,
)

ROOM = Room("yard", ())
BOX = Box(80, 60, 40, 50)
BALLS = [ellipse(0, -8, 8, 8, "#d04040"), ellipse(0, -26, 6, 6, "#d04040")]


@pytest.fixture
def saved(tmp_path):
    def save(performer):
        performer.save(ROOM, tmp_path)
        return json.loads((tmp_path / f"sprites/{performer.name}.json").read_bytes())

    return save


def feet(sheet):
    """In the room, for a performer that keeps inside `BOX`."""
    bounds = sheet["meta"]["slices"][0]["keys"][0]["bounds"]
    return BOX.x + bounds["x"] / DENSITY, BOX.y + bounds["y"] / DENSITY


def test_each_digit_of_an_order_is_a_frame(saved):
    sheet = saved(Performer("ball", (100, 100), [Act("bounce", BALLS, "00 1 0", 10)], BOX))
    first, second, third, fourth = sheet["frames"]
    assert first["frame"] == second["frame"] == fourth["frame"] != third["frame"]
    assert first["duration"] == 100
    assert feet(sheet) == (100, 100)


def test_a_fitted_box_leaves_room_round_every_drawing(saved):
    sheet = saved(Performer("ball", (101, 100), [Act("bounce", BALLS)], scale=3))
    for frame in sheet["frames"]:
        kept, whole = frame["spriteSourceSize"], frame["sourceSize"]
        assert 0 < kept["x"] < whole["w"] - kept["w"]
        assert 0 < kept["y"] < whole["h"] - kept["h"]


def test_a_box_cannot_be_fitted_round_a_painter(saved):
    with pytest.raises(ValueError, match="needs a box"):
        saved(Performer("ball", (100, 100), [Act("bounce", [lambda canvas: None])]))


def test_a_still_is_saved_as_the_rooms_cutout(saved, tmp_path):
    still = Box(88, 80, 24, 24)
    sheet = saved(Performer("ball", (100, 100), [Act("bounce", BALLS)], BOX, still=still))
    with Image.open(tmp_path / "rooms/yard/ball.png") as cutout:
        assert cutout.size == (36, 36)
    assert feet(sheet) == still.foot


def test_a_troupers_performer_stands_where_its_cutout_does(saved):
    ball = Trouper("ball", Box(88, 80, 24, 24), lambda: BALLS[0], (100, 100))
    assert feet(saved(ball.performer([Act("bounce", BALLS)], BOX))) == ball.cutout.box.foot


def test_painters_are_given_their_own_moments():
    seen = []

    def note(canvas, moment):
        seen.append(moment)

    for paint in [*painted(note, "ab"), *tweened(note, 3)]:
        paint(None)
    assert seen == ["a", "b", 0, 0.5, 1]


def test_a_second_performer_of_the_same_name_is_refused(saved):
    ball = Performer("ball", (100, 100), [Act("bounce", BALLS)], BOX)
    saved(ball)
    with pytest.raises(ValueError, match="two sprites are called ball"):
        saved(ball._replace(at=(104, 100)))


def test_no_two_of_the_games_antics_share_a_name(tmp_path, monkeypatch):
    """Each build paints into a folder of its own, where it cannot see the others' names."""
    monkeypatch.setattr(Room, "picture", lambda *_: Image.new("RGBA", (1, 1)))
    monkeypatch.setattr(Performer, "_fitted_box", lambda _: BOX)
    for build in painting._builds_in(painting.GROUPS["antics"]).values():
        build(tmp_path)
