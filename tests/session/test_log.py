from pointclick.session import play_log
from tests.support.games import BOATHOUSE
from tests.support.typist import Typist


def test_the_log_records_commands_and_events_and_rotates(boathouse, home, monkeypatch):
    monkeypatch.setattr(play_log, "_LOG_BYTES", 300)
    with play_log.kept_in(home):
        boathouse.type(*["take bread", "drop bread"] * 30)
    logs = sorted(home.glob("logs/*"))
    assert len(logs) == 4
    assert "> Act drop bread" in "".join(each.read_text(encoding="utf-8") for each in logs)
    assert "Dropped bread" in logs[0].read_text(encoding="utf-8")


def test_an_unexpected_error_saves_the_game_and_says_where_the_log_is(window, home):
    window.type("take bread")
    with play_log.kept_in(home):
        try:
            raise RuntimeError("a bug")
        except RuntimeError:
            window._app.recover()
    window._app.draw()
    log = home / "logs" / "pointclick.log"
    assert str(log) in window.text[0]
    assert "RuntimeError: a bug" in log.read_text(encoding="utf-8")
    later = Typist(BOATHOUSE)
    later.type("load rescued")
    assert later.inventory == ["bread"]
