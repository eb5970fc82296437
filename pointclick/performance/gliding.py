"""Objects that follow a counter or the player's hand, and glide to where they belong."""

import math

from pointclick.performance.figure import between
from pointclick.performance.tableau import Carrying, Shift, Tableau, Turning
from pointclick.story.fittings import Dial, Follower, Slider

_EASING = 14.0
_NEAR_ENOUGH = 0.4


def value_shown(follower: Follower | Dial | Slider, tableau: Tableau) -> float:
    grip = tableau.grip
    if isinstance(grip, Turning) and grip.counter == follower.counter:
        return grip.value
    return tableau.state.counters[follower.counter]


def wanted_shifts(tableau: Tableau) -> dict[int, Shift]:
    shifts = {}
    for number, follower in tableau.stage.followers.items():
        value = value_shown(follower, tableau)
        turns = tableau.state.counters[follower.turns_with] if follower.turns_with else value
        shifts[number] = Shift(follower.offset_at(value), follower.turn * turns)
    if isinstance(grip := tableau.grip, Carrying):
        for shape in (each.shape for each in tableau.stage.sights if each.target.id == grip.thing):
            (x, y), angle = (home := shifts.get(shape.number, Shift())).offset, home.angle
            shifts[shape.number] = Shift((x + grip.offset[0], y + grip.offset[1]), angle)
    return shifts


def glided(tableau: Tableau, seconds: float, is_calm: bool) -> dict[int, Shift]:
    """What is in the hand keeps up with it."""
    wanted = wanted_shifts(tableau)
    if tableau.grip or is_calm or wanted == tableau.shifts:
        return wanted
    share, shifts = 1 - math.exp(-_EASING * seconds), dict(wanted)
    for number, now in tableau.shifts.items():
        goal = wanted.get(number, Shift())
        # The short way round.
        turn = (goal.angle - now.angle + 180) % 360 - 180
        if max(abs(turn), math.dist(now.offset, goal.offset) / tableau.stage.unit) > _NEAR_ENOUGH:
            shifts[number] = Shift(
                between(now.offset, goal.offset, share), now.angle + share * turn
            )
    return shifts
