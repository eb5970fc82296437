import importlib
import pkgutil
from collections import defaultdict

import pytest
from PIL import Image

import tools.art.rooms
from pointclick.loading.game import load_game
from tests.support.games import FOREST
from tools.art.delivery import deliver
from tools.art.kit import Box, Cutout, Room, rectangle

# These, and any that is painted about the origin, are pieces to put anywhere.
LOOSE = {
    "gearbox": "wheel_cog stone_cog clockwise anticlockwise",
    "lesson": "tail_0",
    "mill": "leaves_0",
    "mirrors": "rusty sun heart moon crown fish beam dart",
    "reeds": "halo snores_0",
    "sluices": "rain_0",
}


def tiny_room(colour):
    def paint_wall(canvas):
        canvas.paint(rectangle(0, 0, 64, 48, "#3060c0"))

    def paint_crate(canvas):
        canvas.paint(rectangle(24, 14, 12, 12, colour))

    crate = Cutout("crate", Box(20, 10, 20, 20), paint_crate)
    return Room("shed", background=(paint_wall,), cutouts=(crate,), size=(64, 48))


def test_a_cut_out_is_painted_in_its_box_and_alike_each_time(tmp_path):
    for folder in ("one", "two"):
        tiny_room("#d02020").build(tmp_path / folder)
    one, two = (tmp_path / each / "rooms/shed/crate.png" for each in ("one", "two"))
    with Image.open(one) as file:
        crate = file.convert("RGBA")
    red, _, blue, alpha = crate.getpixel((15, 15))
    assert (crate.size, crate.getpixel((0, 0))[3], alpha, red > 2 * blue) == (
        (30, 30),
        0,
        255,
        True,
    )
    assert one.read_bytes() == two.read_bytes()


def test_repainting_spares_a_picture_that_an_artist_has_replaced(tmp_path):
    deliver(tiny_room("#d02020").build, tmp_path)
    before = (crate := tmp_path / "rooms/shed/crate.png").read_bytes()
    (wall := tmp_path / "rooms/shed/background.jpg").write_bytes(b"mine")
    deliver(tiny_room("#20d020").build, tmp_path)
    assert (wall.read_bytes(), crate.read_bytes() != before) == (b"mine", True)


def test_every_map_places_its_fixed_cut_outs_where_they_were_painted():
    story, placed = load_game(FOREST), defaultdict(list)
    for layout in (each.layout for each in (*story.rooms.values(), *story.templates.values())):
        for stamp in (
            e.stamp for e in (*layout.props, *layout.shapes) if e.stamp and not e.follower
        ):
            (x, y), (width, height) = stamp.centre, stamp.size
            file = stamp.frames[0].picture.file
            placed[file.parent.name, file.stem].append(
                (x - width / 2, y - height / 2, width, height)
            )
    astray, count = [], 0
    for found in pkgutil.iter_modules(tools.art.rooms.__path__):
        room = getattr(importlib.import_module(f"tools.art.rooms.{found.name}"), "ROOM", None)
        boxes = {each.name: each.box for each in getattr(room, "cutouts", ())}
        boxes |= {f"{each.name}_0": each.box for each in getattr(room, "loops", ())}
        for name, box in boxes.items():
            is_loose = name in LOOSE.get(room.name, "").split() or box[0] + box[2] / 2 == 0
            if (places := placed[room.name, name]) and not is_loose:
                count += 1
                if not any(place == pytest.approx(tuple(box), abs=0.6) for place in places):
                    astray.append((room.name, name, tuple(box), places[0]))
    assert (astray, count > 200) == ([], True)
