"""The sample track that has one of everything."""

from functools import cache
from pathlib import Path

from game.track import load_track

EVERYTHING_FILE = str(Path(__file__).parent / "samples" / "track-v2.toml")


@cache
def everything():
    return load_track(EVERYTHING_FILE)
