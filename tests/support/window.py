"""What a player sees of a Playtest's window, beyond its public members."""

import pygame


def press_button(window, words):
    [button] = [each for each in window._app.shell.top.menu.buttons if words in each.label]
    window.click(*button.place.center)


def colour_at(window, x, y):
    return window._app.shell.display.screen.get_at((x, y))[:3]


def pixels(window):
    window._app.draw()
    return pygame.image.tobytes(window._app.shell.display.screen, "RGB")


def whole(window):
    """The window's picture, margins and all."""
    window._app.draw()
    return window._app.shell.display.compose()


def count(picture, colour, within=4):
    return pygame.mask.from_threshold(picture, colour, (within, within, within, 255)).count()


def colours_in(picture, area=None):
    part = picture.subsurface(area or picture.get_rect())
    data = pygame.image.tobytes(part, "RGB")
    return set(zip(data[::3], data[1::3], data[2::3], strict=True))


def logged(window):
    return [each.shows for each in window._app.shell.transcript]
