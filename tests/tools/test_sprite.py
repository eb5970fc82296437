"""The sheet writer: what it packs can be unpacked, and plays as its clips say."""

import json
from itertools import combinations

import pytest
from PIL import Image

for module in ("resvg_py", "scipy", "oxipng"):
    pytest.importorskip(module, reason=f"painting needs {module}, from the `art` extra")

from tools.art.kit import Cell, Clip, save_sprite  # noqa: E402
from tools.art.kit.packing import pack  # noqa: E402

CELL = Cell(20, 40, feet=(10, 36))


def block(colour, x=3, y=5, width=8, height=20):
    picture = Image.new("RGBA", (30, 60))
    picture.paste(colour, (x, y, x + width, y + height))
    return picture


@pytest.fixture
def saved(tmp_path):
    def save(*clips):
        save_sprite(tmp_path, "ada", CELL, clips)
        with Image.open(tmp_path / "sprites/ada.png") as sheet:
            return sheet.copy(), json.loads((tmp_path / "sprites/ada.json").read_bytes())

    return save


def unpacked(sheet, frame):
    x, y, width, height = (frame["frame"][key] for key in "xywh")
    picture = Image.new("RGBA", (frame["sourceSize"]["w"], frame["sourceSize"]["h"]))
    corner = frame["spriteSourceSize"]["x"], frame["spriteSourceSize"]["y"]
    picture.paste(sheet.convert("RGBA").crop((x, y, x + width, y + height)), corner)
    return picture


def points(data, part, tag):
    """The slice's point on each frame of the tag."""
    (keys,) = (each["keys"] for each in data["meta"]["slices"] if each["name"] == part)
    (span,) = (each for each in data["meta"]["frameTags"] if each["name"] == tag)
    found, point = {}, None
    for frame in range(span["to"] + 1):
        for key in keys:
            if key["frame"] == frame:
                point = tuple(key["bounds"][axis] + key["pivot"][axis] for axis in "xy")
        found[frame] = point
    return [found[frame] for frame in range(span["from"], span["to"] + 1)]


def test_frames_unpack_to_their_drawings_in_playing_order(saved):
    drawings = [block("red"), block("blue", 0, 0, 30, 60), Image.new("RGBA", (30, 60))]
    order = (1, 0, 2, 0)
    sheet, data = saved(Clip("idle", drawings, order=order))
    assert [unpacked(sheet, frame).tobytes() for frame in data["frames"]] == [
        drawings[index].tobytes() for index in order
    ]
    assert [frame["trimmed"] for frame in data["frames"]] == [False, True, True, True]
    assert data["meta"]["size"] == {"w": sheet.width, "h": sheet.height}


def test_like_drawings_are_stored_once_trimmed_and_indexed(saved):
    sheet, _ = saved(Clip("idle", [block("red")]), Clip("walk", [block("red", x=9)]))
    assert (sheet.mode, sheet.size) == ("P", (8, 20))


def test_tags_keep_their_length_and_say_which_hold(saved):
    _, data = saved(Clip("idle", [block("red")]), Clip("wind", [block("red")] * 26, 13, holds=True))
    assert data["meta"]["frameTags"] == [
        {"name": "idle", "from": 0, "to": 0, "direction": "forward"},
        {"name": "wind", "from": 1, "to": 26, "direction": "forward", "repeat": "1"},
    ]
    assert sum(frame["duration"] for frame in data["frames"][1:]) == 2000


def test_slices_give_feet_and_hands_in_pixels(saved):
    two = [block("red"), block("blue")]
    _, data = saved(
        Clip("reach", two, order=(1, 1, 0), hands=[(2, -10), (6, -20)]),
        Clip("sit", two, feet=(0, -8)),
    )
    assert points(data, "feet", "reach") == [(15, 54)] * 3
    assert points(data, "feet", "sit") == [(15, 42)] * 2
    assert points(data, "hand", "reach") == [(24, 24), (24, 24), (18, 39)]
    assert points(data, "hand", "sit") == [None, None]


def test_a_cell_grows_to_put_its_feet_on_a_whole_pixel():
    assert Cell(21, 40, feet=(9, 35)).box == (-10, -36, 22, 42)


def test_packed_frames_never_touch():
    sizes = [(90 + 37 * n % 200, 150 + 53 * n % 120) for n in range(60)]
    (width, height), corners = pack(sizes)
    boxes = [(x, y, x + w, y + h) for (x, y), (w, h) in zip(corners, sizes, strict=True)]
    assert all(x >= 0 and y >= 0 and right <= width and low <= height for x, y, right, low in boxes)
    for a, b in combinations(boxes, 2):
        assert a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1]
