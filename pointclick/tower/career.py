"""What lasts between runs: coins, what the shop sold, the book, the best runs and one left."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from pointclick.tower import fights, stairs
from pointclick.tower.climb import EDITION, Climb
from pointclick.tower.rulebook import TONIC, Difficulty, Rulebook
from pointclick.tower.turn import Turn

NORMAL, CUSTOM, DAILY = "normal", "custom", "daily"
BEST_KEPT = 8


class Climber(Struct, frozen=True):
    """`look` is a sprite's id, and `level` a difficulty's, "custom" or "daily"."""

    name: str
    look: str
    level: str = NORMAL


class Result(Struct, frozen=True):
    climber: Climber
    floor: int
    seconds: float
    day: str = ""


class Run(Struct, frozen=True):
    climber: Climber
    climb: Climb
    seconds: float = 0
    day: str = ""
    """The date, for a climb of the day."""

    @property
    def result(self) -> Result:
        return Result(self.climber, self.climb.highest, self.seconds, self.day)


class Career(Struct, frozen=True):
    coins: int = 0
    bought: dict[str, int] = {}
    results: tuple[Result, ...] = ()
    climber: Climber | None = None
    custom: Difficulty = Difficulty()
    run: Run | None = None
    climbs: int = 0
    met: tuple[str, ...] = ()
    """The foes and gear that are in the book."""

    def best(self, level: str, day: str = "") -> list[Result]:
        """Highest first, and then quickest."""
        results = (each for each in self.results if (each.climber.level, each.day) == (level, day))
        return sorted(results, key=lambda each: (-each.floor, each.seconds))[:BEST_KEPT]

    def with_result(self, run: Run) -> "Career":
        every = replace(self, results=(*self.results, run.result))
        tables = dict.fromkeys((each.climber.level, each.day) for each in every.results)
        return replace(self, results=tuple(each for key in tables for each in every.best(*key)))

    def having_seen(self, climbs: Iterable[Climb]) -> "Career":
        seen = (
            id
            for each in climbs
            for id in (*each.worn.values(), *each.finds, each.foe and each.foe.id)
        )
        return replace(self, met=tuple(dict.fromkeys((*self.met, *(id for id in seen if id)))))


def price(book: Rulebook, career: Career, ware: str) -> int | None:
    """None if it is sold out."""
    owned = career.bought.get(ware, 0)
    if training := book.training.get(ware):
        return round(training.price * training.growth**owned) if owned < training.most else None
    return (
        book.supplies[ware] if owned < (book.amounts.most_tonics if ware == TONIC else 1) else None
    )


def fitted(book: Rulebook, climb: Climb) -> Climb:
    """A climb left under an older rulebook, without what this one no longer has."""
    wares, foe = {TONIC, *book.gear, *book.artifacts, *book.effects}, climb.foe
    foe = foe if foe and foe.id in (*book.enemies, *book.keepers) else None
    if foe and climb.edition < EDITION:
        # It is as far beaten as it was, and the floor is still to be won.
        new = fights.foe_for(book, climb, foe.id)
        foe = replace(new, health=max(1, new.health * foe.health // foe.full_health))
        climb = replace(climb, rise=1, doors={})
    turn = Turn(
        book,
        replace(
            climb,
            edition=EDITION,
            training={id: level for id, level in climb.training.items() if id in book.training},
            worn={slot: id for slot, id in climb.worn.items() if id in book.gear},
            artifacts=tuple(id for id in climb.artifacts if id in book.artifacts),
            boons={id: count for id, count in climb.boons.items() if id in book.boons},
            effects={id: left for id, left in climb.effects.items() if id in book.effects},
            promises={id: due for id, due in climb.promises.items() if id in book.tales},
            stall={id: cost for id, cost in climb.stall.items() if id in wares},
            finds=tuple(id for id in climb.finds if id in book.gear),
            tale=climb.tale if climb.tale in book.tales else "",
            foe=foe,
        ),
    )
    turn.change(health=min(climb.health, turn.full_health))
    if any(each.hint not in book.hints for each in climb.doors.values()):
        stairs.deal_doors(turn)
    stairs.carry_on(turn)
    return turn.outcome().climb
