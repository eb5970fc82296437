import pytest

from pointclick.testing import Playtest

SCENES = """
game: {start: [get: [bun, cake, can, key, note]]}
items:
  bun: {tags: [food]}
  cake: {tags: food}
  can: {use on water: Glug.}
  key: {use note: You pin it.}
  note: {click: read, read: Back soon., use anything: It would tear.}
dialogues:
  chat:
    loop: true
    do: [gull: Well?]
    choices: {hi: {say: Hi, do: [gull: Hi.]}, bye: {say: Bye, leave: true}}
rooms:
  hall:
    things:
      river: {tags: [water]}
      puddle: {tags: [water], use can: Too shallow.}
      gull:
        talk: [dialogue: chat]
        give anything: No thanks.
        give food: Gulp.
        give cake: Too sweet.
        use key: It winds up.
"""


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("give bun to gull", "Gulp."),
        ("give cake to gull", "Too sweet."),
        ("give can to gull", "No thanks."),
        ("give key to gull", "Giving it won't help, but you could use the key on the gull."),
        ("use can on river", "Glug."),
        ("use can on puddle", "Too shallow."),
        ("use bun on note", "It would tear."),
        ("use key on note", "You pin it."),
    ],
)
def test_the_most_particular_reaction_wins(story, line, reply):
    assert story(SCENES).type(line) == reply


def test_a_dialogue_that_loops_returns_to_its_choices_until_one_leaves(story):
    player = story(SCENES)
    assert player.type("talk to gull", "1").endswith("Gull: Hi.\nGull: Well?")
    player.type("2")
    assert player.choices == []


def test_a_document_is_read_by_a_click_and_used_by_a_drag(game):
    window = Playtest(game(SCENES))
    window.click_on("note")
    assert window.text == ["Back soon."]
    window.drag("note", "gull")
    assert window.text == ["No thanks."]
