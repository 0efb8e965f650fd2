"""Opening the sound device, which ShowBase does as it starts."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# This much of a stream is decoded in the frame that it starts, so it is short. But Panda3D queues blocks of 64 KB, and
# a stream that has only one queued falls silent for a frame at the end of each. A mono loop's block lasts 1.49 s.
BUFFERED_SECONDS = 1.5
# Load these before ShowBase starts.
AUDIO_SETTINGS = f"""
audio-library-name p3openal_audio
audio-buffering-seconds {BUFFERED_SECONDS}
notify-level-audio fatal
"""
_STDERR = 2


@contextmanager
def quiet_device_search() -> Iterator[None]:
    """Start ShowBase inside this. With no sound card, ALSA and OpenAL print forty lines that no setting stops."""
    if sys.platform != "linux":
        yield
        return
    saved = os.dup(_STDERR)
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), _STDERR)
    try:
        yield
    finally:
        os.dup2(saved, _STDERR)
        os.close(saved)
