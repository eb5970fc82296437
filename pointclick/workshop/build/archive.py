"""Checks a game, and packs it with all that it needs to run."""

import re
import shutil
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

import pygame

from pointclick.analysis.budget import SECONDS, Budget, TooHardError
from pointclick.analysis.model.essence import essence_of
from pointclick.analysis.study import packed_signposts
from pointclick.engine.areas import with_areas
from pointclick.engine_files import PACKAGE
from pointclick.inspection import inspect_game
from pointclick.loading.folder import Folder
from pointclick.render.look import Look
from pointclick.render.prints import Prints
from pointclick.session.analysis_cache import STORED, kept_or_made, key_of, store
from pointclick.story.problems import Source, fault
from pointclick.story.world import Story
from pointclick.workshop.build import runtime
from pointclick.workshop.build.launchers import write_launcher
from pointclick.workshop.build.targets import Target, target_named
from pointclick.workshop.check import check_game

_PARTS = ("scenes", "maps", "assets")
_TAKEN_NAMES = re.compile(r"(?i)con|prn|aux|nul|(com|lpt)\d|game|runtime|licences")
_LONGEST_NAME = 60


def build_game(root: Path, target_name: str | None, output: Path) -> int:
    target = target_named(target_name)
    _tell("checking the game")
    if check_game(root, as_json=False, seconds=SECONDS):
        print("Nothing was built. `pointclick check` must pass first.", file=sys.stderr)
        return 1
    inspection = inspect_game(root)
    assert inspection.story is not None
    try:
        output.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch, _name_of(inspection.story.title))
            _copy_game(Folder(root), inspection.files, folder / "game")
            _assemble(inspection.story, target, folder)
            _tell("packing")
            print(shutil.move(packed := _packed(folder, target), output / packed.name))
    except OSError as error:
        raise fault(Source(str(output)), f"cannot build it: {error}") from None
    return 0


def _assemble(story: Story, target: Target, folder: Path) -> None:
    python, licences = folder / "runtime", folder / "licences"
    site = python / target.library / "site-packages"
    _tell(f"fetching Python for {target.name}")
    runtime.fetch_python(target, python, licences)
    _tell("fetching its libraries")
    runtime.fetch_libraries(target, python)
    runtime.trim(target, python)
    for notice in site.glob("*.dist-info/**/*"):
        if notice.is_file() and re.search("(?i)licen[cs]e|copying|METADATA", notice.name):
            copy = licences / notice.relative_to(site)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(notice, copy)
    shutil.copyfile(PACKAGE / "CREDITS.txt", folder / "CREDITS.txt")
    _tell("working out the hints")
    _store_hints(story, site / STORED.relative_to(PACKAGE.parent))
    pygame.image.save(
        Prints().whole(Look(story.theme).art("window_icon", 0)),
        icon := folder.with_name("icon.png"),
    )
    write_launcher(target, folder, folder.name, icon)


def _copy_game(game: Folder, used: set[Path], to: Path) -> None:
    found = (path for part in _PARTS for path in game.root.glob("*") if path.name.lower() == part)
    for file in {*used, *(file for part in found for file in part.rglob("*"))}:
        inside = file.relative_to(game.root)
        if file.is_file() and (file in used or not any(e.startswith(".") for e in inside.parts)):
            game.confine(file, Source(game.name(file)))
            (to / inside).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, to / inside)


def _store_hints(story: Story, folder: Path) -> None:
    essence = essence_of(with_areas(story, 0))
    try:
        key = key_of(essence)
        store(key, kept_or_made(key, lambda: packed_signposts(essence, Budget())), folder)
    except TooHardError:
        _tell("that took too long, so each player's computer will try")


def _packed(folder: Path, target: Target) -> Path:
    """A tar file keeps the links and permissions that a zip would lose."""
    suffix = "zip" if target.is_windows else "tar.gz"
    file = folder.with_name(f"{folder.name.replace(' ', '-')}-{target.name}.{suffix}")
    if target.is_windows:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            for path in sorted(filter(Path.is_file, folder.rglob("*"))):
                archive.write(path, path.relative_to(folder.parent))
    else:
        with tarfile.open(file, "w:gz", compresslevel=9) as tar:
            tar.add(folder, folder.name, filter=_as_anyones)
    return file


def _as_anyones(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    """A build made on Windows has no permissions of its own."""
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    parts = entry.name.split("/")
    entry.mode |= 0o755 if entry.isdir() or parts[1:3] == ["runtime", "bin"] else 0o644
    if len(parts) == 2 and parts[1].startswith(parts[0]):
        entry.mode |= 0o111
    return entry


def _name_of(title: str) -> str:
    name = " ".join(re.findall(r"[\w']+", title))[:_LONGEST_NAME].strip()
    return f"Play {name}".strip() if not name or _TAKEN_NAMES.fullmatch(name) else name


def _tell(doing: str) -> None:
    print(f"{doing[:1].upper()}{doing[1:]}…", file=sys.stderr, flush=True)
