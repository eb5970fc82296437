"""Settings of the whole process that keep frames even and memory small."""

import ctypes
import functools
import gc
import platform
import sys

# How long a frame may wait for a thread that is reading pictures.
_THREAD_SWITCH_SECONDS = 0.001
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
# Fresh memory is slow, so what a frame needs for a figure's pictures is kept for the next.
_RETURNED_AT_ONCE, _SPARE = 1 << 20, 4 << 20


def return_freed_pictures() -> None:
    """Left alone, glibc holds on to about 80 MiB of them."""
    if glibc := _glibc():
        glibc.mallopt(_M_MMAP_THRESHOLD, _RETURNED_AT_ONCE)
        glibc.mallopt(_M_TRIM_THRESHOLD, _SPARE)
        glibc.mallopt(_M_ARENA_MAX, 1)


def trim_memory() -> None:
    """Returns the smaller ones too. It takes milliseconds, so is not for the frame loop."""
    if glibc := _glibc():
        glibc.malloc_trim(0)


def favour_frames() -> None:
    """Call it once the story is loaded. That lives as long as the process, so need not be swept."""
    gc.freeze()
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)


@functools.cache
def _glibc() -> ctypes.CDLL | None:
    is_glibc = sys.platform == "linux" and platform.libc_ver()[0] == "glibc"
    return ctypes.CDLL(None) if is_glibc else None
