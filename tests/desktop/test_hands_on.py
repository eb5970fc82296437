import pygame
import pytest

from pointclick.testing import Playtest
from tests.support import recipes
from tests.support.maps import PAINT, SHELF, TILES, backdrop, box, png, props, tile, tmx, words

RED, BLUE = (255, 0, 0), (0, 0, 255)


def on_screen(game, x, y):
    left, top, width, height = game.camera
    return round((x - left) * 1280 / width), round((y - top) * 720 / height)


def picture(game):
    game.advance(0)
    return game._app.shell.display.compose()


def colour_at(game, x, y):
    return tuple(picture(game).get_at(on_screen(game, x, y)))[:3]


def mouse(game, kind, x, y):
    game.hover(*on_screen(game, x, y))
    game._mouse(kind, on_screen(game, x, y), button=1)


def is_text_up(game):
    return bool(game._tableau.line or game._tableau.remark)


@pytest.mark.parametrize(
    ("recipe", "clicks"),
    [
        (recipes.KEYPAD, "safe two zero eight nine"),
        (recipes.DIAL, "clock " * 7),
        (
            recipes.JUGS,
            "table big_jug tap big_jug small_jug small_jug drain big_jug small_jug "
            "big_jug tap big_jug small_jug",
        ),
        (recipes.BOOKS, "shelf red_book green_book green_book blue_book"),
        (recipes.DOCUMENT, "letter letter OUTSIDE rug"),
        (recipes.TIMED_DOOR, "lever door"),
        (recipes.MONSTER, "whistle cave whistle bat"),
    ],
    ids=list(recipes.RECIPES),
)
def test_a_recipe_is_played_by_clicks(game, recipe, clicks):
    window = Playtest(game(recipe))
    for id in clicks.split():
        window.click(40, 500) if id == "OUTSIDE" else window.click_on(id)
    assert window.ending


def test_a_close_up_opens_over_the_dimmed_room_and_nobody_moves(game):
    hall = tmx(box("hotspot", "safe", 600, 300, 80, 80), head=backdrop("wall.png"))
    files = {"maps/hall.tmx": hall, "maps/wall.png": png("red", (1280, 720))}
    window = Playtest(game(recipes.KEYPAD, files))
    window.click_on("safe")
    red, green, _ = tuple(picture(window).get_at((40, 500)))[:3]
    assert (window.view, window.room, window.figures) == ("keypad", "hall", {})
    assert 40 < red < 160 and green < 40
    stood = window._session.snapshot.placement
    window.press("escape")
    assert (window.view, window._session.snapshot.placement) == (None, stood)
    assert tuple(picture(window).get_at((40, 500)))[:3] == RED


def test_digits_press_keys_with_no_text_between(game):
    window = Playtest(game(recipes.KEYPAD))
    window.click_on("safe")
    for key in "208":
        window.press(key)
        assert not is_text_up(window)
    window.press("9")
    assert window.ending == "rich"


@pytest.mark.parametrize("remark", ["Beep.", "ada: Beep.", "wait: 2"])
def test_a_remark_never_swallows_the_next_click(game, remark):
    window = Playtest(game(recipes.KEYPAD.replace("push: [", f"push: [{remark}, ")))
    window.click_on("safe")
    window._wait = False
    for key in ("two", "zero", "eight", "nine"):
        window.click_on(key)
        window.advance(0.1)
    assert window.ending == "rich"


@pytest.mark.parametrize(
    ("kind", "size", "way", "hour"),
    [
        ("dial", (200, 200), [(700, 210), (790, 300)], 3),
        ("slider", (440, 40), [(610, 220), (800, 500)], 5),
    ],
)
def test_a_control_follows_a_drag_and_is_set_where_it_is_let_go(game, kind, size, way, hour):
    hall = tmx(box(kind, "clock", 600, 200, *size), head=props(close_up="true"))
    window = Playtest(game(recipes.DIAL, {"maps/hall.tmx": hall}))
    mouse(window, pygame.MOUSEBUTTONDOWN, *way[0])
    before = pygame.image.tobytes(picture(window), "RGB")
    window.hover(*way[1])
    assert window.counters == {"hour": 0}
    assert pygame.image.tobytes(picture(window), "RGB") != before
    mouse(window, pygame.MOUSEBUTTONUP, *way[1])
    assert window.counters == {"hour": hour}


def test_a_dial_is_turned_by_keys(game):
    window = Playtest(
        game(recipes.DIAL, {"maps/hall.tmx": tmx(box("dial", "clock", 600, 200, 99, 99))})
    )
    for key in ("tab", "down", "down", "down", "up"):
        window.press(key)
    assert window.counters == {"hour": 10}


def test_a_piece_follows_the_pointer_and_the_other_glides_to_its_place(game):
    window = Playtest(game(recipes.BOOKS, PAINT | {"maps/books.tmx": SHELF}))
    window.click_on("shelf")
    assert [colour_at(window, x, 300) for x in (400, 500, 800)] == [BLUE, BLUE, RED]
    mouse(window, pygame.MOUSEBUTTONDOWN, 800, 300)
    window.hover(*on_screen(window, 700, 450))
    assert colour_at(window, 700, 450) == RED
    mouse(window, pygame.MOUSEBUTTONUP, 500, 300)
    window.advance(0.05)
    assert BLUE in [colour_at(window, x, 300) for x in (600, 650, 700)]
    window.advance(1)
    assert [colour_at(window, x, 300) for x in (400, 500, 800)] == [BLUE, RED, BLUE]


