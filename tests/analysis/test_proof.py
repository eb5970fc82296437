import gc
import weakref

import pytest

from pointclick.analysis import study
from pointclick.analysis.budget import Budget
from pointclick.analysis.model.essence import essence_of
from pointclick.analysis.model.taking import plain_items
from pointclick.cli import main
from pointclick.loading.game import load_game
from tests.support.scenes import KEY_BEHIND_A_TRAPDOOR, crowned
from tests.support.typist import Typist

WRONG_CHARACTER = """
    items: {cake: {room: hall}}
    rooms: {hall: {things: {goat: {give cake: [lose: cake]}, king: {give cake: [end: feast]}}}}
"""
ONLY_CHANCE = """
    rooms: {hall: {things: {guard: {talk: [dialogue: guard]}}}}
    dialogues:
      guard:
        choices:
          ask: {say: May I pass?, once: true, do: [dialogue: why]}
          bye: {say: Bye.}
      why: {choices: {rude: {say: None of your business.}, polite: {do: [end: passed]}}}
"""
STRANDED = """
    heroes: {ada: {room: hall}, bo: {room: hall}}
    items: {rope: {room: hall}}
    rooms:
      hall: {things: {slide: {to: pit, needs: hero == bo}}}
      pit: {things: {hook: {use rope: [end: out]}}}
"""
DROPPED_BEHIND_ITS_OWN_DOOR = """
    items: {key: {room: hall}}
    rooms:
      hall: {things: {door: {to: vault, needs: has(key)}}}
      vault: {things: {door: {to: hall}, gold: {take: [end: rich]}}}
"""
ONE_THROW = """
    flags: [snapped]
    rooms:
      hall:
        things:
          lock:
            when: not snapped
            open: {roll: {dexterity: 3}, then: [end: in], else: [set: snapped]}
"""


@pytest.mark.parametrize(
    ("scenes", "trace", "lost"),
    [
        (
            KEY_BEHIND_A_TRAPDOOR,
            ["go to trapdoor"],
            "the item `key` stays in `hall`, and `trapdoor` is one-way from `hall`",
        ),
        (WRONG_CHARACTER, ["take cake", "give cake to goat"], "the item `cake` is gone"),
        (ONLY_CHANCE, ["talk to guard", "1", "1"], "the choice `ask` is spent"),
        (STRANDED, ["switch to bo", "go to slide"], "the item `rope` stays in `hall`"),
        (
            DROPPED_BEHIND_ITS_OWN_DOOR,
            ["take key", "go to door", "drop key", "go to door"],
            "the item `key` stays in `vault`",
        ),
    ],
)
def test_a_planted_fault_is_found(check, scenes, trace, lost):
    result = check(scenes)
    assert (result["verdict"], result["trace"], result["seed"]) == ("dead_end", trace, None)
    assert lost in result["lost"]


def test_a_dead_end_by_bad_luck_names_a_seed_that_replays_it(check, game):
    result = check(ONE_THROW)
    player = Typist(game(ONE_THROW), result["seed"])
    player.type(*result["trace"])
    assert player.flags == ["snapped"]


def test_only_a_proved_game_exits_0(game):
    mended = KEY_BEHIND_A_TRAPDOOR.replace("{to: pit}", "{to: pit, needs: has(key)}")
    assert main(["check", str(game(mended))]) == 0
    assert main(["check", str(game(KEY_BEHIND_A_TRAPDOOR))]) == 1


@pytest.mark.parametrize(("target", "verdict"), [(22, "proved"), (23, "unwinnable")])
def test_a_roll_that_no_die_can_pass_is_not_counted_on(check, target, verdict):
    result = check(f"""
        items: {{gloves: {{room: hall, stats: {{strength: 2}}}}}}
        rooms:
          hall:
            things:
              rock: {{push: {{roll: {{strength: {target}}}, then: [end: moved]}}}}
    """)
    assert result["verdict"] == verdict


def test_what_can_never_be_reached_is_warned_of(check):
    result = check("""
        flags: [lit]
        items: {gem: {room: attic}, sock: {}}
        rooms:
          hall: {things: {cat: {talk: [dialogue: cat]}, door: {to: attic, needs: lit}}}
          attic: {enter: [set: lit, end: secret]}
        dialogues: {cat: {choices: {purr: {when: lit}, bye: {do: [end: nap]}}}}
    """)
    assert result["verdict"] == "proved"
    assert [(each["line"], each["message"]) for each in result["problems"]] == [
        (2, "the item `gem` can never be found"),
        (2, "the item `sock` can never be found"),
        (5, "the ending `secret` can never be reached"),
        (5, "the room `attic` can never be reached"),
        (6, "the choice `purr` is never on offer"),
    ]


