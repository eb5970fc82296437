"""What a climber knows of a foe: its numbers, any gimmick, and what it will do next."""

from pygame import Rect

from pointclick.desktop.modes.tower.context import Tower
from pointclick.desktop.modes.tower.pieces import draw_health, draw_stat
from pointclick.desktop.typesetting import draw_fitted
from pointclick.render.painter import Painter
from pointclick.tower import powers, rounds
from pointclick.tower.climb import Climb, Foe

_PANEL = Rect(990, 166, 284, 134)
_GIMMICK, _NEXT = 84, 146
_BUBBLE = Rect(524, 174, 128, 128)


def draw_foe_panel(
    painter: Painter, tower: Tower, climb: Climb, foe: Foe, is_waiting: bool
) -> None:
    look, gimmick = painter.look, tower.words.about.get(foe.id, "")
    height = _PANEL.height + (_GIMMICK if gimmick else 0) + (_NEXT if is_waiting else 0)
    painter.frame("panel", _PANEL.move_to(height=height))
    row = Rect(_PANEL.x + 20, _PANEL.y + 14, _PANEL.width - 40, 34)
    draw_fitted(painter, tower.words.title(foe.id), look.heading(23), row)
    draw_health(painter, foe.health, foe.full_health, row.move(0, 36).move_to(height=30))
    half = row.move(0, 70).move_to(width=row.width // 2)
    draw_stat(painter, tower, "speed", str(foe.speed), half)
    if foe.pong:
        draw_stat(painter, tower, "pong", str(foe.pong), half.move(half.width, 0))
    row = row.move(0, 106).move_to(height=_GIMMICK if gimmick else 0)
    if gimmick:
        draw_fitted(painter, gimmick, look.italic(18), row.inflate(0, -4), painter.colours.accent)
    if is_waiting:
        card, row = tower.narrator.intention(climb, foe), row.move_to(y=row.bottom + 4, height=36)
        painter.box((*painter.colours.ink, 50), row.move(0, -3).move_to(height=2))
        draw_stat(painter, tower, card.icon, card.title, row)
        about = row.move(0, 38).move_to(height=_NEXT - 48)
        draw_fitted(painter, f"{card.about} {card.note}".strip(), look.body(19), about)


def draw_intention(painter: Painter, tower: Tower, climb: Climb, foe: Foe, clock: float) -> None:
    """In a thought bubble, with the size of any blow."""
    book, colours = tower.book, painter.colours
    bubble = _BUBBLE.move(0, round(4 * tower.shell.settings.sway(3 * clock)))
    puffs = (
        (bubble.center, 64),
        (bubble.move(14, -22).bottomright, 14),
        (bubble.move(40, -8).bottomright, 8),
    )
    for middle, radius in puffs:
        painter.disc(colours.ink, middle, radius + 3)
        painter.disc(colours.paper, middle, radius)
    painter.picture(tower.icon(tower.narrator.intention(climb, foe).icon, 92), center=bubble.center)
    blows = book.intents[rounds.intent_of(book, foe)].blows
    if blows and not rounds.is_unseen(book, foe):
        size = rounds.blow_of(blows[0], foe, powers.powers_of(book, climb))
        words = f"{size}×{len(blows)}" if blows[1:] else str(size)
        font = painter.look.heading(36, grows=False)
        painter.text(words, font, colours.bright, rim=3, center=bubble.move(0, -4).midbottom)
