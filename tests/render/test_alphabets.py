import string
from importlib.resources import files

import pygame
import pytest

from pointclick.render.fonts import can_set
from pointclick.render.lettering import lettered, width_of, wrapped
from pointclick.render.look import Look
from pointclick.render.writing import is_right_to_left, pieces_of, runs_of
from pointclick.story.theme import Theme
from pointclick.testing import Playtest
from tests.support.window import pixels

ARABIC = next((files("fontpkg_noto_sans_arabic") / "files").iterdir())
BLOCKS = {
    "Latin": (0xA1, 0x250),
    "Vietnamese": (0x1E00, 0x1F00),
    "Greek": (0x370, 0x3E2),
    "Cyrillic": (0x400, 0x530),
}


@pytest.mark.parametrize("block", BLOCKS)
@pytest.mark.parametrize("role", ["body", "heading", "italic"])
def test_every_role_has_all_of_latin_greek_and_cyrillic(block, role):
    font = getattr(Look(Theme()), role)(20)
    assert [chr(n) for n in range(*BLOCKS[block]) if not can_set(font, chr(n))] == []


def test_letters_that_the_first_font_lacks_are_not_boxes():
    font = Look(Theme()).heading(30)
    drawn = {pygame.image.tobytes(lettered(each, font, (0, 0, 0), 1), "RGBA") for each in "жщλŵね"}
    assert len(drawn) == 5


def test_a_language_that_the_storybook_fonts_lack_is_set_in_one_font_throughout():
    first = [
        Look(Theme(), words=words).heading(20).faces[0].file.name
        for words in (string.ascii_letters * 9 + "λ", "Wczytaj grę")
    ]
    assert [name[:4] for name in first] == ["Fred", "Noto"]


def test_arabic_letters_are_joined_and_run_leftward():
    font = Look(Theme(fonts={"": {"body": ARABIC}})).body(40)
    assert width_of("ببب", font) < 0.7 * 3 * width_of("ب", font)
    word = pygame.mask.from_surface(lettered("اـــــب", font, (0, 0, 0), 1))
    tallest = min(word.get_bounding_rects(), key=lambda each: each.top)
    assert tallest.centerx > 0.8 * word.get_size()[0]


@pytest.mark.parametrize(
    ("line", "runs"),
    [
        ("שלום עולם!", ["שלום עולם!"]),
        ("יש 1,250 מטבעות.", [" מטבעות.", "1,250", "יש "]),
        ("אני Sam Spade היום", [" היום", "Sam Spade", "אני "]),
        ("Take מפתח 7 זהב now", ["Take ", " זהב", "7", "מפתח ", " now"]),
    ],
)
def test_runs_are_put_in_the_order_that_they_are_seen(line, runs):
    assert [text for text, _ in runs_of(line, is_right_to_left(line))] == runs


def test_japanese_breaks_anywhere_but_before_a_stop_or_after_a_bracket():
    assert pieces_of("「かぎ」をとった。OK go") == [
        "「か",
        "ぎ」",
        "を",
        "とっ",
        "た。",
        "OK ",
        "go",
    ]
    font = Look(Theme()).body(20)
    lines = wrapped("あ いうえおかきくけこ。" * 9, font, 10 * width_of("あ", font))
    assert ({len(each) >= 9 for each in lines[:-1]}, "。" in {each[0] for each in lines}) == (
        {True},
        False,
    )


def test_what_an_input_method_is_composing_is_seen_and_not_yet_entered(game):
    window = Playtest(game("rooms: {hall: {things: {колодец: {look: Deep.}}}}"))

    def compose(text):
        window._post(pygame.TEXTEDITING, text=text, start=0, length=0)
        return pixels(window)

    window._post(pygame.TEXTINPUT, text="look at ")
    assert len({compose(""), compose("кол"), compose("колод")}) == 3
    window.press("return")
    assert window._play.line.text == "look at "
    window.type("колодец")
    assert window.text == ["Deep."]


def test_check_names_each_letter_that_no_font_has_where_it_is_written(check):
    scenes = """rooms:
      hall:
        look: Дом, σπίτι.
        things: {cat: {look: ねこ, push: [end: done]}}
"""
    po = 'msgctxt "hall/cat/name"\nmsgid "cat"\nmsgstr "قط"\n'
    problems = check(scenes, {"assets/languages/ar.po": po})["problems"]
    found = {(e["file"], e["line"]): e["message"] for e in problems if "font" in e["message"]}
    assert "`ね` (U+306D), `こ`" in found.pop(("scenes/game.yaml", 4))
    assert ["{ar: {body: FILE" in each for each in found.values()] == [True]

    mended = {"assets/languages/ar.po": po, "assets/ar.ttf": ARABIC.read_bytes()}
    problems = check(scenes + "theme: {fonts: {ar: {body: ar.ttf}}}", mended)["problems"]
    assert [each["file"] for each in problems if "font" in each["message"]] == ["scenes/game.yaml"]
