"""`python -m tools.bundle [GAME]` builds a folder that plays a game with no Python installed."""

import argparse
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

import PyInstaller.__main__

from pointclick.loading.game import load_game
from pointclick.render.fonts import FONT_PACKAGES
from pointclick.shipped_game import SHIPPED_GAME
from pointclick.story.problems import GameError

LAUNCHER = Path(__file__).with_name("bundle_launcher.py")
LEFT_OUT = (
    "tkinter",
    "pointclick.web",
    "flask",
    "pymongo",
    "scipy",
    "pytest",
    "mypy",
    "pointclick.voices.studio",
    "pointclick.workshop.voice",
    "pointclick.workshop.build",
)


def build(game: Path, output: Path) -> Path:
    name = "-".join(re.findall(r"\w+", load_game(game).title)) or "game"
    package = Path(sys.modules["pointclick"].__path__[0])
    parts = {game / part: f"game/{part}" for part in ("scenes", "maps", "assets")}
    data = [
        *((source, place) for source, place in parts.items() if source.is_dir()),
        (package / "theme", "pointclick/theme"),
        (package / "languages", "pointclick/languages"),
        (package / "prompts.yaml", "pointclick"),
        # A cached analysis is known by the code that made it.
        (package / "analysis", "pointclick/analysis"),
    ]
    with tempfile.TemporaryDirectory() as scratch:
        PyInstaller.__main__.run(
            [
                *(str(LAUNCHER), "--name", name, "--noconfirm", "--log-level", "WARN"),
                *("--distpath", str(output), "--workpath", scratch, "--specpath", scratch),
                *("--paths", str(package.parent), "--recursive-copy-metadata", "pointclick"),
                *(f"--add-data={source.resolve()}{os.pathsep}{place}" for source, place in data),
                *(f"--collect-all={each}" for each in (*FONT_PACKAGES.values(), "oxidd")),
                "--collect-submodules=pointclick.desktop.modes",
                *(f"--exclude-module={each}" for each in LEFT_OUT),
            ]
        )
    shutil.copy(package / "CREDITS.txt", output / name)
    return output / name


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bundle")
    parser.add_argument("game", nargs="?", type=Path, default=SHIPPED_GAME)
    parser.add_argument("-o", "--output", type=Path, default=Path("dist"))
    arguments = parser.parse_args()
    try:
        print(build(arguments.game, arguments.output))
    except GameError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
