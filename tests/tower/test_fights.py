import pytest
from msgspec.structs import replace

from pointclick.session.tower.explainer import Explainer
from pointclick.session.tower.words import load_words
from pointclick.tower import events as e
from pointclick.tower import rules
from pointclick.tower.moves import Choose, Deed, Use
from pointclick.tower.rounds import intent_of, is_unseen
from tests.support.games import FOREST
from tests.tower.climbs import events, facing, start

HEDGEHOG = {"helmet": "colander", "chest": "patched_jumper", "boots": "jelly_wellies"}


def fought(book, climb, *tricks):
    for trick in tricks:
        climb = rules.perform(book, climb, Use(trick)).climb
    return climb


def losses(book, climb, *tricks):
    """The foe's, and the climber's."""
    after = fought(book, climb, *tricks)
    return climb.foe.health - after.foe.health, climb.health - after.health


@pytest.mark.parametrize(
    ("intent", "trick", "dealt", "taken"),
    [
        ("strike", "fight", 10, 20),
        ("strike", "guard", 0, 7),
        ("smash", "fight", 10, 50),
        ("smash", "bonk", 5, 0),
        ("smash", "dodge", 0, 0),
        ("flurry", "fight", 10, 36),
        ("spit", "guard", 0, 18),
        ("spikes", "fight", 2, 30),
        ("spikes", "poke", 13, 0),
        ("nap", "wallop", 40, 0),
        ("strike", "wallop", 20, 30),
        ("strike", "stomp", 7, 13),
        ("windup", "whiff", 7, 0),
    ],
)
def test_what_a_trick_does_depends_on_the_intention(book, intent, trick, dealt, taken):
    assert losses(book, facing(book, intent), trick) == (dealt, taken)


def test_a_guarded_smash_topples_the_foe_for_a_triple_hit(book):
    guarded = fought(book, facing(book, "smash"), "guard")
    assert intent_of(book, guarded.foe) == "dizzy"
    assert losses(book, guarded, "fight") == (30, 0)


def test_a_hit_spoils_a_snack_or_a_roar(book):
    snacking, roaring = facing(book, "snack", foe_health=100), facing(book, "roar")
    assert [fought(book, snacking, e).foe.health for e in ("fight", "guard")] == [90, 500]
    assert [fought(book, roaring, e).foe.attack for e in ("fight", "guard")] == [20, 32]


def test_a_foe_keeps_to_its_pattern(book):
    climb, shown = facing(book, "pinch", "goblin"), []
    for _ in range(4):
        shown.append(intent_of(book, climb.foe))
        climb = fought(book, climb, "fight")
    assert shown == ["pinch", "windup", "smash", "pinch"]


@pytest.mark.parametrize(("speed", "taken"), [(10, []), (11, [20])])
def test_only_a_faster_foe_lands_its_last_blow(book, speed, taken):
    climb = facing(book, "strike", foe_health=1, foe_speed=speed)
    assert [e.damage for e in events(rules.perform(book, climb, Use("fight")), e.Hurt)] == taken


def test_a_thief_never_reaches_the_savings(book):
    climb = fought(book, facing(book, "pinch", coins=500, earned=3), "fight")
    assert climb.coins == 497


def test_a_trick_comes_from_gear_and_works_once(book):
    climb = facing(book, "strike", worn={"weapon": "rolling_pin"})
    assert rules.offers(book, climb) == [Use("fight"), Use("guard"), Use("bonk"), Deed.FLEE]
    assert Use("bonk") not in rules.offers(book, fought(book, climb, "bonk"))


def test_a_set_of_three_adds_its_bonus(book):
    two = dict([*HEDGEHOG.items()][:2])
    assert losses(book, facing(book, "strike", worn=two), "guard") == (2, 7)
    assert losses(book, facing(book, "strike", worn=HEDGEHOG), "guard") == (4, 5)


def test_families_combine(book):
    """Each prickle and second hit leaves some pong too."""
    worn = {"chest": "jelly_vest", "helmet": "paper_crown", "boots": "jelly_wellies"}
    assert fought(book, facing(book, "flurry", worn=worn), "fight").foe.pong == 2 + 3


def test_running_gains_no_floor_and_a_keeper_cannot_be_run_from(book):
    fled = rules.perform(book, facing(book, "strike", seed=1), Deed.FLEE).climb
    assert (fled.foe, fled.floor, len(fled.doors)) == (None, 1, 3)
    assert Deed.FLEE not in rules.offers(book, facing(book, "smash", "king_blorp"))


def test_a_phoenix_feather_is_spent_in_place_of_the_climber(book):
    climb = fought(book, facing(book, "strike", health=1, artifacts=("phoenix_feather",)), "fight")
    assert (climb.over, climb.health, climb.artifacts) == (False, 100, ())


def test_king_blorp_is_bouncy_until_he_is_dizzy(book):
    king = facing(book, "smash", "king_blorp")
    assert [losses(book, king, *e)[0] for e in (["fight"], ["guard", "fight"])] == [2, 30]


def test_the_professor_yawns_at_a_repeat(book):
    assert losses(book, facing(book, "strike", "professor"), "fight", "fight")[0] == 10


def test_the_captain_stays_down_only_after_a_guard(book):
    captain = facing(book, "flurry", "captain", foe_health=5)
    assert fought(book, captain, "fight").foe.health == 250
    assert fought(book, captain, "guard", "fight").wins == 1


def test_the_grey_lady_hides_every_other_move(book):
    foe = facing(book, "windup", "grey_lady").foe
    assert [is_unseen(book, replace(foe, step=n)) for n in range(4)] == [False, True] * 2


def test_the_other_keepers_gimmicks(book):
    assert losses(book, facing(book, "strike", "lord_chomp", foe_health=500), "fight") == (3, 20)
    robbed = facing(book, "pinch", "countess", worn={"weapon": "rolling_pin"})
    assert rules.offers(book, robbed) == [Use("fight"), Use("guard")]
    assert fought(book, facing(book, "strike", "queen_buzz"), "fight").foe.attack == 21
    assert losses(book, facing(book, "strike", "big_chill"), "fight", "fight")[0] == 10 + 4
    assert losses(book, facing(book, "nap", "grandpa_cinder"), "guard") == (0, 6)


def test_each_card_says_what_would_come_of_it(book):
    explainer = Explainer(book, load_words(FOREST, "en"))

    def cards(climb):
        return [explainer.label(Use(each), climb) for each in ("fight", "guard")]

    assert cards(facing(book, "smash", health=50)) == [
        "Fight (Ends your climb!): Hit for 10.",
        "Guard (You lose 18): Your next hit is harder.",
    ]
    curling = facing(book, "strike", health=2, worn={"wings": "leaf_wings"})
    assert "You lose 7" in explainer.label(Use("curl"), curling)
    assert not fought(book, curling, "curl").over
    assert "Floors +1." in explainer.label(
        Choose("sack"), start(book, floor=9, highest=9, tale="cannon")
    )
    bored = fought(book, facing(book, "strike", "professor"), "guard")
    assert cards(bored)[1] == "Guard (You lose 50): He has just seen that, so it does nothing."
    assert cards(facing(book, "smash", "grey_lady"))[0] == "Fight: Hit for 10."
