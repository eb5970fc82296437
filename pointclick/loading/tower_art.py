"""Reads the tower's maps, pictures and sounds, as assets/tower/scenery.yaml names them."""

from pathlib import Path

from msgspec import Struct

from pointclick.loading.context import Context
from pointclick.loading.folder import Folder
from pointclick.loading.front_page import picture_map
from pointclick.loading.nodes import Text
from pointclick.loading.tower import TOWER, read_record
from pointclick.story.layout import Layout
from pointclick.story.media import Sound
from pointclick.story.problems import Source
from pointclick.tower.climb import Climb
from pointclick.tower.rulebook import Record, Risk, Rulebook


class _Names(Record, frozen=True):
    gate: str
    shop: str
    landings: tuple[str, ...]
    floors_a_landing: int
    high_landings: dict[int, str]
    keepers_landing: str
    nook: str
    window: str
    view: str
    doors: dict[Risk, str]
    climbers: tuple[str, ...]
    pedlar: str
    finds: dict[str, str]
    held_by_the_top: tuple[str, ...]
    music: str
    fight_music: str
    sounds: dict[str, str]
    icons: dict[str, str]


class TowerArt(Struct, frozen=True):
    """`climbers`, `pedlar` and `finds` are sprites' ids."""

    gate: Layout
    shop: Layout
    landings: tuple[Layout, ...]
    floors_a_landing: int
    high_landings: dict[int, Layout]
    keepers_landing: Layout
    nook: Layout
    window: Path
    view: Path
    doors: dict[Risk, Path]
    climbers: tuple[str, ...]
    pedlar: str
    finds: dict[str, str]
    held_by_the_top: tuple[str, ...]
    music: Sound
    fight_music: Sound
    sounds: dict[str, Sound]
    icons: dict[str, Path]

    def layout_for(self, climb: Climb, book: Rulebook) -> Layout:
        if climb.has_fallen:
            return self.nook
        return self.landing(climb.floor, book.milestones.every, climb.seed)

    def look_of_company(self, climb: Climb, book: Rulebook) -> str | None:
        """The sprite of whoever or whatever the climb is waiting on."""
        if climb.foe:
            return book.kind_of(climb.foe.id).look or climb.foe.id
        if climb.finds:
            return self.finds["item"]
        if climb.tale:
            return book.tales[climb.tale].host
        return self.pedlar if climb.stall else None

    def landing(self, floor: int, keepers_every: int, seed: int = 0) -> Layout:
        """The `seed` says where in their round a climb begins."""
        if floor % keepers_every == 0:
            return self.keepers_landing
        number = (floor - 1 - floor // keepers_every) // self.floors_a_landing + seed
        high = [each for first, each in self.high_landings.items() if first <= floor]
        return high[-1] if high and number % 2 else self.landings[number % len(self.landings)]


def load_tower_art(game: Path, context: Context | None = None) -> TowerArt:
    context = context or Context(Folder(game))
    names = read_record(context.folder, _Names, "scenery")

    def text(name: str) -> Text:
        return Text(name, Source(f"{TOWER}/scenery.yaml"))

    def place(name: str) -> Layout:
        return picture_map(text(name), context)

    icons = {path.stem: path for path in (context.folder.root / TOWER / "icons").glob("*.png")}
    return TowerArt(
        gate=place(names.gate),
        shop=place(names.shop),
        landings=tuple(map(place, names.landings)),
        floors_a_landing=names.floors_a_landing,
        high_landings={floor: place(name) for floor, name in names.high_landings.items()},
        keepers_landing=place(names.keepers_landing),
        nook=place(names.nook),
        window=context.picture(text(names.window)),
        view=context.picture(text(names.view)),
        doors={risk: context.picture(text(name)) for risk, name in names.doors.items()},
        climbers=names.climbers,
        pedlar=names.pedlar,
        finds=names.finds,
        held_by_the_top=names.held_by_the_top,
        music=context.music(text(names.music)),
        fight_music=context.music(text(names.fight_music)),
        sounds={key: context.sound(text(name)) for key, name in names.sounds.items()},
        icons=icons | {id: icons[lender] for id, lender in names.icons.items() if lender in icons},
    )
