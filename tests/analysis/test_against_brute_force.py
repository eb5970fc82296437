"""POINTCLICK_TINY_GAMES=10000 runs more of them than CI does. `-rP` prints their outcomes."""

import os
import random
from typing import get_args

import pytest
from msgspec.structs import replace

from pointclick.analysis.budget import Budget
from pointclick.analysis.guide import Guide
from pointclick.analysis.model.bits import overlap
from pointclick.analysis.model.essence import essence_of
from pointclick.analysis.proof import prove, runaways
from pointclick.analysis.study import Study
from pointclick.engine.areas import with_areas
from pointclick.loading.game import load_game
from pointclick.session.language import load_language
from pointclick.session.wording import Wording
from pointclick.story import steps as s
from pointclick.story.problems import GameError
from tests.analysis.tiny_games import tiny_game
from tests.support.brute_force import BruteForce, TooBigError
from tests.support.games import write_game
from tests.support.typist import Typist

FIGHT_AT_A_KEYLESS_LOCK = 4383
GAMES = sorted(
    {*range(int(os.environ.get("POINTCLICK_TINY_GAMES", "100"))), FIGHT_AT_A_KEYLESS_LOCK}
)
SEEDS_DRAWN, PLANS_PLAYED, STATES_PLAYED, STATES_COMPARED = 40, 6, 5000, 40


def plans_of(story):
    """By seed. Those that differ in where their items are come first."""
    by_items, by_anything = {}, {}
    for seed in range(SEEDS_DRAWN if story.areas else 1):
        drawn = with_areas(story, seed)
        cells = [cell for plan in drawn.plans.values() for cell in plan.cells.values()]
        by_items.setdefault(repr(sorted((each.hidden, each.placed) for each in cells)), seed)
        by_anything.setdefault(repr(drawn.plans), seed)
    return list(dict.fromkeys([*by_items.values(), *by_anything.values()]))[:PLANS_PLAYED]


def compare_states(study, truth, dice):
    """Every real state is in the model, and the model is right about what can come of it."""
    guide = Guide(truth.story, study.signposts, Budget())
    states = list(truth.states.values())
    for state in dice.sample(states, min(len(states), STATES_COMPARED)):
        readings = guide.readings(state)[0] & study.graph.reachable
        assert readings.satisfiable(), state
        assert (
            not overlap(readings, study.safe)
            if truth.is_dead(state)
            else overlap(readings, study.hopeful)
        ), state


def may_be_unknown(story, proof):
    reasons = " ".join(each.message for each in proof.problems)
    return story.areas or "drinking" in reasons or "may loop" in reasons


@pytest.mark.parametrize(
    "number", [pytest.param(e, marks=[pytest.mark.slow] * (e >= 12)) for e in GAMES]
)
def test_the_verdict_is_that_of_brute_force(game, number, monkeypatch):
    monkeypatch.setattr("pointclick.analysis.model.space.CACHE_TO_EXPLORE", 1 << 16)
    folder, dice = game(tiny_game(number)), random.Random(number)
    story = load_game(folder)
    proof = prove(story, Budget())
    dead_end, truths, played = proof.dead_end, {}, 0
    try:
        for seed in dict.fromkeys(([dead_end.seed or 0] if dead_end else []) + plans_of(story)):
            truths[seed] = BruteForce(with_areas(story, seed), STATES_PLAYED - played)
            played += len(truths[seed].states)
    except GameError:
        # A script that loops for ever, if only by bad luck, must never be proved.
        assert proof.verdict == "unknown"
    except TooBigError:
        pass
    verdicts = {truth.verdict for truth in truths.values()}
    print("outcome:", proof.verdict, *sorted(verdicts), len(truths) or "unplayed")

    essence = essence_of(story)
    if not essence.doubts and not runaways((study := Study(essence, Budget())).graph):
        for truth in truths.values():
            compare_states(study, truth, dice)
    if proof.verdict == "unknown":
        assert may_be_unknown(story, proof)
    elif dead_end and truths:
        player, wording = (
            Typist(folder, dead_end.seed or 0),
            Wording(dead_end.story, load_language("en")),
        )
        for each in dead_end.played:
            player.type(*wording.lines(each.command, each.state))
        assert truths[dead_end.seed or 0].is_dead(player.session.state)
    else:
        assert verdicts <= {proof.verdict}
    for seed, truth in truths.items() if proof.verdict == "proved" else ():
        player = Typist(folder, seed)
        player.session.state = replace(dice.choice(list(truth.states.values())), seed=seed)
        player.follow_hints()
        assert player.ending


def test_the_games_use_every_step_that_bears_on_the_proof(tmp_path):
    """Or the proof could get a new one wrong, and nothing here would notice."""
    used = set()
    for seed in GAMES:
        story = load_game(write_game(tmp_path / str(seed), tiny_game(seed)))
        used |= {type(step) for script in story.scripts() for step in s.every_step(script)}
    assert {*get_args(s.Step)} - {*get_args(s.Idle)} - used == set()
