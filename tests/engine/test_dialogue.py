def test_choices_are_numbered_among_those_on_offer(boathouse):
    boathouse.type("talk to gull")
    assert boathouse.choices == ["What are you sitting on?", "Goodbye."]
    boathouse.type("2", "take bread", "talk to gull")
    assert boathouse.choices == ["What are you sitting on?", "I have bread, you know.", "Goodbye."]


def test_a_once_only_choice_is_spent(boathouse):
    boathouse.type("talk to gull", "1")
    assert boathouse.choices == ["Goodbye."]


def test_the_world_waits_while_choices_are_open(boathouse):
    assert "choices first" in boathouse.type("talk to gull", "take bread")
    assert boathouse.inventory == []
    assert boathouse.type("inventory") == "Your bag is empty.\nGull: Kyaa?"


def test_a_number_out_of_range_leaves_the_choices_open(boathouse):
    boathouse.type("talk to gull", "7", "0")
    assert len(boathouse.choices) == 2


def test_a_conversation_with_nothing_on_offer_is_over(story):
    game = story("""
        items: {pin: {room: hall}}
        rooms: {hall: {things: {cat: {talk: [dialogue: cat]}}}}
        dialogues: {cat: {choices: {purr: {say: Purr., once: true, do: [dialogue: cat]}}}}
    """)
    game.type("talk to cat", "1", "take pin")
    assert (game.choices, game.inventory) == ([], ["pin"])


def test_a_tree_can_be_of_any_depth(story):
    depth = 1500
    levels = "".join(
        f"  d{n}: {{choices: {{on: {{do: [dialogue: d{n + 1}]}}}}}}\n" for n in range(depth)
    )
    game = story(
        "game: {start: [dialogue: d0]}\nrooms: {hall: {}}\n"
        f"dialogues:\n{levels}  d{depth}: {{do: [end: bottom]}}"
    )
    game.type(*["1"] * depth)
    assert game.ending == "bottom"


def test_choices_can_depend_on_where_the_hero_came_from(story):
    game = story("""
        rooms:
          hall: {things: {stairs: {to: landing}, cat: {talk: [dialogue: cat]}}}
          landing: {things: {stairs: {to: hall}}}
        dialogues:
          cat: {choices: {up: {say: I went up., when: came_from == landing}, bye: {say: Bye.}}}
    """)
    game.type("talk to cat")
    assert game.choices == ["Bye."]
    game.type("1", "go stairs", "go stairs", "talk to cat")
    assert game.choices == ["I went up.", "Bye."]
