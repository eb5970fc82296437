"""Putting fresh paintings in their places, without overwriting an artist's own pictures."""

import hashlib
import json
import shutil
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

REPOSITORY = Path(__file__).resolve().parents[2]
ASSETS = REPOSITORY / "assets"
# The hash of each file as the tools last wrote it.
MANIFEST = "painted.json"
# What is painted into these folders belongs to the engine, and not to the game.
ENGINE_FOLDERS = {"theme": "pointclick/theme", "starter": "pointclick/starter/assets"}

Build = Callable[[Path], None]


def deliver(build: Build, assets: Path) -> None:
    """Paint into an empty folder, then copy to `assets` all but what someone has replaced."""
    manifest = (REPOSITORY / "tools/art" if _is_the_games(assets) else assets) / MANIFEST
    with TemporaryDirectory() as folder:
        easel = Path(folder)
        build(easel)
        manifest.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(manifest.with_suffix(".lock")):
            hashes = json.loads(manifest.read_bytes()) if manifest.exists() else {}
            try:
                for names in _sets(easel):
                    hashes |= _copy_set(names, easel, assets, hashes)
            finally:
                _save(hashes, manifest)


def _is_the_games(assets: Path) -> bool:
    return assets.resolve() == ASSETS.resolve()


def _sets(easel: Path) -> list[list[str]]:
    """The files' names. A sheet and its JSON are one set, as neither fits another's."""
    sets = defaultdict(list)
    for path in sorted(easel.rglob("*")):
        if path.is_file():
            sets[path.with_suffix("")].append(path.relative_to(easel).as_posix())
    return list(sets.values())


def _copy_set(
    names: list[str], easel: Path, assets: Path, hashes: dict[str, str]
) -> dict[str, str]:
    """The hashes of what was written."""
    fresh = {name: _hash(easel / name) for name in names}
    homes = {name: _home(name, assets) for name in names}
    present = {name: home for name, home in homes.items() if home.exists()}
    if any(_hash(home) not in (hashes.get(name), fresh[name]) for name, home in present.items()):
        kept = " and ".join(map(str, present.values()))
        print(f"kept {kept}: not as the tools left it; for the painted one, delete it and rebuild")
        return {}
    for name, home in homes.items():
        home.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(easel / name, home)
    return fresh


def _home(name: str, assets: Path) -> Path:
    folder, _, rest = name.partition("/")
    if folder in ENGINE_FOLDERS and _is_the_games(assets):
        return REPOSITORY / ENGINE_FOLDERS[folder] / rest
    return assets / name


def _hash(path: Path) -> str:
    content = path.read_bytes()
    if path.suffix == ".json":
        # Git may change the ends of lines as it checks a file out.
        content = content.replace(b"\r\n", b"\n")
    return hashlib.sha256(content).hexdigest()[:16]


def _save(hashes: dict[str, str], manifest: Path) -> None:
    draft = manifest.with_suffix(".draft")
    draft.write_bytes(json.dumps(hashes, indent=0, sort_keys=True).encode() + b"\n")
    draft.replace(manifest)
