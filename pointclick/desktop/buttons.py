"""Buttons: laying them out, and drawing them."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct
from pygame import Rect, Vector2

from pointclick.desktop.typesetting import draw_fitted
from pointclick.render.painter import WHOLE_SCREEN, Painter
from pointclick.render.prints import Art
from pointclick.story.media import Spot
from pointclick.story.world import Target

Action = Callable[[], object]
Entry = tuple[str, Action]

BUTTON_SIZE = (300, 58)
BUTTON_GAP = 10


class Button(Struct, frozen=True):
    """One that stands for a `target` can be right-clicked, or have an item used on it.

    One that is `bare` is only a frame, for its owner to fill.
    """

    place: Rect
    action: Action
    label: str = ""
    picture: Art | None = None
    target: Target | None = None
    bare: bool = False


def button_at(buttons: Iterable[Button], spot: Spot) -> Button | None:
    return next((button for button in buttons if button.place.collidepoint(spot)), None)


def column(
    entries: Sequence[Entry],
    midtop: Spot,
    size: tuple[int, int] = BUTTON_SIZE,
    gap: int = BUTTON_GAP,
) -> list[Button]:
    return grid(entries, midtop, size, 1, gap)


def row(
    entries: Sequence[Entry], midtop: Spot, size: tuple[int, int] = BUTTON_SIZE
) -> list[Button]:
    return grid(entries, midtop, size, max(1, len(entries)))


def grid(
    entries: Sequence[Entry],
    midtop: Spot,
    size: tuple[int, int],
    across: int,
    gap: int = BUTTON_GAP,
    bare: bool = False,
) -> list[Button]:
    pitch = Vector2(size) + Vector2(gap)
    first = Rect((midtop[0] - (across * pitch.x - gap) // 2, midtop[1]), size)
    return [
        Button(first.move(n % across * pitch.x, n // across * pitch.y), action, label, bare=bare)
        for n, (label, action) in enumerate(entries)
    ]


def draw_button(painter: Painter, button: Button, is_lit: bool) -> None:
    place = button.place
    if button.picture:
        painter.picture(button.picture, center=place.move(0, -3 if is_lit else 0).center)
        return
    painter.frame("button_lit" if is_lit else "button", place)
    if not button.bare:
        font = painter.look.heading(24 if place.height > 50 else 20)
        draw_fitted(painter, button.label, font, place.inflate(-24, -8).move(0, -1))


def draw_tick(painter: Painter, box: Rect, is_ticked: bool) -> None:
    painter.box(painter.colours.paper, box, radius=5)
    painter.box(painter.colours.ink, box, edge=2, radius=5)
    if is_ticked:
        painter.picture(painter.look.art("tick", box.width + 8), center=box.move(3, -3).center)


def draw_focus(painter: Painter, place: Rect) -> None:
    """Dark and light together, so that it shows against anything."""
    ring = place.inflate(14, 14).clip(WHOLE_SCREEN)
    painter.box(painter.colours.dark, ring, edge=9, radius=16)
    painter.box(painter.colours.light, ring.inflate(-6, -6), edge=3, radius=13)
