import io
import re

import pytest
from msgspec.structs import replace
from PIL import Image

from pointclick.session.language import load_language
from pointclick.story.steps import Go
from pointclick.web.app import create_app
from pointclick.web.sheets import Sheets
from tests.support.games import BOATHOUSE, FOREST, WALKTHROUGH
from tests.support.maps import box, tmx
from tests.support.typist import Typist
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


@pytest.mark.slow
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
    assert "<script>" not in visitor.page + visitor.tap("resume")["panels"]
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


def test_a_damaged_visit_is_left_alone_and_opens_again_once_it_is_restored(visitor, home):
    visitor.type("take bread")
    [file] = (each for each in home.rglob("kept.json") if each.parent.name != "secret")
    whole = file.read_bytes()
    file.write_text("{")
    assert "damaged" in visitor.look()
    file.write_bytes(whole)
    visitor.look()
    assert visitor.bag == ["bread"]
    file.write_text("{")
    visitor.page = visitor.client.post("/game/afresh", follow_redirects=True).text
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


def test_a_held_item_is_used_on_another_in_the_bag_and_given_to_a_portrait(game):
    scenes = """
        heroes: {ada: {room: hall}, bo: {room: hall}}
        items: {nut: {room: hall}, jar: {room: hall, use nut: Plink.}}
        rooms: {hall: {}}
    """
    visitor = Visitor(create_app(game(scenes)))
    visitor.type("take all")
    page = visitor.look("?hold=nut")
    assert re.findall(r'class="item" form[^>]*value="([^"]*)"', page) == ["use nut on jar"]
    assert re.findall(r'class="hero"[^>]*value="([^"]*)"', page)[1] == "give nut to bo"


def test_a_companion_hides_a_door_but_nothing_smaller_than_she_is(game):
    scenes = """
        heroes: {ada: {room: hall}, bo: {room: hall}}
        rooms: {hall: {things: {arch: {open: Creak.}, coin: {open: No.}}}}
    """
    shapes = box("hotspot", "coin", 725, 520, 60, 60), box("hotspot", "arch", 500, 200, 500, 500)
    visitor = Visitor(create_app(game(scenes, {"maps/hall.tmx": tmx(*shapes)})))
    assert visitor.hotspots == ["open arch", "look at bo", "open coin"]


@pytest.mark.slow
def test_a_portrait_answers_who_is_playing():
    page = Visitor(create_app(FOREST)).page
    assert re.findall(r'class="hero"[^>]*value="([^"]*)"', page) == ["1", "2"]


def test_the_save_form_loses_no_save_unasked(visitor):
    visitor.type("save", name="")
    visitor.type("take bread")
    assert visitor.type("save", name=" ") == "Saved as “my game 2”."
    form = {"command": "save", "name": "MY game", "turn": visitor.turn}
    assert "Replace it?" in visitor.client.post("/game/action", data=form).text
    visitor.type("load my game")
    assert visitor.bag == []
    assert "Saved" in visitor.type("save", name="my game", sure="1")


def test_the_box_keeps_the_focus_only_for_someone_who_is_typing(visitor):
    visitor.type("look", typed="1")
    assert "autofocus" in visitor.page
    visitor.type("look")
    assert "autofocus" not in visitor.page


@pytest.mark.slow
def test_a_french_game_has_french_saves_and_refusals():
    visitor = Visitor(create_app(FOREST))
    visitor.type("1", "language french", "aller à l'est")
    assert f"· {load_language('fr').label('autosave')} 1<" in visitor.page
    assert "cette page n’existe pas" in visitor.client.get("/nowhere").text


def test_a_browser_that_refuses_cookies_is_told_why_it_cannot_play():
    client = create_app(BOATHOUSE).test_client(use_cookies=False)
    for path in ("/game/action", "/game/live/resume"):
        assert "Allow cookies" in client.post(path, data={"command": "look", "turn": "0"}).text


def test_help_names_no_key_that_does_nothing_here(visitor, boathouse):
    assert [word in visitor.type("help") for word in ("Tab", "quit", "hint")] == [
        False,
        False,
        True,
    ]
    assert [word in boathouse.type("help") for word in ("Tab", "quit")] == [True, True]


@pytest.mark.slow
def test_the_journal_and_an_areas_map_are_drawn():
    visitor = Visitor(app := create_app(FOREST))
    visitor.type("1", "journal")
    assert 'class="goals"' in visitor.page and "[ ]" not in visitor.page
    with app.test_request_context():
        session = Typist(FOREST).session
        session.state = replace(session.state, dialogue=None)
        session.intervene((Go("cellars"),))
        assert [mark for row in Sheets(session).area for mark in row].count("here") == 1


def test_gentle_fights_have_a_button(game):
    scenes = "monsters: {rat: {hp: 7}}\nrooms: {hall: {things: {hole: {open: [fight: rat]}}}}"
    visitor = Visitor(create_app(game(scenes)))
    visitor.type("open hole", re.search(r'value="([^"]*)">Gentle fights: off', visitor.page)[1])
    assert "Gentle fights: on" in visitor.page


def test_a_theme_gives_the_page_its_colours_and_frames(game):
    client = create_app(
        game('theme: {colours: {paper: "#001122"}}\nrooms: {hall: {}}')
    ).test_client()
    assert "--paper: rgb(0 17 34)" in client.get("/art/theme.css").text
    panel = Image.open(io.BytesIO(client.get("/art/panel.png").data))
    assert panel.getpixel((panel.width // 2, panel.height // 2))[:3] == (0, 17, 34)


@pytest.mark.slow
def test_the_tower_is_climbed_to_the_end_and_its_record_kept():
    visitor = Visitor(create_app(FOREST))

    def post(**form):
        answer = visitor.client.post("/tower/action", data=form, follow_redirects=True)
        return answer.text

    page = post(begin="normal", name="Zoé <b>")
    while 'name="move"' in page:
        page = post(move="1")
    assert ">Play</button>" in visitor.look()
    visitor.type("1")
    assert "<li>Zoé &lt;b&gt;: floor" in visitor.client.get("/tower").text
