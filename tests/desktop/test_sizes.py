"""Windows of other sizes, and words that must fit and keep clear of faces."""

import subprocess
import sys

import pygame
import pytest

from pointclick.desktop.play.clearance import covering, faces_in
from pointclick.testing import Playtest
from tests.support import playhouse
from tests.support.games import BOATHOUSE
from tests.support.maps import backdrop, box, png, tmx
from tests.support.precinct import WALL, chequer
from tests.support.window import colours_in, count, pixels, whole

SIZES = [(1920, 1080), (1280, 800), (3440, 1440), (854, 480)]
LONG = "The path winds past the mill and over the little stone bridge. " * 25


@pytest.mark.parametrize("size", SIZES)
def test_a_screenshot_has_the_windows_size_and_clicks_land_alike(size, tmp_path):
    window = Playtest(BOATHOUSE, size=size)
    window.click(1000, 600)
    assert window.position == pytest.approx((1000, 600), abs=2)
    window.click_on("bread")
    window.screenshot(tmp_path / "shot.png")
    assert (window.inventory, pygame.image.load(tmp_path / "shot.png").size) == (["bread"], size)


def test_text_is_set_at_the_windows_size_and_not_stretched():
    def blur(size):
        """Pixels that are partly ink, for each that is wholly."""
        window = Playtest(BOATHOUSE, size=size)
        window.press("escape")
        picture, ink = whole(window), (58, 32, 48)
        heading = picture.subsurface([round(e * size[1] / 720) for e in (500, 120, 280, 60)])
        return count(heading, ink, 150) / count(heading, ink) - 1

    assert blur((3840, 2160)) < blur((1280, 720)) / 2


def test_a_picture_finer_than_its_map_keeps_its_detail(game):
    tileset = """<tileset firstgid="1" columns="0" tilewidth="60" tileheight="60">
        <tile id="0"><image source="fine.png"/></tile></tileset>"""
    hall = tmx('<object gid="1" x="200" y="240" width="40" height="40"/>', head=tileset)
    folder = game(
        "rooms: {hall: {}}", {"maps/hall.tmx": hall, "maps/fine.png": chequer(WALL, (60, 60))}
    )
    assert colours_in(whole(Playtest(folder, size=(1920, 1080))), (300, 300, 60, 60)) == {*WALL}


def test_a_resized_window_is_drawn_afresh_once_it_is_steady(window, monkeypatch):
    display, now = window._app.shell.display, pygame.time.get_ticks()
    display.window.size = (1920, 1080)
    assert (whole(window).size, display.screen.size) == ((1920, 1080), (1280, 720))
    monkeypatch.setattr(pygame.time, "get_ticks", lambda: now + 5000)
    assert (whole(window).size, display.screen.size) == ((1920, 1080), (1920, 1080))
    window.click_on("bread")
    assert window.inventory == ["bread"]


def test_the_bag_holds_a_dozen_things_without_paging(game):
    names = [f"nut{n}" for n in range(12)]
    items = ", ".join(f"{name}: {{}}" for name in names)
    start = f"game: {{start: [get: [{', '.join(names)}]]}}"
    window = Playtest(game(f"{start}\nitems: {{{items}}}\nrooms: {{hall: {{}}}}"))
    bag = window._play.director.bag
    assert (len(bag.on_page()), bag.pages) == (12, 1)
    places = [each.place for each in window._play.hand.buttons()]
    assert all(len(each.collidelistall(places)) == 1 for each in places)


@pytest.mark.parametrize("y", [20, 200, 400, 540])
def test_a_question_and_its_answers_are_one_panel_clear_of_faces(game, y):
    hall = tmx(box("walk", "", 0, y + 150, 1280, 20), box("npc", "guard", 600, y, 60, 160))
    choices = ", ".join(f"c{n}: {{say: Answer number {n}, do: [dialogue: chat]}}" for n in range(3))
    scenes = f"""
        rooms: {{hall: {{things: {{guard: {{talk: [dialogue: chat]}}}}}}}}
        dialogues: {{chat: {{do: [guard: Well?], choices: {{{choices}}}}}}}
    """
    window = Playtest(game(scenes, {"maps/hall.tmx": hall}))
    window.click_on("guard")
    director = window._play.director
    asking, answers = director.speech.places
    assert asking.colliderect(answers)
    assert covering(asking.union(answers), faces_in(director.theatre.view)) == 0
    window.choose(2)
    assert director.speech.places == [asking, answers]


def test_the_end_of_a_long_choice_or_description_is_shown(game):
    def frames(last):
        scenes = f"""
            rooms: {{hall: {{look: {LONG}{last[0]}, things: {{sign: {{talk: [dialogue: chat]}}}}}}}}
            dialogues: {{chat: {{choices: {{a: {{say: {LONG}{last[1]}}}}}}}}}
        """
        files = {"maps/hall.tmx": tmx(head=backdrop("wall.png")), "maps/wall.png": png("grey")}
        window, seen = Playtest(game(scenes, files)), []
        for _ in range(8):
            window.advance(8)
            seen.append(hash(pixels(window)))
        window.type("talk to sign")
        window.click(*window._play.choices.more.place.center)
        return seen, hash(pixels(window))

    same, (room, choice) = frames("AA"), frames("BB")
    assert (room != same[0], choice != same[1]) == (True, True)


def test_hearts_and_stats_wait_until_they_matter(game):
    window = Playtest(game(playhouse.scenes([{"fight": "rat"}]), playhouse.files()))

    def has_hearts():
        return len(colours_in(whole(window), (30, 615, 200, 18))) > 1

    assert (has_hearts(), "sheet" in window._play.hand.round_buttons()) == (False, False)
    window.type("pull bell")
    assert (has_hearts(), "sheet" in window._play.hand.round_buttons()) == (True, True)


def test_the_first_picture_waits_for_no_slow_import():
    code = "import sys, pointclick.cli, pointclick.desktop.first_picture; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"numpy", "shapely", "oxidd", "rapidfuzz"} & {*imported} == set()
