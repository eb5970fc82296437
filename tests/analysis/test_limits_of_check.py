import signal
import subprocess
import sys
import threading

import pytest

from pointclick.analysis.budget import Budget, TooHardError
from pointclick.cli import main
from pointclick.story.problems import Source
from tests.support.programs import POINTCLICK
from tests.support.scenes import KEY_BEHIND_A_TRAPDOOR

ENDLESS_COUNTING = """
    counters: {n: 1000000}
    rooms: {hall: {things: {a: {push: [add: {n: 1}]}, b: {when: n == 999999, push: [end: done]}}}}
"""


def test_past_the_time_limit_it_names_what_is_costly_and_the_flag(game, capsys):
    assert main(["check", str(game(ENDLESS_COUNTING)), "--seconds", "1"]) == 1
    printed = capsys.readouterr()
    assert "the counter `n` alone takes 20" in printed.err
    assert "`--seconds 120` gives it more time" in printed.err
    assert "Verdict: unknown" in printed.out
    assert "mend" not in printed.out


def test_the_costliest_script_is_the_one_blamed():
    budget = Budget(10, clock=iter([0, 0, 0, 1, 1, 8, 8, 11, 11]).__next__)
    for doing, line in (("reading", 1), ("finding", 2), ("reading", 3)):
        budget.spend(doing, Source("scenes/a.yaml", line))
    with pytest.raises(TooHardError, match="mostly in finding") as raised:
        budget.go_on()
    assert raised.value.source.line == 2


def test_work_that_cannot_be_interrupted_is_not_waited_for(game, capsys, monkeypatch):
    never = threading.Event()
    monkeypatch.setattr("pointclick.workshop.check.prove", lambda *_: never.wait())
    assert main(["check", str(game(KEY_BEHIND_A_TRAPDOOR)), "--seconds", "0"]) == 1
    assert "more than 0 seconds" in capsys.readouterr().err
    never.set()


def test_too_many_bits_are_refused_before_they_are_laid_out(check, monkeypatch):
    monkeypatch.delattr("pointclick.analysis.model.space.ordered")
    things = ", ".join(
        f"t{n}: {{when: f{n}, push: [end: x], pull: [set: f{n}]}}" for n in range(3001)
    )
    flags = ", ".join(f"f{n}" for n in range(3001))
    [problem] = check(f"flags: [{flags}]\nrooms: {{hall: {{things: {{{things}}}}}}}")["problems"]
    assert "limit of 3,000 bits" in problem["message"]
    assert "3,001 for flags" in problem["message"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signal to send")
def test_sigterm_stops_it(game):
    command = [*POINTCLICK, "check", game(ENDLESS_COUNTING)]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
        process.stderr.readline()
        process.terminate()
        assert process.wait() == -signal.SIGTERM
