import random
import statistics
from collections import Counter
from itertools import chain

import pytest
from msgspec.structs import replace

from pointclick.session.tower.narrator import TowerNarrator
from pointclick.session.tower.words import load_words
from pointclick.tower import events as e
from pointclick.tower import powers, rules
from pointclick.tower.moves import Buy, Choose, Deed, Open, Use, Wear
from pointclick.tower.rulebook import Happening, Risk, Stat
from tests.support.games import FOREST
from tests.tower.climbs import events, facing, open_onto, start
from tools.bench.climbers import Basher, Blind, Thoughtful
from tools.bench.tower import floor_reached, moves_of

SEEDS = range(2000)


def test_a_climber_starts_with_200_10_and_10_before_three_doors(book):
    climb = start(book)
    stats = [powers.whole(book, climb, each) for each in powers.SHOWN]
    assert (climb.floor, climb.health, stats) == (1, 200, [200, 10, 10])
    assert rules.offers(book, climb) == [Open(Risk.HIGH), Open(Risk.MEDIUM), Open(Risk.LOW)]


@pytest.mark.parametrize("risk", Risk)
def test_each_door_has_its_odds_and_one_hint_in_ten_misleads_but_never_of_a_fall(book, risk):
    doorways = [start(book, seed).doors[risk] for seed in SEEDS]
    found = Counter(each.behind for each in doorways)
    for happening in Happening:
        odds = book.doors[risk].odds[happening] / 100
        assert found[happening] / len(SEEDS) == pytest.approx(odds, abs=0.03)
    fibs = [each.behind for each in doorways if each.behind not in book.hints[each.hint]]
    assert len(fibs) / len(SEEDS) == pytest.approx(0.1, abs=0.025)
    assert Happening.FLOORS_DOWN not in fibs


@pytest.mark.parametrize(("floor", "lands"), [(1, 1), (15, 13), (21, 20)])
def test_a_fall_is_short_and_ends_in_a_choice(book, floor, lands):
    how = {"risk": Risk.HIGH, "floor": floor, "highest": floor}
    climb = open_onto(book, Happening.FLOORS_DOWN, **how).climb
    assert (climb.floor, book.tales[climb.tale].behind) == (lands, Happening.FLOORS_DOWN)


def test_no_ride_gets_past_a_keeper(book):
    climb = rules.perform(
        book, start(book, floor=8, highest=8, tale="cannon"), Choose("sack")
    ).climb
    assert (climb.floor, climb.foe.id) == (10, "king_blorp")


@pytest.mark.parametrize(("floor", "tier"), [(9, 1), (10, 1.1), (99, 5.85), (110, 11.375)])
def test_enemies_are_multiplied_by_their_floors_tier(book, floor, tier):
    foe = open_onto(book, Happening.ENEMY, floor=floor).climb.foe
    base = book.enemies[foe.id]
    assert (foe.health, foe.attack) == (round(base.health * tier), round(base.attack * tier))


@pytest.mark.parametrize(("floor", "reward"), [(10, 40), (100, 20_000)])
def test_beating_a_keeper_pays_the_milestone_then_offers_gear_and_the_pedlar(book, floor, reward):
    keeper = facing(book, "nap", "professor", foe_health=1, floor=floor, highest=floor)
    won = rules.perform(book, replace(keeper, rise=0), Use("fight"))
    assert events(won, e.Paid)[0].amount == pytest.approx(reward, rel=0.151)
    assert {book.gear[id].family for id in won.climb.finds} == {*book.families}
    assert events(rules.perform(book, won.climb, Deed.MOVE_ON), e.Peddled)


