"""Ways to play the tower. None looks behind a door, or knows how a gamble will fall."""

import math
import random

from pointclick.tower import fights, powers, rules
from pointclick.tower.climb import Climb, Foe
from pointclick.tower.moves import Buy, Choose, Deed, Move, Open, Use, Wear
from pointclick.tower.powers import Powers
from pointclick.tower.rounds import Round
from pointclick.tower.rulebook import FIGHT, TONIC, Happening, Risk, Rulebook, Stat, Upshot


class Blind:
    """Picks any move."""

    def __init__(self, book: Rulebook, seed: int) -> None:
        self.book, self._chance = book, random.Random(seed)

    def pick(self, climb: Climb) -> Move:
        return self._chance.choice(rules.offers(self.book, climb))


class Thoughtful(Blind):
    """Reads hints and intentions, and may favour one `family` of gear."""

    family = ""

    def pick(self, climb: Climb) -> Move:
        offers, own = rules.offers(self.book, climb), powers.powers_of(self.book, climb)
        fitness = climb.health / own[Stat.HEALTH]
        if climb.foe:
            return self._in_a_fight(climb, climb.foe, own, offers)
        return max(offers, key=lambda move: self._worth(move, climb, fitness))

    def _in_a_fight(self, climb: Climb, foe: Foe, own: Powers, offers: list[Move]) -> Move:
        costs = costs_of_tricks(self.book, climb, foe, own)
        best = min(costs, key=costs.__getitem__)
        if costs[best] >= climb.health:
            if Deed.DRINK in offers and Round(self.book, own, foe).taken < climb.health:
                return Deed.DRINK
            if Deed.FLEE in offers and not Round(self.book, own, foe).taken:
                return Deed.FLEE
        return Use(best)

    def _worth(self, move: Move, climb: Climb, fitness: float) -> float:
        """In shares of full health."""
        match move:
            case Open(risk):
                return self._promise(risk, climb, fitness)
            case Wear(id) | Buy(id) if id in self.book.gear:
                return self._might(powers.wearing(self.book, climb, id)) - self._might(climb)
            case Buy(id):
                return -1 if id in self.book.effects else 0.3 if id == TONIC else 0.1
            case Choose(id):
                option = self.book.tales[climb.tale].options[id]
                lucky, unlucky = (self._gain(each, fitness) for each in (option, option.otherwise))
                return option.odds * lucky + (1 - option.odds) * unlucky - 0.25 * bool(option.takes)
            case Deed.DRINK:
                return 1 if fitness < 0.4 else -1
        return 0

    def _promise(self, risk: Risk, climb: Climb, fitness: float) -> float:
        door, suggests = self.book.doors[risk], self.book.hints[climb.doors[risk].hint]
        worth = {
            Happening.ENEMY: 0.4 * (fitness - 0.7),
            Happening.POISON: -0.2 * door.stakes,
            Happening.HEAL: 0.5 * (1 - fitness) * door.stakes,
            Happening.COINS: 0.02,
            Happening.PURSE: 0.04,
            Happening.ITEM: 0.14,
            Happening.SURPRISE: 0.14,
            Happening.FLOORS_UP: 0.03,
            Happening.FLOORS_DOWN: 0.14,
        }
        odds = {each: n * (1 if each in suggests else 0.03) for each, n in door.odds.items()}
        return sum(worth[each] * n for each, n in odds.items()) / sum(odds.values())

    def _gain(self, upshot: Upshot, fitness: float) -> float:
        book = self.book
        lasting = sum(id not in book.effects for id in upshot.gets)
        gear = bool(upshot.gear) * (1 if self.family in ("", *upshot.gear) else 0.3)
        health = min(upshot.health, 1 - fitness) * (1.6 - fitness)
        return health + 0.22 * (lasting + gear + bool(upshot.later)) + 0.02 * upshot.floors

    def _might(self, climb: Climb) -> float:
        own, book = powers.powers_of(self.book, climb), self.book
        knack = 1 + own[Stat.THORNS] + own[Stat.ECHO] + 2 * own[Stat.PONG]
        toughness = own[Stat.HEALTH] / own[Stat.WOUNDS] / (1.5 - own[Stat.GUARD])
        tricks = 1 + 0.1 * len(powers.tricks_of(book, climb))
        might = own[Stat.ATTACK] * knack * toughness * own[Stat.SPEED] ** 0.15 * tricks
        return math.log(might) + 0.3 * powers.families_of(book, climb)[self.family]


class Basher(Thoughtful):
    """Reads hints, and drinks and dresses with care, but always attacks."""

    def _in_a_fight(self, climb: Climb, foe: Foe, own: Powers, offers: list[Move]) -> Move:
        return Use(FIGHT)


def costs_of_tricks(
    book: Rulebook, climb: Climb, foe: Foe, own: Powers, rounds: int = 1
) -> dict[str, float]:
    """The health that each is likely to have cost by the fight's end, looking so far ahead."""
    costs = {}
    for trick in fights.tricks_on_offer(book, climb, foe):
        played = Round(book, own, foe, trick)
        after, rest = played.foe, 0.0
        if after.health and rounds > 1:
            rest = min(costs_of_tricks(book, climb, after, own, rounds - 1).values())
        elif after.health:
            rest = _cost_of_finishing(after, own) + 0.2 * foe.attack * (trick in after.spent)
        costs[trick] = played.taken + rest
    return costs


def _cost_of_finishing(foe: Foe, own: Powers) -> float:
    attack = own[Stat.ATTACK]
    left = foe.health - attack * (foe.aim * (1 + foe.is_dizzy) - 1)
    a_round = attack * (1 + own[Stat.ECHO] + own[Stat.THORNS] + own[Stat.PONG]) + foe.pong
    return 0.7 * foe.attack * max(0.3, left / a_round + 0.5 - foe.is_dizzy)


def climbers(book: Rulebook) -> dict[str, type[Blind]]:
    builds = {id: type(id, (Thoughtful,), {"family": id}) for id in book.families}
    return {"random": Blind, "always attacks": Basher, "thoughtful": Thoughtful, **builds}
