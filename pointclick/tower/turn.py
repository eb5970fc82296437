"""A move while it is being settled: the climb so far, its dice and its events."""

from msgspec.structs import replace

from pointclick.engine.dice import Dice
from pointclick.tower import events as e
from pointclick.tower import powers
from pointclick.tower.climb import Climb
from pointclick.tower.rulebook import Rulebook, Stat


class Turn:
    def __init__(self, book: Rulebook, climb: Climb) -> None:
        self.book = book
        self.climb = climb
        self.dice = Dice(climb.seed, climb.draws, "tower")
        self.powers = powers.powers_of(book, climb)
        self._beats: list[e.Beat] = []

    @property
    def full_health(self) -> int:
        return round(self.powers[Stat.HEALTH])

    @property
    def is_waiting(self) -> bool:
        """On something other than a door."""
        climb = self.climb
        return bool(climb.over or climb.foe or climb.finds or climb.tale or climb.stall)

    def change(self, **fields: object) -> None:
        self.climb = replace(self.climb, **fields)

    def note(self, event: e.Event) -> None:
        self._beats.append(e.Beat(event, self.climb))

    def outcome(self) -> e.Outcome:
        return e.Outcome(replace(self.climb, draws=self.dice.draws), tuple(self._beats))

    def between(self, least: float, most: float) -> float:
        return least + (most - least) * self.dice.fraction()

    def grow(self, **fields: object) -> None:
        """A change that may move their powers. Whatever full health gains, the climber gains."""
        before = self.full_health
        self.change(**fields)
        self.powers = powers.powers_of(self.book, self.climb)
        gain = max(0, self.full_health - before)
        self.change(health=min(self.full_health, self.climb.health + gain))

    def is_fresh(self, joke: str) -> bool:
        told = self.climb.jokes.get(joke)
        return told is None or self.climb.highest - told > self.book.jokes.floors

    def tell(self, joke: str) -> None:
        self.change(jokes=self.climb.jokes | {joke: self.climb.highest})

    def fresh_line(self, speaker: str, lines: int) -> int | None:
        """The number of one of theirs, which then counts as told."""
        if not (fresh := [n for n in range(lines) if self.is_fresh(f"{speaker} {n}")]):
            return None
        self.tell(f"{speaker} {(number := self.dice.pick(fresh))}")
        return number

    def heal(self, share: float, cause: e.Cause) -> None:
        offered = max(1, round(share * self.full_health * self.climb.difficulty.healing))
        amount = min(offered, self.full_health - self.climb.health)
        self.change(health=self.climb.health + amount)
        self.note(e.Healed(amount, cause))

    def hurt(self, damage: float, cause: e.Cause) -> None:
        damage = max(1, round(damage))
        self.change(health=max(0, self.climb.health - damage))
        self.note(e.Hurt(damage, cause))
        if self.climb.health > 0:
            return
        held = self.climb.artifacts
        if charm := next((id for id in held if Stat.REVIVALS in self.book.artifacts[id].add), None):
            self.change(artifacts=tuple(id for id in held if id != charm))
            self.heal(self.book.amounts.revival, e.Cause.REVIVAL)
        else:
            self.finish(gave_up=False)

    def poison(self, share: float, cause: e.Cause) -> None:
        strength = self.powers[Stat.POISON] * self.climb.difficulty.poison
        damage = share * self.full_health * strength
        # What lingers comes with no move of the player's, so it never ends a climb.
        self.hurt(
            min(damage, self.climb.health - 1) if cause is e.Cause.LINGERING else damage, cause
        )

    def find_coins(self, amount: float, cause: e.Cause) -> None:
        worth = powers.inflation(self.book, self.climb.floor) * self.powers[Stat.RICHES]
        self.pay(max(1, round(amount * worth)), cause, self.climb.floor)

    def pay(self, amount: int, cause: e.Cause, floor: int) -> None:
        """A negative amount is spent or lost."""
        is_income = amount > 0 or cause is e.Cause.THEFT
        income = amount if is_income else 0
        self.change(coins=self.climb.coins + amount, earned=self.climb.earned + income)
        self.note(e.Paid(amount, cause, floor))

    def finish(self, gave_up: bool) -> None:
        self.change(over=True)
        self.note(e.Finished(gave_up))
