"""`pointclick new`: a small game to build on."""

import json
import re
import shutil
from pathlib import Path

from pointclick.shipped_game import SHIPPED_GAME
from pointclick.story.problems import Source, fault, trying_to

_PACKAGE = Path(__file__).resolve().parent.parent
_TEMPLATES = {"starter": _PACKAGE / "starter", "pixel": _PACKAGE / "templates" / "pixel"}
_GAME_FILES = ("scenes/*", "maps/**/*.*", "assets/**/*.*", "tests/*.py", "walkthrough.txt")
_TILED_FILES = ("pointclick.tiled-project", "object-types.xml", "templates/*.tx")


def write_new_game(folder: Path, template: str) -> None:
    """Refuses a folder that holds anything but dotfiles, so that nothing is overwritten."""
    with trying_to("write a game here", folder):
        if folder.exists() and any(not each.name.startswith(".") for each in folder.iterdir()):
            raise fault(Source(str(folder)), "this folder is not empty; name a new one")
        _copy(_TEMPLATES[template], _GAME_FILES, folder)
        _copy(SHIPPED_GAME / "maps", _TILED_FILES, folder / "maps")
        _name_after_folder(folder)
    print(f'Wrote a new game. Play it with: pointclick play "{folder}" --dev')


def _copy(source: Path, patterns: tuple[str, ...], destination: Path) -> None:
    for file in (file for pattern in patterns for file in source.glob(pattern)):
        copy = destination / file.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)


def _name_after_folder(folder: Path) -> None:
    """Saves go by the id, so that two new games do not share them."""
    scene = folder / "scenes" / "game.yaml"
    name = json.dumps(folder.resolve().name, ensure_ascii=False)
    text = re.sub(r"(?m)(?<=^  id: ).*|New Game", lambda _: name, scene.read_text("utf-8"))
    scene.write_text(text, "utf-8", "replace")
