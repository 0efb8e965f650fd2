"""Keeps a long sitting from growing, by tidying up between one scene and the next."""

import ctypes
import gc
import sys


def release_old_scenes() -> None:
    # They hang in reference cycles, and their bulk is Panda3D's memory, which never prompts Python to collect.
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)  # glibc keeps the freed pages otherwise
