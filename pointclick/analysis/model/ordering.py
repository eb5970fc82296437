"""Lays variables out so that those used together are close, which keeps diagrams small.

A diagram's width at any level grows with the number of groups that have variables both above and
below it. So each next variable is the one that leaves the fewest groups open.
"""

from collections import defaultdict

from pointclick.analysis.budget import Budget
from pointclick.analysis.model.variables import Var

_EFFORT = 4000
_WIDTH_PER_GROUP = 1.5
_MOST_COUNTED = 500


def ordered(groups: list[list[Var]], budget: Budget) -> list[Var]:
    """The best of several tries, each starting from a different variable."""
    variables = list(dict.fromkeys(var for group in groups for var in group))
    number = {var: index for index, var in enumerate(variables)}
    edges = sorted({tuple(sorted(number[var] for var in each)) for each in groups if each[1:]})
    count = len(variables)
    starts = range(0, count, 1 + count * count // _EFFORT)
    _, best = min((_grow(first, count, edges, budget) for first in starts), default=(0, []))
    return [variables[index] for index in best]


def _grow(
    first: int, count: int, edges: list[tuple[int, ...]], budget: Budget
) -> tuple[float, list[int]]:
    edges_of: defaultdict[int, list[int]] = defaultdict(list)
    for edge, members in enumerate(edges):
        for var in members:
            edges_of[var].append(edge)
    unplaced = [*map(len, edges)]
    touched_at = [0] * len(edges)

    def opens(var: int) -> int:
        return sum((not touched_at[edge]) - (unplaced[edge] == 1) for edge in edges_of[var])

    def preference(var: int) -> tuple[int, int, int]:
        return opens(var), -max((touched_at[edge] for edge in edges_of[var]), default=0), var

    order: list[int] = []
    rest, nearby, open_now, cost = set(range(count)), {first}, 0, 0.0
    # A variable that is not nearby still has the preference that it began with.
    far_off = filter(rest.__contains__, sorted(rest, key=preference))
    while rest:
        budget.spend("laying out its state")
        var = min(nearby, key=preference) if nearby else next(far_off)
        open_now += opens(var)
        cost += _WIDTH_PER_GROUP ** min(open_now, _MOST_COUNTED)
        order.append(var)
        rest.remove(var)
        for edge in edges_of[var]:
            nearby.update(() if touched_at[edge] else edges[edge])
            unplaced[edge] -= 1
            touched_at[edge] = len(order)
        nearby &= rest
    return cost, order
