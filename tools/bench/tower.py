"""`python -m tools.bench.tower` plays the tower many times in each way."""

import argparse
import statistics
from collections import Counter
from collections.abc import Iterator

from pointclick.loading.tower import load_rulebook
from pointclick.shipped_game import SHIPPED_GAME
from pointclick.tower import powers, rules
from pointclick.tower.climb import Climb
from pointclick.tower.events import Outcome, Won
from pointclick.tower.rulebook import Rulebook
from tools.bench.climbers import Blind, Thoughtful, climbers, costs_of_tricks

_ROUNDS_SEARCHED = 3


def moves_of(
    book: Rulebook, way: type[Blind], seed: int, level: str = "normal", trained: bool = False
) -> Iterator[tuple[Climb, Outcome]]:
    """How the climb stood before each move, and what came of it."""
    bought = {id: each.most for id, each in book.training.items()} if trained else {}
    climb, climber = rules.begin(book, seed, book.difficulties[level], 0, bought), way(book, seed)
    while not climb.over:
        yield climb, (outcome := rules.perform(book, climb, climber.pick(climb)))
        climb = outcome.climb


def floor_reached(book: Rulebook, way: type[Blind], seed: int, *how: str) -> int:
    *_, (_, last) = moves_of(book, way, seed, how[0] if how else "normal", "trained" in how)
    return last.climb.highest


def study_fights(book: Rulebook, runs: int) -> tuple[Counter[int], dict[str, float]]:
    """The choices that ordinary fights took, and how often each trick was best when on offer."""
    lengths, offered, best = Counter[int](), Counter[str](), Counter[str]()
    for seed in range(runs):
        rounds = 0
        for climb, outcome in moves_of(book, Thoughtful, seed):
            rounds = rounds + 1 if climb.foe else 0
            if foe := climb.foe:
                own = powers.powers_of(book, climb)
                costs = costs_of_tricks(book, climb, foe, own, _ROUNDS_SEARCHED)
                offered.update([*costs])
                best.update(id for id, cost in costs.items() if cost == min(costs.values()))
                if any(isinstance(each.event, Won) for each in outcome.beats):
                    lengths[rounds] += foe.id in book.enemies
                    rounds = 0
    return +lengths, {id: best[id] / count for id, count in offered.items()}


def main() -> None:
    book = load_rulebook(SHIPPED_GAME)
    ways = climbers(book)
    parser = argparse.ArgumentParser(prog="python -m tools.bench.tower")
    parser.add_argument("--runs", type=int, default=10_000)
    parser.add_argument("--level", choices=book.difficulties, default="normal")
    parser.add_argument("--only", choices=ways, action="append")
    parser.add_argument("--trained", action="store_true", help="with all of the shop's training")
    arguments = parser.parse_args()
    how = arguments.level, *["trained"] * arguments.trained
    print("| Player | Median floor | Middle 80% | Best |\n|---|---|---|---|")
    for name in arguments.only or ways:
        floors = [floor_reached(book, ways[name], seed, *how) for seed in range(arguments.runs)]
        low, *_, high = statistics.quantiles(floors, n=10)
        median = statistics.median(floors)
        print(f"| {name} | {median:.0f} | {low:.0f} to {high:.0f} | {max(floors)} |", flush=True)
    if not arguments.only:
        lengths, shares = study_fights(book, max(10, arguments.runs // 100))
        print("Choices:", *(f"{n}: {lengths[n] / lengths.total():.0%}" for n in sorted(lengths)))
        print("Best when on offer:", *(f"{id} {share:.0%}" for id, share in shares.items()))


if __name__ == "__main__":
    main()
