"""Limits, idle visitors, addresses, and a real proxy on loopback."""

import http.client
import os
import ssl
import sys
import time

import pymongo
import pytest
import trustme

from pointclick.web.app import create_app
from pointclick.web.guards import refuse_other_hosts
from pointclick.web.serving import announce
from tests.support.games import BOATHOUSE
from tests.support.programs import free_port, need, serving
from tests.support.visitor import Visitor

NGINX = """
user root root; daemon off; master_process off; pid {folder}/pid; events {{}}
http {{
  access_log off;
  client_body_temp_path {folder}; proxy_temp_path {folder}; fastcgi_temp_path {folder};
  uwsgi_temp_path {folder}; scgi_temp_path {folder};
  server {{
    listen 127.0.0.1:{port} ssl;
    ssl_certificate {folder}/key.pem; ssl_certificate_key {folder}/key.pem;
    location / {{
      proxy_pass http://127.0.0.1:{behind};
      proxy_set_header Host $host; proxy_set_header X-Forwarded-Proto $scheme;
    }}
  }}
}}
"""


def test_a_visitor_who_asks_too_often_is_told_to_wait_and_nobody_else_is(monkeypatch):
    monkeypatch.setenv("POINTCLICK_REQUEST_LIMIT", "3")
    hasty, calm = Visitor(app := create_app(BOATHOUSE)), Visitor(app)
    answers = [hasty.client.get("/game") for _ in range(4)]
    assert [each.status_code for each in answers] == [200, 200, 200, 429]
    assert "wait a little" in answers[-1].text and int(answers[-1].headers["Retry-After"]) <= 60
    assert "bread" in calm.type("take bread")


def test_new_visitors_are_counted_by_the_address_that_a_trusted_proxy_gives(monkeypatch):
    monkeypatch.setenv("POINTCLICK_VISITOR_LIMIT", "2")
    monkeypatch.setenv("POINTCLICK_PROXIES", "1")
    client = create_app(BOATHOUSE).test_client(use_cookies=False)
    answers = [client.get("/game", headers={"X-Forwarded-For": each}) for each in "aaab"]
    assert [each.status_code for each in answers] == [200, 200, 429, 200]
    assert "Too many new games" in answers[2].text and "Set-Cookie" not in answers[2].headers


def test_files_forget_a_visitor_who_never_made_a_move_and_no_other(home):
    idle, player, third = (Visitor(create_app(BOATHOUSE)) for _ in range(3))
    idle.type("help")
    player.type("help", "take bread")
    for path in home.rglob("*"):
        os.utime(path, (time.time() - 90_000,) * 2)
    third.type("help")
    assert ('value="0"' in idle.look(), 'value="2"' in player.look()) == (True, True)


def test_mongo_is_told_to_forget_only_the_idle_and_takes_a_url_for_secondaries(
    mongo_port, monkeypatch
):
    options = "readPreference=secondary&maxStalenessSeconds=120"
    monkeypatch.setenv("DB_URL", f"mongodb://127.0.0.1:{mongo_port}/idle?{options}")
    Visitor(create_app(BOATHOUSE)).type("help")
    Visitor(create_app(BOATHOUSE)).type("help", "take bread")
    with pymongo.MongoClient("127.0.0.1", mongo_port) as client:
        visits = client.idle.visits
        assert {each["turn"]: "expires" in each for each in visits.find()} == {1: True, 2: False}
        assert visits.index_information()["expires_1"]["expireAfterSeconds"] == 0


@pytest.mark.parametrize(
    ("host", "url", "has_a_code"),
    [("::1", "[::1]", False), ("127.0.0.1", "127.0.0.1", False), ("0.0.0.0", "192.0.2.7", True)],
)
def test_serve_prints_an_address_that_opens(host, url, has_a_code, capsys, monkeypatch):
    monkeypatch.setattr("pointclick.web.serving.get_interface_ip", lambda _: "192.0.2.7")
    announce(host, 8000)
    *code, last = capsys.readouterr().out.splitlines()
    assert (f"http://{url}:8000/game " in last, len(code) > 20) == (True, has_a_code)


@pytest.mark.usefixtures("store")
def test_a_game_is_played_over_https_through_a_proxy_that_drops_the_port(tmp_path):
    need("nginx")
    authority, trust, port, behind = (
        trustme.CA(),
        ssl.create_default_context(),
        free_port(),
        free_port(),
    )
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(
        tmp_path / "key.pem"
    )
    authority.configure_trust(trust)
    (settings := tmp_path / "nginx.conf").write_text(
        NGINX.format(folder=tmp_path, port=port, behind=behind)
    )
    app = f"pointclick.web.app:create_app({str(BOATHOUSE)!r})"
    with (
        serving(
            behind, sys.executable, "-m", "gunicorn", "-w", 2, "-b", f"127.0.0.1:{behind}", app
        ),
        serving(port, "nginx", "-e", "stderr", "-p", tmp_path, "-c", settings),
    ):
        headers = {"Content-Type": "application/x-www-form-urlencoded"}

        def ask(method, path, body=None, **more):
            connection = http.client.HTTPSConnection("127.0.0.1", port, context=trust)
            connection.request(method, path, body, headers | more)
            return connection.getresponse()

        cookie = ask("GET", "/game").getheader("Set-Cookie")
        headers["Cookie"], form = cookie.partition(";")[0], "command=take+bread&turn=0"
        assert "Secure" in cookie
        assert ask("POST", "/game/action", form, Origin="https://other.example").status == 403
        taken = ask("POST", "/game/action", form, Origin=f"https://127.0.0.1:{port}")
        assert (taken.status, taken.getheader("Location")) == (303, "/game")
        assert b"icon?id=bread" in ask("GET", "/game").read()


@pytest.mark.parametrize(
    ("host", "status"), [("[::1]:80", 200), ("localhost:81", 200), ("other.example", 400)]
)
def test_a_server_on_loopback_answers_only_to_its_own_names(host, status):
    (app := create_app(BOATHOUSE)).before_request(refuse_other_hosts)
    assert app.test_client().get("/game", headers={"Host": host}).status_code == status


def test_only_a_real_server_spares_what_is_loaded_from_garbage_collection(monkeypatch):
    frozen = []
    monkeypatch.setattr("pointclick.web.app._freeze_once", lambda: frozen.append(True))
    client = create_app(BOATHOUSE).test_client()
    client.get("/game")
    assert not frozen
    client.get("/game", environ_base={"SERVER_SOFTWARE": "gunicorn"})
    assert frozen
