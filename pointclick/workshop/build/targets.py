"""The systems that a game can be built for."""

import platform
import sys
from typing import NamedTuple

PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"
"""The builder's own, for which the versions that are installed here have wheels."""


class Target(NamedTuple):
    """`subdir` is conda's name for it, `tags` are pip's, and `marker` is its `sys.platform`."""

    name: str
    subdir: str
    tags: tuple[str, ...]
    marker: str
    system: dict[str, str]
    """The oldest that it is built for, as conda's virtual packages."""

    @property
    def is_windows(self) -> bool:
        return self.marker == "win32"

    @property
    def library(self) -> str:
        return "Lib" if self.is_windows else f"lib/python{PYTHON}"


def target_named(name: str | None) -> Target:
    """By default this system. Linux is for this processor, and macOS for Apple's."""
    name = name or {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
    if name == "windows":
        return Target(name, "win-64", ("win_amd64",), "win32", {"__win": "10"})
    if name == "macos":
        is_intel = sys.platform == "darwin" and platform.machine() == "x86_64"
        subdir, chip = ("osx-64", "x86_64") if is_intel else ("osx-arm64", "arm64")
        return Target(
            name, subdir, (f"macosx_14_0_{chip}",), "darwin", {"__unix": "0", "__osx": "14"}
        )
    is_arm = sys.platform == "linux" and platform.machine() == "aarch64"
    subdir, chip = ("linux-aarch64", "aarch64") if is_arm else ("linux-64", "x86_64")
    tags = (f"manylinux2014_{chip}", *(f"manylinux_2_{glibc}_{chip}" for glibc in range(17, 29)))
    return Target(name, subdir, tags, "linux", {"__unix": "0", "__linux": "4", "__glibc": "2.28"})
