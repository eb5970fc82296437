"""A game controller's events, for a Playtest."""

import pygame


def press(window, name, settles=True):
    button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
    for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        window._post(kind, button=button, instance_id=0)
    if settles:
        settle(window)


def settle(window):
    while window._play and not window._play.at_rest:
        if window._play.director.tableau.line and window._play.director.busy:
            press(window, "A", settles=False)
        window._app.step(0.2)


def tilt(window, across, down):
    for axis, share in enumerate((across, down)):
        window._post(
            pygame.CONTROLLERAXISMOTION, axis=axis, value=int(32767 * share), instance_id=0
        )


def steer_to(window, spot):
    """With the stick alone."""
    while (way := pygame.Vector2(spot) - window._app.shell.pointer).length() > 1:
        tilt(window, *way.normalize())
        window._app.step(min(0.1, way.length() / 1000))
    tilt(window, 0, 0)