def test_a_piece_that_is_dropped_on_nothing_goes_home(game):
    window = Playtest(game(recipes.BOOKS, PAINT | {"maps/books.tmx": SHELF}))
    window.click_on("shelf")
    mouse(window, pygame.MOUSEBUTTONDOWN, 800, 300)
    mouse(window, pygame.MOUSEBUTTONUP, 700, 500)
    window.advance(1)
    assert (colour_at(window, 800, 300), window.counters["red"]) == (RED, 2)


def test_pieces_are_swapped_by_keys(game):
    window = Playtest(game(recipes.BOOKS, PAINT | {"maps/books.tmx": SHELF}))
    window.click_on("shelf")
    for key in ("tab", "return", "tab", "return"):
        window.press(key)
    assert window.counters == {"red": 2, "green": 1, "blue": 0}


def test_a_prop_shows_the_frame_of_its_counter(game):
    hall = tmx(
        box("hotspot", "clock", 600, 200, 80, 80),
        tile("prop", "lamp", 3, 200, 200, follows="hour"),
        head=TILES,
    )
    window = Playtest(game(recipes.DIAL, PAINT | {"maps/hall.tmx": hall}))
    window.advance(0.15)
    assert colour_at(window, 200, 200) == RED
    window.type("set clock to 1")
    assert colour_at(window, 200, 200) == BLUE


def inked(window):
    return pygame.mask.from_threshold(picture(window), (0, 255, 0), (40, 40, 40))


def test_words_are_drawn_within_their_box_translated_and_printed(game):
    french = (
        'msgctxt "letter_page/written"\nmsgid "Hi {hero}"\nmsgstr "' + "Bonjour {hero} " * 9 + '"\n'
    )
    files = {"maps/letter_page.tmx": tmx(words("Hi {hero}")), "assets/languages/fr.po": french}
    for lang, greeting in (("en", "Hi Ada"), ("fr", "Bonjour Ada")):
        window = Playtest(game(recipes.DOCUMENT, files), lang=lang)
        window.click_on("letter")
        window.click_on("letter")
        letters, (x, y) = inked(window).get_bounding_rects(), on_screen(window, 440, 260)
        assert letters
        assert pygame.Rect(x, y, 334, 167).inflate(8, 8).contains(letters[0].unionall(letters))
        assert greeting in " ".join(window.text)


@pytest.mark.parametrize("kind", ["", "note"])
def test_text_with_no_class_is_only_a_note(game, kind):
    assert not inked(
        Playtest(game(recipes.DIAL, {"maps/hall.tmx": tmx(words("Hi", kind))}))
    ).count()


def test_a_timer_runs_only_in_free_play(game):
    window = Playtest(game(recipes.TIMED_DOOR))
    window.click_on("lever")
    window.advance(6)
    window.press("escape")
    window.advance(30)
    window.press("escape")
    window.advance(3)
    assert window.flags == ["door_open"]
    window.advance(1.5)
    assert (window.flags, window.text) == ([], ["The door slams."])
    window.advance(30)
    window.press("f4")
    window.advance(9)
    assert window.flags == ["door_open"]


def test_a_setting_stops_timers_and_offers_a_button(game, home):
    home.mkdir()
    (home / "settings.json").write_text('{"timers": false}')
    window = Playtest(game(recipes.TIMED_DOOR))
    window.click_on("lever")
    window.advance(20)
    assert window.flags == ["door_open"]
    window.click(*window._play.hand.round_buttons()["wait"].place.center)
    assert window.flags == []


def test_a_button_solves_a_puzzle_after_three_hints(game):
    window = Playtest(game(recipes.JUGS))
    window.click_on("table")
    for _ in range(3):
        assert "solve" not in window._play.hand.round_buttons()
        window.press("f3")
    window.click(*window._play.hand.round_buttons()["solve"].place.center)
    assert window.ending == "cake"


@pytest.mark.parametrize("how", ["drag", "keys"])
def test_the_bag_is_at_hand_in_a_fight(game, how):
    window = Playtest(game(recipes.MONSTER))
    window.type("take whistle", "go cave")
    if how == "drag":
        window.drag("whistle", "bat")
    for key in ["tab"] * 4 + ["return"] if how == "keys" else ():
        window.press(key)
    assert window.ending == "duet"


def test_a_digit_that_the_keypad_lacks_swallows_no_other(game):
    window = Playtest(game(recipes.KEYPAD.replace("      one: {push: [press: {safe: 1}]}\n", "")))
    window.click_on("safe")
    for key in "20189":
        window.press(key)
    assert window.ending == "rich"


def test_a_sliding_tile_takes_a_click_anywhere_on_its_path(game):
    track = '<object name="track" x="100" y="300"><polyline points="0,0 1100,0"/></object>'
    hall = tmx(track, tile("slider", "clock", 1, 100, 300, path="track"), head=TILES)
    window = Playtest(game(recipes.DIAL, PAINT | {"maps/hall.tmx": hall}))
    window.click(500, 305)
    assert window.counters == {"hour": 4}


def test_a_winning_moves_line_waits_to_be_read_before_the_ending(game):
    window = Playtest(game(recipes.KEYPAD))
    window.type("use safe", "2", "0", "8")
    window._wait = False
    window.press("9")
    window.advance(5)
    assert window._tableau.line.text == "It swings open!"


def test_the_buttons_of_an_undrawn_close_up_are_inside_it(game):
    window = Playtest(game(recipes.KEYPAD))
    window.click_on("safe")
    frame, keys = pygame.Rect(window._tableau.camera.frame), window._tableau.stage.unshaped
    places = [each.place for each in window._play.hand.buttons() if each.target in keys]
    assert [frame.contains(each) for each in places] == [True] * 10
