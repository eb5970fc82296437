from tests.support.typist import Typist

MUSEUM = """
flags: [seen, solved]
heroes: {ada: {room: hall}}
rooms:
  hall:
    things:
      moth: {look: [set: seen], take: [set: solved]}
      door: {open: [end: out]}
      window: {open: [end: up]}
endings: {out: {text: Out.}, up: {text: Up.}}
clues:
  wings: {text: It has four wings., when: seen and not solved}
scrapbook:
  insects:
    title: Insects
    entries:
      moth: {text: A moth., when: seen}
      bee: {text: A bee., when: solved}
  endings:
    title: Endings
    entries:
      out: {text: By the door., ending: out}
      up: {text: By the window., ending: up}
"""
EPILOGUE = """
epilogue:
  moth: {text: "The moth missed {hero}.", when: seen}
  bee: {text: The bee buzzed off., when: solved}
  door: {text: The door stayed open., ending: out}
  window: {text: The window stayed open., ending: up}
"""


def test_a_clue_is_in_the_journal_while_it_holds(story):
    game = story(MUSEUM)
    assert "wings" not in game.type("journal")
    assert "It has four wings." in game.type("look at moth", "journal")
    assert "wings" not in game.type("take moth", "journal")


def test_the_scrapbook_counts_what_it_does_not_show(story):
    said = story(MUSEUM).type("look at moth", "scrapbook")
    assert "1 of 2" in said and "A moth." in said and "A bee." not in said


def test_only_endings_are_kept_from_game_to_game(game):
    folder = game(MUSEUM)
    Typist(folder).type("look at moth", "open door")
    said = Typist(folder).type("scrapbook")
    assert "By the door." in said
    assert "By the window." not in said and "A moth." not in said


def test_a_damaged_list_of_endings_is_told_of_and_kept(game, home):
    folder = game(MUSEUM)
    Typist(folder).type("open door")
    Typist(folder).type("open door")
    (file,) = (home / "saves/endings").glob("*.json")
    file.write_text("{")
    assert "cannot be read" in Typist(folder).type("scrapbook")
    Typist(folder).type("open window")
    assert "2 of 2" in Typist(folder).type("scrapbook")
    assert file.read_text() == "{"


def test_the_epilogue_follows_the_ending_and_what_the_player_did(story):
    game = story(MUSEUM + EPILOGUE)
    game.type("look at moth", "open door")
    assert game.text[-3:] == ["Out.", "The moth missed ada.", "The door stayed open."]
