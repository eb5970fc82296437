"""Settings of the whole process that keep frames even and memory small."""

import ctypes
import gc
import platform
import sys

# How long a frame may wait for a thread that is reading pictures.
_THREAD_SWITCH_SECONDS = 0.001
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8


def return_freed_pictures() -> None:
    """Left alone, glibc holds on to about 80 MiB of them."""
    if sys.platform == "linux" and platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, 512 * 1024)
        mallopt(_M_ARENA_MAX, 1)


def favour_frames() -> None:
    """Call it once the story is loaded. That lives as long as the process, so need not be swept."""
    gc.freeze()
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
