"""Keeps the game's memory to what it is using."""

import ctypes
import gc
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_GLIBC = ctypes.CDLL(None) if sys.platform == "linux" else None


def settle_in() -> None:
    """Call it once, when all that lasts for the whole run is made."""
    gc.freeze()  # a collection then looks only at what came later, and takes a few milliseconds
    if mallopt := getattr(_GLIBC, "mallopt", None):
        # Left alone, glibc raises both, and keeps the room of every large array. Lower, and small ones are slow.
        mallopt(_M_MMAP_THRESHOLD, 4 * 2**20)
        mallopt(_M_TRIM_THRESHOLD, 8 * 2**20)
        mallopt(_M_ARENA_MAX, 1)  # so that the room which the background thread frees is used again


def release_old_scenes() -> None:
    # They hang in reference cycles, and their bulk is Panda3D's memory, which never prompts Python to collect.
    gc.collect()
    if trim := getattr(_GLIBC, "malloc_trim", None):
        trim(0)  # glibc keeps the freed pages otherwise
