from tests.support import recipes

TWO = """
flags: [lit, rung, late]
timers:
  slow: {when: lit, seconds: 9, do: [Slow.]}
  quick: {when: lit, seconds: 1, do: [Quick., set: rung]}
  later: {when: rung, seconds: 20, do: [Later., set: late]}
rooms: {hall: {things: {fuse: {use: [set: lit]}}}}
"""


def test_waiting_runs_a_timer_out(story):
    game = story(recipes.TIMED_DOOR)
    assert game.type("wait") == "Time passes."
    assert game.type("pull lever", "wait") == "The door slams."
    assert game.flags == []


def test_waiting_runs_out_the_briefest_or_the_one_named(story):
    game = story(TWO.replace("quick: {when: lit,", "quick: {when: lit and not rung,"))
    assert game.type("use fuse", "wait") == "Quick."
    assert game.type("wait for later") == "Later."


def test_a_timer_that_starts_again_does_not_hide_the_next(story):
    assert story(TWO).type("use fuse", "wait").split() == ["Quick.", "Slow."]


def test_a_win_between_two_timers_is_proved_and_hinted(story, check):
    kettle = """
    flags: [lit, boiled]
    timers:
      kettle: {when: lit and not boiled, seconds: 3, do: [set: boiled]}
      cold: {when: lit, seconds: 60, do: [clear: [lit, boiled]]}
    rooms: {hall: {things: {stove: {use: [set: lit]}, pot: {when: boiled, use: [end: tea]}}}}
    """
    game = story(kettle)
    game.follow_hints()
    assert (game.ending, check(kettle)["verdict"]) == ("tea", "proved")


def test_a_hint_can_be_to_wait(story):
    game = story(TWO.replace("set: late", "end: boom"))
    assert "only take time" in game.type("use fuse", "hint", "hint")
    assert game.hint.startswith("wait")
