"""The climber's numbers along the top, their kit along the bottom, and the foe's gauge."""

from msgspec.structs import replace
from pygame import Rect

from pointclick.desktop.buttons import Button, draw_button
from pointclick.desktop.play.tray import Tray
from pointclick.desktop.shell import Shell
from pointclick.desktop.tower.pieces import draw_figure, draw_health, icon
from pointclick.desktop.typesetting import draw_fitted
from pointclick.render.painter import Painter
from pointclick.story.media import Spot
from pointclick.tower import powers
from pointclick.tower.climb import Climb, Foe
from pointclick.tower.rulebook import TONIC, Slot, Stat

_TRAY = Tray(len(Slot) + 1)
TONIC_SLOT = _TRAY.slot(len(Slot))

_FAINT = (255, 255, 255, 150)
_BAR = Rect(110, 2, 1060, 74)
_ARTIFACT = Rect(_TRAY.place.x - 46, 660, 40, 46)
_EFFECT = Rect(_TRAY.place.right + 4, 660, 42, 46)


def kit(shell: Shell, climb: Climb) -> list[Button]:
    """What is worn, carried and suffered. Each button's label explains it."""
    narrator = shell.tower.narrator
    words = narrator.words

    def explained(id: str, place: Rect, size: int) -> Button:
        label = f"{words.title(id)}  ·  {narrator.about(id, climb)}"
        return Button(place, lambda: None, label, icon(shell, id, size))

    def slot(which: Slot, place: Rect) -> Button:
        if id := climb.worn.get(which):
            return explained(id, place, 60)
        pale = shell.look.colours.light
        ghost = replace(icon(shell, f"slot_{which}", 52), inks=(pale, pale, pale), dye=_FAINT)
        label = words.say("empty_slot", slot=words.names[which])
        return Button(place, lambda: None, label, ghost)

    return [
        *(explained(id, _ARTIFACT.move(-40 * n, 0), 44) for n, id in enumerate(climb.artifacts)),
        *(slot(which, _TRAY.slot(n)) for n, which in enumerate(Slot)),
        *([explained(TONIC, TONIC_SLOT, 56)] if climb.tonics else []),
        *(explained(id, _EFFECT.move(42 * n, 0), 46) for n, id in enumerate(climb.effects)),
    ]


def draw_dashboard(painter: Painter, shell: Shell, climb: Climb, floor: int) -> None:
    book = shell.tower.book
    painter.frame("panel", _BAR)
    where = shell.tower.narrator.words.say("floor", floor=floor)
    draw_fitted(painter, where, shell.look.heading(32), Rect(140, 14, 190, 50))
    painter.picture(icon(shell, "health", 42), topleft=(346, 18))
    draw_health(
        painter, climb.health, powers.whole(book, climb, Stat.HEALTH), Rect(394, 21, 290, 36)
    )
    for x, stat in ((706, Stat.ATTACK), (832, Stat.SPEED)):
        draw_figure(
            painter, shell, stat, str(powers.whole(book, climb, stat)), Rect(x, 16, 122, 46)
        )
    draw_figure(painter, shell, "coin", str(climb.coins), Rect(962, 16, 184, 46))
    _draw_kit(painter, shell, climb)


def draw_foe_gauge(painter: Painter, shell: Shell, foe: Foe, above: Spot) -> None:
    panel = Rect(0, 0, 400, 104).move_to(midbottom=above)
    painter.frame("panel", panel)
    name = Rect(panel.x + 22, panel.y + 14, panel.width - 44, 36)
    title = shell.tower.narrator.words.title(foe.id)
    draw_fitted(painter, title, shell.look.heading(22), name)
    row = name.move_to(y=name.bottom + 4, width=166, height=30)
    draw_health(painter, foe.health, foe.full_health, row)
    for x, stat, value in ((176, Stat.ATTACK, foe.attack), (270, Stat.SPEED, foe.speed)):
        draw_figure(painter, shell, stat, str(value), row.move(x, 0).move_to(width=90))


def _draw_kit(painter: Painter, shell: Shell, climb: Climb) -> None:
    painter.frame("tray", _TRAY.place)
    for place in map(_TRAY.slot, range(_TRAY.slots)):
        painter.picture(painter.look.art("slot", place.size), center=place.center)
    for button in kit(shell, climb):
        draw_button(painter, button, is_lit=False)
    counts = [(_EFFECT.move(42 * n, 6), turns) for n, turns in enumerate(climb.effects.values())]
    for place, count in [*counts, (TONIC_SLOT.inflate(-12, -4), climb.tonics)]:
        if count:
            font = painter.look.heading(20, grows=False)
            painter.text(str(count), font, rim=2, bottomright=place.bottomright)
