"""Fetches Python from conda-forge, and the engine's libraries from PyPI, for any system."""

import asyncio
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from importlib import metadata
from pathlib import Path

import lief
import rattler
from packaging.requirements import Requirement
from rattler.package_streaming import download_and_extract

from pointclick.engine_files import PACKAGE
from pointclick.session.analysis_cache import cache_folder
from pointclick.story.problems import Source, fault
from pointclick.workshop.build.targets import PYTHON, Target

# Python is packaged with these, and no game uses them.
_UNUSED_PACKAGES = ("tk", "libsqlite", "icu", "ld_impl", "tzdata", "pip", "setuptools", "wheel")
_ONLY_FOR_AUTHORS = ("xlsxwriter",)
_UNUSED_FILES = """
    include share libs Tools Scripts conda-meta man compiler_compat *-conda-linux-gnu
    Library/include Library/lib Library/share Library/bin/*.exe lib/pkgconfig lib/cmake
    lib/libpython* lib/lib*san* lib/libstdc++* lib/libgomp* lib/libquadmath* lib/libitm*
    lib/terminfo
    **/*.pdb **/*.a **/*.lib **/*.pyi **/*.h **/__pycache__
"""
_UNUSED_IN_THE_LIBRARY = """
    test idlelib tkinter turtledemo ensurepip lib2to3 distutils pydoc_data sqlite3 config-*
    site-packages/bin site-packages/**/tests site-packages/pygame/docs site-packages/pygame/examples
    site-packages/numpy/f2py site-packages/PIL/_avif* site-packages/pillow.libs/libavif*
    site-packages/fontpkg_noto_sans/files/*Italic* site-packages/rapidfuzz/**/*_v3.*
    site-packages/PIL/_imagingft* site-packages/pillow.libs/libharfbuzz*
"""
_CONDAS_OWN = shutil.ignore_patterns("info")
_NOT_FOR_PLAYERS = shutil.ignore_patterns("shipped", "starter", "templates", "web", "__pycache__")


def fetch_python(target: Target, runtime: Path, licences: Path) -> None:
    try:
        asyncio.run(_fetch_python(target, runtime, licences))
    except OSError:
        raise
    except Exception as error:  # rattler's errors have no other class in common.
        why = str(error).strip().partition("\n")[0]
        raise fault(Source("conda-forge"), f"cannot fetch Python {PYTHON}: {why}") from None


def fetch_libraries(target: Target, runtime: Path) -> None:
    """With the engine itself, as it is here."""
    site = runtime / target.library / "site-packages"
    where = "--target", str(site), "--python-version", PYTHON, "--only-binary=:all:", "--no-compile"
    platforms = (f"--platform={each}" for each in target.tags)
    command = [sys.executable, "-m", "pip", "install", *where, *platforms, *_requirements(target)]
    pip = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if pip.returncode:
        why = pip.stderr.strip().rpartition("\n")[2]
        raise fault(Source("PyPI"), f"cannot fetch the libraries for {target.name}: {why}")
    shutil.copytree(PACKAGE, site / PACKAGE.name, ignore=_NOT_FOR_PLAYERS)


def trim(target: Target, runtime: Path) -> None:
    rules = (runtime, _UNUSED_FILES), (runtime / target.library, _UNUSED_IN_THE_LIBRARY)
    for folder, patterns in rules:
        for path in [path for pattern in patterns.split() for path in folder.glob(pattern)]:
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)
    for program in runtime.glob("bin/*"):
        if not program.name.startswith("python") or "config" in program.name:
            program.unlink()
    if target.name == "linux":
        for binary in (runtime / "bin" / f"python{PYTHON}", *runtime.rglob("*.so*")):
            _strip(binary)


def _strip(file: Path) -> None:
    """Blanks what only a debugger reads, so that it packs to nothing. No other byte moves."""
    if file.is_symlink() or not lief.is_elf(str(file)):
        return
    binary = lief.ELF.parse(file)
    assert binary is not None
    with file.open("r+b") as opened:
        for section in binary.sections:
            if section.name.startswith((".debug", ".symtab", ".strtab")):
                opened.seek(section.offset)
                opened.write(bytes(section.size))


async def _fetch_python(target: Target, runtime: Path, licences: Path) -> None:
    cache, subdir = cache_folder() / "conda", rattler.Subdir(target.subdir)
    system = [
        rattler.GenericVirtualPackage(
            rattler.PackageName(name), rattler.Version(version), rattler.BuildString("0")
        )
        for name, version in target.system.items()
    ]
    gateway = rattler.Gateway(cache_dir=cache / "indexes")
    wanted, subdirs = [f"python {PYTHON}.*"], [subdir, rattler.Subdir("noarch")]
    solved = await rattler.solve(["conda-forge"], wanted, gateway, subdirs, virtual_packages=system)
    records = [each for each in solved if not each.name.normalized.startswith(_UNUSED_PACKAGES)]
    # Not installed, as that rewrites paths in programs and so spoils Apple's signatures.
    for each in records:
        package = await _unpacked(each, cache)
        shutil.copytree(package, runtime, symlinks=True, dirs_exist_ok=True, ignore=_CONDAS_OWN)
        if (notices := package / "info" / "licenses").is_dir():
            shutil.copytree(notices, licences / each.name.normalized)


async def _unpacked(record: rattler.RepoDataRecord, cache: Path) -> Path:
    folder: Path = cache / "packages" / record.subdir / record.file_name
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(dir=folder.parent))
        await download_and_extract(rattler.Client(), record.url, draft, record.sha256)
        draft.rename(folder)
    return folder


def _requirements(target: Target) -> Iterator[str]:
    """At the versions that the game was checked with. pip would judge markers by this system."""
    for each in map(Requirement, metadata.requires("pointclick") or ()):
        is_needed = not each.marker or each.marker.evaluate(
            {"sys_platform": target.marker, "extra": ""}
        )
        if is_needed and each.name.lower() not in _ONLY_FOR_AUTHORS:
            wanted = f"{each.name}{each.specifier}"
            with suppress(metadata.PackageNotFoundError):
                wanted = f"{each.name}=={metadata.version(each.name)}"
            yield wanted
