"""Pictures that play for a moment over the room: the die, a hit, and the two banners."""

import math
from collections.abc import Callable

import pygame
from pygame import Rect, Surface, Vector2

from pointclick.desktop.shell import Shell
from pointclick.desktop.skin import dim
from pointclick.desktop.typesetting import draw_lines
from pointclick.performance.figure import Figure
from pointclick.performance.tableau import Banner, Blow, Die, Tableau
from pointclick.render.lettering import GOLD, INK, body_font, heading_font, lettered, outlined
from pointclick.render.pictures import canvas, resized
from pointclick.story.fighting import Result
from pointclick.story.layout import SCREEN
from pointclick.story.media import Spot

_MIDDLE = Vector2(SCREEN) / 2
_DIE_PANEL = Rect(0, 0, 480, 350).move_to(center=(SCREEN[0] // 2, 320))
_PASSED, _FAILED = (40, 116, 64), (176, 60, 56)
_PHOSPHOR = (96, 255, 128)


def draw_flourishes(
    screen: Surface, shell: Shell, tableau: Tableau, chest_of: Callable[[Figure], Spot]
) -> None:
    is_calm = shell.settings.reduced_motion
    for overlay in tableau.overlays:
        age = tableau.clock - overlay.since
        pop = 1 if is_calm else _popping(age, overlay.seconds)
        match overlay.what:
            case Die() as die:
                _draw_die(
                    screen,
                    shell,
                    die,
                    0 if die.has_landed or is_calm else 1 - age / overlay.seconds,
                )
            case Blow(change, who) if who in tableau.figures:
                spot = Vector2(chest_of(tableau.figures[who])) - (0, 0 if is_calm else 40 * age)
                _draw_scaled(screen, _blow(shell, change), spot, pop)
            case Banner(Result.LOST):
                _draw_game_over(screen, shell, age)
            case Banner():
                _draw_scaled(screen, victory_banner(shell), Vector2(SCREEN[0] // 2, 215), pop)


def victory_banner(shell: Shell, words: str = "") -> Surface:
    banner = shell.skin.picture("banner").copy()
    lettering = outlined(
        words or shell.label("victory"), heading_font(52 if words else 64), GOLD, 4
    )
    banner.blit(lettering, lettering.get_rect(center=(banner.width // 2, 88)))
    return banner


def _popping(age: float, seconds: float) -> float:
    """Grows a little past its size, settles, and shrinks away at the end."""
    grown = min(1, age / 0.22)
    return (grown + 0.3 * math.sin(math.pi * grown)) * min(1, (seconds - age) / 0.15)


def _draw_scaled(screen: Surface, picture: Surface, centre: Vector2, scale: float) -> None:
    picture = resized(picture, (picture.width * scale, picture.height * scale))
    screen.blit(picture, picture.get_rect(center=centre))


def _draw_die(screen: Surface, shell: Shell, die: Die, left: float) -> None:
    """`left` is the share of its tumble that is still to come."""
    roll, panel, commentary = die.roll, _DIE_PANEL, shell.session.narrator.commentary
    shell.skin.draw_panel(screen, panel)
    needs = shell.label("needs", stat=commentary.stat_name(roll.stat), target=roll.target)
    draw_lines(screen, [needs], heading_font(26), panel.move(0, 28), centred=True)
    rest = Vector2(panel.centerx, panel.y + 164)
    if left > 0:
        strip = shell.skin.picture("die_tumble")
        frame = int(16 * (1 - left**2)) % (strip.width // strip.height)
        tumbling = strip.subsurface(frame * strip.height, 0, strip.height, strip.height)
        bounce = Vector2(-260 * left**2, -90 * left * abs(math.sin(3 * math.pi * left)))
        screen.blit(tumbling, tumbling.get_rect(center=rest + bounce))
        return
    for picture in (shell.skin.picture("die"), lettered(str(roll.die), heading_font(40), INK)):
        screen.blit(picture, picture.get_rect(center=rest))
    verdict = f"{commentary.sum_of(roll)}    {shell.label('passed' if roll.passed else 'failed')}"
    colour = _PASSED if roll.passed else _FAILED
    draw_lines(screen, [verdict], heading_font(34), panel.move(0, 272), colour, centred=True)


def _blow(shell: Shell, change: int) -> Surface:
    """On a star if it is a hit, and on a heart if it heals."""
    picture = shell.skin.picture("heart" if change > 0 else "pow", 110).copy()
    number = outlined(f"{change:+}" if change else "0", heading_font(36), rim=3)
    picture.blit(number, number.get_rect(center=picture.get_rect().center))
    return picture


def _draw_game_over(screen: Surface, shell: Shell, age: float) -> None:
    """As an arcade cabinet would put it: fat green pixels between scan lines."""
    letters = body_font(15, "Bold").render(shell.label("game_over"), False, _PHOSPHOR)
    coarse = canvas(letters.size)
    coarse.blit(letters)
    picture = pygame.transform.scale_by(coarse, min(12, (SCREEN[0] - 120) // coarse.width))
    for y in range(0, picture.height, 4):
        picture.fill((0, 0, 0, 0), (0, y, picture.width, 1))
    dim(screen, min(1, age / 0.4))
    place = picture.get_rect(center=_MIDDLE)
    shown = round(place.width * min(1, max(0, age - 0.3)) / 48) * 48
    screen.blit(picture, place, (0, 0, shown + 48, place.height))
    for y in (place.top - 24, place.bottom + 12):
        for x in range(place.left, place.left + shown, 24):
            screen.fill(_PHOSPHOR, (x, y, 12, 12))
