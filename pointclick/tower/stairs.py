"""From one floor to the next: its keeper, any promise that is due, and three more doors."""

from pointclick.engine.dice import Dice
from pointclick.tower import events as e
from pointclick.tower import fights, powers, tales
from pointclick.tower.climb import Doorway
from pointclick.tower.rulebook import Door, Happening, Stat
from pointclick.tower.turn import Turn


def carry_on(turn: Turn) -> None:
    """Once nothing more is waited on here."""
    climb = turn.climb
    if turn.is_waiting or (climb.doors and not climb.rise):
        return
    every, guarded = turn.book.milestones.every, powers.next_keepers_floor(turn.book, climb)
    floor = min(guarded, climb.floor + climb.rise)
    way = {0: e.Way.BACK, 1: e.Way.STAIRS}.get(climb.rise, e.Way.RIDE)
    turn.change(floor=floor, highest=max(floor, climb.highest), rise=0, has_fallen=False)
    turn.change(setbacks=climb.setbacks + (way is e.Way.BACK))
    deal_doors(turn)
    turn.note(e.Moved(floor - climb.floor, way))
    if way is not e.Way.BACK:
        _age_effects(turn)
    if floor == guarded:
        if turn.climb.health < turn.full_health:
            turn.heal(turn.book.amounts.keepers_rest, e.Cause.REST)
        keepers = [*turn.book.keepers]
        fights.meet(turn, keepers[(floor // every - 1) % len(keepers)])
    else:
        tales.keep_a_promise(turn)


def fall(turn: Turn, floors: int) -> None:
    """Into a nook between the floors, and never past a keeper's."""
    before, every = turn.climb.floor, turn.book.milestones.every
    floor = max(1, before - before % every, before - floors)
    turn.change(floor=floor, rise=0, has_fallen=True)
    turn.note(e.Moved(floor - before, e.Way.FALL))


def deal_doors(turn: Turn) -> None:
    """They have dice of their own, so that climbs of one seed meet the same doors."""
    climb = turn.climb
    dice = Dice(climb.seed, purpose=f"doors {climb.floor} {climb.setbacks}")
    doors: list[Doorway] = []
    for door in turn.book.doors.values():
        doors.append(_doorway(turn, door, dice, [each.hint for each in doors]))
    turn.change(doors=dict(zip(turn.book.doors, doors, strict=True)))


def _doorway(turn: Turn, door: Door, dice: Dice, hinted: list[str]) -> Doorway:
    """No hint hides a fall, and nobody is poisoned who is poisoned already."""
    behind = dice.pick_weighted([*door.odds], [*door.odds.values()])
    if behind is Happening.POISON and turn.book.amounts.poison_effect in turn.climb.effects:
        behind = Happening.COINS
    is_true = not dice.passes(turn.powers[Stat.FIBS]) or behind is Happening.FLOORS_DOWN
    hints = [id for id, suggests in turn.book.hints.items() if (behind in suggests) == is_true]
    return Doorway(dice.pick([id for id in hints if id not in hinted] or hints), behind)


def _age_effects(turn: Turn) -> None:
    mending = turn.powers[Stat.MENDING]
    if mending > 0 and turn.climb.health < turn.full_health:
        turn.heal(mending, e.Cause.MENDING)
    elif mending < 0 and turn.climb.health > 1:
        turn.poison(-mending, e.Cause.LINGERING)
    if effects := turn.climb.effects:
        turn.grow(effects={id: left - 1 for id, left in effects.items() if left > 1})
        for id in effects:
            if id not in turn.climb.effects:
                turn.note(e.WoreOff(id))