def test_the_blame_names_what_can_no_longer_be_had_and_the_line_that_gave_it(check):
    result = check("""
        flags: [bribed]
        items: {whisky: {room: hall}, cell: {}}
        rooms:
          hall:
            things:
              barman: {talk: {if: not bribed, then: [get: cell]}}
              guard: {give whisky: [lose: whisky, set: bribed]}
              tank: {when: bribed, use cell: [end: away]}
    """)
    assert result["lost"] == "the item `cell` can no longer be got (scenes/game.yaml:6)"
    assert result["too_late_after"] == "give whisky to guard"


def test_past_the_memory_limit_the_verdict_is_unknown(check, monkeypatch):
    monkeypatch.setattr("pointclick.analysis.model.bits.MOST_NODES", 64)
    assert check(STRANDED)["verdict"] == "unknown"


def test_a_loop_that_play_can_fall_into_is_never_proved(check):
    result = check("""
        flags: [spun]
        rooms:
          hall:
            enter: {if: spun, then: [go: hall]}
            things: {top: {push: [set: spun, go: hall], pull: [end: still]}}
    """)
    assert result["verdict"] == "unknown"
    assert "may loop for ever" in result["problems"][0]["message"]


@pytest.mark.parametrize("size", [(3, 3), (10, 10)])
def test_an_area_is_proved_through_its_guarantees(check, size):
    assert check(crowned(size) + "    monsters: {rat: {}}")["verdict"] == "proved"


def test_a_randomly_dealt_room_that_changes_the_story_is_never_proved(check):
    result = check(crowned((3, 3)).replace("[set: lit]", "[set: lit, lose: crown]"))
    assert result["verdict"] == "unknown"
    assert "`nook` is dealt at random" in result["problems"][0]["message"]


def test_a_prize_that_a_defeat_can_take_is_never_proved(check):
    scenes = (
        crowned((3, 3))
        .replace("crown: {}", "crown: {loot: true}")
        .replace("difficulty: 0", "loot: true")
    )
    assert check(scenes + "    monsters: {rat: {}}")["verdict"] != "proved"


GUARDED = """
    flags: [asked]
    items: {key: {room: hall, take: {if: asked, then: [get: key], else: Ask first.}}}
    rooms:
      hall:
        things:
          porter: {talk: [set: asked], %s}
          door: {to: yard}
      yard: {things: {door: {to: hall}, gate: {use key: [end: out]}}}
"""


@pytest.mark.parametrize(
    ("more", "is_plain"), [("", True), ("push: [clear: asked]", False), ("push: [get: key]", False)]
)
def test_a_guarded_item_is_plain_only_if_what_freed_it_lasts(game, more, is_plain):
    essence = essence_of(load_game(game(GUARDED % more)))
    assert ("key" in set(plain_items(essence.story, essence.starts))) == is_plain


def test_loose_counters_are_let_go_before_the_exact_ones_are_tried(game, monkeypatch):
    graphs, alive, real = [], [], study.Graph

    def graph(*arguments):
        gc.collect()
        alive.append(sum(each() is not None for each in graphs))
        graphs.append(weakref.ref(made := real(*arguments)))
        return made

    monkeypatch.setattr(study, "Graph", graph)
    scenes = """
        counters: {turns: 2}
        rooms:
          hall: {things: {box: {use: [view: lid]}}}
          lid:
            things: {screw: {push: [add: {turns: 1}], pull: {if: turns == 1, then: [end: open]}}}
    """
    study.Study(essence_of(load_game(game(scenes))), Budget())
    assert alive == [0, 0]


@pytest.mark.parametrize(("other", "matters"), [("set: left", False), ("end: off", True)])
def test_a_condition_that_only_picks_the_staging_is_not_tracked(game, other, matters):
    scenes = f"""
        flags: [wet, left]
        rooms:
          hall:
            things:
              tap: {{pull: [set: wet]}}
              bell: {{pull: {{if: wet, then: [Glug., set: left], else: [shake: 1, {other}]}}}}
              gate: {{when: left, open: [end: out]}}
    """
    groups = essence_of(load_game(game(scenes))).groups
    assert any(var.id == "wet" for group in groups for var in group) == matters
