import pytest

from pointclick.engine.areas import with_areas
from pointclick.loading.game import load_game
from pointclick.story.plans import STEPS
from tests.support.games import FOREST
from tests.support.maps import box, tmx
from tests.support.scenes import CRYPT


def explore(story, area, unlocked):
    """The rooms that doors lead to from the entrance, with the lock shut or open."""
    found = [area]
    for room in found:
        things = story.rooms[room].things
        ways = [
            way for way in STEPS if way in things and (unlocked or f"{way}_locked" not in things)
        ]
        found += {things[way].door.to for way in ways} - set(found)
    return set(found)


def assert_sound(story, area):
    plan, items = story.plans[area.id], story.items
    assert len(plan.cells) == area.size[0] * area.size[1]
    for id, cell in plan.cells.items():
        for way, beyond in cell.exits.items():
            other = plan.cells[beyond]
            assert (other.column - cell.column, other.row - cell.row) == STEPS[way]
            assert other.exits[way.opposite] == id
    before_the_lock = explore(story, area.id, unlocked=False)
    assert before_the_lock == plan.cells.keys() - {plan.goal}
    assert explore(story, area.id, unlocked=True) == plan.cells.keys()
    assert items[area.prize].room == plan.goal
    assert {items[id].room for id in area.items if id != area.prize} <= before_the_lock


def test_every_room_and_the_prize_of_the_old_cellars_can_be_reached():
    written, shapes = load_game(FOREST), set()
    for seed in range(1000):
        story = with_areas(written, seed)
        assert_sound(story, story.areas["cellars"])
        cells = story.plans["cellars"].cells.values()
        assert {cell.template for cell in cells} == story.templates.keys()
        assert len(cells) == len(story.templates)
        shapes.add(frozenset((cell.column, cell.row, cell.template) for cell in cells))
    assert len(shapes) > 100


@pytest.mark.parametrize("size", [(10, 10), (1, 2), (7, 1), (2, 2)])
def test_areas_of_other_sizes(game, size):
    written = load_game(game(CRYPT % size))
    for seed in range(50):
        assert_sound(with_areas(written, seed), written.areas["crypt"])


def test_an_area_is_played_through(story):
    game = story(CRYPT % (1, 3))
    game.type("down", "north", "search", "north")
    assert (game.room, game.inventory) == ("crypt/1,2", ["coin"])
    game.type("take key", "use key on lock", "north", "take crown", "s", "s", "up")
    assert (game.room, game.inventory) == ("hall", ["coin", "crown"])


def test_each_room_remembers_its_own_flags_through_a_save(story):
    story(CRYPT % (1, 4), seed=1).type("down", "n", "use candle", "n", "save")
    later = story(CRYPT % (1, 4), seed=2)
    assert later.type("load", "look at candle") == "Unlit."
    assert later.type("s", "look at candle") == "Lit."


def test_a_save_keeps_its_plan_when_the_area_is_rewritten(story):
    game = story(CRYPT % (3, 3), seed=1)
    game.type("down", "save")
    update = story((CRYPT % (5, 2)).replace("nook", "cranny"), seed=2)
    update.type("load")
    assert update.session.state.plans == game.session.state.plans


def test_the_map_shows_only_what_has_been_seen(story):
    game = story(CRYPT % (1, 4))
    assert game.type("down", "n", "map") == " ?\n |\n[@]\n |\n[ ]"


def test_only_real_exits_are_drawn(story):
    doors = [box("door", way, 100 * n, 300, 80, 80) for n, way in enumerate(STEPS)]
    rooms = story(CRYPT % (1, 3), {"maps/nook.tmx": tmx(*doors)}).session.story.rooms
    assert {each.id for each in rooms["crypt/1,2"].layout.shapes} == {
        "north",
        "south",
        "north_locked",
    }


def test_a_monster_waits_in_its_room_until_it_is_dealt_with(story):
    game = story(
        (CRYPT % (1, 3)).replace("prize:", "danger: 1, prize:") + "    monsters: {rat: {}}"
    )
    game.type("gentle on", "down", "n", "run", "s", "n")
    assert game.monster == "rat"
    game.type("talk", "s", "n")
    assert game.monster is None
