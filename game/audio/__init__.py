"""Sound: turns a race's state and events into effects, loops and music."""

from game.audio.device import AUDIO_SETTINGS, quiet_device_search
from game.audio.mixer import Audio
from game.audio.race_audio import RaceAudio

__all__ = ["AUDIO_SETTINGS", "Audio", "RaceAudio", "quiet_device_search"]
