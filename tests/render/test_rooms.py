"""Maps as the running game draws them."""

import io

import pygame
import pytest

from pointclick.cli import main
from pointclick.testing import Playtest
from tests.support.maps import backdrop, box, png, props, tmx
from tests.support.window import colour_at, colours_in, count, whole

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
PAINTS = {f"maps/{name}.png": png(name, (200, 400)) for name in ("red", "green", "blue")}
TILES = """<tileset firstgid="1" name="paints" tilewidth="200" tileheight="400" columns="0">
  <tile id="0"><image source="red.png"/></tile>
  <tile id="1"><image source="blue.png"/></tile>
  <tile id="2"><image source="red.png"/>
    <animation><frame tileid="0" duration="5000"/><frame tileid="1" duration="5000"/></animation>
  </tile></tileset>"""


def prop(gid, name="", **properties):
    place = f'gid="{gid}" x="500" y="550"'
    return f'<object name="{name}" type="prop" {place}>{props(**properties)}</object>'


@pytest.fixture
def room(game):
    def start(*objects, scenes="", head=TILES, **size):
        return Playtest(game(scenes, {"maps/hall.tmx": tmx(*objects, head=head, **size), **PAINTS}))

    return start


def test_the_hero_walks_behind_a_prop_and_in_front_of_it(room):
    window = room(prop(1))
    window.click(600, 540)
    assert colour_at(window, 600, 500) == RED
    window.click(600, 560)
    assert colour_at(window, 600, 500) != RED


@pytest.mark.parametrize("order", [1, -1])
def test_equal_baselines_break_by_id(room, order):
    assert colour_at(room(*[prop(1, "a"), prop(2, "b")][::order]), 520, 300) == BLUE


def test_a_prop_follows_the_state_through_undo(room):
    window = room(
        prop(1), prop(2, when="lit"), scenes="flags: [lit]\nrooms: {hall: {look: [set: lit]}}"
    )
    window.type("look")
    assert colour_at(window, 520, 300) == BLUE
    window.type("undo")
    assert colour_at(window, 520, 300) == RED


def test_a_tile_animates(room):
    window = room(prop(3))
    assert colour_at(window, 520, 300) == RED
    window.advance(5)
    assert colour_at(window, 520, 300) == BLUE


def test_an_animation_stops_on_a_frame_with_no_duration(room):
    window = room(prop(3), head=TILES.replace('"1" duration="5000"', '"1" duration="0"'))
    assert colour_at(window, 520, 300) == RED
    window.advance(7)
    assert colour_at(window, 520, 300) == BLUE


@pytest.mark.parametrize("layer", ["block", "walk", "hotspot"])
def test_a_note_takes_no_class_from_its_layer(room, layer):
    note = '<object x="800" y="500" width="200" height="99"><text>To do</text></object>'
    window = room(head=f'<objectgroup name="{layer}">{note}</objectgroup>')
    for spot in (900, 550), (100, 550):
        window.click(*spot)
        assert window.position == spot


def test_a_far_layer_scrolls_at_its_parallax(room):
    far = backdrop("green.png", offsetx=400, offsety=200, parallaxx=0.5)
    window = room(box("spawn", "start", 100, 600, 1, 1), head=far, width=160)
    edge = next(x for x in range(1280) if colour_at(window, x, 300) == GREEN)
    window.click(1040, 620)
    assert next(x for x in range(1280) if colour_at(window, x, 300) == GREEN) == edge - 200


@pytest.mark.parametrize(("width", "height"), [(20, 12), (50, 40), (240, 135)])
def test_a_map_of_another_size_fills_the_screens_height(room, width, height):
    window = room(width=width, height=height)
    window.click(640, 540)
    assert window.position == pytest.approx((width * 8, height * 12), abs=2)


def test_a_map_alone_is_a_room(game):
    hall = tmx(box("door", "hatch", 900, 300, 100, 200, to="cellar"))
    cellar = tmx(
        box("hotspot", "barrel", 300, 300, 99, 99, look="Pickles."), head=props(name="Below")
    )
    window = Playtest(game("", {"maps/hall.tmx": hall, "maps/cellar.tmx": cellar}))
    window.click_on("hatch")
    assert window.text[0] == "Below"
    window.click_on("barrel")
    assert (window.room, window.text) == ("cellar", ["Pickles."])


def test_a_plain_png_is_a_sprite_and_an_empty_animation_falls_back(game):
    scenes = "rooms: {hall: }\nsprites: {ada: {animations: {walk: {frames: []}}}}"
    window = Playtest(game(scenes, {"assets/sprites/ada.png": png("blue")}))
    window.click(300, 500)
    assert colour_at(window, 300, 480) == BLUE


@pytest.mark.parametrize("options", [[], ["--bare"]])
def test_a_shot_of_a_damaged_picture_fails_and_names_it(game, tmp_path, capsys, options):
    files = {
        "maps/hall.tmx": tmx(head=backdrop("../assets/a.png")),
        "assets/a.png": png("red")[:60],
    }
    hall = game("rooms: {hall: {}}", files) / "maps/hall.tmx"
    assert main(["shot", str(hall), "-o", str(tmp_path / "out.png"), *options]) == 1
    assert "hall.tmx:1: cannot read the picture" in capsys.readouterr().err


def test_a_scaled_cut_out_has_no_dark_fringe(game):
    picture, file = pygame.Surface((30, 30), pygame.SRCALPHA), io.BytesIO()
    pygame.draw.circle(picture, "white", (15, 15), 10)
    pygame.image.save(picture, file, "png")
    head = TILES.replace("red.png", "disc.png") + backdrop("white.png")
    disc = '<object type="prop" gid="1" x="100" y="300" width="47" height="47" rotation="%d"/>'
    files = {"maps/disc.png": file.getvalue(), "maps/white.png": png("white", (1280, 720))}
    hall = tmx(disc % 0, disc % 30, head=head)
    window = Playtest(game("", {"maps/hall.tmx": hall, **PAINTS, **files}))
    assert min(map(min, colours_in(whole(window), (60, 220, 140, 140)))) > 250


@pytest.mark.parametrize("size", [(1280, 720), (1366, 768)])
def test_moving_tiles_leave_no_seams_and_keep_their_order(game, size):
    """Water, with a tall tree in its last row, and sand beneath. The zoom is not whole."""
    tiles = """<tileset firstgid="1" tilewidth="16" tileheight="48" columns="0">
      <tile id="0"><image source="sand.png"/></tile><tile id="1"><image source="tree.png"/></tile>
      <tile id="2"><image source="water.png"/></tile><tile id="3"><image source="water.png"/>
      <animation><frame tileid="2" duration="90"/><frame tileid="3" duration="90"/></animation>
      </tile></tileset>"""
    water = [3 + (n % 7 > 0) for n in range(56 * 31)]
    water[56 * 12 + 10] = 2
    layers = "".join(
        f'<layer width="56" height="31"><data encoding="csv">{str(each)[1:-1]}</data></layer>'
        for each in ([1] * len(water), water)
    )
    files = {
        "maps/sand.png": png(RED, (16, 16)),
        "maps/water.png": png(BLUE, (16, 16)),
        "maps/tree.png": png(GREEN, (16, 48)),
    }
    hall = tmx(head=tiles + layers, width=56, height=31)
    window = Playtest(game("", {"maps/hall.tmx": hall, **files}), size=size)
    part = whole(window).subsurface(100, 150, 400, 200)
    assert colours_in(part) == {BLUE, GREEN}
    assert count(part, GREEN) == pytest.approx(16 * 48 * (size[1] / 496) ** 2, rel=0.06)
