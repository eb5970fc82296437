"""The games that tests play: two whole ones, and any that a test writes inline."""

import textwrap
from pathlib import Path

FOREST = Path(__file__).resolve().parents[2]

BOATHOUSE = FOREST / "tests" / "boathouse"

WALKTHROUGH = (BOATHOUSE / "walkthrough.txt").read_text(encoding="utf-8").splitlines()

ADA = "heroes: {ada: {name: Ada, gender: female, room: hall}}\n"


def write_game(folder, scenes, files=None):
    """A game with no `heroes` of its own gets Ada, in the room `hall`."""
    scenes = textwrap.dedent(scenes).lstrip("\n")
    scenes += "" if "heroes:" in scenes else f"\n{ADA}"
    for name, content in {"scenes/game.yaml": scenes, **(files or {})}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


PIXEL = FOREST / "pointclick/templates/pixel"
