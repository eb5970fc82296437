import json

import pytest

from pointclick.inspection import inspect_game
from tests.support.maps import png

GAME = "heroes: {ada: {room: hall}}\nrooms: {hall: {}}\n"
PICTURE = {"assets/sprites/ada.png": png("red", (30, 30))}
GRID = "sprites: {ada: {frame: [10, 10], animations: {idle: {row: 1, frames: 5%s}}}}"


def frame(number, **more):
    """As Aseprite writes a 20×24 frame that it has trimmed to 6×10."""
    return {
        "filename": f"ada {number}.aseprite",
        "frame": {"x": 6 * number, "y": 0, "w": 6, "h": 10},
        "rotated": False,
        "trimmed": True,
        "spriteSourceSize": {"x": 7, "y": 12, "w": 6, "h": 10},
        "sourceSize": {"w": 20, "h": 24},
        "duration": 100 * (number + 1),
    } | more


def export(frames=None, **meta):
    about = {"app": "https://www.aseprite.org/", "format": "RGBA8888", "scale": "1"} | meta
    return json.dumps({"frames": frames or [*map(frame, range(4))], "meta": about})


def tag(name="idle", **more):
    return {"name": name, "from": 0, "to": 3, "direction": "forward", "color": "#000000ff"} | more


@pytest.fixture
def read(game):
    def read(sheet=None, scenes=""):
        files = PICTURE | ({"assets/sprites/ada.json": sheet} if sheet else {})
        inspection = inspect_game(game(GAME + scenes, files))
        problems = [each.message for each in inspection.problems]
        return inspection.story and inspection.story.costumes["ada"].sprite, problems

    return read


def order(animation):
    return [cell.area[0] // 6 for cell in animation.cells]


def test_frames_that_wrap_run_on_into_the_next_row(read):
    cells = read(scenes=GRID % ", wrap: true")[0].animations["idle"].cells
    assert [cell.area[:2] for cell in cells] == [(0, 10), (10, 10), (20, 10), (0, 20), (10, 20)]


def test_other_frames_may_not(read):
    assert "runs off its sheet" in read(scenes=GRID % "")[1][0]


def test_with_no_tags_all_frames_are_idle_each_for_its_own_time(read):
    idle = read(export())[0].animations["idle"]
    assert [idle.frames_in(at) for at in (0.05, 0.25, 0.55, 0.95, 1.05)] == [0, 1, 2, 3, 4]


def test_the_hash_form_with_a_byte_order_mark_is_the_same(read):
    hashed = export({f"ada {n}": frame(n) for n in range(4)}).replace(",", ",\r\n")
    assert read(f"\ufeff{hashed}".encode())[0].animations == read(export())[0].animations


@pytest.mark.parametrize(
    ("more", "frames", "loops"),
    [
        ({"from": 1, "to": 2}, [1, 2], True),
        ({"direction": "reverse"}, [3, 2, 1, 0], True),
        ({"direction": "pingpong"}, [0, 1, 2, 3, 2, 1], True),
        ({"direction": "pingpong_reverse"}, [3, 2, 1, 0, 1, 2], True),
        ({"to": 1, "repeat": "2"}, [0, 1, 0, 1], False),
        ({"to": 2, "direction": "pingpong", "repeat": "2"}, [0, 1, 2, 1, 0], False),
    ],
)
def test_a_tag_plays_in_its_direction(read, more, frames, loops):
    walk = read(export(frameTags=[tag("Walk Right", **more)]))[0].animations["walk_right"]
    assert (order(walk), walk.loops) == (frames, loops)


def test_feet_are_measured_in_the_untrimmed_frame(read):
    assert read(export())[0].animations["idle"].cells[0].feet == (3, 12)
    written = read(export(), "sprites: {ada: {feet: [9, 22], speed: 50}}")[0]
    assert (written.animations["idle"].cells[0].feet, written.speed) == ((2, 10), 50)


def test_inner_padding_moves_nothing(read):
    padded = frame(0, frame={"x": 0, "y": 0, "w": 10, "h": 14})
    assert read(export([padded]))[0].animations["idle"].cells[0].feet == (5, 14)


def test_a_slice_holds_from_its_key_until_the_next(read):
    box = {"x": 8, "y": 14, "w": 2, "h": 2}
    keys = [{"frame": 1, "bounds": box}, {"frame": 3, "bounds": box, "pivot": {"x": 0, "y": 0}}]
    cells = read(export(slices=[{"name": "Hand", "keys": keys}]))[0].animations["idle"].cells
    assert [cell.hand for cell in cells] == [None, (2, 3), (2, 3), (1, 2)]


def test_a_scale_is_how_many_pixels_it_has_to_a_maps(read):
    sprite = read(export(scale="1.5"))[0]
    assert (sprite.density, sprite.height) == (1.5, 16)


def test_an_entry_with_a_frame_ignores_the_json(read):
    sprite, problems = read("not even JSON", GRID % ", wrap: true")
    assert (len(sprite.animations["idle"].cells), problems) == (5, [])


def test_an_entry_may_adjust_only_a_tag_that_is_there(read):
    entry = "sprites: {ada: {animations: {%s: {loop: false}}}}"
    assert not read(export(), entry % "idle")[0].animations["idle"].loops
    assert "did you mean `idle`" in read(export(), entry % "idel")[1][0]


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("{", "not a sheet as Aseprite exports it"),
        ('{"x": ' + "[" * 100_000, "not a sheet as Aseprite exports it"),
        ('{"frames": []}', "no frames"),
        (export([frame(5)]), "runs off the picture"),
        (export([frame(0, rotated=True)]), "rotated"),
        (export(frameTags=[tag(to=4)]), "Ignore Empty"),
        (export(frameTags=[tag(), tag("Idle")]), "two tags"),
        (export(frameTags=[tag(repeat="999999")]), "limit"),
        (export([frame(0, filename=f"ada ({n}) 0") for n in ("hat", "body")]), "Split Layers"),
    ],
    ids=lambda each: each[:24],
)
def test_a_sheet_that_cannot_be_used_is_named_and_the_picture_stands_still(read, sheet, cause):
    sprite, [problem] = read(sheet)
    assert (cause in problem, sprite.animations["idle"].cells[0].area) == (True, (0, 0, 30, 30))
