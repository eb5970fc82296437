import itertools

import pygame
import pytest

from pointclick.desktop.scenes.pause import PauseScene
from pointclick.desktop.scenes.saves import SaveScene
from pointclick.desktop.scenes.settings import SettingsScene
from pointclick.desktop.scenes.sheet import SheetScene
from pointclick.desktop.scenes.title import TitleScene
from pointclick.desktop.shell import Screen
from pointclick.engine_files import PLAIN, STORYBOOK
from pointclick.render.fonts import font_file
from pointclick.testing import Playtest
from tests.support import playhouse, precinct
from tests.support.maps import box, png, tmx
from tests.support.precinct import ACCENT, COAT, FACE, FADE, ICON, INK, NOIR, PAPER, WALL
from tests.support.window import colours_in, count, pixels, whole

PINK = (250, 100, 200)


@pytest.fixture
def themed(game):
    def themed(theme, files=None, **options):
        folder = game(precinct.SCENES % theme, precinct.files() | (files or {}))
        window = Playtest(folder, **options)
        window.advance(8)
        return window

    return themed


def test_the_plain_pictures_are_those_of_the_storybook():
    names = [{each.name for each in folder.iterdir()} for folder in (STORYBOOK, PLAIN)]
    assert names[0] - {"surround.png"} == names[1]


@pytest.mark.parametrize("screen", [TitleScene, PauseScene, SettingsScene, SaveScene])
def test_colours_alone_leave_nothing_of_the_storybook(themed, screen):
    window = themed(NOIR)
    window._app.shell.push(screen)
    picture = whole(window)
    assert min(count(picture, PAPER), 20 * count(picture, INK)) > 20_000
    assert not any(red > green > blue > 90 for red, green, blue in colours_in(picture))


def test_so_are_the_bag_a_talk_and_a_fade(themed):
    window = themed(NOIR, wait=False)
    assert count(whole(window).subsurface(400, 650, 480, 70), PAPER) > 20_000
    window.type("talk to sergeant")
    window.advance(5)
    assert min(count(whole(window), each) for each in (INK, ACCENT)) > 200
    window.type("1", "use lamp")
    window.advance(6)
    assert count(whole(window), FADE) == 1280 * 720


def test_a_picture_or_sound_replaces_the_engines_of_that_name(themed):
    files = {"assets/skin/Panel.PNG": png(PINK, (12, 12)), "assets/skin/click.ogg": playhouse.CLICK}
    window = themed("pictures: skin", files)
    assert count(whole(window), PINK) == 0
    window.press("escape")
    assert count(whole(window), PINK) > 50_000
    assert [each.parent.name for each in window._session.story.theme.sounds["click"]] == ["skin"]


def test_a_logo_stands_in_for_the_lettered_title(themed):
    def title(theme):
        window = themed(theme, {"assets/logo.png": png(PINK, (200, 50))})
        window._app.shell.switch_to(Screen.TITLE)
        return whole(window).subsurface(0, 0, 1280, 260)

    gold = 255, 214, 110
    assert (count(title(""), gold) > 5000, count(title(""), PINK)) == (True, 0)
    logo = title("logo: logo.png")
    assert (count(logo, gold) < 500, count(logo, PINK) > 100_000) == (True, True)


def test_a_font_is_used_only_in_its_role_and_language(themed):
    def line(theme):
        window = themed(
            theme, {"assets/own.ttf": font_file("FredokaOne-Regular").read_bytes()}, wait=False
        )
        window.type("look at lamp")
        window.advance(3)
        return pixels(window)

    assert line("fonts: {ja: {body: own.ttf}}") == line("") != line("fonts: {body: own.ttf}")
    assert line("fonts: {en: {body: own.ttf}}") == line("fonts: {body: own.ttf}")


def test_a_hidden_button_is_neither_seen_nor_clicked(themed):
    window = themed("hide: [undo, hint]")
    assert [*window._play.hand.round_buttons()] == ["menu", "reveal", "log"]
    window.click_on("file")
    window.click(25, 28)
    window.press("escape")
    assert window.inventory == ["file"]
    assert "Undo" not in [each.label for each in window._app.shell.top.menu.buttons]


def test_overhead_speech_is_over_the_speaker_in_their_colour(themed):
    window = themed("speech: overhead", wait=False)
    window.type("look at lamp")
    window.advance(3)
    words = pygame.mask.from_threshold(whole(window), (64, 192, 255), (4, 4, 4, 255))
    x, y = words.centroid()
    assert (words.count() > 500, abs(x - 400) < 30, 350 < y < 424) == (True, True, True)
    assert count(whole(window).subsurface(0, 0, 1280, 600), FACE[0]) == 0


def test_overhead_speech_follows_a_speaker_into_a_picture(game):
    scenes = """
        theme: {speech: overhead}
        characters: {owl: {colour: "#40c0ff"}}
        rooms: {hall: {things: {window: {open: [picture: maps/tree.tmx, owl: Who goes there?]}}}}
    """
    window = Playtest(
        game(scenes, {"maps/tree.tmx": tmx(box("npc", "owl", 200, 400, 80, 200))}), wait=False
    )
    window.type("open window")
    window.advance(3)
    words = pygame.mask.from_threshold(
        whole(window).subsurface(0, 0, 1280, 420), (64, 192, 255), (4, 4, 4, 255)
    )
    x, y = words.centroid()
    assert (abs(x - 240) < 30, y > 340) == (True, True)


