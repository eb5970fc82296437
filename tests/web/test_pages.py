import re

import pytest

from pointclick.web.app import create_app
from tests.support.games import BOATHOUSE, FOREST, WALKTHROUGH
from tests.support.visitor import Visitor


def test_a_hotspot_does_its_main_verb_and_the_picture_follows(visitor):
    before = visitor.picture
    assert before.data.startswith(b"\xff\xd8")
    [take] = [command for command in visitor.hotspots if "bread" in command]
    visitor.type(take)
    assert visitor.bag == ["bread"]
    assert take not in visitor.hotspots
    assert visitor.picture.data != before.data


def test_an_item_in_hand_turns_hotspots_into_uses_of_it(visitor):
    visitor.type("take bread")
    visitor.look("?hold=bread")
    visitor.type(next(command for command in visitor.hotspots if "gull" in command))
    assert visitor.bag == ["key"]


def test_things_that_share_a_name_have_buttons_of_their_own(game):
    things = "{a: {name: box, open: First.}, b: {name: box, open: Second.}}"
    visitor = Visitor(create_app(game(f"rooms: {{hall: {{things: {things}}}}}")))
    assert 'value="open box (2)"' in visitor.page
    assert visitor.type("open box (2)") == "Second."


def test_pronouns_and_questions_last_from_one_request_to_the_next(game):
    items = "{red: {name: red key, room: hall}, blue: {name: blue key, room: hall}}"
    visitor = Visitor(create_app(game(f"rooms: {{hall: {{}}}}\nitems: {items}")))
    visitor.type("take key", "blue")
    assert visitor.bag == ["blue"]
    visitor.type("drop it")
    assert visitor.bag == []


def test_save_load_and_undo(visitor):
    visitor.type("take bread")
    visitor.type("save", name="Zoé")
    visitor.type("restart")
    assert visitor.bag == []
    assert 'value="load Zoé"' in visitor.page
    visitor.type("load Zoé")
    assert visitor.bag == ["bread"]
    visitor.type("undo")
    assert visitor.bag == []


def test_hints_go_deeper_and_lead_to_the_end(visitor):
    assert len({visitor.type("hint", "look", "hint"), visitor.type("xyzzy", "hint")}) == 2
    assert visitor.said == "Try this: take bread"
    for _ in WALKTHROUGH * 2:
        hint = visitor.type("hint", "hint", "hint")
        if "Play again?" in visitor.page:
            break
        visitor.type(re.search(r"(?<=Try this: ).*|(?<=number )\d+", hint)[0])
    assert "Play again?" in visitor.page


def test_a_fight_shows_its_choices_and_both_healths(game):
    scenes = "monsters: {rat: {hp: 7}}\nrooms: {hall: {things: {hole: {open: [fight: rat]}}}}"
    visitor = Visitor(create_app(game(scenes)))
    assert visitor.type("open hole").endswith("1. Talk 2. Run 3. Fight")
    assert "7 / 7" in visitor.page


def test_the_browsers_language_is_taken_up_and_can_be_changed():
    visitor = Visitor(create_app(FOREST))
    french = visitor.client.get("/game", headers={"Accept-Language": "fr-CA,en;q=0.5"}).text
    assert '<html lang="fr">' in french
    visitor.type("1", "language fr", "prendre la cuillère")
    assert visitor.bag == ["spoon"]
    assert "Dans ton sac" in visitor.page


@pytest.mark.parametrize("line", ["save <script>x</script>", '"><script>', "{{7*7}}<script>"])
def test_typed_text_stays_text(visitor, line):
    visitor.type(line)
    assert "<script" not in visitor.page
    assert "49" not in visitor.said


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.example"},
        {"Origin": "null"},
        {"Origin": "http://localhost:81"},
        {"Referer": "http://other.example/localhost"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_another_site_cannot_post(visitor, headers):
    answer = visitor.client.post("/game/action", data={"command": "take bread"}, headers=headers)
    assert answer.status_code == 403
    visitor.look()
    assert visitor.bag == []


def test_an_oversized_request_is_refused(visitor):
    assert visitor.client.post("/game/action", data={"command": "x" * 20_000}).status_code == 413


def test_a_forged_cookie_is_a_new_visitor(visitor):
    visitor.type("take bread")
    [cookie] = visitor.client._cookies.values()
    visitor.client.set_cookie(cookie.key, cookie.value.partition(".")[0] + ".forged")
    visitor.look()
    assert visitor.bag == []


def test_a_damaged_visit_is_named_and_left_alone(home):
    visitor = Visitor(create_app(BOATHOUSE))
    visitor.type("take bread")
    [file] = (each for each in home.rglob("kept.json") if each.parent.name != "secret")
    file.write_text("{")
    assert "damaged" in visitor.look()
    visitor.look()
    visitor.type("take bread")
    assert (visitor.bag, file.read_text()) == (["bread"], "{")


def test_a_host_that_is_not_trusted_is_refused():
    app = create_app(BOATHOUSE)
    app.config["TRUSTED_HOSTS"] = ["localhost"]
    assert app.test_client().get("/game", headers={"Host": "other.example"}).status_code == 400


def test_hints_reach_the_command_past_any_number_of_clues(game):
    bell = "{push: [hint: One., hint: Two., hint: Three., end: rung]}"
    visitor = Visitor(create_app(game(f"rooms: {{hall: {{things: {{bell: {bell}}}}}}}")))
    assert visitor.type(*["hint"] * 6) == "Try this: push bell"


def test_the_epilogue_is_printed_after_the_ending(game):
    scenes = "rooms: {hall: {things: {bell: {push: [end: rung]}}}}\nepilogue: {bell: {text: Dong.}}"
    visitor = Visitor(create_app(game(scenes)))
    visitor.type("push bell")
    assert "<p>Dong.</p>" in visitor.page
