"""`python -m tools.bench.frames` times the frames of a walk, and of the way in, in each room."""

import argparse
import random
import statistics
import time
from collections.abc import Callable

import pygame
from msgspec.structs import replace

from pointclick.process_settings import favour_frames
from pointclick.shipped_game import SHIPPED_GAME
from pointclick.story import steps
from pointclick.story.layout import SCREEN
from pointclick.testing import Playtest

FRAMES = 900


def milliseconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", nargs=2, type=int, default=SCREEN, metavar=("W", "H"))
    window = Playtest(SHIPPED_GAME, size=parser.parse_args().size)
    window.choose(1)
    app, session, dice = window._app, window._session, random.Random(0)
    play = window._play
    assert play is not None
    screen = app.shell.display.screen
    other = screen.copy()
    app.shell.keeps_real_time = True
    favour_frames()

    def frame() -> None:
        app.step(1 / 60)
        app.draw()

    print("| Room | Walking: median | 99th percentile | In blits | Longest frame on the way in |")
    print("|---|---|---|---|---|")
    for room in [id for id, each in session.story.rooms.items() if each.layout]:
        session.state = replace(session.state, dialogue=None, encounter=None)
        session.intervene((steps.Go(room), *(steps.Place(id, room) for id in session.story.heroes)))
        clock, entering = pygame.Clock(), 0.0
        for _ in range(60):
            entering = max(entering, milliseconds(frame))
            clock.tick(60)
        play.director.skip()
        walking = []
        for _ in range(FRAMES):
            if not play.director.player.is_walking_freely:
                play.orders.walk_to(
                    play.director.tableau.camera.to_map(
                        (dice.randrange(1280), dice.randrange(450, 640))
                    )
                )
                app.shell.pointer = dice.randrange(1280), dice.randrange(640)
            walking.append(milliseconds(frame))
        blit = statistics.median(milliseconds(lambda: screen.blit(other)) for _ in range(200))
        slow = statistics.quantiles(walking, n=100)[-1]
        print(
            f"| {room} | {statistics.median(walking):.1f} ms | {slow:.1f} ms "
            f"| {slow / blit:.0f} of {blit:.2f} ms | {entering:.0f} ms |",
            flush=True,
        )


if __name__ == "__main__":
    main()
