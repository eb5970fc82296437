from collections import Counter
from string import Formatter

import pytest

from pointclick.loading.game import load_game
from pointclick.loading.tower_art import load_tower_art
from pointclick.session.tower.words import load_words
from pointclick.stage.poses import poses_of
from pointclick.tower.rulebook import Slot
from tests.support.games import FOREST


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_twenty_enemies_each_have_a_sprite_and_loot_and_every_floor_has_three(book):
    costumes = load_game(FOREST).costumes
    assert len(book.enemies) >= 20
    for id, enemy in book.enemies.items():
        assert "attack_right" in costumes[id].sprite.animations
        assert enemy.loot and set(enemy.loot) <= set(book.gear)
    for floor in range(1, 101):
        assert sum(each.floors[0] <= floor <= each.floors[1] for each in book.enemies.values()) >= 3


def test_each_foe_has_a_pattern_of_its_own(book):
    foes = [*book.enemies.values(), *book.keepers.values()]
    assert len({each.pattern for each in foes}) == len(foes)
    assert {id for each in foes for id in each.pattern} <= {*book.intents}


def test_each_family_has_gear_for_every_slot_and_everything_has_an_icon(book):
    pairs = {(each.family, each.slot) for each in book.gear.values()}
    assert pairs == {(family, slot) for family in book.families for slot in Slot}
    wares = {*book.gear, *book.artifacts, *book.effects, *book.boons, *book.training}
    shown = {*wares, *book.supplies, *book.families, *book.intents, *book.tricks} - {"fight"}
    assert shown <= set(load_tower_art(FOREST).icons)


def test_twenty_tales_offer_a_choice_and_all_that_they_name_exists(book):
    costumes, wares = (
        load_game(FOREST).costumes,
        {"tonic", *book.artifacts, *book.effects, *book.boons},
    )
    options = [option for tale in book.tales.values() for option in tale.options.values()]
    assert sum(bool(tale.behind) and len(tale.options) > 1 for tale in book.tales.values()) >= 20
    assert {e.later for e in options} - {""} == {id for id, e in book.tales.items() if e.after}
    assert {id for each in options for id in (*each.gets, *each.otherwise.gets)} <= wares
    assert {each.pose for each in options} <= poses_of(costumes["corinne"].sprite)
    assert all(costumes[tale.host].sprite for tale in book.tales.values())


def test_a_landing_lasts_three_floors_and_does_not_come_round_for_thirty():
    art = load_tower_art(FOREST)
    landings = Counter(art.landing(floor, 10).file for floor in range(1, 31))
    assert [*landings.values()] == [3] * 10


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_everything_has_words(book, lang):
    words, english = load_words(FOREST, lang), load_words(FOREST, "en")
    explained = {*book.keepers, *book.artifacts, *book.effects, *book.supplies, *book.families}
    assert {*explained, *book.tricks, *book.intents} <= set(words.about)
    named = {*explained, *book.enemies, *book.gear, *book.training, *book.boons}
    assert named <= set(words.names) == set(english.names)
    assert {id: len(lines) for id, lines in words.greetings.items()} == {
        **dict.fromkeys(book.enemies, book.jokes.greetings),
        **dict.fromkeys(book.keepers, 1),
        "pedlar": book.jokes.pedlar,
    }
    assert {*words.farewells} == {*book.enemies, *book.keepers}
    for id, suggests in book.hints.items():
        assert set(words.hints[id]) == {"hint", "misled", *suggests}
    for id, tale in book.tales.items():
        gambles = {key: bool(each.unlucky) for key, each in words.tales[id].options.items()}
        assert gambles == {key: each.odds < 1 for key, each in tale.options.items()}
    for key, text in english.messages.items():
        assert blanks(words.messages[key]) <= blanks(text)
