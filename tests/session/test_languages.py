import pytest

from pointclick.parser.grammar import words_of
from pointclick.session.language import chosen_code
from tests.support.typist import Typist

SCENES = """
items: {file: {room: hall}}
rooms: {hall: {look: A hall., things: {switch: {push: [end: done]}, hound: {}}}}
"""
GERMAN = """
grammar: {articles: [der|die|das|den|dem]}
forms: {acc: {der: den}, dat: {der: dem, die: der, das: dem}}
all_of: "{others} und {last}"
messages: {in_sight: "Du siehst {things:acc}."}
shrugs: {talk: ["Du sprichst mit {thing:dat}."]}
"""


def po(*entries):
    return "\n".join(
        f'{mark}msgctxt "{context}"\n{mark}msgid "{source}"\n{mark}msgstr "{told}"\n'
        for mark, context, source, told in entries
    )


NAMES = po(
    ("", "file/name", "file", "die Akte"),
    ("", "hall/switch/name", "switch", "der Schalter"),
    ("", "hall/hound/name", "hound", "der alte Rüde {acc: den alten Rüden}"),
)


@pytest.mark.parametrize(
    ("wanted", "code"),
    [
        ("pt_BR", "pt_br"),
        ("pt-BR", "pt_br"),
        ("pt_BR.UTF-8", "pt_br"),
        ("fr_CA", "fr"),
        ("pt", "pt_br"),
    ],
)
def test_a_region_is_matched_however_it_is_written_or_else_fallen_back_from(wanted, code):
    told_in = ["en", "fr", "pt_br"]
    assert chosen_code(told_in, wanted, []) == chosen_code(told_in, None, ["xx", wanted]) == code


def test_a_regions_files_lie_over_those_of_its_language(game):
    files = {
        "assets/languages/fr.po": po(
            ("", "hall/look", "A hall.", "Un hall."), ("", "file/name", "file", "le dossier")
        ),
        "assets/languages/fr-CA.po": po(("", "file/name", "file", "la chemise")),
    }
    player = Typist(game(SCENES, files), lang="fr_CA")
    assert "Un hall." in player.text
    assert player.type("prends la chemise") == "Tu as maintenant la chemise."


def test_a_language_with_no_interface_is_not_called_english_nor_given_its_article(story):
    player = story(SCENES, {"assets/languages/de.po": NAMES})
    assert player.type("language de") == "Language: Deutsch."
    assert player.type("take akte") == "You now have die Akte."


def test_a_name_takes_the_form_that_a_sentence_asks_for(game):
    files = {"assets/languages/de.po": NAMES, "assets/languages/de.yaml": GERMAN}
    player = Typist(game(SCENES, files), lang="de")
    assert "Du siehst den Schalter, den alten Rüden und die Akte." in player.type("look")
    assert player.type("talk to den Schalter") == "Du sprichst mit dem Schalter."
    assert "der alte Rüde" in player.type("look at den alten Rüden")


def test_an_obsolete_entry_never_reaches_a_player(game, check):
    files = {"assets/languages/fr.po": po(("#~ ", "hall/look", "A hall.", "Un vieux hall."))}
    assert "A hall." in Typist(game(SCENES, files), lang="fr").text
    [problem] = check(SCENES, files)["problems"]
    assert "of 6 lines, 6 are untranslated and 0 need" in problem["message"]


def test_check_counts_the_fuzzy_and_those_whose_line_has_been_edited(check):
    entries = "#, fuzzy\n" + po(("", "file/name", "file", "x"), ("", "hall/look", "A hal.", "y"))
    [problem] = check(SCENES, {"assets/languages/fr.po": entries})["problems"]
    assert "2 need review" in problem["message"]


@pytest.mark.parametrize("pair", ["かぎ かき", "किला कील", "मेज मज", "мой мои", "ข้าว ขาว"])
def test_marks_that_make_another_word_are_kept(pair):
    first, second = words_of(pair)
    assert [first, second] == pair.split()


@pytest.mark.parametrize(
    "pair", ["Éclair eclair", "ёж еж", "Łódź lodz", "øl ol", "σπίτι ΣΠΙΤΙ", "שָׁלוֹם שלום", "ｶｷﾞ カギ"]
)
def test_those_that_people_leave_out_are_not(pair):
    first, second = words_of(pair)
    assert first == second
