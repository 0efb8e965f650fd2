"""The sample tracks: one that has one of everything, and plain ones that have only rails, jumps and seeded scenery."""

from functools import cache
from pathlib import Path

from game.track import load_track

SAMPLES = Path(__file__).parent / "samples"
EVERYTHING_FILE = str(SAMPLES / "track-v2.toml")


@cache
def everything():
    return load_track(EVERYTHING_FILE)


def plain_file(name):
    return str(SAMPLES / "tracks" / f"{name}.toml")


@cache
def plain(name):
    return load_track(plain_file(name))
