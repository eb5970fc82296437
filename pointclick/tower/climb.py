"""One run up the tower, as a value that can be saved. It refers to the rulebook by id."""

from msgspec import Struct

from pointclick.tower.rulebook import Difficulty, Happening, Risk, Slot

EDITION = 2


class Doorway(Struct, frozen=True):
    """The player sees the `hint`, and not what is `behind`."""

    hint: str
    behind: Happening


class Foe(Struct, frozen=True):
    """With all else that lasts for one fight."""

    id: str
    health: int
    full_health: int
    attack: int
    speed: int
    step: int = 0
    """How far it is through its pattern."""
    pong: int = 0
    is_dizzy: bool = False
    aim: float = 1
    """Multiplies the climber's next hit."""
    spent: tuple[str, ...] = ()
    last_trick: str = ""


class Climb(Struct, frozen=True):
    """It waits on the first that it has of a `foe`, `finds`, a `tale`, a `stall` and `doors`."""

    seed: int
    difficulty: Difficulty
    health: int
    coins: int
    edition: int = 1
    """Of the rules that it was begun under."""
    draws: int = 0
    floor: int = 1
    highest: int = 1
    setbacks: int = 0
    wins: int = 0
    earned: int = 0
    tonics: int = 0
    training: dict[str, int] = {}
    worn: dict[Slot, str] = {}
    artifacts: tuple[str, ...] = ()
    boons: dict[str, int] = {}
    effects: dict[str, int] = {}
    """The turns that each has left."""
    promises: dict[str, int] = {}
    """The floor from which each tale is due."""
    jokes: dict[str, int] = {}
    """The highest floor so far when each was told."""
    doors: dict[Risk, Doorway] = {}
    foe: Foe | None = None
    finds: tuple[str, ...] = ()
    tale: str = ""
    stall: dict[str, int] = {}
    rise: int = 0
    """The floors to be climbed once nothing more is waited on."""
    has_fallen: bool = False
    over: bool = False
