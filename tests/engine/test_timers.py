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


def test_waiting_runs_those_that_were_running_briefest_first(story):
    game = story(TWO)
    assert game.type("use fuse", "wait").split() == ["Quick.", "Slow."]
    assert game.type("wait").split() == ["Quick.", "Slow.", "Later."]


def test_a_hint_can_be_to_wait(story):
    game = story(TWO.replace("set: late", "end: boom"))
    assert "only take time" in game.type("use fuse", "hint", "hint")
    assert game.hint == "wait"
