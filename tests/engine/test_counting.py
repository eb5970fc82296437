import itertools

import pytest

SAFE = """
flags: [open]
codes:
  safe: {order: [2, 0, Bell], right: [set: open, Click.], wrong: Bzzt.}
rooms:
  hall:
    look: "{safe|Nothing|One key|Some keys} so far: {safe}."
    things:
      two: {push: [press: {safe: 2}]}
      nought: {push: [press: {safe: 0}]}
      bell: {push: [press: {safe: bell}]}
      parrot: {talk: [cycle: [Hello., [Cracker?, Please?], Go away.]]}
"""


def counted(story, steps, **highest):
    counters = ", ".join(f"{id}: {top}" for id, top in highest.items())
    return story(f"counters: {{{counters}}}\ngame: {{start: {steps}}}\nrooms: {{hall: {{}}}}")


def test_put_keeps_within_bounds(story):
    player = counted(story, "[add: {a: 2}, put: {a: 1, b: 99, c: -4}]", a=3, b=5, c=5)
    assert player.counters == {"a": 1, "b": 5, "c": 0}


def test_pouring_stops_when_one_is_empty_or_the_other_full(story):
    for big, small in itertools.product(range(8), range(6)):
        steps = f"[put: {{big: {big}, small: {small}}}, pour: {{from: big, to: small}}]"
        moved = min(big, 5 - small)
        poured = counted(story, steps, big=7, small=5).counters
        assert poured == {"big": big - moved, "small": small + moved}


def test_two_counters_swap_and_compare(story):
    steps = "[put: {a: 5, b: 2}, swap: [a, b], {if: a < b, then: '{a} is less than {B}.'}]"
    player = counted(story, steps, a=6, b=6)
    assert (player.counters, player.text[0]) == ({"a": 2, "b": 5}, "2 is less than 5.")


def test_a_code_is_judged_only_when_it_is_whole_and_then_starts_afresh(story):
    player = story(SAFE)
    assert "Bzzt" not in player.type("push nought", "push two")
    assert "Some keys so far: 2." in player.type("look")
    assert (player.type("push bell"), player.flags) == ("Bzzt.", [])
    assert player.type("push two", "push nought", "push bell") == "Click."
    assert (player.flags, player.counters) == (["open"], {})


def test_half_a_code_and_a_cycles_turn_are_saved_and_undone(story):
    player = story(SAFE)
    player.type(
        "push two", "talk to parrot", "save half", "push two", "talk to parrot", "load half"
    )
    assert player.type("push nought", "push bell") == "Click."
    said = [player.type("talk to parrot") for _ in range(3)]
    assert said == ["Cracker?\nPlease?", "Go away.", "Hello."]
    assert player.type("undo", "talk to parrot") == "Hello."


def test_a_games_own_speaker_wins_over_a_steps_name(story):
    player = story(
        "characters: {press: {}}\ngame: {start: [press: No comment.]}\nrooms: {hall: {}}"
    )
    assert player.text[0] == "Press: No comment."


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("put: 3", "`put: {COUNTER: 3}`"),
        ("pour: {from: a}", "`pour: {from: COUNTER, to: COUNTER}`"),
        ("pour: {from: a, to: a}", "two different counters"),
        ("swap: [a, b]", "the same highest"),
        ("swap: a", "`swap: [COUNTER, COUNTER]`"),
        ("press: {saef: 1}", "did you mean `safe`"),
        ("together: [cycle: [A., B.]]", "changes the state"),
        ("{if: a < c, then: So.}", "unknown counter `c`"),
    ],
)
def test_a_faulty_step_is_named(faults, step, message):
    head = "counters: {a: 1, b: 2}\ncodes: {safe: {order: 12}}\nrooms: {hall: {}}\n"
    assert message in faults(f"{head}game: {{start: [{step}]}}")


def test_a_code_cannot_press_a_key(faults):
    assert "cannot press" in faults(
        "codes: {c: {order: [1], wrong: [press: {c: 1}]}}\nrooms: {hall: {}}"
    )
