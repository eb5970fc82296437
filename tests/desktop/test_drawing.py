"""What reaches the screen. Words are judged by how much ink there is, never by exact pixels."""

from types import SimpleNamespace

import pygame
import pytest

from pointclick.desktop.play import theatre
from pointclick.story.theme import Palette
from pointclick.testing import Playtest
from tests.support import playhouse
from tests.support.playhouse import BLUE, GREEN, RED, colour_of
from tests.support.window import colour_at, colours_in

INK = Palette().ink
SPEECH, BAG = (0, 0, 1280, 130), (330, 640, 620, 80)


@pytest.fixture
def staged(game):
    def staged(script, *objects, **more):
        window = Playtest(
            game(playhouse.scenes(script, **more), playhouse.files(*objects)), wait=False
        )
        window.advance(8)
        window.type("pull bell")
        window.advance(0.35)
        return window

    return staged


def showing(window, colour, area=(0, 0, 1280, 720)):
    """The pixels of that colour, within an area."""
    picture = window._app.shell.display.screen.subsurface(area)
    return pygame.mask.from_threshold(picture, colour, (6, 6, 6, 255))


def place_of(window, colour):
    places = showing(window, colour).get_bounding_rects()
    return places[0].unionall(places) if places else None


def test_a_figure_is_drawn_frame_by_frame_where_it_stands(staged):
    window, seen = staged([{"pose": "sit"}, {"wait": 5}]), set()
    for _ in range(8):
        window.advance(0.1)
        seen.add(colour_at(window, 300, 420))
    assert seen == {colour_of("sit", frame) for frame in range(4)}
    assert window.figures["ada"] == (300, 500, "sit")


def test_a_line_types_out_beside_its_speakers_portrait_in_their_mood(staged):
    window = staged(
        [{"mood": "glad"}, {"hero": "A line that takes a good while to come out whole."}]
    )
    begun = showing(window, INK, SPEECH).count()
    window.advance(3)
    assert showing(window, INK, SPEECH).count() > begun + 300
    assert showing(window, (0, 200, 200), SPEECH).count() > 5000


def test_every_choice_is_written_on_its_button(staged):
    choices = {"a": {"say": "Yes"}, "b": {"say": "No, and nothing will ever change my mind"}}
    window = staged([{"dialogue": "talk"}], dialogues={"talk": {"choices": choices}})
    window.advance(1)
    short, long = (
        showing(window, INK, each.place).count() for each in window._play.choices.rows.values()
    )
    assert 0 < 4 * short < long


@pytest.mark.parametrize(("height", "side"), [(220, "bottom"), (700, "top")])
def test_choices_keep_to_the_side_that_a_face_has_sent_them_to(staged, height, side):
    come = {"say": "Come here!", "do": [{"leap": {"guard": "near"}}, {"guard": "Coming."}]}
    talk = {"loop": True, "do": [{"guard": "Yes?"}], "choices": {"come": come}}
    script = [{"leap": {"guard": "perch"}}, {"dialogue": "talk"}]
    window = staged(script, playhouse.point("perch", 640, height), dialogues={"talk": talk})
    window._wait = True
    window._settle()
    for _ in "before", "after":
        assert ("top" if window._play.choices.rows[1].place.y < 360 else "bottom") == side
        window.choose(1)


def test_the_bag_shows_what_is_carried_and_slides_away_for_a_scene(staged):
    window = staged([{"if": "has(key)", "then": [{"walk": "far"}], "else": [{"get": "key"}]}])
    window.advance(2)
    assert showing(window, RED, BAG).count() > 3000
    window.type("pull bell")
    window.advance(0.6)
    assert place_of(window, RED) is None


def test_a_taken_item_is_lifted_and_then_flies_to_the_bag(staged):
    window, heights = staged([]), []
    window.type("take coin")
    for _ in range(25):
        window.advance(0.1)
        heights.append(place_of(window, GREEN).centery)
    assert (min(heights) < heights[0] - 50, heights[-1] > 640) == (True, True)


def test_what_is_held_is_drawn_where_the_sheet_has_the_hand(staged):
    window = staged([{"face": "right"}, {"hold": "key"}, {"pose": "reach"}, {"wait": 2}])
    assert place_of(window, RED).center == (330, 420)


def test_a_fade_covers_the_bag_and_buttons(staged):
    window = staged([{"fade": "out"}, {"wait": 9}])
    window.advance(2)
    assert showing(window, colour_at(window, 640, 360)).count() == 1280 * 720


def test_a_duel_shows_the_monster_its_health_and_each_blow(staged):
    window = staged([{"fight": "rat"}])
    window.advance(3)
    x, y, _ = window.figures["rat"]
    over_its_head, behind_it = (x - 60, y - 215, 120, 50), (x + 70, y - 110, 40, 40)
    wall, whole = colour_at(window, 100, 250), 120 * 50
    assert showing(window, wall, over_its_head).count() < whole - 500
    assert colour_at(window, round(x), round(y) - 90) in {colour_of("idle", n) for n in range(4)}
    bare = colours_in(window._app.shell.display.screen, behind_it)
    window.type("3")
    window.advance(0.6)
    assert len(colours_in(window._app.shell.display.screen, behind_it)) > len(bare) + 10


