"""The climber's numbers along the top, and their kit along the bottom."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Rect

from pointclick.desktop.buttons import Button, draw_button
from pointclick.desktop.modes.tower.context import Tower
from pointclick.desktop.modes.tower.pieces import draw_health, draw_stat
from pointclick.desktop.play.tray import Tray
from pointclick.desktop.typesetting import draw_fitted
from pointclick.render.painter import Painter
from pointclick.tower import powers
from pointclick.tower.climb import Climb
from pointclick.tower.rulebook import TONIC, Slot, Stat

_TRAY = Tray(len(Slot) + 1)
TONIC_SLOT, KIT, PURSE = _TRAY.slot(len(Slot)), _TRAY.place.center, (984, 39)

_FAINT = (255, 255, 255, 150)
_BAR = Rect(110, 2, 1060, 74)
_LEFT, _RIGHT = Rect(8, 662, _TRAY.place.x - 14, 48), Rect(_TRAY.place.right + 6, 662, 326, 48)


class _Carried(NamedTuple):
    icon: str
    explanation: str
    number: str = ""


def kit(tower: Tower, climb: Climb) -> Iterator[tuple[Button, str]]:
    """What is worn, carried and suffered, each with any number. A button's label explains it."""
    words, narrator = tower.words, tower.narrator

    def carried(id: str, count: object = "") -> _Carried:
        about = words.say("offer", title=words.title(id), about=narrator.about(id, climb))
        return _Carried(id, about, str(count))

    for place, slot in zip(map(_TRAY.slot, range(len(Slot))), Slot, strict=True):
        if id := climb.worn.get(slot):
            yield Button(place, lambda: None, carried(id).explanation, tower.icon(id, 58)), ""
        else:
            pale = tower.shell.look.colours.light
            label = words.say("empty_slot", slot=words.names[slot])
            ghost = replace(tower.icon(f"slot_{slot}", 52), inks=(pale, pale, pale), dye=_FAINT)
            yield Button(place, lambda: None, label, ghost), ""
    lasting = [*map(carried, climb.artifacts), *(carried(*each) for each in climb.boons.items())]
    passing = [
        *(
            carried(id, narrator.of_a_set(n))
            for id, n in powers.families_of(tower.book, climb).items()
        ),
        *(carried(*each) for each in climb.effects.items()),
        *(_Carried("promise", words.say("promise", floor=due)) for due in climb.promises.values()),
    ]
    tonics = [carried(TONIC, climb.tonics)] if climb.tonics else []
    for room, row in ((TONIC_SLOT, tonics), (_LEFT, lasting), (_RIGHT, passing)):
        pitch = min(room.height, room.width // max(1, len(row)))
        for n, each in enumerate(row):
            x = room.right - (n + 1) * pitch if room is _LEFT else room.x + n * pitch
            picture = tower.icon(each.icon, min(56, room.height))
            yield (
                Button(room.move_to(x=x, width=pitch), lambda: None, each.explanation, picture),
                each.number,
            )


def draw_dashboard(painter: Painter, tower: Tower, climb: Climb) -> None:
    own = powers.powers_of(tower.book, climb)
    painter.frame("panel", _BAR)
    where = tower.words.say("floor", floor=climb.floor)
    draw_fitted(painter, where, painter.look.heading(32), Rect(140, 14, 190, 50))
    painter.picture(tower.icon("health", 42), topleft=(346, 18))
    draw_health(painter, climb.health, round(own[Stat.HEALTH]), Rect(394, 21, 290, 36))
    for x, stat in ((706, Stat.ATTACK), (832, Stat.SPEED)):
        draw_stat(painter, tower, stat, str(own[stat]), Rect(x, 16, 122, 46))
    draw_stat(painter, tower, "coin", str(climb.coins), Rect(962, 16, 184, 46))
    _draw_kit(painter, tower, climb)


def _draw_kit(painter: Painter, tower: Tower, climb: Climb) -> None:
    painter.frame("tray", _TRAY.place)
    for place in map(_TRAY.slot, range(_TRAY.slots)):
        painter.picture(painter.look.art("slot", place.size), center=place.center)
    for button, count in kit(tower, climb):
        draw_button(painter, button, is_lit=False)
        font = painter.look.heading(18, grows=False)
        painter.text(count, font, rim=2, bottomright=button.place.move(0, 6).bottomright)
    for n, slot in enumerate(Slot):
        if id := climb.worn.get(slot):
            badge = tower.icon(tower.book.gear[id].family, 26)
            painter.picture(badge, bottomright=_TRAY.slot(n).move(3, 3).bottomright)
