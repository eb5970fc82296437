"""Small things that several of the tower's screens draw."""

from pygame import Rect

from pointclick.desktop.modes.tower.context import Tower
from pointclick.desktop.typesetting import draw_fitted
from pointclick.render.painter import Painter
from pointclick.story.theme import mixed

WARE = (420, 118)


def draw_stat(painter: Painter, tower: Tower, id: str, text: str, place: Rect) -> None:
    """An icon, and a number beside it."""
    size = min(44, place.height)
    painter.picture(tower.icon(id, size), midleft=place.midleft)
    beside = Rect(place.x + size + 6, place.y, place.width - size - 6, place.height)
    draw_fitted(painter, text, painter.look.heading(24), beside, centred=False)


def draw_health(painter: Painter, left: int, full: int, place: Rect) -> None:
    colours, font = painter.colours, painter.look.heading(place.height - 10, grows=False)
    painter.box(colours.faded, place, radius=10)
    if left:
        filled = place.move_to(width=max(16, place.width * left // full))
        colour = colours.good if left > full / 3 else colours.bad
        painter.box(mixed(colour, colours.bright, 0.2), filled, radius=10)
    painter.box(colours.ink, place, edge=3, radius=10)
    painter.text(f"{left} / {full}", font, rim=2, center=place.center)


def draw_veil(painter: Painter, card: Rect) -> None:
    """Over what cannot be had just now."""
    painter.box((*painter.colours.faded, 110), card.inflate(-8, -8), radius=12)


def draw_ware(painter: Painter, tower: Tower, id: str, price: str, note: str, place: Rect) -> None:
    """On a button that has been drawn already."""
    narrator, look = tower.narrator, painter.look
    painter.picture(tower.icon(id, 84), midleft=place.move(14, -2).midleft)
    name = Rect(place.x + 108, place.y + 8, place.width - 122, 32)
    draw_fitted(painter, narrator.words.title(id), look.heading(22), name, centred=False)
    about = name.move_to(y=name.bottom - 2, height=42)
    draw_fitted(painter, narrator.about(id), look.body(18), about, centred=False)
    last = name.move_to(y=about.bottom - 2, height=30)
    draw_stat(painter, tower, "coin", price, last.move_to(width=126))
    aside = Rect(last.x + 130, last.y, last.width - 130, last.height)
    draw_fitted(painter, note, look.body(16), aside, look.colours.faded, centred=False)