@pytest.mark.parametrize(
    ("size", "multiple"), [((1280, 720), 4), ((1366, 768), 4), ((1920, 1200), 6), ((1000, 700), 3)]
)
def test_pixel_art_is_hard_edged_at_a_whole_multiple(themed, size, multiple):
    window = themed("pixel_art: true", size=size)
    window.click_on("file")
    window.click(400, 600)
    window.advance(5)
    whole(window)
    screen = window._app.shell.display.screen
    assert screen.size == (320 * multiple, 180 * multiple)
    row = [screen.get_at((x, 135 * multiple))[:3] for x in range(200 * multiple)]
    assert {*row} <= {*WALL, *COAT}
    assert {len([*run]) % multiple for _, run in itertools.groupby(row)} == {0}
    slot, portrait = window._play.director.bag.tray.slot(0), pygame.Rect(50, 678, 0, 0)
    for colours, middle in ((ICON, slot), (FACE, portrait)):
        area = pygame.Rect(0, 0, 20, 20).move_to(center=[e * multiple / 4 for e in middle.center])
        assert colours_in(screen, area) == {*colours}


def test_a_game_with_no_monsters_shows_no_health(game):
    window = Playtest(game("rooms: {hall: {look: [{roll: {strength: 5}, then: So.}]}}"))
    window.type("look", "stats")
    assert "10" not in " ".join(window.text)
    window._app.shell.push(SheetScene)
    assert len(colours_in(whole(window), (270, 410, 270, 100))) < 300


@pytest.mark.parametrize(
    ("theme", "files", "message"),
    [
        ("pictures: skin", {"assets/skin/pannel.png": png("red")}, "did you mean `panel.png`"),
        ("pictures: skin", {"assets/skin/notes.txt": "x"}, "nothing reads this file"),
        ("pictures: skin", {}, "cannot find `assets/skin`"),
        ("pictures: ../../elsewhere", {}, "outside the game folder"),
        ("hide: [hnt]", {}, "did you mean `hint`"),
        ("colours: {ink: teal}", {}, "expected a colour"),
        ("colors: {ink: '#000000'}", {}, "did you mean `colours`"),
        ("fonts: {body: a.ttf}", {"assets/a.ttf": "not a font"}, "cannot read the font"),
        ("fonts: {body: a.ttf}", {"assets/a.ttf": b"OTTO, but no more"}, "cannot read the font"),
        ("speech: bubbles", {}, "overhead, panel"),
    ],
)
def test_check_names_what_is_wrong_with_a_theme(check, theme, files, message):
    [problem] = check(precinct.SCENES % theme, precinct.files() | files)["problems"]
    assert message in problem["message"]


def test_a_file_among_the_pictures_that_something_else_uses_is_read(check):
    files = {"assets/skin/logo.png": png("red"), "assets/skin/.DS_Store": "x"}
    theme = "pictures: skin, logo: skin/logo.png"
    assert check(precinct.SCENES % theme, precinct.files() | files)["problems"] == []


def test_a_damaged_font_does_not_stop_play(themed):
    window = themed("fonts: {body: a.ttf, heading: a.ttf}", {"assets/a.ttf": b"OTTO, but no more"})
    window.type("talk to sergeant")
    assert count(whole(window), (58, 32, 48)) > 200


def test_a_small_hero_is_as_large_in_a_room_that_has_no_map_yet(game):
    scenes = (precinct.SCENES % "pixel_art: true").replace("end: fired", "go: yard")
    window = Playtest(game(scenes.replace("rooms:", "rooms:\n  yard: {}"), precinct.files()))
    window.type("push sergeant")
    assert window.room == "yard"
    assert sum(count(whole(window), each) for each in COAT) > 0.9 * 80 * 200


def test_a_sprite_may_be_any_picture_that_a_room_may(game):
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="50">'
    drawing += '<rect width="20" height="50" fill="#fa64c8"/></svg>'
    scenes = precinct.SCENES % "" + "sprites: {sam: {image: assets/sprites/sam.svg}}"
    window = Playtest(game(scenes, precinct.files() | {"assets/sprites/sam.svg": drawing}))
    assert count(whole(window), PINK) > 5000


def test_words_overhead_keep_off_long_answers(game):
    answers = ", ".join(f"a{n}: {{say: {'word ' * 25}}}" for n in range(6))
    scenes = (precinct.SCENES % "speech: overhead").replace("bye: {say: Nothing.}", answers)
    window = Playtest(game(scenes.replace("Well?", "Well " * 30), precinct.files()))
    window.type("talk to sergeant")
    speech = window._app.shell.top.loop.director.speech
    assert speech.answers_place.height > 300
    assert not speech.line_place.colliderect(speech.answers_place)
