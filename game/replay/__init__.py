"""Recordings: the controls, to ride a race again, and the poses and events, to watch it anywhere."""

from game.replay.format import SUFFIX, Replay, decode_replay, encode_replay, load_replay, save_replay
from game.replay.ghosts import ghost_for
from game.replay.playback import Playback
from game.replay.recording import RecordedSession, verify

__all__ = [
    "SUFFIX",
    "Playback",
    "RecordedSession",
    "Replay",
    "decode_replay",
    "encode_replay",
    "ghost_for",
    "load_replay",
    "save_replay",
    "verify",
]