def test_gear_is_worn_only_if_it_is_chosen(book):
    climb = start(book, doors={}, rise=1, finds=("rolling_pin", "colander"))
    assert rules.offers(book, climb) == [Wear("rolling_pin"), Wear("colander"), Deed.MOVE_ON]
    worn, passed = (rules.perform(book, climb, e).climb for e in (Wear("colander"), Deed.MOVE_ON))
    assert (worn.worn, worn.health, worn.floor) == ({"helmet": "colander"}, 222, 2)
    assert (passed.worn, passed.coins) == ({}, 4)


def test_a_choice_has_its_consequence_floors_later(book):
    climb, met = (
        rules.perform(book, start(book, doors={}, rise=1, tale="egg"), Choose("sit")).climb,
        [],
    )
    while not climb.tale:
        climb = rules.perform(book, replace(climb, finds=("colander",), rise=1), Deed.MOVE_ON).climb
        met.append((climb.floor, climb.tale))
    assert met == [(3, ""), (4, ""), (5, "hatching")]
    assert rules.perform(book, climb, Choose("adopt")).climb.boons == {"chick": 1}


def test_an_option_is_offered_only_to_whoever_can_pay(book):
    assert rules.offers(book, start(book, tale="beaver")) == [Choose("hold")]
    assert len(rules.offers(book, start(book, tale="beaver", coins=10))) == 3
    assert len(rules.offers(book, start(book, tale="beaver", coins=10, artifacts=("cactus",)))) == 2


def test_every_tale_leaves_a_penniless_climber_a_way_on_and_never_ends_a_climb(book):
    for id in book.tales:
        offers = rules.offers(book, climb := start(book, health=1, doors={}, tale=id))
        assert offers
        for outcome in (rules.perform(book, climb, move) for move in offers):
            assert not outcome.climb.over


def test_the_pedlar_sells_only_what_can_be_paid_for(book):
    climb = start(book, coins=30, stall={"tonic": 20, "clover": 60})
    assert rules.offers(book, climb) == [Deed.MOVE_ON, Buy("tonic")]
    bought = rules.perform(book, climb, Buy("tonic")).climb
    assert (bought.coins, bought.tonics, bought.stall) == (10, 1, {"clover": 60})


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_any_play_keeps_in_bounds_and_has_words(book, lang):
    narrator = TowerNarrator(book, load_words(FOREST, lang))
    for seed in range(25):
        dice, floor = random.Random(seed), 1 + 5 * seed
        climb = start(book, seed, floor=floor, highest=floor, wins=8 * floor, coins=999)
        for _ in range(80):
            if not (offers := rules.offers(book, climb)):
                break
            assert all(narrator.label(move, climb) for move in offers)
            outcome = rules.perform(book, climb, dice.choice(offers))
            climb = outcome.climb
            told = [*map(narrator.tell, outcome.beats), *narrator.threat(climb)]
            assert "{" not in "".join(told + narrator.standing(climb))
            assert 0 <= climb.health <= powers.whole(book, climb, Stat.HEALTH)
            assert (climb.coins >= 0, climb.over) == (True, climb.health == 0)


def test_no_joke_repeats_within_thirty_floors(book):
    words = load_words(FOREST, "en")
    narrator, jokes = TowerNarrator(book, words), [*chain(*words.greetings.values())]
    jokes += (line for each in words.hints.values() for line in each.values())
    jokes += words.farewells.values()
    jokes += (each.text for each in words.tales.values())
    for seed in range(6):
        told_at = {}
        for beat in (beat for _, out in moves_of(book, Thoughtful, seed) for beat in out.beats):
            for joke in filter(narrator.tell(beat).__contains__, jokes):
                assert beat.climb.highest - told_at.get(joke, -99) > 30, joke
                told_at[joke] = beat.climb.highest
        assert len(told_at) > 10


def test_reading_intentions_climbs_higher_than_chance_or_bashing(book):
    blind, basher, thoughtful = (
        statistics.median(floor_reached(book, way, seed) for seed in range(15))
        for way in (Blind, Basher, Thoughtful)
    )
    assert thoughtful >= max(3 * blind, 1.5 * basher)