def test_a_prop_is_drawn_where_it_is_moved_to_and_by_its_sheet_when_animated(staged):
    move = {"what": "barrel", "to": "sky", "scale": 2, "seconds": 0.1}
    window = staged([{"move": move}, {"wait": 1}, {"pose": {"barrel": "wave"}}, {"wait": 1}])
    window.advance(0.5)
    assert place_of(window, BLUE) == (560, 20, 80, 80)
    window.advance(1)
    assert place_of(window, BLUE) is None
    assert colour_at(window, 600, 50) in {colour_of("wave", n) for n in range(4)}
    window.advance(3)
    assert place_of(window, BLUE) == (820, 540, 40, 40)


def test_a_zoom_enlarges_the_room(staged):
    window = staged([{"camera": {"to": "barrel", "zoom": 2, "seconds": 0}}, {"wait": 2}])
    assert window.camera == (520, 360, 640, 360)
    assert place_of(window, BLUE).inflate(4, 4).contains((600, 360, 80, 80))


def test_a_burst_plays_once_at_its_mark(staged):
    window = staged([{"burst": {"near": "puff"}}])
    idle = {colour_of("idle", n) for n in range(4)}
    assert colour_at(window, 700, 420) in idle
    window.advance(1)
    assert colour_at(window, 700, 420) not in idle


def test_a_picture_fills_the_screen_until_the_script_ends(staged):
    window = staged([{"picture": "card.png"}, {"wait": 0.5}])
    window.advance(0.3)
    assert showing(window, (9, 99, 9)).count() == 1280 * 720
    window.advance(1)
    assert place_of(window, (9, 99, 9)) is None


def test_someone_on_patrol_can_be_clicked_and_waits_to_be_reached(game):
    scenes = playhouse.scenes([]).replace(
        '"guard": {"use', '"cat": {"talk": "Mew."}, "guard": {"use'
    )
    window = Playtest(
        game(scenes, playhouse.files(*playhouse.patrol("polyline", "cat", "500,500 1200,500")))
    )
    window.advance(2)
    x, _, pose = window.figures["cat"]
    window.click_on("cat")
    assert (x > 700, pose, window.text) == (True, "walk", ["Mew."])
    assert abs(window.position[0] - x) < 100


def test_a_skipped_rooms_tune_is_never_asked_for(game, monkeypatch):
    tune = playhouse.CLICK
    scenes = playhouse.scenes(["Wait.", {"go": "yard"}, "Boo.", {"go": "hall"}])
    files = playhouse.files() | {"assets/music/scary.ogg": tune}
    window, asked = (
        Playtest(
            game(scenes.replace('"yard": {}', '"yard": {"music": "scary"}'), files), wait=False
        ),
        set(),
    )
    monkeypatch.setattr(window._app.shell.audio, "set_loops", lambda music, *_: asked.add(music))
    window.advance(1)
    window.type("pull bell")
    window.advance(1)
    window.press("escape")
    window.advance(1)
    assert (asked, window._play.director.busy) == ({()}, False)


def test_a_light_is_carried_in_the_hand_and_brightens_what_is_near(staged):
    items = {"coin": {"room": "hall"}, "key": {"glow": "#ffffff"}}
    dark, lit = staged(["So."], items=items), staged([{"get": "key"}], items=items)
    for window in (dark, lit):
        window.advance(8)
    assert lit._play.director.tableau.in_hand == {"ada": "key"}
    assert sum(colour_at(lit, 400, 560)) > 1.2 * sum(colour_at(dark, 400, 560))
    assert colour_at(lit, 1100, 560) == colour_at(dark, 1100, 560)


def test_a_sprite_plays_at_the_mark_of_its_name_and_then_is_gone(staged):
    window = staged([{"play": {"puff": "wave"}}], playhouse.point("puff", 600, 300))
    assert colour_at(window, 600, 250)[0] == colour_of("wave", 0)[0]
    window.advance(1)
    assert colour_at(window, 600, 250)[0] != colour_of("wave", 0)[0]


def test_a_room_is_read_once_though_its_monster_is_still_being_read(staged, monkeypatch):
    made, real = [], theatre.RoomView
    window = staged([{"wait": 1}, {"go": "yard"}, {"fight": "rat"}])
    monkeypatch.setattr(theatre, "RoomView", lambda *parts: made.append(1) or real(*parts))
    readings = iter([SimpleNamespace(is_done=True), SimpleNamespace(is_done=False)])
    window._app.shell.read_aside = lambda _: next(readings)
    window.advance(3)
    assert (window._play.director.tableau.state.room, made) == ("yard", [1])
