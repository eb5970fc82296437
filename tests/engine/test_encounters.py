import pytest

from pointclick.testing import Playtest
from tests.engine.odds import TRIALS, assert_odds
from tests.support.programs import run

ARENA = """
    game: {id: arena, safe_room: bed}
    flags: [won, befriended, fled, lost, late]
    items:
      sword: {room: hall, kind: weapon}
      spear: {room: hall, kind: weapon}
      shield: {room: hall, defence: 5}
      potion: {room: hall, kind: consumable}
      ruby: {room: hall, loot: true}
      pearl: {room: hall, loot: true}
    monsters:
      slime: {hp: 3, smarts: 0.2}
      ogre: {hp: 50, attack: 4, smarts: 0}
      moth: {hp: 9, attack: 0, defence: 9}
    rooms:
      bed: {}
      hall:
        things:
          jar:
            open:
              - fight: slime
                won: [set: won]
                befriended: [set: befriended]
                fled: [set: fled]
              - set: late
          cave: {push: [{fight: ogre, won: [set: won], lost: [set: lost]}]}
          lamp: {use: [fight: moth]}
"""


def first_rounds(game, tactic):
    """Each trial is the first round of a fresh fight, with the dice where the last left them."""
    hits = 0
    for _ in range(TRIALS):
        game.type("open jar", tactic)
        hits += not game.choices
        game.session.intervene(())
        game.session.state.wounds.clear()
    return hits


def test_a_fight_stops_the_script_and_offers_three_choices_every_round(story):
    game = story(ARENA)
    game.type("open jar")
    for left in (3, 2, 1):
        assert (game.choices, game.monster_hp, game.hp) == (
            ["Talk", "Run", "Fight"],
            left,
            7 + left,
        )
        game.type("3")
    assert "loses the will to fight" in game.type()
    assert (game.choices, game.flags, game.hp) == ([], ["won"], 8)


@pytest.mark.parametrize(("tactic", "odds"), [("talk", 0.2 * 0.6), ("run", 0.7)])
@pytest.mark.slow
def test_the_odds_of_talking_and_running(story, tactic, odds):
    assert_odds(first_rounds(story(ARENA), tactic), odds)


def test_after_a_failed_talk_only_the_monster_strikes(story):
    game = story(ARENA)
    game.type("push cave", "talk")
    assert (game.monster_hp, game.hp) == (50, 6)


def test_only_the_best_weapon_counts_and_damage_is_at_least_one(story):
    game = story(ARENA)
    game.type("take sword", "take spear", "take shield", "push cave", "fight")
    assert (game.monster_hp, game.hp) == (48, 9)


def test_an_attack_of_zero_does_nothing(story):
    game = story(ARENA)
    game.type("use lamp", "fight")
    assert (game.monster_hp, game.hp) == (8, 10)


def test_a_monster_starts_each_fight_at_full_health(story):
    game = story(ARENA)
    game.type("use lamp", "fight", "gentle on", "run", "use lamp")
    assert game.monster_hp == 9


def test_a_potion_heals_two_up_to_the_most_and_is_the_only_thing_allowed_in_a_fight(story):
    game = story(ARENA)
    assert "feel fine" in game.type("take potion", "drink potion")
    game.type("open jar", "fight", "take sword", "drink potion")
    assert (game.hp, game.inventory, len(game.choices)) == (10, [], 3)
    game.type("undo", "fight", "fight", "undo", "fight", "drink potion")
    assert (game.hp, game.choices) == (10, [])


def test_defeat_keeps_one_random_piece_of_loot_and_all_else(story):
    bags = set()
    for seed in range(12):
        game = story(ARENA, seed=seed)
        game.type("take ruby", "take pearl", "take sword", "push cave", *["fight"] * 3)
        assert (game.room, game.hp, game.flags) == ("bed", 10, ["lost"])
        bags.add(tuple(game.inventory))
    assert bags == {("pearl", "sword"), ("ruby", "sword")}


def test_with_no_safe_room_the_hero_wakes_on_the_spot(story):
    game = story(ARENA.replace(", safe_room: bed", ""))
    game.type("push cave", *["fight"] * 3)
    assert (game.room, game.hp) == ("hall", 10)


def test_gentle_passes_any_fight(story):
    game = story(ARENA)
    game.type("push cave", "gentle on", "fight")
    assert (game.flags, game.hp) == (["won"], 10)


def test_a_save_made_in_a_fight_resumes_exactly(story):
    game, later = story(ARENA, seed=5), story(ARENA, seed=6)
    game.type("open jar", "fight", "save")
    later.type("load")
    for line in ["talk", "run", "run", "fight"]:
        assert later.type(line) == game.type(line)
    assert later.session.state == game.session.state


def test_a_game_with_no_art_fights_in_the_window(game):
    window = Playtest(game(ARENA))
    window.click_on("potion")
    window.click_on("jar")
    window.choose(3)
    window.click_on("potion")
    assert window.inventory == []
    window.choose(3)
    window.choose(3)
    window.click_on("cave")
    for _ in range(3):
        window.choose(1)
    assert (window.flags, window.room) == (["lost", "won"], "bed")


def test_the_terminal_shows_banners_and_text_art(game):
    folder = game(ARENA.replace("smarts: 0.2", "art: ' (o_o)'"))
    told = run("text", folder, typed="open jar\n3\n3\n3\npush cave\n3\n3").stdout
    assert (
        told.index("****")
        < told.index("\n (o_o)\n")
        < told.index("VICTORY")
        < told.index("GAME OVER")
    )
