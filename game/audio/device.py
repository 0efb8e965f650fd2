"""Opening the sound device, which ShowBase does as it starts."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# Load these before ShowBase starts. A tune's whole buffer is decoded in the frame that it starts, so it is short.
AUDIO_SETTINGS = """
audio-library-name p3openal_audio
audio-buffering-seconds 0.55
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
