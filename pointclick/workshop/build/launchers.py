"""The program that a player starts."""

import io
import struct
import zipfile
from importlib.resources import files
from pathlib import Path

import lief
from PIL import Image

from pointclick.workshop.build.targets import Target

_ICON, _ICON_GROUP = 3, 14
_ICON_SIDES = (16, 24, 32, 48, 64, 128, 256)
_WINDOWS_START = """\
import sys
from pathlib import Path
from pointclick.__main__ import run_built
run_built(Path(sys.argv[0]).resolve().with_name("game"))
"""
_SCRIPT = """\
#!/bin/sh
program=$(readlink -f "$0" 2>/dev/null || echo "$0")
case $program in */*) here=${program%/*} ;; *) here=. ;; esac
exec "$here/runtime/bin/python3" -I -c 'import sys
from pointclick.__main__ import run_built
run_built(sys.argv.pop(1))' "$here/game" "$@"
"""


def write_launcher(target: Target, folder: Path, name: str, icon: Path) -> None:
    if target.is_windows:
        _write_exe(folder / f"{name}.exe", icon)
        return
    script = folder / (f"{name}.command" if target.name == "macos" else name)
    script.write_bytes(_SCRIPT.encode())
    script.chmod(0o755)


def _write_exe(file: Path, icon: Path) -> None:
    """distlib's launcher, with no console, runs the archive on its end by the line before that."""
    launcher = lief.PE.parse([*files("distlib").joinpath("w64.exe").read_bytes()])
    assert launcher is not None and launcher.resources is not None
    kinds = {each.id: [next(e.childs) for e in each.childs] for each in launcher.resources.childs}
    group = struct.pack("<3H", 0, 1, len(_ICON_SIDES))
    for number, (side, slot) in enumerate(zip(_ICON_SIDES, kinds[_ICON], strict=True), start=1):
        slot.content = picture = _as_png(icon, side)
        group += struct.pack("<4B2HIH", side % 256, side % 256, 0, 0, 1, 32, len(picture), number)
    kinds[_ICON_GROUP][0].content = group
    start = io.BytesIO()
    with zipfile.ZipFile(start, "w") as archive:
        archive.writestr("__main__.py", _WINDOWS_START)
    line = b"#!<launcher_dir>\\runtime\\pythonw.exe -I\n"
    file.write_bytes(launcher.write_to_bytes() + line + start.getvalue())


def _as_png(icon: Path, side: int) -> bytes:
    with Image.open(icon) as picture:
        is_enlarged, file = max(picture.size) < side, io.BytesIO()
        how = Image.Resampling.NEAREST if is_enlarged else Image.Resampling.LANCZOS
        picture.convert("RGBA").resize((side, side), how).save(file, "PNG")
    return file.getvalue()
