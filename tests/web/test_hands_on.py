from pointclick.web.app import create_app
from tests.support import recipes
from tests.support.maps import box, tmx
from tests.support.visitor import Visitor


def test_a_close_up_has_its_own_picture_and_a_way_back(game):
    keypad = tmx(box("hotspot", "two", 300, 300, 80, 80))
    visitor = Visitor(create_app(game(recipes.KEYPAD, {"maps/keypad.tmx": keypad})))
    hall = visitor.picture.data
    visitor.type("use safe")
    assert (visitor.hotspots, visitor.picture.data != hall) == (["push two"], True)
    assert 'value="go back"' in visitor.page
    visitor.type("go back")
    assert visitor.picture.data == hall


def test_a_dial_is_a_number_form(game):
    visitor = Visitor(create_app(game(recipes.DIAL)))
    assert 'value="set clock to"' in visitor.page and 'max="11"' in visitor.page
    assert "cuckoo" in visitor.type("set clock to", name="7")


def test_tools_timers_and_solving_are_buttons(game):
    jugs = Visitor(create_app(game(recipes.JUGS)))
    jugs.type("use table")
    assert 'value="use big jug on tap"' in jugs.page
    jugs.type("hint", "hint", "hint")
    assert 'value="solve it"' in jugs.page
    assert "Four cups" in jugs.type("solve it")
    door = Visitor(create_app(game(recipes.TIMED_DOOR)))
    assert 'value="wait"' not in door.page
    door.type("pull lever")
    assert 'value="wait"' in door.page


def test_a_held_item_can_be_tried_on_a_monster(game):
    visitor = Visitor(create_app(game(recipes.MONSTER)))
    visitor.type("take whistle", "go cave")
    assert 'value="give whistle to bat"' in visitor.look("?hold=whistle")
