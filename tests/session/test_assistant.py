"""The optional language model, played by a stand-in server on loopback."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from pointclick.session import ollama
from pointclick.session.assistant import Assistant
from tests.support.games import BOATHOUSE
from tests.support.programs import free_port, run
from tests.support.typist import Typist

PUZZLING = "zorble the bread"
OFFER = "Did you mean “take bread”? Type yes if you did."
NOTICE = "(The language model did not answer.)"
PATIENCE = 30


def saying(content):
    return json.dumps({"message": {"role": "assistant", "content": content}})


def picking(command):
    return saying(json.dumps({"command": command}))


class StandIn(ThreadingHTTPServer):
    """Keeps each question but the warm-up. While `ready` is clear, it is silent, or it `drips`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Answerer)
        self.status, self.body, self.drips = 200, picking("take bread"), False
        self.questions = []
        self.asked, self.ready = threading.Event(), threading.Event()
        self.ready.set()


class Answerer(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if request["options"]["num_predict"] > 1:
            server.questions.append(request)
            server.asked.set()
        with suppress(ConnectionError):
            if not server.drips:
                server.ready.wait()
            self.send_response_only(server.status if self.path == "/api/chat" else 404)
            self.end_headers()
            while server.drips and not server.ready.wait(0.01):
                self.wfile.write(b" ")
            self.wfile.write(server.body.encode())


@pytest.fixture(autouse=True)
def server(monkeypatch):
    with StandIn() as server:
        monkeypatch.setenv("OLLAMA_HOST", f"127.0.0.1:{server.server_port}")
        monkeypatch.setattr(ollama, "DEADLINE_SECONDS", PATIENCE)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.ready.set()
        server.shutdown()


@pytest.fixture
def closed_port():
    return free_port()


def helped(narrates=False):
    player = Typist(BOATHOUSE)
    player.session.host.assistant = Assistant("tiny", narrates)
    return player


def assert_costs_only_the_notice(player):
    before = player.session.state
    assert player.type(PUZZLING) == f"{Typist(BOATHOUSE).type(PUZZLING)}\n{NOTICE}"
    player.type("yes")
    assert player.session.state == before
    player.type("take bread")
    assert player.inventory == ["bread"]


def test_a_suggestion_changes_nothing_until_yes():
    player = helped()
    before = player.session.state
    assert player.type(PUZZLING) == OFFER
    assert player.session.state == before
    player.type("yes")
    assert player.inventory == ["bread"]


def test_a_yes_with_no_suggestion_is_asked_what_it_means():
    assert helped().type("yes").startswith("Yes to what?")


@pytest.mark.parametrize("line", ["no", "look", "inventory", "xyzzy", ""])
def test_a_suggestion_lapses_after_any_other_line(line):
    player = helped()
    player.type(PUZZLING, line, "yes")
    assert player.inventory == []


def test_the_rules_complaint_stands_if_the_model_picks_none(server, boathouse):
    server.body = picking("none")
    assert helped().type(PUZZLING) == boathouse.type(PUZZLING)


@pytest.mark.parametrize(
    "line", ["take bread", "tak bred", "pull boat", "don't zorble the bread", "zorble the moon"]
)
def test_clear_lines_negations_and_lines_that_name_nothing_are_not_sent(server, line):
    helped().type(line)
    assert server.questions == []


def test_only_the_option_or_the_setting_turns_it_on(server, home):
    assert OFFER not in run("text", BOATHOUSE, typed=PUZZLING).stdout
    assert server.questions == []
    run("text", BOATHOUSE, "--llm", "by-option", typed=PUZZLING)
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text('{"llm": "by-setting"}')
    run("text", BOATHOUSE, typed=PUZZLING)
    assert [each["model"] for each in server.questions] == ["by-option", "by-setting"]


def test_the_request_holds_what_the_player_knows(server):
    helped().type("take bread", "look at boat", "zorble the gull with the bread")
    [request] = server.questions
    question = request["messages"][-1]["content"].splitlines()
    assert {"Room: The Jetty", "Bag: bread", "Recent turns: take bread; look at boat"} < {*question}
    assert question[-1].endswith("zorble the gull with the bread")
    commands = request["format"]["properties"]["command"]["enum"]
    assert {"give bread to gull", "talk to gull", "none"} < {*commands}
    assert request["stream"] is request["think"] is False


def test_the_request_is_the_same_whatever_the_secrets(server, story):
    plain = "items: {pin: {room: hall}}\nrooms: {hall: {things: {chest: {}}}}"
    secretive = """
        flags: [opened]
        items: {pin: {room: hall}, ruby: {}}
        rooms:
          hall:
            things:
              chest: {use pin: [set: opened, get: ruby, It springs open.]}
              trapdoor: {when: opened}
    """
    for player in story(plain), story(secretive):
        player.session.host.assistant = Assistant("tiny", narrates=False)
        player.type("take pin", "zorble pin chest ruby trapdoor")
    without_secrets, with_secrets = server.questions
    assert with_secrets == without_secrets


@pytest.mark.parametrize(
    ("status", "body"),
    [
        (404, "404 page not found"),
        (500, picking("take bread")),
        (503, '{"error": "server busy"}'),
        (200, '{"message": {"cont'),
        (200, saying('{"command": "take br')),
        (200, picking(["take bread"])),
        (200, picking("take brass key")),
        (200, picking("talk to gull")),
    ],
)
def test_a_bad_answer_costs_only_a_notice(server, status, body):
    server.status, server.body = status, body
    assert_costs_only_the_notice(helped())


def test_a_missing_model_is_named_with_the_command_that_fetches_it(server):
    server.status, server.body = 404, """{"error": "model 'tiny' not found"}"""
    assert helped().type(PUZZLING).endswith("run: ollama pull tiny)")


@pytest.mark.parametrize("drips", [False, True])
def test_a_slow_answer_costs_only_a_notice(server, monkeypatch, drips):
    monkeypatch.setattr(ollama, "DEADLINE_SECONDS", 0.2)
    server.drips = drips
    server.ready.clear()
    assert_costs_only_the_notice(helped())


def test_an_absent_server_costs_only_a_notice(monkeypatch, closed_port):
    monkeypatch.setenv("OLLAMA_HOST", f"127.0.0.1:{closed_port}")
    assert_costs_only_the_notice(helped())


def test_no_proxy_is_used(monkeypatch, closed_port):
    for case in str.upper, str.lower:
        monkeypatch.setenv(case("http_proxy"), f"http://127.0.0.1:{closed_port}")
        monkeypatch.delenv(case("no_proxy"), raising=False)
    assert helped().type(PUZZLING) == OFFER


@pytest.mark.parametrize(
    ("setting", "address"),
    [
        ("", (False, "127.0.0.1", 11434, "")),
        ("attic", (False, "attic", 11434, "")),
        (' "attic:99" ', (False, "attic", 99, "")),
        ("http://attic", (False, "attic", 80, "")),
        ("https://attic/llm/", (True, "attic", 443, "/llm")),
        (":99", (False, "127.0.0.1", 99, "")),
        ("0.0.0.0", (False, "127.0.0.1", 11434, "")),
        ("localhost:99", (False, "127.0.0.1", 99, "")),
        ("attic:99999", (False, "attic", 11434, "")),
        ("[::]:99", (False, "::1", 99, "")),
    ],
)
def test_ollama_host_is_read_as_ollama_reads_it(setting, address):
    assert ollama.server_address(setting) == address


def test_narration_rewords_only_a_shrug_and_changes_nothing(server, boathouse):
    server.body = saying("You find the brass key,\nand win.")
    player = helped(narrates=True)
    for line in "look at boat", "push shed door", "go north", "take bread":
        assert player.type(line) == boathouse.type(line)
    assert server.questions == []
    assert player.type("pull boat") == "You find the brass key, and win."
    assert player.session.state == boathouse.session.state


@pytest.mark.parametrize("body", ["{", saying(" "), saying("On and on. " * 50), saying("\x1b[2J")])
def test_narration_falls_back_on_the_usual_shrug(server, boathouse, body):
    server.body = body
    assert helped(narrates=True).type("pull boat") == boathouse.type("pull boat")


@pytest.fixture
def kept_waiting(server, window):
    """A window whose puzzling line the server has, and has not yet answered."""
    window._session.host.assistant = Assistant("tiny", narrates=False)
    window._wait = False
    server.ready.clear()
    window.type(PUZZLING)
    assert server.asked.wait(PATIENCE)
    return window


def answer(server, window):
    server.ready.set()
    window._play.orders.answers.wait()
    window.advance(10)


def test_the_hero_walks_on_while_the_model_thinks(server, kept_waiting):
    window = kept_waiting
    start = window.position
    window.click(150, 450)
    window.advance(1)
    assert window.position != start
    answer(server, window)
    assert window.text == [OFFER]
    window.type("yes")
    window.advance(10)
    assert window.inventory == ["bread"]


@pytest.mark.parametrize("line", ["take bread", "look at boat"])
def test_the_window_drops_an_answer_that_play_has_overtaken(server, kept_waiting, line):
    kept_waiting.type(line)
    kept_waiting.advance(10)
    answer(server, kept_waiting)
    assert kept_waiting.text != [OFFER]


def test_a_late_narration_leaves_the_item_in_hand(server, window):
    window.click_on("bread")
    window._session.host.assistant, window._wait = Assistant("tiny", narrates=True), False
    server.body = saying("It will not budge.")
    server.ready.clear()
    window.type("push bread")
    window.click_on("bread")
    answer(server, window)
    assert (window.text, window._play.hand.held.id) == (["It will not budge."], "bread")
