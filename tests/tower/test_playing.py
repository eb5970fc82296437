import json
from datetime import date

import pytest
from msgspec.structs import replace

from pointclick.session.tower.session import TowerSession
from pointclick.tower.career import Climber
from pointclick.tower.moves import Deed
from pointclick.tower.rulebook import Difficulty
from tests.support.games import FOREST
from tests.support.programs import run
from tests.support.typist import Typist
from tools.bench.climbers import Thoughtful


@pytest.fixture(scope="module")
def adventure():
    return Typist(FOREST).session


def climbing(adventure, home, moves):
    tower = TowerSession(adventure, home)
    tower.begin(Climber("  Zoé ", "corinne"), Difficulty())
    for _ in range(moves):
        if tower.offers:
            tower.make(tower.offers[0])
    return tower


def test_a_run_can_be_left_and_resumed(adventure, home):
    left = climbing(adventure, home, 5).current
    later = TowerSession(adventure, home)
    later.resume()
    assert (later.current, left.climber.name) == (left, "Zoé")


def test_coins_training_and_records_outlast_a_run(adventure, home):
    first = climbing(adventure, home, 0)
    first.run = replace(
        first.run, climb=replace(first.run.climb, floor=29, highest=29, wins=200, health=999)
    )
    climber = Thoughtful(first.book, 0)
    while first.current.climb.floor < 31:
        is_at_the_stall = first.offers[0] is Deed.MOVE_ON
        first.make(Deed.MOVE_ON if is_at_the_stall else climber.pick(first.current.climb))
    first.make(Deed.GIVE_UP)
    assert first.is_record
    tower = TowerSession(adventure, home)
    assert tower.buy("porridge") and not tower.buy("phoenix_feather")
    tower = climbing(adventure, home, 0)
    assert (tower.current.climb.health, tower.career.coins) == (
        220,
        first.current.climb.coins - 60,
    )
    tower.make(Deed.GIVE_UP)
    assert not tower.is_record
    assert [each.floor for each in tower.career.best("normal")] == [first.current.climb.highest, 1]


def test_a_damaged_career_is_left_alone_and_its_earlier_copy_is_used(adventure, home):
    climbing(adventure, home, 5)
    [file] = home.glob("tower/*.json")
    file.write_text("{")
    tower = TowerSession(adventure, home)
    assert "damaged" in tower.take_trouble()
    tower.resume()
    tower.make(tower.offers[0])
    assert TowerSession(adventure, home).career.run == tower.current
    assert file.read_text() == "{"


def test_json_prints_an_object_for_each_line_and_a_seed_repeats(tmp_path):
    typed = "x\n" + "1\n" * 400
    once, again = (
        run(
            "tower", "--text", "--json", "--seed", 4, typed=typed, POINTCLICK_HOME=str(tmp_path / n)
        )
        for n in "ab"
    )
    first, puzzled, *_, last = objects = [*map(json.loads, once.stdout.splitlines())]
    assert once.stdout == again.stdout
    assert len(objects) == 402
    assert (first["floor"], first["hp"], first["coins"], first["over"]) == (1, 200, 0, False)
    assert puzzled["choices"] == first["choices"]
    assert (last["over"], last["hp"], last["choices"]) == (True, 0, [])


@pytest.mark.slow
def test_the_terminal_plays_a_custom_run_by_numbers():
    told = run("tower", "--text", "--lang", "fr", typed="1\nLéa\n4\n6\n3\n3\n" + "1\n" * 150).stdout
    assert "Sur mesure\n  1. Léa\u00a0: étage" in told


def test_the_climb_of_the_day_is_the_same_for_everyone_and_ignores_the_shop(adventure, home):
    rich, poor = (
        TowerSession(adventure, home),
        TowerSession(Typist(FOREST, seed=5).session, home / "2"),
    )
    rich._update(lambda career: replace(career, coins=900, bought={"porridge": 3, "tonic": 2}))
    for tower in (rich, poor):
        tower.begin_daily(Climber("", "corinne"), date(2027, 3, 1))
    assert rich.current == poor.current
    while rich.offers:
        rich.make(rich.offers[0])
    assert rich.career.bought == {"porridge": 3, "tonic": 2}
    assert rich.career.coins == 900 + rich.current.climb.coins
    assert [len(rich.career.best("daily", day)) for day in ("2027-03-01", "2027-03-02")] == [1, 0]
    rich.begin_daily(Climber("", "corinne"), date(2027, 3, 2))
    assert rich.current.climb.seed != poor.current.climb.seed


def test_each_new_climb_differs_even_after_leaving_the_tower(adventure, home):
    assert len({climbing(adventure, home, 0).current.climb.seed for _ in range(3)}) == 3


def test_the_book_keeps_what_was_met(adventure, home):
    met = climbing(adventure, home, 30).career.met
    tower = TowerSession(adventure, home)
    assert {*met} & {*tower.book.enemies} and {*met} & {*tower.book.gear}
    told = run("tower", "--text", typed=f"{5 + bool(tower.career.run)}\n").stdout
    assert all(tower.narrator.words.title(id) in told for id in met)


def test_a_fight_left_under_the_released_rules_goes_on(adventure, home):
    released = FOREST / "tests/session/released/format-1/tower/forest-adventure-0a7f649e.json"
    kept = json.loads(released.read_text("utf-8"))
    foe = {"id": "bat", "health": 11, "full_health": 33, "attack": 21, "speed": 19}
    kept["career"]["run"]["climb"]["foe"] = foe
    (home / "tower").mkdir(parents=True)
    (home / "tower" / released.name).write_text(json.dumps(kept), "utf-8")
    (tower := TowerSession(adventure, home)).resume()
    climb = tower.current.climb
    assert (climb.foe.health, climb.health, climb.coins) == (climb.foe.full_health // 3, 252, 172)
    assert climb.worn == kept["career"]["run"]["climb"]["worn"]
    while tower.current.climb.floor == 12:
        tower.make(tower.offers[0])
    assert (tower.current.climb.floor, len(tower.career.best("normal"))) == (13, 2)
