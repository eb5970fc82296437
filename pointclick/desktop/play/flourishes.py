"""Pictures that play for a moment over the room: the die, a hit, and the two banners."""

import math
from collections.abc import Callable
from itertools import product

import pygame
from pygame import Rect, Vector2
from pygame.typing import Point

from pointclick.desktop.shell import Shell
from pointclick.desktop.typesetting import draw_fitted
from pointclick.performance.figure import Figure
from pointclick.performance.tableau import Banner, Blow, Die, Tableau
from pointclick.render.lettering import lettered
from pointclick.render.painter import WHOLE_SCREEN, Painter
from pointclick.story.fighting import Result
from pointclick.story.layout import SCREEN
from pointclick.story.media import Spot

_DIE_PANEL = Rect(0, 0, 480, 350).move_to(center=(SCREEN[0] // 2, 320))
_DIE, _BLOW, _BANNER = 192, 110, (900, 200)


def draw_flourishes(
    painter: Painter, shell: Shell, tableau: Tableau, chest_of: Callable[[Figure], Spot]
) -> None:
    is_calm = shell.settings.reduced_motion
    for overlay in tableau.overlays:
        age = tableau.clock - overlay.since
        pop = 1 if is_calm else popping(age, overlay.seconds)
        match overlay.what:
            case Die() as die:
                left = 0 if die.has_landed or is_calm else 1 - age / overlay.seconds
                _draw_die(painter, shell, die, left)
            case Blow(change, who) if who in tableau.figures:
                figure = tableau.figures[who]
                # Behind their back, so that their face can be seen.
                aside = _BLOW * (0.8 if figure.facing == "left" else -0.8)
                spot = Vector2(chest_of(figure)) + Vector2(aside, 0 if is_calm else -40 * age)
                _draw_blow(painter, change, spot, pop)
            case Banner(Result.LOST):
                _draw_game_over(painter, shell.label("game_over"), age)
            case Banner():
                draw_banner(painter, shell.label("victory"), (SCREEN[0] // 2, 215), pop)


def draw_banner(painter: Painter, words: str, centre: Point, zoom: float) -> None:
    place, look = Rect((0, 0), _BANNER).move_to(center=centre), painter.look
    with painter.layer(place, zoom=zoom) as layer:
        layer.picture(look.art("banner", _BANNER), center=centre)
        ribbon = place.inflate(-300, -110).move(0, -12)
        draw_fitted(layer, words, look.heading(64, grows=False), ribbon, look.colours.bright, rim=4)


def popping(age: float, seconds: float) -> float:
    """Grows a little past its size, settles, and shrinks away at the end."""
    grown = min(1, age / 0.22)
    return (grown + (0.3 * math.sin(math.pi * grown) if grown < 1 else 0)) * min(
        1, (seconds - age) / 0.15
    )


def _draw_die(painter: Painter, shell: Shell, die: Die, left: float) -> None:
    """`left` is the share of its tumble that is still to come."""
    roll, commentary, look = die.roll, shell.session.narrator.commentary, painter.look
    line = _DIE_PANEL.inflate(-50, 0).move_to(height=50).move(0, 20)
    painter.frame("panel", _DIE_PANEL)
    needs = shell.label("needs", stat=commentary.stat_name(roll.stat), target=roll.target)
    draw_fitted(painter, needs, look.heading(26), line)
    rest = Vector2(_DIE_PANEL.centerx, _DIE_PANEL.y + 164)
    if left > 0:
        frames = look.cells(look.art("die_tumble", _DIE))
        bounce = Vector2(-260 * left**2, -90 * left * abs(math.sin(3 * math.pi * left)))
        painter.picture(frames[int(16 * (1 - left**2)) % len(frames)], center=rest + bounce)
        return
    painter.picture(look.art("die", _DIE), center=rest)
    painter.text(str(roll.die), look.heading(40, grows=False), center=rest)
    verdict = f"{commentary.sum_of(roll)}    {shell.label('passed' if roll.passed else 'failed')}"
    colour = painter.colours.good if roll.passed else painter.colours.bad
    draw_fitted(painter, verdict, look.heading(34), line.move(0, 248), colour)


def _draw_blow(painter: Painter, change: int, spot: Point, zoom: float) -> None:
    """On a star if it is a hit, and on a heart if it heals."""
    with painter.layer(Rect(0, 0, _BLOW, _BLOW).move_to(center=spot), zoom=zoom) as layer:
        layer.picture(layer.look.art("heart" if change > 0 else "pow", _BLOW), center=spot)
        font = layer.look.heading(36, grows=False)
        layer.text(f"{change:+}" if change else "0", font, rim=3, center=spot)


def _draw_game_over(painter: Painter, words: str, age: float) -> None:
    """As an arcade cabinet would put it: fat pixels between scan lines."""
    colour = painter.colours.arcade
    dots = pygame.mask.from_surface(lettered(words, painter.look.heading(15, False), colour, 1))
    (across, down), dot = dots.get_size(), max(2, min(12, (SCREEN[0] - 120) // dots.get_size()[0]))
    place = Rect(0, 0, across * dot, down * dot).move_to(center=WHOLE_SCREEN.center)
    shown = round(across * min(1, max(0, age - 0.3)))
    painter.dim(min(1, age / 0.4))
    for x, y in filter(dots.get_at, product(range(shown), range(down))):
        painter.box(colour, Rect(place.x + x * dot, place.y + y * dot, dot, dot - dot // 4))
    for x, y in product(range(0, shown * dot, 24), (place.top, place.bottom)):
        painter.box(colour, Rect(place.x + x, y, 12, 12))
