import pytest

from tests.support import recipes
from tests.support.typist import Typist

DESK = """
flags: [seen]
items: {pen: {room: hall}, coin: {room: drawer}}
heroes: {ada: {room: hall}, bo: {room: hall}}
rooms:
  hall:
    things:
      desk: {use: [view: drawer]}
      door: {to: yard}
  yard: {things: {gate: {to: hall}}}
  drawer:
    look: Dust.
    enter: [{if: not visited(drawer), then: First time.}]
    things:
      chute: {push: [go: yard]}
      swap: {push: [switch: bo]}
      edge: {to: hall}
"""


def test_a_view_puts_its_things_in_reach_in_place_of_the_rooms(story):
    game = story(DESK)
    assert game.type("take pen", "use desk").splitlines()[:3] == ["drawer", "Dust.", "First time."]
    assert (game.room, game.view) == ("hall", "drawer")
    assert "can't see" in game.type("open door")
    assert "can't see" in game.type("give pen to bo")
    assert "Step back first" in game.type("drop pen")
    game.type("take coin")
    assert game.inventory == ["coin", "pen"]
    assert "First time" not in game.type("go back", "use desk")


@pytest.mark.parametrize(
    ("line", "room", "hero"),
    [
        *(
            (line, "hall", "ada")
            for line in ("go back", "back", "close", "close the drawer", "leave")
        ),
        ("go to edge", "hall", "ada"),
        ("push chute", "yard", "ada"),
        ("push swap", "hall", "bo"),
        ("switch to bo", "hall", "bo"),
    ],
)
def test_what_closes_a_view(story, line, room, hero):
    game = story(DESK)
    game.type("use desk", line)
    assert (game.view, game.room, game.hero) == (None, room, hero)


def test_a_view_and_a_half_typed_code_are_saved_and_undone(story):
    game = story(recipes.KEYPAD)
    game.type("use safe", "20", "save half", "go back", "undo")
    assert game.view == "keypad"
    game.type("go back", "load half", "press 8", "nine", "push nine")
    assert game.ending == "rich"


def test_closing_a_view_starts_its_code_afresh(story):
    game = story(recipes.KEYPAD)
    assert "Bzzt" not in game.type("use safe", "20", "go back", "use safe", "89")
    assert "Bzzt" in game.type("20")
    game.type("type 2 0 8 9")
    assert game.ending == "rich"


@pytest.mark.parametrize(
    ("lang", "line", "hour"),
    [
        ("en", "set clock to 4", 4),
        ("en", "turn the clock to eleven o'clock", 11),
        ("en", "set clock to 5 and set it to 6", 6),
        ("fr", "règle clock sur quatre heures", 4),
        *(("en", f"set clock to {n}", 2) for n in ("12", "-1", "3.5", "1,000", "9" * 12, "lunch")),
    ],
)
def test_a_dial_takes_only_whole_numbers_within_its_bounds(game, lang, line, hour):
    player = Typist(game(recipes.DIAL), lang=lang)
    player.type({"en": "set clock to 2", "fr": "régler clock sur 2"}[lang], line)
    assert player.counters == {"hour": hour}


def test_a_refused_number_is_told_the_bounds(story):
    assert "from 0 to 11" in story(recipes.DIAL).type("set clock to 12")


def test_tools_and_pieces_take_everyday_words(story):
    jugs = story(recipes.JUGS)
    told = jugs.type(
        "use table", "fill the big jug at the tap", "pour the big jug into the small jug"
    )
    assert told == "Small: 3. Big: 2."
    books = story(recipes.BOOKS)
    books.type("use shelf", "swap the red book with the blue book")
    assert books.counters == {"red": 1, "green": 0, "blue": 2}


def test_a_puzzle_is_solved_only_after_three_hints_and_in_one_step(story):
    game = story(recipes.JUGS)
    game.type("hint", "hint", "hint", "use table", "hint", "fill big jug at tap", "hint")
    assert "three hints" in game.type("solve it")
    assert "solve it" in game.type("hint")
    game.type("solve it")
    assert game.ending == "cake"
    game.type("undo")
    assert game.counters == {"small": 0, "big": 5}


def test_solving_stops_at_the_edge_of_the_puzzle(story):
    game = story(
        recipes.BOOKS.replace("end: secret", "set: open").replace(
            "      shelf:", "      gap: {go: [{if: open, then: [end: secret]}]}\n      shelf:"
        )
        + "flags: [open]"
    )
    game.type("use shelf", "hint", "hint", "hint", "solve it")
    assert (game.flags, game.view, game.ending) == (["open"], "books", None)


@pytest.mark.parametrize(
    ("scene", "message"),
    [
        ("rooms: {hall: {things: {a: {push: [settle: won]}}}}", "`settle` ends a fight"),
        ("rooms: {hall: {things: {a: {changed: Hm.}}}}", "needs `sets` or `swaps`"),
        ("rooms: {hall: {things: {a: {push: [view: nook]}}}}", "unknown room `nook`"),
        ("timers: {t: {do: Hm.}}\nrooms: {hall: {}}", "needs `seconds`"),
        ("counters: {c: {highest: 2, start: 3}}\nrooms: {hall: {}}", "between 0 and 2"),
        (
            "counters: {c: 2}\nrooms: {hall: {things: {a: {swaps: c}, b: {swaps: c}}}}",
            "of their own",
        ),
    ],
)
def test_a_faulty_part_is_named(faults, scene, message):
    assert message in faults(scene)


@pytest.mark.parametrize(
    ("lang", "line", "number"),
    [
        ("en", "set clock to twenty-one", 21),
        ("fr", "mets clock sur vingt et un", 21),
        ("fr", "mets clock sur quatre-vingt-treize", 93),
    ],
)
def test_a_number_may_be_several_words(game, lang, line, number):
    player = Typist(game(recipes.DIAL.replace("hour: 11", "hour: 99")), lang=lang)
    player.type(line)
    assert player.counters == {"hour": number}


def test_a_dial_with_no_look_tells_its_number(story):
    assert "is at 3" in story(recipes.DIAL).type("set clock to 3", "look at clock")


@pytest.mark.parametrize("order", ["2 0 8 9", "2-0-8-9", '"2, 0, 8, 9"'])
def test_a_codes_keys_may_be_parted_in_any_way(story, order):
    game = story(recipes.KEYPAD.replace("2089", order))
    game.type("use safe", "2089")
    assert game.ending == "rich"


def test_a_key_that_nothing_presses_is_named(check):
    [problem, *_] = check(recipes.KEYPAD.replace("2089", "[2, star]"))["problems"]
    assert "nothing presses this code's key `star`" in problem["message"]
