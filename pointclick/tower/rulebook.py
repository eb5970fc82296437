"""Every number of the tower, as its YAML files give them."""

from enum import StrEnum, auto

from msgspec import Struct

TONIC = "tonic"
FIGHT, GUARD = "fight", "guard"
"""The tricks that every climber has."""
DIZZY = "dizzy"
"""What a foe intends after it has been toppled."""


class Risk(StrEnum):
    HIGH = auto()
    MEDIUM = auto()
    LOW = auto()


class Happening(StrEnum):
    """What lies behind a door."""

    ENEMY = auto()
    POISON = auto()
    HEAL = auto()
    COINS = auto()
    PURSE = auto()
    ITEM = auto()
    SURPRISE = auto()
    FLOORS_UP = auto()
    FLOORS_DOWN = auto()


class Slot(StrEnum):
    WEAPON = auto()
    HELMET = auto()
    CHEST = auto()
    BOOTS = auto()
    WINGS = auto()


class Stat(StrEnum):
    """rules.yaml says what each means, beside its starting value."""

    HEALTH = auto()
    ATTACK = auto()
    SPEED = auto()
    WOUNDS = auto()
    MENDING = auto()
    POISON = auto()
    FALLS = auto()
    RICHES = auto()
    ESCAPE = auto()
    GUARD = auto()
    THORNS = auto()
    ECHO = auto()
    PONG = auto()
    FIBS = auto()
    REVIVALS = auto()


class Kind(StrEnum):
    """What a surprise or the pedlar may have."""

    GEAR = auto()
    TONIC = auto()
    ARTIFACT = auto()
    BOOST = auto()
    DEBUFF = auto()


class Gimmick(StrEnum):
    """enemies.yaml says what each does, beside its keeper."""

    BOUNCY = auto()
    BORED = auto()
    REASSEMBLES = auto()
    SHY = auto()
    HUNGRY = auto()
    THIEF = auto()
    TOUCHY = auto()
    CHILLY = auto()
    FIERY = auto()


class Record(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """A misspelt key in the YAML is an error."""


class Bonus(Record, frozen=True, kw_only=True):
    """Everything added comes first, and then everything multiplied."""

    add: dict[Stat, float] = {}
    times: dict[Stat, float] = {}


class Gear(Bonus, frozen=True):
    slot: Slot
    floor: int
    family: str
    trick: str = ""


class Family(Record, frozen=True):
    """What `each` piece of it gives, and what a set adds."""

    each: Bonus
    set: Bonus


class Effect(Bonus, frozen=True):
    kind: Kind
    turns: int


class Training(Bonus, frozen=True):
    """Bought for good, up to `most` times, at a price multiplied by `growth` each time."""

    price: int
    growth: float
    most: int


class Trick(Record, frozen=True):
    """A climber's move in a fight. `hits` and `pong` are multiples of their attack."""

    hits: tuple[float, ...] = ()
    pong: float = 0
    guards: bool = False
    dodges: bool = False
    stuns: bool = False
    pierces: bool = False
    readies: bool = False
    heals: float = 0
    weakens: float = 0
    exposes: float = 1


class Intent(Record, frozen=True):
    """A foe's move. `blows` and `prickles` are multiples of its attack.

    A hit spoils one that `heals` or `grows`. One that `topples` leaves it dizzy if it is guarded.
    """

    blows: tuple[float, ...] = ()
    takes: float = 1
    prickles: float = 0
    topples: bool = False
    passes_guard: bool = False
    heals: float = 0
    grows: float = 0
    steals: int = 0


class Enemy(Record, frozen=True):
    """It goes round its `pattern` of intents. A keeper has another's `look`."""

    health: int
    attack: int
    speed: int
    pattern: tuple[str, ...]
    floors: tuple[int, int] = (0, 0)
    loot: tuple[str, ...] = ()
    look: str = ""
    gimmick: Gimmick | None = None
    amount: float = 0
    """How strong its gimmick is."""


class Upshot(Record, frozen=True, kw_only=True):
    """`health` is a share of the climber's. They `get` wares by id, and find `gear` of families."""

    health: float = 0
    coins: int = 0
    floors: int = 0
    gets: tuple[str, ...] = ()
    gear: tuple[str, ...] = ()
    fight: str = ""
    later: str = ""


class Option(Upshot, frozen=True):
    """It is on offer to whoever has its `price`, and whatever it `takes`: a tonic or a slot."""

    price: int = 0
    takes: str = ""
    odds: float = 1
    otherwise: Upshot = Upshot()
    pose: str = "reach"


class Tale(Record, frozen=True):
    """A choice that is `behind` a door, or that follows another `after` so many floors."""

    host: str
    options: dict[str, Option]
    behind: Happening | None = None
    after: int = 0


class Door(Record, frozen=True):
    """`stakes` multiplies what happens. Gear comes from `reach` floors further up."""

    odds: dict[Happening, float]
    stakes: float
    reach: int


class Difficulty(Record, frozen=True):
    enemies: float = 1
    poison: float = 1
    healing: float = 1


class Amounts(Record, frozen=True):
    """Those of health are shares of the climber's full health."""

    poison: float
    poison_effect: str
    heal: float
    tonic: float
    revival: float
    coins: tuple[int, int]
    purse: tuple[int, int]
    loot_coins: tuple[int, int]
    spare_gear_coins: int
    floors: tuple[int, int]
    fall: float
    inflation: float
    gear_span: int
    most_tonics: int
    set_size: int
    fine_gear_reach: int
    keepers_rest: float


class Fighting(Record, frozen=True):
    readied: float
    fury: float
    surest_guard: float
    escape: tuple[float, float]
    loot_odds: float
    per_win: Bonus
    tiers: tuple[float, ...]
    later_tiers: float


class Milestones(Record, frozen=True):
    every: int
    count: int
    first: int
    last: int
    spread: float


class Jokes(Record, frozen=True):
    """None is told twice within so many `floors`. The rest count the lines that there are."""

    floors: int
    greetings: int
    pedlar: int


class Rulebook(Record, frozen=True, eq=False):
    start: dict[Stat, float]
    difficulties: dict[str, Difficulty]
    custom_steps: tuple[float, ...]
    doors: dict[Risk, Door]
    hints: dict[str, tuple[Happening, ...]]
    amounts: Amounts
    fighting: Fighting
    milestones: Milestones
    surprises: dict[Kind, float]
    tale_odds: dict[Happening, float]
    jokes: Jokes
    pedlar: dict[Kind, int]
    training: dict[str, Training]
    supplies: dict[str, int]
    artifacts: dict[str, Bonus]
    effects: dict[str, Effect]
    boons: dict[str, Bonus]
    tricks: dict[str, Trick]
    intents: dict[str, Intent]
    enemies: dict[str, Enemy]
    keepers: dict[str, Enemy]
    families: dict[str, Family]
    gear: dict[str, Gear]
    tales: dict[str, Tale]

    def kind_of(self, foe: str) -> Enemy:
        return self.enemies.get(foe) or self.keepers[foe]
