import pytest

from pointclick.desktop.dev.tools import DevTools
from pointclick.testing import Playtest
from tests.support.maps import backdrop, box, png, tmx
from tests.support.window import colour_at

SCENES = """
flags: [lit]
heroes: {ada: {room: hall}}
items: {pin: {room: hall}, peg: {}}
rooms:
  hall: {things: {rug: {look: Red., pull: [set: lit]}}}
  attic: {}
"""


def hall(rug_x):
    return tmx(box("hotspot", "rug", rug_x, 300, 100, 100), head=backdrop("../assets/wall.png"))


@pytest.fixture
def folder(game):
    return game(SCENES, {"maps/hall.tmx": hall(200), "assets/wall.png": png("red", (1280, 720))})


@pytest.fixture
def dev(folder):
    window = Playtest(folder)
    window._app.overlay = DevTools(window._app.shell)
    window.type("take pin")
    window.click(900, 500)
    return window


def save(dev, path, content):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    dev.advance(0.3)


def test_a_saved_scene_shows_with_the_state_kept(dev, folder):
    save(dev, folder / "scenes/game.yaml", SCENES.replace("Red.", "Blue."))
    dev.type("look at rug")
    assert (dev.text, dev.inventory, dev.position) == (["Blue."], ["pin"], (900, 500))


def test_a_saved_map_shows(dev, folder):
    save(dev, folder / "maps/hall.tmx", hall(1000))
    dev.click(1050, 350)
    assert dev.flags == ["lit"]


def test_a_saved_picture_shows(dev, folder):
    save(dev, folder / "assets/wall.png", png("blue", (1280, 720)))
    assert colour_at(dev, 50, 550) == (0, 0, 255)


@pytest.mark.parametrize(
    ("file", "broken"),
    [
        ("scenes/game.yaml", "rooms: ["),
        ("maps/hall.tmx", "<map"),
        ("assets/wall.png", png("blue")[:60]),
    ],
)
def test_a_broken_file_shows_its_error_over_the_last_good_version(dev, folder, file, broken):
    good = (folder / file).read_bytes()
    save(dev, folder / file, broken)
    assert file in str(dev._app.overlay.reloader.problems)
    assert colour_at(dev, 50, 550) == (255, 0, 0) != colour_at(dev, 25, 135)
    dev.click_on("rug")
    assert dev.flags == ["lit"]
    save(dev, folder / file, good)
    assert colour_at(dev, 25, 135) == (255, 0, 0)


def test_undo_reaches_back_past_a_reload_that_removed_things(dev, folder):
    save(dev, folder / "scenes/game.yaml", SCENES.replace("pin: {room: hall}", "cup: {room: hall}"))
    dev.type("undo", "take cup")
    assert dev.inventory == ["cup"]


def test_the_panel_toggles_a_flag_gets_an_item_and_jumps_to_a_room(dev):
    panel = dev._app.overlay.panel
    dev.press("f1")
    for page, name in [("Flags", "lit"), ("Items", "peg"), ("Rooms", "attic")]:
        dev.click(*panel.tabs()[page].center)
        dev.click(*next(place for row, place in panel.rows() if name in row.text).center)
    assert (dev.flags, dev.inventory, dev.room) == (["lit"], ["peg", "pin"], "attic")
    dev.click(*panel.tabs()["Log"].center)
    assert [row.text for row, _ in panel.rows()][:2] == ["> Act take pin", "  Gained pin"]


def test_the_last_scene_can_be_played_again_as_it_has_been_edited(dev, folder):
    acted = SCENES.replace("[set: lit]", "[{if: lit, then: Again., else: Tug.}, set: lit]")
    save(dev, folder / "scenes/game.yaml", acted)
    dev.type("pull rug", "inventory")
    save(dev, folder / "scenes/game.yaml", acted.replace("Tug.", "Heave."))
    dev.press("f6")
    assert (dev.text, dev.flags) == (["Heave."], ["lit"])
