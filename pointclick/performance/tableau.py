"""What is on stage at one instant."""

from typing import Any, ClassVar, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from pointclick.engine.events import Rolled
from pointclick.engine.state import State
from pointclick.performance.figure import Figure, Role, Who
from pointclick.performance.recording import Moment
from pointclick.stage.camera import Camera
from pointclick.stage.placement import Stance
from pointclick.stage.stage import Stage
from pointclick.story.fighting import Result
from pointclick.story.media import Point, Sound, Spot, Sprite
from pointclick.story.steps import ACTIVE_HERO
from pointclick.story.world import Hero, Target, Thing

LAST_PAGE = -1


class Line(Struct, frozen=True):
    """Speech, of which that many `letters` of a `page` are out. It may be `waiting` for a click."""

    text: str
    speaker: str | None = None
    page: int = LAST_PAGE
    letters: float | None = None
    """None once they all are."""
    is_waiting: bool = False
    heard: Moment | None = None
    """How far its recording has got, while that is playing."""

    @property
    def is_sounding(self) -> bool:
        return self.heard.level > 0 if self.heard else self.letters is not None


class Shot(Struct, frozen=True):
    """Where a script has put the camera: on a figure, or while there is none on a point."""

    who: Who
    point: Point
    closeness: float


class Burst(Struct, frozen=True):
    sprite: Sprite
    point: Point


class Flight(Struct, frozen=True):
    """An item is lifted from where it lay, if it lay anywhere, and flies to the bag."""

    item: str
    lay_at: Point | None

    LIFTING: ClassVar[float] = 0.45
    FLYING: ClassVar[float] = 0.7

    @property
    def seconds(self) -> float:
        return self.FLYING + (self.LIFTING if self.lay_at else 0)


class Die(Struct, frozen=True):
    roll: Rolled
    has_landed: bool


class Blow(Struct, frozen=True):
    """A change of health."""

    change: int
    who: Who


class Banner(Struct, frozen=True):
    result: Result


class Token(Struct, frozen=True):
    """A small picture, by its id, that pops up at `start` with any caption, and flies to `end`."""

    picture: str
    start: Point
    end: Point
    caption: str = ""


Flourish: TypeAlias = Burst | Flight | Die | Blow | Banner | Token


class Overlay(Struct, frozen=True):
    what: Flourish
    since: float
    seconds: float


class Shift(Struct, frozen=True):
    """How far an object of the map has slid and turned from where it is drawn."""

    offset: Point = (0, 0)
    angle: float = 0


class Turning(Struct, frozen=True):
    """The player's hand has a dial or a slider between two of its counter's values."""

    counter: str
    value: float


class Carrying(Struct, frozen=True):
    """The player's hand has a thing that far from its place."""

    thing: str
    offset: Point


class Tableau(Struct, frozen=True):
    stage: Stage
    camera: Camera
    figures: dict[Who, Figure] = {}
    elsewhere: dict[str, Stance] = {}
    """Heroes in other rooms."""
    moods: dict[str, str] = {}
    held: dict[str, str] = {}
    foe: Who | None = None
    attended: Who | None = None
    """Whoever the hero is walking up to, who waits for them."""
    shot: Shot | None = None
    gaze: Point | None = None
    """Where the camera looks if not at the hero, and no script has a `shot`."""
    shake: Point = (0, 0)
    picture: "Tableau | None" = None
    """What fills the screen in front of the room."""
    music: Sound | None = None
    line: Line | None = None
    remark: str = ""
    overlays: tuple[Overlay, ...] = ()
    is_free: bool = False
    """Whether the player may walk about."""
    is_scene: bool = False
    is_passing: bool = False
    """Whether the player's next move may cut the script short."""
    is_dark: bool = False
    behind: "Tableau | None" = None
    """The room that this one is a close-up over."""
    source: Spot | None = None
    """The point of the screen that a close-up grows from."""
    folded: float = 0
    """How far it has shrunk back to there, from 0 to 1."""
    grip: Turning | Carrying | None = None
    # These follow from the rest as time passes.
    shifts: dict[int, Shift] = {}
    """By the number of each object that has moved."""
    clock: float = 0
    darkness: float = 0
    stowed: float = 0
    """How far the bag and buttons have slid away, from 0 to 1."""

    @property
    def state(self) -> State:
        return self.stage.state

    @property
    def hero(self) -> Figure | None:
        return self.figures.get(Who(Role.HERO, self.state.hero))

    @property
    def opponent(self) -> Figure | None:
        return self.figures.get(self.foe) if self.foe else None

    def in_role(self, *roles: Role) -> list[Figure]:
        return [figure for who, figure in self.figures.items() if who.role in roles]

    @property
    def people(self) -> list[Figure]:
        return self.in_role(Role.HERO, Role.NPC, Role.FOE)

    @property
    def lights(self) -> dict[str, str]:
        """By hero, any glowing item that they have."""
        if not self.stage.glowing:
            return {}
        flying = [each.what.item for each in self.overlays if isinstance(each.what, Flight)]
        return {
            holder: id
            for id, holder in self.stage.glowing.items()
            if id not in flying and Who(Role.PROP, id) not in self.figures
            if Who(Role.HERO, holder) in self.figures
        }

    @property
    def in_hand(self) -> dict[str, str]:
        """What scripts have people hold. A hero with nothing else to do holds up any light."""
        lights = self.lights.items()
        return {id: e for id, e in lights if not self.figures[Who(Role.HERO, id)].pose} | self.held

    def find(self, id: str) -> Figure | None:
        id = self.state.hero if id == ACTIVE_HERO else id
        return next(filter(None, (self.figures.get(Who(role, id)) for role in Role)), None)

    def figure_of(self, target: Target) -> Figure | None:
        role = Role.HERO if isinstance(target, Hero) else Role.NPC
        return self.figures.get(Who(role, target.id)) if isinstance(target, Hero | Thing) else None

    def with_figure(self, figure: Figure) -> "Tableau":
        return replace(self, figures=self.figures | {figure.who: figure})

    def without(self, *gone: Who) -> "Tableau":
        return replace(self, figures={who: e for who, e in self.figures.items() if who not in gone})

    def changing(self, who: Who, **fields: Any) -> "Tableau":  # noqa: ANN401
        figure = self.figures.get(who)
        return self.with_figure(replace(figure, **fields)) if figure else self
