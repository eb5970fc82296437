"""Climbs that are set up for one test."""

from msgspec.structs import replace

from pointclick.tower import rules
from pointclick.tower.climb import Doorway, Foe
from pointclick.tower.moves import Open
from pointclick.tower.rulebook import Difficulty, Risk


def start(book, seed=0, **changes):
    return replace(rules.begin(book, seed, Difficulty(), 0, {}), **changes)


def open_onto(book, happening, seed=0, risk=Risk.MEDIUM, **changes):
    climb = start(book, seed, doors={risk: Doorway("growl", happening)}, **changes)
    return rules.perform(book, climb, Open(risk))


def events(outcome, kind):
    return [beat.event for beat in outcome.beats if isinstance(beat.event, kind)]


def facing(book, intent, id="", foe_health=1000, foe_speed=1, **changes):
    """A foe with 20 attack that is about to do that, against a climber with 10."""
    id = id or next(id for id, each in book.enemies.items() if intent in each.pattern[:-1])
    step = book.kind_of(id).pattern.index(intent)
    foe = Foe(id, foe_health, 1000, attack=20, speed=foe_speed, step=step)
    return start(book, foe=foe, doors={}, rise=1, **changes)
