"""`python -m tools.bench.endings` times the frames of each ending's scene, and of its credits."""

import argparse
import statistics

import pygame
from msgspec.structs import replace

from pointclick.desktop.scenes.ending import EndingScene
from pointclick.process_settings import favour_frames
from pointclick.shipped_game import SHIPPED_GAME
from pointclick.story.layout import SCREEN
from pointclick.story.problems import Source
from pointclick.story.steps import End
from pointclick.testing import Playtest
from tools.bench.frames import milliseconds

FRAMES_OF_CREDITS = 300


def frames_of(ending: str, size: tuple[int, int]) -> tuple[list[float], list[float]]:
    window = Playtest(SHIPPED_GAME, size=size)
    window.choose(1)
    app, play = window._app, window._play
    assert play is not None
    app.shell.keeps_real_time = True
    favour_frames()
    window._session.intervene((End(ending, Source(__file__)),))

    def frame() -> None:
        app.step(1 / 60)
        app.draw()

    scene, credits, clock = list[float](), list[float](), pygame.Clock()
    while len(credits) < FRAMES_OF_CREDITS:
        player = play.director.player
        player.pace = replace(player.pace, seconds_to_read=lambda _: 1)
        (credits if isinstance(app.shell.top, EndingScene) else scene).append(milliseconds(frame))
        clock.tick(60)
    return scene, credits


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", nargs=2, type=int, default=SCREEN, metavar=("W", "H"))
    size = parser.parse_args().size
    print("| Ending | Scene: median | 99th percentile | Credits: median | 99th percentile |")
    print("|---|---|---|---|---|")
    for ending in Playtest(SHIPPED_GAME)._session.story.endings:
        cells = (
            f"{statistics.median(each):.1f} ms | {statistics.quantiles(each, n=100)[-1]:.1f} ms"
            for each in frames_of(ending, size)
        )
        print(f"| {ending} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
