"""The last screen: its picture, its cards and its music."""

import pygame
import pytest
from pygame import Rect

from pointclick.render.lettering import width_of
from pointclick.testing import Playtest
from tests.support import pictures, playhouse
from tests.support.maps import png
from tests.support.pictures import KITE, SHOW, SKY
from tests.support.playhouse import colour_of
from tests.support.precinct import ACCENT, NOIR, PAPER
from tests.support.window import colour_at, count, logged, pixels, whole

PINK = (250, 100, 200)
CREST, PRAISE = Rect(10, 0, 900, 128), Rect(914, 0, 352, 74)
LONG = "The gull lived on bread for the rest of a long and noisy life. " * 9
EPILOGUE = {
    "gull": {"text": "The gull grew fat.", "picture": "gull.png"},
    "bell": {"text": "The bell never stopped.", "when": "rung"},
    "rival": {"text": "Nobody knows.", "ending": "other"},
    "ada": {"text": "{hero} went home.", "ending": "over"},
}


@pytest.fixture
def folder(game):
    def folder(script=({"end": "over"},), theme="", files=(), **more):
        ending = {"title": "Over", "text": "Fin.", "picture": "card.png", "music": "finale"}
        more = {"endings": {"over": ending}, "epilogue": EPILOGUE} | more
        files = {
            "assets/gull.png": png(PINK),
            "assets/music/finale.ogg": playhouse.CLICK,
            **dict(files),
        }
        return game(f"{playhouse.scenes(list(script), **more)}\n{theme}", pictures.files() | files)

    return folder


def ended(folder, **settings):
    window = Playtest(folder)
    window._app.shell.change_settings(**settings)
    window.type("pull bell")
    window.advance(1)
    return window


def card(window):
    return "".join(window._app.shell.top.cards.card.lines).strip()


def test_what_is_staged_in_a_picture_is_drawn_there(folder):
    script = [SHOW, {"pose": {"bo": "sit"}}, {"move": {"what": "kite", "to": "east"}}, {"wait": 9}]
    window = Playtest(folder(script), wait=False)
    window.advance(1)
    window.type("pull bell")
    for _ in range(20):
        window.advance(0.1)
        [each.wait() for each in window._play.director.theatre._readings]
    assert (colour_at(window, 360, 200), colour_at(window, 1060, 200)) == (SKY, KITE)
    assert colour_at(window, 560, 420) in {colour_of("sit", frame) for frame in range(4)}


def test_nothing_covers_the_picture(folder):
    assert count(whole(ended(folder())), (9, 99, 9), within=8) == 864 * 486


def won(folder, skin=(), theme="", title="Over", victory=True):
    """The last screen, in a skin whose named pictures are pink."""
    ending = {"title": title, "picture": "card.png", "victory": victory}
    theme = f"theme: {{{'pictures: skin' if skin else theme}}}"
    files = {f"assets/skin/{name}.png": png(PINK, (90, 13)) for name in skin}
    return whole(ended(folder(theme=theme, files=files, endings={"over": ending}, epilogue={})))


@pytest.mark.parametrize(
    ("skin", "victory", "is_pink"),
    [
        (["crest"], True, (True, False)),
        (["crest", "banner"], True, (True, False)),
        (["banner"], True, (False, True)),
        (["crest", "banner"], False, (False, False)),
    ],
)
def test_a_victory_wears_the_crest_unless_a_skin_has_only_a_banner(folder, skin, victory, is_pink):
    screen = won(folder, skin, victory=victory)
    assert tuple(count(screen.subsurface(each), PINK) > 0 for each in (CREST, PRAISE)) == is_pink


def test_the_crest_covers_none_of_the_picture(folder):
    assert count(won(folder, ["crest"]), (9, 99, 9), within=8) == 768 * 432


def test_the_crest_is_plain_in_a_theme_of_colours(folder):
    crest = won(folder, theme=NOIR).subsurface(CREST)
    assert min(count(crest, PAPER), 5 * count(crest, ACCENT)) > 20_000


def test_a_long_title_stays_on_the_crests_plaque(folder):
    short, long = (won(folder, title=title).subsurface(CREST).copy() for title in ("Over", LONG))
    lettering = pygame.mask.from_threshold(short, (0, 0, 0), (1, 1, 1, 255), long)
    lettering.invert()
    letters = lettering.get_bounding_rects()
    assert letters
    assert Rect(190, 32, 520, 66).contains(letters[0].unionall(letters))


def test_the_picture_goes_on_moving(folder):
    window, seen = ended(folder(endings={"over": {"picture": "sky"}})), set()
    for _ in range(8):
        window.advance(0.1)
        seen.add(colour_at(window, 406, 364))
    assert len(seen) == playhouse.FRAMES


def test_the_cards_that_hold_turn_by_themselves_or_at_a_click(folder):
    window = ended(folder())
    assert (card(window), count(whole(window), PINK) > 10_000) == ("The gull grew fat.", True)
    window.advance(5)
    assert (card(window), count(whole(window), PINK)) == ("ada went home.", 0)
    window.click(1000, 300)
    assert card(window) == "The gull grew fat."
    assert logged(window)[-2:] == ["The gull grew fat.", "ada went home."]


def test_with_reduced_motion_the_picture_is_in_its_place_at_once(folder):
    window = Playtest(folder())
    window._app.shell.change_settings(reduced_motion=True)
    window.type("pull bell")
    before = pixels(window)
    window.advance(0.2)
    assert pixels(window) == before


@pytest.mark.parametrize("theme", ["", f"theme: {{{NOIR}}}"])
@pytest.mark.parametrize("text_size", [100, 150])
def test_no_word_of_a_long_card_is_lost_or_spills(folder, theme, text_size):
    epilogue = {"gull": {"text": LONG, "picture": "gull.png"}}
    window, read = ended(folder(theme=theme, epilogue=epilogue), text_size=text_size), []
    deck = window._app.shell.top.cards
    for _ in range(len(deck)):
        lines, font, *_ = deck.card
        size = max(width_of(each.strip(), font) for each in lines), len(lines) * font.line_height
        assert Rect(0, 0, 300, 180).contains((0, 0), size)
        read += " ".join(lines).split()
        window.press("space")
    assert read == LONG.split()


def test_the_endings_music_plays_on_without_a_break(folder, monkeypatch):
    window, tunes = Playtest(folder([{"music": "finale"}, {"wait": 1}, {"end": "over"}])), []
    monkeypatch.setattr(window._app.shell.audio, "set_loops", lambda tune, _: tunes.append(tune))
    window.type("pull bell")
    window.advance(2)
    names = [each[0].name if each else "" for each in tunes]
    assert set(names[names.index("finale.ogg") :]) == {"finale.ogg"}
